package silencer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/platform/lazy"
)

// A reader goes through a file line by line.
type reader struct {
	lines  lexical.File
	number int // of the current line, from 1
	found  []Silencer
}

var (
	nolintComment     = lazy.Regexp(`^\W*(nolint(?::([\w, -]+)|\s*$|\s+//))`)
	noqaComment       = lazy.Regexp(`(?:^|#)\s*(((?:ruff|flake8):\s*)?(?i:noqa)\b(?::\s*((?:[A-Z]+[0-9]+[,\s]*)+))?)`)
	pylintComment     = lazy.Regexp(`pylint:\s*(disable|disable-next|enable)\s*=\s*([\w-]+(?:\s*,\s*[\w-]+)*)`)
	eslintComment     = lazy.Regexp(`^\W*((?:es|ox)lint-(disable-next-line|disable-line|disable|enable)\b\s*([\w@][\w@/-]*(?:\s*,\s*[\w@/-]+)*)?)`)
	clangTidyComment  = lazy.Regexp(`\bNOLINT(NEXTLINE|BEGIN|END)?\b(?:\(([^)]*)\))?`)
	checkstyleComment = lazy.Regexp(`CHECKSTYLE[:.](OFF|ON)\b(?::\s*([\w|]+))?`)
	suppressWarnings  = lazy.Regexp(`@SuppressWarnings\s*\(([^)]*)\)`)
	quoted            = lazy.Regexp(`"([^"]+)"`)
)

func (r *reader) golangci() {
	m := r.inComment("nolint", nolintComment)
	switch {
	case m == nil:
	case r.standsAlone():
		r.add(Golangci, m[1], m[2], r.number, r.endOfNext("}\n"))
	default:
		r.add(Golangci, m[1], m[2], r.number, r.number)
	}
}

func (r *reader) python() {
	if _, comment, _ := strings.Cut(r.text(), "#"); !strings.Contains(comment, "pylint:") && !strings.Contains(strings.ToLower(comment), "noqa") {
		return
	}
	switch m := r.inComment("", noqaComment); {
	case m == nil:
	case m[2] != "":
		r.add(Ruff, m[1], m[3], 1, endOfFile)
	default:
		r.add(Ruff, m[1], m[3], r.number, r.number)
	}
	switch m := r.inComment("pylint:", pylintComment); {
	case m == nil:
	case m[1] == "enable":
		r.end(Pylint, m[2])
	case m[1] == "disable-next":
		r.add(Pylint, m[0], m[2], r.number+1, r.number+1)
	case r.standsAlone():
		r.add(Pylint, m[0], m[2], r.number, r.endOfIndented())
	default:
		r.add(Pylint, m[0], m[2], r.number, r.number)
	}
}

func (r *reader) eslint() {
	switch m := r.inComment("lint-", eslintComment); {
	case m == nil:
	case m[2] == "enable":
		r.end(ESLint, m[3])
	case m[2] == "disable-next-line":
		r.add(ESLint, m[1], m[3], r.number+1, r.number+1)
	case m[2] == "disable-line":
		r.add(ESLint, m[1], m[3], r.number, r.number)
	default:
		r.add(ESLint, m[1], m[3], r.number, endOfFile)
	}
}

func (r *reader) clangTidy() {
	switch m := r.inComment("NOLINT", clangTidyComment); {
	case m == nil:
	case m[1] == "END":
		r.end(ClangTidy, m[2])
	case m[1] == "BEGIN":
		r.add(ClangTidy, m[0], m[2], r.number, endOfFile)
	case m[1] == "NEXTLINE":
		r.add(ClangTidy, m[0], m[2], r.number+1, r.number+1)
	default:
		r.add(ClangTidy, m[0], m[2], r.number, r.number)
	}
}

func (r *reader) checkstyle() {
	switch m := r.inComment("CHECKSTYLE", checkstyleComment); {
	case m == nil:
	case m[1] == "ON":
		r.end(Checkstyle, m[2])
	default:
		r.add(Checkstyle, m[0], m[2], r.number, endOfFile)
	}
	if !strings.Contains(r.text(), "@SuppressWarnings") || !strings.Contains(r.lines.Line(r.number-1).Code, "@SuppressWarnings") {
		return
	}
	const longest = 10 // lines of one annotation
	var annotation []string
	for i := r.number - 1; i < min(r.number+longest, r.lines.Len()); i++ {
		annotation = append(annotation, r.lines.Text(i))
	}
	m := suppressWarnings().FindStringSubmatch(strings.Join(annotation, " "))
	if m == nil {
		return
	}
	var names []string
	for _, name := range quoted().FindAllStringSubmatch(m[1], -1) {
		names = append(names, name[1])
	}
	if len(names) > 0 {
		r.add(Checkstyle, m[0], strings.Join(names, ","), r.number, r.endOfNext("};"))
	}
}

// inComment matches the current line's comment, if it holds a word.
func (r *reader) inComment(word string, expression func() *regexp.Regexp) []string {
	if !strings.Contains(r.text(), word) {
		return nil
	}
	return expression().FindStringSubmatch(r.lines.Line(r.number - 1).Comment)
}

func (r *reader) text() string { return r.lines.Text(r.number - 1) }

func (r *reader) standsAlone() bool { return strings.TrimSpace(r.lines.Line(r.number-1).Code) == "" }

func (r *reader) add(linter Linter, text, rules string, from, to int) {
	text = strings.Join(strings.Fields(text), " ")
	r.found = append(r.found, Silencer{Linter: linter, Rules: split(rules), Text: text, Line: r.number, From: from, To: to})
}

// end stops the silencers of any of these rules at the current line.
func (r *reader) end(linter Linter, rules string) {
	names := split(rules)
	for i, s := range r.found {
		if s.Linter == linter && s.To > r.number && (len(names) == 0 || slices.ContainsFunc(names, s.Names)) {
			r.found[i].To = r.number
		}
	}
}

func split(rules string) []string {
	names := strings.FieldsFunc(rules, func(c rune) bool { return strings.ContainsRune(", \t|", c) })
	if slices.Contains(names, "all") {
		return nil
	}
	return names
}

// endOfNext returns the last line of the declaration or statement that starts on or
// after the current line: the first to have one of the closers outside all brackets.
func (r *reader) endOfNext(closers string) int {
	depth := 0
	for i := r.number - 1; i < r.lines.Len(); i++ {
		if strings.TrimSpace(r.lines.Line(i).Code) == "" {
			continue
		}
		for _, c := range r.lines.Line(i).Code + "\n" {
			switch c {
			case '(', '{':
				depth++
			case ')', '}':
				depth--
			}
			if depth < 0 || depth == 0 && strings.ContainsRune(closers, c) {
				return i + 1
			}
		}
	}
	return endOfFile
}

// endOfIndented returns the last line of the Python block that holds the current line.
func (r *reader) endOfIndented() int {
	indent := func(i int) int { return len(r.lines.Text(i)) - len(strings.TrimLeft(r.lines.Text(i), " \t")) }
	for i := r.number; i < r.lines.Len(); i++ {
		if strings.TrimSpace(r.lines.Line(i).Code) != "" && indent(i) < indent(r.number-1) {
			return i
		}
	}
	return endOfFile
}
