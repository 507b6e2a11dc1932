package own

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/internal/discover/cluster"
	"github.com/lore/lore/internal/discover/remark"
)

// name returns an id and a summary for a cluster, or "" if nothing in it can be put into words.
func name(c cluster.Cluster, vocabulary *cluster.Vocabulary) (id, summary string) {
	offered := offeredName(c)
	if old := replacedName(c, offered); old != "" {
		return Slug("use " + offered), fmt.Sprintf("Use %s instead of %s.", offered, old)
	}
	sentence := typicalSentence(c, vocabulary)
	switch {
	case offered != "" && (sentence == "" || !startsWithVerb(sentence) || !strings.Contains(sentence, offered)):
		return Slug("use " + offered), fmt.Sprintf("Use %s where it fits.", offered)
	case sentence == "":
		return "", ""
	}
	return idOf(sentence, c, vocabulary), sentence
}

// offeredName returns the piece of code that the cluster's reviewers keep naming and its authors then wrote.
func offeredName(c cluster.Cluster) string {
	for _, trait := range c.Shared {
		last := trait.Text[strings.LastIndexAny(trait.Text, ".:#")+1:]
		taken := remark.Share(c.Remarks, func(r *remark.Remark) bool { return strings.Contains(r.Edit.After, last) })
		if trait.View == cluster.Named && trait.Weight >= 0.08 && taken > 0 && !strings.Contains(trait.Text, "/") {
			return trait.Text
		}
	}
	return ""
}

var call = regexp.MustCompile(`\b[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)*`)

// replacedName returns the name in most of the commented lines that gave way to the offered one.
func replacedName(c cluster.Cluster, offered string) string {
	if offered == "" {
		return ""
	}
	best, most := "", 0.6
	for _, r := range c.Remarks[:min(len(c.Remarks), 5)] {
		for _, name := range call.FindAllString(r.Lines, 20) {
			there := remark.Share(c.Remarks, func(r *remark.Remark) bool { return strings.Contains(r.Lines, name) })
			went := r.Edit.Aligned && !strings.Contains(r.Edit.Became, name)
			if went && there > most && strings.ContainsAny(name, "._:") {
				best, most = name, there
			}
		}
	}
	return best
}

var (
	fenced      = regexp.MustCompile("(?s)```.*?(```|$)")
	sentenceEnd = regexp.MustCompile(`[.?!;]+\s+|\s+[-–—]\s+|\n\s*\n|,? (?:as|since|because|so that|otherwise|e\.g\.|like:|for example)[ ,]`)
	// What comes before the request itself, and what trails it.
	preamble = regexp.MustCompile(`(?i)^(\W*(@[\w-]+|[0-9a-f]{7,40}:|((very|just|a|one|another|tiny|small|minor|micro|optional|style|usual) )*(nit(pick)?s?|thing|suggestion)|also|again|and|but|so|or|same( here| as above)?|ditto|here|please|pls|maybe|perhaps|probably|just|btw|fwiw|imh?o|ideally|personally|i think( that)?|i guess|i believe|i (would|suggest)|i'd|we'd|(can|could|would|should|shall|shouldn't) (you|we)|(you|we) (can|could|should|may want to|might want to|need to|will need to|must)|let's|why not|remember to|be sure to|make sure to|try to|(it would be |it's )?(best|better|good|nice) to|do you mind to)\b[\s,:]*)+`)
	trailer  = regexp.MustCompile(`(?i)([\s,]+(here|please|too|as well|instead|i think|imh?o|perhaps|maybe|\(.*|:\)|:-\)))*[\s,.:;?!]*$`)
	personal = regexp.MustCompile(`(?i)\b(i|i'm|my|you|your|this|these|that|it|here|above|below|line \d+)\b|https?://`)
)

// typicalSentence returns the reviewers' sentence that best holds what the cluster shares, as an instruction.
func typicalSentence(c cluster.Cluster, vocabulary *cluster.Vocabulary) string {
	weights, total := saidWeights(c)
	best, most := "", 0.0
	for _, r := range c.Remarks[:min(len(c.Remarks), 30)] {
		for _, sentence := range sentenceEnd.Split(fenced.ReplaceAllString(r.Said(), "\n\n"), 6) {
			sentence = strings.Join(strings.Fields(sentence), " ")
			sentence = trailer.ReplaceAllString(preamble.ReplaceAllString(sentence, ""), "")
			words := cluster.Words(strings.ToLower(sentence))
			if len(words) < 2 || len(words) > 24 || len(sentence) > 160 || strings.Count(sentence, "`")%2 == 1 {
				continue
			}
			covered, seen := 0.0, map[string]bool{}
			for _, word := range words {
				if stem := vocabulary.Stem(word); !seen[stem] {
					seen[stem], covered = true, covered+weights[stem]/total
				}
			}
			// An instruction of about ten words that stands without its context reads best.
			score := covered * min(float64(len(words))/6, 1) * min(14/float64(len(words)), 1)
			score /= 1 + 0.25*float64(len(personal.FindAllString(sentence, -1)))
			if startsWithVerb(sentence) {
				score *= 2
			}
			if covered >= 0.4 && score > most {
				best, most = sentence, score
			}
		}
	}
	if best == "" {
		return ""
	}
	// Only a plain word takes a capital: a name must keep its spelling.
	if first, _, _ := strings.Cut(best, " "); !strings.ContainsFunc(first, func(c rune) bool { return !unicode.IsLower(c) && c != '\'' }) {
		initial, size := utf8.DecodeRuneInString(best)
		best = string(unicode.ToUpper(initial)) + best[size:]
	}
	return best + "."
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

const verbs = ` add always assert assign avoid call change check clear close combine convert declare define delete describe do document don't drop
 end explain expand extract follow give group guard handle include indent initialize inline join keep leave link list log lose make mark mention merge move
 name never no note omit open pass prefer prefix put reference release remove rename replace return reuse run separate set shorten sort specify spell split start stick
 switch test unexport update use validate verify wrap write `

func startsWithVerb(sentence string) bool {
	first, _, _ := strings.Cut(strings.ToLower(sentence), " ")
	return slices.Contains(strings.Fields(verbs), first)
}

// idOf keeps the sentence's verb and its most telling words, in their order.
func idOf(sentence string, c cluster.Cluster, vocabulary *cluster.Vocabulary) string {
	weights, _ := saidWeights(c)
	var shared, telling []string
	for i, word := range cluster.Words(strings.ToLower(sentence)) {
		switch {
		case i == 0 && startsWithVerb(sentence):
			word = strings.Replace(word, "don't", "no", 1)
		case vocabulary.IsFiller(word) || slices.Contains(telling, word):
			continue
		case weights[vocabulary.Stem(word)] == 0:
			telling = append(telling, word)
			continue
		}
		shared, telling = append(shared, word), append(telling, word)
	}
	if len(shared) < 3 {
		shared = telling
	}
	return Slug(strings.Join(shared[:min(len(shared), 4)], " "))
}

var (
	hump     = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	nonASCII = regexp.MustCompile(`[^a-z0-9]+`)
)

// Slug returns text as an id of at most 48 characters. Text in another script gets an id made from its bytes.
func Slug(text string) string {
	id := strings.Trim(nonASCII.ReplaceAllString(strings.ToLower(hump.ReplaceAllString(text, "$1 $2")), "-"), "-")
	if id == "" && text != "" {
		return fmt.Sprintf("convention-%.4x", text)
	}
	for len(id) > 48 {
		id = id[:max(strings.LastIndexByte(id[:49], '-'), 24)]
	}
	return strings.Trim(id, "-")
}
