package gotypes_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/lore/lore/analyzers"
	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
)

// typedRules returns typed patterns, typed analyzers of lore's own, and ordinary ones with and without facts.
func typedRules(t *testing.T) ([]rules.Convention, map[*analysis.Analyzer]string) {
	t.Helper()
	var conventions []rules.Convention
	ids := map[*analysis.Analyzer]string{}
	add := func(id string, rule rules.Rule, a *analysis.Analyzer) {
		conventions = append(conventions, rules.Convention{ID: id, Summary: id, Rule: &rule, Include: []rules.Exempt{rules.Generated}})
		ids[a] = id
	}
	for id, p := range map[string][2]string{
		"errors-is": {"$a == $b", `implements(a, "error") && b.text != "nil"`},
		"closer":    {"$x.$_($*_)", `implements(x, "io.Closer")`},
		"length":    {"len($s)", `s.type == "string"`},
	} {
		compiled, err := pattern.Compile(pattern.Spec{Name: id, Message: id, Patterns: p[:1], Where: p[1]})
		if err != nil {
			t.Fatal(err)
		}
		add(id, rules.Rule{Pattern: p[:1], Where: p[1]}, pattern.NewAnalyzer(strings.ReplaceAll(id, "-", ""), compiled))
	}
	for _, name := range []string{"ignorederror", "copylocks", "lostcancel", "modernize", "printf"} {
		a, err := analyzers.New(name, nil)
		if err != nil {
			t.Fatal(err)
		}
		add(name, rules.Rule{Analyzer: name}, a)
	}
	return conventions, ids
}

// compareFindings holds lore's driver to what the driver of x/tools finds, messages and fixes included.
func compareFindings(t *testing.T, dir string, loaded []*packages.Package) {
	conventions, ids := typedRules(t)
	graph, err := checker.Analyze(slices.Collect(maps.Keys(ids)), loaded, nil)
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	paths := map[string]bool{}
	for _, action := range graph.Roots {
		if action.Err != nil {
			t.Fatalf("%v: %v", action, action.Err)
		}
		own := ownFiles(dir, action.Package)
		for name := range own {
			paths[name] = true
		}
		for _, d := range action.Diagnostics {
			at := action.Package.Fset.PositionFor(d.Pos, false)
			name, _ := filepath.Rel(dir, at.Filename)
			if name = filepath.ToSlash(name); own[name] == nil {
				continue
			}
			var edits []check.Edit
			for _, fix := range d.SuggestedFixes[:min(len(d.SuggestedFixes), 1)] {
				for _, e := range fix.TextEdits {
					file := action.Package.Fset.File(e.Pos)
					edits = append(edits, check.Edit{Start: file.Offset(e.Pos), End: file.Offset(max(e.Pos, e.End)), Text: string(e.NewText)})
				}
			}
			want = append(want, fmt.Sprintln(name, at.Line, ids[action.Analyzer], d.Message, edits))
		}
	}

	c := &change.Change{Head: os.DirFS(dir), All: true}
	for _, name := range slices.Sorted(maps.Keys(paths)) {
		c.Files = append(c.Files, change.File{Path: name, Status: change.Added})
	}
	set, err := check.Compile(conventions)
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), c, check.Options{Types: gotypes.New(gotypes.Options{Env: os.Environ()})})
	if err != nil || len(result.Skipped) > 0 {
		t.Fatalf("error %v, skipped %v", err, result.Skipped)
	}
	var got []string
	for _, f := range result.Findings {
		var edits []check.Edit
		if f.Fix != nil {
			edits = f.Fix.Edits
			// The driver of x/tools sorts them.
			slices.SortStableFunc(edits, func(a, b check.Edit) int { return a.Start + a.End - b.Start - b.End })
		}
		got = append(got, fmt.Sprintln(f.Path, f.Line, f.Convention, f.Message, edits))
	}
	slices.Sort(got)
	slices.Sort(want)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("findings (-go/packages +lore):\n%s", diff)
	}
	if *checkout == "" && len(result.Passed) > 0 {
		t.Errorf("the fixture has nothing for %v to find", result.Passed)
	}
	t.Logf("compared %d findings", len(want))
}
