package pattern

import (
	"cmp"
	"strconv"
	"strings"
)

// keys names the groups that a site belongs to, from the narrowest likeness to the widest.
func (s site) keys() []string {
	first, last := s.before[0], s.before[len(s.before)-1]
	outline := func(t *tree) string { return strconv.Itoa(int(t.kind)) + t.text + " " + firstCallee(t) }
	shape := func(t *tree) string { return strconv.Itoa(int(t.kind)) + t.text }
	before, coarse, after := outline(first), shape(first), "?"
	if len(s.before) > 1 {
		before, coarse = before+";"+outline(last), coarse+";"+shape(last)
	}
	if s.hasAfter {
		after = "none"
	}
	if len(s.after) > 0 {
		after = shape(s.after[0]) + " " + s.brought(callee)
	}
	keys := []string{"3 " + before + " → " + after, "4 " + coarse + " → " + after}
	if brought := s.brought(callee); strings.Index(brought, ".") > 0 { // as strings and bytes have the same functions
		keys = append(keys, "7 "+coarse+" "+lastName(firstCallee(first))+" → "+lastName(brought))
	}
	if name := callee(first); name != "" && len(s.before) == 1 {
		keys = append(keys, "2 "+name+" "+strconv.FormatBool(s.hasAfter))
		if pkg, _, _ := strings.Cut(name, "."); pkg != "" && pkg != name {
			keys = append(keys, "5 "+pkg+" "+strconv.FormatBool(len(s.after) > 0))
		}
	}
	if literal := s.brought(stringLiteral); literal != "" {
		was := site{before: s.after, after: s.before}.brought(stringLiteral)
		keys = append(keys, "6 "+coarse+" "+strings.ToLower(strings.Join(wordsOf(was), ""))+" → "+literal)
	}
	if g, ok := unify([]site{s}, true, true); ok && s.hasAfter {
		keys = append(keys, "1 "+withoutHoleNames(" "+g.Pattern+" → "+g.Fix))
	}
	return keys
}

func lastName(callee string) string { return callee[strings.LastIndexByte(callee, '.')+1:] }

func withoutHoleNames(text string) string {
	return strings.Join(mapped(strings.Split(text, "$"), func(part string) string {
		return strings.TrimLeftFunc(strings.TrimPrefix(part, "*"), isNamePart)
	}), "$")
}

// firstCallee returns the outermost call in t, bodies aside.
func firstCallee(t *tree) (name string) {
	t.walk(func(t *tree) bool {
		name = cmp.Or(name, callee(t))
		return name == "" && t.kind != blockKind
	})
	return name
}

// brought returns the first thing that the edit brought in, of those that describe has a name for.
func (s site) brought(describe func(*tree) string) (name string) {
	list(s.after...).walk(func(t *tree) bool {
		if d := describe(t); name == "" && d != "" && !contains(list(s.before...), func(b *tree) bool { return describe(b) == d }) {
			name = d
		}
		return name == ""
	})
	return name
}

func stringLiteral(t *tree) string {
	if t.kind == literalKind && t.text[0] == '"' {
		return t.text
	}
	return ""
}
