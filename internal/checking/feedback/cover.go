package feedback

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// cover finds what a command's convention objected to when the command was written.
func (r *reader) cover(ctx context.Context, c *Command) {
	if r.Today != nil && len(ofConvention(r.Today.Findings, c.Convention)) == 0 {
		return
	}
	push, err := r.revision(c.At)
	if err == nil {
		err = r.replay(ctx, c, push, c.At)
	}
	if err != nil {
		c.Gap = err.Error()
	}
}

// coverThread finds the finding of a thread, whose mark names it and its revision.
func (r *reader) coverThread(ctx context.Context, c *Command, p forge.Post, mark Mark) {
	if r.Today != nil {
		c.Revision, c.Findings = mark.Revision, r.Today.Findings
	} else if err := r.replay(ctx, c, forge.Push{SHA: mark.Revision}, p.CreatedAt); err != nil {
		c.Gap = err.Error()
	}
	c.Findings = withFingerprint(c.Findings, mark.Fingerprint)
}

// revision returns the last push before a moment. A push in the same instant counts as later.
func (r *reader) revision(at time.Time) (last forge.Push, _ error) {
	pushes, err := r.pushes()
	for _, p := range pushes {
		if !p.At.IsZero() && p.At.Before(at) && p.At.After(last.At) {
			last = p
		}
	}
	switch m := r.Request; {
	case last.SHA != "":
		return last, nil
	// Every push moves a merge request's update time.
	case len(pushes) == 0 && m.HeadSHA != "" && !m.UpdatedAt.IsZero() && !m.UpdatedAt.After(at):
		return forge.Push{SHA: m.HeadSHA}, nil
	case err == nil:
		err = errors.New("the forge has no record of a push before it")
	}
	return last, fmt.Errorf("the revision that it was written on is not known (%w)", err)
}

// replay runs today's form of a command's convention on the merge request as it was.
func (r *reader) replay(ctx context.Context, c *Command, push forge.Push, at time.Time) error {
	convention, _ := r.convention(c.Convention)
	convention.Status = rules.Active
	c.Revision = push.SHA
	then, err := r.Change(ctx, push)
	if err != nil {
		return fmt.Errorf("the revision that it was written on, %.8s, could not be had (%w)", push.SHA, err)
	}
	redescribed, err := r.describe(then, convention, at)
	if err != nil {
		return err
	}
	c.Change = then
	if r.Today != nil && convention.Tier() == rules.Judgment {
		c.Findings = alreadyThere(ofConvention(r.Today.Findings, convention.ID), then, r.Today.Change)
	} else {
		err = r.run(ctx, c, convention)
	}
	if redescribed {
		c.Findings = slices.DeleteFunc(c.Findings, func(f check.Finding) bool { return f.Part == string(forge.Description) })
	}
	return err
}

func (r *reader) run(ctx context.Context, c *Command, convention rules.Convention) error {
	set, err := check.Compile([]rules.Convention{convention})
	if err != nil {
		return err
	}
	options := r.Check
	options.Muted, options.ModelRequired = nil, false
	if r.Today != nil {
		options.Judge = credulous{}
	}
	result, err := set.Run(ctx, c.Change, options)
	if err == nil && slices.ContainsFunc(result.Skipped, func(s check.Skip) bool { return s.Code == check.NoModel }) {
		if c.Unjudged = true; convention.Rule != nil {
			options.Judge = credulous{}
			result, err = set.Run(ctx, c.Change, options)
		}
	}
	if err != nil {
		return err
	}
	c.Findings = result.Findings
	if r.Today != nil {
		had := fingerprints(result.Findings)
		c.Findings = only(r.Today.Findings, func(f check.Finding) bool { return had[f.Fingerprint] })
	}
	for _, s := range result.Skipped {
		if s.Code == check.CouldNotCheck {
			return fmt.Errorf("the revision that it was written on, %.8s, could not be checked in full (%s)", c.Revision, s.Reason)
		}
	}
	return nil
}

// credulous confirms every candidate of a rule, and so says without a model where findings can have been.
type credulous struct{}

func (credulous) Judge(_ context.Context, _ *change.Change, cases []check.Case) (ruling check.Ruling, _ error) {
	for _, c := range cases {
		ruling.Findings = append(ruling.Findings, c.Candidates...)
	}
	return ruling, nil
}

// describe gives a change the title and labels that it had at a moment, as far
// as the convention looks at them. It reports whether the description has been
// edited since; no forge says reliably what it was before.
func (r *reader) describe(c *change.Change, convention rules.Convention, at time.Time) (redescribed bool, _ error) {
	m := r.Request
	c.Title, c.Draft, c.Description, c.Labels = m.Title, m.Draft, m.Description, slices.Clone(m.Labels)
	c.Author, c.SourceBranch, c.TargetBranch = m.Author.Login, m.SourceBranch, m.TargetBranch
	c.Unknown &= change.Year
	for _, part := range []forge.Part{forge.Title, forge.Labels, forge.Description} {
		ruled := Reads(convention, part)
		if !ruled && (convention.Judge == nil || !slices.Contains(convention.Judge.Sights(), rules.Sight(part))) {
			continue
		}
		edits, err := r.edits[part]()
		if err != nil {
			return false, fmt.Errorf("the %s at that time could not be established (%w)", part, err)
		}
		for _, e := range slices.Backward(edits) {
			switch {
			case e.At.Before(at):
			case part == forge.Title:
				c.Title = e.From
			case part == forge.Labels && e.From != "":
				c.Labels = append(c.Labels, e.From)
			case part == forge.Labels:
				c.Labels = slices.DeleteFunc(c.Labels, func(name string) bool { return name == e.To })
			case ruled:
				return true, errors.New("the description has been edited since")
			default:
				redescribed = true
			}
		}
	}
	return redescribed, nil
}

// Reads reports whether a convention's rule may read a part of the merge request.
func Reads(c rules.Convention, part forge.Part) bool {
	return c.Rule != nil && strings.Contains(literals().ReplaceAllString(c.Rule.When+" "+c.Rule.Require+" "+c.Rule.Forbid, ""), string(part))
}

var literals = lazy.Regexp(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|` + "`[^`]*`")

func only(findings []check.Finding, keep func(check.Finding) bool) (kept []check.Finding) {
	for _, f := range findings {
		if keep(f) {
			kept = append(kept, f)
		}
	}
	return kept
}

func ofConvention(findings []check.Finding, id string) []check.Finding {
	return only(findings, func(f check.Finding) bool { return f.Convention == id })
}

func withFingerprint(findings []check.Finding, fingerprint string) []check.Finding {
	return only(findings, func(f check.Finding) bool { return f.Fingerprint == fingerprint })
}

func fingerprints(findings []check.Finding) map[string]bool {
	set := map[string]bool{}
	for _, f := range findings {
		set[f.Fingerprint] = true
	}
	return set
}
