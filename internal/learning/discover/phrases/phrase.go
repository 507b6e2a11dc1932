package phrases

import (
	"fmt"
	"slices"
	"strings"
)

// A phrase is a run of words within one sentence, compared by their stems.
//
//	add|write   either word
//	<remove>    any word of that class
//	=used       that very form
//	slices.*    any word that begins so
//	..  ...     up to three, or up to eight, other words
//
// Articles and "please" are left out of both the phrase and the comment.
type phrase []slot

type slot struct {
	skip     int // how many words may stand before it
	stems    []string
	forms    []string
	prefixes []string
}

// parsePhrases reads phrases separated by semicolons.
func parsePhrases(source string, classes map[string]string, stem func(string) string) ([]phrase, error) {
	var phrases []phrase
	for one := range strings.SplitSeq(source, ";") {
		var p phrase
		skip := 0
		for field := range strings.FieldsSeq(one) {
			switch field {
			case "..":
				skip = 3
			case "...":
				skip = 8
			default:
				s := slot{skip: skip}
				if err := s.allow(field, classes, stem); err != nil {
					return nil, err
				}
				p, skip = append(p, s), 0
			}
		}
		if len(p) > 0 {
			phrases = append(phrases, p)
		}
	}
	return phrases, nil
}

func (s *slot) allow(choices string, classes map[string]string, stem func(string) string) error {
	for choice := range strings.SplitSeq(choices, "|") {
		switch {
		case strings.HasPrefix(choice, "<"):
			class, ok := classes[strings.Trim(choice, "<>")]
			if !ok {
				return fmt.Errorf("no word class %s", choice)
			}
			if err := s.allow(strings.Join(strings.Fields(class), "|"), nil, stem); err != nil {
				return err
			}
		case strings.HasPrefix(choice, "="):
			s.forms = append(s.forms, choice[1:])
		case strings.HasSuffix(choice, "*"):
			s.prefixes = append(s.prefixes, strings.TrimSuffix(choice, "*"))
		default:
			s.stems = append(s.stems, stem(choice))
		}
	}
	return nil
}

func (s slot) takes(w word) bool {
	return slices.Contains(s.stems, w.stem) || slices.Contains(s.forms, w.form) ||
		slices.ContainsFunc(s.prefixes, func(prefix string) bool { return strings.HasPrefix(w.form, prefix) })
}

// starts reports whether the phrase stands at the start of a text.
func (p phrase) starts(t text) bool { return p[0].takes(t[0]) && t[1:].begins(p[1:]) }

func (t text) has(phrases []phrase) bool {
	for i := range t {
		if slices.ContainsFunc(phrases, func(p phrase) bool { return p.starts(t[i:]) }) {
			return true
		}
	}
	return false
}

func (t text) begins(p phrase) bool {
	if len(p) == 0 {
		return true
	}
	for i := 0; i <= p[0].skip && i < len(t) && t[i].form != ""; i++ {
		if p[0].takes(t[i]) && t[i+1:].begins(p[1:]) {
			return true
		}
	}
	return false
}
