package check

import (
	"regexp"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/lore/lore/analyzers/cond"
)

// A locator finds the part of a line that a forbid objects to, for the marker under it.
type locator []*regexp.Regexp

// newLocator collects the literal tests on line.text that make the condition true.
func newLocator(forbid *cond.Program) locator { return tests(forbid.Tree()) }

func tests(node ast.Node) locator {
	binary, ok := node.(*ast.BinaryNode)
	if !ok {
		return nil
	}
	literal, ok := binary.Right.(*ast.StringNode)
	if !ok || binary.Left.String() != "line.text" {
		if strings.Contains(" && || and or ", " "+binary.Operator+" ") {
			return append(tests(binary.Left), tests(binary.Right)...)
		}
		return nil
	}
	quoted := regexp.QuoteMeta(literal.Value)
	source := map[string]string{"matches": literal.Value, "contains": quoted, "startsWith": "^" + quoted, "endsWith": quoted + "$"}[binary.Operator]
	if re, err := regexp.Compile(source); err == nil && source != "" {
		return locator{re}
	}
	return nil
}

// span returns the byte range to mark: the first test's match, or else the line without its indent.
func (l locator) span(line string) (start, end int) {
	for _, re := range l {
		if at := re.FindStringIndex(line); at != nil && at[0] < at[1] {
			return at[0], at[1]
		}
	}
	if indent := len(line) - len(strings.TrimLeft(line, " \t")); indent < len(line) {
		return indent, len(line)
	}
	return 0, len(line)
}
