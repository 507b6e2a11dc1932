package graduate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/rules"
)

func pairsOf(part Part, path string, sides ...string) []Pair {
	var pairs []Pair
	for i := 0; i < len(sides); i += 2 {
		pairs = append(pairs, Pair{Part: part, Path: path, Before: sides[i], After: sides[i+1]})
	}
	return pairs
}

// brief writes a rule on one line.
func brief(r rules.Rule) string {
	parts := []string{strings.Join(r.Pattern, " | "), strings.Join(r.Fix, " | "), r.Where, r.Analyzer, r.Require, r.Forbid}
	var text string
	for i, label := range []string{"", " → ", " where ", "analyzer ", "require ", "forbid "} {
		if parts[i] != "" {
			text += label + parts[i]
		}
	}
	for _, relation := range r.Relations() {
		text += " " + relation.Key + " " + strings.Join(relation.Patterns, " | ")
	}
	return text
}

func TestInduce(t *testing.T) {
	for name, test := range map[string]struct {
		pairs []Pair
		want  string // the first candidate, with its paths and pairs
	}{
		"a counterexample narrows": {pairsOf(InFile, "",
			`if a == "" { a = b }`, `a = cmp.Or(a, b)`, `if c == "" { c = "d" }`, `c = cmp.Or(c, "d")`, ``, `if e == "" { e = costly() }`),
			`if $x == "" { $x = $y } → $x = cmp.Or($x, $y) where y.kind != "CallExpr" [] [0 1]`},
		"a type is the anchor": {pairsOf(InFile, "a.go",
			`if err == io.EOF {`, `if errors.Is(err, io.EOF) {`, `return err == ErrGone`, `return errors.Is(err, ErrGone)`),
			`$err == $x → errors.Is($err, $x) where implements(err, "error") && x.text != "nil" [] [0 1]`},
		"a string is respelled": {pairsOf(InFile, "a.go",
			`errors.New("No such user")`, `errors.New("no such user")`, `errors.New("Disk is full")`, `errors.New("disk is full")`),
			"errors.New($x) where x.text matches `^\"[A-Z][a-z]` [] [0 1]"},
		"a string is rewritten": {pairsOf(InFile, "a.go",
			`errors.New("Failed")`, `errors.New("no such user")`, `errors.New("Oops")`, `errors.New("disk is full")`), ""},
		"a function is excepted": {pairsOf(InFile, "",
			`func a() { os.Exit(1) }`, `func a() error { return errBad }`, `func b() { os.Exit(n) }`, `func b() {}`, ``, `func main() { os.Exit(1) }`),
			`os.Exit($x) where fn.name != "main" [] [0 1]`},
		"noise": {pairsOf(InFile, "a.go",
			"n++", "n--", "\tfmt.Println(a)\n}", "}", "// a", "// b", "x := 1\nfmt.Println(1, 2)", "x := 1"),
			`fmt.Println($*_) [] [1 3]`},
		"a marker": {pairsOf(InFile, "a.go",
			"f() // XXX remove", "f()", "// XXX: why is this slow?", ""),
			"forbid line.comment matches `\\bXXX\\b` [**/*.go] [0 1]"},
		"a word": {pairsOf(InFile, "doc/a.md",
			"Add it to the whitelist first.", "Add it to the allowlist first.", "A whitelist is safer.", "A allowlist is safer."),
			"forbid line.text matches `(?i)\\bwhitelist\\b` [**/*.md] [0 1]"},
		"a reference": {pairsOf(InFile, "a.go",
			"// See Issue #12 for that.", "// See https://a.org/i/12 for that.", "x := 1 // Issue #3", "x := 1 // https://a.org/i/3"),
			"forbid line.comment matches `\\bIssue #\\d+` [**/*.go] [0 1]"},
		"a link": {pairsOf(InCommit, "", "Mend it\n\nSee https://git.a.org/c/app/+/41.", "Mend it\n\nSee https://a.org/cl/41.", "Undo https://git.a.org/c/app/+/7", "Undo CL 7"),
			"forbid (commit.subject + \"\\n\" + commit.body) matches `(^|[^: ]|[^:] )https?://git\\.a\\.org/c/app/\\+/\\d+` [] [0 1]"},
		"a call in another language": {pairsOf(InFile, "a.js", "console.log(a);", "", "  console.log('b')", ""),
			"console.log($*_) [**/*.{js,jsx,mjs,cjs,vue}] [0 1]"},
		"a renamed call": {pairsOf(InFile, "a.py", "print(total)", "log.info(total)", "    print(name, 1)", "    log.info(name, 1)"),
			"print($*args) → log.info($*args) [**/*.{py,pyi}] [0 1]"},
		"a scheme": {pairsOf(InFile, "a.md", "See http://a.org/b", "See https://a.org/b", "[x](http://c.org)", "[x](https://c.org)"),
			"forbid line.text matches `\\bhttp://` [**/*.md] [0 1]"},
		"a method": {pairsOf(InFile, "a.py", "a = datetime.now()", "a = timezone.now()", "f(datetime.now())", "f(timezone.now())"),
			"datetime.now($*args) | datetime.datetime.now($*args) → timezone.now($*args) | timezone.now($*args) [**/*.{py,pyi}] [0 1]"},
		"a method of anything": {pairsOf(InFile, "a.py", "user.delete()", "user.archive()", "  cart.delete()", "  cart.archive()"),
			"$x.delete() → $x.archive() [**/*.{py,pyi}] [0 1]"},
		"a safer sibling": {pairsOf(InFile, "a.py", "yaml.load(f)", "yaml.safe_load(f)", "c = yaml.load(text)", "c = yaml.safe_load(text)"),
			"yaml.load($*args) → yaml.safe_load($*args) [**/*.{py,pyi}] [0 1]"},
		"a module": {pairsOf(InFile, "a.py", "a = requests.get(u)", "a = client.get(u)", "requests.post(v)", "client.post(v)"),
			"requests.$x($*args) → client.$x($*args) [**/*.{py,pyi}] [0 1]"},
		"a suffix": {pairsOf(InFile, "a.yml", "runs-on: ubuntu-latest", "runs-on: ubuntu-24", "  runs-on: macos-latest", "  runs-on: macos-14"),
			"forbid line.code matches `-latest\\b` [**/*.{yml,yaml}] [0 1]"},
		"an instruction": {pairsOf(InFile, "Dockerfile", "ADD a /a", "COPY a /a", "ADD go.mod .", "COPY go.mod ."),
			"forbid line.code matches `^\\s*ADD\\b` [**/Dockerfile] [0 1]"},
		"a longer command": {pairsOf(InFile, "Dockerfile", "RUN apt install curl", "RUN apt-get install curl", "RUN apt install -y git", "RUN apt-get install -y git"),
			"forbid line.code matches `\\bapt install\\b` [**/Dockerfile] [0 1]"},
		"a version": {pairsOf(InFile, "a.sh", "python a.py", "python3 a.py", "  python -m b", "  python3 -m b"),
			"forbid line.code matches `^\\s*python\\b` [**/*.{sh,bash}] [0 1]"},
		"an operator": {pairsOf(InFile, "a.js", "if (a == b) {", "if (a === b) {", "return x == 1;", "return x === 1;"),
			`$x == $y → $x === $y [**/*.{js,jsx,mjs,cjs,vue}] [0 1]`},
		"a short type": {pairsOf(InFile, "a.ts", "let a: any = 1;", "let a: unknown = 1;", "function f(b: any) {", "function f(b: unknown) {"),
			"any → unknown [**/*.{ts,tsx,mts,cts,vue}] [0 1]"},
		"a title's first word": {pairsOf(InTitle, "", "feature: add x", "feat: add x", "feature(api): new y", "feat(api): new y"),
			"forbid title matches `^feature\\b` [] [0 1]"},
		"a closing word": {pairsOf(InCommit, "", "a\n\nFixes #12", "a\n\nCloses #12", "b\n\nText.\nFixes #9", "b\n\nText.\nCloses #9"),
			"forbid commit.body matches `(?m)^Fixes #\\d+` [] [0 1]"},
		"a declared type": {pairsOf(InFile, "", `func f(s string) bool { return len(s) == 0 }`, `func f(s string) bool { return s == "" }`,
			`var t string; if len(t) == 0 { g() }`, `var t string; if t == "" { g() }`),
			`len($x) == 0 → $x == "" where x.type == "string" [] [0 1]`},
		"a fix for one type": {pairsOf(InFile, "", `func f(n int) string { return fmt.Sprintf("%d", n) }`, `func f(n int) string { return strconv.Itoa(n) }`,
			`var id int; g(fmt.Sprintf("%d", id))`, `var id int; g(strconv.Itoa(id))`),
			`fmt.Sprintf("%d", $x) → strconv.Itoa($x) where x.type == "int" [] [0 1]`},
		"a number for a name": {pairsOf(InFile, "", `w.WriteHeader(404)`, `w.WriteHeader(http.StatusNotFound)`, `rw.WriteHeader(500)`, `rw.WriteHeader(http.StatusInternalServerError)`),
			`$x.WriteHeader($y) where y.kind == "BasicLit" [] [0 1]`},
		"trailing space": {pairsOf(InFile, "Makefile", "all: ", "all:", "\tgo vet\t", "\tgo vet"),
			"forbid line.text matches `[ \\t]$` [**/Makefile] [0 1]"},
		"a full stop": {pairsOf(InTitle, "", "Add a cache.", "Add a cache", "Drop the flag.", "Drop the flag"),
			"forbid title matches `\\.$` [] [0 1]"},
		"a prefix": {pairsOf(InTitle, "", "add a cache", "store: add a cache", "drop the flag", "cmd/x: drop the flag"),
			"require title matches `^[\\w./,*(){}!-]+: ` [] [0 1]"},
		"a capital": {pairsOf(InCommit, "", "a: Add a cache", "a: add a cache", "b: Drop it", "b: drop it"),
			`forbid commit.subject matches "^[^ :]+: [A-Z][a-z]" [] [0 1]`},
		"a ticket": {pairsOf(InCommit, "", "Add a cache", "Add a cache\n\nFor PROJ-12.", "Drop it", "PROJ-7 Drop it"),
			"require (commit.subject + \"\\n\" + commit.body) matches `\\bPROJ-\\d+` [] [0 1]"},
		"better titles": {pairsOf(InTitle, "", "fix stuff", "Keep the cache warm across restarts", "fix things", "Close the file on error"), ""},
		"better comments": {pairsOf(InFile, "a.go",
			"// increment the counter\nn++", "// Retries count too.\nn++", "// increment the index\ni++", "i++"), ""},
	} {
		got, all := "", ""
		for i, c := range Induce(test.pairs) {
			line := fmt.Sprint(brief(c.Rule), " ", c.Paths, " ", c.Pairs)
			if all += "\n\t" + line; i == 0 {
				got = line
			}
		}
		if got != test.want {
			t.Errorf("%s: want\n\t%s\ngot%s", name, test.want, all)
		}
	}
}
