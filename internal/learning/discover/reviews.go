package discover

import (
	"cmp"
	"context"
	"slices"

	"github.com/lore/lore/internal/learning/discover/assist"
	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/cluster"
	"github.com/lore/lore/internal/learning/discover/houserules"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules/catalog"
)

// maxOwn is how many of the project's own clusters are worked up into proposals.
const maxOwn = 150

// fromReviews proposes what reviewers keep asking for.
func (d *discovery) fromReviews(ctx context.Context, assistant *assist.Assistant) ([]Proposal, error) {
	if len(d.comments) == 0 {
		return nil, nil
	}
	common, err := catalogued.Find(ctx, catalogued.Search{Comments: d.comments, Matcher: d.matcher, Vocabulary: d.vocabulary, Repo: d.Repo})
	if err != nil {
		return nil, err
	}
	clusters, err := cluster.Find(ctx, d.comments, d.vocabulary)
	if err != nil {
		return nil, err
	}
	latest := d.comments[len(d.comments)-1].Date
	peculiar := d.ownTopics(clusters, common)
	slices.SortStableFunc(peculiar, func(a, b review.Topic) int {
		return cmp.Compare(score(b, latest), score(a, latest))
	})
	peculiar = peculiar[:min(len(peculiar), maxOwn)]
	if assistant != nil {
		if peculiar, err = assistant.Refine(ctx, common, peculiar); err != nil {
			return nil, err
		}
	}

	topics := slices.Concat(common, peculiar)
	for i, t := range topics {
		// Many comments on all kinds of code share no shape, and the search would only cost time.
		if i >= len(common) || len(t.For) <= 30 {
			if err := houserules.AddRule(ctx, &topics[i], d.comments, i >= len(common)); err != nil {
				return nil, err
			}
		}
	}
	if err := d.prove(ctx, topics); err != nil {
		return nil, err
	}
	var proposals []Proposal
	for i, t := range topics {
		source := Review
		if _, listed := catalog.Get(t.Convention.ID); listed && i < len(common) {
			source = Catalogue
		}
		proposals = append(proposals, propose(t, source, latest))
	}
	return proposals, nil
}

// ownTopics returns the clusters that are conventions of their own. A cluster
// that is mostly a common convention shows how this project's reviewers put it,
// and its other comments join that convention.
func (d *discovery) ownTopics(clusters []cluster.Cluster, common []review.Topic) []review.Topic {
	claims := map[*review.Comment][]int{}
	for i, t := range common {
		for _, r := range slices.Concat(t.For, t.Against) {
			claims[r] = append(claims[r], i)
		}
	}
	var topics []review.Topic
	for _, c := range clusters {
		votes := make([]int, len(common)+1)
		var free []*review.Comment
		for _, r := range c.Comments {
			for _, i := range claims[r] {
				votes[i]++
			}
			if claims[r] == nil {
				free = append(free, r)
			}
		}
		most := slices.Max(votes)
		if most >= 2 && 2*most >= len(c.Comments) {
			host := &common[slices.Index(votes, most)]
			host.For = append(host.For, houserules.Alike(c, free, host.For)...)
			continue
		}
		if 2*len(free) <= len(c.Comments) {
			continue
		}
		c.Comments = free
		t, ok := houserules.Topic(c, d.vocabulary, d.comments)
		if !ok {
			continue
		}
		if twin := slices.IndexFunc(topics, func(other review.Topic) bool { return other.Convention.ID == t.Convention.ID }); twin >= 0 {
			topics[twin].For = append(topics[twin].For, t.For...)
		} else {
			topics = append(topics, t)
		}
	}
	houserules.Oppose(common, d.comments)
	houserules.Oppose(topics, d.comments)
	return topics
}
