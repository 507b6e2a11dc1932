package discover

import (
	"context"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/learning/discover/bans"
	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/wording"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/past/review"
)

const (
	maxTopics     = 230  // how many groups are worked up into proposals
	minConfidence = 0.04 // below this a group is not worth a maintainer's glance
	banChance     = 0.7  // that a comment asks for the ban that cites it
)

// topics finds what the comments ask for. Lore has its own words for the known ones: the common conventions
// and the bans. Their rules take their comments first, since one group often holds several requests.
func (s *study) topics(ctx context.Context) (known, own []review.Topic, err error) {
	known, err = s.ruled(ctx)
	if err != nil {
		return nil, nil, err
	}
	known = append(known, s.banned(known)...)
	var settled []*group.Group
	for _, t := range known {
		settled = append(settled, s.grouping.Of(t.For))
	}
	groups := s.grouping.Regroup(settled)
	for i, g := range settled {
		known[i].Confidence = g.Confidence * g.Novelty
		known[i].For = s.grouping.WithoutStrays(g)
	}
	var rest []review.Topic
	var guesses [][]catalogued.Guess
	for _, g := range groups {
		if len(settled)+len(rest) >= maxTopics || g.Confidence*g.Novelty < minConfidence {
			break
		}
		t := review.Topic{Confidence: g.Confidence * g.Novelty}
		t.For, t.Against = wording.Sides(s.plainestFirst(s.grouping.WithoutStrays(g)))
		// A few comments that a rule has taken must not keep it from a far larger group.
		adopted := func(id string) bool {
			return slices.ContainsFunc(known, func(k review.Topic) bool { return k.Convention.ID == id && 2*len(k.For) > len(t.For) })
		}
		if review.Recurs(t.For) {
			rest = append(rest, t)
			guesses = append(guesses, append(s.fitter.TrailerGuess(t.For), s.reading.Guesses(s.grouping.Name(g.Members), adopted)...))
		}
	}
	if err := s.recogniseAll(ctx, rest, guesses); err != nil {
		return nil, nil, err
	}
	for _, t := range rest {
		if t.Common {
			known = join(known, t)
		} else if s.word(&t) {
			own = join(own, t)
		}
	}
	return known, own, nil
}

// ruled returns a topic for each of the catalogue's rules that reviewers ask for.
func (s *study) ruled(ctx context.Context) ([]review.Topic, error) {
	hearing, err := s.reading.Hear(ctx, s.grouping, s.grouping.Find())
	if err != nil {
		return nil, err
	}
	var requested, topics []review.Topic
	var guesses [][]catalogued.Guess
	for _, request := range hearing.Requests() {
		for _, r := range request.Comments {
			s.explained[r] = true
		}
		s.grouping.Attest(request.Comments, func(r *review.Comment) float64 { return request.Chances[r] })
		s.runnersUp[request.Rules[0]] = request.RunnersUp
		requested = append(requested, review.Topic{For: request.Comments})
		guesses = append(guesses, []catalogued.Guess{request.Guess})
	}
	err = s.recogniseAll(ctx, requested, guesses)
	for _, t := range requested {
		if t.Common {
			topics = join(topics, t)
		}
	}
	return topics, err
}

// banned returns a topic for each name or line that reviewers keep sending back, in the comments that some topics have left.
func (s *study) banned(settled []review.Topic) []review.Topic {
	taken := map[*review.Comment]bool{}
	for _, t := range settled {
		for _, r := range t.For {
			taken[r] = true
		}
	}
	topics := bans.Find(s.comments, func(r *review.Comment) bool { return taken[r] })
	for _, t := range topics {
		s.grouping.Attest(t.For, func(*review.Comment) float64 { return banChance })
	}
	return topics
}

// recogniseAll tries each topic's guesses in turn, until one gives it an exact rule.
func (s *study) recogniseAll(ctx context.Context, topics []review.Topic, guesses [][]catalogued.Guess) error {
	return replay.Each(ctx, len(topics), check.Options{}, func(ctx context.Context, i int) error {
		for _, guess := range guesses[i] {
			if err := s.recognise(ctx, &topics[i], guess); err != nil || topics[i].Exact {
				return err
			}
		}
		return ctx.Err()
	})
}

// word gives one of the project's own conventions its name and its question. It reports false if there is nothing to say.
func (s *study) word(t *review.Topic) bool {
	name, ok := wording.Of(t.For, s.vocabulary)
	c := &t.Convention
	c.ID, c.Summary = name.ID, name.Summary
	c.Paths, c.Judge = review.Paths(t.For, s.comments), review.Judge(name.Summary, t.For)
	return ok
}

// recognise makes a topic the common convention that was guessed, if that fits and reviewers do not mostly ask the opposite.
func (s *study) recognise(ctx context.Context, t *review.Topic, guess catalogued.Guess) error {
	against := s.reading.Against(guess.Kind)
	opposed := func(r *review.Comment) bool { return slices.Contains(against, r) }
	if review.Share(t.For, opposed) >= 0.5 {
		return nil
	}
	if err := s.fitter.Settle(ctx, guess, t); err != nil || t.Convention.ID == "" {
		return err
	}
	t.Common, t.For = true, slices.DeleteFunc(t.For, opposed)
	t.Against = append(slices.DeleteFunc(t.Against, opposed), against...)
	return nil
}

// join adds a topic to a list, or its comments to the surer topic that has its id.
func join(topics []review.Topic, t review.Topic) []review.Topic {
	i := slices.IndexFunc(topics, func(other review.Topic) bool {
		return other.Convention.ID == t.Convention.ID && sameTrailer(other.Convention, t.Convention)
	})
	if i < 0 {
		return append(topics, t)
	}
	if t.Convention.Rule != nil && (topics[i].Convention.Rule == nil || t.Exact && t.Caught > topics[i].Caught) {
		topics[i].Convention, topics[i].Exact, topics[i].Tried, topics[i].Caught = t.Convention, t.Exact, t.Tried, t.Caught
	}
	topics[i].For, topics[i].Confidence = append(topics[i].For, t.For...), max(topics[i].Confidence, t.Confidence)
	return topics
}
