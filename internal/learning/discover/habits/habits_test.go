package habits

import (
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

// A step is one change. With merge, its commit is on a branch and merge is the message that lands it.
type step struct {
	author, message, merge string
	files                  map[string]string // an empty text deletes
}

func dayOf(n int) time.Time { return time.Date(2024, 12, 1+n, 12, 0, 0, 0, time.UTC) }

// find builds a log of one change a day, in one git process, and reads it.
func find(t *testing.T, options Options, changes int, next func(i int) step) map[string]Habit {
	t.Helper()
	var script strings.Builder
	marks, tip := 0, 0
	commit := func(i int, s step, message string, parents ...int) {
		marks++
		fmt.Fprintf(&script, "commit refs/heads/main\nmark :%d\ncommitter %s <a@example.com> %d +0000\ndata %d\n%s\n", marks, s.author, dayOf(i).Unix(), len(message), message)
		for j, parent := range parents {
			if parent > 0 {
				fmt.Fprintf(&script, "%s :%d\n", []string{"from", "merge"}[j], parent)
			}
		}
		for name, text := range s.files {
			if text == "" {
				fmt.Fprintf(&script, "D %s\n", name)
			} else {
				fmt.Fprintf(&script, "M 644 inline %s\ndata %d\n%s\n", name, len(text), text)
			}
		}
	}
	for i := range changes {
		s := next(i)
		if s.author == "" {
			s.author = "author-1"
		}
		if commit(i, s, s.message, tip); s.merge != "" && tip > 0 {
			commit(i, s, s.merge, tip, marks)
		}
		tip = marks
	}
	repo := gittest.New(t)
	cmd := exec.CommandContext(t.Context(), "git", "-C", repo.Dir, "fast-import", "--quiet")
	cmd.Stdin = strings.NewReader(script.String())
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	result, err := Find(t.Context(), repo.Open(), options)
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Habits) == 0 && changes < fewestChanges && len(result.Notes) == 0 {
		t.Error("a short log has no note")
	}
	found := map[string]Habit{}
	for _, h := range result.Habits {
		found[h.Convention.ID] = h
		data, err := rules.Format(h.Convention, nil)
		if err == nil {
			_, err = rules.Parse(h.Convention.ID+".yaml", data)
		}
		if err != nil {
			t.Errorf("%s cannot be saved: %v", h.Convention.ID, err)
		}
	}
	return found
}

func want(t *testing.T, found map[string]Habit, ids ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(found)); !slices.Equal(got, ids) {
		t.Fatalf("found %q, want %q", got, ids)
	}
}

func fires(t *testing.T, h Habit, c *change.Change) bool {
	t.Helper()
	set, err := check.Compile([]rules.Convention{h.Convention})
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), c, check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return len(result.Findings) > 0
}

func TestNothingToGoBy(t *testing.T) {
	for _, changes := range []int{0, 5, 40} {
		want(t, find(t, Options{}, changes, func(i int) step { return step{message: []string{"Mend it", "mend it"}[i%2]} }))
	}
}

func TestTitleIsNotTheSubject(t *testing.T) {
	want(t, find(t, Options{}, 30, func(i int) step {
		return step{message: "wip", merge: fmt.Sprintf("Merge pull request #%d from a/b\n\n[OPS-%d] 2 fixes", i, i)}
	}), "title-ticket")
}

func TestWhatTheForgeAdds(t *testing.T) {
	want(t, find(t, Options{}, 30, func(i int) step {
		return step{message: fmt.Sprintf("2 fixes (#%d)\n\nText.\n\nSigned-off-by: author-1 <a@example.com>", i)}
	}))
	found := find(t, Options{}, 30, func(int) step {
		return step{message: "2 fixes\n\nRelease-Note: none\nReviewed-by: reviewer-1 <r@example.com>\nReviewed-on: x\nChange-Id: I1"}
	})
	want(t, found, "commit-trailer")
	if c := found["commit-trailer"].Convention; string(c.Rule.Options["trailer"]) != `"Release-Note"` || strings.Contains(c.Examples[0].Good.Snippet, "reviewer-1") {
		t.Errorf("got %s with %q", c.Rule.Options, c.Examples[0].Good.Snippet)
	}
}

func TestBotsAreSpared(t *testing.T) {
	found := find(t, Options{}, 61, func(i int) step {
		switch {
		case i%3 == 1:
			return step{author: "renovate[bot]", message: fmt.Sprintf("Update yaml (#%d)", i)}
		case i == 2:
			return step{message: "2 fixes (#2)"}
		}
		return step{message: fmt.Sprintf("fix(store): 2 leaks (#%d)", i)}
	})
	want(t, found, "title-conventional")
	h, c := found["title-conventional"], change.Between(nil, nil)
	if h.Basis != "kept in 97% of the last 40 changes, bots aside" {
		t.Error(h.Basis)
	}
	c.Title, c.Unknown = "Update yaml", 0
	for author, flagged := range map[string]bool{"author-1": true, "renovate[bot]": false} {
		if c.Author = author; fires(t, h, c) != flagged {
			t.Errorf("%s: flagged is not %v", author, flagged)
		}
	}
}

func TestFiles(t *testing.T) {
	found := find(t, Options{}, 70, func(i int) step {
		text := fmt.Sprint(i)
		s := step{message: "2 fixes", files: map[string]string{}}
		switch i % 4 {
		case 0:
			s.files = map[string]string{"api.proto": text, "api.pb.go": "// Code generated by a tool. DO NOT EDIT.\n\npackage a // " + text}
		case 1:
			s.files = map[string]string{"a.go": "package a // " + text, "b.go": "package a // " + text, "go.mod": text, "go.sum": text}
		default:
			s.files["f"+text+".py"] = fmt.Sprintf("# Copyright %d The Example Authors\n", dayOf(i).Year())
		}
		return s
	})
	want(t, found, "copyright-year", "license-header", "update-api-pb-go-with-api-proto")
	for text, flagged := range map[string]bool{"# Copyright 2031 The Example Authors\n": false, "# Copyright 2031 Someone Else\n": true} {
		if fires(t, found["license-header"], change.Between(nil, map[string]string{"new.py": text})) != flagged {
			t.Errorf("%q: flagged is not %v", text, flagged)
		}
	}
}

func TestMigrations(t *testing.T) {
	file := func(path, call string) string {
		return fmt.Sprintf("package a\n\nimport %q\n\nfunc f() {\n%s}\n", path, strings.Repeat("\t"+call+"\n", 3))
	}
	// Each is what three files had before the twentieth change, and after it.
	moves := map[string][2]string{
		"module":   {file("github.com/pkg/errors", `return errors.Wrap(err, "open")`), file("fmt", `return fmt.Errorf("open: %w", err)`)},
		"name":     {file("sort", "sort.Strings(names)"), file("slices", "slices.Sort(names)")},
		"deleted":  {file("encoding/xml", "xml.Marshal(v)"), ""},
		"dropped":  {file("os/user", "user.Lookup(name)"), "package a\n"},
		"gone":     {file("example.com/m/util", "util.Ok(t, err)"), file("example.com/require", "require.NoError(t, err)")},
		"special":  {file("strings", "strings.Replace(s, a, b, -1)"), file("strings", "strings.ReplaceAll(s, a, b)")},
		"relapsed": {file("math/rand", "rand.Int()"), file("math/rand/v2", "rand.Int()")},
	}
	log := func(i int) step {
		s := step{message: "2 fixes", files: map[string]string{}}
		switch i {
		case 0:
			s.files = map[string]string{
				"go.mod": "module example.com/m\n", "keep.go": file("sort", "sort.Sort(x)"), "keep_test.go": file("example.com/m/util", "util.Other()"),
				"util/util.go": "package util\n\nfunc Other() {}\n",
			}
		case 38:
			s.files["again.go"] = moves["relapsed"][0]
		}
		for name, texts := range moves {
			for n := range 3 {
				if i%20 == 0 {
					s.files[fmt.Sprintf("%s/%d.go", name, n)] = texts[i/20]
				}
			}
		}
		return s
	}
	found := find(t, Options{}, 40, log)
	want(t, found, "no-pkg-errors", "no-sort-strings")
	h := found["no-pkg-errors"]
	if !h.Migration || h.Convention.Summary != "Use fmt, not github.com/pkg/errors." || !strings.Contains(h.Convention.Examples[0].Good.Snippet, `"open: %w"`) {
		t.Errorf("got %+v", h)
	}
	for id, name := range map[string]string{"no-pkg-errors": "module", "no-sort-strings": "name"} {
		if !fires(t, found[id], change.Between(nil, map[string]string{"a.go": moves[name][0]})) {
			t.Errorf("%s does not fire on what the project had", id)
		}
	}
	want(t, find(t, Options{Until: dayOf(23)}, 40, log)) // Too soon to tell whether they stay out.
}

func FuzzEdits(f *testing.F) {
	f.Add("package a\nimport \"sort\"\n//line x:90\nfunc f() { sort.Strings(x) }", "package a\nimport \"slices\"\n\nfunc f() { slices.Sort(x) }")
	f.Fuzz(func(t *testing.T, before, after string) {
		for _, e := range editsOf(api{language: lang.Go, path: "sort"}, "a.go", []byte(before), []byte(after)) {
			if !strings.Contains(e.before, e.old.name) || !strings.Contains(e.after, e.new.name) {
				t.Errorf("the lines of %+v lack its names", e)
			}
		}
	})
}

func TestModuleOfAnotherLanguageIsLeft(t *testing.T) {
	found := find(t, Options{}, 40, func(i int) step {
		s := step{message: fmt.Sprint("change ", i), files: map[string]string{"notes": fmt.Sprint(i)}}
		for n := 0; n < 9 && (i == 0 || i == 15); n++ {
			module, test := "path", "junit.framework.Assert"
			if i > 0 {
				module, test = "node:path", "org.junit.Assert"
			}
			s.files[fmt.Sprintf("src/m%d.ts", n)] = fmt.Sprintf("import { join } from '%s'\n\njoin('a')\n", module)
			s.files[fmt.Sprintf("src/T%d.java", n)] = fmt.Sprintf("import %s;\n\nclass T {}\n", test)
		}
		return s
	})
	want(t, found, "js-node-prefix", "no-junit-framework")
	for id, files := range map[string]map[string]string{
		"js-node-prefix":     {"new.js": "const path = require(\"path\")\n"},
		"no-junit-framework": {"New.java": "import junit.framework.extra.TestCase;\n"},
	} {
		if !fires(t, found[id], change.Between(nil, files)) {
			t.Errorf("%s does not fire on %v", id, files)
		}
	}
	if fires(t, found["js-node-prefix"], change.Between(nil, map[string]string{"new.js": "// from 'path'\nimport p from 'pathe'\n"})) {
		t.Error("js-node-prefix fires on a comment, or on another module")
	}
}

func TestHabitOfTheTree(t *testing.T) {
	log := func(loose int) func(int) step {
		return func(i int) step {
			version := strings.Repeat("a1", 20)
			if i < loose {
				version = "v4"
			}
			workflow := fmt.Sprintf("# %d\nsteps:\n  - uses: some/action@%s\n", i, version)
			return step{message: fmt.Sprint("change ", i), files: map[string]string{fmt.Sprintf(".github/workflows/w%d.yml", i): workflow}}
		}
	}
	if h := find(t, Options{}, 24, log(0))["actions-pinned"]; !strings.Contains(h.Basis, "24 of 24 places") {
		t.Errorf("got %+v", h)
	}
	if h, ok := find(t, Options{}, 24, log(6))["actions-pinned"]; ok {
		t.Errorf("a rule that old code breaks is a habit: %s", h.Basis)
	}
}

func TestACopiedBundleBreaksNoHabit(t *testing.T) {
	for lines, want := range map[int]bool{100: false, 8000: true} {
		habits := find(t, Options{}, 24, func(i int) step {
			if i == 0 {
				return step{message: "copy a library", files: map[string]string{"static/lib.js": strings.Repeat("import { join } from 'path'; // and more\n", lines)}}
			}
			return step{message: fmt.Sprint("change ", i), files: map[string]string{fmt.Sprintf("%c/a.js", 'a'+i): "import { join } from 'node:path';\n"}}
		})
		if _, got := habits["js-node-prefix"]; got != want {
			t.Errorf("beside a script of %d lines: got %t", lines, got)
		}
	}
}

func TestReleasesMakeNoHabit(t *testing.T) {
	want(t, find(t, Options{}, 90, func(i int) step {
		if i%4 > 0 {
			return step{message: fmt.Sprint("change ", i), files: map[string]string{"notes": fmt.Sprint(i)}}
		}
		return step{message: fmt.Sprintf("Release v1.%d.0", i), files: map[string]string{"pom.xml": fmt.Sprint(i), "core/pom.xml": fmt.Sprint(i)}}
	}))
}
