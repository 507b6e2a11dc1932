package catalogued

import (
	"math"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/review"
)

// A habit is how one rule fares in the whole history.
type habit struct {
	changes int
	usual   float64        // the share of the comments on such files under which it fires
	mended  float64        // the share of its findings that an edit ended
	found   float64        // the share of the closer looks in which it fired
	saying  map[string]int // by stem, the changes on which it was said where the rule fires
}

// A short history is taken for a slice of one with this many comments, so that what it repeats is not thereby common.
const fewestPeers = 200

func (h *Hearing) habitOf(sightings []*Sighting) habit {
	var comments []*review.Comment
	var peers, mended, whole int
	kinds := map[string]bool{}
	for _, s := range sightings {
		comments = append(comments, s.Comment)
		if kind := kindOfPlace(s.Comment); !kinds[kind] {
			kinds[kind], peers = true, peers+h.inKind[kind]
		}
		mended, whole = mended+int(group.Flag(s.mended)), whole+int(group.Flag(s.whole))
	}
	saying := map[string]int{}
	for _, stem := range review.Common(comments, func(r *review.Comment) []string { return h.stems[r] }) {
		saying[stem.Key] = stem.Changes
	}
	return habit{
		changes: review.Changes(comments), saying: saying,
		usual:  float64(len(sightings)) / float64(max(peers, fewestPeers)),
		mended: float64(mended) / float64(len(sightings)+1),
		found:  float64(whole) / float64(h.looked[sightings[0].Rule]+1),
	}
}

// telling returns how much more some stems are said where a rule fires than anywhere: the most of any.
func (h *Hearing) telling(rule string, stems []string) (most float64) {
	habit, all := h.habits[rule], float64(max(len(h.grouping.Comments), fewestPeers))
	for _, stem := range stems {
		// The comment's own change does not count.
		if share := float64(habit.saying[stem]-1) / float64(habit.changes+1); share > 0 {
			most = max(most, math.Sqrt(share)*math.Log(share*all/float64(h.having[stem])))
		}
	}
	return most
}

// beyondCode returns the stems that a comment has and its lines lack. Any remark on a logger says "logger", and only one that says "Lombok" asks for Lombok's.
func (h *Hearing) beyondCode(r *review.Comment) []string {
	code := h.vocabulary.Stems(r.Lines)
	return only(h.stems[r], func(stem string) bool { return !slices.Contains(code, stem) })
}

func (h *Hearing) hasPhrases(s *Sighting) bool {
	return slices.ContainsFunc(h.entries[s.Rule].kinds, func(k *phrases.Kind) bool { return slices.Contains(h.Hints[s.Comment].Phrases, k.ID) })
}

func isDeleted(r *review.Comment) bool {
	return r.Path != "" && r.Edit.Known && strings.TrimSpace(r.Edit.After) == ""
}

const messageWords = "commit message msg subject title summary body"

// names reports whether a comment names what its rule asks for, or its edit does that and no more. Comments that are only alike do not show it.
func (h *Hearing) names(s *Sighting) bool {
	const rare = 2.4 // the weight of a word that about twenty rules have
	e, r, stems := h.entries[s.Rule], s.Comment, h.stems[s.Comment]
	if e.prescribes() && !strings.HasPrefix(r.Prose, "use ") {
		stems = h.beyondCode(r)
	}
	if _, best := e.likeness(stems); best >= rare || h.hasPhrases(s) {
		return true
	}
	if r.Path == "" {
		// A message is rewritten for many reasons at once, so the comment must at least speak of it.
		return s.mended && (overlap(stems, h.vocabulary.Stems(messageWords)) || slices.ContainsFunc(stems, func(stem string) bool { return e.words[stem] > 0 }))
	}
	// Any rewrite may end a finding, as a setting in the place of a string ends one on its quotes.
	before, after := r.Edit.Narrow(r.Lines)
	had := h.vocabulary.Stems(before)
	foreign := func(stem string) bool { return e.words[stem] == 0 && !slices.Contains(had, stem) }
	return s.mended && (e.deletes || !isDeleted(r)) && !slices.ContainsFunc(h.vocabulary.Stems(after), foreign)
}

// RequestFeatures describes a sighting by itself.
func (h *Hearing) RequestFeatures(s *Sighting) []group.Feature {
	r, e, habit, stems := s.Comment, h.entries[s.Rule], h.habits[s.Rule], h.stems[s.Comment]
	said, bestSaid := e.likeness(stems)
	offered, bestOffered := e.likeness(h.beyondCode(r))
	phrased, deleted := h.hasPhrases(s), isDeleted(r)
	f := []group.Feature{
		{Name: "its words", Value: math.Sqrt(said)},
		{Name: "its best word", Value: bestSaid},
		{Name: "its words, not the code's", Value: math.Sqrt(offered)},
		{Name: "its best word, not the code's", Value: bestOffered},
		{Name: "its phrases", Value: group.Flag(phrased)},
		{Name: "other phrases", Value: group.Flag(!phrased && len(h.Hints[r].Phrases) > 0)},
		{Name: "telling word", Value: h.telling(s.Rule, stems)},
		{Name: "telling word of its own", Value: h.telling(s.Rule, only(stems, func(stem string) bool { return e.words[stem] > 0 }))},
		{Name: "prescribes", Value: group.Flag(e.prescribes())},
		{Name: "mended", Value: group.Flag(s.mended && (e.deletes || !deleted))},
		{Name: "mended by a small edit", Value: group.Flag(s.mended && !deleted && r.Edit.Small())},
		{Name: "left by a small edit", Value: group.Flag(!s.mended && r.Edit.Small())},
		{Name: "deleted", Value: group.Flag(deleted)},
		{Name: "asks to delete", Value: group.Flag(r.AsksToDelete())},
		{Name: "both ask to delete", Value: group.Flag(e.deletes && r.AsksToDelete())},
		{Name: "ask", Value: group.Logit(h.grouping.Asks(r))},
		{Name: "length", Value: group.Log(len(stems))},
		{Name: "no words", Value: group.Flag(len(stems) == 0)},
		{Name: "lines", Value: group.Log(strings.Count(r.Lines, "\n"))},
		{Name: "on a message", Value: group.Flag(r.Path == "")},
		{Name: "rules that fire", Value: group.Log(len(h.byComment[r]))},
		{Name: "rules mended", Value: group.Log(len(h.Hints[r].Mended))},
		{Name: "whole file", Value: group.Flag(s.whole)},
		{Name: "found in whole files", Value: group.Flag(s.whole) * habit.found},
		{Name: "usual", Value: math.Log(habit.usual)},
		{Name: "usually mended", Value: habit.mended},
		{Name: "rule: " + s.Rule, Value: 1},
	}
	// Reviewers have words of their own for a rule, such as "red" for trailing whitespace.
	for _, stem := range stems {
		f = append(f, group.Feature{Name: s.Rule + ": " + stem, Value: 1})
	}
	return f
}

// mostCompared bounds the sightings that each is set beside, so that the cost stays linear.
const mostCompared = 200

// BorneOutFeatures describes a sighting beside the others of its rule, and of its comment.
func (h *Hearing) BorneOutFeatures(s *Sighting) []group.Feature {
	r, members := s.Comment, h.groups[h.groupOf[s.Comment]]
	var rival, occasion, inGroup, elsewhere, others float64
	for _, other := range h.byComment[r] {
		if other != s {
			rival = max(rival, other.alone)
		}
	}
	var likely []*review.Comment
	all := h.byRule[s.Rule]
	for _, other := range all[max(s.index-mostCompared/2, 0):min(s.index+mostCompared/2, len(all))] {
		switch {
		case other == s:
			continue
		case other.Comment.Occasion == r.Occasion:
			occasion = max(occasion, other.alone)
		default:
			elsewhere, others = elsewhere+other.alone, others+1
		}
		if h.groupOf[other.Comment] == h.groupOf[r] {
			inGroup += other.alone
		}
		if other.alone >= leastChance {
			likely = append(likely, other.Comment)
		}
	}
	mean, closest := h.grouping.Near(r, likely)
	terse := group.Flag(len(h.stems[r]) == 0 || r.Prose == review.Ditto)
	return []group.Feature{
		{Name: "alone", Value: group.Logit(s.alone)},
		{Name: "best rival", Value: rival},
		{Name: "same occasion", Value: occasion},
		{Name: "no words", Value: terse},
		{Name: "no words, same occasion", Value: terse * occasion},
		{Name: "in its group", Value: math.Log1p(inGroup)},
		{Name: "share of its group", Value: inGroup / float64(len(members))},
		{Name: "size of its group", Value: group.Log(len(members))},
		{Name: "elsewhere", Value: math.Log1p(elsewhere)},
		{Name: "share elsewhere", Value: elsewhere / (others + 1)},
		{Name: "like the likely", Value: group.Logit(mean)},
		{Name: "like one of the likely", Value: group.Logit(closest)},
		{Name: "whole file", Value: group.Flag(s.whole)},
		{Name: "mended", Value: group.Flag(s.mended)},
	}
}
