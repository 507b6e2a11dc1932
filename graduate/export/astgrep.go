package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// An astGrep is a project of ast-grep rules with their tests.
type astGrep struct {
	exclude     []string
	conventions []rules.Convention
	files       []sgFile
}

type sgFile struct {
	ID       string   `yaml:"id"`
	Language string   `yaml:"language"`
	Severity string   `yaml:"severity"`
	Message  string   `yaml:"message"`
	Note     string   `yaml:"note,omitempty"`
	URL      string   `yaml:"url,omitempty"`
	Files    []string `yaml:"files,omitempty,flow"`
	Ignores  []string `yaml:"ignores,omitempty,flow"`

	Rule  compacted[*sgRule]            `yaml:"rule"`
	Utils compacted[map[string]*sgRule] `yaml:"utils"`
}

type sgTests struct {
	ID      string   `yaml:"id"`
	Valid   []string `yaml:"valid,omitempty"`
	Invalid []string `yaml:"invalid,omitempty"`
}

func (g *astGrep) add(c rules.Convention) error {
	compiled, c, where, err := patternAndConditions(c)
	if err != nil {
		return err
	}
	t := &sgTranslator{utils: map[string]*sgRule{"code": and(metavar("$_"), not(is("comment")))}, holes: map[string]*sgRule{}}
	var runs []string
	for i := range c.Rule.Pattern {
		for n := range walk(compiled.Syntax(i)) {
			if isRun(n) {
				runs = append(runs, n.Text)
			}
		}
	}
	around := t.where(where, runs)
	var choices []*sgRule
	for i := range c.Rule.Pattern {
		root := compiled.Syntax(i)
		t.uses, t.runs = uses(root), map[string]string{}
		for _, variant := range t.withEmptyRuns(root) {
			if t.err == nil {
				choices = append(choices, t.root(variant))
			}
		}
	}
	if t.err != nil {
		return t.err
	}
	if !slices.Contains(c.Include, rules.Generated) {
		marker := &sgRule{Regex: `^// Code generated .* DO NOT EDIT\.\r?$`, Precedes: and(toEnd(), is("package_clause"))}
		t.utils["generated"], around = inside(toEnd(), is("source_file"), has(is("comment"), marker)), and(around, not(&sgRule{Matches: "generated"}))
	}
	file := sgFile{
		ID: c.ID, Language: "go", Severity: strings.Replace(string(level(c)), "note", "info", 1),
		Message: unexpanded(oneLine(c.Summary)), Note: oneLine(c.Why), Files: fileGlobs(c.Paths), Ignores: fileGlobs(slices.Concat(c.Exclude, g.exclude)),
	}
	if len(c.Rule.Fix) > 0 {
		file.Note = strings.TrimSpace(file.Note + " Fix: " + oneLine(strings.Join(c.Rule.Fix, " or ")))
	}
	if urls := links(c); len(urls) > 0 {
		file.URL = urls[0]
	}
	if !slices.Contains(c.Include, rules.Vendored) {
		file.Ignores = append(file.Ignores, "**/vendor/**", "**/node_modules/**")
	}
	file.Rule.value, file.Utils.value = or(choices...), t.utils
	if around != nil { // It is asked last, because it looks at the whole file.
		file.Rule.value = &sgRule{All: []*sgRule{file.Rule.value, around}}
	}
	g.conventions, g.files = append(g.conventions, c), append(g.files, file)
	return nil
}

// root describes the node at which a finding starts.
func (t *sgTranslator) root(n *pattern.Node) *sgRule {
	switch n.Kind {
	case "list":
		start := t.chain(anyNode(), n.Children, t.step, nil)
		if n.Children[0].Kind == "run" {
			start = and(&sgRule{NthChild: &sgPlace{Position: 1, OfRule: anyNode()}}, or(start, &sgRule{Precedes: and(toEnd(), start)}))
		}
		return &sgRule{All: []*sgRule{is(statementKinds), inside(is("statement_list")), start}}
	case "ident":
		member := inside(&sgRule{Field: "field"}, is("selector_expression"))
		return and(is(sgKinds["Ident"]), t.node(n), not(or(member, inside(&sgRule{Field: "name"}, is("qualified_type function_declaration method_declaration")))))
	case "literal":
		return and(is(sgKinds["BasicLit"]), t.node(n))
	case "assert", "assign": // The grammar has no node for the header of a type switch.
		if header := t.typeSwitchHeader(n); header != nil {
			return header
		}
	case "decl": // var $x = $y also stands for each line of a var block.
		if specs := n.Children[0].Children; len(specs) == 1 && specs[0].Kind != "run" && specs[0].Kind != "hole" {
			declaration := is(n.Text + "_declaration")
			return and(t.node(specs[0]), inside(or(declaration, inside(declaration))))
		}
	}
	return t.node(n)
}

// unexpanded keeps a tool from reading a $ in a message as a hole.
func unexpanded(message string) string { return strings.ReplaceAll(message, "$", "$\u2060") }

func (g *astGrep) result() (*Result, error) {
	r := &Result{
		Folders: []string{"rules", "rule-tests"},
		Usage: []string{
			"From the repository's root, with ast-grep 0.51 or later:",
			"  ast-grep scan --config DIR/sgconfig.yml",
			"  ast-grep test --config DIR/sgconfig.yml --skip-snapshot-tests",
		},
		Differences: []string{
			wholeTree,
			"It knows `// ast-grep-ignore: ID`, not lore's ignore comments. A fix is shown, not applied, since ast-grep cannot mend imports.",
			"Where a hole recurs, it compares code as it is written, with its parentheses, comments and quotes. It takes (x) for no kind of x, and does not decode escapes such as \\x41 in strings.",
			"An assignment that heads a select case or a type switch is found only by a pattern that has the case or the .(type).",
		},
	}
	// To ast-grep a * also matches a slash, which matters unless ** comes just before it.
	for _, file := range g.files {
		if globs := slices.DeleteFunc(slices.Concat(file.Files, file.Ignores), func(glob string) bool {
			return !strings.ContainsAny(strings.NewReplacer("**/*", "", "**", "").Replace(glob), "*?")
		}); len(globs) > 0 {
			r.Differences = append(r.Differences, fmt.Sprintf("In %s, the * or ? of %s also matches a slash.", file.ID, strings.Join(globs, " and ")))
		}
	}
	type testFolder struct {
		TestDir string `yaml:"testDir"`
	}
	project := struct {
		RuleDirs    []string     `yaml:"ruleDirs"`
		TestConfigs []testFolder `yaml:"testConfigs,omitempty"`
	}{RuleDirs: []string{"rules"}}
	for i, c := range g.conventions {
		header := ASTGrep.header("#", &Result{Usage: append(story(c), patternLines(c)...)})
		if err := addYAML(r, "rules/"+c.ID+".yml", header, g.files[i]); err != nil {
			return nil, err
		}
		if tests := sgExamples(c); len(tests.Valid)+len(tests.Invalid) > 0 {
			project.TestConfigs = []testFolder{{"rule-tests"}}
			if err := addYAML(r, "rule-tests/"+c.ID+"-test.yml", comment("#", ASTGrep.mark()), tests); err != nil {
				return nil, err
			}
		}
	}
	return r, addYAML(r, "sgconfig.yml", ASTGrep.header("#", r), project)
}

// sgExamples leaves out the files that a convention does not cover, since ast-grep's tests have no paths.
func sgExamples(c rules.Convention) sgTests {
	tests := sgTests{ID: c.ID}
	for _, e := range wholeExamples(c) {
		paths := slices.DeleteFunc(slices.Sorted(maps.Keys(e.files)), func(path string) bool { return !c.Covers(path) || !lang.Go.Has(path) })
		for _, path := range paths {
			if !e.bad {
				tests.Valid = append(tests.Valid, e.files[path])
			} else if len(paths) == 1 {
				tests.Invalid = append(tests.Invalid, e.files[path])
			}
		}
	}
	return tests
}

// patternLines quotes a pattern rule, for a comment.
func patternLines(c rules.Convention) []string {
	var lines []string
	for _, text := range c.Rule.Pattern {
		lines = append(lines, "  pattern: "+text)
	}
	if c.Rule.Where != "" {
		lines = append(lines, "  where: "+c.Rule.Where)
	}
	return lines
}
