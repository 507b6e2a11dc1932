package review

import (
	"strings"

	"github.com/lore/lore/internal/platform/english"
)

// PlaceWords say where a comment applies, and not what it asks.
const PlaceWords = "commit message subject title description change file line code function"

// A Vocabulary knows which words a project uses for its subject. Comments that
// share such a word are about the same feature; comments that share a word used
// only in review are more likely to ask for the same thing.
type Vocabulary struct {
	english.Stemmer
	topical map[string]int // by stem: the changes whose title or description has it
	changes int
}

// NewVocabulary returns a vocabulary that knows no project yet.
func NewVocabulary() *Vocabulary {
	return &Vocabulary{topical: map[string]int{}}
}

// Learn counts the words of one change's title and description.
func (v *Vocabulary) Learn(text string) {
	v.changes++
	seen := map[string]bool{}
	for _, word := range english.Words(text[:min(len(text), 1000)]) {
		if stem := v.Stem(word); !seen[stem] {
			seen[stem] = true
			v.topical[stem]++
		}
	}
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
