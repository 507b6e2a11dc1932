package learn

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// openProposals is how many of the best proposals are kept in the project, so that a maintainer is never handed a pile.
const openProposals = 5

// discover proposes new conventions, and refreshes the evidence of the others.
func (r *run) discover(ctx context.Context) error {
	result, err := discover.Find(ctx, discover.Options{Repo: r.Project.Repo, History: r.History, Existing: r.book.Conventions, Model: r.Model})
	if err != nil {
		return err
	}
	saved, err := result.Present(ctx, discover.Show{Limit: openProposals, Save: r.Project.Save, Refresh: true})
	for _, p := range result.Proposals {
		if slices.Contains(saved.Proposed, p.ID) {
			r.tell(Lesson{Convention: p.ID, What: "proposed", Detail: p.Summary + " Because: " + p.Basis + " To run it: `lore accept " + p.ID + " --trial`."})
		} else if slices.Contains(saved.Updated, p.ID) {
			r.tell(Lesson{Convention: p.ID, What: "new evidence", Detail: p.Basis})
		}
	}
	if err != nil {
		return err
	}
	if err := r.reload(ctx); err != nil {
		return err
	}
	return r.countSupport(result.Proposals)
}

// countSupport records what speaks for each convention in force beyond the five pieces of evidence in its file.
func (r *run) countSupport(found []discover.Proposal) error {
	for _, p := range found {
		c, err := r.book.Find(p.ID)
		if err != nil || !p.Saved || !c.Runs() {
			continue
		}
		asked := memory.Occasions(p.Evidence)
		if err := errors.Join(
			r.count(memory.Asked, c.ID, asked, r.book.Memory.Asked(c), "reviewers have asked for it on "+english.Count(asked, "change")),
			r.count(memory.Kept, c.ID, p.Kept, r.book.Memory.Kept(c), "the git log shows it kept "+english.Count(p.Kept, "time")),
		); err != nil {
			return err
		}
	}
	return nil
}

// count records a total, which is news only once it has grown by a quarter.
func (r *run) count(kind memory.Kind, id string, n, known int, detail string) error {
	if n <= known || 4*n < 5*known {
		return nil
	}
	return r.record(memory.Event{Key: fmt.Sprintf("%s:%s:%d", kind, id, n), Kind: kind, Convention: id, Count: n, Detail: detail})
}

// graduate gives a rule to each convention in force that can do without the model.
func (r *run) graduate(ctx context.Context) error {
	judged := slices.DeleteFunc(slices.Clone(r.book.Conventions), func(c rules.Convention) bool {
		return c.Judge == nil || !c.Runs() || c.Origin.Pack != "" || disputed(r.book.Memory.Standing(c))
	})
	report, err := evidence.Run(ctx, judged, r.graduation())
	if err != nil {
		return err
	}
	for _, p := range report.Proposals {
		if p.Next == nil {
			continue
		}
		card := evidence.Report{Proposals: []graduate.Proposal{p}}
		r.tell(Lesson{Convention: p.ID, What: string(memory.Graduated), Detail: "it is now " + string(p.Outcome), Scorecard: card.Text()})
		event := memory.Event{Key: "graduated:" + p.ID + ":" + string(p.Outcome), Kind: memory.Graduated, Convention: p.ID, Detail: string(p.Outcome)}
		if err := r.advance(ctx, *p.Next, event); err != nil {
			return err
		}
	}
	return nil
}

// findDrift reports the conventions that the project has stopped following. Retiring one is a person's decision.
func (r *run) findDrift(ctx context.Context) error {
	merged := landed.FromHistory(r.Project.Repo, history.LastMerged(r.changes, 2*r.Recent))
	trends, err := backtest.Drift(ctx, r.book.Conventions, merged, r.ruleOptions())
	if err != nil {
		return err
	}
	for _, t := range trends {
		if !t.Drifting {
			continue
		}
		r.report.Drift = append(r.report.Drift, t)
		// It is news once, and again if reviewers have asked for the convention since.
		key := "drifting:" + t.Convention + ":" + string(t.LastEvidence)
		if err := r.remember(memory.Event{Key: key, Kind: memory.Drifting, Convention: t.Convention, Date: t.Recent.To, Detail: t.String()}); err != nil {
			return err
		}
	}
	return nil
}
