package export

import (
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// sgGo is the [sgLanguage] of Go.
type sgGo struct{ *sgTranslator }

func (t sgGo) start(_ string, p *pattern.Node) *sgRule {
	if p.Kind == "hole" { // a use of a hole that is already bound
		return and(t.node(p), not(is("field_identifier")))
	}
	var choices []*sgRule
	for _, variant := range t.withEmptyRuns(p) {
		choices = append(choices, t.root(variant))
	}
	return or(choices...)
}

func (t sgGo) items(p *pattern.Node) []*pattern.Node {
	if p.Kind == "list" {
		return p.Children
	}
	return []*pattern.Node{p}
}

func (t sgGo) within(r *sgRule) *sgRule { return has(toEnd(), r) }

// function takes any top-level declaration for one.
func (t sgGo) function() *sgRule { return or(is("func_literal"), inside(is("source_file"))) }

func (t *sgTree) start(key string, p *pattern.Node) *sgRule {
	t.key = key
	return t.root(p)
}

func (t *sgTree) items(p *pattern.Node) []*pattern.Node { return p.Children }

// within also looks at the decorators before a node.
func (t *sgTree) within(r *sgRule) *sgRule {
	decorator := t.role("decorator", syntax.Decorator)
	before := &sgRule{Follows: and(&sgRule{StopBy: &sgStop{not(or(decorator, t.role("comment", syntax.Comment)))}}, decorator, or(r, has(toEnd(), r)))}
	return or(has(toEnd(), r), and(not(decorator), before))
}

// function takes the file for one too. Asked what the file precedes, ast-grep would search the file itself.
func (t *sgTree) function() *sgRule {
	return or(t.role("function", syntax.Function), not(inside(metavar("$_"))))
}

func (t *sgTree) condition(c *condition) *sgRule {
	switch {
	case c.regexp == "" || c.subject == "fn":
	case c.field == "content":
		return inside(toEnd(), not(inside(metavar("$_"))), &sgRule{Regex: rustRegexp(c.regexp)})
	case c.field == "text":
		return &sgRule{Regex: rustRegexp(c.regexp)}
	case c.field == "kind" && c.op == "in":
		return t.kinds(c.values...)
	case c.field == "value":
		quotes := `"`
		if slices.Contains([]lang.Language{lang.Python, lang.JavaScript, lang.TypeScript, lang.Ruby}, t.language) {
			quotes = "\"'`"
		}
		spelled, err := literalRegexp(c.regexp, quotes)
		if err != nil {
			return t.refuse("%w", err)
		}
		plain := not(has(t.kinds("interpolation", "template_substitution", "string_interpolation")))
		return and(t.role("string", syntax.String), &sgRule{Regex: rustRegexp(`^[a-zA-Z]*` + strings.TrimPrefix(spelled, "^"))}, plain)
	}
	return t.refuse("%w", c.unsupported())
}
