//go:build cgo

package lang

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/lang/syntax"
)

func mustParse(t *testing.T, path, code string) *File {
	t.Helper()
	file, err := Parse(path, []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestParse(t *testing.T) {
	tree := mustParse(t, "a.py", "f('x',  y,) # z\n").Tree
	call := tree.Root().Children[0].Children[0]
	if call.Kind != "call" || tree.Text(call.Child("arguments")) != "('x',  y,)" || tree.Normal(tree.Root()) != `f ( "x" , y )` {
		t.Errorf("got a %s with arguments %q, normally %q", call.Kind, tree.Text(call.Child("arguments")), tree.Normal(tree.Root()))
	}
	for i := range tree.Nodes {
		n := &tree.Nodes[i]
		if last := len(n.Children) - 1; last >= 0 && (n.Children[0].Index != i+1 || n.Children[last].After != n.After || n.Children[last].Parent != n) {
			t.Errorf("node %d, a %s, does not agree with its children", i, n.Kind)
		}
	}
	if _, err := Parse("a.js", []byte(strings.Repeat("[", 5000)+strings.Repeat("]", 5000))); err == nil {
		t.Error("nesting has no bound")
	}
}

// In each text, HERE is in the declaration that is wanted, and ^ marks where that starts with its comment.
func TestEnclosing(t *testing.T) {
	for _, c := range []struct{ path, code, want string }{
		{"a.py", "class A:\n    x = 1\n    ^# Why.\n    @cached\n    def f(self):\n        y = HERE\n", "A.f"},
		{"a.py", "import os\n^LIMIT = HERE\n", "LIMIT"},
		{"a.ts", "let a\n^/** Why. */\nexport const f = () => { HERE };\n", "f"},
		{"a.ts", "class A {\n  ^@log\n  run() { [].map(() => HERE) }\n}\n", "A.run"},
		{"a.mjs", "it('adds', ^() => { HERE })\n", `it("adds")`},
		{"a.vue", "<template><p>it's</p></template>\n<script lang=\"ts\">\n^function f(): void { HERE }\n</script>\n", "f"},
		{"A.java", "class A {\n  int n; // Old.\n  ^@Test\n  void run() { f(HERE); }\n}\n", "A.run"},
		{"a.c", "^static char *name(void) { return HERE; }\n", "name"},
		{"a.h", "namespace n { class A { ^int &get() { return HERE; } }; }\n", "n.A.get"},
		{"a.rs", "impl A {\n    ^/// Why.\n    #[inline]\n    fn f() { HERE; }\n}\n", "A.f"},
		{"a.rb", "module M\n  ^def self.f\n    HERE\n  end\nend\n", "M.f"},
	} {
		code := strings.Replace(c.code, "^", "", 1)
		file := mustParse(t, c.path, code)
		got, _ := file.Enclosing(strings.Index(code, "HERE"))
		if got.Name != c.want || got.Doc != strings.Index(c.code, "^") || len(file.Damage) > 0 {
			t.Errorf("%s: got %q from offset %d, with damage %v; want %q in\n%s", c.path, got.Name, got.Doc, file.Damage, c.want, c.code)
		}
	}
}

func TestImports(t *testing.T) {
	for path, c := range map[string]struct {
		code string
		want map[string]string
	}{
		"a.py": {"import os.path, numpy as np\nfrom a.b import c, d as e\n", map[string]string{"os": "os", "np": "numpy", "c": "a.b.c", "e": "a.b.d"}},
		"a.js": {"import a, {b as c} from 'm'\nimport * as d from 'n'\nconst {e, f: g} = require('o')\n", map[string]string{"a": "m", "c": "m.b", "d": "n", "e": "o.e", "g": "o.f"}},
		"a.rs": {"use std::{io::{self, Read}, fs as f};\n", map[string]string{"io": "std::io", "Read": "std::io::Read", "f": "std::fs"}},

		"A.java": {"import static a.B.c;\nimport d.*;\n", map[string]string{"c": "a.B.c"}},
	} {
		if diff := cmp.Diff(c.want, mustParse(t, path, c.code).Imports); diff != "" {
			t.Errorf("%s: %s", path, diff)
		}
	}
}

func TestAnErrorCostsOneFunction(t *testing.T) {
	const broken = "void b() { int x = = 1; f(); }"
	file := mustParse(t, "A.java", "class A {\nvoid a() {}\n"+broken+"\nvoid c() {}\n}\n")
	if len(file.Damage) != 1 || string(file.Content[file.Damage[0].Start:file.Damage[0].End]) != broken {
		t.Errorf("got %v", file.Damage)
	}
}

func TestMacrosCostLittle(t *testing.T) {
	const signature = "void f(UNUSED struct s *a) "
	file := mustParse(t, "a.c", signature+"{\n  EACH(x, list) { g(x); }\n}\n")
	if len(file.Damage) != 1 || file.Damage[0].End != len(signature) {
		t.Errorf("got %v", file.Damage)
	}
}

func TestComplete(t *testing.T) {
	for language, codes := range map[Language][]string{
		Python: {"    return x", "except E:\n    pass", "@cached", "'a': 1,",
			"^        g()\n    except E:\n        h()\n\ndef f():", "^    else:\n        f(a,", "^        b)\n    try:\n        c()"},
		TypeScript: {"private run(): void {}", "catch (e) {}", "<A b={c} />", "^    f()\n  })\n  if (a) {", "^    return 1\n  }\n\n  run() {"},
		Java:       {"a + b", "A() { f(); }", "@Test", "^    f();\n  } catch (E e) {", "^   * Why.\n   */\n  void f() {", "^    f();\n  }\n\n  public A() {"},
		C:          {"free(p)", "^\t\tbreak;\n\t}\n\treturn 0;"},
		CPP:        {"public:\n  A();", "catch (...) {}"},
		Rust:       {"x.unwrap()", "^        1 => a,\n    }"},
		Ruby:       {"rescue E\n  nil", "^    a\n  end\n\n  def f\n    if b"},
	} {
		for _, code := range codes {
			code, cut := strings.CutPrefix(code, "^")
			file, err := language.Complete(Fragment{Code: code, Cut: cut})
			if err != nil {
				t.Errorf("%q: %v", code, err)
				continue
			}
			first, _, _ := strings.Cut(strings.TrimSpace(code), "\n")
			if got := strings.Split(file.Text, "\n")[file.Line-1]; !strings.Contains(got, first) {
				t.Errorf("%q is said to start at %q", code, got)
			}
		}
	}
	if _, err := Python.Complete(Fragment{Code: "a = 1\nf(]"}); err == nil || !strings.Contains(err.Error(), "not Python: line 2") {
		t.Errorf("got %v", err)
	}
}

func TestEveryGrammarHasTheMainRoles(t *testing.T) {
	for language, code := range map[Language]string{
		Python: "def f(a): return g('s', 1) # c", JavaScript: "function f(a) { g('s', 1) } // c", Java: `class A { void f(int a) { g("s", 1); } } // c`,
		C: `void f(int a) { g("s", 1); } // c`, CPP: `void f(int a) { g("s", 1); } // c`, Rust: `fn f(a: u8) { g("s", 1); } // c`, Ruby: "def f(a)\n g('s', 1) # c\nend",
	} {
		tree, err := language.ParseTree("", []byte(code))
		if err != nil {
			t.Fatal(err)
		}
		for _, role := range []syntax.Role{syntax.Comment, syntax.String, syntax.Literal, syntax.Name, syntax.Binds, syntax.Function, syntax.Block, syntax.List} {
			if !slices.ContainsFunc(tree.Nodes, func(n syntax.Node) bool { return n.Is(role) }) {
				t.Errorf("%s: no node has the role %b", language, role)
			}
		}
	}
}
