package catalogued

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/discover/probe"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// These only choose what gets a closer look, and bound its cost. The fitted weights then decide.
const (
	mostLooks, looksForRule, rulesForLook = 600, 24, 3
	leastLikeness                         = 1.5
)

// A lead is a rule that a comment may ask for, although it is silent on the fragment.
type lead struct {
	*review.Comment
	rule     string
	likeness float64
}

// lookCloser runs, on the whole file or message, the rules that a comment and its group speak of.
func (h *Hearing) lookCloser(ctx context.Context) error {
	var looks []probe.Look
	index := map[*review.Comment]int{}
	for _, l := range h.leads() {
		i, known := index[l.Comment]
		if h.looked[l.rule] == looksForRule || !known && len(looks) == mostLooks {
			continue
		}
		if !known {
			i, index[l.Comment], looks = len(looks), len(looks), append(looks, probe.Look{Comment: l.Comment})
		}
		looks[i].IDs = append(looks[i].IDs, l.rule)
		h.looked[l.rule]++
	}
	signs, err := h.Probe.RunWhole(ctx, strictest(), looks)
	if err != nil {
		return err
	}
	for i, look := range looks {
		for _, id := range signs[i].Fired {
			h.sight(look.Comment, id, slices.Contains(signs[i].Mended, id)).whole = true
		}
	}
	return nil
}

// leads returns the few best of each comment, the likeliest first.
func (h *Hearing) leads() []lead {
	var all []lead
	for _, members := range h.groups {
		own, shared := make([]map[string]float64, len(members)), map[string]float64{}
		for k, r := range members {
			own[k] = h.spokenOf(r)
			for id, likeness := range own[k] {
				shared[id] += likeness / float64(len(members))
			}
		}
		ids := slices.DeleteFunc(slices.Sorted(maps.Keys(shared)), func(id string) bool { return shared[id] < leastLikeness/2 })
		for k, r := range members {
			var leads []lead
			for _, id := range ids {
				l := lead{r, id, (own[k][id] + shared[id]) / 2}
				if l.likeness >= leastLikeness && h.entries[id].needsMoreOf(r) && !slices.Contains(h.Hints[r].Fired, id) {
					l.likeness *= h.grouping.Asks(r)
					leads = append(leads, l)
				}
			}
			slices.SortStableFunc(leads, likelier)
			all = append(all, leads[:min(len(leads), rulesForLook)]...)
		}
	}
	slices.SortStableFunc(all, likelier)
	return all
}

func likelier(a, b lead) int { return cmp.Compare(b.likeness, a.likeness) }

// needsMoreOf reports whether a rule looks where a comment lies, and at more than its fragment has.
func (e *entry) needsMoreOf(r *review.Comment) bool {
	switch {
	case e.Judge != nil || readsFileList(*e.Rule):
		return false // The last fires on a whole change, so that it meets any comment by chance.
	case r.Path == "":
		return e.Rule.Scope() == rules.EachCommit && r.Place == review.OnChange
	case !e.Rule.OnFiles() || !e.Covers(r.Path):
		return false
	case e.Rule.Kind() != rules.ExprRule:
		return slices.Contains(lang.ForRule(e.Rule.Language, e.Paths), lang.Of(r.Path))
	}
	return true
}
