package discover

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// A Preview is what a proposal would mean for the project.
type Preview struct {
	Edit Edit `json:"edit,omitzero"`

	sentence bool             // see merelyWritten
	banned   guides.Ban       // where the rule does not show it
	record   *backtest.Record // set by Rehearse
	past     backtest.Source
}

// An Edit is the project's own code, before and after it was brought in line. A habit that was always kept has no Before.
type Edit struct {
	Path   string `json:"path"`
	Before string `json:"before,omitempty"`
	After  string `json:"after"`
}

// maxEdit is the most lines that either side of an edit may have to be shown.
const maxEdit = 3

// editOf returns what an author made of the first of the cited comments that led to a short edit.
func editOf(evidence []rules.Evidence, comments map[string]*review.Comment) Edit {
	for _, e := range evidence[:min(len(evidence), maxEvidence)] {
		c := comments[e.Thread]
		if c == nil || c.Path == "" || !c.Edit.Known || !c.Edit.Aligned || c.Declined {
			continue
		}
		edit := Edit{Path: c.Path, Before: strings.Trim(c.Lines, "\n"), After: strings.Trim(c.Edit.Became, "\n")}
		if strings.TrimSpace(edit.Before) != "" && edit.Before != edit.After && max(strings.Count(edit.Before, "\n"), strings.Count(edit.After, "\n")) < maxEdit {
			return edit
		}
	}
	return Edit{}
}

// rehearsed is how many of the newest changes a proposal is tried on.
const rehearsed = 100

// Rehearse backtests the rules of the best n proposals, so that each can say what it would have flagged.
func (r *Result) Rehearse(ctx context.Context, n int, options backtest.Options) error {
	var ruled []rules.Convention
	for _, p := range r.Best(n) {
		if p.Rule != nil {
			ruled = append(ruled, p.Convention)
		}
	}
	if len(ruled) == 0 || options.Repo == nil {
		return nil
	}
	options.Limit = rehearsed
	report, err := backtest.Run(ctx, ruled, options)
	if err == nil && options.History != "" && 2*report.Repositories[0].NotReplayed.Count > report.Repositories[0].Changes {
		options.History = "" // The clone lacks the reviewed commits.
		report, err = backtest.Run(ctx, ruled, options)
	}
	if err != nil {
		r.Notes = append(r.Notes, fmt.Sprintf("The proposals were not tried on recent changes: %v.", err))
		return ctx.Err()
	}
	here := report.Repositories[0]
	for _, record := range here.Conventions {
		p := &r.Proposals[slices.IndexFunc(r.Proposals, func(p Proposal) bool { return p.ID == record.ID })]
		p.Preview.record, p.Preview.past = &record, here.Source
	}
	return nil
}

// flags says what the rule would have said on recent changes.
func (p Preview) flags() string {
	r := p.record
	if r == nil || r.Applied == 0 {
		return ""
	}
	// A flag that a reviewer raised counts as asked for, whether or not it was then fixed.
	asked := max(r.Preempted.Count, r.MergedAnyway.Count)
	fixed := max(r.Fixed.Count-(asked-r.MergedAnyway.Count), 0)
	total := fixed + asked + r.Unremarked.Count
	text := fmt.Sprintf("%s on %s", english.Count(total, "flag"), english.Count(r.Applied, "recent change"))
	if total > 0 && p.past == backtest.FromHistory {
		text += fmt.Sprintf(": %d fixed, %d asked for, %d unremarked", fixed, asked, r.Unremarked.Count)
	}
	if r.Unchecked.Count > 0 {
		text += fmt.Sprintf(" (%d not checked in full)", r.Unchecked.Count)
	}
	return text
}

// today counts the rule's findings on the default branch.
func (p Preview) today() string {
	r := p.record
	if r == nil || !r.Surveyed {
		return ""
	}
	text := english.Count(r.Today.Count, "finding") + " on the default branch"
	if r.TodayUnchecked.Count > 0 {
		text += fmt.Sprintf(" (%s not checked)", english.Count(r.TodayUnchecked.Count, "file"))
	}
	if r.Today.Count > 0 {
		text += "; a check reports only new ones"
	}
	return text
}
