package cluster

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/english"
)

// A View is one side of a comment. Two comments are alike when several views agree.
type View int

// The views of a comment.
const (
	Said  View = iota // a word or two of the comment
	Named             // code or a link that the reviewer offered, and that was not there
	Code              // the commented code and its place
	Edit              // what the edit took out and put in
	views
)

// A Feature is one trait of a comment.
type Feature struct {
	View View
	Text string
}

// A request is made in a comment's first sentences; the rest is argument.
const maxWords = 50

func featuresOf(v *review.Vocabulary, r *review.Comment) []Feature {
	var all []Feature
	add := func(view View, texts ...string) {
		for _, text := range texts {
			all = append(all, Feature{view, text})
		}
	}
	add(Said, phrases(v, r.Prose)...)
	add(Named, named(r)...)
	if r.Place != review.OnChange {
		add(Code, codeTraits(r)...)
		add(Edit, editTraits(r)...)
	}
	return all
}

// phrases returns the stems of the telling words, and of each two in a row.
func phrases(v *review.Vocabulary, prose string) []string {
	var out []string
	previous := ""
	words := english.Words(prose)
	for _, word := range words[:min(len(words), maxWords)] {
		if english.IsFiller(word) {
			continue
		}
		stem := v.Stem(word)
		out = append(out, stem)
		if previous != "" && previous != stem {
			out = append(out, previous+" "+stem)
		}
		previous = stem
	}
	return out
}

var (
	codeName = regexp.MustCompile(`\b[A-Za-z_]\w+(?:(?:\.|::|#)[A-Za-z_]\w+)+|\b[A-Za-z]\w*(?:[a-z][A-Z]|_[A-Za-z0-9])\w*`)
	address  = regexp.MustCompile(`https?://\S+`)
	digits   = regexp.MustCompile(`\d+`)
)

// named returns the names and links in a comment that the commented code lacks.
func named(r *review.Comment) []string {
	var out []string
	for _, link := range r.Links() {
		if _, rest, _ := strings.Cut(link, "://"); len(rest) < 100 {
			out = append(out, digits.ReplaceAllString(strings.TrimRight(rest, ".,/?"), "N"))
		}
	}
	for _, name := range codeName.FindAllString(address.ReplaceAllString(r.Said(), ""), 20) {
		if parts := strings.Split(name, "."); len(parts) > 2 {
			name = strings.Join(parts[len(parts)-2:], ".")
		}
		if !strings.Contains(r.Lines, name) {
			out = append(out, name)
		}
	}
	return out
}

func codeTraits(r *review.Comment) []string {
	out := []string{"on " + string(r.Place) + path.Ext(r.Path)}
	if r.Path != "" && path.Ext(r.Path) == "" {
		out = append(out, "file "+path.Base(r.Path))
	}
	tokens := codetext.Tokens(r.Lines)
	tokens = tokens[:min(len(tokens), 40)]
	if r.Place != review.OnCode {
		// The words of a sentence are its topic; only its opening has a form.
		tokens = tokens[:min(len(tokens), 3)]
	}
	previous := "^"
	for _, token := range tokens {
		if unicode.IsDigit(rune(token[0])) {
			token = "0"
		}
		if codetext.IsWord(token) && len(token) > 1 {
			out = append(out, token)
		}
		out = append(out, previous+" "+token)
		previous = token
	}
	return out
}

func editTraits(r *review.Comment) []string {
	e := r.Edit
	if !e.Aligned {
		return nil
	}
	if strings.TrimSpace(e.Became) == "" {
		return []string{"deleted"}
	}
	before := e.Before
	if e.Became != e.After {
		before = r.Lines
	}
	gone, come := codetext.Difference(codetext.Tokens(before), codetext.Tokens(e.Became))
	if len(gone)+len(come) == 0 {
		return []string{"respaced"}
	}
	if len(gone)+len(come) > 30 {
		return nil
	}
	var out []string
	for _, token := range gone {
		out = append(out, "- "+token)
		if slices.ContainsFunc(come, func(other string) bool { return strings.EqualFold(token, other) }) {
			out = append(out, "recased")
		}
	}
	for _, token := range come {
		out = append(out, "+ "+token)
	}
	return out
}
