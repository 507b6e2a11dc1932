package export

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/lore/lore/check"
	"github.com/lore/lore/rules"
)

// fixture reads an archive of testdata into its conventions and its other files.
func fixture(t *testing.T, name string) ([]rules.Convention, map[string]string) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var conventions []rules.Convention
	files := map[string]string{}
	for _, file := range archive.Files {
		if strings.HasSuffix(file.Name, ".yaml") {
			conventions = append(conventions, parse(t, string(file.Data)))
			continue
		}
		if language, ok := strings.CutPrefix(file.Name, "patterns/"); ok {
			for i, line := range strings.Split(strings.TrimSpace(string(file.Data)), "\n") {
				conventions = append(conventions, patternOfLine(t, fmt.Sprintf("%s-%02d", language, i+1), language, line))
			}
			continue
		}
		if !slices.Contains([]string{"lines", "globs", "patterns"}, file.Name) {
			files[file.Name] = string(file.Data)
			continue
		}
		for i, line := range strings.Split(strings.TrimSpace(string(file.Data)), "\n") {
			rule := &rules.Rule{Each: rules.EachLine, Forbid: line}
			switch text, where, _ := strings.Cut(line, " WHERE "); file.Name {
			case "globs":
				rule.Forbid = "glob(line.text, `" + line + "`)"
			case "patterns":
				rule = &rules.Rule{Pattern: []string{text}, Where: where}
			}
			c := rules.Convention{ID: fmt.Sprintf("%.1s%02d", file.Name, i+1), Summary: line, Rule: rule}
			if file.Name != "patterns" {
				c.Paths, c.Severity = []string{file.Name + ".txt"}, rules.Note
			}
			conventions = append(conventions, c)
		}
	}
	if _, err := check.Compile(conventions); err != nil {
		t.Fatal(err)
	}
	return conventions, files
}

// patternOfLine reads a pattern that is followed by its other keys in capitals: f($x) INSIDE g($*_) WHERE x.text == "a".
func patternOfLine(t *testing.T, id, language, line string) rules.Convention {
	keys := regexp.MustCompile(` (WHERE|(NOT_)?INSIDE|HAS|LACKS|(NOT_)?FOLLOWED_BY) `)
	names := append([]string{"pattern"}, keys.FindAllString(line, -1)...)
	text := fmt.Sprintf("id: %s\nsummary: %q\nrule:\n  language: %s\n", id, line, language)
	for i, value := range keys.Split(line, -1) {
		text += fmt.Sprintf("  %s: %q\n", strings.ToLower(strings.TrimSpace(names[i])), strings.ReplaceAll(value, `\n`, "\n"))
	}
	return parse(t, text)
}

func parse(t *testing.T, text string) rules.Convention {
	t.Helper()
	id, _, _ := strings.Cut(strings.TrimPrefix(text, "id: "), "\n")
	c, err := rules.Parse(id+".yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// breakout tries to end each kind of string, comment and block that a target writes.
const breakout = "a\"'`\\ */ ${{ secrets.X }} $[[ inputs.x ]] $(touch pwned) ${x} $$ $x\r\nCONVENTIONS\n" +
	"//go:build never\n---\nkey: [ # \u2028\u0085\x00\x1b[31m\ufeff ::error:: ##[error] </script> @everyone \xff %s"

// hostile returns a convention whose every text is an attempt to break out.
func hostile(id string, rule rules.Rule) rules.Convention {
	return rules.Convention{
		ID: id, Summary: breakout, Why: strings.Repeat("nolint +build ", 20) + breakout, Advice: breakout, Rule: &rule,
		Exclude:  []string{"${{a}}/`\n*/$[[b]/\""},
		Evidence: []rules.Evidence{{URL: "https://example.com/" + breakout, Quote: breakout, Reviewer: breakout}, {URL: "https://example.com/?q=${{x}}>\"`"}},
	}
}

func hostileLine() rules.Convention {
	return hostile("hostile-line", rules.Rule{
		Each: rules.EachLine, Forbid: "line.text contains options.text /* ${{ x }}\nCONVENTIONS */ || line.text matches `\\$\\{\\{ x|x$[[]/`",
		Options: rules.SetOption(nil, "text", strings.ToValidUTF8(breakout, "")),
	})
}

func hostilePattern() rules.Convention {
	return hostile("hostile-pattern", rules.Rule{Pattern: []string{"os.Getpid($*_)"}, Fix: []string{"len(`\n\"*/ ${{ x }}`)"}})
}

func accepted(target Target, conventions []rules.Convention) []rules.Convention {
	return slices.DeleteFunc(slices.Clone(conventions), func(c rules.Convention) bool { return target.Accept(c) != nil })
}

func mustExport(t *testing.T, target Target, conventions []rules.Convention, exclude ...string) *Result {
	t.Helper()
	result, err := target.Export(conventions, exclude)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
