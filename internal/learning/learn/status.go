package learn

import (
	"context"
	"fmt"
	"slices"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/rules"
)

const (
	cleanFirings      = 3   // changes whose authors mended its findings, before a trial ends
	promoteConfidence = 0.7 // and the confidence that it then needs
	disputes          = 2   // changes on which a rule's findings were dismissed, before it is in doubt
	fixesPerDispute   = 4   // how many mended changes outweigh one dismissal
)

// disputed reports whether a rule keeps being dismissed.
func disputed(s memory.Standing) bool {
	return s.RuleDismissed >= disputes && s.Fixed < fixesPerDispute*s.RuleDismissed
}

// reviewStatuses promotes and demotes conventions by their record. An event's key
// has the count of dismissals, so a move that a person undid is not proposed again until there is news.
func (r *run) reviewStatuses(ctx context.Context) error {
	for _, c := range slices.Clone(r.book.Conventions) {
		s := r.book.Memory.Standing(c)
		kind, why := move(c, s, r.book.Config.Feedback.MuteBelow)
		key := fmt.Sprintf("%s:%s:%d", kind, c.ID, s.Dismissed)
		if kind == "" || r.book.Memory.Has(key) {
			continue
		}
		if c.Origin.Pack != "" {
			r.notef("%s would be %s (%s), but it comes from a pack; set its status under overrides in .lore/config.yaml", c.ID, kind, why)
			continue
		}
		c.Status = rules.Trial
		switch kind {
		case memory.Promoted:
			c.Status = rules.Active
		case memory.Rejudged:
			c.Judge = &rules.Judge{Question: c.Scorecard.Asked, Sees: c.Scorecard.Saw}
		}
		r.tell(Lesson{Convention: c.ID, What: string(kind), Detail: why})
		if err := r.advance(ctx, c, memory.Event{Key: key, Kind: kind, Convention: c.ID, Detail: why}); err != nil {
			return err
		}
	}
	return nil
}

// move returns what should become of a convention and why, or "" if it stays as it is.
func move(c rules.Convention, s memory.Standing, threshold float64) (memory.Kind, string) {
	switch active := c.EffectiveStatus() == rules.Active; {
	case !c.Runs():
	case c.Judge == nil && disputed(s) && s.RuleDismissed > disputes && c.Scorecard != nil && c.Scorecard.Asked != "":
		return memory.Rejudged, fmt.Sprintf("its rule was dismissed on %d changes, so the model confirms its findings again, on trial", s.RuleDismissed)
	case active && c.Judge == nil && disputed(s):
		return memory.Demoted, fmt.Sprintf("its rule was dismissed on %d changes, so it goes back on trial", s.RuleDismissed)
	case c.Blocks() && s.Dismissed > 0 && s.Confidence() < threshold:
		return memory.Demoted, fmt.Sprintf("it blocks with a confidence under %v, so it goes on trial", threshold)
	case !active && c.Judge == nil && !disputed(s) && s.Fixed >= cleanFirings && s.Confidence() >= max(promoteConfidence, threshold):
		return memory.Promoted, fmt.Sprintf("authors mended its findings on %d changes, so it becomes active, with severity %s", s.Fixed, c.EffectiveSeverity())
	}
	return "", ""
}
