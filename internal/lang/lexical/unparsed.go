package lexical

import "strings"

// The functions here are like those of special.go, for languages that lore does not parse.

// groovy reads slashy strings, as in ~/a,b/.
func groovy(s *scanner) bool {
	rest := s.rest()
	return !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "/*") && s.atValue() && s.regexp("")
}

// cSharp reads verbatim strings, in which "" stands for one quote.
func cSharp(s *scanner) bool {
	rest := strings.TrimPrefix(s.rest()[1:], "$")
	if !strings.HasPrefix(rest, `"`) {
		return false
	}
	start := len(s.text) - len(rest) + 1
	for s.at = start; s.at < len(s.text); s.at++ {
		if strings.HasPrefix(s.rest(), `""`) {
			s.at++
		} else if s.text[s.at] == '"' {
			break
		}
	}
	s.inside(start, s.at)
	return s.skip(1)
}
