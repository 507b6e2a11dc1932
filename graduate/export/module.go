package export

import (
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore"
	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// A module is a Go module of analyzers. It carries lore's own matcher and
// analyzers as source, so that it finds exactly what lore finds.
type module struct {
	exclude     []string
	conventions []rules.Convention
}

func (m *module) add(c rules.Convention) error {
	switch c.Rule.Kind() {
	case rules.ExprRule:
		return errors.New("it is an expr rule, and an analyzer sees only Go code")
	case rules.PatternRule:
		rule, err := compileGo(c)
		if err != nil {
			return err
		}
		ofChange := append([]string{"year", "commits", "files", "file.status", "file.old_path", "file.added", "file.removed"}, requestFacts...)
		if fact := firstRead(rule.Condition(), slices.Concat(ofChange, onlyInLore)); fact != "" {
			return fmt.Errorf("its condition reads %s, and an analyzer sees only the code", fact)
		}
	}
	m.conventions = append(m.conventions, c)
	return nil
}

func (m *module) result() (*Result, error) {
	r := &Result{
		Folders: []string{"rules", "plugin", "internal", "internal/driver", "internal/analyzers",
			"internal/analyzers/cond", "internal/analyzers/pattern", "internal/analyzers/source"},
		Usage: []string{
			"Build it with Go 1.26 or later, then run it on your packages:",
			"  go build -C DIR -o /tmp/conventions .",
			"  go vet -vettool=/tmp/conventions ./...",
			"/tmp/conventions -fix ./... applies the fixes. For golangci-lint, see DIR/plugin/plugin.go.",
		},
		Differences: slices.Concat([]string{wholeTree}, neverWarns("go vet", m.conventions), onlyInGo(m.conventions)),
	}
	sources := map[string]string{}
	var calls []string
	for _, c := range m.conventions {
		calls = append(calls, camel(c.ID)+"Rule().Analyzer(excluded),\n")
		sources["rules/"+c.ID+".go"] = ruleFile(c)
		if test := testFile(c); test != "" {
			sources["rules/"+c.ID+"_test.go"], sources["rules/test_harness_test.go"] = test, template("module/harness_test.go.txt")
		}
	}
	sources["rules/all_rules.go"] = fmt.Sprintf(registry, quoteAll(m.exclude, goString), strings.Join(calls, ""))
	sources["main.go"] = template("module/main.go.txt")
	sources["plugin/plugin.go"] = template("module/plugin.go.txt")
	sources["internal/driver/driver.go"] = template("module/driver.go.txt")
	sources["internal/driver/files.go"] = template("module/files.go.txt")
	carried, err := carry(lore.Source(), sources)
	if err != nil {
		return nil, err
	}
	maps.Copy(sources, carried)
	for name := range carried {
		r.Folders = append(r.Folders, path.Dir(name))
	}
	slices.Sort(r.Folders)
	r.Folders = slices.Compact(r.Folders)

	mark := "// " + Analyzer.mark() + "\n\n"
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		header := mark
		if name == "main.go" {
			header = Analyzer.header("//", r)
		}
		data, err := format.Source([]byte(header + sources[name]))
		if err != nil {
			return nil, fmt.Errorf("format %s: %w", name, err)
		}
		r.Files = append(r.Files, File{Path: name, Data: data})
	}
	r.Files = append(r.Files, File{Path: "go.mod", Data: []byte(mark + template("module/go.mod.txt"))}, File{Path: "go.sum", Data: []byte(template("module/go.sum.txt"))})
	return r, nil
}

const wholeTree = "It reports every violation, not only those that a change brings."

// neverWarns names the conventions that will fail a tool's run though they never fail lore's.
func neverWarns(tool string, conventions []rules.Convention) []string {
	var ids []string
	for _, c := range conventions {
		if !c.Blocks() {
			ids = append(ids, c.ID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Any finding fails %s, including those of the warnings and trials: %s.", tool, strings.Join(ids, ", "))}
}

// onlyInGo names the conventions that lore checks in other languages too.
func onlyInGo(conventions []rules.Convention) []string {
	var ids []string
	for _, c := range conventions {
		p, _ := compilePatterns(c) // An analyzer has none.
		if p.inOthers != nil || slices.ContainsFunc(c.Rule.Language, func(name string) bool { return name != string(lang.Go) }) {
			ids = append(ids, c.ID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	return []string{"It reads only Go, so the other languages of these stay with lore check: " + strings.Join(ids, ", ") + "."}
}

const registry = `// Package rules holds the project's conventions, one a file.
package rules

import "golang.org/x/tools/go/analysis"

// Analyzers returns an analyzer for each convention.
func Analyzers() []*analysis.Analyzer {
	excluded := []string{%s} // the files that no convention looks at
	return []*analysis.Analyzer{
%s}
}
`

func ruleFile(c rules.Convention) string {
	var fields strings.Builder
	one := func(key, value string) {
		if value != "" {
			fmt.Fprintf(&fields, "%s: %s,\n", key, goString(value))
		}
	}
	many := func(key string, values []string) {
		if len(values) > 0 {
			fmt.Fprintf(&fields, "%s: []string{%s},\n", key, quoteAll(values, goString))
		}
	}
	one("ID", c.ID)
	one("Summary", oneLine(c.Summary))
	one("Why", oneLine(c.Why))
	many("Links", links(c))
	many("Paths", c.Paths)
	many("Exclude", c.Exclude)
	many("Include", included(c))
	if !c.Ignorable() {
		fields.WriteString("NoIgnore: true,\n")
	}
	carried, options := "analyzers", "nil"
	if len(c.Rule.Options) > 0 {
		options = goMap("driver.Options", c.Rule.Options, "[]byte(%s)")
	}
	if c.Rule.Kind() == rules.AnalyzerRule {
		fmt.Fprintf(&fields, "Rule: driver.Must(analyzers.New(%q, %s)),\n", c.Rule.Analyzer, options)
	} else {
		carried = "analyzers/pattern"
		fields.WriteString("Rule: pattern.NewAnalyzer(\"pattern\", driver.Must(pattern.Compile(pattern.Spec{\n")
		one("Name", c.ID)
		one("Message", oneLine(c.Summary))
		many("Patterns", c.Rule.Pattern)
		many("Fixes", c.Rule.Fix)
		if relations := c.Rule.Relations(); len(relations) > 0 {
			fields.WriteString("Relations: []pattern.Relation{\n")
			for _, r := range relations {
				fmt.Fprintf(&fields, "{Key: %q, Patterns: []string{%s}},\n", r.Key, quoteAll(r.Patterns, goString))
			}
			fields.WriteString("},\n")
		}
		one("Where", c.Rule.Where)
		if len(c.Rule.Imports) > 0 {
			fmt.Fprintf(&fields, "Imports: %s,\n", goMap("map[string]string", c.Rule.Imports, "%s"))
		}
		if len(c.Rule.Options) > 0 {
			fmt.Fprintf(&fields, "Options: %s,\n", options)
		}
		fields.WriteString("}))),\n")
	}
	return fmt.Sprintf("package rules\n\nimport (\n\"conventions/internal/%s\"\n\"conventions/internal/driver\"\n)\n\n%sfunc %sRule() driver.Convention {\nreturn driver.Convention{\n%s}\n}\n",
		carried, comment("//", story(c)...), camel(c.ID), &fields)
}

// testFile returns "" for a convention with no example that shows whole files.
func testFile(c rules.Convention) string {
	var cases strings.Builder
	for _, e := range wholeExamples(c) {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(e.files)), lang.Go.Has) {
			continue
		}
		fmt.Fprintf(&cases, "{bad: %t, files: %s},\n", e.bad, goMap("map[string]string", e.files, "%s"))
	}
	if cases.Len() == 0 {
		return ""
	}
	name := camel(c.ID)
	return fmt.Sprintf("package rules\n\nimport \"testing\"\n\nfunc Test%s(t *testing.T) {\ntestExamples(t, %sRule(), []example{\n%s})\n}\n",
		strings.ToUpper(name[:1])+name[1:], name, &cases)
}

// A wholeExample is one side of an example, as the files of a repository.
type wholeExample struct {
	bad   bool
	files map[string]string
}

// wholeExamples leaves out a good example that edits a file: it may be good only because its violation is old.
func wholeExamples(c rules.Convention) []wholeExample {
	var all []wholeExample
	for _, example := range c.Examples {
		for side, sample := range []*rules.Sample{example.Bad, example.Good} {
			if sample == nil || example.Dismissed != "" { // The rule may still fire on a dismissed finding.
				continue
			}
			ch, err := check.SampleChange(c, *sample, example.Path)
			if err != nil || side == 1 && slices.ContainsFunc(ch.Files, func(f change.File) bool { return f.Status == change.Modified }) {
				continue // lore test reports a broken example.
			}
			e := wholeExample{bad: side == 0, files: map[string]string{}}
			_ = fs.WalkDir(ch.Head, ".", func(name string, _ fs.DirEntry, _ error) error { // The tree is in memory.
				if data, err := fs.ReadFile(ch.Head, name); err == nil {
					e.files[name] = string(data)
				}
				return nil
			})
			all = append(all, e)
		}
	}
	return all
}

func goMap[V ~string | ~[]byte](typ string, values map[string]V, wrap string) string {
	out := typ + "{\n"
	for _, key := range slices.Sorted(maps.Keys(values)) {
		out += strconv.Quote(key) + ": " + fmt.Sprintf(wrap, goString(string(values[key]))) + ",\n"
	}
	return out + "}"
}

// goString quotes text for Go, between backquotes where that reads better.
func goString(text string) string {
	if strings.ContainsAny(strings.TrimSpace(text), "\"\\\n") && strconv.CanBackquote(strings.ReplaceAll(text, "\n", "")) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}
