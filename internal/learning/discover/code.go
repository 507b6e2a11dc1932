package discover

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/internal/learning/discover/habits"
)

// habitScore ranks the surest habit with what reviewers have asked for on a
// handful of occasions: a rule that people keep unasked saves them less.
const habitScore = 3

// startHabits reads the git log beside the rest of the work, and returns the function that waits for it.
func (d *discovery) startHabits(ctx context.Context) func() ([]Proposal, error) {
	var found habits.Result
	var group errgroup.Group
	if d.Repo != nil {
		group.Go(func() (err error) {
			found, err = habits.Find(ctx, d.Repo, habits.Options{Until: d.Until})
			return err
		})
	}
	return func() ([]Proposal, error) {
		if err := group.Wait(); err != nil && d.History == "" {
			return nil, fmt.Errorf("read the git log: %w", err)
		} else if err != nil {
			d.note("Habits and migrations were left out, as the git log could not be read: %v", err)
			return nil, ctx.Err()
		}
		d.result.Notes = append(d.result.Notes, found.Notes...)
		var proposals []Proposal
		for _, h := range found.Habits {
			p := Proposal{Convention: h.Convention, Source: Habit, Basis: h.Basis, Kept: h.Kept, score: habitScore * h.Strength}
			p.Preview = Preview{Edit: Edit{h.Path, h.Before, h.After}, banned: h.Banned}
			if h.Migration {
				p.Source = Migration
			}
			proposals = append(proposals, p)
		}
		return proposals, nil
	}
}
