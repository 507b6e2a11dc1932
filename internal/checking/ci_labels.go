package checking

import (
	"context"
	"errors"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
)

// label adds each convention's add_label where that mends its findings, and
// brings the result up to date: a label that a job adds starts no other job.
func (s *CI) label(ctx context.Context, outcome *Outcome, ledger *feedback.Ledger) error {
	for _, c := range outcome.Rulebook.Conventions {
		violated := func(f check.Finding) bool { return f.Convention == c.ID }
		if c.AddLabel == "" || c.EffectiveStatus() != rules.Active || slices.Contains(outcome.Change.Labels, c.AddLabel) ||
			!slices.ContainsFunc(outcome.Result.Findings, violated) {
			continue
		}
		labelled := *outcome.Change
		labelled.Labels = append(slices.Clone(labelled.Labels), c.AddLabel)
		after, ids, err := outcome.Rulebook.checkLabels(ctx, &labelled)
		if err != nil {
			return err
		}
		if !slices.Contains(after.Passed, c.ID) {
			s.notef("%s: the label %q was not added, because it would not satisfy the convention", c.ID, c.AddLabel)
			continue
		}
		if err := s.addLabel(ctx, c.AddLabel); err != nil {
			s.notef("%s: the label %q was not added: %v", c.ID, c.AddLabel, err)
			continue
		}
		s.notef("%s: added the label %q", c.ID, c.AddLabel)
		outcome.Change.Labels = labelled.Labels
		r := outcome.Result
		r.Findings = append(slices.DeleteFunc(r.Findings, func(f check.Finding) bool { return ids[f.Convention] }), after.Findings...)
		r.Skipped = append(slices.DeleteFunc(r.Skipped, func(s check.Skip) bool { return ids[s.Convention] }), after.Skipped...)
		r.Passed = append(slices.DeleteFunc(r.Passed, func(id string) bool { return ids[id] }), after.Passed...)
		r.Dismissed = slices.DeleteFunc(r.Dismissed, func(d check.Dismissed) bool { return ids[d.Convention] })
		ledger.Clear(r)
	}
	return nil
}

// checkLabels runs the mechanical conventions that read labels, and says which those are.
func (b *Rulebook) checkLabels(ctx context.Context, c *change.Change) (_ *check.Result, ids map[string]bool, err error) {
	var chosen []rules.Convention
	ids = map[string]bool{}
	for _, convention := range b.Conventions {
		if convention.Judge == nil && feedback.Reads(convention, forge.Labels) {
			chosen, ids[convention.ID] = append(chosen, convention), true
		}
	}
	part := *b
	part.Missing = nil
	if part.Set, err = check.Compile(chosen); err != nil {
		return nil, nil, err
	}
	result, err := part.Check(ctx, c, Services{})
	return result, ids, err
}

func (s *CI) addLabel(ctx context.Context, name string) error {
	ctx, cancel := context.WithTimeout(ctx, forgeDeadline)
	defer cancel()
	if exists, err := s.client.HasLabel(ctx, name); err != nil {
		return err
	} else if !exists {
		return errors.New("the project has no such label, and lore creates none")
	}
	return s.client.AddLabel(ctx, s.job.Request.Number, name)
}
