//go:build cgo

package graduate

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lore/lore/rules"
)

// A dialect is enough of a language to write calls in functions.
type dialect struct {
	path      string
	file      string // a format for a file around some statements
	statement string // the same for a statement around an expression
	branch    string // and for a block around some statements
	loop      string
	member    string // what stands between a module and its function
}

func dialects() []dialect {
	const branch, loop = "if (ok) {\n%s\n}", "while (more) {\n%s\n}"
	return []dialect{
		{"a.go", "package p\n\nfunc f() {\n%s\n}", "%s", "if ok {\n%s\n}", "for more {\n%s\n}", "."},
		{"a.py", "def f():\n%s", "%s", "if ok:\n%s", "while more:\n%s", "."},
		{"a.js", "function f() {\n%s\n}", "%s;", branch, loop, "."},
		{"a.ts", "function f(): void {\n%s\n}", "%s;", branch, loop, "."},
		{"A.java", "class A { void f() {\n%s\n} }", "%s;", branch, loop, "."},
		{"a.c", "void f(void) {\n%s\n}", "%s;", branch, loop, "_"},
		{"a.cpp", "void f() {\n%s\n}", "%s;", branch, loop, "::"},
		{"a.rs", "fn f() {\n%s\n}", "%s;", "if ok {\n%s\n}", "while more {\n%s\n}", "::"},
		{"a.rb", "def f\n%s\nend", "%s", "if ok\n%s\nend", "while more\n%s\nend", "."},
	}
}

// A writer makes up code in one dialect.
type writer struct {
	dialect
	*rand.Rand
}

func (w writer) name() string {
	letters := make([]byte, 5)
	for i := range letters {
		letters[i] = "bcdfghjklmnpqrtvwxz"[w.IntN(19)]
	}
	return string(letters)
}

func (w writer) argument() string {
	return []string{w.name(), fmt.Sprint(w.IntN(900) + 2), `"` + w.name() + `"`, w.name() + "(" + w.name() + ")", w.name() + " + " + w.name()}[w.IntN(5)]
}

func (w writer) call(callee string, arguments ...string) string {
	return fmt.Sprintf(w.statement, callee+"("+strings.Join(arguments, ", ")+")")
}

func block(format, statements string) string {
	return fmt.Sprintf(format, "    "+strings.ReplaceAll(statements, "\n", "\n    "))
}

// bury puts statements among others, some blocks deep.
func (w writer) bury(statements string) string {
	for range w.IntN(3) {
		statements = block(w.branch, w.call(w.name(), w.argument())+"\n"+statements)
	}
	return statements
}

// Each kind of edit returns a summary, and a maker of bad and good forms.
func editKinds() map[string]func(w writer) (string, func() (bad, good string)) {
	return map[string]func(w writer) (string, func() (bad, good string)){
		"replaced": func(w writer) (string, func() (string, string)) {
			old, now := w.name()+w.member+w.name(), w.name()+w.member+w.name()
			return fmt.Sprintf("Use %s, not %s.", now, old), func() (string, string) {
				arguments := []string{w.argument(), w.argument()}[:1+w.IntN(2)]
				return w.call(old, arguments...), w.call(now, arguments...)
			}
		},
		"moved": func(w writer) (string, func() (string, string)) {
			callee := w.name() + w.member + w.name()
			return fmt.Sprintf("Do not call %s in a loop.", callee), func() (string, string) {
				costly, other := w.call(callee, w.argument()), w.call(w.name())
				return block(w.loop, w.bury(costly)+"\n"+other), costly + "\n" + block(w.loop, other)
			}
		},
		"added": func(w writer) (string, func() (string, string)) {
			acquire, release := w.name(), w.name()
			return fmt.Sprintf("Follow %s with %s.", acquire, release), func() (string, string) {
				handle := w.name()
				opening := w.call(acquire, handle) + "\n" + w.call(w.name(), w.argument())
				return opening, opening + "\n" + w.call(release, handle)
			}
		},
	}
}

func TestDerivedRulesHoldOnUnseenVariants(t *testing.T) {
	for i, d := range dialects() {
		for kind, invent := range editKinds() {
			t.Run(d.path+"/"+kind, func(t *testing.T) {
				t.Parallel()
				for seed := range uint64(2) {
					w := writer{d, rand.New(rand.NewPCG(seed, uint64(i)))}
					summary, pair := invent(w)
					holdsOnVariants(t, w, summary, pair)
				}
			})
		}
	}
}

func holdsOnVariants(t *testing.T, w writer, summary string, pair func() (bad, good string)) {
	t.Helper()
	c := rules.Convention{ID: "ours", Summary: summary, Paths: []string{"**/*" + w.path[1:]}, Judge: &rules.Judge{Question: "Is it kept?"}}
	for range 2 {
		bad, good := pair()
		c.Examples = append(c.Examples, rules.Example{Bad: &rules.Sample{Snippet: bad}, Good: &rules.Sample{Snippet: good}})
	}
	p, err := Run(t.Context(), c, Record{}, Options{})
	if err != nil || p.Outcome != Mechanical {
		t.Fatalf("%s %q: got %s, %v: %s", summary, c.Examples[0].Bad.Snippet, p.Outcome, err, p.Reason)
	}
	for range 6 {
		bad, good := pair()
		if code := block(w.file, w.bury(bad)); !fires(t, *p.Next, w.path, code) {
			t.Errorf("%s misses\n%s", brief(*p.Rule), code)
		}
		if code := block(w.file, w.bury(good)); fires(t, *p.Next, w.path, code) {
			t.Errorf("%s flags\n%s", brief(*p.Rule), code)
		}
	}
}
