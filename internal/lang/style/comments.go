package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/options"
	"github.com/lore/lore/internal/platform/lazy"
)

type commentedCodeOptions struct {
	Unless   options.Regex `json:"unless" doc:"A line that lets its comment off, by saying why the code is kept."`
	MinLines int           `json:"min_lines" doc:"The fewest lines of code that make a finding."`
}

func commentedCode() Info {
	const doc = `Reports comments that are code, once for each comment.

The text must parse, and be something that prose does not pass for: a call, an assignment, an import or a statement with its keyword. Doc comments, and code that stands under or above a sentence, are taken for illustrations.`
	defaults := commentedCodeOptions{Unless: options.NewRegex(`\b(TODO|FIXME)\b|(?i)\buncomment`), MinLines: 1}
	return define("commentedcode", doc, everyLanguage(), defaults, commentedCodeOptions.check)
}

// longestSnippet bounds the lines that are parsed at once.
const longestSnippet = 200

func (o commentedCodeOptions) check(f *file) {
	for _, group := range f.commentGroups() {
		var lines []string
		for _, comment := range group {
			lines = append(lines, commentLines(f.source[comment.Start:f.end(comment)])...)
		}
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		if len(lines) < max(o.MinLines, 1) || len(lines) > longestSnippet || slices.ContainsFunc(lines, o.Unless.Matches) {
			continue
		}
		// One call under an else says what holds there: "# isinstance(x, str)".
		above := strings.TrimRight(f.source[:group[0].Start], " \t\r\n:{")
		condition := len(lines) == 1 && strings.HasSuffix(above, "else") && strings.HasSuffix(lines[0], ")")
		if !condition && f.isCode(lines) {
			f.reportAt(group[0].Start, f.end(group[len(group)-1]), "commented-out code")
		}
	}
}

// commentGroups returns the runs of plain comments that have their lines to themselves.
func (f *file) commentGroups() [][]*node {
	var groups [][]*node
	var last *node
	for n := range f.tokens() {
		text := f.text(n)
		plain := isComment(n) && !docMarker().MatchString(text) && f.startsLine(n) && f.lineEnd(f.end(n)) == f.end(n)
		switch {
		case !plain:
			n = nil
		case last != nil && f.line(n.Start) == f.line(f.end(last)-1)+1:
			groups[len(groups)-1] = append(groups[len(groups)-1], n)
		default:
			groups = append(groups, []*node{n})
		}
		last = n
	}
	return groups
}

var (
	docMarker = lazy.Regexp(`^(/\*[*!]|//[/!]|#[:!])`)
	// codeSign is a start or an end that a sentence does not have.
	codeSign = lazy.Regexp(`^(import [\w.{*'"]|from [\w.]+ import |#include [<"]|(export |async )?(def|function|fn) \w+\(|class \w+.*[:{]$|(const|let|var) \w+ = |` +
		`(if|for|while|with|try|switch)\b.*[:{]$|(return|raise|throw|assert|await) .*[(;]|@\w+(\.\w+)*(\(|$)|[\w.$\[\]'">-]+\(.*[;{),(]$|[\w.]+(\[.*\])? [-+]?= \S|[\w<>\[\], .*&:]+ [*&]?\w+( = .*)?;$)`)
)

// commentLines returns the text of a comment without its markers.
func commentLines(comment string) []string {
	if inner, isBlock := strings.CutPrefix(comment, "/*"); isBlock {
		return strings.Split(strings.TrimSuffix(inner, "*/"), "\n")
	}
	return []string{strings.TrimPrefix(strings.TrimPrefix(comment, "//"), "#")}
}

// isCode reports whether all of a comment's lines are code.
func (f *file) isCode(lines []string) bool {
	first := strings.TrimSpace(lines[0])
	if !codeSign().MatchString(first) || len(lines) == 1 && f.isFormula(first) || slices.ContainsFunc(lines, sentence().MatchString) {
		return false
	}
	margin := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	var code strings.Builder
	for _, line := range lines {
		code.WriteString(strings.TrimPrefix(strings.TrimRight(line, " \r"), margin) + "\n")
	}
	_, err := f.Language.Complete(lang.Fragment{Code: code.String()})
	return err == nil
}

// isFormula reports whether one line is more likely a remark, such as "x = 2y" or "open(2)", than a statement.
func (f *file) isFormula(line string) bool {
	if f.in(lang.Java, lang.C, lang.CPP, lang.Rust) {
		return !strings.HasSuffix(line, ";") && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "@")
	}
	return remark().MatchString(line)
}

// sentence finds plain words in a row. A grammar may take them for declarations, or for the text of JSX.
var sentence = lazy.Regexp(`^\s*((do|no|not|see|fall|nothing) [a-z]+;|([A-Za-z][a-z]* ){6}|(assert|return) (that|the) )`)

var remark = lazy.Regexp(`^[\w.]+\((\d|\.\.\.)?\)$|^\w+ = [\w +*/-]+$|^import \w+ \w+$|\.\.\.`)
