//go:build cgo

package match

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/lore/lore/internal/lang"
)

// filler is a statement that is long enough to be left out, in every language.
const filler = "unrelated_function_with_a_long_name(1, 2, 3)"

// In each case, leaving out the wrong statement changes the matches. F stands for the filler.
func TestScanLeavesOutOnlyWhatCannotMatter(t *testing.T) {
	for _, c := range []struct {
		path, rule, code string
		matches          int
	}{
		{"a.py", `pattern: 'eval($_)'`, "F\ndef f():\n    F\n    eval(x)\n    F\nF\n", 1},
		{"a.py", `pattern: 'eval($_)'`, "def f():\n    if F:\n        eval = F\n    F\n    eval(x)\n", 0},
		{"a.py", `pattern: 'os.system($_)'`, "F\ntry:\n    F\n    from os import system as run\nexcept E:\n    F\ndef f():\n    F\n    run(x)\n", 1},
		{"a.py", `pattern: 'os.system($_)'`, "import os as o, a_module_with_a_long_name\nF\no.system(x)\n", 1},
		{"a.py", `pattern: 'os.system($_)'`, "from os import *\nF\nsystem(x)\ndef f():\n    system = F\n    system(x)\n", 1},
		{"a.py", `pattern: 'yaml.load($_)'`, "import yaml\nF\ndef f():\n    yaml = F\n    yaml.load(x)\n", 0},
		{"a.py", `pattern: 'g($_)', inside: '@slow'`, "F\n@slow(F)\ndef f():\n    F\n    g(x)\n", 0},
		{"a.py", `pattern: 'g($_)', where: 'fn.name == "f"'`, "F\n@mark(F)\ndef f():\n    F\n    if F:\n        F\n    else:\n        g(x)\n", 1},
		{"a.py", `pattern: 'lock()', not_followed_by: 'unlock()'`, "def f():\n    lock()\n    F\n    with F:\n        unlock()\n", 0},
		{"a.py", `pattern: "first()\nsecond()"`, "F\nfirst()\nF\nsecond()\ndef f():\n    F\n", 0},
		{"a.py", `pattern: 'g($_)'`, "\ufeff# F\n'''F\ng(x)\n'''\nx = F + \\\ng(x)\nF\n", 1},
		{"a.ts", `pattern: 'console.log($_)'`, "F\nfunction f() {\n  const console = F\n  F\n  console.log(x)\n}\nconsole.log(y)\nF\n", 1},
		{"a.ts", `pattern: 'fs.rm($_)'`, "F\nconst {\n  rm: remove,\n} = require('fs')\nF\nfunction f() {\n  F\n  remove(x)\n}\n", 1},
		{"a.ts", `pattern: 'const $_ = rare($_)'`, "F\nconst a = rare(1)\n.F\nconst b = rare(2)\nin F\nconst c = rare(3)\nF\n", 1},
		{"a.ts", `pattern: 'rare()', inside: 'if ($_) $_'`, "F\nif (F)\nrare()\nF\nif (F) F\nelse\nrare()\nF\n", 1},
		{"a.ts", `pattern: 'await rare()'`, "F\nx = F + await\nrare()\nF\n", 1},
		{"a.ts", `pattern: 'if ($_) { rare() }'`, "if (a) {\n  F\n  rare()\n}\nif (b) {\n  rare()\n}\nfunction f() { F }\n", 1},
		{"a.ts", `pattern: 'setTimeout($*_)'`, "F\nsetTimeout(() => {\n  F\n  if (a) {\n    F\n  }\n})\n", 1},
		{"a.ts", `pattern: 'rare($x)', where: 'x.constant'`, "const limit = 100000000000000000000000\nF\nrare(limit)\nrare(other)\n", 1},
		{"a.ts", `pattern: 'rare()'`, "switch (a) {\n  case 1:\n    F\n  case 2:\n    F\n    rare()\n  default:\n    F\n}\n", 1},
		{"a.ts", `pattern: 'rare()'`, "F\nconst s = `\nF\n${rare()}\nrare()\nF\n`\nF\n", 1},
		{"a.ts", `pattern: 'rare()'`, "F\nif (a) /`/.test(F)\nrare()\nif (a) /`/.test(F)\nF\n", 1},
		{"a.jsx", `pattern: 'rare()'`, "function f() {\n  const a = <code>/api/*</code>\n  rare()\n  F /* done */\n}\nfunction g() { F }\n", 1},
		{"a.jsx", `pattern: 'rare()'`, "function f() {\n  const a = <p>a /* b</p>\n  rare()\n  F /* done */\n}\nfunction g() { F }\n", 1},
		{"a.tsx", `pattern: 'rare()'`, "function f() {\n  return <p>a // {rare()}\n  </p>\n}\nfunction g() { F }\n", 1},
		{"a.ts", `pattern: 'rare()'`, "function f() {\n  if (a) /b\\/*/.test(F)\n  rare()\n  F /* done */\n}\nfunction g() { F }\n", 1},
		{"a.jsx", `pattern: 'rare()'`, "const a = <pre>\nF\nrare()\nF\n</pre>\nfunction f() { F }\n", 0},
		{"A.java", `pattern: 'Thread.sleep($_)'`, "import static java.lang.Thread.sleep;\nimport some.other.LongPackageName;\nclass A {\n  int a = F;\n  @Test\n  void f() {\n    F;\n    sleep(1);\n  }\n}\n", 1},
		{"A.java", `pattern: 'Thread.sleep($_)'`, "class A {\n  Clock Thread = F;\n  int a = F;\n  void f() {\n    Thread.sleep(1);\n  }\n}\n", 0},
		{"A.java", `pattern: 'rare()'`, "enum A {\n  B(F),\n  C;\n  int a = F;\n  void f() {\n    do {\n      F;\n    }\n    while (rare());\n  }\n}\n", 1},
	} {
		rule, err := compile(t, lang.Of(c.path), c.rule)
		if err != nil {
			t.Fatalf("%s: %v", c.rule, err)
		}
		for _, newline := range []string{"\n", "\r\n"} {
			code := strings.NewReplacer("F", filler, "\n", newline).Replace(c.code)
			if found := compareScans(t, []*Rule{rule}, c.path, []byte(code)).matches; found != c.matches {
				t.Errorf("%s in\n%s\nhas %d matches, want %d", c.rule, code, found, c.matches)
			}
		}
	}
}

func TestScanSeesDamageAroundItsWords(t *testing.T) {
	rule, err := compile(t, lang.Python, `pattern: 'rare()'`)
	if err != nil {
		t.Fatal(err)
	}
	for _, broken := range []string{"x = '''F\nrare()", "x = 'F; rare()", "x = (F\nrare()", "if F\n    rare()", "rare(F))"} {
		code := strings.ReplaceAll("F\n"+broken+"\nF\n", "F", filler)
		if file, _, err := Scan([]*Rule{rule}, "a.py", []byte(code), nil); err != nil || len(file.Damage) == 0 {
			t.Errorf("no damage in\n%s\nerror: %v", code, err)
		}
	}
}

func TestScanParsesOneStatementOfMany(t *testing.T) {
	many := strings.Repeat("    "+filler+";\n", 50)
	for path, code := range map[string]string{
		"a.py":   "def f():\n" + many + "    rare()\n" + many,
		"a.ts":   "function f() {\n" + many + "    rare()\n" + many + "}\n",
		"A.java": "class A { void f() {\n" + many + "    rare();\n" + many + "} }\n",
	} {
		rule, err := compile(t, lang.Of(path), `pattern: 'rare()'`)
		if err != nil {
			t.Fatal(err)
		}
		if got := compareScans(t, []*Rule{rule}, path, []byte(code)); got.matches != 1 || got.parsed > 60 {
			t.Errorf("%s: %d matches in %d bytes that were parsed; want 1 in at most 60", path, got.matches, got.parsed)
		}
	}
}

var (
	clone    = flag.String("clone", "", "the `folder` of real code for TestScanOnAClone")
	programs = flag.Int("programs", 50, "how many programs TestScanOnRandomPrograms makes in each language")
)

// TestScanOnAClone tries the rules of testdata, and some that match much, on every file of a folder.
func TestScanOnAClone(t *testing.T) {
	if *clone == "" {
		t.Skip("needs -clone")
	}
	rules := map[lang.Language][]*Rule{}
	for path, language := range map[string]lang.Language{"py": lang.Python, "ts": lang.TypeScript, "java": lang.Java, "jsx": lang.JavaScript, "rs": lang.Rust} {
		texts := []string{`pattern: '$_.get($*_)'`, `pattern: 'return $x'`, `pattern: 'os.path.join($*_)'`, `pattern: 'path.resolve($*_)'`,
			`pattern: '$_.add($x)', where: 'x.constant'`, `pattern: '$x == $_', not_followed_by: 'return $x'`, `pattern: 'Assert.assertEquals($*_)'`}
		for _, section := range readRules(t, "testdata/"+path+".txtar") {
			texts = append(texts, section.Name)
		}
		for _, text := range texts {
			rule, err := compile(t, language, text)
			if err != nil {
				t.Fatal(err)
			}
			rules[language] = append(rules[language], rule)
		}
	}
	var all tally
	err := filepath.WalkDir(*clone, func(path string, d fs.DirEntry, err error) error {
		if err != nil || !d.Type().IsRegular() || rules[lang.Of(path)] == nil {
			return err
		}
		content, err := os.ReadFile(path)
		all.add(compareScans(t, rules[lang.Of(path)], path, content))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%+v", all)
}

// A tally counts what was compared. Of size bytes, Scan parsed so many.
type tally struct{ files, matches, size, parsed int }

func (t *tally) add(more tally) {
	*t = tally{t.files + more.files, t.matches + more.matches, t.size + more.size, t.parsed + more.parsed}
}

// compareScans holds Scan to ScanWhole on a file that parses, for each rule alone and for each with the next.
func compareScans(t *testing.T, rules []*Rule, path string, content []byte) tally {
	t.Helper()
	whole, wanted, err := ScanWhole(rules, path, content, nil)
	if err != nil || len(whole.Damage) > 0 {
		return tally{}
	}
	scan := func(from, to int) *lang.File {
		file, got, err := Scan(rules[from:to], path, content, nil)
		if err != nil {
			t.Fatal(err)
		}
		for i := from; i < to; i++ {
			if diff := cmp.Diff(summary(whole, wanted[i]), summary(file, got[i-from])); diff != "" {
				t.Errorf("%s in %s (-whole +in part):\n%s", rules[i].dialects[0].forms[0].source, path, diff)
			}
		}
		return file
	}
	all := tally{files: 1}
	for i, rule := range rules {
		if !rule.MayMatch(path, content) {
			if len(wanted[i].Matches) > 0 {
				t.Errorf("%s matches in %s, which MayMatch rules out", rule.dialects[0].forms[0].source, path)
			}
			continue
		}
		all.add(tally{matches: len(wanted[i].Matches), size: len(content), parsed: len(content)})
		for _, gap := range scan(i, i+1).Gaps {
			all.parsed -= gap.End - gap.Start
		}
		if i+1 < len(rules) && rules[i+1].MayMatch(path, content) {
			scan(i, i+2)
		}
	}
	return all
}

// A seen match is all that a finding is made of.
type seen struct {
	Start, End          int
	Normal, Declaration string
	Fix                 *Fix
}

func summary(file *lang.File, result Result) (all []seen) {
	for _, m := range result.Matches {
		d, _ := file.Enclosing(m.Start)
		all = append(all, seen{m.Start, m.End, m.Normal, d.Name, m.Fix})
	}
	return all
}

func readRules(t *testing.T, name string) []txtar.File {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}
