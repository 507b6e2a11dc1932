package rules

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

// A Rule decides a convention without a model. It is of exactly one [Kind].
type Rule struct {
	Each    Scope  `json:"each,omitempty" yaml:"each,omitempty" doc:"What the expression runs on. The default is change."`
	When    string `json:"when,omitempty" yaml:"when,omitempty" doc:"An expression; the rule applies only where it is true."`
	Require string `json:"require,omitempty" yaml:"require,omitempty" doc:"An expression that must be true."`
	Forbid  string `json:"forbid,omitempty" yaml:"forbid,omitempty" doc:"An expression that must be false."`
	OnlyNew bool   `json:"only_new,omitempty" yaml:"only_new,omitempty" doc:"With each: file or change, report only if the rule was kept before the change."`
	At      string `json:"at,omitempty" yaml:"at,omitempty" doc:"With each: file, an expression that gives the line of a finding: its number, or a text on it."`

	Language      Strings           `json:"language,omitempty" yaml:"language,omitempty,flow" doc:"The language of the patterns or the analyzer, or a list. Absent means go, or for a pattern those that paths name."`
	Pattern       Strings           `json:"pattern,omitempty" yaml:"pattern,omitempty" doc:"Code with holes ($x, $_, $*xs); one pattern or a list."`
	Inside        Strings           `json:"inside,omitempty" yaml:"inside,omitempty" doc:"Keep a match that lies, at any depth, within a match of one of these."`
	NotInside     Strings           `json:"not_inside,omitempty" yaml:"not_inside,omitempty" doc:"Keep a match that lies within no match of these."`
	Has           Strings           `json:"has,omitempty" yaml:"has,omitempty" doc:"Keep a match that holds, at any depth, a match of one of these."`
	Lacks         Strings           `json:"lacks,omitempty" yaml:"lacks,omitempty" doc:"Keep a match that holds no match of these."`
	FollowedBy    Strings           `json:"followed_by,omitempty" yaml:"followed_by,omitempty" doc:"Keep a match that has a match of one of these later in its function."`
	NotFollowedBy Strings           `json:"not_followed_by,omitempty" yaml:"not_followed_by,omitempty" doc:"Keep a match that has no match of these later in its function."`
	Imports       map[string]string `json:"imports,omitempty" yaml:"imports,omitempty" doc:"The import path of each qualifier whose name is not enough."`
	Where         string            `json:"where,omitempty" yaml:"where,omitempty" doc:"An expression over the holes that a match must satisfy."`

	Fix       Strings `json:"fix,omitempty" yaml:"fix,omitempty" doc:"The replacement: one for all patterns, or one for each. With each: line, an expression that gives the new line."`
	UnsafeFix bool    `json:"unsafe_fix,omitempty" yaml:"unsafe_fix,omitempty" doc:"The fix can change behaviour, so lore check --fix applies it only with --unsafe-fixes."`

	Analyzer string `json:"analyzer,omitempty" yaml:"analyzer,omitempty" doc:"The name of an analyzer built into lore."`

	Options Options `json:"options,omitempty" yaml:"options,omitempty" doc:"The analyzer's settings, or constants that expressions read as options.NAME."`
}

// A Relation is one of the keys that keep or drop a pattern's match by the code around it or in it.
type Relation struct {
	Key      string // as a file spells it, such as "not_inside"
	Patterns []string
}

// Relations returns the relations that the rule has. Those that bind holes come before the negations.
func (r Rule) Relations() []Relation {
	all := []Relation{
		{"inside", r.Inside}, {"has", r.Has}, {"followed_by", r.FollowedBy},
		{"not_inside", r.NotInside}, {"lacks", r.Lacks}, {"not_followed_by", r.NotFollowedBy},
	}
	return slices.DeleteFunc(all, func(relation Relation) bool { return len(relation.Patterns) == 0 })
}

// Kind is the notation that a rule is written in.
type Kind string

// The kinds of rule.
const (
	ExprRule     Kind = "expr"
	PatternRule  Kind = "pattern"
	AnalyzerRule Kind = "analyzer"
)

// Kind follows from the keys that are present.
func (r Rule) Kind() Kind {
	switch {
	case len(r.Pattern) > 0:
		return PatternRule
	case r.Analyzer != "":
		return AnalyzerRule
	}
	return ExprRule
}

// Scope is what an expr rule runs on.
type Scope string

// The scopes of an expr rule.
const (
	EachChange Scope = "change"
	EachCommit Scope = "commit"
	EachFile   Scope = "file"
	EachLine   Scope = "line"
)

// Scope returns what an expr rule runs on, with the default applied.
func (r Rule) Scope() Scope { return cmp.Or(r.Each, EachChange) }

// OnFiles reports whether the rule looks into files, and not at messages or at the change as a whole.
func (r Rule) OnFiles() bool {
	return r.Kind() != ExprRule || r.Scope() == EachFile || r.Scope() == EachLine
}

// Strings is a list that files spell as a plain string when it has one item.
type Strings []string

// MarshalJSON writes one item as a string.
func (s Strings) MarshalJSON() ([]byte, error) {
	if len(s) == 1 {
		return marshalJSON(s[0])
	}
	return marshalJSON([]string(s))
}

// UnmarshalJSON reads a string or a list of strings.
func (s *Strings) UnmarshalJSON(data []byte) error {
	var one string
	if json.Unmarshal(data, &one) == nil {
		*s = Strings{one}
		return nil
	}
	return json.Unmarshal(data, (*[]string)(s))
}

// Options holds a rule's settings. Each value is JSON, because its type is
// known only to the analyzer or expression that reads it.
type Options map[string]json.RawMessage

// An OptionValue is what [SetOption] can store.
type OptionValue interface {
	string | int | float64 | bool | []string | map[string]string
}

// SetOption returns a copy of options with one value set.
func SetOption[T OptionValue](options Options, name string, value T) Options {
	data, err := marshalJSON(value)
	if err != nil {
		panic(fmt.Sprintf("option %s: %v", name, err)) // Only NaN and infinities get here.
	}
	next := Options{name: data}
	for key, old := range options {
		if key != name {
			next[key] = old
		}
	}
	return next
}
