package catalogued

import (
	"cmp"
	"math"
	"path"
	"slices"

	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
)

// A Request is one of the catalogue's rules, with the comments that ask for it.
type Request struct {
	Guess
	Comments []*review.Comment

	signs  map[*review.Comment]int // how many signs each comment gives
	weight float64                 // how unlikely it is that chance gave them all
}

const (
	tellingOdds = 6    // how many times likelier a word must be where a rule fires than elsewhere, to be about that rule
	rarely      = 0.03 // the most that chance may account for

	// The part of the comments on code that breaks a rule which must ask for it, if some have its words and if none has.
	leastShare, leastShareUnsaid = 0.1, 0.25
)

// Requests returns the rules that reviewers ask for, the best attested first. No two have the same comment.
//
// Any rule may fire by chance, and any rewrite may end a finding. So a comment on code that breaks the
// rule needs two more signs out of three: it has the rule's words, its edit mends the finding, its group asks for the rule.
func (x *Reading) Requests(groups [][]*review.Comment) []Request {
	h := x.hear(groups)
	var requests []Request
	for _, e := range x.entries {
		if fired := x.fired[e.ID]; review.Recurs(fired) {
			if request := h.request(e, fired); review.Recurs(request.Comments) {
				requests = append(requests, request)
			}
		}
	}
	slices.SortStableFunc(requests, func(a, b Request) int { return cmp.Compare(b.weight, a.weight) })

	// A comment goes to the rule that it gives most signs of, and of those to the best attested.
	owner := map[*review.Comment]int{}
	for i, request := range requests {
		for r, signs := range request.signs {
			if other, claimed := owner[r]; !claimed || signs > requests[other].signs[r] {
				owner[r] = i
			}
		}
	}
	for i := range requests {
		requests[i].Comments = slices.DeleteFunc(requests[i].Comments, func(r *review.Comment) bool { return owner[r] != i })
	}
	// A rule that has lost most of its comments only happened to fire on them.
	return slices.DeleteFunc(requests, func(r Request) bool { return 5*len(r.Comments) < 2*len(r.signs) || !review.Recurs(r.Comments) })
}

// A hearing is a reading together with the groups that its comments fell into.
type hearing struct {
	*Reading
	groups  [][]*review.Comment
	groupOf map[*review.Comment]int
	stems   map[*review.Comment][]string
	byKind  map[string][]*review.Comment
	// hasEdits is false for a history that does not say what commented code became.
	hasEdits bool
}

func (x *Reading) hear(groups [][]*review.Comment) hearing {
	h := hearing{x, groups, map[*review.Comment]int{}, map[*review.Comment][]string{}, map[string][]*review.Comment{}, false}
	for i, members := range groups {
		for _, r := range members {
			h.groupOf[r] = i
		}
	}
	for _, r := range x.comments {
		h.stems[r], h.hasEdits = x.vocabulary.Stems(r.Prose), h.hasEdits || r.Edit.Known && !r.Edit.Suggested
		h.byKind[kindOfPlace(r)] = append(h.byKind[kindOfPlace(r)], r)
	}
	return h
}

func kindOfPlace(r *review.Comment) string {
	if r.Path == "" {
		return string(r.Place)
	}
	return path.Ext(r.Path)
}

// An inquiry weighs the signs that comments give of one rule.
type inquiry struct {
	hearing
	entry
	usual   float64  // the share of all comments on such files under which the rule fires
	telling []string // see [hearing.telling]
	// unwanted says that the rule asks for lines to go, and so do most comments on them. "Remove this" is then the rule's words.
	unwanted bool
}

func (q inquiry) fires(r *review.Comment) bool { return slices.Contains(q.Hints[r].Fired, q.ID) }

func (q inquiry) phrases(r *review.Comment) bool { return q.hasPhrases(q.entry, r) }
func (q inquiry) mends(r *review.Comment) bool   { return q.isMended(q.entry, r) }

func (q inquiry) says(r *review.Comment) bool {
	// The first test only spares most comments the second.
	return overlap(q.stems[r], q.telling) && overlap(q.wordsOn(q.entry, r), q.telling) || q.phrases(r) || q.unwanted && r.AsksToDelete()
}

func (h hearing) request(e entry, fired []*review.Comment) Request {
	peers := h.peers(fired)
	q := inquiry{hearing: h, entry: e, usual: float64(len(fired)) / float64(max(len(peers), 50)), telling: h.telling(e, fired, peers)}
	q.unwanted = e.deletes && review.Share(fired, (*review.Comment).AsksToDelete) > 0.5
	request := Request{Guess: Guess{Rules: []string{e.ID}}, signs: map[*review.Comment]int{}}
	if i := slices.IndexFunc(h.kinds, func(kind *phrases.Kind) bool { return slices.Contains(kind.Catalogue, e.ID) }); i >= 0 {
		request.Kind = h.kinds[i]
		// A sibling that needs the whole file, and so has fired nowhere yet, may suit the same comments better.
		request.Rules = append(request.Rules, only(request.Kind.Catalogue, func(id string) bool { return len(h.fired[id]) == 0 })...)
	}
	backed, askedOn := map[int]bool{}, map[int]bool{}
	for _, r := range fired {
		i, grouped := h.groupOf[r]
		if _, known := backed[i]; grouped && !known {
			backed[i] = q.backs(h.groups[i])
		}
		if signs := len(only([]bool{q.says(r), q.mends(r), grouped && backed[i]}, func(sign bool) bool { return sign })); signs >= 2 && len(h.stems[r]) > 0 {
			request.signs[r], askedOn[r.Occasion] = signs, true
			request.weight -= float64(signs) * math.Log(q.usual)
		}
	}
	for _, r := range fired {
		// "Ditto" has no words of its own, and points at what was asked on the same occasion.
		if i, grouped := h.groupOf[r]; len(h.stems[r]) == 0 && askedOn[r.Occasion] && (q.mends(r) || grouped && backed[i]) {
			request.signs[r] = 1
		}
	}
	if asking := only(fired, func(r *review.Comment) bool { return request.signs[r] > 0 }); q.standsOut(asking, fired) {
		request.Comments = asking
	}
	return request
}

// standsOut reports whether enough of the comments on code that breaks the rule ask for it. Where a rule fires
// all the time, a few will show its signs by chance: "format" is said of any call to format. Its phrases are no chance.
func (q inquiry) standsOut(asking, fired []*review.Comment) bool {
	share := float64(len(asking)) / float64(len(fired))
	switch {
	case review.Share(asking, q.phrases) >= 0.5:
		return true
	case q.hasEdits && review.Changes(only(asking, q.mends)) < 2 && !q.unwanted && !q.isAbout(q.entry, asking):
		return false // Its words may only name the place, as "method" does.
	case review.Share(asking, func(r *review.Comment) bool { return q.Hints[r].Phrases != nil && !q.phrases(r) }) > 0.8 && !q.isAbout(q.entry, asking):
		return false // They plainly ask for something else.
	case slices.ContainsFunc(asking, q.says):
		return share >= leastShare
	}
	return share >= leastShareUnsaid
}

// backs reports whether a group asks for the rule, or a good part of it does.
func (q inquiry) backs(group []*review.Comment) bool {
	fired, saying := only(group, q.fires), only(group, q.says)
	said := only(fired, q.says)
	if review.Changes(said) >= 2 && 3*len(said) >= len(fired) && atLeast(review.Changes(said), review.Changes(saying), q.usual) <= rarely {
		return true
	}
	// With no words to go by, most of the edits must mend the finding and do little else.
	edited := only(group, func(r *review.Comment) bool { return r.Edit.Small() })
	mended := only(edited, q.mends)
	return review.Changes(mended) >= 3 && 2*len(mended) >= len(edited) && review.Share(group, q.fires) >= max(0.5, min(3*q.usual, 0.9))
}

// atLeast returns the chance of k hits or more in n tries, each of which hits with the chance p.
func atLeast(k, n int, p float64) (chance float64) {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	for i := k; i <= n; i++ {
		chance += math.Exp(logFactorial(n)-logFactorial(i)-logFactorial(n-i)) * math.Pow(p, float64(i)) * math.Pow(1-p, float64(n-i))
	}
	return chance
}

// peers returns the comments on the kinds of file, or the messages, that a rule has fired on.
func (h hearing) peers(fired []*review.Comment) []*review.Comment {
	var peers []*review.Comment
	seen := map[string]bool{}
	for _, r := range fired {
		if kind := kindOfPlace(r); !seen[kind] {
			seen[kind], peers = true, append(peers, h.byKind[kind]...)
		}
	}
	return peers
}

// telling returns those of a rule's words that reviewers use where it fires, and seldom elsewhere.
func (h hearing) telling(e entry, fired, peers []*review.Comment) []string {
	return only(e.stated, func(word string) bool {
		has := func(r *review.Comment) bool { return slices.Contains(h.stems[r], word) }
		there := only(fired, has)
		if review.Changes(there) < 2 {
			return false
		}
		// A short history is taken for a slice of a long one, in which the word is rare.
		elsewhere := float64(len(only(peers, has))-len(there)+1) / float64(max(len(peers)-len(fired), 100))
		return review.Share(fired, has) >= tellingOdds*elsewhere
	})
}

// only returns the items that have a property.
func only[T any](items []T, has func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if has(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
