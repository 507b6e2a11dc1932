package analyzers

import (
	"go/token"
	"slices"
	"strings"
)

type commentedCodeOptions struct {
	Unless   regex `json:"unless" doc:"A line that lets its comment off, by saying why the code is kept."`
	MinLines int   `json:"min_lines" doc:"The fewest lines of code that make a finding."`
}

func commentedCode() kind {
	const doc = `Reports comments that are Go code, once for each comment.

The text must parse, and be something that prose does not pass for: a call, an assignment, a block, a declaration, a field or an import. Code that a sentence introduces, that is indented under prose, or that follows other code on its line is taken for an illustration, unless it is the cut-off end of a condition.`
	return define("commentedcode", doc, commentedCodeOptions{Unless: newRegex(`\b(TODO|FIXME)\b|(?i)\buncomment`), MinLines: 1}, commentedCodeOptions.check)
}

// longestSnippet bounds the lines that are parsed at once, so that a long comment costs linear time.
const longestSnippet = 400

func (o commentedCodeOptions) check(f *file) {
	for _, group := range f.bodyComments() {
		lines := f.commentLines(group)
		var start, size int
		switch {
		case group == f.Syntax.Doc || len(lines) == 0:
		case f.startsLine(group.Pos()):
			start, size = f.findCode(lines)
		case isCondition(lines[0].trimmed()):
			size = 1
		}
		if size >= max(o.MinLines, 1) && !slices.ContainsFunc(lines, o.excuses) {
			f.report(lines[start].whole(), "commented-out code")
		}
	}
}

// excuses reports whether a line lets its comment off. One that was a comment already in the old code does not.
func (o commentedCodeOptions) excuses(line commentLine) bool {
	text := line.trimmed()
	return o.Unless.Matches(text) && !strings.HasPrefix(text, "//") ||
		strings.HasPrefix(text, "Output:") || strings.HasPrefix(text, "Unordered output:")
}

// findCode returns the first line of code in a comment and the number of such lines.
func (f *file) findCode(lines []commentLine) (start, size int) {
	prose := ""
	for i := 0; i < len(lines); {
		line := lines[i]
		n := snippetLength(lines[i:])
		switch {
		case line.text == "" || strings.HasPrefix(line.trimmed(), "//"):
		case prose != "" && (line.indented() || !strings.HasSuffix(prose, ".") && !looksFinished(lines[i:i+n])):
		case strings.HasSuffix(prose, ":"):
			return start, size // All that follows is what the sentence introduces.
		case f.isCode(lines[i:i+n]) && !continuesSentence(lines[i+n:]):
			if size == 0 {
				start = i
			}
			size += n
			i += n
			continue
		default:
			prose = line.trimmed()
		}
		if strings.HasSuffix(line.text, ":") && size == 0 {
			return 0, 0
		}
		i += n
	}
	return start, size
}

// snippetLength returns the number of lines up to the one that closes the brackets which the first leaves open.
func snippetLength(lines []commentLine) int {
	depth := 0
	for i, line := range lines[:min(len(lines), longestSnippet)] {
		depth += strings.Count(line.text, "{") + strings.Count(line.text, "(") - strings.Count(line.text, "}") - strings.Count(line.text, ")")
		if depth <= 0 && !strings.HasSuffix(line.text, "&&") && !strings.HasSuffix(line.text, "||") {
			return i + 1
		}
	}
	return 1
}

// looksFinished reports whether a snippet is too much to be the end of the sentence above it.
func looksFinished(lines []commentLine) bool {
	return len(lines) > 1 || strings.Contains(lines[0].text, ":=") || !strings.HasPrefix(lines[0].text, " ")
}

// continuesSentence reports whether the next line is prose that starts in mid-sentence.
func continuesSentence(rest []commentLine) bool {
	if len(rest) == 0 {
		return false
	}
	words := strings.Fields(rest[0].text)
	return len(words) > 1 && strings.Trim(words[0]+words[1], "abcdefghijklmnopqrstuvwxyz,.") == "" && !token.IsKeyword(words[0])
}
