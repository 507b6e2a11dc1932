package analyzers_test

import (
	"encoding/json"
	"flag"
	"go/format"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/txtar"

	"github.com/lore/lore/analyzers"
)

var update = flag.Bool("update", false, "rewrite the golden files and the generated page")

const (
	module = "example.com/fixtures"
	goMod  = "module " + module + "\n\ngo 1.24\n"
)

// A fixture is testdata/ANALYZER[_VARIANT].txtar: the options as JSON, then the files of one folder of the module.
type fixture struct {
	name, analyzer string
	options        map[string]json.RawMessage
	archive        *txtar.Archive
}

// Both drivers must report what the fixtures want. They are laid out as one module, because each load of a module costs seconds.
func TestFixtures(t *testing.T) {
	dir, fixtures := t.TempDir(), readFixtures(t)
	must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte(goMod), 0o600))
	for _, fx := range fixtures {
		files, err := txtar.FS(fx.archive)
		must(t, err)
		must(t, os.CopyFS(filepath.Join(dir, fx.name), files))
	}
	results := testWithAnalysistest(t, dir, fixtures)
	if *update {
		writeGoldens(t, dir, fixtures, results)
	}
	testWithLore(t, fixtures, results)
}

func readFixtures(t testing.TB) []fixture {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txtar")
	must(t, err)
	var fixtures []fixture
	for _, path := range paths {
		fx := fixture{name: strings.TrimSuffix(filepath.Base(path), ".txtar")}
		fx.analyzer, _, _ = strings.Cut(fx.name, "_")
		fx.archive, err = txtar.ParseFile(path)
		must(t, err)
		must(t, json.Unmarshal(fx.archive.Comment, &fx.options))
		fixtures = append(fixtures, fx)
	}
	return fixtures
}

func testWithAnalysistest(t *testing.T, dir string, fixtures []fixture) []*analysistest.Result {
	t.Helper()
	var required []*analysis.Analyzer
	byFolder := map[string]*analysis.Analyzer{}
	for _, fx := range fixtures {
		a, err := analyzers.New(fx.analyzer, fx.options)
		must(t, err)
		byFolder[fx.name] = a
		required = append(required, slices.DeleteFunc(slices.Clone(a.Requires), func(r *analysis.Analyzer) bool { return slices.Contains(required, r) })...)
	}
	for _, info := range analyzers.List() {
		if !info.External && byFolder[info.Name] == nil {
			t.Errorf("testdata/%s.txtar is missing", info.Name)
		}
	}
	each := &analysis.Analyzer{
		Name: "fixture", Doc: "run the analyzer that a folder is named for", Requires: required,
		Run: func(pass *analysis.Pass) (any, error) {
			folder, _, _ := strings.Cut(strings.TrimPrefix(pass.Pkg.Path(), module+"/"), "/")
			if a := byFolder[folder]; a != nil {
				return a.Run(pass)
			}
			return nil, nil // The main package that go test generates.
		},
	}
	if *update {
		return analysistest.Run(t, dir, each, "./...")
	}
	return analysistest.RunWithSuggestedFixes(t, dir, each, "./...")
}

func writeGoldens(t *testing.T, dir string, fixtures []fixture, results []*analysistest.Result) {
	t.Helper()
	edits, tokens := map[string][]analysis.TextEdit{}, map[string]*token.File{}
	for _, result := range results {
		for _, d := range result.Action.Diagnostics {
			file := result.Action.Package.Fset.File(d.Pos)
			for _, fix := range d.SuggestedFixes {
				edits[file.Name()], tokens[file.Name()] = append(edits[file.Name()], fix.TextEdits...), file
			}
		}
	}
	for _, fx := range fixtures {
		files := slices.DeleteFunc(fx.archive.Files, func(f txtar.File) bool { return strings.HasSuffix(f.Name, ".golden") })
		for _, file := range files {
			if name := filepath.Join(dir, fx.name, file.Name); edits[name] != nil {
				fixed, err := format.Source([]byte(apply(string(file.Data), tokens[name], edits[name])))
				must(t, err)
				files = append(files, txtar.File{Name: file.Name + ".golden", Data: fixed})
			}
		}
		fx.archive.Files = files
		must(t, os.WriteFile("testdata/"+fx.name+".txtar", txtar.Format(fx.archive), 0o600))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
