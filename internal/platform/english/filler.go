package english

import (
	"strings"
	"sync"
	"unicode"
)

// filler is how people wrap a request: courtesy, hedges and pointers.
const filler = `nit nits nitpick micro micronit please pls maybe perhaps probably possibly might would could can may must shall let let's lets
think guess suggest suggestion wonder wondering feel believe seem seems seemed look looks looking like likely really actually also still just
bit little slightly small minor tiny quite pretty rather sure well good better best nice nicer fine ok okay great thanks thank sorry
imo imho fwiw afaict afaik btw iirc iiuc etc e g i ie eg vs via per
ditto dito idem ibid same likewise similar similarly elsewhere above below again else's everywhere throughout too previous earlier comment's
i'd i'm i'll i've we'd we're we'll we've you'd you're you'll you've it's it'd that's there's what's they're here's
don't doesn't didn't isn't aren't wasn't won't wouldn't shouldn't couldn't can't cannot haven't hasn't dont
need needs needed want wants wanted use using used uses make makes making made get gets got go going goes say says see know mean means meant
one two thing things something anything way ways case cases point worth given since though although however even yet already instead
consider personally prefer sense reason right now yes yeah oh ah hm hmm us try able either whether much many lot`

var fillers = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(filler) {
		set[word] = true
	}
	return set
})

// IsFiller reports whether a lower-case word says nothing about what is asked:
// a stop word, a courtesy, a hedge, a single letter or a number.
func IsFiller(word string) bool {
	return len(word) < 2 || fillers()[word] || IsStopWord(word) || unicode.IsDigit(rune(word[0]))
}
