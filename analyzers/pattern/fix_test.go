package pattern

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"
)

func TestFix(t *testing.T) {
	// With no want, the fix must be shown but carry no edits.
	for _, test := range []struct{ pattern, fix, code, want string }{
		{`f($x)`, `$x * 2`, `_ = f(a + b)`, `_ = (a + b) * 2`},
		{`f($x)`, `$x + 1`, `_ = 2 * f(a)`, `_ = 2 * (a + 1)`},
		{`f($x)`, `$x + 1`, `_ = f(a) - 2`, `_ = a + 1 - 2`},
		{`f($x)`, `$x + 1`, `_ = 2 - f(a)`, `_ = 2 - (a + 1)`},
		{`f($x)`, `$x.M()`, `f(*p)`, `(*p).M()`},
		{`f($x)`, `$x`, `f(<-c).M()`, `(<-c).M()`},
		{`f($x)`, `-$x`, `_ = f(-a)`, `_ = -(-a)`},
		{`f($x)`, `$x`, `_ = -f(-a)`, `_ = -(-a)`},
		{`f($x)`, `$x == nil`, `_ = !f(a)`, `_ = !(a == nil)`},
		{`f($x)`, `T{$x}`, `if f(a) == b {}`, `if (T{a}) == b {}`},
		{`f($*a)`, `g(ctx, $*a)`, `f()`, `g(ctx)`},
		{`f($*a)`, `g(ctx, $*a)`, `f(1, /* why */ xs...)`, `g(ctx, 1, /* why */ xs...)`},
		{`f($*a)`, `g($*a, 1)`, `f(xs...)`, ``},
		{`f($x)`, `g($x)`, `f(a /* why */)`, ``},
		{`f($x)`, `g($x)`, `f[int](a)`, ``},
		{`f($x)`, `min($x, 1)`, `min := 1; f(a)`, ``},
		{`f($x)`, `a := $x; g(a)`, `h(f(1))`, ``},
		{`f($x)`, `other.F($x)`, `f(1)`, ``},
		{`if $*i; !$c { $*a } else { $*b }`, `if $*i; $c { $*b } else { $*a }`, "if !x {\n\t\tf()\n\t} else {\n\t\tg()\n\t}", "if x {\n\t\tg()\n\t} else {\n\t\tf()\n\t}"},
		{`$x := $y; return $x`, `return $y`, "f()\n\ta := 1\n\treturn a", "f()\n\treturn 1"},
		{`$x := $y; return $x`, `return $y`, "switch {\n\tcase b:\n\ta := 1\n\treturn a\n}", "switch {\n\tcase b:\n\treturn 1\n}"},
		{`$x := $y; return $x`, `return $y`, "a := 1\n\t// why\n\treturn a", ""},
		{`if $x == "" { $x = $y }`, `$x = or($x, $y)`, `if a == "" { a = b.c }`, `a = or(a, b.c)`},
		{`if $x == "" { $x = $y }`, `$x = or($x, $y)`, `if a == "" { a = load() }`, ``},
		{`if $x == "" { $x = $y }`, `$x = or($x, $y)`, `if m[f()] == "" { m[f()] = b }`, `m[f()] = or(m[f()], b)`},
		{`$x || $y`, `or($x, $y)`, `_ = a || <-c`, ``},
		{`f($*a)`, `g("x", $*a)`, `f(a...)`, ``},
		{`f($*a)`, `g("x", $*a)`, `f(a, b)`, `g("x", a, b)`},
		{`var $x $t = $v`, `$x := $t($v)`, `var g func() = nil`, `g := (func())(nil)`},
		{`if $c { return } else { f($y) }`, `if $c { return }; f($y)`, `if a { return } else { f(g()) }`, "if a {\n\t\treturn\n\t}\n\tf(g())"},
		{`var $x int = $y`, `var $x = $y`, "var (\na int = 1\nb = 2\n)", "var (\na = 1\nb = 2\n)"},
		{`func $f($*p) $*r { $*b }`, `func $f($*p) $*r { trace(); $*b }`, "func a(x int) (n int, err error) {\n\treturn\n}", "func a(x int) (n int, err error) {\n\ttrace()\n\treturn\n}"},

		{`time.Now().Sub($x)`, `time.Since($x)`, "import t \"time\"\nvar _ = t.Now().Sub(a)", "import t \"time\"\nvar _ = t.Since(a)"},
		{`time.Now().Sub($x)`, `time.Since($x)`, "import . \"time\"\nvar _ = Now().Sub(a)", "import . \"time\"\nvar _ = Since(a)"},
		{`rand.Int()`, `rand.Uint32()`, "import (\"crypto/rand\"; m \"math/rand\")\nvar _ = m.Int()", "import (\"crypto/rand\"; m \"math/rand\")\nvar _ = m.Uint32()"},
		{`f($x)`, `io.ReadAll($x)`, "import (\n\t\"fmt\" // why\n\t\"os\"\n)\nvar _ = f(r)", "import (\n\t\"fmt\" // why\n\t\"io\"\n\t\"os\"\n)\nvar _ = io.ReadAll(r)"},
		{`f($x)`, `io.ReadAll($x)`, "import (\n\t\"a.org/b\"\n)\nvar _ = f(r)", "import (\n\t\"io\"\n\n\t\"a.org/b\"\n)\nvar _ = io.ReadAll(r)"},
		{`f($x)`, `io.ReadAll($x)`, "func _() { f(r) }", "import \"io\"\n\nfunc _() { io.ReadAll(r) }"},
		{`f($x)`, `io.ReadAll($x)`, "func _(io T) { f(r) }", ""},
		{`f($x)`, `errors.Join($x)`, "import \"github.com/pkg/errors\"\nvar _ = f(e)", ""},
	} {
		code := asFile(test.code)
		file, found, err := run(t, code, compile(t, Spec{Patterns: []string{test.pattern}, Fixes: []string{test.fix}}))
		if err != nil || len(found) != 1 || found[0].SuggestedFixes[0].Message == "" {
			t.Errorf("%s on %s: got %v, %v; want one finding with a fix", test.pattern, test.code, found, err)
			continue
		}
		edits := found[0].SuggestedFixes[0].TextEdits
		slices.SortFunc(edits, func(a, b analysis.TextEdit) int { return int(b.Pos - a.Pos) })
		got, want := code, code
		for _, edit := range edits {
			got = got[:file.Offset(edit.Pos)] + string(edit.NewText) + got[file.Offset(edit.End):]
		}
		if test.want != "" {
			want = asFile(test.want)
		}
		if got != want {
			t.Errorf("%s → %s: got\n%s\nwant\n%s", test.pattern, test.fix, got, want)
		}
	}
}

func TestCompileErrors(t *testing.T) {
	one := func(s string) []string { return []string{s} }
	for _, test := range []struct {
		spec          Spec
		key           string
		index, offset int
		says          string
	}{
		{Spec{Patterns: []string{"f()", "f($x"}}, "pattern", 1, 4, "ends too soon"},
		{Spec{Patterns: one("f($x)"), Where: `x.type == "*http.Client"`}, "where", 0, 10, `"*net/http.Client"`},
		{Spec{Patterns: one("f($x $y)")}, "pattern", 0, 5, "missing ','"},
		{Spec{Patterns: one("f(...)")}, "pattern", 0, 2, "write $*_"},
		{Spec{Patterns: one("$x")}, "pattern", 0, 0, "only a hole"},
		{Spec{Patterns: one("$*a; $*b")}, "pattern", 0, 0, "only a hole"},
		{Spec{Patterns: one(" ")}, "pattern", 0, 0, "empty"},
		{Spec{Patterns: one("f($)")}, "pattern", 0, 2, "needs a name"},
		{Spec{Patterns: one("f($$$ARGS)")}, "pattern", 0, 2, "$*xs"},
		{Spec{Patterns: one("Must$x()")}, "pattern", 0, 4, "startsWith"},
		{Spec{Patterns: one("f() // TODO")}, "pattern", 0, 4, "each: line"},
		{Spec{Patterns: one("$*a + 1")}, "pattern", 0, 0, "write $a"},
		{Spec{Patterns: one("f($a, $*a)")}, "pattern", 0, 6, "different names"},
		{Spec{Patterns: one("os.Open($file)")}, "pattern", 0, 8, "$file1"},
		{Spec{Patterns: one("fmt.Printn($x)")}, "pattern", 0, 4, "did you mean Print"},
		{Spec{Patterns: one("f() }; func g() { h()")}, "pattern", 0, 12, "not Go"},
		{Spec{Patterns: one(strings.Repeat("(", 5000))}, "pattern", 0, 0, "limit"},
		{Spec{Patterns: one("f($x)"), Fixes: one("g($y)")}, "fix", 0, 2, "which has $x"},
		{Spec{Patterns: one("f($_)"), Fixes: one("g($_)")}, "fix", 0, 2, "name the hole"},
		{Spec{Patterns: one("f($*x)"), Fixes: one("g($x)")}, "fix", 0, 2, "is $*x"},
		{Spec{Patterns: one("f($x)"), Fixes: one("f( $x )")}, "fix", 0, 0, "same as the pattern"},
		{Spec{Patterns: one("f()"), Fixes: one("rand.Int()")}, "fix", 0, 0, "under imports"},
		{Spec{Patterns: one("f()"), Fixes: []string{"g()", "h()"}}, "fix", 0, 0, "one for each"},
		{Spec{Patterns: one("f($x)"), Where: `true && y.text == ""`}, "where", 0, 8, "y"},
		{Spec{Patterns: []string{"f($x)", "g($y)"}, Where: `x.text == ""`}, "where", 0, 0, "only some"},
		{Spec{Patterns: one("yaml.F()"), Imports: map[string]string{"yml": "gopkg.in/yaml.v3"}}, "imports", 0, 0, "qualifier yml"},
		{Spec{Patterns: one("yaml.F()"), Imports: map[string]string{"yaml": "a b"}}, "imports", 0, 0, "not an import path"},
	} {
		_, err := Compile(test.spec)
		var got *Error
		if !errors.As(err, &got) || got.Key != test.key || got.Index != test.index || got.Offset != test.offset || !strings.Contains(got.Message, test.says) {
			t.Errorf("%.60q: got %#v, want %s[%d] at %d saying %q", test.spec.Patterns, got, test.key, test.index, test.offset, test.says)
		}
	}
}
