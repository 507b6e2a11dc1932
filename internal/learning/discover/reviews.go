package discover

import (
	"context"
	"slices"

	"github.com/lore/lore/internal/learning/discover/assist"
	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/wording"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules/catalog"
)

const (
	maxTopics     = 200  // how many groups are worked up into proposals
	minConfidence = 0.05 // below this a group is not worth a maintainer's glance
)

// A study is the state of discovery from reviews.
type study struct {
	*discovery
	reading  *catalogued.Reading
	grouping *group.Grouping
	fitter   catalogued.Fitter
	// explained holds, for a comment of a topic with a rule, whether that rule fires on the commented lines.
	explained map[*review.Comment]bool
}

// fromReviews proposes what reviewers keep asking for: it groups the comments, words each
// group, has graduation look for its rule, and lets the rules gather more evidence.
func (d *discovery) fromReviews(ctx context.Context, assistant *assist.Assistant) ([]Proposal, error) {
	if len(d.comments) == 0 {
		return nil, nil
	}
	s, err := d.study(ctx)
	if err != nil {
		return nil, err
	}
	common, own, err := s.topics(ctx)
	if err != nil {
		return nil, err
	}
	if assistant != nil {
		own, err = assistant.Refine(ctx, common, own)
		if err != nil {
			return nil, err
		}
	}
	topics := slices.Concat(common, own)
	wording.Oppose(topics, d.comments)
	topics = slices.DeleteFunc(topics, func(t review.Topic) bool { return !review.Recurs(t.For) })
	if err := s.graduate(ctx, topics); err != nil {
		return nil, err
	}
	topics, err = s.gather(ctx, topics)
	if err != nil {
		return nil, err
	}
	var proposals []Proposal
	for _, t := range topics {
		source := Review
		if _, listed := catalog.Get(t.Convention.ID); listed && t.Common {
			source = Catalogue
		}
		t.For, t.Words = s.plainestFirst(t.For), s.reading.Words
		proposals = append(proposals, propose(t, source, d.comments[len(d.comments)-1].Date))
	}
	return proposals, nil
}

func (d *discovery) study(ctx context.Context) (*study, error) {
	weights, err := group.Fitted()
	if err != nil {
		return nil, err
	}
	reading, err := catalogued.Read(ctx, d.comments, d.matcher, d.vocabulary)
	if err != nil {
		return nil, err
	}
	project, err := evidence.Project(ctx, d.Repo, d.Until)
	if err != nil {
		d.note("No rule was tried on the project's own code, as the clone could not be read: %v", err)
	}
	return &study{
		discovery: d, reading: reading, explained: map[*review.Comment]bool{},
		grouping: group.NewSpace(d.comments, d.vocabulary, reading.Hints).With(weights),
		fitter:   catalogued.Fitter{Repo: d.Repo, Project: project, Comments: d.comments},
	}, ctx.Err()
}

// topics words the best groups, as common conventions or as the project's own. Groups that get one id become one topic.
func (s *study) topics(ctx context.Context) (common, own []review.Topic, err error) {
	for _, g := range s.grouping.Find() {
		if len(common)+len(own) == maxTopics || g.Confidence*g.Novelty < minConfidence {
			break
		}
		t := review.Topic{Confidence: g.Confidence * g.Novelty}
		t.For, t.Against = wording.Sides(s.plainestFirst(s.grouping.CommentsOf(g.Members)))
		if !review.Recurs(t.For) {
			continue
		}
		if err := s.recognise(ctx, &t, s.grouping.Name(g.Members)); err != nil {
			return nil, nil, err
		}
		if t.Common {
			common = join(common, t)
		} else if name, ok := wording.Of(t.For, s.vocabulary); ok {
			c := &t.Convention
			c.ID, c.Summary = name.ID, name.Summary
			c.Paths, c.Judge = review.Paths(t.For, s.comments), review.Judge(name.Summary, t.For)
			own = join(own, t)
		}
	}
	return common, own, ctx.Err()
}

// recognise makes a topic a common convention, if it is one that reviewers do not mostly ask the opposite of.
func (s *study) recognise(ctx context.Context, t *review.Topic, name string) error {
	guess, ok := s.reading.Guess(t.For, name)
	if !ok {
		return nil
	}
	against := s.reading.Against(guess.Kind)
	opposed := func(r *review.Comment) bool { return slices.Contains(against, r) }
	if review.Share(t.For, opposed) >= 0.5 {
		return nil
	}
	if err := s.fitter.Settle(ctx, guess, t); err != nil {
		return err
	}
	t.Common = t.Convention.ID != ""
	if t.Common {
		t.For = slices.DeleteFunc(t.For, opposed)
		t.Against = append(slices.DeleteFunc(t.Against, opposed), against...)
	}
	return nil
}

// join adds a topic to a list, or its comments to the surer topic that has its id.
func join(topics []review.Topic, t review.Topic) []review.Topic {
	i := slices.IndexFunc(topics, func(other review.Topic) bool { return other.Convention.ID == t.Convention.ID })
	if i < 0 {
		return append(topics, t)
	}
	if topics[i].Convention.Rule == nil && t.Convention.Rule != nil {
		topics[i].Convention, topics[i].Exact, topics[i].Tried, topics[i].Caught = t.Convention, t.Exact, t.Tried, t.Caught
	}
	topics[i].For = append(topics[i].For, t.For...)
	return topics
}
