package teach

import (
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/rules"
)

type files = map[string]string

func interpret(t *testing.T, s guides.Statement, path string) rules.Convention {
	t.Helper()
	tree := change.Between(nil, files{path: ""})
	tree.All = true
	if lang.Go.Has(path) {
		tree.Head = change.Between(nil, files{path: "package p\n"}).Head
	}
	if s.Context == nil {
		s.Context = &guides.Context{}
	}
	readings, err := Interpret(t.Context(), []guides.Statement{s}, graduate.Options{Tree: tree})
	if err != nil {
		t.Fatal(err)
	}
	if r := readings[0]; r.Refusal != "" {
		t.Logf("%s: %s", s.Text, r.Refusal)
	}
	return readings[0].Convention
}

func fires(t *testing.T, c rules.Convention, path, code string) bool {
	t.Helper()
	set, err := check.Compile([]rules.Convention{c})
	if err != nil {
		t.Fatal(err)
	}
	if lang.Go.Has(path) {
		code = "package p\n\n" + code
	}
	result, err := set.Run(t.Context(), change.Between(nil, files{path: code + "\n"}), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return len(result.Findings) > 0
}

func TestSentenceGivesRule(t *testing.T) {
	if !syntax.Available {
		t.Skip("this build parses only Go")
	}
	for _, test := range []struct{ sentence, path, flag, leave string }{
		{"Never call os.Exit.", "a.go", `import "os"; func f() { os.Exit(1) }`, "// os.Exit(1)"},
		{"Do not import github.com/pkg/errors; it is archived.", "a.go", `import "github.com/pkg/errors/sub"`, `import "errors"`},
		{"Use math/rand/v2, not math/rand.", "a.go", `import "math/rand"`, `import "math/rand/v2"`},
		{"Error wrapping: `fmt.Errorf` not `errors.Wrap`", "a.go", `import "github.com/pkg/errors"; var e = errors.Wrap(x, "")`, `import "errors"; var e = errors.New("")`},
		{"Replace `time.After` in loops with a timer.", "a.go", `import "time"; func f() { for range x { <-time.After(1) } }`, `import "time"; func f() { <-time.After(1) }`},
		{"Don't call panic.", "a.go", "func f() { panic(1) }", `var s = "panic(1)"`},
		{"Exported functions need doc comments.", "a.go", "func F() {}", "type T int"},
		{"`pickle.loads` is forbidden.", "a.py", "from pickle import loads\nloads(x)", "import json\njson.loads(x)"},
		{"Never use eval or exec.", "a.py", "exec(x)", "model.eval()"},
		{"Use `httpx` instead of `requests`.", "a.py", "from requests.auth import Basic", "requests = []"},
		{"Lines must not be longer than 60 characters.", "a.py", "x = " + strings.Repeat("1 + ", 15) + "1", "x = 1"},
		{"Avoid print() in loops.", "a.py", "for x in xs:\n    if x:\n        print(x)", "print(x)"},
		{"Use `pathlib` instead of `os.path`.", "a.py", "from os.path import join", "import os"},
		{"Use `Number.isInteger` rather than `isInteger`.", "a.js", "isInteger(x)", "Number.isInteger(x)"},
		{"Do not use wildcard imports.", "a.py", "from a import *", "import wildcard"},
		{"Never use `innerHTML`.", "a.js", "el.innerHTML = x", "f('innerHTML')"},
		{"No console.log.", "a.js", "console\n  .log(1)", "console.error('console.log')"},
		{"Use `const` instead of `var`.", "a.js", "var x = 1", "const x = a.var // var"},
		{"Do not use the lodash library.", "a.ts", "import get from 'lodash/get'", "import x from 'lodash-es'"},
		{"Use java.time rather than java.util.Date.", "A.java", "import java.util.Date;", "import java.util.DateTime;"},
		{"Never call e.printStackTrace().", "A.java", "class A { void f() { cause.printStackTrace(); } }", "class A { void printStackTrace() {} }"},
		{"Don't use System.out.println, use the logger.", "A.java", `class A { void f() { System.out.println("x"); } }`, `class A { void f() { out2.println("x"); } }`},
		{"Do not import java.util.Date.", "A.java", "import java.util.*;\nclass A { Date d; }", "import java.util.*;\nclass A { List<String> d; }"},
		{"Never call System.exit.", "A.java", "class A { void f() { codes.forEach(System::exit); } }", "class A { void f() { doors.forEach(Door::exit); } }"},
		{"Do not use @Autowired.", "A.java", "class A { @Autowired B b; }", "class A { @AutowiredLater B b; }"},
		{"Do not import fs.", "a.js", "import { open } from 'node:fs'", "import x from 'fs-extra'"},
		{"Import `node:fs`, not `fs`.", "a.js", "import fs from 'fs'", "import fs from 'node:fs'"},
		{"Do not call alert in JavaScript.", "a.ts", "window.alert(1)", "toast.alert(1)"},
		{"Do not use this.$set.", "a.js", "this.$set(a, b, 1)", "this.$setup(a)"},
		{"Do not use std::endl.", "a.cpp", "using namespace std;\nvoid f() { cout << endl; }", "int endl;"},
		{"Use snprintf instead of sprintf.", "a.c", "void f() { sprintf(b, s); }", "void f() { snprintf(b, n, s); }"},
		{"Do not include <iostream>.", "a.cpp", "#include <iostream>", "// #include <iostream>"},
		{"Prefer std::unique_ptr to std::auto_ptr.", "a.cpp", "std::auto_ptr<int> p;", "std::unique_ptr<int> p;"},
		{"Never call `unwrap()`.", "a.rs", "fn f() { x.unwrap(); }", "fn f() { x.unwrap_or(1); }"},
		{"Do not use `unwrap()` outside tests.", "src/lib.rs", "mod a {\n fn f() { x.unwrap(); }\n}", "#[cfg(test)]\nmod tests {\n fn a() { f().unwrap(); }\n}\n#[test]\nfn b() { f().unwrap(); }"},
		{"Do not use `dbg!`.", "a.rs", "fn f() { dbg!(x); }", "fn dbg() {}"},
		{"Never use `puts`.", "a.rb", "puts 'x'", "io.puts 'x' # puts"},
		{"Do not use pickle.", "a.py", "from pickle import loads", "pickle_jar = 1"},
		{"Do not commit todo!().", "a.rs", "fn f() { todo!() }", "fn f() { let todo = 1; }"},
		{"Use parking_lot::Mutex instead of std::sync::Mutex.", "a.rs", "use std::sync::{Arc, Mutex};", "use tokio::sync::Mutex;"},
		{"Never call eval.", "a.rb", "Kernel.eval(s)", "page.eval(s)"},
		{"Do not use Timeout.timeout.", "a.rb", "Timeout::timeout(1) { a }", "a.timeout(1)"},
		{"Never use document.write.", "a.js", "window.document.write(a)", "stream.write(a)"},
		{"Use log/slog instead of github.com/sirupsen/logrus.", "a.go", "import log \"github.com/sirupsen/logrus\"\n\nvar _ = log.New", "import \"log/slog\"\n\nvar _ = slog.New"},
		{"Do not use `shutil.rmtree`.", "a.py", "from shutil import rmtree\nrmtree(d)", "import shutil\nshutil.copy(a, b)"},
		{"Do not import `request`; use `undici`.", "a.js", "import r from 'request'", "import { request } from 'undici'"},
		{"Never call System.gc().", "A.java", "class A {\n  void m() {\nSystem.gc();\n  }\n}", "class A {\n  void m() {\ncache.gc();\n  }\n}"},
		{"Use sigaction() instead of signal().", "a.c", "void f(void) {\nsignal(SIGINT, h);\n}", "void f(void) {\npthread_cond_signal(&c);\n}"},
		{"Do not call `mem::forget`.", "a.rs", "fn f() {\nstd::mem::forget(a);\n}", "fn f() {\npermit.forget();\n}"},
		{"Avoid time.Tick; use time.NewTicker.", "a.go", "import \"time\"\n\nfunc f() {\n<-time.Tick(d)\n}", "import \"time\"\n\nfunc f() {\nt := time.NewTicker(d)\n}"},
		{"Prefer `Path.cwd()` over `os.getcwd()`.", "a.py", "import os\nd = os.getcwd()", "d = Path.cwd()"},
		{"Do not touch `document.cookie` directly.", "a.js", "document.cookie = 'a=b'", "req.cookie"},
		{"Do not import sun.misc.Unsafe.", "A.java", "import sun.misc.Unsafe;\nclass A {}", "import com.acme.Unsafe;\nclass A {}"},
		{"Use RE2, not std::regex.", "a.cpp", "void f(void) {\nstd::regex r(\"a\");\n}", "void f(void) {\nRE2 regex(\"a\");\n}"},
		{"Use `tracing::error!` instead of `eprintln!`.", "a.rs", "fn f() {\neprintln!(\"a {}\", b);\n}", "fn f() {\nwriteln!(w, \"a\");\n}"},
		{"Do not call rand.Seed.", "a.go", "import \"math/rand\"\n\nfunc f() { rand.Seed(1) }", "import \"math/rand\"\n\nfunc f() { rand.New(rand.NewSource(1)).Seed(2) }"},
		{"Never use `sys.path.append` or `sys.path.insert`.", "a.py", "import sys\nsys.path.append(d)", "import sys\nprint(sys.path)"},
		{"Use `new URL()` instead of `url.parse`.", "a.js", "const url = require('url')\nurl.parse(s)", "JSON.parse(s)"},
		{"Use org.apache.commons.lang3 instead of org.apache.commons.lang.", "A.java", "import org.apache.commons.lang.StringUtils;\nclass A {}", "import org.apache.commons.lang3.StringUtils;\nclass A {}"},
		{"Use std::optional rather than boost::optional.", "a.cpp", "void f(void) {\nboost::optional<int> a;\n}", "void f(void) {\nstd::optional<int> a;\n}"},
		{"Never use http.DefaultClient.", "a.go", `import "net/http"; var c = http.DefaultClient`, "var c = api.DefaultClient"},
		{"Do not call `tempfile.mktemp`; it has a race.", "a.py", "from tempfile import mktemp\nmktemp()", "factory.mktemp(a)"},
		{"Do not import `underscore`; we already ship `lodash`.", "a.js", "const { map } = require('underscore')", "import _ from 'lodash'"},
		{"Never call alloca().", "a.c", "void f(void) { char *p = alloca(n); }", "void f(void) { my_alloca(n); }"},
		{"Do not commit binding.pry.", "a.rb", "binding.pry", "# binding.pry"},
	} {
		c := interpret(t, guides.Statement{Text: test.sentence}, test.path)
		if c.Tier() != rules.Mechanical || !fires(t, c, test.path, test.flag) || fires(t, c, test.path, test.leave) {
			t.Errorf("%s: got a %s convention with the rule %+v; want one that flags %q and leaves %q", test.sentence, c.Tier(), c.Rule, test.flag, test.leave)
		}
	}
}

func TestSentenceFindsTheCatalogue(t *testing.T) {
	for sentence, want := range map[string]string{
		"Sign off every commit.":                            "Sign off each commit.",
		"PR titles must be at most 60 characters.":          "Keep the title to 60 characters.",
		"Commit subjects should not end with a full stop.":  "Do not end the subject of a commit with a period.",
		"Pin GitHub Actions to a full commit SHA.":          "Pin each GitHub Action to a commit.",
		"Trailing whitespace is not allowed.":               "Do not leave spaces or tabs at the end of a line.",
		"Wrap commit messages at 100 columns because of gh": "Wrap the body of a commit message at 100 characters.",
	} {
		if c := interpret(t, guides.Statement{Text: sentence}, "a.go"); c.Summary != want || c.Tier() != rules.Mechanical {
			t.Errorf("%s: got %q, %s; want %q", sentence, c.Summary, c.Tier(), want)
		}
	}
}

func TestUntestedConditionKeepsTheJudge(t *testing.T) {
	for _, s := range []guides.Statement{
		{Text: "Avoid `panic` unless the program cannot go on."},
		{Text: "Do not call time.Now in handlers."},
		{Text: "Use bufio.Scanner for large files instead of os.ReadFile."},
		{Text: "Hot paths: use strconv.Itoa, not fmt.Sprint."},
		{Text: "Never call time.Sleep(0)."},
		{Text: "Do not use globals."},
		{Text: "Do not use internal packages."},
		{Text: "Keep lines to 100 characters where possible."},
		{Text: "End the title with a period."},
		{Text: "Do not sign off commits."},
		{Text: "Exported functions with side effects need a doc comment."},
		{Text: "Never call os.Exit.", Context: &guides.Context{Next: "The only exception is main."}},
		{Text: "Never call os.Exit.", Context: &guides.Context{LeadIn: "When you write a plugin:"}},
	} {
		if c := interpret(t, s, "a.go"); c.Judge == nil {
			t.Errorf("%s: got the rule %+v and no judge", s.Text, c.Rule)
		}
	}
}

func TestGuideBlocksTestTheRule(t *testing.T) {
	for good, want := range map[string]rules.Tier{"return err": rules.Mechanical, "func main() { os.Exit(run()) }": rules.Judgment} {
		example := rules.Example{Bad: &rules.Sample{Snippet: "os.Exit(1)"}, Good: &rules.Sample{Snippet: good}}
		s := guides.Statement{Text: "Never call os.Exit.", Context: &guides.Context{Language: "go", Examples: []rules.Example{example}}}
		if c := interpret(t, s, "a.go"); c.Tier() != want {
			t.Errorf("with the good block %q: got a %s convention, want %s", good, c.Tier(), want)
		}
	}
}

func TestScopeBecomesPaths(t *testing.T) {
	const code = `import "time"; func f() { time.Sleep(1) }`
	for sentence, paths := range map[string][2]string{
		"In tests, never call time.Sleep.":               {"x/a_test.go", "x/a.go"},
		"Never call time.Sleep outside tests.":           {"x/a.go", "x/a_test.go"},
		"Do not use `time.Sleep` in `internal/store/`.":  {"internal/store/x/a.go", "internal/a.go"},
		"Do not use `time.Sleep`, except in `cmd/tool`.": {"a.go", "cmd/tool/a.go"},
	} {
		c := interpret(t, guides.Statement{Text: sentence}, "a.go")
		if c.Judge != nil || !fires(t, c, paths[0], code) || fires(t, c, paths[1], code) {
			t.Errorf("%s: got a %s convention on %v less %v", sentence, c.Tier(), c.Paths, c.Exclude)
		}
	}
}
