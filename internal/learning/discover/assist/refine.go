package assist

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
)

// Refine returns the project's own topics as the model improves them: regrouped
// by meaning, reworded, and without those that are no convention. It adds to
// the common topics, in place, the comments that ask for them in other words.
func (a *Assistant) Refine(ctx context.Context, common, own []review.Topic) ([]review.Topic, error) {
	claimed := map[*review.Comment]bool{}
	for _, t := range slices.Concat(common, own) {
		for _, r := range slices.Concat(t.For, t.Against) {
			claimed[r] = true
		}
	}
	free := slices.DeleteFunc(slices.Clone(a.comments), func(r *review.Comment) bool { return claimed[r] })
	lessons, err := a.classify(ctx, free)
	if err != nil {
		return nil, err
	}
	free = slices.DeleteFunc(free, func(r *review.Comment) bool { return lessons[r] == "" })

	var texts []string
	for _, t := range slices.Concat(common, own) {
		summary := t.Convention.Summary
		if len(a.sendable(t.For)) < len(t.For) {
			summary = "" // It may be in the words of a comment on an excluded file.
		}
		texts = append(texts, summary)
	}
	seeds := len(texts)
	for _, r := range free {
		texts = append(texts, lessons[r])
	}
	leaders, err := a.group(ctx, texts, seeds)
	if err != nil {
		return nil, err
	}
	fresh := make([][]*review.Comment, len(free))
	for i, r := range free {
		switch leader := leaders[seeds+i]; {
		case leader < len(common):
			common[leader].For = append(common[leader].For, r)
		case leader < seeds:
			own[leader-len(common)].For = append(own[leader-len(common)].For, r)
		default:
			fresh[leader-seeds] = append(fresh[leader-seeds], r)
		}
	}
	fresh = slices.DeleteFunc(fresh, func(group []*review.Comment) bool { return !review.Recurs(group) })
	slices.SortStableFunc(fresh, func(a, b []*review.Comment) int { return review.Occasions(b) - review.Occasions(a) })
	for _, group := range fresh {
		own = append(own, review.Topic{For: group})
	}
	return a.word(ctx, own)
}

func (a *Assistant) sendable(comments []*review.Comment) []*review.Comment {
	return slices.DeleteFunc(slices.Clone(comments), func(r *review.Comment) bool { return a.excluded(r.Path) })
}

// maxLeaders keeps grouping linear: past it, a text can join a group but not start one.
const maxLeaders = 1500

// group returns for each text the index of the earlier one that means the same, or its own. The first seeds texts stay apart.
func (a *Assistant) group(ctx context.Context, texts []string, seeds int) ([]int, error) {
	leaders := make([]int, len(texts))
	vectors := make([][]float32, len(texts))
	if len(texts) > seeds {
		embedded, err := a.client.Embed(ctx, texts)
		if err == nil {
			vectors = embedded
		} else if _, err := a.failed(ctx, "grouping by meaning, so only equal wordings were grouped", err); err != nil {
			return nil, err
		}
	}
	threshold := sameMeaning(vectors)
	byText := map[string]int{}
	var open []int
	for i, text := range texts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		key := strings.ToLower(strings.Trim(text, ". "))
		leader, seen := byText[key]
		if !seen || i < seeds {
			leader = i
		}
		if nearest := threshold; leader == i && i >= seeds {
			for _, j := range open {
				if likeness := dot(vectors[i], vectors[j]); likeness >= nearest {
					leader, nearest = j, likeness
				}
			}
		}
		if leader == i && len(open) < maxLeaders {
			open = append(open, i)
		}
		leaders[i], byText[key] = leader, leader
	}
	return leaders, nil
}

// sameMeaning returns the likeness at which two texts count as one. Models differ
// in how alike they find unrelated texts, so it is set from the mean over all pairs.
func sameMeaning(vectors [][]float32) float32 {
	var mean []float32
	for _, v := range vectors {
		if mean == nil {
			mean = make([]float32, len(v))
		}
		for i := range min(len(v), len(mean)) {
			mean[i] += v[i] / float32(len(vectors))
		}
		if len(mean) == 0 {
			mean = nil
		}
	}
	usual := min(dot(mean, mean), 0.8)
	return usual + 0.65*(1-usual)
}

func dot(a, b []float32) (sum float32) {
	for i := range min(len(a), len(b)) {
		sum += a[i] * b[i]
	}
	return sum
}
