package check

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/lang"
)

// A locator finds the part of a line or a file that a forbid objects to, for the marker under it.
type locator []literalTest

// A literalTest is a search for a constant in line.text, line.code, line.comment or file.content.
type literalTest struct {
	subject string
	re      *regexp.Regexp
}

// newLocator collects the literal tests that make the condition true.
func newLocator(forbid *cond.Program) locator { return tests(forbid.Tree()) }

func tests(node ast.Node) locator {
	binary, ok := node.(*ast.BinaryNode)
	if !ok {
		return nil
	}
	if strings.Contains(" && || and or ", " "+binary.Operator+" ") {
		return append(tests(binary.Left), tests(binary.Right)...)
	}
	literal, ok := binary.Right.(*ast.StringNode)
	if !ok {
		return nil
	}
	quoted := regexp.QuoteMeta(literal.Value)
	source := map[string]string{"matches": literal.Value, "contains": quoted, "startsWith": "^" + quoted, "endsWith": quoted + "$"}[binary.Operator]
	if re, err := regexp.Compile(source); err == nil && source != "" {
		return locator{{binary.Left.String(), re}}
	}
	return nil
}

// columns returns what to mark in a line: the first test's match, or else the line without its indent.
func (l locator) columns(line cond.Line) (from, to int) {
	for _, test := range l {
		text := test.in(line)
		at := test.re.FindStringIndex(text)
		if at == nil || at[0] == at[1] {
			continue
		}
		if test.subject != "line.comment" { // The code has the columns of the text.
			return column(text[:at[0]]), column(text[:at[1]])
		}
		if start := strings.LastIndex(line.Text, text); start >= 0 {
			return column(line.Text[:start+at[0]]), column(line.Text[:start+at[1]])
		}
	}
	if indent := len(line.Text) - len(strings.TrimLeft(line.Text, " \t")); indent < len(line.Text) {
		return indent + 1, column(line.Text)
	}
	return 1, column(line.Text)
}

func (t literalTest) in(line cond.Line) string {
	return map[string]string{"line.text": line.Text, "line.code": line.Code, "line.comment": line.Comment}[t.subject]
}

// matches returns all that the tests find in a line, or "".
func (l locator) matches(line cond.Line) string {
	var all []string
	for _, test := range l {
		all = append(all, test.re.FindAllString(test.in(line), maxPlaces)...)
	}
	return strings.Join(all, "\n")
}

// maxPlaces bounds the matches among which one on a new line is sought.
const maxPlaces = 1000

// lineOf returns the line of a file rule's finding, or 0. Of several places, it prefers one that the change wrote.
func (c *convention) lineOf(env *cond.Env, f *file, content string) (int, error) {
	searches := c.locate
	if c.at != nil {
		place, err := c.at.Value(env)
		if err != nil {
			return 0, fmt.Errorf("at: %w", err)
		}
		if place.Text == "" {
			return max(place.Number, 0), nil
		}
		re, err := regexp.Compile(regexp.QuoteMeta(place.Text))
		if err != nil {
			return 0, nil // The text is not UTF-8, and the finding stands without a line.
		}
		searches = locator{{"file.content", re}}
	}
	lines, first := lang.LinesOf([]byte(content)), 0
	for _, test := range searches {
		if test.subject != "file.content" {
			continue
		}
		for _, at := range test.re.FindAllStringIndex(content, maxPlaces) {
			// A search such as "\n *TODO" is about the line after the break.
			line := lines.At(min(at[1]-len(strings.TrimLeft(content[at[0]:at[1]], "\r\n")), max(at[1]-1, at[0])))
			if f.Wrote(line) {
				return line, nil
			}
			if first == 0 {
				first = line
			}
		}
	}
	return first, nil
}
