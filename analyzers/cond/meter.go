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
	matchAllowance = 20_000_000 // a where gets a fresh allowance for each match
	evalAllowance  = 50_000
	byteAllowance  = 500

	stepCost   = 30
	existsCost = 20_000
)

// Memory is bounded for each evaluation, twice. expr refuses a range or a repeat
// before making it, but does not count what is copied; the meter counts that.
const (
	maxGrowth = 8_000_000 // list items, and bytes by which strings grow
	maxBuilt  = 128 << 20 // bytes of all the strings, lists and maps made

	itemSize = 32 // with the value that it points to
	mapSize  = 300
)

var (
	errTooCostly = errors.New("the expression does too much work; avoid loops within loops, and regular expressions over a whole file for each line")
	errTooLarge  = errors.New("the expression builds more than 128 MiB of strings and lists; avoid copying a whole file within a loop")
)

type meter struct {
	started bool
	left    int64 // of work
	built   int64 // in this evaluation
	granted map[string]bool
	regexps regexpCache

	documents map[document]any // what fromYAML and fromTOML gave
}

func (m *meter) start(scope Scope, bytes int) {
	switch {
	case scope == OnMatch:
		*m = meter{left: matchAllowance}
	case !m.started:
		*m = meter{left: ruleAllowance, started: true}
	}
	m.left += evalAllowance + byteAllowance*int64(bytes)
	m.built = 0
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

func (m *meter) charge(cost int64) error {
	if m.left -= cost; m.left < 0 {
		return errTooCostly
	}
	return nil
}

// read charges for one pass over a value.
func (m *meter) read(value any) error { return m.charge(sizeOf(value, m.left)) }

// build charges for making a value.
func (m *meter) build(value any) error { return m.reserve(sizeOf(value, maxBuilt-m.built)) }

// reserve charges for making so many bytes.
func (m *meter) reserve(size int64) error {
	if m.built += size; m.built > maxBuilt {
		return errTooLarge
	}
	return m.charge(size)
}

// compare charges for comparing each item of a list with every other.
func (m *meter) compare(value any) error {
	before := m.left
	if err := m.read(value); err != nil {
		return err
	}
	if list := reflect.ValueOf(value); list.Kind() == reflect.Slice {
		return m.charge((before - m.left) * int64(list.Len()) / 2)
	}
	return nil
}

// sizeOf returns about how many bytes a value has when written out. It stops
// past limit, since a few lets can make a list that is exponentially large.
func sizeOf(value any, limit int64) (size int64) {
	switch v := value.(type) {
	case nil, bool, int, float64:
	case string:
		size = int64(len(v))
	case []int:
		size = itemSize * int64(len(v))
	case []string:
		for _, item := range v {
			size += itemSize + int64(len(item))
		}
	case []any:
		for i := 0; i < len(v) && size <= limit; i++ {
			size += itemSize + sizeOf(v[i], limit-size)
		}
	case File:
		size = 3*itemSize + int64(len(v.Path)+len(v.OldPath))
	case Commit:
		size = 3*itemSize + int64(len(v.SHA)+len(v.Subject)+len(v.Body)+len(v.Message)+len(v.Author))
	default:
		size = sizeOfOther(reflect.ValueOf(value), limit)
	}
	return size
}

func sizeOfOther(v reflect.Value, limit int64) (size int64) {
	switch v.Kind() {
	case reflect.Slice:
		for i := 0; i < v.Len() && size <= limit; i++ {
			size += itemSize + sizeOf(v.Index(i).Interface(), limit-size)
		}
	case reflect.Map:
		size = mapSize
		for entry := v.MapRange(); size <= limit && entry.Next(); {
			size += 2*itemSize + sizeOf(entry.Key().Interface(), limit-size) + sizeOf(entry.Value().Interface(), limit-size)
		}
		size = min(size, limit+1) // so that the order of the map cannot show
	}
	return size
}
