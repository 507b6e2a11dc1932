package graduate

import (
	"fmt"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/platform/lazy"
)

// matches holds what a pattern finds in code that is known to be bad or good.
type matches struct {
	bad     []pattern.Match // what the edits did away with
	pairs   []int           // the pair of each of those
	written []pattern.Match // what the same edits wrote in its place
	good    []pattern.Match // counterexamples
}

// addPair leaves out a match that is on both sides: the edit was not about it.
func (m *matches) addPair(rule *pattern.Rule, index int, p Pair) {
	before, after := rule.Find(p.fragment(p.Before)), rule.Find(p.fragment(p.After))
	for _, b := range before {
		if i := slices.IndexFunc(after, func(a pattern.Match) bool { return squeeze(a.Text) == squeeze(b.Text) }); i >= 0 {
			after = slices.Delete(after, i, i+1)
		} else {
			m.bad, m.pairs = append(m.bad, b), append(m.pairs, index)
		}
	}
	m.written = append(m.written, after...)
}

// A test is a condition for where, with the means to try it on a match.
type test struct {
	source string
	holds  func(pattern.Match) bool
}

// A conjunction is tests that must all hold.
type conjunction []test

func (c conjunction) holds(m pattern.Match) bool {
	return !slices.ContainsFunc(c, func(t test) bool { return !t.holds(m) })
}

func (c conjunction) String() string {
	sources := make([]string, len(c))
	for i, t := range c {
		sources[i] = t.source
	}
	return strings.Join(sources, " && ")
}

func (m *matches) explained(where conjunction) []int {
	var pairs []int
	for i, match := range m.bad {
		if where.holds(match) {
			pairs = append(pairs, m.pairs[i])
		}
	}
	return slices.Compact(pairs)
}

// conditions returns the ways to keep a pattern off the good matches and on
// the bad. They come from a short list, each with a reason that a reviewer
// would give, because with two pairs almost anything could be made to fit.
func (m *matches) conditions(g pattern.Generalization) []conjunction {
	if len(m.bad) == 0 {
		return nil
	}
	starts := []conjunction{nil}
	switch {
	case !g.Anchored && g.Fix != "":
		starts = m.errorTests(g)
	case !g.Anchored:
		return nil
	case len(m.written) > 0:
		starts = nil
		for _, t := range m.defects() {
			starts = append(starts, conjunction{t})
		}
	case g.Thin, g.Fix != "" && strings.HasPrefix(g.Pattern, "fmt.Sprint") && !strings.Contains(g.Fix, "fmt."):
		// These take any type, and the fix may not: len(s) == 0 on strings says nothing of slices.
		starts = []conjunction{m.typeTests()}
	}
	var found []conjunction
	for _, where := range starts {
		if where, ok := separate(where, m.exceptions(), m.good); ok && !slices.ContainsFunc(m.written, where.holds) {
			found = append(found, where)
		}
	}
	return found
}

// maxTests bounds a derived condition; one that needs more has learned the examples by heart.
const maxTests = 3

// separate adds tests to where until it fails on every good match, each time the one that rules out most.
func separate(where conjunction, tests []test, good []pattern.Match) (conjunction, bool) {
	for {
		left := slices.DeleteFunc(slices.Clone(good), func(m pattern.Match) bool { return !where.holds(m) })
		if len(left) == 0 {
			return where, true
		}
		best, most := test{}, 0
		for _, t := range tests {
			if n := len(left) - count(left, t.holds); n > most {
				best, most = t, n
			}
		}
		if most == 0 || len(where) == maxTests {
			return nil, false
		}
		where = append(slices.Clone(where), best)
	}
}

func count[T any](items []T, ok func(T) bool) int {
	n := 0
	for _, item := range items {
		if ok(item) {
			n++
		}
	}
	return n
}

// holes returns the names that every bad match binds.
func (m *matches) holes() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.bad[0].Holes)), func(name string) bool {
		return slices.ContainsFunc(m.bad, func(b pattern.Match) bool { _, bound := b.Holes[name]; return !bound })
	})
}

func (m *matches) onAllBad(tests []test) []test {
	return slices.DeleteFunc(tests, func(t test) bool { return count(m.bad, t.holds) < len(m.bad) })
}

func textTest(hole, operator, text string) test {
	return test{fmt.Sprintf("%s.text %s %s", hole, operator, derive.Quote(text)), func(m pattern.Match) bool {
		return (m.Holes[hole].Text == text) == (operator == "==")
	}}
}

func kindTest(hole, operator, kind string) test {
	return test{fmt.Sprintf("%s.kind %s %q", hole, operator, kind), func(m pattern.Match) bool {
		return (m.Holes[hole].Kind == kind) == (operator == "==")
	}}
}

func shapeTest(hole, shape string) test {
	re := regexp.MustCompile(shape)
	return test{hole + ".text matches " + derive.Quote(shape), func(m pattern.Match) bool { return re.MatchString(m.Holes[hole].Text) }}
}

// errorTests anchors by its type a pattern that has no name to hold on to, as $err == $target has not.
func (m *matches) errorTests(g pattern.Generalization) []conjunction {
	for _, hole := range m.holes() {
		named := shapeTest(hole, `(^|\.)err\w*$|Err(or)?$`)
		if count(m.bad, named.holds) < len(m.bad) {
			continue
		}
		var notNil []test
		for _, other := range m.holes() {
			if other != hole && (strings.Contains(g.Pattern, "= $"+other) && !strings.Contains(g.Pattern, " = ") && !strings.Contains(g.Pattern, ":=")) {
				notNil = append(notNil, textTest(other, "!=", "nil"))
			}
		}
		typed := test{fmt.Sprintf("implements(%s, %q)", hole, "error"), named.holds}
		return []conjunction{append(conjunction{typed}, notNil...), append(conjunction{named}, notNil...)}
	}
	return nil
}

// plainType is a type that is spelled alike in code and in a condition.
var plainType = lazy.Regexp(`^(\[\])?(string|byte|bool|error|int|int64|float64)$`)

// typeTests holds each hole to the type with which all the bad matches declare it.
func (m *matches) typeTests() []test {
	var tests []test
	for _, hole := range m.holes() {
		if want := m.bad[0].Holes[hole].Declared; plainType().MatchString(want) {
			tests = append(tests, test{fmt.Sprintf("%s.type == %q", hole, want), func(m pattern.Match) bool { return m.Holes[hole].Declared == want }})
		}
	}
	return m.onAllBad(tests)
}

// defects lists what may have been wrong inside a hole, when the edits kept the code around it.
func (m *matches) defects() []test {
	var tests []test
	for _, hole := range m.holes() {
		// The shape of a string was at fault only if its words stayed.
		respelled := count(m.bad, func(b pattern.Match) bool {
			return b.Holes[hole].Kind == "BasicLit" && slices.ContainsFunc(m.written, func(w pattern.Match) bool {
				return w.Holes[hole].Text != b.Holes[hole].Text && letters(w.Holes[hole].Text) == letters(b.Holes[hole].Text)
			})
		})
		if respelled >= 2 {
			for _, shape := range []string{`^"[^"]* `, `^"[A-Z][a-z]`, `^"[^"]*[A-Z]`, `^"[^"]*_`, `^"[^"]*-`, `[.!:]"$`, `\\n"$`, `^"[a-z]`} {
				tests = append(tests, shapeTest(hole, shape))
			}
		}
		for _, verb := range []string{"%v", "%s"} { // as when an error is to be wrapped
			if t := shapeTest(hole, `: `+verb+`"$`); count(m.written, shapeTest(hole, `: %[a-z]"$`).holds) >= 2 {
				tests = append(tests, t)
			}
		}
		for _, kind := range []string{"BasicLit", "BinaryExpr"} {
			if count(m.written, kindTest(hole, "==", kind).holds) == 0 && count(m.written, kindTest(hole, "==", "CallExpr").holds) < len(m.written) {
				tests = append(tests, kindTest(hole, "==", kind))
			}
		}
	}
	return slices.DeleteFunc(tests, func(t test) bool { return 3*count(m.bad, t.holds) < 2*len(m.bad) })
}

// letters reduces a literal to its words, in one case and with nothing between them.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, strings.ReplaceAll(text, `\n`, ""))
}

// exceptions lists what all the bad matches have and a counterexample may lack, the most general first.
func (m *matches) exceptions() []test {
	var tests []test
	for _, hole := range m.holes() {
		for _, constant := range []string{"nil", "true", "false", "_", "0", `""`} {
			tests = append(tests, textTest(hole, "!=", constant))
		}
		for _, kind := range []string{"CallExpr", "FuncLit", "CompositeLit", "BasicLit", "UnaryExpr", "IndexExpr"} {
			tests = append(tests, kindTest(hole, "!=", kind))
		}
		tests = append(tests, kindTest(hole, "==", "BasicLit"))
	}
	tests = append(tests, m.typeTests()...)
	for _, hole := range m.holes() { // Only these names say what a variable holds.
		tests = append(tests, textTest(hole, "==", "err"), textTest(hole, "==", "ctx"))
	}
	for _, name := range []string{"main", "init", "TestMain"} {
		tests = append(tests, outside(name))
	}
	for _, prefix := range []string{"Must", "must"} {
		tests = append(tests, test{fmt.Sprintf("!(fn.name startsWith %q)", prefix), func(m pattern.Match) bool { return !strings.HasPrefix(m.Func, prefix) }})
	}
	return m.onAllBad(tests)
}

// namedExceptions rule out a counterexample by a name in it, such as io.EOF, or by the function that it is in.
func (m *matches) namedExceptions() []test {
	var tests []test
	for _, good := range m.good {
		for _, hole := range m.holes() {
			if b := good.Holes[hole]; b.Kind == "SelectorExpr" || b.Kind == "BasicLit" || b.Kind == "Ident" && token.IsExported(b.Text) {
				tests = append(tests, textTest(hole, "!=", b.Text))
			}
		}
	}
	for _, good := range m.good {
		if good.Func != "" && good.Func != "_" {
			tests = append(tests, outside(good.Func))
		}
	}
	return m.onAllBad(tests)
}

func outside(function string) test {
	return test{fmt.Sprintf("fn.name != %q", function), func(m pattern.Match) bool { return m.Func != function }}
}
