package main

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/rules"
)

func (a *app) acceptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "accept ID...",
		Short: "Turn proposed conventions on",
		Long: `Accept sets the status of conventions to active, or to trial, in which they run
but never fail a check. It takes any id that lore discover printed, saved or not.`,
		Example: "  lore accept commit-signed-off\n  lore accept --trial commit-body-wrap",
		Args:    cobra.MinimumNArgs(1),
	}
	trial := cmd.Flags().Bool("trial", false, "report violations, but never fail a check")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		status := rules.Active
		if *trial {
			status = rules.Trial
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			return a.accept(cmd.Context(), project, book, ids, status)
		})
	}
	return cmd
}

// accept checks every id before it writes any file.
func (a *app) accept(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string, status rules.Status) error {
	chosen, err := a.decideOn(ctx, project, book, ids)
	if err != nil {
		return err
	}
	for _, c := range chosen {
		if c.Status == rules.Retired {
			return usagef("%s is retired; to bring it back, edit %s", c.ID, c.Origin.File)
		}
	}
	if err := project.KeepStarter(book); err != nil {
		return err
	}
	for _, c := range chosen {
		c.Status = status
		if _, err := project.Save(c); err != nil {
			return err
		}
		effect := "is reported, and does not fail the check"
		if c.Blocks() {
			effect = "fails the check"
		}
		fmt.Fprintf(a.stdout, "%s now has the status %s: a violation %s.\n", c.ID, status, effect)
	}
	return nil
}

// decideOn returns the conventions that ids name: the project's own, or proposals that were not saved.
func (a *app) decideOn(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string) ([]rules.Convention, error) {
	// Where the cache was cleared, or the id was printed on another machine, discovery gives the same ids again.
	rediscover := sync.OnceValues(func() (*discover.Result, error) {
		options, err := a.discoverOptions(project, book, "")
		if err != nil {
			return &discover.Result{}, nil //nolint:nilerr // Outside a repository there is nothing to find.
		}
		return discover.Find(ctx, options)
	})
	var chosen []rules.Convention
	for i, id := range ids {
		if slices.Index(ids, id) < i {
			continue
		}
		c, unknown := book.Find(id)
		if unknown == nil && c.Origin.Pack != "" {
			return nil, usagef("%s comes from the pack %s; set its status under overrides in .lore/config.yaml", c.ID, c.Origin.Pack)
		}
		found := unknown == nil
		if !found {
			c, found = a.shelf(project).Get(id)
		}
		if !found {
			result, err := rediscover()
			if err != nil {
				return nil, err
			}
			k := slices.IndexFunc(result.Proposals, func(p discover.Proposal) bool { return p.ID == id })
			if k < 0 {
				return nil, usagef("%w (`lore list` shows them all, and `lore discover` the proposals)", unknown)
			}
			c = result.Proposals[k].File()
		}
		chosen = append(chosen, c)
	}
	return chosen, nil
}
