//go:build unix

package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// peerRules holds the rules of Danger and ruleguard, which must say the same as those below.
//
//go:embed rules
var peerRules embed.FS

// A rule is the body of a convention's rule, or only a pattern.
type rule struct {
	id, body, pattern string
	testsOnly         bool
}

func metadataRules() []rule {
	return []rule{
		{id: "subject-length", body: `each: commit, require: 'len(commit.subject) <= 50'`},
		{id: "tests-with-source", body: `when: 'any(files, .path endsWith ".go" && !(.path endsWith "_test.go"))', require: 'any(files, .path endsWith "_test.go")'`},
		{id: "changelog", body: `require: 'any(files, .path == "CHANGELOG.md")'`},
		{id: "no-todo", body: `each: line, forbid: 'line.text contains "TODO"'`},
		{id: "size", body: `require: 'sum(files, .added + .removed) <= 200'`},
	}
}

func patternRules() []rule {
	return []rule{
		{id: "ioutil", pattern: "ioutil.$f($*_)"},
		{id: "errorf-constant", pattern: "fmt.Errorf($x)"},
		{id: "sleep-in-test", pattern: "time.Sleep($*_)", testsOnly: true},
		{id: "background-in-test", pattern: "context.Background()", testsOnly: true},
		{id: "context-todo", pattern: "context.TODO()"},
		{id: "println", pattern: "fmt.Println($*_)"},
		{id: "panic", pattern: "panic($*_)"},
		{id: "exit", pattern: "os.Exit($*_)"},
		{id: "new-sprintf", pattern: "errors.New(fmt.Sprintf($*_))"},
		{id: "now-sub", pattern: "time.Now().Sub($x)"},
	}
}

func typedRules() []rule {
	return []rule{
		{id: "errors-is", body: `pattern: '$a != $b', where: 'implements(a, "error") && b.text != "nil"'`},
		{id: "time-equal", body: `pattern: '$a == $b', where: 'a.type == "time.Time"'`},
		{id: "closer-call", body: `pattern: 'require.NoError($_, $x.$_($*_))', where: 'implements(x, "io.Closer")'`},
		{id: "string-length", body: `pattern: 'len($s)', where: 's.type == "string"'`},
	}
}

// manyRules adds calls into much-used standard packages to the ten patterns, up to 200.
func manyRules() []rule {
	all := patternRules()
	for _, pkg := range []string{"errors", "fmt", "strings", "strconv", "sort", "slices", "bytes"} {
		for _, name := range source.StandardNames(pkg) {
			all = append(all, rule{id: pkg + "-" + strings.ToLower(name), pattern: pkg + "." + name + "($*_)"})
		}
	}
	return all[:200]
}

// writeRules writes a folder of conventions for each set, and the peers' rules.
func writeRules(dir string) error {
	var errs []error
	sets := map[string][]rule{
		"metadata": metadataRules(), "patterns": patternRules(), "typed": typedRules(), "many": manyRules(),
		"mixed": append(patternRules(), typedRules()...),
	}
	for set, rules := range sets {
		for _, r := range rules {
			errs = append(errs, writeFile(filepath.Join(dir, set, "conventions", r.id+".yaml"), r.convention()))
		}
	}
	var astGrep []string
	for _, r := range patternRules() {
		astGrep = append(astGrep, r.astGrep())
	}
	peers, err := fs.Sub(peerRules, "rules")
	return errors.Join(append(errs, err, writeFile(filepath.Join(dir, "ast-grep.yml"), strings.Join(astGrep, "---\n")), os.CopyFS(dir, peers))...)
}

// convention covers generated files too, as the peers do.
func (r rule) convention() string {
	text := fmt.Sprintf("id: %s\nsummary: A rule of the benchmark.\ninclude: [generated, vendored]\n", r.id)
	if r.testsOnly {
		text += "paths: ['**/*_test.go']\n"
	}
	if r.pattern != "" {
		return text + fmt.Sprintf("rule: {pattern: '%s'}\n", r.pattern)
	}
	return text + "rule: {" + r.body + "}\n"
}

func (r rule) astGrep() string {
	pattern := strings.NewReplacer("$*_", "$$$", "$x", "$X", "$f", "$F").Replace(r.pattern)
	text := fmt.Sprintf("id: %s\nlanguage: go\nrule: {pattern: {context: 'func f() { %s }', selector: call_expression}}\n", r.id, pattern)
	if r.testsOnly {
		text += "files: ['**/*_test.go']\n"
	}
	return text
}
