package wording

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
)

// A swap is a word that an edit took out, and one that it put in at a reviewer's asking.
type swap struct{ gone, come string }

func (s swap) reversed() swap { return swap{s.come, s.gone} }

func swapsOf(r *review.Comment) []swap {
	if !r.Edit.Aligned {
		return nil
	}
	gone, come := codetext.Difference(codetext.Tokens(r.Lines), codetext.Tokens(r.Edit.Became))
	if len(gone)+len(come) > 8 {
		return nil
	}
	var swaps []swap
	for _, out := range gone {
		for _, in := range come {
			if codetext.IsWord(out) && codetext.IsWord(in) && strings.Contains(r.Body, in) {
				swaps = append(swaps, swap{out, in})
			}
		}
	}
	return swaps
}

// typicalSwap returns the swap that the most comments made, if two did.
func typicalSwap(comments []*review.Comment) (typical swap, ok bool) {
	counts, most := map[swap]int{}, 1
	for _, r := range comments {
		for _, s := range swapsOf(r) {
			counts[s]++
			if counts[s] > most {
				typical, most, ok = s, counts[s], true
			}
		}
	}
	return typical, ok
}

// Sides parts the comments that go a group's way from those that undo it. Both use the same words, so they are grouped together.
func Sides(comments []*review.Comment) (with, against []*review.Comment) {
	typical, ok := typicalSwap(comments)
	for _, r := range comments {
		if ok && slices.Contains(swapsOf(r), typical.reversed()) {
			against = append(against, r)
		} else {
			with = append(with, r)
		}
	}
	return with, against
}

// Oppose adds to each topic the comments, from anywhere in the history, at whose asking its typical edit was undone.
func Oppose(topics []review.Topic, all []*review.Comment) {
	bySwap := map[swap][]*review.Comment{}
	for _, r := range all {
		for _, s := range swapsOf(r) {
			bySwap[s] = append(bySwap[s], r)
		}
	}
	for i := range topics {
		t := &topics[i]
		typical, ok := typicalSwap(t.For)
		// A swap that few of its comments made is not what the topic is about.
		if !ok || 3*len(bySwap[typical]) < len(t.For) {
			continue
		}
		for _, r := range bySwap[typical.reversed()] {
			if !slices.Contains(t.Against, r) {
				t.Against = append(t.Against, r)
				t.For = slices.DeleteFunc(t.For, func(other *review.Comment) bool { return other == r })
			}
		}
	}
}
