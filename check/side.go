package check

import (
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/rules"
)

// A side is a file at base or at head, as words. It serves to recognise a
// finding that the change moved, or in which it renamed something.
type side struct {
	file     *file
	language lang.Language
	content  string
	parsed   func() *lang.File   // without declarations or imports if the file does not parse
	tokens   func() []lang.Token // without comments, or what a formatter may add or remove
	names    map[string]wordSet  // see declaration
	shapes   map[int]int         // of the declarations, by where they start; see matcher.number
	isTest   bool
}

// readSide puts off the work, as most findings are paired, or ruled out, by their words alone.
func readSide(f *file, path string, content []byte) *side {
	s := &side{file: f, language: lang.Of(path), content: shared(content), shapes: map[int]int{}, isTest: lang.IsTest(path)}
	s.parsed = sync.OnceValue(func() *lang.File {
		if parsed, err := lang.Parse(path, content); err == nil {
			return parsed
		}
		return &lang.File{}
	})
	s.tokens = sync.OnceValue(func() []lang.Token { return tokensOf(s.language, s.content) })
	return s
}

func tokensOf(language lang.Language, code string) (tokens []lang.Token) {
	all := language.Tokens(code)
	tokens = make([]lang.Token, 0, len(all))
	for i, t := range all {
		closing := i+1 < len(all) && all[i+1].Kind == lang.Punctuation && strings.Contains(")]}", all[i+1].Text)
		switch {
		case t.Text == ";" || t.Text == "," && closing:
		case t.Kind != lang.Quoted || language == lang.Go:
			tokens = append(tokens, t)
		case strings.Contains(t.Text, "{"): // It may interpolate names.
			for _, word := range codetext.Tokens(t.Text) {
				tokens = append(tokens, lang.Token{Kind: t.Kind, Text: word, Offset: t.Offset})
			}
		default:
			t.Text = strings.ReplaceAll(t.Text, "'", `"`)
			tokens = append(tokens, t)
		}
	}
	return tokens
}

// within returns the indexes of the tokens that start in a range of offsets.
func (s *side) within(start, end int) (from, to int) {
	index := func(offset int) int {
		return sort.Search(len(s.tokens()), func(i int) bool { return s.tokens()[i].Offset >= offset })
	}
	return index(start), index(end)
}

// words returns a finding's text as words, with each imported name replaced by
// what it stands for: mrand.Intn(3) and rand.Intn(3) are both math / rand . Intn ( 3 ).
func (s *side) words(x *found) (words []string) {
	var from, to int
	if !x.convention.each(rules.EachLine) {
		from, to = s.within(x.start, x.end)
	}
	if from == to { // In a line, or where there is nothing else, comments count.
		return codetext.Tokens(s.content[x.start:x.end])
	}
	// A declaration is the same alone and as a line of a block.
	if to > from+1 && slices.Contains([]string{"import", "var", "const", "type"}, s.text(from)) {
		from++
		if s.text(from) == "(" && s.text(to-1) == ")" {
			from, to = from+1, to-1
		}
	}
	for i := from; i < to; i++ {
		word := s.tokens()[i].Text
		meaning, imported := s.parsed().Imports[word]
		switch {
		case !imported || !isName(word) || s.text(i-1) == ".":
			words = append(words, word)
		case s.text(i-1) == "as" && len(words) > 1: // import os as o
			words = words[:len(words)-1]
		case s.text(i+1) != `"`+meaning+`"`: // Go's import o "os" is left with its path.
			words = append(words, codetext.Tokens(meaning)...)
		}
	}
	return words
}

func (s *side) text(i int) string {
	if i < 0 || i >= len(s.tokens()) {
		return ""
	}
	return s.tokens()[i].Text
}

// isName reports whether a word is an identifier or a keyword.
func isName(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return (first == '_' || unicode.IsLetter(first)) && !strings.ContainsAny(word, "\"'`")
}

// masked hides which name a word is.
func masked(word string) string {
	if isName(word) {
		return "_"
	}
	return word
}

// shapeOf returns what is left of some words whatever is renamed.
func shapeOf(words []string) string {
	var shape strings.Builder
	for _, word := range words {
		shape.WriteString(masked(word))
		shape.WriteByte(' ')
	}
	return shape.String()
}

// declaration returns the names, strings and numbers in the declarations of a name, or nil if there is none.
func (s *side) declaration(name string) wordSet {
	if s.names == nil {
		s.names = map[string]wordSet{}
		for _, d := range s.parsed().Declarations {
			if s.names[d.Name] == nil {
				s.names[d.Name] = wordSet{}
			}
			from, to := s.within(d.Start, d.End)
			for _, t := range s.tokens()[from:to] {
				if t.Kind != lang.Punctuation {
					s.names[d.Name][t.Text] = true
				}
			}
		}
	}
	return s.names[name]
}

// shape returns the shape of a declaration.
func (s *side) shape(d lang.Declaration) string {
	from, to := s.within(d.Start, d.End)
	var words []string
	for _, t := range s.tokens()[from:to] {
		words = append(words, t.Text)
	}
	return shapeOf(words)
}
