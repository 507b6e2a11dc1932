package ask

import (
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// A question is what was asked, weighed for one shelf.
type question struct {
	terms []term
	uses  map[string][]use // by stem
	// expects reports whether a block has the form of an answer to this kind of question.
	expects func(*block) bool
	// process says that it starts as questions on a project's ways do; unknownName, that it names something which no document does.
	process, unknownName bool
}

// A term is a word or a phrase of a question.
type term struct {
	word, stem string
	traits     [traitCount]float64
	weight     float64 // those of a question add up to 1
	// A passage without a subject or a name is seldom the answer, unless the question offers it as one of two.
	subject, name bool
}

// A use is a term that a stem stands for.
type use struct {
	term int
	likeness
}

// likeness is how well a text has a term.
type likeness int

const (
	absent likeness = iota
	related
	present
)

func (s *shelf) parse(asked string) question {
	q := question{terms: s.terms(asked), uses: map[string][]use{}, expects: expectation(asked), process: asksProcess().MatchString(asked)}
	total := 0.0
	for i, t := range q.terms {
		q.uses[t.stem] = []use{{i, present}}
		total += t.weight
		q.unknownName = q.unknownName || t.name && s.having[t.stem] == 0
	}
	for i, t := range q.terms {
		q.terms[i].weight /= total
		for _, stem := range s.relatives(t.stem) {
			if !slices.ContainsFunc(q.uses[stem], func(u use) bool { return u.likeness == present || u.term == i }) {
				q.uses[stem] = append(q.uses[stem], use{i, related})
			}
		}
	}
	return q
}

// relatives returns the stems that a document may have in the place of one.
func (s *shelf) relatives(stem string) []string {
	all := slices.Clone(vocabulary().related[stem])
	for other := range s.having {
		if areKin(stem, other) {
			all = append(all, other)
		}
	}
	return all
}

func (s *shelf) terms(asked string) []term {
	var terms []term
	asked = plainWords(asked)
	words, framing := append(english.Words(asked), compounds(asked)...), strings.Fields(framingWords)
	for i := 0; i < len(words); i++ {
		word, first := words[i], i
		if p, ok := s.phraseAt(words[i:]); ok {
			word, i = p.means, i+len(p.stems)-1
		}
		t := term{word: word, stem: s.stem(word)}
		capital := first > 0 && first == i && word != "pr" && strings.Contains(strings.ToLower(asked), word) && !strings.Contains(asked, word)
		repeated := slices.ContainsFunc(terms, func(other term) bool { return other.stem == t.stem })
		if repeated || english.IsStopWord(word) || slices.Contains(framing, word) && !capital {
			continue
		}
		subject, generic := listed(subjectWords, vocabulary().sameAs(word)), listed(genericWords, vocabulary().sameAs(word))
		everyday := !subject && !generic && listed(everydayWords, word)
		t.traits = [traitCount]float64{
			termRarity:   rarity(len(s.sections), s.having[t.stem]) / usualRarity,
			termEveryday: one(everyday),
			termGeneric:  one(generic),
			termPhrase:   one(first < i),
			termRecurs:   math.Log(float64(s.uses[t.stem]+1) / float64(s.having[t.stem]+1)),
		}
		t.weight = math.Exp(dot(t.traits[:], weights.traits[:]))
		oneOfTwo := slices.Contains(words[max(first-1, 0):min(i+2, len(words))], "or")
		t.subject, t.name = subject && !generic && !oneOfTwo, capital && !everyday && !generic && !oneOfTwo
		terms = append(terms, t)
	}
	return terms
}

var (
	asksLeave     = lazy.Regexp(`(?i)^\W*(should|do|does|can|may|must|is it|am i|are)\b`)
	asksProcess   = lazy.Regexp(`(?i)^\W*(should|do|does|may|must|am i|who|where)\b`)
	asksPlace     = lazy.Regexp(`(?i)\b(where|who)\b`)
	asksCause     = lazy.Regexp(`(?i)\bwhy\b`)
	asksAmount    = lazy.Regexp(`(?i)\b(how (many|much|long|often|soon|wide|big|large)|limit|maximum|minimum)\b`)
	asksMeans     = lazy.Regexp(`(?i)\b(how (do|can|to)|(which|what) command)\b`)
	amount        = lazy.Regexp(`(?i)\b(\d+|one|two|three|four|five|six|ten|single|(day|week|month|year)s?)\b`)
	pathOrAddress = lazy.Regexp(`\w/|@`)
)

// expectation returns a test for the form of an answer: a rule for "may I", a path or an
// address for "where", a reason for "why", a number for "how many", code for "how do I".
func expectation(asked string) func(*block) bool {
	switch {
	case asksCause().MatchString(asked):
		return func(b *block) bool {
			return b.says("because", "since", "so", "due", "reason", "cause", "causes", "causing", "otherwise")
		}
	case asksAmount().MatchString(asked):
		return func(b *block) bool { return amount().MatchString(b.Text) }
	case asksLeave().MatchString(asked):
		return func(b *block) bool {
			return b.says("should", "must", "please", "not", "don", "never", "always", "prefer", "preferred", "avoid",
				"require", "requires", "required", "allowed", "ok", "okay", "expected", "sure", "ensure")
		}
	case asksPlace().MatchString(asked):
		return func(b *block) bool { return pathOrAddress().MatchString(b.Text) }
	case asksMeans().MatchString(asked):
		return func(b *block) bool { return b.showsCode }
	}
	return func(*block) bool { return false }
}

// find returns, for each term, how well some texts have it.
func (q question) find(texts ...text) []likeness {
	found := make([]likeness, len(q.terms))
	for _, t := range texts {
		for _, stem := range t.stems {
			for _, u := range q.uses[stem] {
				found[u.term] = max(found[u.term], u.likeness)
			}
		}
	}
	return found
}

// paired returns, for each term, how well some texts have it within two words of another term.
func (q question) paired(texts ...text) []likeness {
	found := make([]likeness, len(q.terms))
	for _, t := range texts {
		for at, stem := range t.stems {
			for _, u := range q.uses[stem] {
				for _, before := range t.stems[max(at-2, 0):at] {
					for _, other := range q.uses[before] {
						if both := min(u.likeness, other.likeness); other.term != u.term {
							found[u.term], found[other.term] = max(found[u.term], both), max(found[other.term], both)
						}
					}
				}
			}
		}
	}
	return found
}

// repeated returns, for each term, whether some blocks have it twice, which counts as related, or more often.
func (q question) repeated(blocks []block) []likeness {
	counts := make([]likeness, len(q.terms))
	for _, b := range blocks {
		for _, sentence := range b.sentences {
			for _, stem := range sentence.stems {
				if uses := q.uses[stem]; len(uses) > 0 && uses[0].likeness == present {
					counts[uses[0].term]++
				}
			}
		}
	}
	for i, count := range counts {
		counts[i] = min(max(count-1, absent), present)
	}
	return counts
}

// cover is the share of the question that was found.
func (q question) cover(found []likeness) float64 {
	share := 0.0
	for i, t := range q.terms {
		share += t.weight * found[i].worth()
	}
	return share
}
