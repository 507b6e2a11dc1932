package discover

import (
	"context"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/learning/discover/assist"
	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/habits"
	"github.com/lore/lore/internal/learning/discover/wording"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules/catalog"
)

// A study is the state of discovery from reviews.
type study struct {
	*discovery
	reading  *catalogued.Reading
	grouping *group.Grouping
	fitter   catalogued.Fitter
	// explained holds, for a comment of a topic with a rule, whether that rule fires on the commented lines.
	explained map[*review.Comment]bool
	// runnersUp holds, by the id of a requested rule, the others that its comments may ask for.
	runnersUp map[string][]string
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
	known, own, err := s.topics(ctx)
	if err != nil {
		return nil, err
	}
	if assistant != nil {
		own, err = assistant.Refine(ctx, known, own)
		if err != nil {
			return nil, err
		}
	}
	topics := slices.Concat(known, own)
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
	reading, err := catalogued.Read(ctx, d.Repo, d.comments, d.matcher, d.vocabulary)
	if err != nil {
		return nil, err
	}
	project, err := d.project()
	if err != nil {
		d.note("No rule was tried on the project's own code, as the clone could not be read: %v", err)
	}
	var recent []*change.Change
	for _, past := range project.Recent {
		recent = append(recent, past.Change)
	}
	return &study{
		discovery: d, reading: reading, explained: map[*review.Comment]bool{}, runnersUp: map[string][]string{},
		grouping: group.NewSpace(d.comments, d.vocabulary, reading.Hints).With(weights),
		fitter:   catalogued.Fitter{Repo: d.Repo, Project: project, Comments: d.comments, Hints: reading.Hints, Trailers: habits.Trailers(recent)},
	}, ctx.Err()
}
