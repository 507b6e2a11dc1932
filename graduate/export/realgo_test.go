//go:build realtools

package export

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A project is a Go module on disk, for lore and a tool to check in full.
type project struct {
	dir      string
	files    map[string]string
	packages []string
	exclude  []string
}

func TestRealGoTools(t *testing.T) {
	t.Parallel()
	extra, files := fixture(t, "patterns.txtar")
	extra = append(extra, hostilePattern())
	related, more := fixture(t, "languages.txtar")
	extra, files["related/a.go"] = append(extra, accepted(Analyzer, related)...), more["a.go"]
	files["pid/a.go"] = "package pid\n\nimport \"os\"\n\nvar _ = os.Getpid()\n"
	near := newProject(t, files)
	examples := exampleProject(t)

	t.Run("analyzer", func(t *testing.T) {
		t.Parallel()
		conventions := accepted(Analyzer, slices.Concat(catalog.All(), extra))
		dir := buildAnalyzer(t, conventions, near.exclude)
		must(t, dir, "go", "test", "-vet=off", "./rules")
		must(t, dir, "go", "vet", "./plugin")
		must(t, dir, "go", "mod", "tidy", "-diff")
		for _, p := range []*project{near, examples} {
			p.verify(t, Analyzer, conventions, p.vet(t, dir))
		}
	})
	for _, target := range []Target{ASTGrep, Ruleguard, Golangci} {
		t.Run(string(target), func(t *testing.T) {
			t.Parallel()
			for p, conventions := range map[*project][]rules.Convention{near: accepted(target, extra), examples: accepted(target, catalog.All())} {
				p.verify(t, target, conventions, p.lint(t, target, conventions))
			}
		})
	}
}

// TestRealRepository compares the pattern targets with lore on the clone at LORE_EXPORT_CLONE.
// ast-grep reads all of it; the tools that compile get the packages in LORE_EXPORT_PACKAGES.
func TestRealRepository(t *testing.T) {
	dir := os.Getenv("LORE_EXPORT_CLONE")
	if dir == "" {
		t.Skip("LORE_EXPORT_CLONE is not set")
	}
	extra, _ := fixture(t, "patterns.txtar")
	read := func(names string) *project {
		p := &project{dir: dir, files: map[string]string{}, packages: strings.Fields(os.Getenv("LORE_EXPORT_PACKAGES"))}
		for name := range strings.FieldsSeq(strings.ReplaceAll(names, dir+"/", "")) {
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				t.Fatal(err)
			}
			p.files[name] = string(data)
		}
		return p
	}
	whole := read(must(t, dir, "git", "ls-files", "*.go"))
	const each = `{{range .GoFiles}}{{$.Dir}}/{{.}} {{end}}{{range .TestGoFiles}}{{$.Dir}}/{{.}} {{end}}{{range .XTestGoFiles}}{{$.Dir}}/{{.}} {{end}}`
	part := read(must(t, dir, append([]string{"go", "list", "-f", each}, whole.packages...)...))
	for _, target := range []Target{ASTGrep, Analyzer, Ruleguard, Golangci} {
		for name, conventions := range map[string][]rules.Convention{"catalogue": catalog.All(), "every-node": extra} {
			t.Run(string(target)+"/"+name, func(t *testing.T) {
				switch conventions := accepted(target, conventions); target {
				case ASTGrep:
					whole.verify(t, target, conventions, whole.lint(t, target, conventions))
				case Analyzer:
					part.verify(t, target, conventions, part.vet(t, buildAnalyzer(t, conventions, nil)))
				default:
					part.verify(t, target, conventions, part.lint(t, target, conventions))
				}
			})
		}
	}
}

func newProject(t *testing.T, files map[string]string) *project {
	p := &project{dir: t.TempDir(), files: files, packages: []string{"./..."}, exclude: []string{"excluded"}}
	for name, content := range files {
		write(t, p.dir, name, content)
	}
	write(t, p.dir, "go.mod", "module example.com/app\n\ngo 1.26\n\nrequire github.com/pkg/errors v0.0.0\n\nreplace github.com/pkg/errors => ./_errors\n")
	write(t, p.dir, "_errors/go.mod", "module github.com/pkg/errors\n")
	write(t, p.dir, "_errors/errors.go", "package errors\n\nfunc New(string) error { return nil }\n\nfunc Wrap(error, string) error { return nil }\n")
	must(t, p.dir, "git", "init", "--quiet")
	must(t, p.dir, "go", "get", "github.com/quasilyte/go-ruleguard/dsl@v0.3.23")
	return p
}

// exampleProject has a package for each example of the catalogue that ruleguard, golangci or ast-grep accepts.
func exampleProject(t *testing.T) *project {
	files, m := map[string]string{}, newMender()
	for _, c := range catalog.All() {
		if Ruleguard.Accept(c) != nil && Golangci.Accept(c) != nil && ASTGrep.Accept(c) != nil {
			continue
		}
		for i, e := range wholeExamples(c) {
			for name, code := range e.files {
				if filepath.Ext(name) != ".go" {
					continue
				}
				// The mender knows only the standard library; newProject has a stand-in for this module.
				mended, ok := code, true
				if !strings.Contains(code, `"github.com/pkg/errors"`) {
					mended, ok = m.mend(code)
				}
				if !ok {
					t.Errorf("example %d of %s cannot be made to compile; declare what it uses:\n%s", i+1, c.ID, code)
					continue
				}
				files[filepath.Join(filepath.Dir(name), fmt.Sprintf("%s-%d", c.ID, i), filepath.Base(name))] = mended
			}
		}
	}
	return newProject(t, files)
}

func buildAnalyzer(t *testing.T, conventions []rules.Convention, exclude []string) string {
	dir := t.TempDir()
	writeAll(t, dir, mustExport(t, Analyzer, conventions, exclude...))
	must(t, dir, "go", "build", "-o", "conventions", ".")
	return dir
}

func (p *project) vet(t *testing.T, tool string) string {
	out, _ := run(t, p.dir, nil, append([]string{"go", "vet", "-vettool=" + filepath.Join(tool, "conventions")}, p.packages...)...)
	return out
}

func (p *project) lint(t *testing.T, target Target, conventions []rules.Convention) string {
	dir := t.TempDir()
	result := mustExport(t, target, conventions, p.exclude...)
	writeAll(t, dir, result)
	if target == ASTGrep {
		if slices.Contains(result.Folders, "rule-tests") && slices.ContainsFunc(conventions, func(c rules.Convention) bool { return len(c.Examples) > 0 }) {
			must(t, p.dir, "ast-grep", "test", "--config", dir+"/sgconfig.yml", "--skip-snapshot-tests")
		}
		out, _ := run(t, p.dir, nil, "ast-grep", "scan", "--config", dir+"/sgconfig.yml", "--report-style", "short")
		return regexp.MustCompile(`(?m) (?:error|warning|note|help)\[([a-z0-9-]+)(?:\.\w+)?\].*`).ReplaceAllString(out, " [$1]")
	}
	out, code := run(t, p.dir, []string{"GOLANGCI_LINT_CACHE=" + t.TempDir()}, slices.Concat([]string{
		"golangci-lint", "run", "--allow-parallel-runners", "--config", dir + "/golangci.yml", "--output.text.print-issued-lines=false", "--show-stats=false",
	}, p.packages)...)
	if code > 1 || strings.Contains(out, "(typecheck)") {
		t.Fatal(out)
	}
	for _, c := range conventions { // These linters word their own messages.
		if same, ok := counterparts[c.ID]; ok {
			out = regexp.MustCompile(`(?m)(: (?:`+cmp.Or(same.text, ".")+`).*\(`+same.linter+`\))$`).ReplaceAllString(out, "$1 ["+c.ID+"]")
		}
		if name := c.Rule.Analyzer; name != "" {
			out = regexp.MustCompile(`(?m)(: `+name+`: .*\(govet\)|\(`+name+`\))$`).ReplaceAllString(out, "$1 ["+c.ID+"]")
		}
	}
	return out
}

var reported = regexp.MustCompile(`(?m)^(?:\./)?(\S+\.\w+):(\d+):\d+:.*\[([a-z0-9-]+)\]"?(?: \(\w+\))?$`)

// verify compares the lines on which a tool reports each convention with those on which lore does.
func (p *project) verify(t *testing.T, target Target, conventions []rules.Convention, out string) {
	t.Helper()
	set, err := check.Compile(conventions)
	if err != nil {
		t.Fatal(err)
	}
	ch := change.Between(nil, p.files)
	ch.Head = os.DirFS(p.dir)
	result, err := set.Run(t.Context(), ch, check.Options{Exclude: p.exclude, Types: gotypes.New(gotypes.Options{Env: os.Environ()})})
	if err != nil {
		t.Fatal(err)
	}
	got, want := map[string]int{}, map[string]int{}
	stated := func(id, path, line string) bool {
		if target == Golangci && id == "modern-go" && !strings.HasPrefix(path, id) {
			return true // golangci-lint has an older modernize.
		}
		var n int
		_, _ = fmt.Sscan(line, &n)
		lines := strings.Split(p.files[path], "\n")
		return n <= len(lines) && regexp.MustCompile(`// differs:.* `+string(target)).MatchString(lines[n-1])
	}
	for _, m := range reported.FindAllStringSubmatch(out, -1) {
		if !stated(m[3], m[1], m[2]) {
			got[m[3]+" "+m[1]+":"+m[2]]++
		}
	}
	for _, f := range result.Findings {
		if !stated(f.Convention, f.Path, fmt.Sprint(f.Line)) {
			want[fmt.Sprintf("%s %s:%d", f.Convention, f.Path, f.Line)]++
		}
	}
	for _, skip := range result.Skipped {
		if skip.Code == check.CouldNotCheck {
			t.Errorf("lore could not check %s in %s: %s", skip.Convention, skip.Path, skip.Reason)
		}
	}
	if target == Golangci { // A counterpart must find what lore does, and may know more cases.
		maps.DeleteFunc(got, func(finding string, _ int) bool {
			_, isCounterpart := counterparts[strings.Fields(finding)[0]]
			return isCounterpart && want[finding] == 0
		})
	}
	if len(got) == 0 {
		t.Fatalf("the tool found nothing, where lore found %d; that proves nothing:\n%s", len(want), out)
	}
	agree(t, string(target), slices.Collect(maps.Keys(got)), slices.Collect(maps.Keys(want)))
	t.Logf("%d conventions, %d files, %d findings", len(conventions), len(p.files), len(want))
}
