package export

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/rules"
)

// A condition is a pattern's where, cut down to what other matchers can be asked.
type condition struct {
	op    string // "and", "or" and "not" have parts; the others test a subject
	parts []*condition

	subject string   // a hole, "fn" or "file"
	field   string   // text, kind, value, type, name, receiver, exported, path or content
	values  []string // for "in", "implements", "glob" and a comparison with a number
	regexp  string   // for "matches", and for "in" as well
}

// patterns is a pattern rule, compiled for Go, for the other languages, or for both.
type patterns struct {
	inGo     *pattern.Rule
	inOthers *match.Rule
}

func compilePatterns(c rules.Convention) (patterns, error) {
	r := c.Rule
	if kind := r.Kind(); kind != rules.PatternRule {
		return patterns{}, fmt.Errorf("it is an %s rule, not a pattern", kind)
	}
	spec := pattern.Spec{Name: c.ID, Patterns: r.Pattern, Fixes: r.Fix, Imports: r.Imports, Where: r.Where, Options: r.Options}
	for _, relation := range r.Relations() {
		spec.Relations = append(spec.Relations, pattern.Relation(relation))
	}
	inGo, inOthers, err := match.CompileFor(spec, r.Language, c.Paths)
	return patterns{inGo, inOthers}, err
}

// compileGo compiles a pattern rule for a target that knows only Go.
func compileGo(c rules.Convention) (*pattern.Rule, error) {
	p, err := compilePatterns(c)
	if p.inGo == nil && p.inOthers != nil {
		return nil, fmt.Errorf("its pattern is for %s, and this target reads only Go", p.inOthers.Languages()[0].Title())
	}
	return p.inGo, err
}

// patternAndConditions compiles a Go pattern rule, and returns it with its [conditions].
func patternAndConditions(c rules.Convention) (*pattern.Rule, rules.Convention, []*condition, error) {
	rule, err := compileGo(c)
	if err != nil {
		return nil, c, nil, err
	}
	c, where, err := conditions(c, rule.Condition())
	return rule, c, where, err
}

// conditions returns the parts of a where that must all hold. Those that test
// the file's path come back as the convention's paths and exclude.
func conditions(c rules.Convention, where *cond.Program) (rules.Convention, []*condition, error) {
	if where == nil {
		return c, nil, nil
	}
	root, err := readCondition(where.Tree())
	if err != nil {
		return c, nil, err
	}
	return narrow(c, root.conjuncts())
}

func (c *condition) conjuncts() []*condition {
	switch {
	case c.op == "and":
		return slices.Concat(c.parts[0].conjuncts(), c.parts[1].conjuncts())
	case c.op == "not" && c.parts[0].op == "or":
		return slices.Concat(negate(c.parts[0].parts[0]).conjuncts(), negate(c.parts[0].parts[1]).conjuncts())
	}
	return []*condition{c}
}

// subjects lists what a condition reads, without repeats.
func (c *condition) subjects() []string {
	if c.parts == nil {
		return []string{c.subject}
	}
	var names []string
	for _, part := range c.parts {
		names = append(names, part.subjects()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *condition) reads(field string) bool {
	return c.field == field || slices.ContainsFunc(c.parts, func(part *condition) bool { return part.reads(field) })
}

func negate(c *condition) *condition {
	if c.op == "not" {
		return c.parts[0]
	}
	return &condition{op: "not", parts: []*condition{c}}
}

func readCondition(node ast.Node) (*condition, error) {
	switch n := node.(type) {
	case *ast.UnaryNode:
		part, err := readCondition(n.Node)
		if err != nil {
			return nil, err
		}
		return negate(part), nil
	case *ast.BinaryNode:
		if op, ok := map[string]string{"&&": "and", "and": "and", "||": "or", "or": "or"}[n.Operator]; ok {
			left, leftErr := readCondition(n.Left)
			right, rightErr := readCondition(n.Right)
			return &condition{op: op, parts: []*condition{left, right}}, cmp.Or(leftErr, rightErr)
		}
		if c := comparison(n.Operator, n.Left, n.Right); c != nil {
			return c, nil
		}
		if n.Operator == "==" || n.Operator == "!=" {
			if c := comparison(n.Operator, n.Right, n.Left); c != nil {
				return c, nil
			}
		}
	case *ast.MemberNode:
		if c := subjectOf(n); c != nil && c.field == "exported" {
			return &condition{op: "matches", subject: "fn", field: "name", regexp: `^\p{Lu}`}, nil
		} else if c != nil && c.field == "constant" {
			return nil, fmt.Errorf("its condition reads %s, and this tool does not know which names are constants", n)
		}
	case *ast.BuiltinNode:
		if operator, ok := map[string]string{"hasPrefix": "startsWith", "hasSuffix": "endsWith"}[n.Name]; ok {
			return readCondition(&ast.BinaryNode{Operator: operator, Left: n.Arguments[0], Right: n.Arguments[1]})
		}
	case *ast.CallNode:
		if value, ok := evaluate[string](nil, n.Arguments[len(n.Arguments)-1].String()); ok {
			switch subject := n.Arguments[0].String(); {
			case n.Callee.String() == "implements":
				return &condition{op: "implements", subject: subject, field: "type", values: []string{value}}, nil
			case n.Callee.String() == "glob" && subject == "file.path":
				return &condition{op: "glob", subject: "file", field: "path", values: []string{value}}, nil
			}
		}
	}
	return nil, fmt.Errorf("its condition `%s` does not compare one hole with constants", node)
}

func subjectOf(node ast.Node) *condition {
	if member, ok := node.(*ast.MemberNode); ok {
		subject, isName := member.Node.(*ast.IdentifierNode)
		if field, isField := member.Property.(*ast.StringNode); isName && isField {
			return &condition{subject: subject.Value, field: field.Value}
		}
	}
	return nil
}

// comparison reads `subject.field OPERATOR constant`, or returns nil.
func comparison(operator string, left, right ast.Node) *condition {
	if operator == "!=" {
		if c := comparison("==", left, right); c != nil {
			return negate(c)
		}
		return nil
	}
	if call, ok := left.(*ast.BuiltinNode); ok && call.Name == "len" {
		return length(operator, subjectOf(call.Arguments[0]), right)
	}
	c := subjectOf(left)
	if c == nil {
		return nil
	}
	if n, ok := evaluate[int](nil, right.String()); ok && c.field == "value" && slices.Contains([]string{"==", "<", "<=", ">", ">="}, operator) {
		c.op, c.values = operator, []string{strconv.Itoa(n)}
		return c
	}
	if items, ok := evaluate[[]any](nil, right.String()); ok && operator == "in" && len(items) > 0 {
		for _, item := range items {
			text, isText := item.(string)
			if !isText {
				return nil
			}
			c.values = append(c.values, text)
		}
		c.op, c.regexp = "in", exactly(c.values...)
		return c
	}
	text, ok := evaluate[string](nil, right.String())
	quoted := regexp.QuoteMeta(text)
	switch c.op = "matches"; {
	case !ok:
		return nil
	case operator == "==":
		c.op, c.values, c.regexp = "in", []string{text}, exactly(text)
	case operator == "matches":
		c.regexp = text
	case operator == "contains":
		c.regexp = quoted
	case operator == "startsWith":
		c.regexp, c.values = "^"+quoted, []string{text}
	case operator == "endsWith":
		c.regexp, c.values = quoted+"$", []string{text}
	default:
		return nil
	}
	return c
}

// length reads `len(subject.text) OPERATOR constant`, or returns nil.
func length(operator string, c *condition, right ast.Node) *condition {
	n, ok := evaluate[int](nil, right.String())
	repeat := map[string]string{"==": fmt.Sprint(n), "<": fmt.Sprint("0,", n-1), "<=": fmt.Sprint("0,", n), ">": fmt.Sprint(n+1, ","), ">=": fmt.Sprint(n, ",")}[operator]
	if !ok || c == nil || c.field != "text" || repeat == "" || n < 1 || n > 500 {
		return nil
	}
	c.op, c.regexp = "matches", "^(?s:.){"+repeat+"}$"
	return c
}

// exactly returns a regular expression that matches only these texts.
func exactly(texts ...string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = regexp.QuoteMeta(text)
	}
	if len(quoted) == 1 {
		return "^" + quoted[0] + "$"
	}
	return "^(?:" + strings.Join(quoted, "|") + ")$"
}

// unsupported is the refusal for a test that a tool does not have.
func (c *condition) unsupported() error {
	if c.field == "type" {
		return errors.New("its condition reads the type of $" + c.subject + " in a way that this tool cannot")
	}
	return fmt.Errorf("this tool has no such test of %s.%s as its condition makes", c.subject, c.field)
}

// narrow moves the conditions on file.path into a copy of the convention's paths and exclude.
func narrow(c rules.Convention, where []*condition) (rules.Convention, []*condition, error) {
	var rest []*condition
	for _, part := range where {
		if !part.reads("path") {
			rest = append(rest, part)
			continue
		}
		test := part
		if part.op == "not" {
			test = part.parts[0]
		}
		var glob string
		switch plain := len(test.values) == 1 && !strings.ContainsAny(test.values[0], `*?[]{}\`); {
		case test.field != "path":
		case test.op == "glob":
			glob = test.values[0]
		case plain && test.op == "matches" && test.regexp[0] == '^' && strings.HasSuffix(test.values[0], "/"):
			glob = test.values[0] + "**"
		case plain && test.op == "matches" && test.regexp[0] != '^' && !strings.HasPrefix(test.values[0], "/"):
			glob = "**/*" + test.values[0]
		}
		switch {
		case glob != "" && part.op == "not":
			c.Exclude = append(slices.Clone(c.Exclude), glob)
		case glob != "" && (len(c.Paths) == 0 || slices.Equal(c.Paths, []string{"**/*.go"})):
			c.Paths = []string{glob}
		default:
			return c, nil, errors.New("its condition reads file.path; say that with paths and exclude")
		}
	}
	return c, rest, nil
}
