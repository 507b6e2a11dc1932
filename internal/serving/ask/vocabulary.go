package ask

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/platform/english"
)

// The words of a question count by the list that they are on. One that is on none counts in full.
var (
	// framingWords make a sentence a question, whatever it is about. They are not searched for.
	//go:embed words/framing.txt
	framingWords string

	// everydayWords are plain English. That a passage lacks one says little.
	//go:embed words/everyday.txt
	everydayWords string

	// genericWords are in questions on any part of a software project.
	//go:embed words/generic.txt
	genericWords string

	// subjectWords each name a subject, and a passage on that subject nearly always has the word.
	//go:embed words/subjects.txt
	subjectWords string
)

// listed goes by endings and not by stems, which would take "container" for "contain".
func listed(list, word string) bool {
	forms := []string{word}
	for _, ending := range []string{"s", "es", "ed", "ing", "ly"} {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) > 2 {
			forms = append(forms, root, root+"e", root[:len(root)-1]) // as in asked, moved and stopped
		}
	}
	return hasAny(strings.Fields(list), forms...)
}

func hasAny(words []string, wanted ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}

var (
	// sameWords has, on each line, the words and phrases that programmers use for one thing. The first stands for the others.
	//go:embed words/same.txt
	sameWords string

	// relatedWords has, on each line, words of which a document may use one where a question uses another.
	// They are not the same thing, so one earns only part of the credit for another.
	//go:embed words/related.txt
	relatedWords string
)

// A phrase is some words that mean one, as "turn off" means "disable".
type phrase struct {
	stems []string
	means string
}

type thesaurus struct {
	same    map[string]string   // by word
	phrases map[string][]phrase // by their first stem
	related map[string][]string // by stem
	plain   map[string]bool     // the stems of the everyday and generic words
}

var vocabulary = sync.OnceValue(func() thesaurus {
	t := thesaurus{same: map[string]string{}, phrases: map[string][]phrase{}, related: map[string][]string{}, plain: map[string]bool{}}
	var stemmer english.Stemmer
	for line := range strings.Lines(sameWords) {
		entries := strings.Split(strings.TrimSpace(line), ", ")
		for _, entry := range entries {
			if !strings.Contains(entry, " ") {
				t.same[entry] = entries[0]
				continue
			}
			p := phrase{means: entries[0]}
			for word := range strings.FieldsSeq(entry) {
				p.stems = append(p.stems, stemmer.Stem(word))
			}
			t.phrases[p.stems[0]] = append(t.phrases[p.stems[0]], p)
		}
	}
	stems := func(text string) (all []string) {
		for word := range strings.FieldsSeq(text) {
			all = append(all, stemmer.Stem(t.sameAs(word)))
		}
		return all
	}
	for line := range strings.Lines(relatedWords) {
		group := stems(line)
		for _, stem := range group {
			t.related[stem] = append(t.related[stem], group...)
		}
	}
	for _, stem := range stems(everydayWords + genericWords) {
		t.plain[stem] = true
	}
	return t
})

// sameAs returns the word that stands for a word and its synonyms.
func (t thesaurus) sameAs(word string) string {
	if first, known := t.same[word]; known {
		return first
	}
	return word
}

// areKin reports whether one stem is the other with a prefix or an ending that stemming leaves, as in "unexport" or "maintainership".
func areKin(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) >= 5 && len(b)-len(a) <= 4 && strings.HasPrefix(b, a) {
		return true
	}
	prefix, ok := strings.CutSuffix(b, a)
	return ok && len(a) >= 4 && slices.Contains([]string{"un", "re", "pre", "de", "non", "in", "sub", "auto", "mis", "dis"}, prefix)
}
