package discover

import (
	"context"
	"slices"

	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/past/review"
)

// tryRunnersUp gives a request that was left to a judge another rule that its comments ask for, if that needs none and no
// other topic has it. A project that does not keep the years of edited files up to date may well keep those of new ones.
func (s *study) tryRunnersUp(ctx context.Context, topics []review.Topic) error {
	taken := map[string]bool{}
	for _, t := range topics {
		taken[t.Convention.ID] = true
	}
	var firsts, seconds []*review.Topic
	for i, t := range topics {
		ids := slices.DeleteFunc(slices.Clone(s.runnersUp[t.Convention.ID]), func(id string) bool { return taken[id] })
		if !t.Exact || t.Convention.Judge == nil || len(ids) == 0 {
			continue
		}
		second := &review.Topic{For: t.For, Against: t.Against, Confidence: t.Confidence, Common: true}
		if err := s.fitter.Settle(ctx, catalogued.Guess{Rules: ids}, second); err != nil {
			return err
		}
		if second.Exact {
			firsts, seconds, taken[second.Convention.ID] = append(firsts, &topics[i]), append(seconds, second), true
		}
	}
	if err := s.prove(ctx, seconds); err != nil {
		return err
	}
	for i, second := range seconds {
		if second.Exact && second.Convention.Judge == nil {
			*firsts[i] = *second
		}
	}
	return nil
}
