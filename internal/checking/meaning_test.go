package checking_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

// A program is functions full of old violations, which can be written out in many ways that mean the same.
type program struct {
	python    bool
	functions []function
	alias     string // of the one import
	global    string // a variable that another file declares
	paths     [3]string
	names     int // how many have been made up
}

type function struct {
	name, parameter string
	file            int
	airy            bool  // laid out over more lines
	statements      []int // each a number that no other has
}

func (p *program) freshName() string {
	p.names++
	return fmt.Sprintf("N%d", p.names)
}

func (p *program) statement(f function, n int) string {
	forms := []string{"%[1]s.Exit(%[2]s+%[4]d)", "%[1]s.Exit(%[3]s+%[4]d)", "%[1]s.Chdir(%[2]s+%[4]d)", "use(%[2]s,%[4]d) // TODO %[4]d"}
	text := fmt.Sprintf(forms[n%len(forms)], p.alias, f.parameter, p.global, n)
	if f.airy {
		text = strings.NewReplacer("+", " + ", ",", ", ", "Exit(", "Exit(\n").Replace(text)
	}
	if p.python {
		text = strings.ReplaceAll(text, "//", "#")
	}
	return text
}

func (p *program) write() files {
	extension, header, global := ".go", "package p\n\nimport "+p.alias+" \"os\"\n", "package p\n\nvar "+p.global+" = 1\n"
	opening, closing := "\nfunc %s(%s int) {\n", "}\n"
	if p.python {
		extension, header, global = ".py", "import os as "+p.alias+"\n", p.global+" = 1\n"
		opening, closing = "\ndef %s(%s):\n", ""
	}
	tree := files{"global" + extension: global}
	for _, f := range p.functions {
		path := p.paths[f.file] + extension
		if tree[path] == "" {
			tree[path] = header
		}
		tree[path] += fmt.Sprintf(opening, f.name, f.parameter)
		for _, n := range f.statements {
			tree[path] += "\t" + p.statement(f, n) + "\n"
		}
		tree[path] += closing
	}
	return tree
}

// edit changes how the program is written, and not what it does.
func (p *program) edit(t *rapid.T) {
	i := rapid.IntRange(0, len(p.functions)-1).Draw(t, "function")
	f := &p.functions[i]
	edits := map[string]func(){
		"rename a function":  func() { f.name = p.freshName() },
		"rename a parameter": func() { f.parameter = p.freshName() },
		"rename the global":  func() { p.global = p.freshName() },
		"rename the import":  func() { p.alias = p.freshName() },
		"rename a file":      func() { p.paths[f.file] = p.freshName() },
		"reformat":           func() { f.airy = !f.airy },
		"move to a file":     func() { f.file = (f.file + 1) % len(p.paths) },
		"move up":            func() { p.functions[0], p.functions[i] = p.functions[i], p.functions[0] },
		"merge the files": func() {
			for k := range p.functions {
				p.functions[k].file = 0
			}
		},
	}
	edits[rapid.SampledFrom(slices.Sorted(maps.Keys(edits))).Draw(t, "edit")]()
}

func drawProgram(t *rapid.T) *program {
	p := &program{python: syntax.Available && rapid.Bool().Draw(t, "python"), alias: "os", global: "limit", paths: [3]string{"a", "b", "c"}}
	number := 0
	for range rapid.IntRange(1, 6).Draw(t, "functions") {
		f := function{name: p.freshName(), parameter: "n", file: rapid.IntRange(0, 2).Draw(t, "file")}
		for range rapid.IntRange(1, 4).Draw(t, "statements") {
			number += rapid.IntRange(1, 4).Draw(t, "form")
			f.statements = append(f.statements, number)
		}
		p.functions = append(p.functions, f)
	}
	return p
}

func seed(t *testing.T, checks int) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": fmt.Sprint(checks), "rapid.nofailfile": "true", "rapid.shrinktime": "2s"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
}

func meaningRules(t *testing.T) *check.Set {
	var conventions []rules.Convention
	for i, rule := range []string{
		"{language: [go, python], pattern: os.Exit($_)}",
		"{analyzer: forbiddencall, options: {calls: [os.Chdir]}}",
		"{analyzer: doccomment, options: {kinds: [func, package]}}",
		`{each: line, forbid: 'line.text contains "TODO"'}`,
	} {
		c, err := rules.Parse(fmt.Sprintf("r%d.yaml", i), fmt.Appendf(nil, "id: r%d\nsummary: Do not.\nrule: %s\n", i, rule))
		if err != nil {
			t.Fatal(err)
		}
		conventions = append(conventions, c)
	}
	set, err := check.Compile(conventions)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// findsOnlyWhatIsPlanted edits a program, and then plants one violation. compare gives the change to each version.
func findsOnlyWhatIsPlanted(t *rapid.T, set *check.Set, p *program, compare func(head files) *change.Change) {
	find := func() []check.Finding {
		result, err := set.Run(t.Context(), compare(p.write()), check.Options{Types: gotypes.New(gotypes.Options{Env: os.Environ()})})
		if err != nil || result.Verdict == check.Incomplete {
			t.Fatalf("%+v, %v", result, err)
		}
		return result.Findings
	}
	for range rapid.IntRange(1, 6).Draw(t, "edits") {
		p.edit(t)
	}
	if found := find(); len(found) > 0 {
		t.Fatalf("old code is blamed: %+v\nin %v", found, p.write())
	}
	f := &p.functions[rapid.IntRange(0, len(p.functions)-1).Draw(t, "host")]
	planted := rapid.SampledFrom([]int{1000, 1001, 1003}).Draw(t, "violation")
	f.statements = slices.Insert(f.statements, rapid.IntRange(0, len(f.statements)).Draw(t, "place"), planted)
	found := find()
	if !slices.ContainsFunc(found, func(x check.Finding) bool { return strings.Contains(x.Text, fmt.Sprint(planted)) }) || len(found) != 1 {
		t.Fatalf("found %+v; want only %d\nin %v", found, planted, p.write())
	}
}

func TestEditsThatKeepTheMeaningBringNoFinding(t *testing.T) {
	seed(t, 300)
	set := meaningRules(t)
	rapid.Check(t, func(t *rapid.T) {
		p := drawProgram(t)
		base := p.write()
		findsOnlyWhatIsPlanted(t, set, p, func(head files) *change.Change { return change.Between(base, head) })
	})
}

// Git sees renames, and here the old violations come from a parent branch that was merged, squashed or neither.
func TestEditsThatKeepTheMeaningBringNoFindingInGit(outer *testing.T) {
	seed(outer, 8)
	set := meaningRules(outer)
	rapid.Check(outer, func(t *rapid.T) {
		p, r := drawProgram(t), gittest.New(outer)
		r.Commit("Start", files{"README": "one\n"})
		r.Git("checkout", "--quiet", "-b", "topic")
		r.Commit("Write the parent", p.write())
		r.Git("checkout", "--quiet", "main")
		r.Git("merge", "--quiet", rapid.SampledFrom([]string{"--squash", "--no-ff", "--ff"}).Draw(t, "merge"), "topic")
		r.Commit("Move on", files{"README": "two\n"})
		r.Git("checkout", "--quiet", "topic")
		if rapid.Bool().Draw(t, "merges main") {
			r.Git("merge", "--quiet", "--no-edit", "main")
		}
		written := p.write()
		findsOnlyWhatIsPlanted(t, set, p, func(head files) *change.Change {
			for path := range written {
				r.Remove(path)
			}
			r.Commit("Edit", head)
			written = head
			project, err := checking.Open(t.Context(), r.Dir, "")
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = project.Close() })
			c, err := project.Change(t.Context(), checking.Request{})
			if err != nil {
				t.Fatal(err)
			}
			return c
		})
	})
}
