package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/rules"
)

func (a *app) acceptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "accept ID...",
		Short: "Turn proposed conventions on",
		Long: `Accept sets the status of conventions to active, or to trial, in which they run
but never fail a check. To turn a proposal down for good, set its status to retired.`,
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
			return a.accept(project, book, ids, status)
		})
	}
	return cmd
}

// accept checks every id before it writes any file.
func (a *app) accept(project *checking.Project, book *checking.Rulebook, ids []string, status rules.Status) error {
	chosen, err := choose(book, ids)
	if err != nil {
		return err
	}
	for _, c := range chosen {
		switch {
		case c.Origin.Pack != "":
			return usagef("%s comes from the pack %s; set its status under overrides in .lore/config.yaml", c.ID, c.Origin.Pack)
		case c.Status == rules.Retired:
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
