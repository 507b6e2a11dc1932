package analyzers_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/go/analysis/analysistest"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
)

// testWithLore runs the fixtures through lore's driver, which has types only on demand, and
// wants the findings that analysistest had with full types. Files with CRLF must give the same.
func testWithLore(t *testing.T, fixtures []fixture, results []*analysistest.Result) {
	t.Helper()
	var want []string
	for _, result := range results {
		for _, d := range result.Action.Diagnostics {
			at := result.Action.Package.Fset.Position(d.Pos)
			folder := strings.TrimPrefix(result.Action.Package.PkgPath, module+"/")
			want = append(want, fmt.Sprintf("%s/%s:%d:%d", folder, filepath.Base(at.Filename), at.Line, at.Column))
		}
	}
	slices.Sort(want)
	want = slices.Compact(want) // A package with tests is analyzed twice.

	var conventions []rules.Convention
	for _, fx := range fixtures {
		conventions = append(conventions, rules.Convention{
			ID: strings.ReplaceAll(fx.name, "_", "-"), Summary: fx.name, Paths: []string{fx.name},
			Rule: &rules.Rule{Analyzer: fx.analyzer, Options: fx.options},
		})
	}
	set, err := check.Compile(conventions)
	must(t, err)
	options := check.Options{Types: gotypes.New(gotypes.Options{Env: os.Environ()})}
	for _, lineEnd := range []string{"\n", "\r\n"} {
		files := map[string]string{"go.mod": goMod}
		for _, fx := range fixtures {
			for _, file := range fx.archive.Files {
				files[path.Join(fx.name, file.Name)] = strings.ReplaceAll(string(file.Data), "\n", lineEnd)
			}
		}
		result, err := set.Run(t.Context(), change.Between(nil, files), options)
		must(t, err)
		var got []string
		for _, finding := range result.Findings {
			got = append(got, fmt.Sprintf("%s:%d:%d", finding.Path, finding.Line, finding.Column))
		}
		slices.Sort(got)
		if diff := cmp.Diff(want, got); diff != "" || len(result.Skipped) > 0 {
			t.Errorf("with line end %q, skipped %v; findings (-analysistest +lore):\n%s", lineEnd, result.Skipped, diff)
		}
	}
}
