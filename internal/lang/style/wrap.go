package style

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

func isSimpleStatement(n *node) bool {
	return is(n, "expression_statement", "return_statement", "throw_statement", "raise_statement", "local_variable_declaration", "field_declaration",
		"declaration", "explicit_constructor_invocation")
}

type wrapIndentOptions struct {
	Of    string `json:"of" of:"parameters expressions" doc:"Which wrapped lines to look at: parameters with the throws clause, or arguments, operands and chained calls."`
	Width int    `json:"width" doc:"The spaces by which they are indented."`
}

func wrapIndent() Info {
	const doc = `Reports the first wrapped line of a declaration or an expression that is not indented by a fixed step from the line that it continues.

Of an expression's further lines, it reports the first that goes more than one step deeper than the line above.`
	return define("wrapindent", doc, only(lang.Java, lang.C, lang.CPP), wrapIndentOptions{Of: "expressions", Width: 4}, wrapIndentOptions.check)
}

func (o wrapIndentOptions) check(f *file) {
	for statement := range f.nodes() {
		var wrapped []*node
		switch {
		case o.Of == "parameters" && is(statement, f.functions...):
			wrapped = f.wrappedLines(statement, field(statement, "body"))
			wrapped = wrapped[:min(len(wrapped), 1)]
		case o.Of == "expressions" && isSimpleStatement(statement):
			wrapped = f.wrappedLines(statement, nil)
		}
		for i, n := range wrapped {
			if strings.Contains(f.indent(n.Start), "\t") {
				break
			}
			step := len(f.indent(n.Start)) - len(f.indent(f.endAbove(n)-1))
			if step > o.Width || i == 0 && step != o.Width {
				f.reportAt(n.Start, f.lineEnd(n.Start), "the wrapped line is indented by %s; want %d", plural(step, "more space"), o.Width)
				break
			}
		}
	}
}

// endAbove returns where the text before a token ends.
func (f *file) endAbove(n *node) int { return len(strings.TrimRight(f.source[:n.Start], " \t\r\n")) }

// wrappedLines returns what begins each further line of a statement, up to its first block, comment or closing line.
func (f *file) wrappedLines(statement, body *node) []*node {
	after := statement.Start
	if typ := field(statement, "type"); typ != nil {
		after = typ.Start // Annotations have lines of their own.
	}
	if name := nameOf(statement); name != nil && is(statement, f.functions...) {
		after = name.Start
	}
	var starts []*node
	for n := range below(statement) {
		switch {
		case n.End <= after:
		case is(n, f.strings...) && !f.oneLine(n.Start, n.End):
			return starts
		case n.Start <= after:
		case n == body || is(n, "{") || isComment(n), f.startsLine(n) && is(n, ")"):
			return starts
		case f.startsLine(n):
			starts = append(starts, n)
			after = n.Start
		}
	}
	return starts
}

type needlessWrapOptions struct {
	Width    int  `json:"width" doc:"The longest line that the project allows."`
	Comments bool `json:"comments" doc:"Also report a sentence of a comment whose last line would fit on the line above."`
}

func needlessWrap() Info {
	const doc = `Reports a statement, a signature or a list of arguments that is wrapped and would fit on one line.

A chain of calls, a conditional, a list with a trailing comma and a line with a comment are let off, since their layout says something.`
	return define("needlesswrap", doc, only(lang.Python, lang.Java, lang.C, lang.CPP), needlessWrapOptions{Width: 100}, needlessWrapOptions.check)
}

func (o needlessWrapOptions) check(f *file) {
	done := 0
	for n := range f.nodes() {
		if o.Comments && isComment(n) {
			o.checkComment(f, n)
		}
		if n.Start < done || !isSimpleStatement(n) && !is(n, f.functions...) && !is(n, f.arguments...) {
			continue
		}
		body, end := field(n, "body"), n.End
		if body != nil {
			end = sibling(body, -1).End
		}
		if f.oneLine(n.Start, end) {
			continue
		}
		wrapped := f.wrappedLines(n, body)
		meant := slices.ContainsFunc(wrapped, func(start *node) bool { return is(start, ".", "?", ":") })
		if len(wrapped) == 0 || meant || wrapped[0].Start >= end {
			continue
		}
		start := f.lineStart(f.endAbove(wrapped[0]) - 1)
		lines := strings.Split(f.source[start:f.lineEnd(end-1)], "\n")
		closed := strings.HasPrefix(strings.TrimSpace(lines[len(lines)-1]), ")") && !strings.HasSuffix(strings.TrimSpace(lines[len(lines)-2]), ",")
		complete := len(lines) == len(wrapped)+1 || closed && len(lines) == len(wrapped)+2 && !holds(n, isComment)
		if width := joinedWidth(lines); complete && width <= o.Width && !strings.Contains(lines[0], "\t") {
			f.reportAt(start+len(f.indent(start)), end, "this fits on one line of %d characters", width)
			done = end
		}
	}
}

// joinedWidth returns the width of some lines once they are one.
func joinedWidth(lines []string) int {
	joined := strings.TrimRight(lines[0], " \r")
	for _, line := range lines[1:] {
		line = strings.TrimSpace(line)
		if !strings.HasSuffix(joined, "(") && !strings.HasPrefix(line, ")") {
			joined += " "
		}
		joined += line
	}
	return utf8.RuneCountInString(joined)
}

// brokenSentence is a line of a block comment that stops within a sentence, and the line that ends it.
var brokenSentence = lazy.Regexp(`(?m)^( *\* [A-Z].*[a-z,}])\r?\n *\* ([a-z].*\.)\r?$`)

func (o needlessWrapOptions) checkComment(f *file, comment *node) {
	text := f.text(comment)
	for _, at := range brokenSentence().FindAllStringSubmatchIndex(text, -1) {
		if width := joinedWidth([]string{text[at[2]:at[3]], text[at[4]:at[5]]}); width <= o.Width && !strings.Contains(text, "Copyright") {
			f.reportAt(comment.Start+at[2], comment.Start+at[5], "this fits on one line of %d characters", width)
		}
	}
}
