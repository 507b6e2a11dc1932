package pattern

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// grammar expands each capital letter after a # into one of its forms; the first is the shortest.
var grammar = map[byte][]string{
	'V': {"a", "b", "c", "err"},
	'E': {"#V", "1", `"s"`, "nil", "#V.x", "f(#L)", "strings.Join(#L)", "#V.m(#L)", "g(#E, #V...)", "#E + #E", "#E * #E", "#E == #E", "#E && #E",
		"!#E", "- #E", "<- #V", "(#E)", "#V[#E]", "#V[#E:]", "#V[:#E:#E]", "#V.(#T)", "[]#T{#L}", "(T{k: #E})", "func(n #T) #T { #B }"},
	'L': {"", "#E", "#E, #E"},
	'T': {"int", "*#T", "[]#T", "[2]#T", "map[string]#T", "chan<- int", "io.Reader", "func(#T, ...int) (n int, e error)",
		"struct { x, y #T; io.Writer }", "interface { M(#T) error }", "List[#T]"},
	'B': {"", "#S", "#S; #S"},
	'S': {"f(#L)", "#V = #E", "#V, #V := #E, #E", "#V++", "#V <- #E", "return #L", "defer f(#L)", "go #V.m()", "var #V #T = #E", "break",
		"if #E { #B }", "if #V := #E; #E { #B } else { #B }", "for #E { #B }", "for ; ; #V++ { #B }", "for #V := 0; #E; { #B }", "for { #B }",
		"for _, #V := range #V { #B }", "for range #V { #B }", "switch #V { case 1, 2: #B\ndefault: #B }", "switch #V := #V.(type) { case #T: #B }",
		"switch f(); { default: }", "select { case #V := <-c: #B }"},
}

func generate(r *rand.Rand, form string, depth int) string {
	var out strings.Builder
	for i := 0; i < len(form); i++ {
		if form[i] != '#' {
			out.WriteByte(form[i])
			continue
		}
		i++
		forms := grammar[form[i]]
		if depth <= 0 && form[i] != 'V' {
			forms = forms[:1]
		}
		out.WriteString(generate(r, forms[r.IntN(len(forms))], depth-1))
	}
	return out.String()
}

func TestPrintThenParse(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		text := generate(r, []string{"#E", "#S", "#S; #S", "func (t *T) f(#V #T) #T { #B }", "type A[P any] #T"}[r.IntN(5)], 4)
		text = strings.NewReplacer("err", "$err", "f()", "f($*args)", "{  }", "{ $*_ }").Replace(strings.ReplaceAll(text, "error", "bool"))
		first, err := parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		second, err := parse(first.String())
		if err != nil || !equal(first, second) || second.String() != first.String() {
			t.Fatalf("%s\nprints as\n%s\nwhich parses as\n%v, %v", text, first, second, err)
		}
	}
}

func TestCodeMatchesItself(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		code := generate(r, "#S; #S", 4)
		if len(compile(t, Spec{Patterns: []string{code}}).Find(Fragment{Code: "func _() { " + code + " }"})) == 0 {
			t.Fatalf("%s does not match itself", code)
		}
	}
}

// Each edit fills the same template differently, so there is always something to generalise.
func TestGeneralizationsMatchTheirSources(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	templates := [][2]string{
		{"use(old.F(%s, %s))", "use(next.G(%[2]s, %[1]s))"},
		{"if v == 0 { v = %s }; use(%s)", "v = cmp.Or(v, %s); use(%s)"},
		{"w := load(%s); check(w, %s)", "check(load(%s), %s)"},
	}
	for i := range 200 {
		template := templates[i%len(templates)]
		var edits []Edit
		for j := range 2 + r.IntN(2) {
			x, y, around := generate(r, "#E", 2), generate(r, "#E", 2), generate(r, "#S", 2)+fmt.Sprintf("; mark(%d)\n", j)
			edits = append(edits, editsOf(around+fmt.Sprintf(template[0], x, y), around+fmt.Sprintf(template[1], x, y))...)
		}
		found := Generalize(edits)
		if !slices.ContainsFunc(found, func(g Generalization) bool { return g.Fix != "" && len(g.Edits) == len(edits) }) {
			t.Fatalf("no fix explains all of %q; got %v", edits, found)
		}
		for _, g := range found {
			rule := compile(t, g.spec())
			for _, i := range g.Edits {
				if len(rule.Find(edits[i].Before)) == 0 {
					t.Fatalf("%s (where %s) does not match its source %s", g.Pattern, g.Where, edits[i].Before.Code)
				}
			}
		}
	}
}

func FuzzCompile(f *testing.F) {
	f.Add(`if $*_; $x == nil { $*body } else $*_`, `for $*_ { $*body }`, "if a == nil { f() }")
	f.Add(`func $f($*_, $c context.Context, $*_) $*r { $*_ }`, `var $f = 1`, "func f(c context.Context) {}")
	f.Add(`fmt.$f($*args...)`, `log.$f($*args...)`, "} else { fmt.Print(a...)")
	f.Add(`case $*x: $*_`, `default: $*x`, "case 1, 2:")
	f.Add(`for $*h { $s }`, `for $*h { $s; $s }`, "for ; a; b++ { c-- }")
	f.Fuzz(func(t *testing.T, pattern, fix, code string) {
		if first, err := parse(pattern); err == nil {
			if second, err := parse(first.String()); err == nil && second.String() != first.String() {
				t.Errorf("%q prints as %q, and that as %q", pattern, first, second)
			}
		}
		for _, fixes := range [][]string{nil, {fix}} {
			if rule, err := Compile(Spec{Patterns: []string{pattern}, Fixes: fixes}); err == nil {
				rule.Find(Fragment{Code: code})
			}
		}
		Generalize(editsOf(code, fix, pattern, code, "f()\n"+code, fix))
	})
}
