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
			"forbid line.text matches `\\bXXX\\b` [**/*.go] [0 1]"},
		"a word": {pairsOf(InFile, "doc/a.md",
			"Add it to the whitelist first.", "Add it to the allowlist first.", "A whitelist is safer.", "A allowlist is safer."),
			"forbid line.text matches `\\bwhitelist\\b` [**/*.md] [0 1]"},
		"a reference": {pairsOf(InFile, "a.go",
			"// See Issue #12 for that.", "// See https://a.org/i/12 for that.", "x := 1 // Issue #3", "x := 1 // https://a.org/i/3"),
			"forbid line.text matches `\\bIssue #` [**/*.go] [0 1]"},
		"a link": {pairsOf(InCommit, "", "Mend it\n\nSee https://git.a.org/c/app/+/41.", "Mend it\n\nSee https://a.org/cl/41.", "Undo https://git.a.org/c/app/+/7", "Undo CL 7"),
			"forbid (commit.subject + \"\\n\" + commit.body) matches `(^|[^: ]|[^:] )https?://git\\.a\\.org/c/app/\\+/\\d+` [] [0 1]"},
		"a call in another language": {pairsOf(InFile, "a.js", "console.log(a);", "", "  console.log('b')", ""),
			"forbid line.text matches `\\bconsole\\.log\\(` [**/*.js] [0 1]"},
		"a renamed call": {pairsOf(InFile, "a.py", "print(total)", "log.info(total)", "    print(name, 1)", "    log.info(name, 1)"),
			"forbid line.text matches `\\bprint\\(` [**/*.py] [0 1]"},
		"trailing space": {pairsOf(InFile, "Makefile", "all: ", "all:", "\tgo vet\t", "\tgo vet"),
			"forbid line.text matches `[ \\t]$` [**/Makefile] [0 1]"},
		"a full stop": {pairsOf(InTitle, "", "Add a cache.", "Add a cache", "Drop the flag.", "Drop the flag"),
			"forbid title matches `\\.$` [] [0 1]"},
		"a prefix": {pairsOf(InTitle, "", "add a cache", "store: add a cache", "drop the flag", "cmd/x: drop the flag"),
			"require title matches `^[\\w./,*(){}!-]+: ` [] [0 1]"},
		"a capital": {pairsOf(InCommit, "", "a: Add a cache", "a: add a cache", "b: Drop it", "b: drop it"),
			`forbid commit.subject matches "^[^:]+: [A-Z][a-z]" [] [0 1]`},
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
