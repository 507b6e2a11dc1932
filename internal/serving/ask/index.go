package ask

import (
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/english"
)

// BM25's usual constants, and how many times a word of a title counts.
const (
	saturation  = 1.2
	lengthBias  = 0.75
	titleWeight = 3
)

// An index ranks documents by BM25.
type index struct {
	postings map[string][]posting
	lengths  []int
	curated  []bool // conventions and corrections, whose lengths are averaged apart from comments'
	lexicon
}

// A document is the text of a passage. Its topic says only what it is one of many about.
type document struct{ title, body, topic string }

type posting struct {
	document, count  int
	inTitle, inTopic bool
}

func newIndex() *index { return &index{postings: map[string][]posting{}} }

func (x *index) add(d document, curated bool) {
	number, length := len(x.lengths), 0
	post := func(term string, count int) *posting {
		list := x.postings[term]
		if len(list) == 0 || list[len(list)-1].document != number {
			list = append(list, posting{document: number})
			x.postings[term] = list
		}
		list[len(list)-1].count += count
		length += count
		return &list[len(list)-1]
	}
	weight := 1
	if curated {
		weight = titleWeight
	}
	for _, term := range x.keys(d.title) {
		post(term, weight).inTitle = true
	}
	for _, term := range x.keys(d.body) {
		post(term, 1)
	}
	for _, term := range x.keys(d.topic) {
		post(term, 1).inTopic = true
	}
	x.lengths, x.curated = append(x.lengths, length), append(x.curated, curated)
}

// A match is how well one document answers a query.
type match struct {
	score float64
	// terms counts those of the query that it has, named those in its title or topic, and topical those in its topic.
	terms, named, topical int
	// cover is the share of the query that it has, each term weighed by its
	// rarity, and titled the share that its title has.
	cover, titled float64
}

// search returns the documents that have any term of the query, and the number of terms.
func (x *index) search(query string) (map[int]*match, int) {
	terms := slices.Compact(slices.Sorted(slices.Values(x.keys(query))))
	total, count := map[bool]float64{}, map[bool]float64{}
	for document, length := range x.lengths {
		total[x.curated[document]] += float64(length)
		count[x.curated[document]]++
	}
	matches, weight := map[int]*match{}, 0.0
	for _, term := range terms {
		rarity := rarity(len(x.lengths), len(x.postings[term]))
		weight += rarity
		for _, p := range x.postings[term] {
			m := matches[p.document]
			if m == nil {
				m = &match{}
				matches[p.document] = m
			}
			kind, frequency := x.curated[p.document], float64(p.count)
			relative := float64(x.lengths[p.document]) * count[kind] / total[kind]
			m.score += rarity * frequency * (saturation + 1) / (frequency + saturation*(1-lengthBias+lengthBias*relative))
			m.terms, m.cover = m.terms+1, m.cover+rarity
			if p.inTitle {
				m.titled += rarity
			}
			if p.inTitle || p.inTopic {
				m.named++
			}
			if p.inTopic {
				m.topical++
			}
		}
	}
	for _, m := range matches {
		m.cover, m.titled = m.cover/weight, m.titled/weight
	}
	return matches, len(terms)
}

// rarity is how much a word says that some of the documents have. The added
// hundred keep a small library from calling every word common, and every unknown one decisive.
func rarity(documents, having int) float64 {
	return math.Log(1 + float64(documents+100-having)/float64(having+2))
}

// asking are the words that make a sentence a question about conventions, whatever it is about.
const asking = " ok okay fine allow may must need shall would could might want use prefer get go put leav make write stay keep" +
	" problem way best right proper correct recommend suppos expect requir project repo repositori team convent rule polici guidelin" +
	" good look like style practic guid" +
	" pleas tell know thing anyth someth nobodi somebodi anybodi someon anyon everyon ever alway usual realli instead rather also anoth one us let yes d ll m re ve "

// particles are stop words that change a verb's meaning, as in "commented out".
var particles = []string{"out", "off", "up", "down"}

func (x *index) terms(text string) []string {
	var terms []string
	for _, word := range english.Words(plainWords(text)) {
		if english.IsStopWord(word) && !slices.Contains(particles, word) {
			continue
		}
		if stem := x.stem(word); !strings.Contains(asking, " "+stem+" ") {
			terms = append(terms, stem)
		}
	}
	return terms
}

// keys are the terms of a text, with each particle joined to its verb: "sign off" has nothing in common with "set code off".
func (x *index) keys(text string) []string {
	terms := x.terms(text)
	keys := slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return slices.Contains(particles, term) })
	if len(keys) == len(terms) {
		return keys
	}
	words := slices.DeleteFunc(english.Words(plainWords(text)), func(word string) bool { return word == "it" || word == "them" })
	for i := 1; i < len(words); i++ {
		if slices.Contains(particles, words[i]) {
			keys = append(keys, x.stemmer.Stem(words[i-1])+" "+words[i])
		}
	}
	return keys
}

// isKeywords tells "release branch" from a sentence, which has words that are not searched for.
func (x *index) isKeywords(query string) bool {
	return len(x.terms(query)) == len(english.Words(plainWords(query)))
}
