package analyzers

import (
	"fmt"
	"regexp"
	"sync"
)

// A regex is a regular expression that is compiled on first use. The zero value matches nothing.
type regex struct {
	source   string
	compiled func() *regexp.Regexp
}

func newRegex(source string) regex {
	return regex{source, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })}
}

func (r regex) given() bool { return r.source != "" }

func (r regex) matches(text string) bool { return r.given() && r.compiled().MatchString(text) }

// admits is matches for a filter: one that is not given lets everything through.
func (r regex) admits(text string) bool { return !r.given() || r.matches(text) }

func (r regex) MarshalText() ([]byte, error) { return []byte(r.source), nil }

func (r *regex) UnmarshalText(text []byte) error {
	compiled, err := regexp.Compile(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a regular expression: %w", text, err)
	}
	*r = regex{string(text), func() *regexp.Regexp { return compiled }}
	return nil
}
