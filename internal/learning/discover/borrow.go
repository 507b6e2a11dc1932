package discover

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// Borrowed is the source of a proposal that another project's pack supplied.
const Borrowed Source = "pack"

const borrowReplays = 300 // the newest changes that a pack is tried on

// Borrow replays another project's conventions on this one, and proposes those that hold.
func Borrow(ctx context.Context, foreign []rules.Convention, existing []rules.Convention, replay backtest.Options) (*Result, error) {
	result := &Result{Version: 1, Notes: []string{}}
	own := &rules.Book{Conventions: existing}
	foreign = slices.DeleteFunc(slices.Clone(foreign), func(c rules.Convention) bool {
		_, err := own.Find(c.ID)
		return err == nil || c.Status == rules.Retired
	})
	for i, c := range foreign {
		foreign[i] = pack.Anonymous(c) // Its evidence is another project's reviews.
	}
	if len(foreign) == 0 {
		result.Proposals, result.Notes = finish(nil), []string{"The project has every convention of the pack already."}
		return result, nil
	}
	replay.Limit, replay.Samples = borrowReplays, 5
	report, err := backtest.Run(ctx, foreign, replay)
	if err != nil {
		return nil, err
	}
	here := report.Repositories[0]
	result.Read = Read{Changes: here.Changes, Requests: here.Comments}
	var proposals []Proposal
	for _, record := range here.Conventions {
		c := foreign[slices.IndexFunc(foreign, func(c rules.Convention) bool { return c.ID == record.ID })]
		verdict, err := proveBorrowed(ctx, c, record)
		if err != nil {
			return nil, err
		}
		if verdict.Next == nil {
			result.Notes = append(result.Notes, fmt.Sprintf("%s is not proposed: %s.", c.ID, verdict.Reason))
		} else {
			proposals = append(proposals, borrowed(*verdict.Next, record))
		}
	}
	slices.SortStableFunc(proposals, func(a, b Proposal) int { return cmp.Compare(b.score, a.score) })
	result.Proposals = finish(proposals)
	return result, nil
}

// proveBorrowed puts a pack's convention through the gates, with the counts of its backtest.
func proveBorrowed(ctx context.Context, c rules.Convention, r backtest.Record) (graduate.Proposal, error) {
	card := rules.Scorecard{Replayed: r.Applied - r.Unchecked.Count, Flagged: r.Flagged, Comments: r.Preempted.Count, Caught: r.Preempted.Count}
	switch {
	case r.WithoutModel && r.Tier == rules.Judgment:
		return graduate.Proposal{Reason: "only a model can replay it"}, nil
	case card.Replayed <= 0:
		return graduate.Proposal{Reason: "no change had the occasion to break it"}, nil
	}
	claim := graduate.Claim{Convention: c, Source: "the pack " + c.Origin.Pack, Exact: true, Measured: card}
	verdicts, err := graduate.Prove(ctx, []graduate.Claim{claim}, graduate.Options{})
	if err != nil {
		return graduate.Proposal{}, err
	}
	return verdicts[0], nil
}

func borrowed(c rules.Convention, r backtest.Record) Proposal {
	checked := r.Applied - r.Unchecked.Count
	basis := fmt.Sprintf("From %s; kept in %d of the last %s that it applies to", c.Origin.Pack, checked-r.Flagged, english.Count(checked, "change"))
	if r.Preempted.Count > 0 {
		basis += ", and asked for in " + english.Count(r.Preempted.Count, "review comment")
	}
	if r.Surveyed {
		basis += "; " + english.Count(r.Today.Count, "violation") + " on the default branch"
	}
	for _, s := range r.Preempted.Samples {
		number, _ := strconv.Atoi(strings.TrimPrefix(s.Change, "#")) // A comment is always on a numbered change.
		c.Evidence = append(c.Evidence, rules.Evidence{Change: number, Thread: s.Thread, URL: s.URL, Reviewer: s.Reviewer, Date: rules.Date(s.Date), Quote: s.Quote})
	}
	c.Status, c.Origin = rules.Proposed, rules.Origin{}
	return Proposal{Convention: c, Source: Borrowed, Basis: basis + ".", score: float64(r.Preempted.Count) + float64(checked-r.Flagged)/borrowReplays}
}
