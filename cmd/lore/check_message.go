package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
)

func (a *app) checkMessageCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check-message FILE",
		Short:   "Check a commit message, from a commit-msg hook",
		Example: `  lore check-message "$1"    # in .git/hooks/commit-msg`,
		Args:    cobra.ExactArgs(1),
	}
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		message, err := os.ReadFile(a.path(args[0]))
		if err != nil {
			return usagef("%w; give the file that git passes to the commit-msg hook", err)
		}
		outputs, err := parseOutputs(*format, nil)
		if err != nil {
			return err
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			outcome, err := project.CheckMessage(cmd.Context(), book, string(message), a.services(project))
			if err == nil {
				err = a.writeReports(reportOf(outcome), outputs)
			}
			if err != nil {
				return err
			}
			return verdictCode(outcome.Result.Verdict)
		})
	}
	return cmd
}
