//go:build realtools

package export

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestRealASTGrepInEveryLanguage(t *testing.T) {
	t.Parallel()
	conventions, files := fixture(t, "languages.txtar")
	if silent := compareWithASTGrep(t, conventions, files); len(silent) > 0 {
		t.Errorf("lore finds nothing for %q, so they prove nothing", silent)
	}
}

// ast-grep's own test command runs the examples that the export gives it.
func TestRealASTGrepOnTheCatalogue(t *testing.T) {
	t.Parallel()
	conventions, files := accepted(ASTGrep, catalog.All()), map[string]string{}
	for _, c := range conventions {
		for i, e := range wholeExamples(c) {
			for name, code := range e.files {
				files[filepath.Join(filepath.Dir(name), fmt.Sprintf("%s-%d", c.ID, i), filepath.Base(name))] = code
			}
		}
	}
	compareWithASTGrep(t, conventions, files)
}

// TestRealASTGrepOnAClone compares ast-grep with lore on all the code of the clone at LORE_EXPORT_CLONE.
func TestRealASTGrepOnAClone(t *testing.T) {
	dir := os.Getenv("LORE_EXPORT_CLONE")
	if dir == "" {
		t.Skip("LORE_EXPORT_CLONE is not set")
	}
	files := map[string]string{}
	for name := range strings.SplitSeq(must(t, dir, "git", "ls-files"), "\n") {
		data, err := os.ReadFile(filepath.Join(dir, name))
		isHidden := strings.Contains("/"+name, "/.") // ast-grep passes over those.
		if err == nil && lang.Of(name) != lang.None && filepath.Ext(name) != ".vue" && !isHidden {
			files[name] = string(data)
		}
	}
	own, _ := fixture(t, "languages.txtar")
	conventions := slices.Concat(own, accepted(ASTGrep, catalog.All()))
	for i := range conventions {
		conventions[i].Include = []rules.Exempt{rules.Generated} // Outside Go, ast-grep cannot tell.
		conventions[i].ID = "own-" + conventions[i].ID           // Under the catalogue's id, lore would honour noqa and eslint-disable.
	}
	compareWithASTGrep(t, conventions, files)
}

// An sgFinding is a line of ast-grep's JSON. Its lines count from 0.
type sgFinding struct {
	RuleID, File string
	Range        struct{ Start, End struct{ Line int } }
}

// compareWithASTGrep checks some files with lore and with the export, and returns the conventions that lore finds kept.
func compareWithASTGrep(t *testing.T, conventions []rules.Convention, files map[string]string) (silent []string) {
	set, err := check.Compile(conventions)
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), change.Between(nil, files), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var got, want []string
	starts, unchecked := map[string][]int{}, map[string]bool{} // by where a finding ends; by convention and path
	for _, f := range result.Findings {
		end := fmt.Sprintf("%s %s:%d", f.Convention, f.Path, f.EndLine)
		starts[end] = append(starts[end], f.Line)
		want = append(want, fmt.Sprintf("%s %s:%d", f.Convention, f.Path, f.Line))
	}
	for _, skip := range result.Skipped {
		unchecked[skip.Convention+" "+skip.Path] = true // as where a declaration does not parse
	}

	dir, exported := t.TempDir(), t.TempDir()
	for name, content := range files {
		write(t, dir, name, content)
	}
	writeAll(t, exported, mustExport(t, ASTGrep, conventions))
	if slices.ContainsFunc(conventions, func(c rules.Convention) bool { return len(c.Examples) > 0 }) {
		must(t, dir, "ast-grep", "test", "--config", exported+"/sgconfig.yml", "--skip-snapshot-tests")
	}
	out, _ := run(t, dir, nil, "ast-grep", "scan", "--config", exported+"/sgconfig.yml", "--json=stream")
	for line := range strings.Lines(out) {
		var f sgFinding
		if json.Unmarshal([]byte(line), &f) != nil {
			continue // It is the summary.
		}
		id, _, _ := strings.Cut(f.RuleID, ".")
		start := f.Range.Start.Line + 1
		// lore points past the annotations at the start of a declaration, and ast-grep at them.
		if own := starts[fmt.Sprintf("%s %s:%d", id, f.File, f.Range.End.Line+1)]; len(own) == 1 && own[0] > start {
			start = own[0]
		}
		if place := fmt.Sprintf("%s %s:%d", id, f.File, start); !unchecked[id+" "+f.File] || slices.Contains(want, place) {
			got = append(got, place)
		}
	}
	if len(got) == 0 {
		t.Fatalf("ast-grep found nothing, which proves nothing:\n%s", out)
	}
	agree(t, "ast-grep", got, want)
	t.Logf("%d conventions with findings, %d files, %d findings", len(conventionsIn(result)), len(files), len(want))
	return result.Passed
}

func conventionsIn(result *check.Result) map[string]bool {
	ids := map[string]bool{}
	for _, f := range result.Findings {
		ids[f.Convention] = true
	}
	return ids
}
