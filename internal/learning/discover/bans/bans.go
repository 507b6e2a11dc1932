// Package bans finds the names that reviewers keep sending back, such as one
// function that they want another for, and the lines that they keep wanting deleted.
//
// Any few commented lines share a name, so sharing one proves nothing. A name is
// banned only if reviewers speak against it or name what then took its place, and
// if most comments on lines that have it, in the whole history, are that request.
package bans

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/past/review"
)

// A ban is a term with the word that reviewers want in its place, if they want one.
type ban struct {
	term
	remedy string
}

// A plea is the case for a ban.
type plea struct {
	ban
	asked remarks
	merit float64
}

// Find returns a topic for each ban, with a rule that has yet to be proven. It cites no comment twice, and none that is taken.
func Find(comments []*review.Comment, taken func(*review.Comment) bool) []review.Topic {
	h := hear(comments)
	var pleas []plea
	for b, plain := range h.plain {
		if p, ok := h.weigh(b, plain); ok {
			pleas = append(pleas, p)
		}
	}
	// Of two terms that explain the same comments, the longer forbids less that nobody objected to.
	slices.SortFunc(pleas, func(a, b plea) int {
		return cmp.Or(cmp.Compare(b.merit, a.merit), len(b.text)-len(a.text), len(b.remedy)-len(a.remedy),
			cmp.Compare(a.text, b.text), cmp.Compare(a.remedy, b.remedy), cmp.Compare(a.kind, b.kind))
	})
	var topics []review.Topic
	cited := map[*review.Comment]bool{}
	for _, p := range pleas {
		free := p.asked.only(func(m *remark) bool { return !cited[m.Comment] && !taken(m.Comment) })
		if 2*len(free) <= len(p.asked) || !review.Recurs(free.comments()) || p.isOverlooked(comments) {
			continue
		}
		for _, m := range free {
			cited[m.Comment] = true
		}
		p.asked = free
		topics = append(topics, review.Topic{Convention: p.convention(), For: free.comments(), Tried: len(free), Caught: len(free)})
	}
	return topics
}

// A hearing is the remarks of a history, by what they have and say.
type hearing struct {
	having           map[term]remarks
	saying, granting map[string]remarks
	// plain are those that speak against a term, or whose edit put the remedy in its place.
	plain map[ban]remarks
}

func hear(comments []*review.Comment) hearing {
	h := hearing{map[term]remarks{}, map[string]remarks{}, map[string]remarks{}, map[ban]remarks{}}
	for _, r := range comments {
		m := newRemark(r)
		if m == nil {
			continue
		}
		for _, word := range m.said {
			h.saying[word] = append(h.saying[word], m)
		}
		for _, word := range m.granted {
			h.granting[word] = append(h.granting[word], m)
		}
		for _, t := range m.terms {
			h.having[t] = append(h.having[t], m)
			if m.objects(t) {
				h.plain[ban{term: t}] = append(h.plain[ban{term: t}], m)
			}
			for _, word := range m.granted {
				if b := (ban{t, word}); !t.line && m.dropped(t) {
					h.plain[b] = append(h.plain[b], m)
				}
			}
		}
	}
	return h
}

const (
	leastAsked   = 3    // changes
	leastMembers = 3    // of a module, for the whole of it to be banned
	leastOfTerm  = 0.5  // of the changes with a comment on a line that has the term
	leastOfWord  = 0.25 // of those with a comment that has a word, for it to be about the term
	overlooked   = 3    // changes in which the term drew no comment, for each in which it did
	narrower     = 1.25 // what a qualifier is worth: mock.patch is to win over any patch, even if it explains a little less
)

// weigh makes the case for a ban, and reports whether the comments bear it out.
func (h hearing) weigh(b ban, plain remarks) (plea, bool) {
	having := h.having[b.term]
	if !review.Recurs(having.comments()) || b.remedy != "" && !plain.makeUp(leastOfWord, h.granting[b.remedy]) {
		return plea{}, false
	}
	asked := plain
	// "Error" is said of all kinds of code, so it is no sign on a line that has Error.
	for _, word := range []string{b.remedy, b.key()} {
		if says := having.only(func(m *remark) bool { return slices.Contains(m.said, word) }); !b.line && says.makeUp(leastOfWord, h.saying[word]) {
			asked = asked.with(says)
		}
	}
	// "Ditto" points at what was asked on the same occasion.
	asked = asked.with(having.only(func(m *remark) bool {
		return len(m.said) == 0 && slices.ContainsFunc(asked, func(other *remark) bool { return other.Occasion == m.Occasion })
	}))
	kept, dropped := asked.only(func(m *remark) bool { return m.kept(b.term) }), asked.only(func(m *remark) bool { return m.dropped(b.term) })
	offers := asked.only(func(m *remark) bool { return slices.Contains(m.offered, b.remedy) })
	n, least := asked.changes(), leastAsked
	switch {
	case b.isQualified() && b.remedy != "" && review.Occasions(plain.comments()) > 1:
		least = 2 // Two edits that were asked for do not put one name for another by chance.
	case lang.Language(b.kind).IsBuiltin(b.key()) && !strings.ContainsAny(b.text, ".: "):
		least *= 2 // A builtin has many uses, and a few comments speak of one.
	}
	borne := n >= least && asked.makeUp(leastOfTerm, having) && plain.with(dropped).changes() >= 2 && 2*len(kept) <= len(dropped)
	borne = borne && (!b.isModule() || asked.members(b.term) >= leastMembers)
	if b.remedy != "" {
		borne = borne && offers.changes() >= 2 && offers.makeUp(leastOfTerm, asked)
	} else if !b.line && review.Share(asked.comments(), func(r *review.Comment) bool { return r.Place == review.OnText }) >= 0.5 {
		borne = false // A word that was wrong in a few sentences is right in others.
	}
	merit := float64(n*n) / float64(having.changes())
	if b.isQualified() {
		merit *= narrower
	}
	return plea{b, asked, merit}, borne
}

// isOverlooked reports whether reviewers mostly let the term pass, going by the code above their other comments.
func (p plea) isOverlooked(comments []*review.Comment) bool {
	finder, changes := regexp.MustCompile("(?m)"+p.expression()), map[int]bool{}
	for _, r := range comments {
		if !changes[r.Change] && strings.Contains(r.Above, p.text) && kindOf(r.Path) == p.kind && finder.MatchString(r.Above) {
			changes[r.Change] = true
		}
	}
	for _, m := range p.asked {
		delete(changes, m.Change)
	}
	return len(changes) > overlooked*p.asked.changes()
}
