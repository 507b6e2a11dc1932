//go:build cgo

package style_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/internal/lang/style"
)

type styleCase struct{ analyzer, options, path, code string }

// In each file, » starts the lines on which a hit must start. The catalogue's examples add the plainest cases.
var cases = []styleCase{
	{"braces", `{}`, "a.c", "void f() {\n»  if (a)\n    g();\n»  else\n    h();\n»  for (;;) g();\n  while (g());\n}\n"},
	{"braces", `{"same_line": true}`, "a.vue", "<template><p/></template>\n<script>\nif (a) g()\n»if (b)\n  g()\n</script>\n"},
	{"indentation", `{"width": 2}`, "a.rb", "class A\n  def f\n    g\n»     h\n  rescue B\n    i\n  end\nend\n"},
	{"indentation", `{"width": 4}`, "a.rs", "fn f() {\n    let a = b\n        .map(|c| {\n            d\n        });\n»  g();\n}\n"},
	{"indentation", `{}`, "a.ts", "const a = [\n  {\n    b: 1,\n  },\n  {\n    c: 1,\n»     d: 2,\n  },\n]\n"},
	{"indentation", `{"width": 4}`, "a.c", "void f() {\n\tg();\n#if A\nh();\n#endif\nout:\n    i();\n}\n"},
	{"wrapindent", `{}`, "A.java", "class A { void f() {\n  @B\n  int a = 1;\n  g(a,\n      b);\n  g(a,\n»    b);\n} }\n"},
	{"needlesswrap", `{"width": 20}`, "a.py", "def f():\n    \"\"\"A\n    \"\"\"\n»    g(a,\n      b)\n    g(aaaaaaaaa,\n      bbbbbbbbb)\n"},
	{"blanklines", `{"after_open": true}`, "A.java", "class A {\n»\n  int a;\n»\n\n  int b;\n\n  // c\n»\n}\n»\n"},
	{"blanklines", `{}`, "a.vue", "<script>\n\na()\n\n</script>\n\n<style>\n</style>\n<script setup>\nb(`\n\n\n`)\n</script>\n"},
	{"definitionspacing", `{}`, "a.py", "a = 1\n\n\n# About f.\n@b\ndef f():\n    pass\n\n\nclass A:\n    def f(self):\n»        pass\n    def g(self):\n        pass\n"},
	{"spacing", `{"doubled": true}`, "a.c", "int a   = 1;\nint bcd = 2;\n\n\n»int f(int a ,int b){\n\n\n»  return  a;\n\n\n}\n"},
	{"quotes", `{"style": "single"}`, "a.py", "»a = f\"b\"\nc = \"it's\"\nd = \"\"\"e\"\"\"\n"},
	{"quotes", `{"style": "single"}`, "a.tsx", "const a = <p b=\"c\" />\n»const d = \"e\"\n"},
	{"semicolons", `{"style": "never"}`, "a.js", "»a();\nb();\n[c] = d\nfor (let i = 0; ; ) {}\n"},
	{"commentedcode", `{}`, "a.py", "»# for a in b:\n#     c(a)\n\n# For example:\n#   c(a)\n\n# size = width * height\n\n# TODO: later\n# c(a)\n\nd = 1  # c(a)\n"},
	{"commentedcode", `{}`, "a.ts", "»// import a from 'a'\n\n// assert that it is closed (see above)\n\n/** a(b); */\n\n»/* a(b); */\n"},
	{"commentedcode", `{}`, "a.rs", "fn f() {\n»    // let a = b();\n\n    /// a();\n    g();\n}\n"},
	{"doccomment", `{}`, "a.rs", "/// A.\n#[derive(B)]\npub struct A;\n»pub fn f() {}\nfn g() {}\n"},
	{"doccomment", `{}`, "a.rb", "# A.\nclass A\n  # F.\n  def f\n  end\n\n»  def g\n  end\n\n  private\n\n  def h\n  end\nend\n"},
	{"doccomment", `{}`, "a.ts", "/** F. */\nexport function f() {}\n»export const g = () => {}\nfunction h() {}\n"},
	{"docparams", `{}`, "a.js", "/**\n» * @param {string} b it\n */\nfunction f(a) {}\n/** @param options it */\nfunction g({ a }) {}\n"},
	{"debugprint", `{}`, "a.py", "»print(a)\nprint(a, file=out)\nself.print(a)\n»breakpoint()\n"},
	{"debugprint", `{"console": true}`, "a.js", "»console.info(a);\n»console.warn(a);\nconsole.error(a);\n"},
	{"docparams", `{"require": "all"}`, "a.hpp", "/** @brief Puts it. */\n»void put(int size);\n/** Drops it. */\nvoid drop(int size);\n"},
	{"commentedcode", `{}`, "a.c", "/*\nif (a == 0) {\nb = a\n2 gives 4\n}\n*/\nint b;\n"},
	{"debugprint", `{}`, "a.rs", "fn f() {\n»    dbg!(a);\n    write!(out, \"a\");\n}\n"},
	{"debugprint", `{}`, "a.rb", "»pp a\nout.puts a\n"},
	{"debugprint", `{}`, "b.c", "void usage(void) { puts(\"a\"); }\n»void f(void) { puts(\"a\"); }\n"},
	{"indentation", `{"width": 4}`, "b.c", "void f() {\n»     if (a) {\n        g();\n    }\n}\n"},
	{"debugprint", `{}`, "a.c", "int main(void) { printf(\"a\"); }\n"},
	{"elseafterreturn", `{}`, "a.rs", "fn f() {\n    if a {\n        return;\n»    } else {\n        g();\n    }\n    let b = if a { return; } else { 1 };\n}\n"},
	{"elseafterreturn", `{}`, "a.js", "function f() {\n  if (a) { g() } else if (b) { return } else { h() }\n}\n"},
	{"nestedif", `{}`, "a.py", "»if a:\n    if b:\n        f()\nif a:\n    # Why.\n    if b:\n        f()\nif a:\n    if b:\n        f()\n    else:\n        g()\n"},
	{"emptycatch", `{}`, "A.java", "class A { void f() {\n»  try { g(); } catch (B e) {}\n  try { g(); } catch (B ignored) {}\n} }\n"},
	{"importgroups", `{}`, "app/a.py", "import os\n»import yaml\n\nfrom app import b\n»import sys\n"},
	{"importgroups", `{}`, "a.js", "import a from './a'\n»import b from 'b'\nimport './c.css'\nimport fs from 'node:fs'\n"},
	{"importorder", `{}`, "a.py", "import sys\nfrom os import path\n\nimport yaml\n»import attr\n"},
	{"unusedimport", `{}`, "a.tsx", "import React from 'react'\n»import * as a from 'a'\nimport { b as c, d$ } from 'b'\nexport default <p>{c}{d$}</p>\n"},
	{"unusedimport", `{}`, "a.py", "import a.b\nfrom c import d as d\n»from c import e\ntry:\n    import f\nexcept ImportError:\n    pass\n"},
	{"unusedname", `{}`, "a.c", "void f(void) {\n»  int a = 1;\n  int b;\n  g(&b);\n}\n"},
	{"unusedname", `{}`, "a.h", "namespace a {\nstruct EXPORT B {\n  int c = 1;\n};\n}\n"},
	{"namestyle", `{}`, "a.py", "»class myStore:\n»    def loadAll(self):\n        Item = g()\n»        itemCount = 1\n        itemCount = 2\n"},
	{"neverreassigned", `{"kinds": ["local", "param"]}`, "A.java", "class A { void f(final B b, int c) {\n»  for (B d : b) {}\n  c++;\n»  int e = 1;\n} }\n"},
	{"localtype", `{"style": "var"}`, "A.java", "class A { void f() {\n»  B a = g();\n  int b = g();\n  List<B> c = List.of();\n  B d = new C();\n  d = g();\n} }\n"},
	{"returnvariable", `{}`, "a.py", "def f():\n    g(lambda a: a.b)\n»    a = g()\n    # Why.\n    return (a)\ndef h():\n    a: int = g()\n    return a\n"},
	{"returnvariable", `{}`, "a.ts", "function f() {\n»  const a = g()\n  return a\n}\nfunction h() {\n  const a = 1, b = 2\n  return a\n}\n"},
	{"functionsize", `{"max_lines": 2}`, "a.py", "»def f():\n    a()\n    b()\n    c()\ndef g():\n    a()\n\n    b()\n"},
	{"functionsize", `{"max_params": 1}`, "A.java", "class A {\n  A(int a, int b) {}\n»  void f(int a, int b) {}\n  @Override void g(int a, int b) {}\n}\n"},
	{"functionsize", `{"max_params": 2, "max_lines": 1}`, "b.py", "def f(self, a, /, *, b):\n    \"\"\"A.\n    B.\n    \"\"\"\n    g()\n"},
	{"packagefield", `{}`, "B.java", "@Value class A { int a; }\n"},
	{"functionsize", `{"max_params": 1}`, "a.cpp", "»void f(int a, int b) {}\nvoid g(int a) {}\n"},
	{"functionsize", `{"max_depth": 1}`, "a.js", "if (a) {} else if (b) {\n»  for (c of d) {\n    if (c) g(() => { if (e) h() })\n  }\n}\n"},
	{"functionsize", `{"max_depth": 1}`, "B.java", "class A { void f() {\n  if (a) {} else if (b) {\n»    while (c) {}\n  }\n} }\n"},
	{"earlyreturn", `{"min_lines": 2}`, "a.js", "for (a of b) {\n»  if (a) {\n    g()\n    h()\n    i()\n  }\n}\nfunction f() {\n  if (a) {\n    g()\n    h()\n    return\n  }\n}\n"},
	{"earlyreturn", `{"min_lines": 2}`, "a.py", "def f():\n    if a:\n        g()\n        h()\n    else:\n        i()\n"},
	{"utilityclass", `{}`, "A.java", "»class A { static int a; }\nclass B { static int a; int b; }\nclass C { public static void main(String[] a) {} }\n@D class D { static int a; }\n"},
	{"packagefield", `{}`, "A.java", "class A {\n»  final int a;\n  @Mock B b;\n  static int c;\n  class D { int d; }\n}\ninterface E { int E = 1; }\n"},
	{"memberorder", `{}`, "A.java", "class A {\n  A() {}\n»  int a;\n  int b;\n}\n"},
	{"modifierorder", `{}`, "A.java", "class A {\n»  static @B public int a;\n}\n"},
	{"spacing", `{}`, "b.py", "»a = b* c\nd = e*f - g\nh = (i\n     + j)\n"},
	{"spacing", `{"arithmetic": true}`, "b.py", "»a = b+c\nd = -e\n"},
	{"spacing", `{"casts": true, "doubled": true}`, "A.java", "class A {\n»  int a = (int)b;\n\n\n»  // One  more.  Not this.\n\n\n»  int c = d() ;\n»   int e;\n}\n"},
	{"wrapindent", `{}`, "B.java", "class A { void f() {\n  g(a,\n      h(b,\n»              c));\n  g(a,\n      h(b,\n          c),\n      d);\n} }\n"},
	{"needlesswrap", `{"width": 30, "comments": true}`, "A.java", "class A {\n/**\n» * Opens the\n * store.\n */\nvoid f() {\n»  g(\n    a,\n    b\n  );\n  b\n»    .g(a,\n      b)\n    .h();\n} }\n"},
	{"blanklines", `{}`, "B.java", "/**\n * A.\n»\n */\nclass A {}\n"},
	{"definitionspacing", `{}`, "b.py", "class A:\n    def f(self):\n        pass\n»\n\n    def g(self):\n        pass\n»a = 1\n"},
	{"importorder", `{"groups": true}`, "a.py", "import sys\n»import os\n»import yaml\n"},
	{"parentheses", `{}`, "a.py", "»if (a > b):\n»    c = (d[0])\n»    f((c))\nf((a, b))\nc = (a == b)\n»for (k, v) in d:\n    pass\n"},
	{"parentheses", `{}`, "a.c", "int f(void) {\n  if (a) g((b));\n»  return (a);\n}\n"},
	{"uselessreturn", `{}`, "a.py", "def f():\n    for a in b:\n        g()\n        return\n    if a:\n        g()\n»        return None\ndef g():\n    if a:\n        return 1\n    return None\n"},
	{"uselessreturn", `{}`, "a.js", "function f() {\n  if (a) { g(); return }\n  g()\n»  return\n}\n"},
	{"redundantthis", `{}`, "A.java", "class A { A(int a) {\n  this.a = a;\n»  this.b = a;\n  g(() -> this.b);\n} }\n"},
	{"fieldgroups", `{}`, "A.java", "class A {\n  static int a;\n»  int b;\n  final int c;\n}\n"},
	{"docmood", `{}`, "a.py", "def f():\n»    \"\"\"Returns it.\"\"\"\ndef g():\n    \"\"\"Status of it.\"\"\"\n"},
	{"docmood", `{"style": "descriptive"}`, "a.rs", "»/// Copy it, and\n/// returns it.\nfn f() {}\n/// Copies it.\nfn g() {}\n"},
	{"qualifiedname", `{}`, "A.java", "class A {\n»  int a = java.util.Objects.hash(b);\n}\n"},
}

func TestAnalyzers(t *testing.T) {
	untested := style.List()
	for _, c := range slices.Concat(cases, flowCases) {
		untested = slices.DeleteFunc(untested, func(info style.Info) bool { return info.Name == c.analyzer })
		t.Run(c.analyzer+"/"+c.path, func(t *testing.T) {
			var want []int
			for i, line := range strings.Split(c.code, "\n") {
				if strings.HasPrefix(line, "»") {
					want = append(want, i+1)
				}
			}
			plain := strings.ReplaceAll(c.code, "»", "")
			for _, code := range []string{plain, strings.ReplaceAll(plain, "\n", "\r\n"), "\ufeff" + plain} {
				lines, fixed := find(t, c.analyzer, c.options, c.path, code)
				if diff := cmp.Diff(want, lines); diff != "" {
					t.Errorf("lines of %q:\n%s", code, diff)
				}
				if left, _ := find(t, c.analyzer, c.options, c.path, fixed); fixed != code && len(left) > 0 {
					t.Errorf("the fixes leave lines %v of %q", left, fixed)
				}
			}
		})
	}
	for _, info := range untested {
		t.Errorf("%s has no case", info.Name)
	}
}

// find returns the lines on which hits start, and the code with their fixes applied.
func find(t *testing.T, name, options, path, code string) (lines []int, fixed string) {
	t.Helper()
	var raw map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(options), &raw))
	info, _ := style.Lookup(name)
	analyzer, err := info.New(info.Languages, raw)
	must(t, err)
	file, err := lang.Parse(path, []byte(code))
	must(t, err)
	hits, err := analyzer.Find(file)
	must(t, err)
	var edits []match.Edit
	for _, hit := range hits {
		lines = append(lines, lang.LinesOf(file.Content).At(hit.Start))
		if hit.Fix != nil {
			edits = append(edits, hit.Fix.Edits...)
		}
	}
	slices.SortStableFunc(edits, func(a, b match.Edit) int { return b.Start - a.Start })
	for _, edit := range edits {
		code = code[:edit.Start] + edit.Text + code[edit.End:]
	}
	return lines, code
}

// Every analyzer must bear every case, cut off anywhere, as code is while it is being written.
func TestBrokenCode(t *testing.T) {
	var analyzers []*style.Analyzer
	for _, info := range style.List() {
		analyzer, err := info.New(info.Languages, nil)
		must(t, err)
		analyzers = append(analyzers, analyzer)
	}
	for _, c := range slices.Concat(cases, flowCases) {
		code := strings.ReplaceAll(c.code, "»", "")
		for end := 0; end <= len(code); end += 3 {
			file, err := lang.Parse(c.path, []byte(code[:end]))
			must(t, err)
			for _, analyzer := range analyzers {
				if _, err := analyzer.Find(file); err != nil && analyzer.Runs(c.path) {
					t.Errorf("%s with %q: %v", c.path, code[:end], err)
				}
			}
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
