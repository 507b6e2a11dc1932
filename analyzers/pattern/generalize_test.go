package pattern

import (
	"fmt"
	"strings"
	"testing"
)

func editsOf(sides ...string) []Edit {
	var edits []Edit
	for i := 0; i < len(sides); i += 2 {
		edits = append(edits, Edit{Before: Fragment{Code: sides[i]}, After: Fragment{Code: sides[i+1]}})
	}
	return edits
}

func (g Generalization) spec() Spec {
	spec := Spec{Patterns: []string{g.Pattern}, Imports: g.Imports, Where: g.Where}
	if g.Fix != "" {
		spec.Fixes = []string{g.Fix}
	}
	return spec
}

func TestGeneralize(t *testing.T) {
	for name, test := range map[string]struct {
		edits []Edit
		want  string // the first that is anchored and silent on the afters
	}{
		"bare statements": {editsOf(
			`if a == "" { a = b }`, `a = cmp.Or(a, b)`,
			`if name == "" { name = "x" }`, `name = cmp.Or(name, "x")`),
			`if $x == "" { $x = $y } → $x = cmp.Or($x, $y)`},
		"whole functions": {editsOf(
			"func f(c *C) string {\nif c.Host == \"\" {\nc.Host = c.Default\n}\nreturn c.Host\n}", "func f(c *C) string {\nc.Host = cmp.Or(c.Host, c.Default)\nreturn c.Host\n}",
			"func g(o O) {\nlog(o)\nif o.Dir == \"\" {\no.Dir = o.Home\n}\n}", "func g(o O) {\nlog(o)\no.Dir = cmp.Or(o.Dir, o.Home)\n}"),
			`if $x == "" { $x = $y } → $x = cmp.Or($x, $y)`},
		"the same variables": {editsOf(
			`f(); if a == "" { a = b }`, `f(); a = cmp.Or(a, b)`,
			`if a == "" { a = b }`, `a = cmp.Or(a, b)`),
			`if $a == "" { $a = $b } → $a = cmp.Or($a, $b)`},
		"constants that the fix drops": {editsOf(
			`if a == "" { a = b }`, `a = cmp.Or(a, b)`,
			`if n == 0 { n = 8 }`, `n = cmp.Or(n, 8)`),
			`if $x == $y { $x = $z } → $x = cmp.Or($x, $z) where y.text in ["\"\"", "0"]`},
		"an expression in different statements": {editsOf(
			`return time.Now().Sub(start)`, `return time.Since(start)`,
			`log(n, time.Now().Sub(s.began))`, `log(n, time.Since(s.began))`),
			`time.Now().Sub($x) → time.Since($x)`},
		"a call with its arguments": {editsOf(
			`s = strings.Replace(s, "a", "b", -1)`, `s = strings.ReplaceAll(s, "a", "b")`,
			`f(strings.Replace(t, old, "", -1))`, `f(strings.ReplaceAll(t, old, ""))`),
			`strings.Replace($x, $y, $z, -1) → strings.ReplaceAll($x, $y, $z)`},
		"arguments passed on": {editsOf(
			`return errors.New(fmt.Sprintf("a %d", n))`, `return fmt.Errorf("a %d", n)`,
			`err = errors.New(fmt.Sprintf("b %s", s))`, `err = fmt.Errorf("b %s", s)`),
			`errors.New(fmt.Sprintf($*args)) → fmt.Errorf($*args)`},
		"a lone argument": {editsOf(
			`return fmt.Errorf("a")`, `return errors.New("a")`,
			`panic(fmt.Errorf("b"))`, `panic(errors.New("b"))`),
			`fmt.Errorf($x) → errors.New($x)`},
		"a run of statements": {editsOf(
			"err := f(a)\nif err != nil {\nreturn err\n}", "if err := f(a); err != nil {\nreturn err\n}",
			"g()\nerr := h.Close()\nif err != nil {\nlog(err)\nreturn nil\n}", "g()\nif err := h.Close(); err != nil {\nlog(err)\nreturn nil\n}"),
			`$err := $x; if $err != nil { $*body } → if $err := $x; $err != nil { $*body }`},
		"a statement that moved": {editsOf(
			"mu.Lock()\nn++\nmu.Unlock()", "mu.Lock()\ndefer mu.Unlock()\nn++",
			"s.mu.Lock()\nf()\ng()\ns.mu.Unlock()", "s.mu.Lock()\ndefer s.mu.Unlock()\nf()\ng()"),
			`$x.Lock(); $*body; $x.Unlock() → $x.Lock(); defer $x.Unlock(); $*body`},
		"lines cut from a file, among other edits": {editsOf(
			"\t}\n\tif data, err := ioutil.ReadAll(r); err != nil {", "\t}\n\tif data, err := io.ReadAll(r); err != nil {",
			"\tcase 1:\n\t\tb, _ := ioutil.ReadAll(f)\n\t\tn = 1", "\tcase 1:\n\t\tb, _ := io.ReadAll(f)\n\t\tn = 2\n\t\tn++",
			"x := 1", "x := 2"),
			`ioutil.ReadAll($x) → io.ReadAll($x)`},
		"imports under other names": {editsOf(
			"import m \"a.org/module\"\nvar _ = m.Parse(s)", "import \"a.org/ast\"\nvar _ = ast.Parse(s)",
			"import \"a.org/module\"\nfunc f() { module.Parse(t) }", "import a \"a.org/ast\"\nfunc f() { a.Parse(t) }"),
			`module.Parse($x) → ast.Parse($x) map[ast:a.org/ast module:a.org/module]`},
		"a string in other spellings": {editsOf(
			`log(F{"userID": u.ID})`, `log(F{"user-id": u.ID})`,
			`warn(F{"n": 1, "user_id": id})`, `warn(F{"n": 1, "user-id": id})`),
			"$x: $y → \"user-id\": $y where x.text matches `(?i)^\"user[-_. ]?id\"$` && x.value != \"user-id\""},
		"deletions": {editsOf(
			"f()\nfmt.Println(a)", "f()",
			`fmt.Printf("%v", b)`, ``),
			`fmt.$name($*args) where name.text in ["Printf", "Println"]`},
		"mended in different ways": {editsOf(
			`if err != nil { panic(err) }`, `if err != nil { return err }`,
			`panic("no")`, `return nil, errors.New("no")`),
			`panic($x)`},
		"a type that all have": {editsOf(
			`c := make(chan os.Signal)`, `c := make(chan os.Signal, 1)`,
			`sigs = make(chan os.Signal)`, `sigs = make(chan os.Signal, 1)`),
			`make(chan os.Signal) → make(chan os.Signal, 1)`},
		"a call that all have": {editsOf(
			`if len(a) >= 1 { f() }`, `if len(a) > 0 { f() }`,
			`return len(b.c) >= 1`, `return len(b.c) > 0`),
			`len($x) >= 1 → len($x) > 0`},
		"sibling packages": {editsOf(
			`strings.Index(s, "a") >= 0`, `strings.Contains(s, "a")`,
			`bytes.Index(b, sep) >= 0`, `bytes.Contains(b, sep)`),
			`$pkg.Index($*args) >= 0 → $pkg.Contains($*args) where pkg.text in ["bytes", "strings"]`},
		"a body that stayed": {editsOf(
			`for k, _ := range m { f(k) }`, `for k := range m { f(k) }`,
			`for i, _ := range xs { g(i); n++ }`, `for i := range xs { g(i); n++ }`),
			`for $x, _ := range $y { $*body } → for $x := range $y { $*body }`},
		"messages that were reworded": {editsOf(
			`return errs.Wrap(err, "open")`, `return fmt.Errorf("open: %w", err)`,
			`return nil, errs.Wrap(e, "read")`, `return nil, fmt.Errorf("read: %w", e)`),
			`errs.Wrap($x, $y)`},
		"constants that do not matter": {editsOf(
			`if bad { os.Exit(1) }`, `if bad { panic(nil) }`,
			`os.Exit(2)`, `panic(nil)`),
			`os.Exit($x)`},
		"an empty literal": {editsOf(
			`xs := []int{}`, `var xs []int`,
			`out := []*T{}`, `var out []*T`),
			`$x := []$y{} → var $x []$y`},
		"nil first": {editsOf(
			`if nil == err { f() }`, `if err == nil { f() }`,
			`return nil == p.x`, `return p.x == nil`),
			`nil == $x → $x == nil`},
		"an argument that changed with their number": {editsOf(
			`r := db.Query("a = $1", a)`, `r := db.Query("a = $1 AND t = $2", a, t)`,
			`r := db.Query("b = $1", b)`, `r := db.Query("b = $1 AND t = $2", b, u.T)`), ``},
		"a deletion, not its neighbour": {editsOf(
			"t.Parallel()\ndb := open(t)", "db := open(t)",
			"t.Parallel()\ndb := seed(t)", "db := seed(t)"),
			`t.Parallel()`},
		"a field": {editsOf(
			"type A struct {\nPrice float64\n}", "type A struct {\nPrice money.Cents\n}",
			"type B struct {\nFee float64\n}", "type B struct {\nFee money.Cents\n}"), ``},
		"unrelated edits": {editsOf(
			`ok := strings.Index(a, b) >= 0`, `ok := strings.Contains(a, b)`,
			`s := strings.Replace(a, b, c, -1)`, `s := strings.ReplaceAll(a, b, c)`), ``},
		"nothing concrete": {editsOf(`x := a + b`, `x := b + a`, `f(c + d)`, `f(d + c)`), ``},
		"one pair twice":   {editsOf(`ioutil.ReadAll(r)`, `io.ReadAll(r)`, `ioutil.ReadAll( r )`, `io.ReadAll(r)`), ``},
		"renamings":        {editsOf(`d := load(p)`, `config := load(p)`, `x := load(q)`, `user := load(q)`), ``},
	} {
		got := ""
		for _, g := range Generalize(test.edits) {
			rule := compile(t, g.spec())
			if g.Anchored && all(test.edits, func(e Edit) bool { return len(rule.Find(e.After)) == 0 }) {
				got = g.Pattern + around(" → ", g.Fix, "") + around(" where ", g.Where, "") + strings.TrimSuffix(fmt.Sprint(" ", g.Imports), " map[]")
				break
			}
		}
		if got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, test.want)
		}
	}
}
