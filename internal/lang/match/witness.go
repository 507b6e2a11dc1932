package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// maxParses bounds the search for one witness.
const maxParses = 1500

// A witness is a pattern with its holes filled in, within a frame.
type witness struct {
	frame     lang.Frame
	spellings []string // for each token; only those of holes count
	file      *lang.File
	starts    []int // where each token is in the file
	cost      int   // how much of the file does not parse
}

// findWitness looks for code that parses and, if a shape is given, that the shape matches.
// It starts from a guess at each hole, and keeps any respelling that leaves less unparsed.
func findWitness(language lang.Language, source string, tokens []token, s *shape) (witness, *pattern.Error) {
	if !syntax.Available {
		return witness{}, nil
	}
	parses := 0
	try := func(frame lang.Frame, spellings []string) witness {
		parses++
		w := fill(language, source, tokens, frame, spellings)
		if w.cost == 0 && s != nil && s.matchIn(w) == nil {
			w.cost = 1
		}
		return w
	}
	var tried []witness
	for _, frame := range append(language.Frames(), lang.Frame{After: " {}"}) {
		w := try(frame, guesses(language, tokens))
		if w.cost == 0 {
			return w, nil
		}
		tried = append(tried, w)
	}
	first := tried[0]
	slices.SortStableFunc(tried, func(a, b witness) int { return cmp.Compare(a.cost, b.cost) })
	for _, best := range tried {
		for improved := true; improved && parses < maxParses; {
			improved = false
			for i, t := range tokens {
				for _, spelling := range spellingsOf(t) {
					spellings := slices.Clone(best.spellings)
					spellings[i] = spelling
					if w := try(best.frame, spellings); w.cost == 0 {
						return w, nil
					} else if w.cost < best.cost {
						best, improved = w, true
					}
				}
			}
		}
	}
	return witness{}, first.explain(language, tokens)
}

func (w witness) explain(language lang.Language, tokens []token) *pattern.Error {
	offset := tokens[0].offset
	if w.file != nil && w.file.Tree.Root().Damaged {
		i, _ := slices.BinarySearch(w.starts, lang.FirstError(w.file.Tree.Root()).Start)
		offset = tokens[min(i, len(tokens)-1)].offset
	}
	return errorAt(offset, "does not parse as %s; write a whole expression, statement, clause or declaration, with $*_ for a body or a list", language.Title())
}

// spellingsOf lists the kinds of code that a hole may have to be for its pattern to parse.
func spellingsOf(t token) []string {
	one := []string{"h", "h;", "H h", "{}", `"h"`, "h: h", "H", "H h;", "h => h", "1"}
	switch t.kind {
	case hole:
		return one
	case run:
		return append(one, "", ";;", "h in h", "catch (H h) {}", "finally {}")
	}
	return nil
}

// guesses spells each hole as its neighbours suggest, so that most patterns are parsed just once.
func guesses(language lang.Language, tokens []token) []string {
	spellings := make([]string, len(tokens))
	semicolons := language == lang.Java || language == lang.C || language == lang.CPP
	for i, t := range tokens {
		previous, next := at(tokens, i-1), at(tokens, i+1)
		spellings[i] = "h"
		switch {
		case !t.isHole():
		case previous.is("from include") && language != lang.Python:
			spellings[i] = `"h"`
		case previous.is("class module rescue") && language == lang.Ruby:
			spellings[i] = "H"
		case t.kind == hole && semicolons && previous.is("{ ; ) else") && (next.text == "" || next.is("} else")):
			spellings[i] = "h;"
		case t.kind == hole && previous.is(")") && language != lang.Python && next.text == "":
			spellings[i] = "{}"
		case t.kind == hole, t.statement:
		case previous.is("(") && at(tokens, i-2).is("for") && next.is(")"):
			spellings[i] = ";;"
		case previous.is("for") && !next.is("in"):
			spellings[i] = "h in h"
		case previous.is("(") && at(tokens, i-2).is("catch") && semicolons && next.is(")"):
			spellings[i] = "H h"
		case previous.is("(") && at(tokens, i-2).is("if while switch catch synchronized"):
		case previous.is(") }"), previous.is("( [ { , ;") && (next.is(") ] } , ;") || previous.is("{ ;")):
			spellings[i] = ""
		}
	}
	return spellings
}

func fill(language lang.Language, source string, tokens []token, frame lang.Frame, spellings []string) witness {
	w := witness{frame: frame, spellings: spellings, cost: 1 << 30}
	gone := make([]bool, len(tokens)) // an empty run takes a comma or a lead-in with it
	for i := range tokens {
		if n := leadIn(tokens, i); n > 0 && spellings[i+n] == "" && !gone[i] {
			gone[i], gone[i+n-1] = true, true
		} else if tokens[i].kind == run && spellings[i] == "" && at(tokens, i+1).is(", ;") && (i == 0 || !gone[i-1]) {
			gone[i+1] = true
		}
	}
	code := frame.Before
	for i, t := range tokens {
		code += source[at(tokens, i-1).end:t.offset]
		w.starts = append(w.starts, len(code))
		switch {
		case gone[i]:
		case t.isHole():
			code += spellings[i]
		case t.kind == text:
			code += substitute(t.text, func(string, int) string { return "h" })
		default:
			code += t.text
		}
	}
	if file, err := language.Parse("", []byte(code+frame.After+"\n")); err == nil {
		w.file, w.cost = file, 2*lang.ErrorSize(file.Tree)
	}
	return w
}

// matchIn returns the node at which the shape matches its own witness, or nil.
func (s *shape) matchIn(w witness) *syntax.Node {
	var root *syntax.Node
	search := newSearch(w.file)
	search.each(s, 0, len(w.file.Tree.Nodes), func(got extent) bool {
		if search.nodes[got.from].Start <= w.starts[order(s.tokens[0].kind == run)] && search.nodes[got.to-1].End >= w.starts[0] {
			root = got.root
		}
		return root != nil
	})
	return root
}

func isExpression(language lang.Language, source string, tokens []token) bool {
	return fill(language, source, tokens, expressionFrame(language), guesses(language, tokens)).cost == 0
}

func expressionFrame(language lang.Language) lang.Frame {
	switch language {
	case lang.C, lang.CPP:
		return lang.Frame{Before: "int x = (\n", After: "\n);"}
	case lang.Python, lang.Ruby:
		return lang.Frame{Before: "x = (\n", After: "\n)"}
	}
	return lang.Frame{Before: "x = (\n", After: "\n);"}
}

// substitute replaces each hole of a text, given as it is written and with its offset, and each $$.
func substitute(text string, value func(written string, offset int) string) string {
	var out strings.Builder
	from := 0
	for _, place := range holeSyntax().FindAllStringIndex(text, -1) {
		out.WriteString(text[from:place[0]])
		if written := text[place[0]:place[1]]; written == "$$" {
			out.WriteByte('$')
		} else {
			out.WriteString(value(written, place[0]))
		}
		from = place[1]
	}
	return out.String() + text[from:]
}
