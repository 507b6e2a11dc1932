package derive

import (
	"regexp"
	"strings"
	"unicode"
)

// respellings returns regular expressions for what may have been wrong with a
// name, given what it became: its case, or a prefix or a suffix that it lost.
// Each matches a whole name. They are none if the name was simply replaced.
func respellings(before, after string) []string {
	old, now := subwords(before), subwords(after)
	if len(old) == 0 || len(now) == 0 {
		return nil
	}
	same := func(a, b []string) bool { return strings.EqualFold(strings.Join(a, ""), strings.Join(b, "")) }
	var shapes []string
	switch {
	case strings.HasPrefix(before, "_") && !strings.HasPrefix(after, "_") && same(old, now):
		shapes = append(shapes, `_[A-Za-z]\w*`)
	case !same(old, now):
	case strings.Contains(after, "_") && !strings.Contains(before, "_") && len(old) > 1 && unicode.IsLower(rune(before[0])) && after == strings.ToLower(after):
		shapes = append(shapes, `[a-z]+[A-Z]\w*`)
	case after == strings.ToUpper(after) && before != after:
		shapes = append(shapes, `\w*[a-z]\w*`)
	case strings.Contains(before, "_") && !strings.Contains(after, "_"):
		shapes = append(shapes, `[A-Za-z\d]+_\w+`)
	case unicode.IsLower(rune(before[0])) && unicode.IsUpper(rune(after[0])):
		shapes = append(shapes, `[a-z]\w*`)
	case unicode.IsUpper(rune(before[0])) && unicode.IsLower(rune(after[0])):
		shapes = append(shapes, `[A-Z][a-z]\w*`)
	}
	if len(old) > 1 && (same(old[1:], now) || len(now) > 1 && same(old[1:], now[1:]) && !same(old, now)) {
		shapes = append(shapes, prefixShape(before))
	}
	if last := len(old) - 1; last > 0 && (same(old[:last], now) || len(now) == len(old) && same(old[:last], now[:last]) && before != after && !strings.HasSuffix(after, old[last])) {
		shapes = append(shapes, suffixShape(before))
	}
	return shapes
}

// prefixShape matches the names that start with the same word as name: getUser gives get[A-Z]\w*.
func prefixShape(name string) string {
	first := subwords(name)[0]
	end := strings.Index(name, first) + len(first)
	if strings.HasPrefix(name[end:], "_") {
		return regexp.QuoteMeta(name[:end]) + `_\w+`
	}
	if first == strings.ToUpper(first) {
		return regexp.QuoteMeta(name[:end]) + `[A-Z][a-z]\w*`
	}
	return regexp.QuoteMeta(name[:end]) + `[A-Z]\w*`
}

// suffixShape matches the names that end with the same word as name: KeyError gives \w*Error.
func suffixShape(name string) string {
	parts := subwords(name)
	start := strings.LastIndex(name, parts[len(parts)-1])
	if strings.HasSuffix(name[:start], "_") {
		start--
	}
	return `\w*` + regexp.QuoteMeta(name[start:])
}
