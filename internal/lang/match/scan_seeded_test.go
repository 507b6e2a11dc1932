//go:build cgo

package match

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lore/lore/internal/lang"
)

// A kit is what random programs of one language are made of. F is the filler, and a line of B is a body.
type kit struct {
	path, frame              string
	imports, simple, complex []string
	rules                    []string
}

var kits = []kit{{
	path: "a.py", frame: "B",
	imports: []string{"import os", "import os as o", "from os import system", "from os import system as run, sep", "from os import *", "from gzip import eval"},
	simple: []string{"F", "F  # eval(x)", "# rare(F)\nF", "os.system(x)", "o.system(F)", "run(x)", "system(x)  # F", "eval(x)", "os = F", "o = F", "run = F",
		"eval = F", "limit = 10000000000000000000000000", "rare(limit)", "F; rare(x); F", "x = [F,\n  rare(1)]", "x = {1: F, 2: F}", "rare([F, F])", "done()",
		"'''\nF\nrare(x)\n'''", "x = F + \\\nrare(x)", "f'{rare(F)}'", "return x == None", "if F: rare(x)", "from os import system as run", "[F, F] == None"},
	complex: []string{"def f(a):\nB", "def g(eval, o=rare(1)):\nB", "@slow\n@mark(F)\ndef h():\nB", "class C(F):\nB", "if x == None:\nB\nelse:\nB", "if F:\nB\nelif rare(x):\nB",
		"try:\nB\nexcept E as run:\nB\nfinally:\nB", "for os in F:\nB", "with F as o:\nB", "while F:  # F\nB"},
	rules: []string{`pattern: 'os.system($_)'`, `pattern: 'eval($_)'`, `pattern: '$_ == None'`, `pattern: 'rare($x)', where: 'x.constant'`, `pattern: 'return $_'`,
		`pattern: 'rare($_)', not_followed_by: 'done()'`, `pattern: 'rare($_)', inside: 'while $_: $*_'`, `pattern: 'def $_($*_): $*_', has: 'done()'`,
		`pattern: 'rare($x)', fix: 'json.load($x)', imports: {json: json}`, `pattern: "eval($_)\ndone()"`},
}, {
	path: "a.ts", frame: "B",
	imports: []string{"import fs from 'fs'", "import * as o from 'node:fs';", "import { rm } from 'fs'", "import run from './a/long/path/to/rare'", "import {\n  rm as run,\n} from 'fs'", "const { rm } = require('fs')"},
	simple: []string{"F", "F;", "F // rare(x)", "/* F\nrare(x) */\nF", "fs.rm(x)", "o.rm(F);", "run(x) // F", "rm(x)", "console.log(x) /* F\n F */", "const fs = F", "let o = F;",
		"const { run, console } = F", "const limit = 10000000000000000000000000", "rare(limit)", "x = { a: F, b: F } as any", "rare({ a: F, b: F })", "done()",
		"x = `\nF\nrare(x)\n${rare(F)}\n`", "x = F\n.rare(x)", "x = F +\nrare(x)", "x = /[{]/.test(F)", "if (F) return x // F", "if (F)\nrare(x)", "let y: any = F",
		"x = F as /* F */ any", "x = F as\n(any)", "x = new Task(F)", "x = new // F\nTask<T>()", "x = new o.Task()", "let z: Task<T> = F", "g('rare x', F)"},
	complex: []string{"function f(a: any) {\nB\n}", "const g = (console, run = rare(1)) => {\nB\n}", "class C {\nx = F\n@slow\nm() {\nB\n}\n}", "if (rare(x)) {\nB\n} else {\nB\n}",
		"try {\nB\n} catch (o) {\nB\n}", "for (const fs of F as any) {\nB\n}", "rare(() => {\nB\n})", "it('works', () => {\nB\n})", "do {\nB\n}\nwhile (rare(x))",
		"switch (x) {\ncase 1:\nB\ndefault:\nB\n}", "x = function () {\nB\n} as any", "{\nB\n}"},
	rules: []string{`pattern: 'fs.rm($_)'`, `pattern: 'console.log($*_)'`, `pattern: '$_ as any'`, `pattern: 'rare($x)', where: 'x.constant'`, `pattern: 'rare($*_)'`, `pattern: 'if ($_) $_'`,
		`pattern: 'rare($_)', not_followed_by: 'done()'`, `pattern: 'rare($_)', not_inside: 'try { $*_ } catch ($_) { $*_ }'`, `pattern: 'it($*_)', lacks: 'done()'`,
		`pattern: 'rare($x)', fix: 'often($x)'`, `pattern: 'return $_'`, `pattern: 'new Task($*_)'`, `pattern: '$_("rare x", $_)'`},
}, {
	path: "A.java", frame: "class A {\n  int a = F;\n  void f() {\nB\n  }\n  @Test\n  void g(Clock Thread) {\nB\n  }\n}",
	imports: []string{"import static java.lang.Thread.sleep;", "import static java.lang.Thread.*;", "import some.other.pack.Thread;", "import java.util.Collections;"},
	simple: []string{"F;", "F; // rare(x)", "/* F\nrare(x); */\nF;", "Thread.sleep(1);", "sleep(F);", "Clock Thread = F;", "final int limit = 1000000000 + 1000000000;", "rare(limit);",
		"int[] x = { F, rare(1) };", "rare(new int[] { F, F });", "done();", "x = \"\"\"\nF;\nrare(x);\n\"\"\";", "x = F\n.rare(x);", "x = '{';", "if (F)\nrare(x);", "return null;"},
	complex: []string{"if (rare(x)) {\nB\n} else {\nB\n}", "try {\nB\n}\ncatch (E Thread) {\nB\n}", "for (X x : rare(F)) {\nB\n}", "rare(() -> {\nB\n});", "do {\nB\n}\nwhile (rare(x));",
		"x = new Task(rare(1)) {\nint b = F;\nvoid run() {\nB\n}\n};", "switch (x) {\ncase 1:\nB\ndefault:\nB\n}", "synchronized (this) {\nB\n}"},
	rules: []string{`pattern: 'Thread.sleep($_)'`, `pattern: 'rare($x)', where: 'x.constant'`, `pattern: 'rare($*_)'`, `pattern: 'new Task($*_)'`, `pattern: 'return null;'`,
		`pattern: 'rare($_)', not_followed_by: 'done()'`, `pattern: 'rare($_)', inside: 'synchronized ($_) { $*_ }'`, `pattern: 'if ($_) $_'`},
}}

func (k kit) program(random *rand.Rand) string {
	var code strings.Builder
	for range random.IntN(3) {
		code.WriteString(k.imports[random.IntN(len(k.imports))] + "\n")
	}
	k.write(&code, random, k.frame, -1)
	return strings.NewReplacer("F", filler, "\n", []string{"\n", "\r\n"}[random.IntN(2)]).Replace(code.String())
}

func (k kit) write(code *strings.Builder, random *rand.Rand, template string, depth int) {
	for line := range strings.SplitSeq(template, "\n") {
		if line != "B" {
			code.WriteString(strings.Repeat("    ", max(depth, 0)) + line + "\n")
			continue
		}
		for range 1 + random.IntN(4) {
			from := k.simple
			if depth < 2 && random.IntN(5) < 2 {
				from = k.complex
			}
			k.write(code, random, from[random.IntN(len(from))], depth+1)
		}
	}
}

func TestScanOnRandomPrograms(t *testing.T) {
	for _, k := range kits {
		var rules []*Rule
		for _, text := range k.rules {
			rule, err := compile(t, lang.Of(k.path), text)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			rules = append(rules, rule)
		}
		var all tally
		for seed := range uint64(*programs) {
			code := k.program(rand.New(rand.NewPCG(seed, 0)))
			all.add(compareScans(t, rules, k.path, []byte(code)))
			if t.Failed() {
				t.Fatalf("with seed %d:\n%s", seed, code)
			}
		}
		t.Logf("%s: %+v", k.path, all)
		if all.matches < *programs || all.parsed > all.size*4/5 {
			t.Errorf("%s: %+v; the programs no longer put the shortcut to the test", k.path, all)
		}
	}
}
