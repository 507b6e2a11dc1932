package export

import (
	"reflect"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// An sgRule is an ast-grep rule object: all that it sets must hold. nil holds for any node.
type sgRule struct {
	Field    string    `yaml:"field,omitempty"`
	StopBy   *sgStop   `yaml:"stopBy,omitempty"`
	Kind     string    `yaml:"kind,omitempty"`
	Pattern  *sgSource `yaml:"pattern,omitempty"`
	Regex    string    `yaml:"regex,omitempty"`
	NthChild *sgPlace  `yaml:"nthChild,omitempty"`
	Matches  string    `yaml:"matches,omitempty"`
	Any      []*sgRule `yaml:"any,omitempty"`
	All      []*sgRule `yaml:"all,omitempty"`
	Has      *sgRule   `yaml:"has,omitempty"`
	Inside   *sgRule   `yaml:"inside,omitempty"`
	Precedes *sgRule   `yaml:"precedes,omitempty"`
	Follows  *sgRule   `yaml:"follows,omitempty"`
	Not      *sgRule   `yaml:"not,omitempty"`
}

// An sgStop says how far a relation searches: up to a sibling, or with none to the end.
type sgStop struct{ at *sgRule }

func (s sgStop) MarshalYAML() (any, error) {
	if s.at == nil {
		return "end", nil
	}
	return s.at, nil
}

// An sgSource is code with metavariables. A selector picks the part of it that counts.
type sgSource struct {
	Context  string `yaml:"context"`
	Selector string `yaml:"selector"`
}

func (s sgSource) MarshalYAML() (any, error) {
	if s.Selector == "" {
		return s.Context, nil
	}
	type plain sgSource
	return plain(s), nil
}

// An sgPlace is a node's position among those of its siblings that are items of a list.
type sgPlace struct {
	Position int     `yaml:"position"`
	Reverse  bool    `yaml:"reverse,omitempty"`
	OfRule   *sgRule `yaml:"ofRule"`
}

// and returns one rule that holds where all do. Parts that clash go under all, in order.
func and(parts ...*sgRule) *sgRule {
	merged := &sgRule{}
	for _, part := range parts {
		if part == nil {
			continue
		}
		to, from := reflect.ValueOf(merged).Elem(), reflect.ValueOf(*part)
		for i := range from.NumField() {
			switch value := from.Field(i); {
			case value.IsZero():
			case from.Type().Field(i).Name == "All":
				merged.All = slices.Concat(merged.All, part.All)
			case to.Field(i).IsZero():
				to.Field(i).Set(value)
			default:
				alone := &sgRule{}
				reflect.ValueOf(alone).Elem().Field(i).Set(value)
				merged.All = append(merged.All, alone)
			}
		}
	}
	if reflect.ValueOf(*merged).IsZero() {
		return nil
	}
	return merged
}

// inOrder is and for parts that must be tried one after another, because one binds a name or is cheap.
func inOrder(parts ...*sgRule) *sgRule {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part *sgRule) bool { return part == nil })
	if len(parts) <= 1 {
		return and(parts...)
	}
	return &sgRule{All: parts}
}

func or(choices ...*sgRule) *sgRule {
	switch {
	case slices.Contains(choices, nil):
		return nil
	case len(choices) == 0:
		return not(anyNode())
	case len(choices) == 1:
		return choices[0]
	}
	return &sgRule{Any: choices}
}

func anyNode() *sgRule { return &sgRule{Matches: "code"} }

// some stands in for nil where ast-grep wants a rule.
func some(r *sgRule) *sgRule {
	if r == nil {
		return anyNode()
	}
	return r
}

func not(r *sgRule) *sgRule       { return &sgRule{Not: some(r)} }
func has(r ...*sgRule) *sgRule    { return &sgRule{Has: some(and(r...))} }
func text(is ...string) *sgRule   { return &sgRule{Regex: exactly(is...)} }
func metavar(name string) *sgRule { return &sgRule{Pattern: &sgSource{Context: name}} }
func toEnd() *sgRule              { return &sgRule{StopBy: &sgStop{}} }

func inside(r ...*sgRule) *sgRule { return &sgRule{Inside: some(and(r...))} }

// child holds for a node whose field fits the rules.
func child(field string, r ...*sgRule) *sgRule { return has(&sgRule{Field: field}, some(and(r...))) }

// is holds for a node of any of the kinds, which are separated by spaces.
func is(kinds string) *sgRule {
	var choices []*sgRule
	for kind := range strings.FieldsSeq(kinds) {
		choices = append(choices, &sgRule{Kind: kind})
	}
	return or(choices...)
}

// rustRegexp rewrites what Rust's dialect reads differently from Go's: its classes know Unicode, and nest.
func rustRegexp(source string) string {
	if regexp.MustCompile(`\\[dDwWsSQ<>0-7]|\[.*(\[|&&|--|~~)|(^|[^\\pPx])\{`).MatchString(source) {
		if re, err := syntax.Parse(source, syntax.Perl); err == nil {
			source = re.String()
		}
	}
	source = strings.NewReplacer("\n", `\n`, "\r", `\r`, "\t", `\t`).Replace(source)
	return regexp.MustCompile(`\\.`).ReplaceAllStringFunc(source, func(escape string) string {
		if escape == `\b` || escape == `\B` {
			return "(?-u:" + escape + ")"
		}
		return escape
	})
}

// A compacted value is written with each small collection on one line.
type compacted[T any] struct{ value T }

func (c compacted[T]) MarshalYAML() (any, error) {
	var node yaml.Node
	err := node.Encode(c.value)
	compact(&node)
	return &node, err
}

// compact puts each small collection on one line, and returns about how long a node is that way.
func compact(node *yaml.Node) int {
	length := len(node.Value) + 2
	for _, part := range node.Content {
		length += compact(part)
	}
	if len(node.Content) > 0 && length <= 90 {
		node.Style = yaml.FlowStyle
	}
	return length
}
