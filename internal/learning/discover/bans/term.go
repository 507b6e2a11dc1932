package bans

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A term is something on a line that could be forbidden wherever it stands, in one kind of file.
type term struct {
	text string // as in json.load(, .keys(, sort., XXX, or a whole line
	kind string // see [kindOf]
	line bool
}

// kindOf returns a file's language, or failing that its extension.
func kindOf(file string) string { return cmp.Or(string(lang.Of(file)), path.Ext(file)) }

// name returns the term as a sentence would have it.
func (t term) name() string {
	switch {
	case t.line:
		return t.text
	case t.isQualified():
		return strings.Trim(t.text, ".(")
	}
	return strings.Replace(strings.TrimRight(t.text, ".:"), "(", "()", 1)
}

// key returns, in lower case, the word by which a reviewer would point at the term.
func (t term) key() string {
	words := english.Words(t.text)
	return words[len(words)-1]
}

// isQualified reports whether the term says whose name it is, as store.Open does and self.open does not.
func (t term) isQualified() bool {
	name := strings.TrimPrefix(strings.TrimPrefix(t.text, "self."), "this.")
	return !t.line && strings.ContainsAny(strings.Trim(name, ".:"), ".:")
}

// isModule reports whether the term is all that a module or an object has, as time. is.
func (t term) isModule() bool { return !t.line && strings.ContainsAny(t.text[len(t.text)-1:], ".:") }

// expression matches the term in a line, and not a longer name that holds it.
func (t term) expression() string {
	if t.line {
		return `^\s*` + regexp.QuoteMeta(t.text) + `\s*$`
	}
	edge := func(c byte) string {
		if c == '_' || c < utf8.RuneSelf && (unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c))) {
			return `\b`
		}
		return ""
	}
	return edge(t.text[0]) + regexp.QuoteMeta(t.text) + edge(t.text[len(t.text)-1])
}

var (
	chain = lazy.Regexp(`[.@!]?\b[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)*\(?`)
	link  = lazy.Regexp(`(?:\.|::)?[^.:]+`)
	// A word of prose is right in one sentence and wrong in the next, and the next author calls a variable something else.
	proseWord = lazy.Regexp(`^[.!]?[A-Za-z][a-z]*\(?$`)
	variable  = lazy.Regexp(`^!?_?[a-z]\w*$`)
)

// termsOf returns the terms of some lines of a comment's file, each once.
func termsOf(r *review.Comment, lines string) []term {
	const longestLine, mostNames = 80, 40
	var terms []term
	add := func(text string, line bool) {
		t := term{text, kindOf(r.Path), line}
		if len(english.Words(text)) > 0 && (line || t.isQualified() || !english.IsFiller(t.key())) && !slices.Contains(terms, t) {
			terms = append(terms, t)
		}
	}
	views := lexical.Lines(r.Path, lines+"\n")
	for i, line := range strings.Split(lines, "\n") {
		if whole := strings.TrimSpace(line); len(whole) <= longestLine && len(english.Words(whole)) > 1 && !strings.Contains(whole, "`") {
			add(whole, true)
		}
		for _, name := range chain().FindAllString(line, mostNames) {
			inProse := r.Place == review.OnText || strings.Contains(views[i].Comment, name)
			inCode := lang.Of(r.Path) != lang.None && strings.Contains(views[i].Code, name)
			if inProse && proseWord().MatchString(name) || inCode && variable().MatchString(name) {
				continue
			}
			for _, text := range readings(name) {
				add(text, false)
			}
		}
	}
	return terms
}

// readings returns the ways to ban a qualified name: whole, by its last parts, or by its module.
func readings(name string) []string {
	parts := link().FindAllString(name, -1)
	last := len(parts) - 1
	all := []string{name, strings.Trim(parts[last], ".:(")}
	if last > 0 {
		all = append(all, parts[last], strings.TrimLeft(parts[last-1], ".:@!")+parts[last])
	}
	if last == 1 && name[0] != '.' {
		all = append(all, parts[0]+parts[1][:strings.LastIndexAny(parts[1], ".:")+1])
	}
	return all
}
