package match

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/lazy"
)

const maxPatternLength = 4096

// A shape is one pattern in one language.
type shape struct {
	language lang.Language
	key      string // "pattern", or the relation's
	index    int    // among the patterns of its key
	source   string
	tokens   []token

	holes   []string // the named ones, as they are written
	clues   []clue   // every file that it matches has all of these
	several bool     // it may be a run of statements
	keyword bool     // it is name=value, as Python writes an argument

	isExpression func() bool
}

// A token is a word, a character of punctuation, a string or a hole.
type token struct {
	kind        tokenKind
	text        string // of a hole, its name
	offset, end int

	breaks    bool // a statement may begin here
	statement bool // where lines end statements, one does begin here
	level     int  // in Python, how many blocks deep that statement is

	head  bool   // a word that follows no dot
	known bool   // a head that is a builtin or a standard module, and so never a variable
	alias string // a head that, with the next tokens, spells the path that imports gives for this name
	spans int    // how many tokens that path is

	quoted *quoted
}

type tokenKind int

const (
	word tokenKind = iota
	punctuation
	text
	hole
	run
)

func (t token) isHole() bool { return t.kind == hole || t.kind == run }

// is reports whether the token is one of some words or characters, which have spaces between them.
func (t token) is(list string) bool {
	if t.kind > punctuation || t.text == "" {
		return false
	}
	for item := range strings.SplitSeq(list, " ") {
		if item == t.text {
			return true
		}
	}
	return false
}

// at returns a token, or past either end one that is nothing.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{kind: punctuation}
	}
	return tokens[i]
}

// holeSyntax finds holes, and the $$ that stands for a $.
var holeSyntax = lazy.Regexp(`\$(?:\$|\*?[\pL_][\pL\pN_]*)`)

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func sortedKeys(m map[string]string) []string { return slices.Sorted(maps.Keys(m)) }

func newShape(language lang.Language, key, source string, imports map[string]string) (*shape, *pattern.Error) {
	s := &shape{language: language, key: key, source: source}
	written, err := tokenize(language, source)
	if err != nil {
		return nil, err
	}
	if err := s.check(written); err != nil {
		return nil, err
	}
	s.keyword = language == lang.Python && len(written) > 2 && written[1].is("=") && !written[2].is("=") && written[1].offset == written[0].end
	s.several = written[0].is("@ #")
	depth := 0
	for i, t := range written {
		s.several = s.several || i > 0 && depth == 0 && t.breaks && t.level == 0
		depth += order(t.is("( [ {")) - order(t.is(") ] }"))
		if t.is(";") && at(written, i-1).kind == run && at(written, i-1).breaks {
			continue // A run of statements holds its own semicolons.
		}
		if path := imports[t.text]; t.head && path != "" {
			s.tokens = append(s.tokens, spelledOut(t, language, path)...)
			continue
		}
		s.tokens = append(s.tokens, t)
		s.clues = append(s.clues, cluesOf(language, written, i)...)
	}
	// Long words tend to be rare, and so rule a file out sooner.
	slices.SortStableFunc(s.clues, func(a, b clue) int { return len(b.word) - len(a.word) })
	s.isExpression = sync.OnceValue(func() bool { return isExpression(language, source, written) })
	if len(written) == 1 && written[0].kind == hole {
		return s, nil
	}
	_, err = findWitness(language, source, written, s)
	return s, err
}

// check finds the mistakes that need no parser, and lists the holes.
func (s *shape) check(tokens []token) *pattern.Error {
	first, last := tokens[0], tokens[len(tokens)-1]
	switch {
	case len(tokens) == 1 && (first.kind == run || first.kind == hole && (s.key == "pattern" || first.text == "_")):
		return errorAt(first.offset, "a hole alone matches everything; write some code around it")
	case first.kind == run && (tokens[1].is(";") || tokens[1].statement):
		return errorAt(first.offset, "a run of statements is found anywhere in a block; remove the leading $*%s", first.text)
	case s.language == lang.Python && last.is(":"):
		return errorAt(last.offset, "this block has no body; write $*_ after the colon for any body")
	case first.is("if for while") && closesHeader(tokens):
		return errorAt(last.offset, "this %s has no body; write $_ after it for any body", first.text)
	}
	for _, place := range holeSyntax().FindAllStringIndex(s.source, -1) {
		written := s.source[place[0]:place[1]]
		name := strings.TrimLeft(written, "$*")
		inCode := slices.ContainsFunc(tokens, func(t token) bool { return t.offset <= place[0] && place[0] < t.end })
		other := slices.IndexFunc(s.holes, func(hole string) bool { return strings.TrimLeft(hole, "$*") == name })
		switch {
		case name == "" || name == "_" || !inCode:
		case cond.Reserved(name):
			return errorAt(place[0], "%s has a meaning in where; give the hole another name, or write $%s for a name that starts with $", name, written)
		case other < 0:
			s.holes = append(s.holes, written)
		case s.holes[other] != written:
			return errorAt(place[0], "%s is %s earlier in the pattern; write it the same way", written, s.holes[other])
		}
	}
	return nil
}

// closesHeader reports whether the last token closes the second, as in "if (a)" and not in "if (a) b()".
func closesHeader(tokens []token) bool {
	depth := 0
	for i := 1; i < len(tokens); i++ {
		depth += order(tokens[i].is("(")) - order(tokens[i].is(")"))
		if depth == 0 {
			return i == len(tokens)-1
		}
	}
	return false
}

// spelledOut replaces a name by the path that the rule's imports give it.
func spelledOut(name token, language lang.Language, path string) []token {
	separator := []token{{kind: punctuation, text: "."}}
	if language == lang.Rust || language == lang.CPP {
		separator = []token{{kind: punctuation, text: ":"}, {kind: punctuation, text: ":"}}
	}
	tokens := []token{name}
	for i, step := range lang.Steps(path) {
		if i == 0 {
			tokens[0].text = step
		} else {
			tokens = append(append(tokens, separator...), token{kind: word, text: step})
		}
	}
	tokens[0].alias, tokens[0].spans = name.text, len(tokens)
	return tokens
}

// leadIn returns how many tokens from i on only lead in to a run, and go with it if it is empty: "else $*_".
func leadIn(tokens []token, i int) int {
	t, next := tokens[i], at(tokens, i+1)
	switch {
	case next.kind == run && !next.statement && t.is(", : else throws extends implements as"):
		return 1
	case t.is("-") && next.is(">") && at(tokens, i+2).kind == run && at(tokens, i+3).is(": {"):
		return 2
	}
	return 0
}

// A quoted is a string in a pattern.
type quoted struct {
	prefix, inside string
	quote          byte
	holes          []string       // their names
	glob           *regexp.Regexp // if it has holes; one group for each
	words          []string
}

func newQuoted(literal string) *quoted {
	q := &quoted{quote: literal[strings.IndexAny(literal, "\"'`")]}
	q.prefix, q.inside = syntax.Unquote(literal)
	glob, plain, from := `(?s)^`, "", 0
	for _, place := range holeSyntax().FindAllStringIndex(q.inside, -1) {
		before, name := q.inside[from:place[0]], strings.TrimLeft(q.inside[place[0]:place[1]], "$*")
		from = place[1]
		if name == "" {
			glob, plain = glob+regexp.QuoteMeta(before+"$"), plain+before+"$"
			continue
		}
		glob, q.holes = glob+regexp.QuoteMeta(before)+"(.*?)", append(q.holes, name)
	}
	if len(q.holes) > 0 {
		q.glob = regexp.MustCompile(strings.ToValidUTF8(glob+regexp.QuoteMeta(q.inside[from:]), ".") + "$")
		return q
	}
	q.inside = plain + q.inside[from:]
	q.words = strings.FieldsFunc(q.inside, func(r rune) bool { return !isWordRune(r) })
	return q
}
