package match

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A clue is a word that any match of a pattern has, with the signs that must stand
// beside it. Clues are looked for in plain text, so that most code need not be parsed.
type clue struct {
	word          string
	before, after string // the bytes that may stand there; "" if any may
	qualifier     bool   // it leads a dotted name, and so may stand only in an import
	quoted        bool   // it is in a string
}

// cluesOf returns the clues in one token.
func cluesOf(language lang.Language, tokens []token, i int) []clue {
	t, previous, next := tokens[i], at(tokens, i-1), at(tokens, i+1)
	var clues []clue
	switch {
	case t.kind == text:
		for _, word := range t.quoted.words {
			clues = append(clues, clue{word: word, quoted: true})
		}
	case t.kind != word, language == lang.Ruby && t.is("do end"), leadIn(tokens, i) > 0:
	case separator(tokens, i+1) > 0:
		clues = append(clues, clue{word: t.text, qualifier: true})
	default:
		c := clue{word: t.text}
		if next.is("(") && language != lang.Ruby {
			c.after = `(<#\?`
		}
		if previous.is("=") && at(tokens, i-2).is("= !") && !t.is("new async static") {
			c.before = "=/\n"
		}
		if previous.is("as new") && (language == lang.JavaScript || language == lang.TypeScript) {
			c.before = previous.text[len(previous.text)-1:] + "./\n"
		}
		clues = append(clues, c)
	}
	return clues
}

// places returns where a clue is in some code, up to a limit if that is positive.
func (c clue) places(code string, limit int) []int {
	var offsets []int
	rare := rarestByte(c.word)
	for from := 0; c.word != "" && (limit <= 0 || len(offsets) < limit); {
		i := indexBy(code[from:], c.word, rare)
		if i < 0 {
			break
		}
		start := from + i
		from = start + len(c.word)
		before, _ := utf8.DecodeLastRuneInString(code[:start])
		after, _ := utf8.DecodeRuneInString(code[from:])
		if !isWordRune(before) && !isWordRune(after) && c.fits(code[:start], code[from:]) {
			offsets = append(offsets, start)
		}
	}
	return offsets
}

// rarestByte returns the index in a word of the byte that code has least often.
func rarestByte(word string) (index int) {
	const common = "etrnsoiaclpdumfghvbywxkjqz"                                  // in falling order
	rank := func(i int) uint { return uint(strings.IndexByte(common, word[i])) } // Any other byte ranks last.
	for i := range len(word) {
		if rank(i) > rank(index) {
			index = i
		}
	}
	return index
}

// indexBy is [strings.Index], which stops at every first byte of the word, but stops at the byte with a given index.
func indexBy(code, word string, rare int) int {
	for start := 0; start+len(word) <= len(code); start++ {
		i := strings.IndexByte(code[start+rare:], word[rare])
		if i < 0 {
			break
		}
		if start += i; strings.HasPrefix(code[start:], word) {
			return start
		}
	}
	return -1
}

// fits looks at the signs around a word. A comment, type arguments or spare parentheses may come between, and so they fit.
func (c clue) fits(before, after string) bool {
	if c.before == "" && c.after == "" {
		return true
	}
	before, after = strings.TrimRight(before, " \t("), strings.TrimLeft(after, " \t\r\n)")
	// An import may give the word another name: "a as b", "{a: b}", "require('m').a" and "from 'a'".
	renamed := strings.HasPrefix(after, "as") || strings.HasSuffix(before, "').") || strings.HasSuffix(before, `").`) || strings.IndexAny(after[:min(len(after), 1)], `:'"/`) == 0
	return renamed ||
		(c.before == "" || before != "" && strings.ContainsAny(before[len(before)-1:], c.before)) &&
			(c.after == "" || after != "" && strings.ContainsAny(after[:1], c.after))
}

// occurrences returns the offsets of a whole word, up to a limit if that is positive.
func occurrences(code, word string, limit int) []int { return clue{word: word}.places(code, limit) }

func (s *shape) mayMatch(code string) bool {
	return !slices.ContainsFunc(s.clues, func(c clue) bool { return len(c.places(code, 1)) == 0 })
}

// rarest returns the clue that narrows a search most, with its places. A pattern with no word has the zero clue.
func (s *shape) rarest(code string) (best clue, places []int) {
	others := slices.ContainsFunc(s.clues, func(c clue) bool { return !c.qualifier })
	for _, c := range s.clues {
		if c.qualifier && others {
			continue
		}
		if found := c.places(code, len(places)); best.word == "" || len(found) < len(places) {
			best, places = c, found
		}
	}
	return best, places
}

// MayMatch is false only if the rule matches nothing in a file, which then need not be parsed.
func (r *Rule) MayMatch(path string, content []byte) bool {
	possible := func(s *shape) bool { return s.mayMatch(syntax.View(content)) }
	return slices.ContainsFunc(r.dialects, func(d *dialect) bool {
		return d.language.Has(path) &&
			slices.ContainsFunc(d.forms, func(f form) bool { return possible(f.shape) }) &&
			!slices.ContainsFunc(d.relations, func(r relation) bool { return r.wanted && !slices.ContainsFunc(r.shapes, possible) })
	})
}

// MayMatchIn reports whether a part of a file has the words of one of the rule's patterns, under any imported name.
func (r *Rule) MayMatchIn(file *lang.File, start, end int) bool {
	return r.anyShape(file, func(s *shape) bool { return s.key == "pattern" && s.hasWordsIn(file, start, end) })
}

// isNamedIn is MayMatchIn without the patterns that have no word, and so could be in any macro.
func (r *Rule) isNamedIn(file *lang.File, start, end int) bool {
	return r.anyShape(file, func(s *shape) bool { return s.key == "pattern" && len(s.clues) > 0 && s.hasWordsIn(file, start, end) })
}

// needsMacro reports whether a pattern or a relation could match within a part of a macro.
func (r *Rule) needsMacro(file *lang.File, start, end int) bool {
	return r.anyShape(file, func(s *shape) bool { return s.hasWordsIn(file, start, end) })
}

func (r *Rule) anyShape(file *lang.File, is func(*shape) bool) bool {
	return slices.ContainsFunc(r.dialects, func(d *dialect) bool { return d.reads(file) && slices.ContainsFunc(r.shapesIn(d.language), is) })
}

func (s *shape) hasWordsIn(file *lang.File, start, end int) bool {
	code := syntax.View(file.Content[start:end])
	return !slices.ContainsFunc(s.clues, func(c clue) bool {
		names, anyName := file.NamesFor(c.word)
		return !anyName && !slices.ContainsFunc(names, func(name string) bool { return len(occurrences(code, name, 1)) > 0 })
	})
}
