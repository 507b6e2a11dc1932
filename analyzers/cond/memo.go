package cond

import "strings"

// maxAsked bounds the bytes of the questions that a memo keeps.
const maxAsked = 1 << 20

// A memo holds what was found out about one file's content. Without it, a rule
// that searches or splits the file for each line or match would be quadratic.
type memo struct {
	content string

	answers map[question]bool
	asked   int // bytes

	separator string
	parts     []string // shared, as expr never writes to a list

	captures map[string][]string // by regular expression; only a rule's literals are kept, so there are few
}

// A question is a search of the content for a text or a regular expression.
type question struct {
	text     string
	isRegexp bool
}

// memoOf returns the memo of a content, and forgets that of any other.
func (env *Env) memoOf(content string) *memo {
	if env.memo == nil || env.memo.content != content {
		env.memo = &memo{}
	}
	env.memo.content = content // Comparing a string with itself takes no time; with an equal copy, it does.
	return env.memo
}

// search answers a question about a content, and charges for the work only the first time.
func (env *Env) search(content string, q question, costPerByte int64, find func() bool) (bool, error) {
	if err := env.meter.charge(int64(len(q.text))); err != nil {
		return false, err
	}
	m := env.memoOf(content)
	if answer, known := m.answers[q]; known {
		return answer, nil
	}
	if err := env.meter.charge(costPerByte * int64(len(content))); err != nil {
		return false, err
	}
	if m.answers == nil || m.asked > maxAsked {
		m.answers, m.asked = map[question]bool{}, 0
	}
	answer := find()
	m.answers[q] = answer
	m.asked += itemSize + len(q.text)
	return answer, nil
}

// fileContains is file.content contains text.
func fileContains(env *Env, args []any) (any, error) {
	if args[1] == nil {
		return false, nil
	}
	content, text := args[0].(string), args[1].(string)
	return env.search(content, question{text: text}, 1, func() bool { return strings.Contains(content, text) })
}

// fileMatches is file.content matches re.
func fileMatches(env *Env, args []any) (any, error) {
	if args[1] == nil {
		return false, nil
	}
	compiled, err := env.meter.regexpOf(args[1])
	if err != nil {
		return nil, err
	}
	content := args[0].(string)
	return env.search(content, question{text: compiled.re.String(), isRegexp: true}, compiled.cost, func() bool { return compiled.re.MatchString(content) })
}

// splitFile is split(file.content, separator).
func splitFile(env *Env, args []any) (any, error) {
	content, separator := args[0].(string), args[1].(string)
	m := env.memoOf(content)
	if m.parts != nil && m.separator == separator {
		return m.parts, nil
	}
	parts := strings.Split(content, separator)
	if err := env.meter.charge(int64(len(content))); err != nil {
		return nil, err
	}
	if err := env.meter.build(parts); err != nil {
		return nil, err
	}
	m.separator, m.parts = separator, parts
	return parts, nil
}

// captureAllInFile is captureAll(file.content, re), for a literal re.
func captureAllInFile(env *Env, args []any) (any, error) {
	m, source := env.memoOf(args[0].(string)), args[1].(*costedRegexp).re.String()
	if all, known := m.captures[source]; known {
		return all, nil
	}
	all, err := captureAll(env, args)
	if err != nil {
		return nil, err
	}
	if m.captures == nil {
		m.captures = map[string][]string{}
	}
	m.captures[source] = all.([]string)
	return all, nil
}
