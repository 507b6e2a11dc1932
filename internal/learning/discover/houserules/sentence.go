package houserules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/learning/discover/cluster"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
)

var (
	fenced      = regexp.MustCompile("(?s)```.*?(```|$)")
	sentenceEnd = regexp.MustCompile(`[.?!;]+\s+|\s+[-–—]\s+|\n\s*\n|,? (?:as|since|because|so that|otherwise|e\.g\.|like:|for example)[ ,]`)
	// What comes before the request itself, and what trails it.
	preamble   = regexp.MustCompile(`(?i)^(\W*(@[\w-]+|(in )?[0-9a-f]{7,40}|((very|just|a|one|another|tiny|small|minor|micro|optional|style|usual) )*(nit(pick)?s?|thing|suggestion)|also|again|and|but|so|or|same( here| as above)?|ditto|here|please|pls|maybe|perhaps|probably|just|btw|fwiw|imh?o|ideally|personally|i think( that)?|i guess|i believe|i (would|suggest)|i'd|we'd|(can|could|would|should|shall|shouldn't) (you|we)|(you|we) (can|could|should|may want to|might want to|need to|will need to|must)|let's|why not|remember to|be sure to|make sure to|try to|(it would be |it's )?(generally )?(best|better|good|nicer?) to|do you mind to|can|could|need to)\b[\s,:]*)+`)
	trailer    = regexp.MustCompile(`(?i)([\s,]+(here|please|too|as well|instead|i think|i suppose|i guess|then|with|imh?o|perhaps|maybe|\(.*|:\)|:-\)))*[\s,.:;?!]*$`)
	hereabouts = regexp.MustCompile(` (?:here|in this (?:repo|repository|project|codebase))\b([,:]|$)`)
	personal   = regexp.MustCompile(`(?i)\b(i|i'm|my|you|your|this|these|that|it|here|above|below|line \d+)\b|https?://`)
)

// typicalSentence returns the reviewers' sentence that best holds what the cluster shares, as an
// instruction, and the part of its telling words that the others have too.
// Of a firm cluster, it takes only what holds away from the place where it was said.
func typicalSentence(c cluster.Cluster, vocabulary *review.Vocabulary, firm bool) (best string, general float64) {
	weights, total := saidWeights(c)
	places := vocabulary.Stems(review.PlaceWords)
	most := 0.0
	for _, r := range c.Comments[:min(len(c.Comments), 30)] {
		for _, sentence := range sentenceEnd.Split(fenced.ReplaceAllString(r.Said(), "\n\n"), 6) {
			sentence = strings.Join(strings.Fields(sentence), " ")
			sentence = instruct(trailer.ReplaceAllString(preamble.ReplaceAllString(sentence, ""), ""))
			if firm {
				if sentence = hereabouts.ReplaceAllString(sentence, "$1"); pointing.MatchString(sentence) {
					continue
				}
			}
			words := english.Words(sentence)
			if len(words) < 2 || len(words) > 24 || len(sentence) > 160 || strings.Count(sentence, "`")%2 == 1 {
				continue
			}
			var covered, shared, telling float64
			for _, stem := range vocabulary.Stems(strings.ToLower(sentence)) {
				covered += weights[stem] / total
				if slices.Contains(places, stem) {
					continue
				}
				if telling++; weights[stem] > 0 {
					shared++
				}
			}
			// An instruction of about ten words that stands without its context reads best.
			score := covered * min(float64(len(words))/6, 1) * min(14/float64(len(words)), 1)
			score /= 1 + 0.25*float64(len(personal.FindAllString(sentence, -1)))
			if isInstruction(sentence) {
				score *= 2
			}
			// What the sentence says beyond the others is likely to be about its own change only.
			score *= 0.4 + 0.6*shared/max(telling, 1)
			if (covered >= 0.4 || firm && covered >= 0.2) && score > most {
				best, most, general = sentence, score, shared/max(telling, 1)
			}
		}
	}
	if best == "" {
		return "", 0
	}
	// Only a plain word takes a capital: a name must keep its spelling.
	if first, _, _ := strings.Cut(best, " "); !strings.ContainsFunc(first, func(c rune) bool { return !unicode.IsLower(c) && c != '\'' }) {
		initial, size := utf8.DecodeRuneInString(best)
		best = string(unicode.ToUpper(initial)) + best[size:]
	}
	return best + ".", general
}

// saidWeights returns how much of the cluster's likeness each shared stem carries.
func saidWeights(c cluster.Cluster) (weights map[string]float64, total float64) {
	weights, total = map[string]float64{}, 1e-9
	for _, trait := range c.Shared {
		if trait.View == cluster.Said {
			stems := strings.Fields(trait.Text)
			for _, stem := range stems {
				weights[stem] += trait.Weight / float64(len(stems))
			}
			total += trait.Weight
		}
	}
	return weights, total
}

const verbs = ` add assert assign avoid call change check clear close combine convert declare define delete describe document don't drop
 end ensure explain expand extract follow give group guard handle include indent initialize inline join keep leave link list log lose make mark mention merge move
 name never no omit open pass prefer prefix put reference release remove rename replace return reuse run separate set shorten sort specify spell split start stick
 switch test unexport update use validate verify wrap write `

var (
	ought = regexp.MustCompile(`(?i)\b(should|must|needs? to|has to|have to|we (always|never|use|prefer|usually|don't))\b`)
	// Questions and comments that are instructions in all but form.
	noNeed   = regexp.MustCompile(`(?i)^(there's |there is )?(no need|no reason|no point|don't need|do not need) to `)
	missing  = regexp.MustCompile(`(?i)^missing `)
	weNever  = regexp.MustCompile(`(?i)^we (don't|do not|never) (use|put|add|write|call) `)
	weUse    = regexp.MustCompile(`(?i)^we (?:always |usually )?(use|prefer) `)
	shouldBe = regexp.MustCompile(`(?i)^((should(n't)? (this|it|these) be)|((this|it|these) )?should be)( using)? `)
)

// instruct rewords the common indirect requests as instructions.
func instruct(sentence string) string {
	sentence = missing.ReplaceAllString(noNeed.ReplaceAllString(sentence, "do not "), "add ")
	sentence = weUse.ReplaceAllString(weNever.ReplaceAllString(sentence, "do not $2 "), "$1 ")
	if rest := shouldBe.ReplaceAllString(sentence, ""); rest != sentence && !strings.HasSuffix(strings.Fields(rest + " .")[0], "ed") {
		return "use " + rest
	}
	return sentence
}

// isInstruction reports whether a sentence says what to do, and not what someone thinks or wonders.
func isInstruction(sentence string) bool {
	first, _, _ := strings.Cut(strings.ToLower(sentence), " ")
	asks := slices.Contains([]string{"i", "i'm", "is", "are", "will", "would", "does", "why", "what", "how", "should", "he", "this", "that", "it", "won't"}, first)
	return startsWithVerb(sentence) || ought.MatchString(sentence) && !asks
}

func startsWithVerb(sentence string) bool {
	first, rest, _ := strings.Cut(strings.ToLower(sentence), " ")
	return slices.Contains(strings.Fields(verbs), first) || strings.HasPrefix(strings.ToLower(sentence), "do not ") ||
		first == "always" && startsWithVerb(rest)
}
