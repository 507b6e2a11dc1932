package cond

import (
	"errors"
	"regexp/syntax"

	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/lazy"
)

// Go's own bounds let one regular expression take over 100 MiB.
const (
	maxRegexpText = 64 << 10
	maxRegexpSize = 250_000 // in steps of a compiled program; for a condition's literals, of all together
)

var errHugeRegexp = errors.New("the regular expression is too large; shorten it, or lower its {n,m} counts")

// A costedRegexp knows the most that it can cost for each byte of text.
type costedRegexp struct {
	re   *codetext.Regexp
	cost int64
	size int // see [parseRegexp]
}

// parseRegexp also returns the size that the expression will compile to.
func parseRegexp(source string) (*syntax.Regexp, int, error) {
	if len(source) > maxRegexpText {
		return nil, 0, errHugeRegexp
	}
	parsed, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return nil, 0, err
	}
	size := regexpSize(parsed)
	if size > maxRegexpSize {
		return nil, 0, errHugeRegexp
	}
	return parsed, size, nil
}

func regexpSize(re *syntax.Regexp) int {
	size := max(len(re.Rune), 1)
	if re.Op == syntax.OpCharClass {
		size = 1 + len(re.Rune)/16
	}
	for _, sub := range re.Sub {
		size += regexpSize(sub)
	}
	return size * max(re.Min, re.Max, 1)
}

// compiledRegexps serves all rules, since one that is put together as a rule runs is the same for file after file.
var compiledRegexps = lazy.Cache[string, *costedRegexp]{Budget: maxRegexpSize / 10}

func compileRegexp(source string) (*costedRegexp, int, error) {
	if known, ok := compiledRegexps.Get(source); ok {
		return known, known.size, nil
	}
	parsed, size, err := parseRegexp(source)
	if err != nil {
		return nil, 0, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return nil, 0, err
	}
	re, err := codetext.Compile(source)
	if err != nil {
		return nil, 0, err
	}
	compiled := &costedRegexp{re: re, cost: 10 + int64(len(program.Inst)), size: size}
	compiledRegexps.Put(source, compiled, size)
	return compiled, size, nil
}

// A regexpCache holds the regular expressions that a rule put together as it ran, and has been charged for.
type regexpCache struct {
	bySource map[string]*costedRegexp
	size     int
}

func (m *meter) regexp(source string) (*costedRegexp, error) {
	cache := &m.regexps
	if compiled, ok := cache.bySource[source]; ok {
		return compiled, nil
	}
	if err := m.charge(10_000 + 1000*int64(len(source))); err != nil {
		return nil, err
	}
	compiled, size, err := compileRegexp(source)
	if err != nil {
		return nil, err
	}
	if cache.bySource == nil || cache.size > maxRegexpSize || len(cache.bySource) > 1000 {
		*cache = regexpCache{bySource: map[string]*costedRegexp{}}
	}
	cache.bySource[source], cache.size = compiled, cache.size+size
	return compiled, m.charge(500 * int64(size))
}

// regexpOf returns the right side of matches, compiled.
func (m *meter) regexpOf(value any) (*costedRegexp, error) {
	if compiled, ok := value.(*costedRegexp); ok {
		return compiled, nil
	}
	return m.regexp(value.(string))
}

func matches(env *Env, args []any) (any, error) {
	if args[0] == nil || args[1] == nil {
		return false, nil
	}
	compiled, err := env.meter.regexpOf(args[1])
	if err != nil {
		return nil, err
	}
	text := args[0].(string)
	if err := env.meter.charge(compiled.cost * int64(len(text))); err != nil {
		return nil, err
	}
	return compiled.re.MatchString(text), nil
}
