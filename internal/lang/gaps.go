package lang

import (
	"slices"
	"sort"
	"strings"

	"github.com/lore/lore/internal/lang/lexical"
)

// smallestGap is the least code that is worth leaving out.
const smallestGap = 24

// A Gap is code that was not parsed: the inside of a body, or some statements.
type Gap struct {
	Start, End int
	Opener     int  // the index in the tree of the bracket or colon of its block; 0 at the top level
	Statements bool // it is only a part of its block

	blockStart int
}

// A Focus says which parts of a file must be parsed. Its offsets are in order.
type Focus struct {
	Places  []int // the statements at these offsets, and the blocks around them
	Strings bool  // a place in a short string counts; one in a comment never does

	// With Expressions, nothing at a place is expected to take in a body that follows it, as that of an if.
	Expressions bool

	// With Narrow, the other statements of those blocks are left out too, and not only their bodies.
	// Those stay that may declare the name at one of the Names, or import one of the Words.
	Narrow bool
	Names  []int
	Words  []string
}

// gaps returns what can be left out of a file, in order.
func (focus Focus) gaps(name string, language Language, code string) []Gap {
	spans := lexical.Spans(name, code)
	var file block
	var ok bool
	if language == Python {
		file, ok = outlineSuites(newCodeReader(code, spans))
	} else {
		file, ok = outlineBraces(language, newCodeReader(code, spans))
	}
	// The text of a string that is never closed belongs to no statement, and would pass for code without its quote.
	unclosed := func(s lexical.Span) bool { return !s.Comment && (s.End == len(code) || code[s.End] == '\n') }
	if !ok || slices.ContainsFunc(spans, unclosed) {
		return nil
	}
	p := pruner{Focus: focus, code: code, spans: spans}
	// The outline does not know Rust's statements, and the text of JSX could pass for some.
	hasJSX := language != Python && language != Java && !strings.HasSuffix(name, "ts") && strings.Contains(code, "</")
	p.Narrow = p.Narrow && language != Rust && !hasJSX
	// What looks like a comment may be the text of JSX, or begin in a regular expression. That is for the parser to say.
	if (language == JavaScript || language == TypeScript) && slices.ContainsFunc(p.Places, func(offset int) bool {
		span, within := p.spanAt(offset)
		return within && span.Comment && (hasJSX || p.runsOnFromCode(span))
	}) {
		return nil
	}
	p.Places = slices.DeleteFunc(slices.Clone(p.Places), func(offset int) bool {
		span, within := p.spanAt(offset)
		return within && (span.Comment || p.Narrow && !p.Strings && p.isShortString(span))
	})
	p.block(file)
	return p.found
}

// A pruner walks an outline and lists the gaps.
type pruner struct {
	Focus
	code  string
	spans []lexical.Span
	found []Gap
}

// spanAt returns the comment or the string that holds an offset.
func (p *pruner) spanAt(offset int) (_ lexical.Span, ok bool) {
	i := sort.Search(len(p.spans), func(i int) bool { return p.spans[i].End > offset })
	if i == len(p.spans) || p.spans[i].Start > offset {
		return lexical.Span{}, false
	}
	return p.spans[i], true
}

// isShortString reports whether a string opens and closes on one line. A longer one may be code
// after a stray quote, and that is for the parser to say.
func (p *pruner) isShortString(s lexical.Span) bool {
	const longest = 200
	return s.End-s.Start <= longest && strings.IndexByte(`"'`, p.code[s.End]) >= 0 && !strings.Contains(p.code[s.Start:s.End], "\n")
}

// runsOnFromCode reports whether a comment of several lines begins on a line of code.
func (p *pruner) runsOnFromCode(s lexical.Span) bool {
	before := p.code[strings.LastIndexByte(p.code[:s.Start], '\n')+1 : s.Start]
	return strings.Trim(before, " \t/*") != "" && strings.Contains(p.code[s.Start:s.End], "\n")
}

// pastComments moves the end of a statement past the comments on its line, which a parser may count in with it.
func (p *pruner) pastComments(end int) int {
	for {
		span, _ := p.spanAt(len(p.code) - len(strings.TrimLeft(p.code[end:], " \t")))
		if !span.Comment {
			return end
		}
		end = span.End
	}
}

// count returns how many of some offsets lie between two others.
func count(offsets []int, start, end int) int {
	return sort.SearchInts(offsets, end) - sort.SearchInts(offsets, start)
}

func (p *pruner) add(gap Gap) {
	if gap.End-gap.Start >= smallestGap {
		p.found = append(p.found, gap)
	}
}

func (p *pruner) block(b block) {
	gap := Gap{Start: b.start, Statements: true, blockStart: b.start}
	for _, s := range b.statements {
		if p.Narrow && count(p.Places, s.start, s.end) == 0 && !p.declares(s) {
			gap.End = p.pastComments(s.end)
			continue
		}
		// The comments above a statement go too.
		if above := strings.TrimRight(p.code[:s.start], " \t"); p.Narrow && strings.HasSuffix(above, "\n") {
			gap.End = len(above) - 1
		}
		p.add(gap)
		p.statement(s)
		gap.Start, gap.End = p.pastComments(s.end), 0
	}
	p.add(gap)
}

// statement leaves out what it can of a statement's blocks. A match at a place outside them may take them in.
func (p *pruner) statement(s statement) {
	later := count(p.Places, s.start, s.end) // the places outside its blocks that are still to come
	for _, b := range s.blocks {
		if b.kind != literal {
			later -= count(p.Places, b.start, b.end)
		}
	}
	own, from := later, s.start
	for _, b := range s.blocks {
		if b.kind != literal {
			later, from = later-count(p.Places, from, b.start), b.end
		}
		switch {
		case own > 0 && (!p.Expressions || later > 0 || b.bracketed || b.kind == literal || b.kind == opaque):
		case b.kind == suite || count(p.Places, b.start, b.end) > 0:
			p.block(b)
		case b.kind != opaque:
			p.add(Gap{Start: b.start, End: b.end, blockStart: b.start})
		}
	}
}

// declares reports whether a statement may declare or import a name that matters, for the code around it.
func (p *pruner) declares(s statement) bool {
	from := s.start
	for _, b := range s.blocks {
		if b.kind == opaque {
			continue
		}
		if p.declaresIn(from, b.start) || b.kind == suite && slices.ContainsFunc(b.statements, p.declares) {
			return true
		}
		from = b.end
	}
	return p.declaresIn(from, s.end)
}

func (p *pruner) declaresIn(start, end int) bool {
	text := p.code[start:end]
	has := func(word string) bool { return strings.Contains(text, word) }
	return count(p.Names, start, end) > 0 || (has("import") || has("require")) && slices.ContainsFunc(p.Words, has)
}
