package options

import (
	"fmt"
	"regexp"
	"sync"
)

// A Regex is a regular expression that is compiled on first use. The zero value matches nothing.
type Regex struct {
	source   string
	compiled func() *regexp.Regexp
}

// NewRegex returns a default value, which must compile.
func NewRegex(source string) Regex {
	return Regex{source, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })}
}

// Given reports whether there is an expression.
func (r Regex) Given() bool { return r.source != "" }

// Matches reports whether the text holds a match.
func (r Regex) Matches(text string) bool { return r.Given() && r.compiled().MatchString(text) }

// Admits is Matches for a filter: one that is not given lets everything through.
func (r Regex) Admits(text string) bool { return !r.Given() || r.Matches(text) }

// TypeName implements [Named].
func (Regex) TypeName() string { return "regular expression" }

// String returns the expression as it was written.
func (r Regex) String() string { return r.source }

// MarshalText writes the expression.
func (r Regex) MarshalText() ([]byte, error) { return []byte(r.source), nil }

// UnmarshalText compiles an expression.
func (r *Regex) UnmarshalText(text []byte) error {
	compiled, err := regexp.Compile(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a regular expression: %w", text, err)
	}
	*r = Regex{string(text), func() *regexp.Regexp { return compiled }}
	return nil
}

// Compiled returns the expression, which must be given.
func (r Regex) Compiled() *regexp.Regexp { return r.compiled() }
