package pattern

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

func compile(t testing.TB, spec Spec) *Rule {
	t.Helper()
	rule, err := Compile(spec)
	if err != nil {
		t.Fatalf("Compile(%q): %v", spec.Patterns, err)
	}
	return rule
}

var errNoTypes = errors.New("no types here")

// run analyzes one file as lore's driver does, with no type information.
func run(t testing.TB, code string, rules ...*Rule) (*source.File, []analysis.Diagnostic, error) {
	t.Helper()
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "a.go", code, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatalf("%v in\n%s", err, code)
	}
	file := &source.File{Fset: fset, Syntax: syntax, Content: []byte(code), Path: "a.go",
		Types: func(ast.Node) (*source.Types, error) { return nil, errNoTypes }}
	var found []analysis.Diagnostic
	_, err = NewAnalyzer("patterns", rules...).Run(&analysis.Pass{
		Fset:     fset,
		Files:    []*ast.File{syntax},
		ResultOf: map[*analysis.Analyzer]any{source.Analyzer: []*source.File{file}},
		Report:   func(d analysis.Diagnostic) { found = append(found, d) },
	})
	return file, found, err
}

// asFile completes statements, or declarations that begin with "import" or "func".
func asFile(code string) string {
	if strings.HasPrefix(code, "import") || strings.HasPrefix(strings.TrimPrefix(code, "«"), "func ") {
		return "package p\n\n" + code + "\n"
	}
	return "package p\n\nimport \"fmt\"\n\nfunc _() {\n\t" + code + "\n}\n"
}

func TestMatch(t *testing.T) {
	// The code has «» around each match.
	for _, test := range []struct{ pattern, where, code string }{
		{pattern: `$x == $x`, code: `_, _, _ = «a.b == a.b», a == b, «(a) == a»`},
		{pattern: `f($_, $_)`, code: `«f(1, 2)»; f(1); f(1, xs...); x.f(1, 2); «(f)(1, 2)»; «f[int](1, 2)»`},
		{pattern: `f($*_)`, code: "func a(f []func()) { f[0]() }\nfunc f[T any]() { «f[int]()» }"},
		{pattern: `$x.($type)`, code: `_ = «a.(int)»`},
		{pattern: `$x.$_($_)`, code: `«a.b(1)»; a.b[0](1)`},
		{pattern: `slices.$_($_)`, code: "import \"slices\"\nvar _ = «slices.Clone[[]int](nil)»"},
		{pattern: `f($*a)`, code: `«f()»; «f(1, xs...)»`},
		{pattern: `f($*a...)`, code: `f(); f(1); «f(1, xs...)»`},
		{pattern: `f($x...)`, code: `f(xs); «f(xs...)»`},
		{pattern: `f($*a, 0, $*a)`, code: `«f(0)»; «f(1, 0, 1)»; f(1, 0, 2); «f(0, 0, 0)»`},
		{pattern: `f("a$b")`, code: "«f(`a$b`)»; «f(\"\\x61$b\")»; f(\"a\")"},
		{pattern: `f("a")`, code: `f('a')`},
		{pattern: `return ($x)`, code: `«return (a)»; return a`},
		{pattern: `$x.$m()`, where: `m.text startsWith "Must"`, code: `«a.MustRun()»; a.Run(); MustRun()`},
		{pattern: `f($*_, $x, $*_)`, where: `x.kind == "BasicLit" && x.value > 2`, code: `«f(1, a, 3)»; f(1, a); f(-3)`},
		{pattern: `f($x)`, where: `fn.name == "g" && fn.receiver == "T"`, code: "func (*T) g() { «f(1)» }\nfunc g() { f(1) }"},
		{pattern: `t.Parallel()`, code: `func g(t, u T) { «t.Parallel()»; u.Parallel() }`},
		{pattern: `old`, code: `«old»(); x.old(); «old».x()`},

		{pattern: `fmt.Println($*_)`, code: `«fmt.Println()»; { fmt := x; fmt.Println() }; «fmt.Println()»; x.fmt.Println()`},
		{pattern: `fmt.Println($*_)`, code: "import (f \"fmt\"; fmt \"example.com/fmt\")\nfunc _() { «f.Println()»; fmt.Println(); Println() }"},
		{pattern: `fmt.Println($*_)`, code: "import . \"fmt\"\nfunc _() { «Println()»; x.Println(); Println := g; Println() }"},
		{pattern: `fmt.Println($*_)`, code: "func _() { fmt.Println() }\nvar fmt T"},
		{pattern: `fmt.$f($*_)`, code: "import . \"fmt\"\nfunc _() { «Println()»; Mine() }"},
		{pattern: `io.EOF`, code: "import . \"io\"\nvar _, _ = «EOF», x.EOF"},
		{pattern: `rand.Int($*_)`, code: "import (a \"math/rand\"; \"math/rand/v2\"; c \"crypto/rand\"; d \"x.org/rand\")\nvar _ = []T{«a.Int()», «rand.Int()», «c.Int()», d.Int()}"},
		{pattern: `errors.New($_)`, code: "import \"github.com/pkg/errors\"\nvar _ = errors.New(s)"},
		{pattern: `errors.Wrap($*_)`, code: "import pe \"github.com/pkg/errors\"\nvar _ = «pe.Wrap(e, s)»"},
		{pattern: `yaml.Marshal($_)`, code: "import \"gopkg.in/yaml.v3\"\nfunc _() { «yaml.Marshal(1)»; func(yaml T) { yaml.Marshal(1) }() }"},
		{pattern: `panic($_)`, code: `«panic(1)»; x.panic(1); panic := f; panic(1)`},
		{pattern: `panic($_)`, code: "func _() { panic(1) }\nfunc panic(int) {}"},
		{pattern: `$x.len`, code: `len := 1; _ = «x.len»`},
		{pattern: `new := $_; f(new)`, code: `«new := 1; f(new)»`},

		{pattern: `interface{}`, code: `var _ map[«interface{}»]interface{ M() }`},
		{pattern: `map[$_]bool`, code: `_ = «map[string]bool»{}; _ = map[string]int{}`},
		{pattern: `struct { $*_; $_ context.Context; $*_ }`, code: "import \"context\"\ntype A «struct { a int; c context.Context }»\ntype B struct { a int }"},
		{pattern: `interface { $*_; Close() $*_; $*_ }`, code: `type A «interface { M(); Close() error }»; type B interface{ M() }`},
		{pattern: `func($*_) error`, code: "func a(f «func(int) error») error"},
		{pattern: `T{$*_, A: 1, $*_}`, code: `_, _ = «T{B: 2, A: 1}», T{A: 2}`},
		{pattern: `Skip: true`, code: `_, _ = T{«Skip: true»}, T{Skip: false}`},
		{pattern: `$s[$*_:len($s)]`, code: `_, _, _ = «a[:len(a)]», «a[1:len(a)]», a[:len(b)]`},

		{pattern: `if $*_; $e != nil { return $e }`, code: `«if e != nil { return e }»; «if e := f(); e != nil { return e }»; if e != nil { return e } else {}`},
		{pattern: `if $c { $*_ }`, code: `«if a { f(); g() }»; if a := 1; a {}`},
		{pattern: `if $*_ { $*_ } else $*_`, code: `«if a := 1; a {}»; «if a {} else {}»`},
		{pattern: `for $*_ { $*_; defer $_($*_); $*_ }`, code: `«for { defer f() }»; «for range x { defer f() }»; «for i := 0; ; { defer f() }»; for { f() }`},
		{pattern: `for $c { $*_ }`, code: `«for a {}»; for range a {}; for {}`},
		{pattern: `for $k, _ := range $_ { $*_ }`, code: `«for k, _ := range m {}»; for k, v := range m {}`},
		{pattern: `switch $x { $*_ }`, code: `«switch a { case 1: default: }»; switch a := 1; {}; select {}`},
		{pattern: `case <-time.After($_): $*_`, code: "import \"time\"\nfunc _() { select { «case <-time.After(1): f()»\ncase <-c: } }"},
		{pattern: `$m.Lock(); $*_; $m.Unlock()`, code: `a.Lock(); «b.Lock(); f(); b.Unlock()»; switch { case x: «c.Lock(); c.Unlock()» }`},
		{pattern: "$x := $y\nreturn $x", code: `select { default: f(); «a := 1; return a» }; a := 1; return b`},
		{pattern: `$*_; return; $_`, code: `«f(); g(); return; h()»; i()`},
		{pattern: `$s; $s`, code: `«a++; a++»; b++`},

		{pattern: `func init() { $*_ }`, code: "«func init() { f() }»\nfunc (T) init() {}"},
		{pattern: `func ($*_) $f($*_) error`, code: "«func a() error { return nil }»\n«func (t T) b(int) error»\nfunc c() {}"},
		{pattern: `func $f($_ $_, $*_, $_ context.Context, $*_) $*_ { $*_ }`,
			code: "import \"context\"\n«func a(n int, c context.Context) {}»\nfunc b(c context.Context, n int) {}\n«func c(n int, m, k int, c context.Context, z int) (int, error) {}»"},
		{pattern: `func $f[$*_]($*_) {}`, code: "«func a[T any]() {}»\n«func b() {}»"},
		{pattern: `var $x = errors.New($_)`, code: "import \"errors\"\n«var a = errors.New(s)»\nvar (\n«b = errors.New(s)»\nc = 1\n)\nconst d = errors.New(s)"},
		{pattern: `import "unsafe"`, code: "import (\"io\"; «u \"unsafe\"»)"},
		{pattern: `type $t = $u`, code: `«type A = B»; type C D`},
	} {
		rule := compile(t, Spec{Patterns: []string{test.pattern}, Where: test.where})
		wantMarked(t, rule, test.code)
	}
}

// wantMarked checks that a rule matches just what has «» around it.
func wantMarked(t *testing.T, rule *Rule, marked string) {
	t.Helper()
	want := asFile(marked)
	code := strings.NewReplacer("«", "", "»", "").Replace(want)
	file, found, err := run(t, code, rule)
	slices.SortFunc(found, func(a, b analysis.Diagnostic) int { return int(b.Pos - a.Pos) })
	got := code
	for _, d := range found {
		start, end := file.Offset(d.Pos), file.Offset(d.End)
		got = got[:start] + "«" + got[start:end] + "»" + got[end:]
	}
	if got != want || err != nil {
		t.Errorf("%s: error %v, got\n%s\nwant\n%s", rule.forms[0].pattern, err, got, want)
	}
	if len(found) > 0 && !mayMatch(rule, code) {
		t.Errorf("%s: mayMatch is false for\n%s", rule.forms[0].pattern, code)
	}
}

func mayMatch(r *Rule, code string) bool {
	return slices.ContainsFunc(r.forms, func(f *form) bool { return f.mayMatch([]byte(code)) })
}

func TestMayMatchRulesOutFiles(t *testing.T) {
	rule := compile(t, Spec{Patterns: []string{"ioutil.$f($*_)", "defer $x.Close()"}})
	if code := "package p; func f() { ioutil.Close() }"; mayMatch(rule, code) {
		t.Errorf("mayMatch(%q) is true", code)
	}
}

func TestImportsSayWhichPackage(t *testing.T) {
	rule := compile(t, Spec{Patterns: []string{"log.Info()", "k.Do()"}, Imports: map[string]string{"log": "a.org/log", "k": "a.org/odd-name"}})
	file, found, _ := run(t, asFile(`import (mine "a.org/log"; "b.org/log"; "a.org/odd-name")
func _() { mine.Info(); log.Info(); k.Do() }
func _(k T) { k.Do() }`), rule)
	var got []string
	for _, d := range found {
		got = append(got, file.Text(span{d.Pos, d.End}))
	}
	if want := []string{"mine.Info()", "k.Do()"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUndecidedRulesDoNotStopOthers(t *testing.T) {
	_, found, err := run(t, asFile("f("+strings.Repeat("1, ", 200)+"1); g(a); g(b)"),
		compile(t, Spec{Name: "costly", Patterns: []string{"f($*a, $*b, $*c, $*d, $*e, 2)"}}),
		compile(t, Spec{Name: "typed", Patterns: []string{"g($x)"}, Where: `x.type == "int"`}),
		compile(t, Spec{Name: "plain", Patterns: []string{"g($x)", "g(a)"}}))
	if len(found) != 2 || found[0].Category != "plain" {
		t.Errorf("got %v, want two findings of plain", found)
	}
	var first *RuleError
	if !errors.As(err, &first) || first.Name != "costly" || !errors.Is(err, errNoTypes) || strings.Count(err.Error(), "\n") != 1 {
		t.Errorf("got error %v, want one each for costly and typed", err)
	}
}
