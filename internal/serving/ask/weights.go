package ask

// The traits of a term, which decide its weight.
const (
	termRarity = iota
	termEveryday
	termGeneric
	termPhrase
	traitCount
)

// The places where a term may be, seen from one block.
const (
	inSentence = iota // the block's best
	inOpening         // its first two words, which often name what it is about
	inLeadIn
	inHeading
	inAbove // the headings above that, and the path
	inSection
	repeatedInSection
	besideAnother
	asWritten
	placeCount
)

// The signs of a good answer, apart from the terms. Lengths are logarithms.
const (
	forContributors = iota
	folderDepth
	preamble
	blockLength
	sectionLength
	onlyLinks // as in a table of contents
	headingUnasked
	aboveUnasked
	expectedForm
	questionLength // since one or two words meet by chance
	subjectAsked
	subjectLacking
	nameLacking
	signCount
)

// weights is written by testdata/fit.py, from the questions in testdata/document-questions.jsonl.
// More traits, places and signs did no better on projects that were left out of the fit.
var weights = struct {
	traits  [traitCount]float64
	places  [placeCount]float64
	signs   [signCount]float64
	related float64 // what a related word is worth, beside the word itself
	terms   float64 // the score for having every term in every place
	enough  float64 // the least score of an answer
}{
	traits: [...]float64{
		termRarity:   0.42,
		termEveryday: -0.63,
		termGeneric:  -0.52,
		termPhrase:   0.34,
	},
	places: [...]float64{
		inSentence:        0.26,
		inOpening:         0.44,
		inLeadIn:          0.26,
		inHeading:         0.59,
		inAbove:           0.26,
		inSection:         0.22,
		repeatedInSection: 0.23,
		besideAnother:     0.30,
		asWritten:         0.37,
	},
	signs: [...]float64{
		forContributors: 2.13,
		folderDepth:     -0.81,
		preamble:        -0.81,
		blockLength:     -0.33,
		sectionLength:   -0.58,
		onlyLinks:       -0.66,
		headingUnasked:  -1.09,
		aboveUnasked:    -0.85,
		expectedForm:    1.51,
		questionLength:  2.35,
		subjectAsked:    -1.03,
		subjectLacking:  -1.66,
		nameLacking:     -0.96,
	},
	related: 0.58,
	terms:   18.99,
	enough:  8.63,
}

// These two are in the units of a score, and are not fitted.
const (
	outdatedPenalty = 4.0
	closeBehind     = 3.0 // how much lower than the best a block may score, and still be cited
)

func (l likeness) worth() float64 {
	return [...]float64{absent: 0, related: weights.related, present: 1}[l]
}

func dot(values, factors []float64) float64 {
	sum := 0.0
	for i, value := range values {
		sum += value * factors[i]
	}
	return sum
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
