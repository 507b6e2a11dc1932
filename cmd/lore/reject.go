package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/teach"
	"github.com/lore/lore/rules"
)

func (a *app) rejectCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "reject ID...",
		Short: "Turn proposals down for good",
		Long: `Reject saves conventions as retired, so that they do not run and are never proposed
again. It takes any id that lore discover printed, saved or not.`,
		Example: `  lore reject commit-body-wrap --reason "We squash, and rewrite the message."`,
		Args:    cobra.MinimumNArgs(1),
	}
	reason := cmd.Flags().String("reason", "rejected by a maintainer", "say why, in `TEXT` that stays in the file")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			return a.reject(cmd.Context(), project, book, ids, *reason)
		})
	}
	return cmd
}

// reject checks every id before it writes any file.
func (a *app) reject(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string, reason string) error {
	chosen, err := a.decideOn(ctx, project, book, ids)
	if err != nil {
		return err
	}
	if err := project.KeepStarter(book); err != nil {
		return err
	}
	for _, c := range chosen {
		retirement := rules.Retirement{Until: rules.Date(a.now().Format(time.DateOnly)), Reason: reason}
		switch {
		case c.Runs():
			c = teach.Retire(c, retirement)
		case c.Status == rules.Proposed: // It never held.
			c.Status, c.Retired = rules.Retired, &retirement
		}
		if _, err := project.Save(c); err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "%s is retired: it does not run, and will not be proposed again.\n", c.ID)
	}
	return nil
}
