package group

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A view is one side of a comment, held as a set of terms. Comments are compared view by view.
type view uint8

const (
	words    view = iota // the stems of the comment's words, without filler
	opening              // the first few of them
	wording              // each two words in a row, filler included
	letters              // runs of four letters, which match "white space" with "whitespace" and forgive a typo
	offered              // names and links in the comment that the commented code lacks
	pointed              // names in the comment that the commented code has
	granted              // names in the comment that the edit put in
	replies              // what was said later in the thread
	code                 // the names in the commented code
	shape                // each two of its tokens in a row
	layout               // see layoutOf
	removed              // the tokens that the edit took out
	added                // the tokens that it put in
	editKind             // see editKindOf
	file                 // the kind and name of the file
	fired                // the rules that fire on the commented code
	mended               // the rules that fire on the commented code, and not after the edit
	phrase               // the common requests whose phrases the comment has
	views
)

func (v view) String() string {
	return [views]string{
		"words", "opening", "wording", "letters", "offered", "pointed", "granted", "replies",
		"code", "shape", "layout", "removed", "added", "edit kind", "file", "fired", "mended", "phrase",
	}[v]
}

// A request is made in a comment's first sentences; the rest is argument.
const maxWords, openingWords, maxTokens = 60, 4, 40

// termsOf returns the terms of each view of a comment. They may repeat.
func termsOf(r *review.Comment, s *english.Stemmer) (t [views][]string) {
	all := first(english.Words(r.Prose), maxWords)
	t[words] = stems(all, s)
	t[opening] = first(t[words], openingWords)
	t[wording] = bigrams(first(all, maxWords/2))
	joined := strings.Join(first(t[words], 3*openingWords), "")
	for i := range min(len(joined)-3, 80) {
		t[letters] = append(t[letters], joined[i:i+4])
	}
	t[replies] = stems(first(english.Words(r.Replies), maxWords), s)

	tokens := first(codetext.Tokens(r.Lines), maxTokens)
	gone, come := editOf(r)
	t[offered] = links(r)
	for _, name := range quotedNames(r) {
		t[words] = append(t[words], stems(english.Words(english.SplitHumps(name)), s)...)
		if !strings.Contains(r.Lines, name) {
			t[offered] = append(t[offered], strings.ToLower(name))
		}
	}
	said := english.Words(r.Said())
	t[pointed], t[granted] = among(tokens, said), among(come, said)

	if r.Place != review.OnCode {
		tokens = first(tokens, 4) // The words of a sentence are its subject; only its opening has a form.
	}
	t[code] = slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return !codetext.IsWord(token) })
	t[shape] = bigrams(blurNumbers(tokens))
	t[layout], t[editKind], t[file] = layoutOf(r), editKindOf(r, gone, come), fileOf(r)
	if len(gone)+len(come) <= maxTokens {
		t[removed], t[added] = blurNumbers(gone), blurNumbers(come)
	}
	return t
}

func first[T any](items []T, n int) []T { return slices.Clip(items[:min(len(items), n)]) }

func stems(words []string, s *english.Stemmer) []string {
	var out []string
	for _, word := range words {
		if !english.IsFiller(word) {
			out = append(out, s.Stem(word))
		}
	}
	return out
}

func bigrams(tokens []string) []string {
	out := make([]string, len(tokens))
	previous := "^"
	for i, token := range tokens {
		out[i] = previous + " " + token
		previous = token
	}
	return out
}

func blurNumbers(tokens []string) []string {
	out := slices.Clone(tokens)
	for i, token := range out {
		if unicode.IsDigit(rune(token[0])) {
			out[i] = strings.Repeat("0", min(len(token), 4))
		}
	}
	return out
}

// among returns, in lower case, the tokens that are also words of a comment.
func among(tokens, said []string) []string {
	var out []string
	for _, token := range tokens {
		if lower := strings.ToLower(token); !english.IsFiller(lower) && slices.Contains(said, lower) {
			out = append(out, lower)
		}
	}
	return out
}

var digits = lazy.Regexp(`\d+`)

// quotedNames returns the names of code in a comment, with and without their qualifiers.
func quotedNames(r *review.Comment) []string {
	var out []string
	for _, name := range r.Names() {
		out = append(out, name[strings.LastIndexByte(name, '.')+1:], name)
	}
	return out
}

func links(r *review.Comment) []string {
	var out []string
	for _, link := range r.Links() {
		if _, rest, _ := strings.Cut(link, "://"); len(rest) < 120 {
			out = append(out, digits().ReplaceAllString(strings.TrimRight(rest, ".,/?"), "0"))
		}
	}
	return out
}

// editOf returns the tokens that the edit took out and put in, as near to the commented lines as can be told.
func editOf(r *review.Comment) (gone, come []string) {
	before, after := r.Edit.Narrow(r.Lines)
	return codetext.Difference(codetext.Tokens(before), codetext.Tokens(after))
}

func fileOf(r *review.Comment) []string {
	if r.Path == "" {
		return []string{string(r.Place)}
	}
	out := []string{"*" + path.Ext(r.Path), path.Base(r.Path), path.Dir(r.Path) + "/"}
	if strings.Contains(strings.ToLower(r.Path), "test") {
		out = append(out, "a test")
	}
	return out
}
