package phrases

import (
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// A word is one word of a comment. The zero value ends a sentence.
type word struct {
	form, stem string
	asks       bool // its sentence is a request
	spurned    bool // it follows words such as "don't add" or "avoid"
}

// A text is a comment, ready for phrases.
type text []word

// A request is made in a comment's first sentences; the rest is argument.
const maxWords = 45

var (
	token = lazy.Regexp(`#\d+|:=|[\pL\pN_]+(?:['.][\pL\pN_]+)*|[.?!;]+(?:\s|$)`)
	// Marks of a sentence that wants something, and of one in which reviewers tell of their own work.
	wanting = lazy.Regexp(`\?|\b(please|pls|nit\w*|should\w*|could\w*|would\w*|can|must|ought|needs?|needed|missing|maybe|perhaps|worth|consider|suggest|prefer|let's|[iw]e?'d|instead|rather|better|best|avoid|don't|doesn't|isn't|no|not|think|seems?|looks?|usually|generally|always|never|remember|try|use|just|too|now)\b`)
	// Words that turn down what follows them, and an opening that may, as "no docstring" does.
	spurning = lazy.Regexp(`\b((don't|do not|never|no need to|stop)( (add|use|do|put|want|write|edit|touch|update|include)\w*)?|avoid|remove|revert|drop|delete)( (an?|the|this|these|any|more))? $`)
	refusing = lazy.Regexp(`^\W*(please |nit\W+)?(no|don't|do not|remove|drop|delete|revert)\b`)
	telling  = lazy.Regexp(`\b(i('ll| will|'ve| have| had)? (just |also |already )?(add|added|ran|run|tested|pushed|opened|send|sent|fix|fixed|removed|updated|squashed)|thanks for|thank you for)\b`)
)

// terse is the length at which any comment is taken for a request.
const terse = 12

func readText(prose string, stem func(string) string) text {
	var t text
	sentence, from := 0, 0
	endSentence := func(to int) {
		said := prose[from:to]
		asks := (strings.Count(said, " ") < terse || wanting().MatchString(said)) && !telling().MatchString(said)
		for i := sentence; i < len(t); i++ {
			t[i].asks = asks
		}
		t = append(t, word{})
		sentence, from = len(t), to
	}
	for _, at := range token().FindAllStringIndex(prose, 2*maxWords) {
		switch form := prose[at[0]:at[1]]; {
		case form == "a", form == "an", form == "the", form == "please", form == "e.g", form == "i.e":
		case strings.ContainsAny(form[:1], ".?!;"):
			if endSentence(at[1]); len(t) > maxWords {
				return t
			}
		case form == "adding":
			t = append(t, word{form: form, stem: "add"}) // The stemmer makes "ad" of it.
		case form[0] == '#':
			t = append(t, word{form: form, stem: form})
		default:
			t = append(t, word{form: form, stem: stem(form), spurned: spurning().MatchString(prose[max(from, at[0]-40):at[0]])})
		}
	}
	endSentence(len(prose))
	return t
}
