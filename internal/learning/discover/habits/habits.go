// Package habits finds conventions in the repository alone: what a project's code and
// changes nearly always do, and the APIs that it has moved away from.
//
// Conventions that are well kept draw no review comments, so this is the only
// place where they show. Every rule is run by the check engine before it is
// proposed. The package leaves out what any project would seem to keep.
package habits

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Options say which part of the log to read.
type Options struct {
	Until time.Time // what was committed at or after this moment is left out
}

// A Result is what the log shows.
type Result struct {
	Habits []Habit // strongest first
	Notes  []string
}

// A Habit is a convention with the case for it.
type Habit struct {
	Convention rules.Convention
	Basis      string // such as "kept in 97% of the last 500 changes"
	Kept       int    // the changes that kept it, or the uses that a migration did away with
	Migration  bool
	Strength   float64 // from 0 to 1

	Path, Before, After string     // a line of the project's that shows it; only a migration has a Before
	Banned              guides.Ban // by a migration

	inTree bool // it was counted on the default branch, and recent changes have yet to confirm it
}

// Find reads the default branch. A log that is too short to tell is a note, not an error.
func Find(ctx context.Context, repo *git.Repo, options Options) (Result, error) {
	var result Result
	tip, err := landed.Tip(ctx, repo)
	if err != nil {
		return Result{Notes: []string{"The repository has no commits to read habits from."}}, ctx.Err()
	}
	p, err := readProject(ctx, repo, tip, options.Until)
	if err != nil {
		return result, err
	}
	if shallow, _ := repo.Shallow(ctx); shallow {
		result.Notes = append(result.Notes, "This clone is shallow, so habits and migrations may be missed; run git fetch --unshallow.")
	}
	if len(p.landings) < fewestChanges {
		result.Notes = append(result.Notes, fmt.Sprintf("The git log is too short to show habits: it takes %d changes, and there are %d.", fewestChanges, len(p.landings)))
		return result, nil
	}
	if err := p.readMessages(ctx); err != nil {
		return result, err
	}

	sources := []func(context.Context) ([]Habit, error){p.migrations, p.wording, p.inFiles, p.inTree}
	found := make([][]Habit, len(sources))
	group, groupCtx := errgroup.WithContext(ctx)
	for i, source := range sources {
		group.Go(func() (err error) {
			found[i], err = source(groupCtx)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return result, err
	}
	taken := map[string]bool{}
	for _, h := range slices.Concat(found...) {
		if h.Convention.Examples, err = replay.TrueExamples(ctx, h.Convention); err != nil {
			return result, err
		}
		if !taken[h.Convention.ID] && slices.ContainsFunc(h.Convention.Examples, func(e rules.Example) bool { return e.Bad != nil }) {
			taken[h.Convention.ID] = true
			result.Habits = append(result.Habits, h)
		}
	}
	if result.Habits, err = p.proven(ctx, result.Habits, options.Until); err != nil {
		return result, err
	}
	slices.SortFunc(result.Habits, func(a, b Habit) int {
		return cmp.Or(cmp.Compare(b.Strength, a.Strength), cmp.Compare(a.Convention.ID, b.Convention.ID))
	})
	return result, nil
}

// proven returns the habits that pass the gates, each with its scorecard.
func (p *project) proven(ctx context.Context, habits []Habit, until time.Time) ([]Habit, error) {
	past, err := evidence.Project(ctx, p.repo, until)
	if err != nil {
		return nil, err
	}
	past.Tree = nil // The habits were counted there already.
	claims := make([]graduate.Claim, len(habits))
	for i, h := range habits {
		claims[i] = graduate.Claim{Convention: h.Convention, Source: "the git log", Exact: true}
		if card := h.Convention.Scorecard; card != nil {
			claims[i].Measured = *card
		}
	}
	verdicts, err := graduate.Prove(ctx, claims, past)
	var passed []Habit
	for i, verdict := range verdicts {
		card := verdict.Scorecard
		lapsed := habits[i].inTree && card.Flagged > 1 && !graduate.Kept(card.Replayed, card.Flagged)
		if verdict.Next != nil && !lapsed {
			habits[i].Convention = *verdict.Next
			passed = append(passed, habits[i])
		}
	}
	return passed, err
}
