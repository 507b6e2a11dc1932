package ask

// The traits of a term, which decide its weight.
const (
	termRarity = iota
	termEveryday
	termGeneric
	termPhrase
	termRecurs // a section that has the name of a thing tends to repeat it, and not so a word of a story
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
	forContributors      = iota
	guideAndLongQuestion // a story is as likely to be about using the product
	guideAndProcess      // "should I", "who" and "where" are mostly about contributing
	inReadme             // it touches on everything
	aboutThePast         // a proposal or a migration guide
	inCode               // this makes up for the places that code cannot earn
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
	nameUnknown // no document has it
	signCount
)

// weights is written by testdata/fit.py, from the questions in testdata/documents.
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
		termRarity:   0.93,
		termEveryday: -0.46,
		termGeneric:  -0.26,
		termPhrase:   0.29,
		termRecurs:   0.19,
	},
	places: [...]float64{
		inSentence:        0.25,
		inOpening:         0.47,
		inLeadIn:          0.29,
		inHeading:         0.66,
		inAbove:           0.28,
		inSection:         0.30,
		repeatedInSection: 0.31,
		besideAnother:     0.30,
		asWritten:         0.35,
	},
	signs: [...]float64{
		forContributors:      2.29,
		guideAndLongQuestion: -0.96,
		guideAndProcess:      0.86,
		inReadme:             -0.77,
		aboutThePast:         -0.55,
		inCode:               0.68,
		folderDepth:          -0.62,
		preamble:             -0.64,
		blockLength:          -0.17,
		sectionLength:        -0.77,
		onlyLinks:            -1.29,
		headingUnasked:       -0.75,
		aboveUnasked:         -0.66,
		expectedForm:         0.89,
		questionLength:       4.55,
		subjectAsked:         -1.03,
		subjectLacking:       -0.99,
		nameLacking:          -0.86,
		nameUnknown:          -2.46,
	},
	related: 0.53,
	terms:   21.14,
	enough:  11.46,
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
