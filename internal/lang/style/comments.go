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

The text must parse, and be something that prose does not pass for: a call, an assignment, an import or a statement with its keyword. Code that is cut off need not parse, if no line of it is prose. Doc comments, and code that a sentence introduces or goes on from, are taken for illustrations.`
	defaults := commentedCodeOptions{Unless: options.NewRegex(`\b(TODO|FIXME)\b|(?i)\buncomment`), MinLines: 1}
	return define("commentedcode", doc, everyLanguage(), defaults, commentedCodeOptions.check)
}

// longestSnippet bounds the lines that are parsed at once.
const longestSnippet = 200

func (o commentedCodeOptions) check(f *file) {
	for _, group := range f.commentGroups() {
		var lines []string
		var owners []*node // the comment of each line
		for _, comment := range group {
			for _, line := range commentLines(f.source[comment.Start:f.end(comment)]) {
				if strings.TrimSpace(line) != "" {
					lines, owners = append(lines, line), append(owners, comment)
				}
			}
		}
		if len(lines) < max(o.MinLines, 1) || slices.ContainsFunc(lines, o.Unless.Matches) {
			continue
		}
		// One call under an else says what holds there: "# isinstance(x, str)".
		above := strings.TrimRight(f.source[:group[0].Start], " \t\r\n:{")
		condition := len(lines) == 1 && strings.HasSuffix(above, "else") && strings.HasSuffix(lines[0], ")")
		if condition {
			continue
		}
		if len(lines) <= longestSnippet && f.isCode(lines) || f.isCutOffCode(lines) {
			f.reportAt(group[0].Start, f.end(group[len(group)-1]), "commented-out code")
		} else if from, to := f.codeBesideProse(lines); to-from >= max(o.MinLines, 1) {
			f.reportAt(owners[from].Start, f.end(owners[to-1]), "commented-out code")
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
		`(if|for|while|with|try|switch)\b.*[:{]$|(return|raise|throw|assert|await) .*[(;]|@\w+(\.\w+)*(\(|$)|[\w.$\[\]'">-]+\(.*[;{),(]$|[\w.]+(\[.*\])? [-+]?= \S|[\w<>\[\], .*&:]+ [*&]?\w+( = .*)?;$|` +
		`(std::)?c(out|err) << |\w+(::|->)[\w:.>\[\]"-]+(\(.*[;{),(]$| [-+|]?= \S)|(\w[\w<>\[\],.*&:]* ){1,4}[*&]?\w+( =$| = .*[(,{]$|\(\)( const)?;$)|(public|private|protected) [^=]*\(.*[{,]$)`)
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

var (
	// statement matches a line that can only be the start of code, whatever follows it.
	statement = lazy.Regexp(`^((\} )?(else )?(if|for|while|switch|catch) ?\(.*\) ?\{$|(public|private|protected) [\w<>\[\], .?]+\(.*[{,]$|@(Test|Override|Before|After)$|` +
		`(if|elif|for|while|with) .*(\w[.(\[]\w|==).*:$|def \w+\(.*[:,]$|import (static )?\w+(\.\w+)+;$|` +
		`([\w<>\[\],.*&:]+ ){0,3}[\w.>:-]+ = [\w.:>-]+( \w+)?\(.*[;,({]$|(\w+(\.|->|::))+\w+\(.*[;,({]$|@\w+(\.\w+)+\(|(std::)?c(out|err) << "|(let|const|var) \w+ ?(: ?[\w<>\[\]]+ )?= .*[;{(\[]$|return \w+ \|\| .*;$|\w+: function ?\(.*\{$)`)
	quoted = lazy.Regexp(`"[^"]*"|'[^']*'|(//|#).*`)
	// prose finds three plain words in a row, a full stop, or the dots and brackets that stand for something left out.
	prose   = lazy.Regexp(`(^|\s)[A-Za-z]+ [a-z]+ [a-z]+([ ,.:]|$)|[a-z]{2}\.$|\.\.\.|(^|[ (])<[a-z -]+>|^\s*([A-Za-z]+ )*[A-Z][a-z]+:|-->|` + "`")
	keyword = lazy.Regexp(`\b(public|private|protected|static|final|const|constexpr|unsigned|void|new|throws?|return|else|if|for|in|is|not|and|or|as|import|from|class|extends|implements|instanceof|await|async)\b`)
	// introduces matches prose that may present the code beside it as an illustration.
	introduces = lazy.Regexp(`(?i)[:,]\s*$|\b(e\.?g|i\.?e|examples?|samples?|usage|like|such as|equivalent|same as|similar|instead|following|follows|below|above|this|these|would|could|can|may|should|` +
		`means?|forms?|format|syntax|pseudo\w*|from|if|when|where|because|was|is|are|not|note|see|generates?|expands?|becomes?)\b|\b(to|as|of|by|with|do|does|calls?|use|via|and|or|the|than|into|for|in)\s*$`)
)

func isProse(line string) bool {
	return prose().MatchString(keyword().ReplaceAllString(strings.TrimSpace(quoted().ReplaceAllString(line, `""`)), "_"))
}

// isCutOffCode reports whether a comment starts with a statement and has no prose. It may be half of a block or of a call.
func (f *file) isCutOffCode(lines []string) bool {
	for len(lines) > 1 && strings.Trim(lines[0], " \t\r});") == "" {
		lines = lines[1:] // the end of the block before
	}
	first := strings.TrimSpace(lines[0])
	// One head of a block may say what holds in the code below it.
	onlyHead := len(lines) == 1 && strings.HasSuffix(first, ":")
	// Code between braces ends most of its lines with a sign, and a worked example does not.
	unended := 0
	for _, line := range lines {
		if line = strings.TrimSpace(line); isWordRune(rune(line[len(line)-1])) && !f.in(lang.Python, lang.Ruby) && !strings.ContainsAny(line, "@#/") {
			unended++
		}
	}
	return !onlyHead && 4*unended <= len(lines) && statement().MatchString(first) && !slices.ContainsFunc(lines, isProse)
}

// callOrImport matches a statement that no remark would spell out.
var callOrImport = lazy.Regexp(`^\s*(import [\w.]+;|from [\w.]+ import \w|#include [<"]|.* = .*\w\(.*\);?\s*$|[\w.>:-]+\(.*\);\s*$|self\.\w+.*\)\s*$)`)

// codeBesideProse returns the lines of code under a short heading, or above the remark on the next statement.
func (f *file) codeBesideProse(lines []string) (from, to int) {
	const longestRemark = 2 // lines
	depth := func(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
	isRemark := func(remark []string, code string) bool {
		text := strings.TrimSpace(remark[0])
		return text[0] >= 'A' && text[0] <= 'Z' && strings.Contains(text, " ") && depth(code) <= depth(remark[0]) &&
			!slices.ContainsFunc(remark, func(line string) bool { return introduces().MatchString(line) || strings.ContainsAny(line, "=;({") })
	}
	isCode := func(code []string) bool {
		sure := callOrImport().MatchString(code[0]) || statement().MatchString(strings.TrimSpace(code[0]))
		return sure && len(code) <= longestSnippet && !slices.ContainsFunc(code, isProse) && f.isCode(code)
	}
	for n := 1; n <= longestRemark && n < len(lines); n++ {
		if isRemark(lines[:n], lines[n]) && isCode(lines[n:]) {
			return n, len(lines)
		}
		if end := len(lines) - n; isRemark(lines[end:], "") && isCode(lines[:end]) {
			return 0, end
		}
	}
	return 0, 0
}
