package discover

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// gather runs each derived rule that needs no judge on all the commented code. A comment whose edit
// mends a finding joins the rule's topic, if it says only "ditto" or reads like the others.
// One on which the rule is silent, and that reads unlike them, leaves. A whole topic that
// another's rule explains is the same convention, and joins it. The catalogue's rules have gathered theirs already.
func (s *study) gather(ctx context.Context, topics []review.Topic) ([]review.Topic, error) {
	slices.SortStableFunc(topics, func(a, b review.Topic) int { return cmp.Compare(b.Confidence, a.Confidence) })
	var mechanical []rules.Convention
	home := map[*review.Comment]int{}
	for i, t := range topics {
		if c := t.Convention; c.Tier() == rules.Mechanical && !t.Exact {
			c.ID = strconv.Itoa(i) // Ids are not yet unique.
			mechanical = append(mechanical, c)
		}
		for _, r := range t.For {
			home[r] = i
		}
	}
	signs, err := s.reading.Probe.Run(ctx, mechanical)
	if err != nil {
		return nil, err
	}
	for _, c := range mechanical {
		i, _ := strconv.Atoi(c.ID) // Numbered above.
		if len(topics[i].For) == 0 {
			continue // It has joined a surer topic.
		}
		fired, mended := map[*review.Comment]bool{}, map[*review.Comment]bool{}
		var loose []*review.Comment
		for k, r := range s.comments {
			fired[r], mended[r] = slices.Contains(signs[k].Fired, c.ID), slices.Contains(signs[k].Mended, c.ID)
			if _, taken := home[r]; mended[r] && !taken {
				loose = append(loose, r)
			}
		}
		s.absorb(topics, i, fired, mended)
		s.sift(&topics[i], loose, fired, mended)
		for _, r := range topics[i].For {
			home[r], s.explained[r] = i, fired[r]
		}
	}
	return slices.DeleteFunc(topics, func(t review.Topic) bool { return !review.Recurs(t.For) }), nil
}

// absorb moves into one topic those that its rule explains.
func (s *study) absorb(topics []review.Topic, into int, fired, mended map[*review.Comment]bool) {
	host := &topics[into]
	centre := s.grouping.Of(host.For)
	for i := range topics {
		t := &topics[i]
		// Two exact rules that fire on the same lines still ask for two things.
		surer := t.Exact || i < into && t.Convention.Tier() == rules.Mechanical
		if i == into || surer || review.Share(t.For, func(r *review.Comment) bool { return fired[r] }) < 0.6 {
			continue
		}
		byEdits := review.Share(t.For, func(r *review.Comment) bool { return mended[r] && r.Edit.Small() })
		if alike := s.grouping.Alike(centre, s.grouping.Of(t.For)); alike >= 0.4 || alike >= 0.1 && byEdits >= 0.4 {
			host.For, host.Confidence = append(host.For, t.For...), max(host.Confidence, t.Confidence)
			t.For = nil
		}
	}
}

// sift takes in the loose comments that belong to a topic, and puts out its strays.
func (s *study) sift(t *review.Topic, loose []*review.Comment, fired, mended map[*review.Comment]bool) {
	centre := s.grouping.Of(t.For)
	belongs := func(r *review.Comment) bool { return s.grouping.Belongs(r, centre) >= 0.5 }
	// Some rules cannot tell from a fragment, and then their silence means nothing.
	if review.Share(t.For, func(r *review.Comment) bool { return fired[r] }) >= 0.5 {
		t.For = slices.DeleteFunc(t.For, func(r *review.Comment) bool { return !fired[r] && !belongs(r) })
	}
	// A comment on the same code may be about something else: its edit leaves the finding, and it has words of its own.
	shared := review.Common(t.For, func(r *review.Comment) []string { return s.vocabulary.Stems(r.Prose) })
	t.For = slices.DeleteFunc(t.For, func(r *review.Comment) bool {
		stems := s.vocabulary.Stems(r.Prose)
		echoes := slices.ContainsFunc(shared, func(word review.Tally) bool { return slices.Contains(stems, word.Key) })
		return fired[r] && r.Edit.Small() && r.Edit.After != "" && !mended[r] && len(stems) > 1 && !echoes
	})
	for _, r := range loose {
		ditto := len(s.vocabulary.Stems(r.Prose)) == 0 && r.Edit.Small()
		if !slices.Contains(t.Against, r) && (ditto || belongs(r)) {
			t.For = append(t.For, r)
		}
	}
}
