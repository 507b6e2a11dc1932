package export

import (
	"errors"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/mod/modfile"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestRefusals(t *testing.T) {
	const scripts = "use --to danger, gitlab-ci or github-actions"
	for _, test := range []struct {
		target     Target
		body, want string
	}{
		{Analyzer, "judge: {question: Is it good}", "a model judges it, until lore graduate finds it a rule; no target takes it"},
		{Analyzer, "judge: {question: Is it good}\nrule: {pattern: f()}", "only finds candidates for a model"},
		{Analyzer, "status: proposed\nrule: {pattern: f()}", "it is proposed"},
		{Analyzer, `rule: {require: 'title != ""'}`, scripts},
		{Analyzer, `rule: {pattern: f(), where: 'file.status == "added"'}`, "reads file.status"},
		{PreReceive, `rule: {each: commit, require: 'commit.subject == title'}`, "it reads title, and a push is not a merge request; " + scripts},
		{PreReceive, `rule: {require: 'len(files) < 9'}`, "a merge request as a whole"},
		{GitLabCI, `rule: {forbid: 'author == "bot"'}`, "use --to danger or github-actions"},
		{Danger, `rule: {require: 'title matches source_branch'}`, "known only when the rule runs"},
		{Danger, `rule: {require: 'title matches "[" + string(year) + "]"'}`, "a computed number"},
		{Danger, `rule: {require: 'title matches string(year) + "?"'}`, "a computed number"},
		{Danger, `rule: {require: 'title matches (let s = repeat("a", 400000); join(map(split(s, ""), upper(s)[:1])))'}`, "known only when the rule runs"},
		{Danger, `rule: {require: 'toBase64(title) != ""'}`, "`toBase64(title)` has no exact counterpart"},
		{Danger, `rule: {require: 'year < 9007199254740993'}`, "no exact counterpart"},
		{Danger, `rule: {each: line, forbid: 'line.code contains "a"'}`, "it uses line.code, which the exported script does not have; no target"},
		{Danger, `rule: {each: line, forbid: 'line.comment contains "a"'}`, "it uses line.comment"},
		{Danger, `rule: {forbid: 'any(files, .mode == "755")'}`, "it uses file.mode"},
		{Danger, `rule: {require: 'read("a") != ""'}`, "it uses read"},
		{Danger, `rule: {each: file, require: 'fromYAML(file.content).a'}`, "it uses fromYAML"},
		{Danger, `rule: {each: file, require: 'fromTOML(file.content).a'}`, "it uses fromTOML"},
		{Danger, `rule: {require: 'capture(title, "a") != ""'}`, "it uses capture"},
		{Danger, `rule: {each: file, only_new: true, require: 'file.content != ""'}`, `it has "only_new"`},
		{Analyzer, `rule: {pattern: f($x), where: 'read("a") contains x.text'}`, "its condition reads read"},
		{Ruleguard, `rule: {pattern: f(), inside: g($*_)}`, `it has "inside", which this target cannot express; use --to analyzer`},
		{Analyzer, `rule: {language: python, pattern: f()}`, "its pattern is for Python, and this target reads only Go; use --to ast-grep"},
		{Ruleguard, "paths: ['**/*.ts']\nrule: {pattern: f()}", "its pattern is for TypeScript"},
		{ASTGrep, `rule: {pattern: f($x), where: x.constant}`, "does not know which names are constants; use --to analyzer"},
		{ASTGrep, `rule: {pattern: f($*_), has: g($x), lacks: h($x)}`, `"lacks" uses $x again`},
		{ASTGrep, `rule: {pattern: 'f(); g()', followed_by: h()}`, "on a run of statements"},
		{ASTGrep, `rule: {language: python, pattern: 'f("a$x")', where: 'x.text == "b"'}`, "a part of a string"},
		{Golangci, `rule: {pattern: os.Exit($*_), lacks: g()}`, `it has "lacks"`},
		{Danger, `rule: {pattern: f()}`, "use --to analyzer, ruleguard or ast-grep"},
		{ASTGrep, `rule: {pattern: f($x), where: 'x.type == "int"'}`, "needs types, which ast-grep does not have; use --to analyzer or ruleguard"},
		{ASTGrep, `rule: {pattern: 'f($x, $y)', where: 'x.text == "a" || y.text == "b"'}`, "an or between x and y"},
		{Ruleguard, `rule: {pattern: f(), where: fn.exported}`, "enclosing function, which ruleguard does not know; use --to analyzer or ast-grep"},
		{Ruleguard, `rule: {pattern: 'f($x, $y)', where: 'x.text < y.text'}`, "does not compare one hole with constants; use --to analyzer"},
		{Ruleguard, `rule: {pattern: println}`, "never stops at an import, or at a name"},
		{Ruleguard, `rule: {pattern: 'func $f($*_, $_ int) { $*_ }'}`, "a run beside a named parameter"},
		{Ruleguard, `rule: {pattern: 'if $c { $*_ } else $*_'}`, "no hole for an else; use --to analyzer or ast-grep"},
		{Ruleguard, `rule: {pattern: 'for $*h { f() }; for $*h { g() }'}`, "used nowhere else; use --to analyzer"},
		{Ruleguard, `rule: {pattern: 'struct{ $_ int "tag" }'}`, "does not see a field's tag"},
		{Ruleguard, `rule: {pattern: 'var ($*_)'}`, "the lines of a var block"},
		{ASTGrep, `rule: {pattern: 'f($*xs, 1) + f($*xs, 2)'}`, "only where it ends a list"},
		{ASTGrep, `rule: {pattern: 'f($*xs) == T{$*xs}'}`, "the values in $*xs with elements"},
		{Ruleguard, `rule: {analyzer: gofmt}`, "it is an analyzer rule"},
		{Golangci, `rule: {pattern: time.Sleep(1)}`, "none of golangci-lint's own linters"},
		{Golangci, `rule: {analyzer: forbiddencall, options: {calls: [net/http.Client.Do]}}`, "the method net/http.Client.Do"},
	} {
		result, err := test.target.Export([]rules.Convention{parse(t, "id: x\nsummary: X.\n"+test.body)}, nil)
		if _, ok := errors.AsType[*Refusal](err); !ok || result != nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s of %s: got %v; want a refusal with %q", test.target, test.body, err, test.want)
		}
	}
	if err := Analyzer.Accept(hostile("../x", rules.Rule{Pattern: []string{"f()"}})); err == nil {
		t.Error("an id that is a path was accepted")
	}
}

// beyondScripts matches the refusal of a name or a key that only lore has.
var beyondScripts = regexp.MustCompile(`which the exported script does not have|it has "only_new"`)

func TestCatalogueIsAccepted(t *testing.T) {
	for _, c := range catalog.All() {
		if c.Tier() != rules.Mechanical {
			continue
		}
		if len(c.Rule.Language) > 0 && !slices.Contains(c.Rule.Language, "go") {
			if err := Analyzer.Accept(c); c.Rule.Kind() == rules.AnalyzerRule && (err == nil || !strings.Contains(err.Error(), "only inside lore")) {
				t.Errorf("%s: got %v; want a refusal that says why", c.ID, err)
			}
			continue
		}
		want := []Target{Analyzer}
		if c.Rule.Kind() == rules.ExprRule {
			want = []Target{Danger, GitHubActions}
		} else if c.Rule.Kind() == rules.PatternRule && c.Rule.Where == "" {
			want = append(want, Ruleguard, ASTGrep)
		}
		if _, err := compileGo(c); c.Rule.Kind() == rules.PatternRule && err != nil {
			continue // Not every pattern of the other languages has a counterpart. The real tool runs those that do.
		}
		if len(c.Rule.Relations()) > 0 {
			want = []Target{Analyzer}
		}
		for _, target := range want {
			if err := target.Accept(c); err != nil && !beyondScripts.MatchString(err.Error()) {
				t.Error(err)
			}
		}
	}
}

func TestGolangciNamesTheLinterForTheJob(t *testing.T) {
	wrap, _ := catalog.Get("wrap-errors")
	if data := mustExport(t, Golangci, []rules.Convention{wrap}).Files[0].Data; !strings.Contains(string(data), "errorf: true") {
		t.Errorf("wrap-errors is not left to errorlint:\n%s", data)
	}
	wrap.Rule.Where += " && fn.exported"
	if err := Golangci.Accept(wrap); err == nil || !strings.Contains(err.Error(), "`linters: {enable: [errorlint]}`") {
		t.Errorf("with a narrower rule, got %v; want a refusal that names errorlint", err)
	}
}

func TestGoTargetsNameTheLanguagesThatTheyLeave(t *testing.T) {
	c := parse(t, "id: x\nsummary: X.\npaths: ['**/*.{go,py}']\nrule: {pattern: os.Exit}")
	for _, target := range []Target{Analyzer, Ruleguard, Golangci} {
		if got := mustExport(t, target, []rules.Convention{c}).Differences; !strings.Contains(strings.Join(got, " "), "stay with lore check: x.") {
			t.Errorf("%s says only %q", target, got)
		}
	}
}

func TestFilesAreMarkedStableAndSourced(t *testing.T) {
	lines, _ := fixture(t, "scripts.txtar")
	patterns, _ := fixture(t, "patterns.txtar")
	all := slices.Concat(lines[:5], patterns[:5])
	for i := range all {
		all[i].Why, all[i].Evidence = "Because-"+all[i].ID, []rules.Evidence{{URL: "https://example.com/" + all[i].ID}}
	}
	for _, target := range Targets() {
		conventions := accepted(target, all)
		first := mustExport(t, target, conventions)
		slices.Reverse(conventions)
		if diff := cmp.Diff(first, mustExport(t, target, conventions)); diff != "" {
			t.Errorf("%s depends on the order of the conventions:\n%s", target, diff)
		}
		var text strings.Builder
		for _, file := range first.Files {
			text.Write(file.Data)
			for _, other := range Targets() {
				if other.Wrote(file.Data) != (other == target && file.Path != "go.sum") {
					t.Errorf("%s.Wrote is wrong about %s of %s", other, file.Path, target)
				}
			}
		}
		for _, c := range conventions {
			if !strings.Contains(text.String(), c.Why) || !strings.Contains(text.String(), c.Evidence[0].URL) {
				t.Errorf("%s lacks the why or the evidence of %s", target, c.ID)
			}
		}
	}
}

// The real tools run these conventions too. Here, hostile text must change only comments and strings.
func TestTextCannotBreakOut(t *testing.T) {
	for _, target := range Targets() {
		conventions := accepted(target, []rules.Convention{hostileLine(), hostilePattern()})
		if len(conventions) != 1 {
			t.Fatalf("%s accepts %d of the conventions; want 1", target, len(conventions))
		}
		for _, file := range mustExport(t, target, conventions).Files {
			text := string(file.Data)
			if !strings.Contains(text, "pwned") {
				continue
			}
			if i := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsPrint(r) && !strings.ContainsRune("\n\t\u2060", r) }); i >= 0 {
				t.Errorf("%s of %s has the raw character %q", file.Path, target, text[i:i+1])
			}
			if bad := regexp.MustCompile(`(?m)^\s*(// *(nolint|\+build|go:build never)|key:|---|::)`).FindString(text); bad != "" {
				t.Errorf("%s of %s has a line that starts with %q", file.Path, target, bad)
			}
			if (target == GitLabCI || target == GitHubActions) &&
				(strings.Contains(text, "${{") || strings.Contains(text, "$[[") || len(regexp.MustCompile(`(?m)^\s*CONVENTIONS$`).FindAllString(text, -1)) != 1) {
				t.Errorf("%s has text that the CI service or its shell would act on", file.Path)
			}
			var document yaml.Node
			if path.Ext(file.Path) == ".yml" {
				if err := yaml.Unmarshal(file.Data, &document); err != nil {
					t.Errorf("%s of %s: %v", file.Path, target, err)
				}
			}
		}
	}
}

// Every import of an exported module is of the standard library, of the module itself, or of one that it requires.
func TestCarriedSourceIsWhole(t *testing.T) {
	modules := required(t, template("module/go.mod.txt"))
	result := mustExport(t, Analyzer, accepted(Analyzer, catalog.All()))
	for _, file := range result.Files {
		if path.Ext(file.Path) != ".go" {
			continue
		}
		imports, err := importsOf(file.Path, string(file.Data))
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range imports {
			first, rest, _ := strings.Cut(imported.path, "/")
			if first == "conventions" && !slices.ContainsFunc(result.Files, func(f File) bool { return path.Dir(f.Path) == rest }) {
				t.Errorf("%s imports %s, which is not exported", file.Path, imported.path)
			}
			if strings.Contains(first, ".") && !slices.ContainsFunc(modules, func(r *modfile.Require) bool { return strings.HasPrefix(imported.path, r.Mod.Path) }) {
				t.Errorf("%s imports %s; add its module to module/go.mod.txt and go.sum.txt", file.Path, imported.path)
			}
		}
	}
}

func TestCarryFollowsImportsAndChangesNothingElse(t *testing.T) {
	const a = "package a\n\nimport b %q\n\nconst text = \"" + lorePath + "internal/b\"\n"
	source := fstest.MapFS{
		"LICENSE":         {},
		"a/a.go":          {Data: fmt.Appendf(nil, a, lorePath+"internal/b")},
		"a/a_test.go":     {Data: []byte("package a")},
		"internal/b/b.go": {Data: []byte("package b")},
		"unused/c.go":     {Data: []byte("package unused")},
	}
	user := map[string]string{"main.go": `package main; import "conventions/internal/a"`}
	got, err := carry(source, user)
	delete(got, "internal/doc.go")
	want := map[string]string{"internal/a/a.go": fmt.Sprintf(a, "conventions/internal/internal/b"), "internal/internal/b/b.go": "package b"}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	delete(source, "internal/b/b.go")
	if _, err := carry(source, user); err == nil || !strings.Contains(err.Error(), "internal/b") {
		t.Errorf("with a package that is not embedded, got %v; want an error that names it", err)
	}
}

func required(t *testing.T, text string) []*modfile.Require {
	file, err := modfile.Parse("go.mod", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return file.Require
}

func TestModulePinsLoresVersions(t *testing.T) {
	own, err := os.ReadFile("../../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	for _, pinned := range required(t, template("module/go.mod.txt")) {
		for _, r := range required(t, string(own)) {
			if r.Mod.Path == pinned.Mod.Path && r.Mod != pinned.Mod {
				t.Errorf("lore has %s and exports %s; run go mod tidy in an export, and copy go.mod and go.sum to module/", r.Mod, pinned.Mod)
			}
		}
	}
}
