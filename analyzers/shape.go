package analyzers

import (
	"fmt"
	"strings"
	"unicode"
)

// A shape is what a name or a string must look like.
type shape struct {
	style           string
	require, forbid regex
}

// problem says how text departs from the shape, or returns "".
func (s shape) problem(text string) string {
	switch {
	case s.style != "" && !inStyle(s.style, text):
		return "is not in " + styleName(s.style)
	case !s.require.Admits(text):
		return fmt.Sprintf("does not match `%s`", s.require.String())
	case s.forbid.Matches(text):
		return fmt.Sprintf("matches `%s`", s.forbid.String())
	}
	return ""
}

// inStyle takes dots as joining parts that are each in the style, as in http.status_code.
func inStyle(style, text string) bool {
	for part := range strings.SplitSeq(text, ".") {
		for i, r := range part {
			lower := unicode.IsLetter(r) && !unicode.IsUpper(r)
			ok := unicode.IsDigit(r)
			switch style {
			case "kebab":
				ok = ok || lower || r == '-'
			case "snake":
				ok = ok || lower || r == '_'
			case "upper-snake":
				ok = ok || unicode.IsUpper(r) || r == '_'
			case "camel":
				ok = ok || lower || i > 0 && unicode.IsUpper(r)
			case "pascal":
				ok = ok || unicode.IsUpper(r) || i > 0 && lower
			}
			if !ok {
				return false
			}
		}
	}
	return true
}

func styleName(style string) string {
	return map[string]string{
		"kebab": "kebab-case", "snake": "snake_case", "upper-snake": "UPPER_SNAKE_CASE", "camel": "camelCase", "pascal": "PascalCase",
	}[style]
}
