package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

var (
	fenced      = lazy.Regexp("(?s)```.*?(```|$)")
	sentenceEnd = lazy.Regexp(`[.?!;]+\s+|\s+[-–—]\s+|\n\s*\n|,? (?:as|since|because|so that|otherwise|e\.g\.|like:|for example)[ ,]`)
	// What comes before the request itself, and what trails it.
	preamble   = lazy.Regexp(`(?i)^(\W*(@[\w-]+|(in )?[0-9a-f]{7,40}|((very|just|a|one|another|tiny|small|minor|micro|optional|style|usual) )*(nit(pick)?s?|thing|suggestion)|also|again|and|but|so|or|same( here| as above)?|ditto|here|please|pls|maybe|perhaps|probably|just|btw|fwiw|imh?o|ideally|personally|i think( that)?|i guess|i believe|i (would|suggest)|i'd|we'd|(can|could|would|should|shall|shouldn't) (you|we)|(you|we) (can|could|should|may want to|might want to|need to|will need to|must)|let's|why not|remember to|be sure to|make sure to|try to|(it would be |it's )?(generally )?(best|better|good|nicer?) to|do you mind to|can|could|need to)\b[\s,:]*)+`)
	trailer    = lazy.Regexp(`(?i)([\s,]+(here|please|too|as well|instead|i think|i suppose|i guess|then|with|imh?o|perhaps|maybe|\(.*|:\)|:-\)))*[\s,.:;?!]*$`)
	hereabouts = lazy.Regexp(` (?:here|in this (?:repo|repository|project|codebase))\b([,:]|$)`)
	footnote   = lazy.Regexp(`\s*\[\d\]`)
	personal   = lazy.Regexp(`(?i)\b(i|i'm|my|you|your|this|these|that|it|here|above|below|line \d+)\b|https?://`)
)

// sentences returns the first sentences of a comment, without the courtesies around them.
func sentences(r *review.Comment) []string {
	var all []string
	for _, sentence := range sentenceEnd().Split(fenced().ReplaceAllString(r.Said(), "\n\n"), 6) {
		sentence = strings.Join(strings.Fields(footnote().ReplaceAllString(sentence, "")), " ")
		sentence = trailer().ReplaceAllString(preamble().ReplaceAllString(sentence, ""), "")
		if sentence != "" && len(sentence) <= 140 && strings.Count(sentence, "`")%2 == 0 {
			all = append(all, sentence)
		}
	}
	return all
}

// coverage returns how much of what the group shares a sentence has, and what part of the sentence is shared.
func (g group) coverage(sentence string) (covered, general float64) {
	places := g.vocabulary.Stems(review.PlaceWords)
	var shared, telling float64
	for _, stem := range g.vocabulary.Stems(sentence) {
		covered += g.shared[stem]
		if slices.Contains(places, stem) {
			continue
		}
		telling++
		if g.shared[stem] > 0 {
			shared++
		}
	}
	return covered, shared / max(telling, 1)
}

// typicalSentence returns the reviewers' sentence that best holds what the group
// shares, as an instruction, and the part of its words that the others have too.
func (g group) typicalSentence() (best string, general float64) {
	most := 0.0
	for _, r := range g.comments {
		for _, sentence := range sentences(r) {
			sentence = hereabouts().ReplaceAllString(instruct(sentence), "$1")
			words := float64(len(english.Words(sentence)))
			if words < 2 || !isInstruction(sentence) || pointing().MatchString(sentence) {
				continue
			}
			// An instruction of about ten words that stands without its context reads best.
			// What it says beyond the others is likely to be about its own change only.
			covered, shared := g.coverage(sentence)
			score := covered * shared * min(words/6, 1, 14/words) / (1 + 0.25*float64(len(personal().FindAllString(sentence, -1))))
			if covered >= 0.2 && score > most {
				best, most, general = sentence, score, shared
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

const verbs = ` add assert assign avoid call change check clear close combine convert declare define delete describe document don't drop
 end ensure explain expand extract follow give group guard handle include indent initialize inline join keep leave link list log lose make mark mention merge move
 name never no omit open pass prefer prefix put reference release remove rename replace return reuse run separate set shorten sort specify spell split start stick
 switch test unexport update use validate verify wrap write `

var (
	ought = lazy.Regexp(`(?i)\b(should|must|needs? to|has to|have to|we (always|never|use|prefer|usually|don't))\b`)
	// Questions and comments that are instructions in all but form.
	noNeed   = lazy.Regexp(`(?i)^(there's |there is )?(no need|no reason|no point|don't need|do not need) to `)
	missing  = lazy.Regexp(`(?i)^missing `)
	weNever  = lazy.Regexp(`(?i)^we (don't|do not|never) (use|put|add|write|call) `)
	weUse    = lazy.Regexp(`(?i)^we (?:always |usually )?(use|prefer) `)
	shouldBe = lazy.Regexp(`(?i)^((should(n't)? (this|it|these) be)|((this|it|these) )?should be)( using)? `)
)

// remarks are the shapes of those that name a thing, with the verb that asks the same.
var remarks = []struct {
	shape func() *regexp.Regexp
	verb  string
}{
	{lazy.Regexp(`(?i)^(?:the )?(.+?) (?:is |are |seems? |looks? )?(?:now |also |probably )?(?:superfluous|redundant|useless|unnecessary|needless|not (?:needed|necessary|required))$`), "drop the needless "},
	{lazy.Regexp(`(?i)^(?:an? )?(.+?) (?:is|are|(?:would|might|may) be) (?:better|preferable|cleaner|clearer|more (?:appropriate|readable|suitable))$`), "prefer "},
	{lazy.Regexp(`(?i)^(?:(?:file|class|method|function) )?needs (.+)$`), "add "},
	{lazy.Regexp(`(?i)^(.+?) (?:is |are )?(?:still |also )?missing$`), "add "},
}

// namesAThing reports whether a few words, after any article, each say something.
func namesAThing(text string) bool {
	words := strings.Fields(strings.ToLower(text))
	if len(words) > 1 && slices.Contains([]string{"a", "an", "the"}, words[0]) {
		words = words[1:]
	}
	return len(words) <= 3 && !slices.ContainsFunc(words, english.IsFiller)
}

// instruct rewords the common indirect requests as instructions.
func instruct(sentence string) string {
	sentence = missing().ReplaceAllString(noNeed().ReplaceAllString(sentence, "do not "), "add ")
	sentence = weUse().ReplaceAllString(weNever().ReplaceAllString(sentence, "do not $2 "), "$1 ")
	for _, form := range remarks {
		// "It is redundant" does not say what is, and "braces are not redundant" asks for nothing.
		if m := form.shape().FindStringSubmatch(sentence); m != nil && namesAThing(m[1]) {
			return form.verb + m[1]
		}
	}
	// "Should be a Path" names a thing to use. "Should be sorted" and "should be in order" do not.
	rest := shouldBe().ReplaceAllString(sentence, "")
	next, _, _ := strings.Cut(strings.ToLower(rest), " ")
	if rest != sentence && !strings.HasSuffix(next, "ed") && (next == "a" || next == "an" || !english.IsFiller(next)) {
		return "use " + rest
	}
	return sentence
}

// isInstruction reports whether a sentence says what to do, and not what someone thinks or wonders.
func isInstruction(sentence string) bool {
	first, _, _ := strings.Cut(strings.ToLower(sentence), " ")
	asks := slices.Contains([]string{"i", "i'm", "is", "are", "will", "would", "does", "why", "what", "how", "should", "he", "this", "that", "it", "won't"}, first)
	return startsWithVerb(sentence) || ought().MatchString(sentence) && !asks
}

func startsWithVerb(sentence string) bool {
	first, rest, _ := strings.Cut(strings.ToLower(sentence), " ")
	return slices.Contains(strings.Fields(verbs), first) || strings.HasPrefix(strings.ToLower(sentence), "do not ") ||
		first == "always" && startsWithVerb(rest)
}
