package discover

import (
	"cmp"
	"slices"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// margin is how much less sure than the surest a quote may be, for the sake of being plainer.
const margin = 0.04

// plainestFirst orders a topic's comments as quotes. First come those that surely ask for it, and of
// these the ones that say so in a sentence. A repeated wording or occasion waits for the others.
func (s *study) plainestFirst(comments []*review.Comment) []*review.Comment {
	centre := s.grouping.Of(comments)
	chance, best := map[*review.Comment]float64{}, 0.0
	for _, r := range comments {
		chance[r] = s.grouping.Belongs(r, centre)
		best = max(best, chance[r])
	}
	comments = slices.SortedStableFunc(slices.Values(comments), func(a, b *review.Comment) int { return cmp.Compare(chance[b], chance[a]) })

	flaws, occasions, said := map[*review.Comment]int{}, map[int]bool{}, map[string]bool{}
	for _, r := range comments {
		fires, ruled := s.explained[r]
		// Each flaw weighs more than all those after it.
		sure := chance[r] >= best-margin
		for _, flaw := range []bool{
			len(s.vocabulary.Stems(r.Prose)) == 0,
			!sure,
			sure && ruled && !fires,
			sure && said[r.Prose],
			sure && (r.Words < 3 || r.Words > 30),
			sure && occasions[r.Occasion],
		} {
			flaws[r] *= 2
			if flaw {
				flaws[r]++
			}
		}
		occasions[r.Occasion], said[r.Prose] = true, true
	}
	slices.SortStableFunc(comments, func(a, b *review.Comment) int { return cmp.Compare(flaws[a], flaws[b]) })
	return comments
}

// cite quotes comments. words holds, for a long one, the word at which its request starts.
func cite(comments []*review.Comment, words map[*review.Comment]string) []rules.Evidence {
	evidence := make([]rules.Evidence, len(comments))
	for i, r := range comments {
		evidence[i] = rules.Evidence{Change: r.Change, Thread: r.Thread, URL: r.URL, Reviewer: r.Reviewer, Date: rules.DateOf(r.Date), Quote: r.Quote(words[r])}
	}
	return evidence
}
