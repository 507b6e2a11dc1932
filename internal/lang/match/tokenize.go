package match

import (
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
)

// tokenize reads a pattern or a fix. It has at least one token, and its brackets pair up.
func tokenize(language lang.Language, source string) ([]token, *pattern.Error) {
	if len(source) > maxPatternLength {
		return nil, errorAt(0, "is longer than %d bytes; use holes for the parts that do not matter", maxPatternLength)
	}
	var tokens []token
	var open []token
	skip := 0
	for _, piece := range language.Tokens(source) {
		t := token{kind: punctuation, text: piece.Text, offset: piece.Offset, end: piece.Offset + len(piece.Text)}
		switch {
		case t.offset < skip, t.text == `\` && language == lang.Python:
			continue
		case piece.Kind == lang.Word:
			t.kind = word
		case piece.Kind == lang.Quoted:
			t.kind, t.quoted = text, newQuoted(t.text)
		case t.text == "$":
			t = readHole(source, t)
			skip = t.end
		case t.is("( [ {"):
			open = append(open, t)
		case t.is(") ] }") && (len(open) == 0 || !strings.Contains("() [] {}", open[len(open)-1].text+t.text)):
			return nil, errorAt(t.offset, "this %s closes nothing", t.text)
		case t.is(") ] }"):
			open = open[:len(open)-1]
		case t.is(`"`):
			return nil, errorAt(t.offset, "this string is never closed")
		}
		tokens = append(tokens, t)
	}
	switch {
	case len(tokens) == 0:
		return nil, errorAt(0, "has no code; patterns do not see comments, but a line rule can read line.comment")
	case len(open) > 0:
		return nil, errorAt(open[len(open)-1].offset, "this %s is never closed", open[len(open)-1].text)
	}
	markNames(language, tokens)
	markStatements(language, source, tokens)
	return tokens, nil
}

// readHole reads what begins with a $: a hole, or the character itself.
func readHole(source string, t token) token {
	place := holeSyntax().FindStringIndex(source[t.offset:])
	if place == nil || place[0] > 0 {
		return t
	}
	t.end = t.offset + place[1]
	switch written := source[t.offset:t.end]; written[1] {
	case '$':
	case '*':
		t.kind, t.text = run, written[2:]
	default:
		t.kind, t.text = hole, written[1:]
	}
	return t
}

// separator returns how many tokens at i join two names: one for ".", two for "::".
func separator(tokens []token, i int) int {
	switch {
	case at(tokens, i).is("."):
		return 1
	case at(tokens, i).is(":") && at(tokens, i+1).is(":"):
		return 2
	}
	return 0
}

func markNames(language lang.Language, tokens []token) {
	for i := range tokens {
		t := &tokens[i]
		spread := at(tokens, i-1).is(".") && at(tokens, i-2).is(".")
		t.head = t.kind == word && (spread || separator(tokens, i-1) != 1 && separator(tokens, i-2) != 2 && !at(tokens, i-1).is("$"))
		t.known = t.head && (language.IsBuiltin(t.text) || language.IsModule(t.text) && separator(tokens, i+1) > 0)
	}
}

// markStatements notes where statements may begin, and in Python how deep they lie.
func markStatements(language lang.Language, source string, tokens []token) {
	byLines := language == lang.Python || language == lang.Ruby
	var margins []int // of the Python blocks that are open
	depth, level, inHeader := 0, 0, false
	for i := range tokens {
		t, previous := &tokens[i], at(tokens, i-1)
		gap := source[previous.end:t.offset]
		newLine := strings.Contains(gap, "\n") && !strings.Contains(gap, "\\\n")
		t.breaks = i == 0 || newLine || previous.is("; { } ] :") || previous.kind == run && previous.breaks
		switch {
		case !byLines || depth > 0:
		case i == 0 || newLine:
			margin := t.offset - strings.LastIndexByte(source[:t.offset], '\n')
			for len(margins) > 0 && margins[len(margins)-1] >= margin {
				margins = margins[:len(margins)-1]
			}
			level, margins = len(margins), append(margins, margin)
			inHeader = t.is("if elif else for while try except finally with def class async match case")
			t.statement = i > 0
		case previous.is(";"):
			t.statement = true
		case previous.is(":") && inHeader && language == lang.Python && !t.is("="):
			level, inHeader = level+1, false
			t.statement = true
		}
		if t.statement && language == lang.Python {
			t.level = level
		}
		depth += order(t.is("( [ {")) - order(t.is(") ] }"))
	}
}
