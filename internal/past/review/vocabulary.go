package review

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/platform/english"
)

// filler is how reviewers wrap a request: courtesy, hedges and pointers.
const filler = `nit nits nitpick please pls maybe perhaps probably possibly might would could can may must shall let let's lets
think guess suggest suggestion wonder wondering feel believe seem seems seemed look looks looking like likely really actually also still just
bit little slightly small minor tiny quite pretty rather sure well good better best nice nicer fine ok okay great thanks thank sorry
imo imho fwiw afaict afaik btw iirc iiuc etc e g i ie eg vs via per
ditto same likewise similar similarly elsewhere above below again else's everywhere throughout too previous earlier comment's
i'd i'm i'll i've we'd we're we'll we've you'd you're you'll you've it's it'd that's there's what's they're here's
don't doesn't didn't isn't aren't wasn't won't wouldn't shouldn't couldn't can't cannot haven't hasn't dont
need needs needed want wants wanted use using used uses make makes making made get gets got go going goes say says see know mean means meant
one two thing things something anything way ways case cases point worth given since though although however even yet already instead
consider personally prefer sense reason right now yes yeah oh ah hm hmm link user us try able either whether much many lot`

// PlaceWords say where a comment applies, and not what it asks.
const PlaceWords = "commit message subject title description change file line code function"

// A Vocabulary knows which words a project uses for its subject. Comments that
// share such a word are about the same feature; comments that share a word used
// only in review are more likely to ask for the same thing.
type Vocabulary struct {
	english.Stemmer
	filler  map[string]bool
	topical map[string]int // by stem: the changes whose title or description has it
	changes int
}

// NewVocabulary returns a vocabulary that knows no project yet.
func NewVocabulary() *Vocabulary {
	v := &Vocabulary{filler: map[string]bool{}, topical: map[string]int{}}
	for word := range strings.FieldsSeq(filler) {
		v.filler[word] = true
	}
	return v
}

// Learn takes in what one change says of itself.
func (v *Vocabulary) Learn(text string) {
	v.changes++
	seen := map[string]bool{}
	for _, word := range Words(strings.ToLower(text[:min(len(text), 1000)])) {
		if stem := v.Stem(word); !seen[stem] {
			seen[stem] = true
			v.topical[stem]++
		}
	}
}

// IsFiller reports whether a lower-case word says nothing about what is asked.
func (v *Vocabulary) IsFiller(word string) bool {
	return len(word) < 2 || v.filler[word] || english.IsStopWord(word) || unicode.IsDigit(rune(word[0]))
}

// Reviewness is near 1 for a phrase that only reviewers use, and near 0 for one
// that authors use far more. share is the part of all comments that have it.
func (v *Vocabulary) Reviewness(phrase string, share float64) float64 {
	first, second, pair := strings.Cut(phrase, " ")
	topical := float64(v.topical[first]) / float64(v.changes+1)
	if pair {
		topical = min(topical, float64(v.topical[second])/float64(v.changes+1)) / 8
	}
	return share / (share + topical)
}

// Stems returns the stems of the telling words of lower-case text, each once.
func (v *Vocabulary) Stems(text string) []string {
	var stems []string
	for _, word := range Words(text) {
		if stem := v.Stem(word); !v.IsFiller(word) && !slices.Contains(stems, stem) {
			stems = append(stems, stem)
		}
	}
	return stems
}

// Words splits text at everything but letters, digits and inner marks, so that don't and snake_case stay whole.
func Words(text string) []string {
	words := strings.FieldsFunc(text, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '\'' && c != '_'
	})
	for i, word := range words {
		words[i] = strings.Trim(word, "'_")
	}
	return words
}
