package match

import (
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A Fix is what to write in place of a match.
type Fix struct {
	Text  string
	Edits []Edit // none if they would lose something or break the code
}

// An Edit replaces a span of the file.
type Edit struct {
	Start, End int
	Text       string
}

// A template is a fix as it is written.
type template struct {
	language lang.Language
	source   string
	tokens   []token
	imports  map[string]string
	spelled  []string // the names in the pattern, which the file is sure to know

	recounted []string // the holes that it repeats or drops
}

func newTemplate(s *shape, source string, holes []string, imports map[string]string) (*template, *pattern.Error) {
	source = strings.TrimRight(source, " \t\r\n")
	tokens, err := tokenize(s.language, source)
	if err != nil {
		return nil, err
	}
	substitute(source, func(written string, offset int) string {
		switch {
		case err != nil || slices.Contains(holes, written):
		case strings.TrimLeft(written, "$*") == "_":
			err = errorAt(offset, "%s stands for nothing here; name the hole in the pattern and use that name", written)
		case len(holes) == 0:
			err = errorAt(offset, "%s is not in the pattern, which has no named hole", written)
		default:
			err = errorAt(offset, "%s is not in the pattern, which has %s", written, strings.Join(holes, ", "))
		}
		return ""
	})
	if err != nil {
		return nil, err
	}
	if slices.Equal(strings.Fields(source), strings.Fields(s.source)) {
		return nil, errorAt(0, "is the same as the pattern, so it would change nothing")
	}
	if _, err := findWitness(s.language, source, tokens, nil); err != nil {
		return nil, err
	}
	t := &template{language: s.language, source: source, tokens: tokens, imports: imports, recounted: recounted(s.source, source)}
	for _, c := range s.clues {
		t.spelled = append(t.spelled, c.word)
	}
	return t, nil
}

// fix prints a template with the present bindings, for the match between two offsets.
func (s *search) fix(t *template, got extent, start, end int) *Fix {
	p := newPrinter(s, t, got.root, start)
	text := p.print()
	// The code's own habit decides whether a statement ends with a semicolon.
	if hadOne, hasOne := s.code[end-1] == ';', strings.HasSuffix(text, ";"); hasOne && !hadOne {
		if next := strings.TrimLeft(s.code[end:], " \t"); strings.HasPrefix(next, ";") || t.language == lang.JavaScript || t.language == lang.TypeScript {
			text = strings.TrimSuffix(text, ";")
		}
	} else if strings.HasSuffix(text, "}") && !hadOne && isStatement(got.root) && got.root.End == end+1 && s.code[end] == ';' && !p.isValue() {
		end++
	}
	// In an f-string, two braces in a row are text.
	doublesBrace := t.language == lang.Python && strings.HasPrefix(text, "{") && strings.HasSuffix(s.code[:start], "{") && got.root.Above(syntax.String) != nil
	if doublesBrace || opensBlock(t.language, got.root, text) || s.needsParentheses(t.language, got.root, start, end, text) {
		text = "(" + text + ")"
	}
	fix := &Fix{Text: text}
	harms := got.lossy || p.unsafe || isInDefine(got.root) || s.losesComment(got, p.used) || s.changesEffects(t, got, p.used)
	if !harms && s.stillParses(t.language, got.root, start, end, text) && !s.joinsStatements(t.language, got.root, start, end, text) {
		fix.Edits = append(p.imports, Edit{start, end, text})
	}
	return fix
}

func (s *search) losesComment(got extent, used []bound) bool {
	for i := got.from; i < got.to; i++ {
		kept := slices.ContainsFunc(used, func(b bound) bool { return b.from <= i && i < b.to })
		if s.nodes[i].Is(syntax.Comment) && s.nodes[i].Kind != "line_continuation" && !kept {
			return true
		}
	}
	return false
}

// maxReparsed bounds the code around a fix that is parsed again.
const maxReparsed = 16 << 10

// needsParentheses asks the parser whether a replacement stays one node within the expression around it.
func (s *search) needsParentheses(language lang.Language, root *syntax.Node, start, end int, text string) bool {
	parent := root.Parent
	operand := parent.Is(syntax.Operator) || parent.Start == root.Start && parent.End > root.End && !parent.Is(syntax.Block|syntax.List) && !isStatement(parent)
	if !operand || parent.End-parent.Start > maxReparsed || end > parent.End {
		return false
	}
	return splits(language, s.code[parent.Start:start], text, s.code[end:parent.End])
}

// splits reports whether text is one node between two others only with parentheses around it.
func splits(language lang.Language, before, text, after string) bool {
	return !isNode(language, before, text, after) && isNode(language, before, "("+text+")", after)
}

func isNode(language lang.Language, before, text, after string) bool {
	for _, frame := range slices.Concat([]lang.Frame{expressionFrame(language)}, language.Frames()) {
		tree, err := language.ParseTree("", []byte(frame.Before+before+text+after+frame.After+"\n"))
		if err == nil && !tree.Root().Damaged {
			start := len(frame.Before + before)
			n := tree.Covering(start, start+len(text))
			script := language == lang.JavaScript || language == lang.TypeScript
			return n.Start == start && n.End == start+len(text) && (!script || !lacksParentheses(n))
		}
	}
	return false
}

// stillParses tries the fix in the statement around it.
func (s *search) stillParses(language lang.Language, root *syntax.Node, start, end int, text string) bool {
	statement := root
	for statement.Parent != nil && (!statement.Parent.Is(syntax.Block) || statement.End < end) {
		statement = statement.Parent
	}
	if statement.End-statement.Start > maxReparsed {
		return true
	}
	parses := func(code string) bool {
		_, err := language.Complete(lang.Fragment{Code: s.margin(statement.Start) + code})
		return err == nil
	}
	// In Python, a statement that shares a line with its header cannot become several lines.
	ownLine := strings.TrimSpace(s.code[strings.LastIndexByte(s.code[:statement.Start], '\n')+1:statement.Start]) == ""
	if language == lang.Python && !ownLine && start == statement.Start && strings.Contains(text, "\n") {
		return false
	}
	// The body of an if with no braces must stay one statement.
	if outer := root.Parent; isStatement(outer) && !outer.Parent.Is(syntax.Block) || isStatement(root) && !outer.Is(syntax.Block) {
		if isSeveral(language, text) {
			return false
		}
	}
	return parses(s.code[statement.Start:start]+text+s.code[end:statement.End]) || !parses(s.code[statement.Start:statement.End])
}

func isSeveral(language lang.Language, code string) bool {
	for _, ending := range []string{"", ";"} {
		if tree, err := language.ParseTree("", []byte(code+ending+"\n")); err == nil && !tree.Root().Damaged {
			return len(tree.Root().Parts()) > 1
		}
	}
	return false
}

// margin returns the indentation of the line that holds an offset.
func (s *search) margin(offset int) string { return marginOf(s.code[:offset]) }

// marginOf returns the indentation of a text's last line.
func marginOf(text string) string {
	line := text[strings.LastIndexByte(text, '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
