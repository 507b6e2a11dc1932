//go:build cgo

package match

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/tools/txtar"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// compile takes a rule as a YAML mapping without its braces.
func compile(t testing.TB, language lang.Language, text string) (*Rule, error) {
	t.Helper()
	c, err := rules.Parse("a.yaml", []byte("id: a\nsummary: A.\nrule: {"+text+"}"))
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	r := c.Rule
	spec := Spec{Spec: pattern.Spec{Patterns: r.Pattern, Fixes: r.Fix, Imports: r.Imports, Where: r.Where}, Languages: []lang.Language{language}}
	for _, relation := range r.Relations() {
		spec.Relations = append(spec.Relations, pattern.Relation(relation))
	}
	return Compile(spec)
}

// Each file in testdata is named for an extension, and holds rules with code. The code has «» around
// every match. For a rule with a fix, a line of "=>" and the fixed code follow.
func TestRules(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("no test data")
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		path := "a." + strings.TrimSuffix(filepath.Base(name), ".txtar")
		for _, section := range txtar.Parse(data).Files {
			rule, err := compile(t, lang.Of(path), section.Name)
			if err != nil {
				t.Errorf("%s: %s: %v", path, section.Name, err)
				continue
			}
			for _, newline := range []string{"\n", "\r\n"} {
				marked, fixed, hasFix := strings.Cut(strings.ReplaceAll(string(section.Data), "\n", newline), "=>"+newline)
				gotMarked, gotFixed := apply(t, rule, path, strings.NewReplacer("«", "", "»", "").Replace(marked))
				if gotMarked != marked || hasFix && gotFixed != fixed {
					t.Errorf("%s: %s, with lines that end in %q: got\n%s=>\n%s", path, section.Name, newline, gotMarked, gotFixed)
					break
				}
			}
		}
	}
}

func apply(t *testing.T, rule *Rule, path, code string) (marked, fixed string) {
	t.Helper()
	file, err := lang.Parse(path, []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	matches, err := rule.Find(file, nil)
	if err != nil || len(matches) > 0 && !rule.MayMatch(path, file.Content) {
		t.Errorf("%s: error %v; may match: %v", code, err, rule.MayMatch(path, file.Content))
	}
	_, scanned, err := Scan([]*Rule{rule}, path, file.Content, nil)
	if diff := cmp.Diff(matches, scanned[0].Matches, cmpopts.IgnoreFields(Bound{}, "Node")); err != nil || diff != "" {
		t.Errorf("%s: Scan differs from Find: %v%s", code, err, diff)
	}
	var marks, edits []Edit
	for _, m := range matches {
		marks = append(marks, Edit{m.Start, m.Start, "«"}, Edit{m.End, m.End, "»"})
		if m.Fix != nil {
			edits = append(edits, m.Fix.Edits...)
		}
	}
	return edited(code, marks), edited(code, slices.Compact(edits))
}

func edited(code string, edits []Edit) string {
	slices.SortStableFunc(edits, func(a, b Edit) int { return b.Start - a.Start })
	for _, e := range edits {
		code = code[:e.Start] + e.Text + code[e.End:]
	}
	return code
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct {
		language        lang.Language
		rule, key, want string
		offset          int
	}{
		{lang.Python, `pattern: 'f($x'`, "pattern", "never closed", 1},
		{lang.Python, `pattern: 'f($x])'`, "pattern", "closes nothing", 4},
		{lang.Python, `pattern: $x`, "pattern", "matches everything", 0},
		{lang.Python, `pattern: 'if $x:'`, "pattern", "no body", 5},
		{lang.Python, `pattern: '# TODO'`, "pattern", "do not see comments", 0},
		{lang.Python, `pattern: 'f($x, $*x)'`, "pattern", "the same way", 6},
		{lang.Python, `pattern: 'open($file)'`, "pattern", "another name", 5},
		{lang.Python, `pattern: 'a && b'`, "pattern", "not parse as Python", 3},
		{lang.Java, `pattern: 'if ($c)'`, "pattern", "no body", 6},
		{lang.Java, `pattern: 'f($x)', lacks: 'a b c d'`, "lacks", "not parse as Java", 4},
		{lang.Java, `pattern: 'f($x)', fix: 'g($y)'`, "fix", "which has \\$x", 2},
		{lang.Java, `pattern: 'f($x)', where: 'x.type == "int"'`, "where", "Go", 2},
		{lang.Java, `pattern: 'f($x)', where: 'x.kind == "identifir"'`, "where", "identifier", 10},
		{lang.Java, `pattern: 'f($x)', imports: {G: a.G}`, "imports", "no pattern or fix uses G", 0},
	} {
		_, err := compile(t, c.language, c.rule)
		got, ok := errors.AsType[*pattern.Error](err)
		if !ok || got.Key != c.key || got.Offset != c.offset || !regexp.MustCompile(c.want).MatchString(got.Message) {
			t.Errorf("%s: got %#v; want %q at %s:%d", c.rule, got, c.want, c.key, c.offset)
		}
	}
}

func TestEscapedCodeMatchesItself(t *testing.T) {
	const code = "$a.b($$c, $, `${d} $e`)"
	rule, err := Compile(Spec{Spec: pattern.Spec{Patterns: []string{strings.ReplaceAll(code, "$", "$$")}}, Languages: []lang.Language{lang.JavaScript}})
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := apply(t, rule, "a.js", "\ufeff"+code+"; x.b($$c, $, `${d} $e`)"); strings.Count(got, "«") != 1 || !strings.Contains(got, "«"+code+"»") {
		t.Errorf("got %s", got)
	}
}

// Patterns of every kind of construct are taken, and match the code that they were cut from.
func TestConstructs(t *testing.T) {
	for path, pairs := range map[string][]string{
		"a.py": {
			"for $*_: $*_", "for a in b: c", "with $*_: $*_", "with a as b, c: d", "assert $*_", "assert a, b", "import $*_", "import a.b as c",
			"class $_($*_): $*_", "class A(B): pass", "[$_ for $_ in $_]", "[a for a in b]", "raise $_ from $_", "raise a from b",
			"$_: Optional[$_] = None", "a: Optional[int] = None", "{$*_, 'k': $_, $*_}", "{'j': 1, \"k\": 2}", "global $*_", "global a",
			"try:\n  $*_\nexcept $_:\n  pass", "try: a\nexcept E: pass", "lambda $*_: $_", "lambda a, b: c", "$_ if $_ else None", "a if b else None",
		},
		"a.ts": {
			"export default $_", "export default a", "enum $_ { $*_ }", "enum A { B }", "($*_) => { $*_ }", "(a) => {}", "$_!", "a!",
			"try { $*_ } catch { $*_ }", "try {} catch {}", "switch ($_) { $*_ }", "switch (a) { case 1: }", "for (const $_ in $_) $_", "for (const a in b) {}",
			"import * as $_ from $_", "import * as a from 'b'", "{ ...$_ }", "f({ ...a })", "interface $_ { $*_ }", "interface A { b: C }",
			"export { $*_ } from $_", "export { a } from 'b'", "it.only($*_)", "it.only('a')", "const { $*_ } = require($_)", "const { a } = require('b')",
		},
		"A.java": {
			"new ArrayList<$_>($*_)", "f(new ArrayList<B>());", "for ($*_) $_", "for (int a : b) c();", "$_::$_", "f(a::b);", "($_) $_", "f((A) b);",
			"try ($*_) { $*_ }", "try (A a = b()) {}", "private static final Logger $_ = $_;", "class A { private static final Logger L = f(); }",
			"import static $_;", "import static a.B.c;", "@Ignore($*_)", "@Ignore(\"a\") class A {}", "$_ -> $_", "f(a -> b);",
			"$_ $_($*_) throws Exception", "class A { void f() throws Exception {} }", "switch ($_) { $*_ }", "switch (a) { case 1: b(); }",
		},
		"a.cpp": {"typedef $*_;", "typedef int a;", "#define $_ $_", "#define A 1\n", "($_) $_", "int a = (int) b;", "std::vector<$_>", "std::vector<int> a;"},
		"a.rs":  {"match $_ { $*_ }", "fn f() { match a { _ => b } }", "use $_::*;", "use a::b::*;", "impl $_ for $_ { $*_ }", "impl A for B {}", "$_ as $_", "fn f() { a as u8; }"},
		"a.rb":  {"class $_ < $_\n  $*_\nend", "class A < B\nend", "$_ unless $_", "a unless b", "def $_($*_)\n  $*_\nend", "def f\n  a\nend"},
	} {
		for pair := range slices.Chunk(pairs, 2) {
			rule, err := Compile(Spec{Spec: pattern.Spec{Patterns: pair[:1]}, Languages: []lang.Language{lang.Of(path)}})
			if err != nil {
				t.Errorf("%s: %v", pair[0], err)
			} else if got, _ := apply(t, rule, path, pair[1]); strings.Count(got, "«") != 1 {
				t.Errorf("%s: got %s", pair[0], got)
			}
		}
	}
}

func TestWorkIsBounded(t *testing.T) {
	rule, err := compile(t, lang.Python, `pattern: 'f($*a, $*b, $*c, $*d, $*e, 2)'`)
	if err != nil {
		t.Fatal(err)
	}
	file, _ := lang.Parse("a.py", []byte("f(2"+strings.Repeat(", 1", 300)+")"))
	if _, err := rule.Find(file, nil); err == nil {
		t.Error("got no error")
	}
}

func TestMacroThatIsNotCodeIsListed(t *testing.T) {
	for _, c := range []struct{ path, rule, code, want string }{
		{"a.rs", `pattern: '$_.unwrap()'`, "fn f() { html!(<p>); html!(1, <p> a.unwrap() </p>); }", "<p> a.unwrap() </p>"},
		{"a.c", `pattern: 'strcpy($*_)'`, "#define END }\n#define BEGIN { strcpy(a, b);\n", "{ strcpy(a, b);"},
	} {
		rule, err := compile(t, lang.Of(c.path), c.rule)
		if err != nil {
			t.Fatal(err)
		}
		_, results, err := Scan([]*Rule{rule}, c.path, []byte(c.code), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := results[0].Unread; len(got) != 1 || c.code[got[0].Start:got[0].End] != c.want {
			t.Errorf("%s: got %v; want %q", c.code, got, c.want)
		}
	}
}
