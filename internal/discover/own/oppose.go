package own

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/remark"
)

// A swap is a word that an edit took out, and one that it put in at a reviewer's asking.
type swap struct{ gone, come string }

func (s swap) reversed() swap { return swap{s.come, s.gone} }

func swapsOf(r *remark.Remark) []swap {
	if !r.Edit.Aligned {
		return nil
	}
	gone, come := remark.Difference(remark.Tokens(r.Lines), remark.Tokens(r.Edit.Became))
	if len(gone)+len(come) > 8 {
		return nil
	}
	var swaps []swap
	for _, out := range gone {
		for _, in := range come {
			if remark.IsWord(out) && remark.IsWord(in) && strings.Contains(r.Body, in) {
				swaps = append(swaps, swap{out, in})
			}
		}
	}
	return swaps
}

// typicalSwap returns the swap that the most remarks made, if two did.
func typicalSwap(remarks []*remark.Remark) (typical swap, ok bool) {
	counts, most := map[swap]int{}, 1
	for _, r := range remarks {
		for _, s := range swapsOf(r) {
			if counts[s]++; counts[s] > most {
				typical, most, ok = s, counts[s], true
			}
		}
	}
	return typical, ok
}

// sides parts the remarks that go a cluster's way from those that undo it. Both use the same words, so they cluster together.
func sides(remarks []*remark.Remark) (with, against []*remark.Remark) {
	typical, ok := typicalSwap(remarks)
	for _, r := range remarks {
		if ok && slices.Contains(swapsOf(r), typical.reversed()) {
			against = append(against, r)
		} else {
			with = append(with, r)
		}
	}
	return with, against
}

// Oppose adds to each topic the remarks, from anywhere in the history, at whose asking its typical edit was undone.
func Oppose(topics []remark.Topic, all []*remark.Remark) {
	bySwap := map[swap][]*remark.Remark{}
	for _, r := range all {
		for _, s := range swapsOf(r) {
			bySwap[s] = append(bySwap[s], r)
		}
	}
	for i := range topics {
		t := &topics[i]
		typical, ok := typicalSwap(t.For)
		// A swap that few of its remarks made is not what the topic is about.
		if !ok || 3*len(bySwap[typical]) < len(t.For) {
			continue
		}
		for _, r := range bySwap[typical.reversed()] {
			if !slices.Contains(t.Against, r) {
				t.Against = append(t.Against, r)
				t.For = slices.DeleteFunc(t.For, func(other *remark.Remark) bool { return other == r })
			}
		}
	}
}
