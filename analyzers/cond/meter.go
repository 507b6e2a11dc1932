package cond

import (
	"errors"
	"reflect"
)

// Work is counted in units of about a nanosecond. An Env starts with a fixed
// allowance and earns more for each evaluation and each byte that it is given,
// so a rule that is linear in its input never runs out.
const (
	ruleAllowance  = 2_000_000_000
	matchAllowance = 20_000_000 // a where gets a fresh Env for each match
	evalAllowance  = 50_000
	byteAllowance  = 500

	stepCost   = 30
	itemCost   = 20
	existsCost = 20_000

	maxMemory = 8_000_000 // list items and bytes of new strings, in one evaluation
)

var errTooCostly = errors.New("the expression does too much work; avoid loops within loops, and regular expressions over a whole file for each line")

type meter struct {
	started bool
	left    int64
	granted map[string]bool
	regexps map[string]*costedRegexp
}

func (m *meter) start(scope Scope, bytes int) {
	switch {
	case scope == OnMatch:
		*m = meter{left: matchAllowance}
	case !m.started:
		*m = meter{left: ruleAllowance, started: true}
	}
	m.left += evalAllowance + byteAllowance*int64(bytes)
}

// grant adds the allowance for a file's content, once.
func (m *meter) grant(path string, bytes int) {
	if m.granted == nil {
		m.granted = map[string]bool{}
	}
	if !m.granted[path] {
		m.granted[path] = true
		m.left += byteAllowance * int64(bytes)
	}
}

func (m *meter) charge(cost int) error {
	if m.left -= int64(cost); m.left < 0 {
		return errTooCostly
	}
	return nil
}

// chargeSize walks nested lists, since a few lets can build one that is exponentially large.
func (m *meter) chargeSize(value any) error {
	switch v := value.(type) {
	case string:
		return m.charge(len(v))
	case []any:
		for _, item := range v {
			if err := errors.Join(m.charge(itemCost), m.chargeSize(item)); err != nil {
				return errTooCostly
			}
		}
	case map[string]any:
		for _, item := range v {
			if err := errors.Join(m.charge(5*itemCost), m.chargeSize(item)); err != nil {
				return errTooCostly
			}
		}
	default:
		if list := reflect.ValueOf(value); list.Kind() == reflect.Slice {
			return m.charge(itemCost * list.Len())
		}
	}
	return nil
}

// chargePairs charges for comparing each item of a list with every other.
func (m *meter) chargePairs(value any) error {
	before := m.left
	if err := m.chargeSize(value); err != nil {
		return err
	}
	if list := reflect.ValueOf(value); list.Kind() == reflect.Slice {
		return m.charge(int(before-m.left) * list.Len() / 2)
	}
	return nil
}

// compile builds and keeps a regular expression that the rule put together at run time.
func (m *meter) compile(source string) (*costedRegexp, error) {
	if err := m.charge(10_000 + 1000*len(source)); err != nil {
		return nil, err
	}
	compiled, err := compileRegexp(source)
	if err != nil {
		return nil, err
	}
	if m.regexps == nil || len(m.regexps) > 1000 {
		m.regexps = map[string]*costedRegexp{}
	}
	m.regexps[source] = compiled
	return compiled, m.charge(500 * compiled.cost)
}
