package derive

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// A Reading is what a rule does, for comparing with what a summary says.
type Reading struct {
	Convention rules.Convention // with the rule, and its paths
	Describes  string           // what the rule is said to do, if it came with a summary of its own
	Written    []string         // the tokens that the edits wrote
	// Borne says that reviews and the project's code bear the rule out, so that a purpose ("for tests") need not be tested.
	Borne bool
	// Parsed says that the rule was made from the summary by a grammar, which leaves no word of it over.
	Parsed bool
}

// Untested returns a condition of the summary that a rule does not test, such as "unless the program cannot go on", or "".
// Unless reviews bear the rule out, every word that it does not account for is such a condition.
func (w *Words) Untested(r Reading) string {
	k := knowledgeOf(r)
	for i, x := range w.summary {
		if x.quoted || x.joined {
			continue
		}
		clause := w.clauseAt(i)
		rest := clause[1:]
		var untested bool
		switch {
		case has(degrees, x.lower), has(excesses, x.lower) && !r.Borne:
			untested, clause = !k.inRule(x), clause[:min(len(clause), 2)]
		case has("unless except only outside", x.lower):
			untested = !w.isKeyword(i, k) && !k.described(x) && !slices.ContainsFunc(rest, func(y word) bool { return !isFunctionWord(y.lower) && k.inContext(y) })
		case has(conditionOpeners, x.lower) && !has("that which who whose", x.lower):
			untested = !w.isKeyword(i, k) && !all(rest, k.accounts) && !w.isAdvice(i)
		case has(placeOpeners, x.lower):
			untested = k.missesPlace(rest)
		case x.lower == "as":
			untested = isLoneName(*r.Convention.Rule) && !slices.ContainsFunc(rest, k.inRule)
		}
		if untested {
			return join(clause)
		}
	}
	if r.Borne || r.Parsed {
		return ""
	}
	return w.leftOver(k)
}

// Uncovered returns one of the things that the summary forbids in a list, as in
// "not ==, a type assertion or a string", that a rule does not look for, or "".
func (w *Words) Uncovered(r Reading) string {
	k := knowledgeOf(r)
	for i, x := range w.summary {
		// In "instead of ifconfig and route", both are names.
		if x.banned && !x.quoted && x.lower == "and" && r.Describes == "" && w.at(i-1).banned && k.inRule(w.at(i-1)) &&
			has(". ;", w.at(i+2).text) && !isPlain(w.at(i+1)) && !k.inRule(w.at(i+1)) {
			return w.at(i + 1).text
		}
	}
	var items [][]word
	var item []word
	alternatives := false
	for i := range len(w.summary) + 1 {
		x := w.at(i)
		separates := x.banned && !x.quoted && has(", or", x.lower)
		if x.banned && !separates {
			item = append(item, x)
			continue
		}
		items, item = append(items, item), nil
		// The list ends with the item after its "or".
		for _, listed := range items {
			if alternatives && !all(listed, isPlain) && !slices.ContainsFunc(listed, func(y word) bool { return (y.joined || !isFunctionWord(y.lower)) && k.inRule(y) }) {
				return join(listed)
			}
		}
		if alternatives || !separates {
			items = nil
		}
		alternatives = separates && x.lower == "or"
	}
	return ""
}

// Unexplained returns a word of the summary that neither a rule nor its edits account for, or "".
// A rule that is only a keyword may stand for a summary that has none.
func (w *Words) Unexplained(r Reading) string {
	k := knowledgeOf(r)
	// A banned keyword is wrong wherever it stands. An operator may be right for other types.
	if w.bansPlainly(k.rule) && slices.ContainsFunc(k.rule, func(token string) bool { return isWord(token) && w.bans(token) }) &&
		!slices.ContainsFunc(w.bannedWords(), isPronoun) {
		return ""
	}
	for _, x := range w.summary {
		if !k.accounts(x) || x.banned && isPronoun(x) {
			return x.text
		}
	}
	return ""
}

// isLoneName reports whether a rule finds a name wherever it stands.
func isLoneName(r rules.Rule) bool {
	return len(r.Pattern) > 0 && len(r.Relations()) == 0 && !strings.ContainsAny(r.Pattern[0], "$( ")
}

func isPronoun(x word) bool { return has("it them one ones these those", x.lower) }

// isAdvice reports whether the word at an index stands in a closing clause on how to comply, as in ", creating one if there is none".
func (w *Words) isAdvice(i int) bool {
	for ; i > 0; i-- {
		if w.at(i-1).text == "," {
			return strings.HasSuffix(w.at(i).lower, "ing") && !has("excluding including assuming providing", w.at(i).lower)
		}
	}
	return false
}

// clauseAt returns the words from an index up to the next punctuation or turn of the sentence.
func (w *Words) clauseAt(i int) []word {
	end := i + 1
	for ; end < len(w.summary); end++ {
		x := w.summary[end]
		if !x.quoted && !x.joined && has(", ; . : ( — instead rather with and but", x.lower) {
			break
		}
	}
	return w.summary[i:end]
}

// isKeyword reports whether the word at an index is the keyword that the rule looks for, as in "every if".
func (w *Words) isKeyword(i int, k knowledge) bool {
	before, next := w.at(i-1), w.at(i+1)
	asNoun := has("a an the every each any bare empty of no not use", before.lower) || next.text == "" || !isWordByte(next.text[0]) ||
		hasStem("statement loop block clause body branch condition", next)
	return asNoun && (slices.Contains(k.rule, w.summary[i].lower) || slices.Contains(k.written, w.summary[i].lower))
}

func join(clause []word) string {
	var out strings.Builder
	for i, x := range clause {
		if i > 0 && isWordByte(x.text[0]) && isWordByte(clause[i-1].text[0]) {
			out.WriteByte(' ')
		}
		out.WriteString(x.text)
	}
	return out.String()
}

// knowledge holds the tokens of a rule, for looking up the words of a summary.
type knowledge struct {
	rule        []string // all of it
	tested      []string // all but its fix
	names       []string // the whole words of its patterns, less the holes
	context     []string // its relations, its condition and its paths
	description []string
	written     []string
	testsForm   bool
	findsEmpty  bool // it has brackets or quotes with nothing in them
	onlyName    bool // it finds a name or a call, however that is used
}

func knowledgeOf(r Reading) knowledge {
	c, rule := r.Convention, r.Convention.Rule
	var places []string
	for _, glob := range slices.Concat(c.Paths, c.Exclude) {
		places = append(places, strings.TrimSuffix(glob, path.Ext(glob))) // The go of *.go is no goroutine.
	}
	context := slices.Concat(places, []string{rule.When, rule.Where}, rule.Inside, rule.NotInside, rule.Has, rule.FollowedBy, rule.NotFollowedBy)
	patterns := hole().ReplaceAllString(strings.Join(rule.Pattern, " "), "$$") // A hole that is named $err takes any value.
	own := slices.Concat(rule.Lacks, []string{patterns, rule.Forbid, rule.Require})
	for _, value := range rule.Options {
		own = append(own, string(value))
	}
	return knowledge{
		rule:        tokensOf(slices.Concat(own, rule.Pattern, rule.Fix, context)...),
		tested:      tokensOf(slices.Concat(own, context)...),
		names:       slices.DeleteFunc(wordOrMark().FindAllString(patterns+" "+rule.Forbid, -1), func(token string) bool { return !isWordByte(token[0]) }),
		findsEmpty:  emptiness().MatchString(patterns + rule.Forbid),
		context:     tokensOf(context...),
		description: tokensOf(r.Describes),
		written:     tokensOf(r.Written...),
		testsForm:   strings.Contains(rule.Where+rule.Forbid, " matches ") || strings.Contains(rule.Where, ".kind"),
		onlyName:    rule.Where == "" && len(rule.Relations()) == 0 && slices.ContainsFunc(rule.Pattern, nameOrCall().MatchString),
	}
}

var (
	hole       = lazy.Regexp(`\$\*?\w+`)
	emptiness  = lazy.Regexp(`\(\\?\)|\{ ?\}|\[\]|""|''|\bpass\b`)
	nameOrCall = lazy.Regexp(`^[$\w.:]+(\([$*\w, ]*\))?$`)
)

// tokensOf returns the tokens of texts, and the words that their names are made of.
func tokensOf(texts ...string) []string {
	var tokens []string
	escapes := strings.NewReplacer(`\b`, " ", `\s`, " ", `\w`, " ", `\d`, " ", `\.`, ".", "$*", " ")
	for _, text := range texts {
		for _, token := range wordOrMark().FindAllString(escapes.Replace(text), -1) {
			tokens = appendNew(appendNew(tokens, token), subwords(token)...)
		}
	}
	return tokens
}

func (k knowledge) described(x word) bool {
	return slices.ContainsFunc(k.description, func(token string) bool {
		lower := strings.ToLower(token)
		return stem(lower) == x.stem || lower == "un"+x.lower // "Unused" is "not used".
	})
}

func (k knowledge) inRule(x word) bool { return slices.ContainsFunc(k.rule, x.is) || k.described(x) }

func (k knowledge) inContext(x word) bool {
	return slices.ContainsFunc(k.context, x.is) || k.described(x)
}

// accounts reports whether a word is no more than the rule, or what the edits wrote, says already.
func (k knowledge) accounts(x word) bool {
	abbreviated := func(token string) bool {
		token = strings.ToLower(token)
		return len(token) >= 3 && (strings.HasPrefix(x.lower, token) || len(x.stem) >= 3 && strings.HasPrefix(token, x.stem))
	}
	form := k.testsForm && all(subwords(x.text), func(part string) bool {
		return hasStem(formWords, word{lower: strings.ToLower(part), stem: stem(strings.ToLower(part))})
	})
	quotes := x.stem == "string" && (slices.Contains(k.rule, `"`) || slices.Contains(k.rule, "`"))
	return isPlain(x) || form || quotes || k.inRule(x) || slices.ContainsFunc(k.written, x.is) || slices.ContainsFunc(k.rule, abbreviated) || slices.ContainsFunc(k.written, abbreviated)
}

// missesPlace reports whether a place is one that syntax or a path would show, and the rule does not look.
func (k knowledge) missesPlace(place []word) bool {
	return slices.ContainsFunc(place, func(x word) bool {
		return hasStem("loop async asynchronous coroutine goroutine handler constructor destructor callback finally transaction", x) && !k.inRule(x)
	}) || len(place) > 0 && hasStem("test", place[0]) && !k.inRule(place[0]) && !slices.ContainsFunc(k.rule, isTestWord)
}

// isTestWord reports whether a name is one that only tests have, so that a rule on it needs no paths.
func isTestWord(token string) bool {
	lower := strings.ToLower(token)
	return strings.Contains(lower, "test") || strings.Contains(lower, "mock") || has("expect describe spec junit jest", lower) ||
		strings.HasPrefix(lower, "assert") && lower != "assert"
}
