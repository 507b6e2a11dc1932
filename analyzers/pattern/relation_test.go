package pattern

import (
	"errors"
	"strings"
	"testing"
)

// related makes a rule from a pattern and pairs of a key and its patterns, which " | " separates.
func related(pattern string, pairs ...string) Spec {
	spec := Spec{Patterns: []string{pattern}}
	for i := 0; i < len(pairs); i += 2 {
		switch key, text := pairs[i], pairs[i+1]; key {
		case "where":
			spec.Where = text
		case "fix":
			spec.Fixes = []string{text}
		default:
			spec.Relations = append(spec.Relations, Relation{key, strings.Split(text, " | ")})
		}
	}
	return spec
}

func TestRelations(t *testing.T) {
	const loop = `for $*_ { $*_ }`
	for _, test := range []struct {
		spec Spec
		code string // with «» around each match
	}{
		{related(`f()`, "inside", loop), `f(); for { «f()» }; for a { «f()» }; for i := 0; ; i++ { «f()» }; for range a { «f()» }; for k, v := range a { «f()» }; f()`},
		{related(`f()`, "inside", loop), `for { select { case <-«f()»: go func() { «f()» }() } }`},
		{related(`f()`, "not_inside", loop+` | defer $_()`), `«f()»; for { f() }; defer f()`},
		{related(loop, "inside", loop), `for { «for {}» }; for {}`},
		{related(`f($x)`, "inside", `for _, $x := range $_ { $*_ }`), `for _, a := range s { for _, b := range a { «f(a)»; «f(b)»; f(c) } }`},
		{related(`f()`, "inside", `$m.Lock(); $*_; $m.Unlock()`), `f(); a.Lock(); if x { «f()» }; a.Unlock(); f(); b.Lock(); f(); c.Unlock()`},
		{related(`f()`, "inside", `func $name($*_)`, "where", `name.text startsWith "Test"`), "func TestA() { «f()» }\nfunc b() { f() }"},

		{related(`T{$*_}`, "lacks", `Timeout: $_`), `_, _, _ = «T{}», T{Timeout: 1}, «T{A: 1}»; _ = U{Timeout: 1}`},
		{related(`f($*_)`, "has", `f($*_)`), `«f(g(f()))»; f()`},
		{related(`if $err != nil { $*_ }`, "lacks", `$err`), `«if a != nil { g(b) }»; if a != nil { g(a) }`},
		{related(`go $_($*_)`, "has", `$m.Lock()`, "lacks", `$m.Unlock()`),
			`«go func() { a.Lock(); a.Unlock(); b.Lock() }()»; go func() { a.Lock(); a.Unlock() }()`},
		{related(`go $_($*_)`, "lacks", `$m.Unlock()`, "has", `$m.Lock()`), `«go func() { b.Lock(); a.Unlock() }()»`},
		{related(`go $_($*_)`, "lacks", `g($x, 1) | h($x)`), `go func() { g(a, 2); h(b) }(); «go g(a, 2)»`},

		{related(`$t := open()`, "not_followed_by", `defer $t.Stop()`), `a := open(); «b := open()»; if x { defer a.Stop() }`},
		{related(`$t := open()`, "not_followed_by", `$t.Stop()`), `a.Stop(); «a := open()»; b := open(); defer func() { b.Stop() }()`},
		{related(`$t := open()`, "not_followed_by", `$t.Stop()`), `go func() { «a := open()» }(); a.Stop()`},
		{related(`$t := open()`, "not_followed_by", `$t.Stop()`), "func f() { «a := open()» }\nfunc g() { a.Stop() }"},
		{related(`close($c)`, "followed_by", `$c`), `«close(a)»; close(b); a <- 1; x.b()`},
		{related(`f($_)`, "followed_by", `g()`), `f(g())`},
		{related(`f()`, "followed_by", `fmt.Println()`), "import p \"fmt\"\nfunc a() { «f()»; p.Println() }\nfunc b(p T) { f(); p.Println() }"},
	} {
		wantMarked(t, compile(t, test.spec), test.code)
	}
}

func TestAFixMayUseARelationsHole(t *testing.T) {
	rule := compile(t, related(`background()`, "inside", `func $_($ctx Context)`, "fix", `$ctx`))
	_, found, err := run(t, asFile("func f(c Context) { g(background()) }"), rule)
	if err != nil || len(found) != 1 || len(found[0].SuggestedFixes[0].TextEdits) != 1 || found[0].SuggestedFixes[0].Message != "c" {
		t.Errorf("got %+v, %v; want one finding whose fix writes c", found, err)
	}
}

func TestANegationThatGivesUpReportsNothing(t *testing.T) {
	rule := compile(t, related(`go $_($*_)`, "lacks", `f($*a, $*b, $*c, $*d, $*e, 2)`))
	_, found, err := run(t, asFile("go f("+strings.Repeat("1, ", 200)+"1)"), rule)
	if len(found) > 0 || err == nil {
		t.Errorf("got %v, %v; want only an error", found, err)
	}
}

func TestRelationErrors(t *testing.T) {
	for _, test := range []struct {
		spec      Spec
		key, want string
	}{
		{related(`f()`, "inside", `for {`), "inside", "is not Go"},
		{related(`f()`, "has", `$x`), "has", "is only a hole"},
		{related(`f($x)`, "lacks", `g($*x)`), "lacks", "has both $x and $*x"},
		{related(`f()`, "lacks", `g($x)`, "where", `x.text == "a"`), "where", "lacks may leave empty"},
		{related(`f()`, "has", `g($x) | h()`, "fix", `$x`), "fix", "is not in the pattern"},
		{related(`f()`, "near", `g()`), "near", "is no relation"},
	} {
		_, err := Compile(test.spec)
		if got, ok := errors.AsType[*Error](err); !ok || got.Key != test.key || !strings.Contains(got.Message, test.want) {
			t.Errorf("%v: got %v; want %q under %s", test.spec.Relations, err, test.want, test.key)
		}
	}
}

func TestConstantNeedsNoTypesWithinAFile(t *testing.T) {
	rule := compile(t, related(`f($*x)`, "where", `x.constant`))
	wantMarked(t, rule, `func g(p int, s T) {
	const local = 1
	«f("a" + top)»; «f(-(local), true)»
	f(p); f(s.field); f(g()); f(int(p)); f(nil); f(&top); f(1, other); f(top...); f(elsewhere + p)
	{ top := 2; f(top) }
}
const top = "b"
var other = 1`)
	if _, found, err := run(t, asFile(`f(elsewhere)`), rule); len(found) > 0 || !errors.Is(err, errNoTypes) {
		t.Errorf("for a name of another file, got %v, %v; want it to ask for types", found, err)
	}
}
