package discover

import (
	"cmp"
	"context"
	"slices"

	"github.com/lore/lore/internal/discover/assist"
	"github.com/lore/lore/internal/discover/cluster"
	"github.com/lore/lore/internal/discover/known"
	"github.com/lore/lore/internal/discover/own"
	"github.com/lore/lore/internal/remark"
	"github.com/lore/lore/rules/catalog"
)

// maxOwn is how many of the project's own clusters are worked up into proposals.
const maxOwn = 150

// fromReviews proposes what reviewers keep asking for.
func (d *discovery) fromReviews(ctx context.Context, assistant *assist.Assistant) ([]Proposal, error) {
	if len(d.remarks) == 0 {
		return nil, nil
	}
	common, err := known.Find(ctx, known.Search{Remarks: d.remarks, Listener: d.listener, Vocabulary: d.vocabulary, Repo: d.Repo})
	if err != nil {
		return nil, err
	}
	clusters, err := cluster.Find(ctx, d.remarks, d.vocabulary)
	if err != nil {
		return nil, err
	}
	latest := d.remarks[len(d.remarks)-1].Date
	peculiar := d.ownTopics(clusters, common)
	slices.SortStableFunc(peculiar, func(a, b remark.Topic) int {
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
		// Many remarks on all kinds of code share no shape, and the search would only cost time.
		if i >= len(common) || len(t.For) <= 30 {
			if err := own.AddRule(ctx, &topics[i], d.remarks, i >= len(common)); err != nil {
				return nil, err
			}
		}
	}
	records, err := d.replay(ctx, topics)
	if err != nil {
		return nil, err
	}
	var proposals []Proposal
	for i, t := range topics {
		source := Review
		if _, listed := catalog.Get(t.Convention.ID); listed && i < len(common) {
			source = Catalogue
		}
		p := propose(temper(t, records[i]), source, latest)
		p.Support.Replayed, p.Support.Flagged = records[i].replayed, records[i].flagged
		proposals = append(proposals, p)
	}
	return proposals, nil
}

// ownTopics returns the clusters that are conventions of their own. A cluster
// that is mostly a common convention shows how this project's reviewers put it,
// and its other remarks join that convention.
func (d *discovery) ownTopics(clusters []cluster.Cluster, common []remark.Topic) []remark.Topic {
	claims := map[*remark.Remark][]int{}
	for i, t := range common {
		for _, r := range slices.Concat(t.For, t.Against) {
			claims[r] = append(claims[r], i)
		}
	}
	var topics []remark.Topic
	for _, c := range clusters {
		votes := make([]int, len(common)+1)
		var free []*remark.Remark
		for _, r := range c.Remarks {
			for _, i := range claims[r] {
				votes[i]++
			}
			if claims[r] == nil {
				free = append(free, r)
			}
		}
		most := slices.Max(votes)
		if most >= 2 && 2*most >= len(c.Remarks) {
			host := &common[slices.Index(votes, most)]
			host.For = append(host.For, own.Alike(c, free, host.For)...)
			continue
		}
		if 2*len(free) <= len(c.Remarks) {
			continue
		}
		c.Remarks = free
		t, ok := own.Topic(c, d.vocabulary, d.remarks)
		if !ok {
			continue
		}
		if twin := slices.IndexFunc(topics, func(other remark.Topic) bool { return other.Convention.ID == t.Convention.ID }); twin >= 0 {
			topics[twin].For = append(topics[twin].For, t.For...)
		} else {
			topics = append(topics, t)
		}
	}
	own.Oppose(common, d.remarks)
	own.Oppose(topics, d.remarks)
	return topics
}
