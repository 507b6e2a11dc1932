package export

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// An astGrep is a project of ast-grep rules with their tests.
type astGrep struct {
	exclude []string
	parts   []sgPart
}

// An sgPart is a convention's rule for the files of one grammar.
type sgPart struct {
	convention rules.Convention
	language   lang.Language
	extensions []string
	file       sgFile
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
	compiled, err := compilePatterns(c)
	if err != nil {
		return err
	}
	var parts []sgPart
	if compiled.inGo != nil {
		part, err := goPart(c, compiled.inGo)
		if err != nil {
			return err
		}
		parts = append(parts, part)
	}
	if compiled.inOthers != nil {
		more, err := otherParts(c, compiled.inOthers)
		if err != nil {
			return err
		}
		parts = append(parts, more...)
	}
	if len(parts) == 0 {
		return errors.New("none of its paths is a file that ast-grep reads in that language")
	}
	for i := range parts {
		parts[i].file.ID = c.ID
		if i > 0 { // Each of ast-grep's rules has one grammar and an id of its own.
			parts[i].file.ID += parts[i].extensions[0]
		}
		g.describe(&parts[i])
	}
	g.parts = append(g.parts, parts...)
	return nil
}

// describe fills in all of a rule's file but its id and its matcher.
func (g *astGrep) describe(part *sgPart) {
	c, file := part.convention, &part.file
	file.Severity = strings.Replace(string(level(c)), "note", "info", 1)
	file.Message, file.Note = unexpanded(oneLine(c.Summary)), oneLine(c.Why)
	file.Files, file.Ignores = fileGlobs(c.Paths), slices.Concat(fileGlobs(slices.Concat(c.Exclude, g.exclude)), file.Ignores)
	if len(c.Rule.Fix) > 0 {
		file.Note = strings.TrimSpace(file.Note + " Fix: " + oneLine(strings.Join(c.Rule.Fix, " or ")))
	}
	if urls := links(c); len(urls) > 0 {
		file.URL = urls[0]
	}
	if !slices.Contains(c.Include, rules.Vendored) {
		file.Ignores = append(file.Ignores, "**/vendor/**", "**/node_modules/**")
	}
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
			"It knows the comment `ast-grep-ignore: ID`, not lore's ignore comments. A fix is shown, not applied, since ast-grep cannot mend imports.",
			"Where a hole recurs, it compares code as it is written, with its parentheses, comments and quotes. It takes (x) for no kind of x, and does not decode escapes such as \\x41 in strings.",
		},
	}
	if slices.ContainsFunc(g.parts, func(p sgPart) bool { return p.language == lang.Go }) {
		r.Differences = append(r.Differences, "In Go, an assignment that heads a select case or a type switch is found only by a pattern that has the case or the .(type).")
	}
	if slices.ContainsFunc(g.parts, func(p sgPart) bool { return p.language != lang.Go }) {
		r.Differences = append(r.Differences, "Outside Go, it also reports in generated files, does not look through needless parentheses within a match, and reads .h files only as C and .vue files not at all.",
			"A finding on a declaration starts at its first annotation, and inside also takes in the clauses that its pattern leaves out, such as a catch.")
	}
	// To ast-grep a * also matches a slash, which matters unless ** comes just before it.
	for _, part := range g.parts {
		file := part.file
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

		LanguageGlobs map[string][]string `yaml:"languageGlobs,omitempty,flow"`
	}{RuleDirs: []string{"rules"}, LanguageGlobs: g.languageGlobs()}
	if len(project.LanguageGlobs) > 0 {
		r.Usage = append(r.Usage, "To use the rules in an sgconfig.yml of your own, copy languageGlobs too.")
	}
	for _, part := range g.parts {
		c, id := part.convention, part.file.ID
		header := ASTGrep.header("#", &Result{Usage: append(story(c), patternLines(c)...)})
		if err := addYAML(r, "rules/"+id+".yml", header, part.file); err != nil {
			return nil, err
		}
		if tests := part.examples(); len(tests.Valid)+len(tests.Invalid) > 0 {
			project.TestConfigs = []testFolder{{"rule-tests"}}
			if err := addYAML(r, "rule-tests/"+id+"-test.yml", comment("#", ASTGrep.mark()), tests); err != nil {
				return nil, err
			}
		}
	}
	return r, addYAML(r, "sgconfig.yml", ASTGrep.header("#", r), project)
}

// languageGlobs makes ast-grep read each file with the grammar that lore does: JavaScript as TSX, above all.
func (g *astGrep) languageGlobs() map[string][]string {
	globs := map[string][]string{}
	for _, part := range g.parts {
		if name := part.file.Language; part.language == lang.JavaScript || part.language == lang.Ruby {
			globs[name] = nil
			for _, extension := range part.extensions {
				globs[name] = append(globs[name], "*"+extension)
			}
		}
	}
	return globs
}

// examples leaves out the files that a convention does not cover, since ast-grep's tests have no paths.
func (p sgPart) examples() sgTests {
	c, tests := p.convention, sgTests{ID: p.file.ID}
	for _, e := range wholeExamples(c) {
		paths := slices.DeleteFunc(slices.Sorted(maps.Keys(e.files)), func(path string) bool { return !c.Covers(path) || !slices.Contains(p.extensions, filepath.Ext(path)) })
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
	for _, relation := range c.Rule.Relations() {
		for _, text := range relation.Patterns {
			lines = append(lines, "  "+relation.Key+": "+text)
		}
	}
	if c.Rule.Where != "" {
		lines = append(lines, "  where: "+c.Rule.Where)
	}
	return lines
}
