package style

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/internal/platform/lazy"
)

// A file is what one analyzer works on.
type file struct {
	*lang.File
	grammar
	Language lang.Language // C++ for a ".h" file that looks it
	source   string
	lines    lang.Lines     // found on first use
	words    map[string]int // counted on first use
	hits     []Hit

	referenced *references             // found on first use
	matching   map[*regexp.Regexp]bool // see [file.matches]
	answers    map[question]bool       // see [file.remember]
}

func newFile(source *lang.File) *file {
	f := &file{File: source, grammar: grammarOf(source.Language), Language: source.Language, source: string(source.Content)}
	if f.in(lang.C) && f.isHeader() && (strings.Contains(f.source, "::") || strings.Contains(f.source, "\nclass ") || strings.Contains(f.source, "\nnamespace ")) {
		f.Language = lang.CPP
	}
	return f
}

func (f *file) in(languages ...lang.Language) bool { return slices.Contains(languages, f.Language) }

func (f *file) isScript() bool { return f.in(lang.JavaScript, lang.TypeScript) }

// all yields the nodes of some kinds, in order.
func (f *file) all(kinds ...string) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for n := range f.nodes() {
			if n.Named && is(n, kinds...) && !yield(n) {
				return
			}
		}
	}
}

func (f *file) text(n *node) string {
	if n == nil {
		return ""
	}
	return f.source[n.Start:n.End]
}

func (f *file) line(offset int) int {
	if f.lines == nil {
		f.lines = lang.LinesOf(f.Content)
	}
	return f.lines.At(offset)
}

const byteOrderMark = "\ufeff"

func (f *file) lineStart(offset int) int {
	number := f.line(offset)
	if number == 1 && strings.HasPrefix(f.source, byteOrderMark) {
		return len(byteOrderMark)
	}
	return f.lines[number-1]
}

// lineEnd returns where the text of the line around an offset ends.
func (f *file) lineEnd(offset int) int {
	if i := strings.IndexAny(f.source[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(f.source)
}

// indent returns the white space that starts the line around an offset.
func (f *file) indent(offset int) string {
	rest := f.source[f.lineStart(offset):]
	return rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))]
}

func (f *file) startsLine(n *node) bool {
	return f.lineStart(n.Start)+len(f.indent(n.Start)) == n.Start
}

func (f *file) oneLine(start, end int) bool { return !strings.Contains(f.source[start:end], "\n") }

// end returns where a node's text ends; some grammars give a comment or a directive its line break.
func (f *file) end(n *node) int { return n.Start + len(strings.TrimRight(f.text(n), " \t\r\n")) }

// blankLinesIn counts the empty lines between two offsets that have only white space between them.
func (f *file) blankLinesIn(start, end int) int {
	if start >= end || strings.TrimSpace(f.source[start:end]) != "" {
		return 0
	}
	return max(strings.Count(f.source[start:end], "\n")-1, 0)
}

func (f *file) newline() string {
	if strings.HasPrefix(f.source[f.lineEnd(0):], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// uses counts a word in the whole text. Comments, strings and a Vue template count
// too, since documentation, reflection and markup all refer to names.
func (f *file) uses(word string) int {
	if f.words == nil {
		f.words = map[string]int{}
		for w := range strings.FieldsFuncSeq(f.source, func(c rune) bool { return !isWordRune(c) }) {
			f.words[w]++
		}
	}
	return f.words[word]
}

func isWordRune(c rune) bool {
	return c == '_' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
}

// countWord counts a word in a text.
func countWord(text, word string) int {
	count := 0
	for w := range strings.FieldsFuncSeq(text, func(c rune) bool { return !isWordRune(c) }) {
		if w == word {
			count++
		}
	}
	return count
}

// isUnused reports whether a declared name stands nowhere else in the file, but for the name of the module that it is from.
func (f *file) isUnused(name, module string) bool {
	// A Vue template may write MyButton as my-button, and vFocus as v-focus.
	dashed := strings.ToLower(capital().ReplaceAllString(name, "$1-$2"))
	inTemplate := strings.HasSuffix(f.Path, ".vue") && (strings.Contains(f.source, "<"+dashed) || dashed != name && strings.Contains(f.source, dashed))
	return f.uses(name) == 1+countWord(module, name) && countWord(name, name) == 1 && !inTemplate
}

var capital = lazy.Regexp(`([A-Za-z0-9]??)\B([A-Z])`)

func (f *file) report(n *node, format string, args ...any) {
	f.reportAt(n.Start, f.end(n), format, args...)
}

func (f *file) reportAt(start, end int, format string, args ...any) {
	normal := strings.Clone(strings.Join(strings.Fields(f.source[start:end]), " ")) // A part of the source would keep all of it in memory.
	place := match.Match{Start: start, End: end, Normal: normal}
	f.hits = append(f.hits, Hit{Match: place, Message: fmt.Sprintf(format, args...)})
}

// fix adds edits to the fix of the last hit.
func (f *file) fix(what string, edits ...match.Edit) {
	last := &f.hits[len(f.hits)-1]
	if last.Fix == nil {
		last.Fix = &match.Fix{Text: what}
	}
	last.Fix.Edits = append(last.Fix.Edits, edits...)
}

func replace(start, end int, text string) match.Edit {
	return match.Edit{Start: start, End: end, Text: text}
}

func insert(at int, text string) match.Edit { return replace(at, at, text) }

// dropBroken removes the hits in the declarations that did not parse.
func (f *file) dropBroken() {
	broken := slices.Clone(f.Damage)
	for n := range f.all("function_definition") {
		// In C++, a macro makes "struct EXPORT Options {…}" read as a function.
		if is(field(n, "declarator"), "identifier") {
			broken = append(broken, lang.Damage{Start: n.Start, End: n.End})
		}
	}
	for _, damage := range broken {
		f.hits = slices.DeleteFunc(f.hits, func(h Hit) bool { return h.Start <= damage.End && damage.Start <= h.End })
	}
}

// nodes yields every node, in order.
func (f *file) nodes() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for i := range f.Tree.Nodes {
			if !yield(&f.Tree.Nodes[i]) {
				return
			}
		}
	}
}

func (f *file) functionAround(n *node) *node {
	for n = n.Parent; n != nil && !is(n, f.functions...) && !is(n, f.lambdas...); {
		n = n.Parent
	}
	return n
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// matches reports whether the source has an expression. It remembers, since each declaration asks again.
func (f *file) matches(expression *regexp.Regexp) bool {
	if _, known := f.matching[expression]; !known {
		if f.matching == nil {
			f.matching = map[*regexp.Regexp]bool{}
		}
		f.matching[expression] = expression.MatchString(f.source)
	}
	return f.matching[expression]
}

// A question is something that each declaration may ask of the function or the class around it.
type question struct {
	about *node
	what  string
}

// remember works out the answer to a question once.
func (f *file) remember(about *node, what string, answer func() bool) bool {
	q := question{about, what}
	result, known := f.answers[q]
	if !known {
		result = answer()
		if f.answers == nil {
			f.answers = map[question]bool{}
		}
		f.answers[q] = result
	}
	return result
}
