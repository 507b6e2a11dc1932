package ask

// signs are what is measured of a section, given a question. A share is of the question's terms, by weight.
type signs struct {
	Frequency float64 // BM25F over its heading, its parents and path, and its body, from 0 to 1
	Cover     float64 // the share that is in or near its best sentence
	Phrase    float64 // the share of neighbouring words that are neighbours there too
	Matched   float64 // the logarithm of how many terms are there, since one or two meet by chance
	Missing   float64 // the largest share that one technical term loses by being far away or absent
	ForUs     float64 // 1 if it is written for contributors
	Main      float64 // 1 if it is in a guide at the root
	Lead      float64 // how far the first section stands out: its chance by the ranking scores, the same for all
}

// weights is what testdata/fit.py prints for the questions in testdata/document-questions.jsonl.
// rank is a softmax regression that puts a right section first. answer is a logistic regression that tells
// a right first section from the first for a question that nothing answers, and enough is its threshold.
// The signs are few because more of them did worse on a repository that was left out of the fit.
var weights = struct {
	rank, answer signs
	enough       float64
}{
	rank:   signs{Frequency: 9.67, Cover: 6.85, Phrase: 2.26, ForUs: 3.75, Main: 1.40},
	answer: signs{Frequency: 6.31, Matched: 3.62, Missing: -2.17, ForUs: 0.37, Lead: 2.16},
	enough: 8.55,
}

// These two are in the units of a ranking score, and are set by hand.
const (
	outdatedPenalty = 4.0
	closeBehind     = 3.0 // how much lower than the best a section may score, and still be cited
)

func (s signs) times(w signs) float64 {
	return s.Frequency*w.Frequency + s.Cover*w.Cover + s.Phrase*w.Phrase + s.Matched*w.Matched +
		s.Missing*w.Missing + s.ForUs*w.ForUs + s.Main*w.Main + s.Lead*w.Lead
}
