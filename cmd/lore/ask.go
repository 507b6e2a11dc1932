package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/serving/ask"
)

func (a *app) askCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `ask "QUESTION"`,
		Short: "Answer a question from the conventions and past reviews, with citations",
		Long: `Ask searches the conventions, maintainers' corrections and the mined history.
Without a model it shows what matches; with one it writes an answer. Where the
evidence does not cover the question, it says so.`,
		Example: `  lore ask "How wide may a commit message be?"`,
		Args:    cobra.MinimumNArgs(1),
	}
	history := cmd.Flags().String("history", "", "search the reviews in `FILE` (default: what lore mine downloaded)")
	retired := cmd.Flags().Bool("retired", false, "search retired conventions too")
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		question := strings.TrimSpace(strings.Join(words, " "))
		if question == "" {
			return usagef(`the question is empty; try lore ask "Do I need a test?"`)
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			library, err := a.library(cmd.Context(), project, book, *history, *retired)
			if err != nil {
				return err
			}
			answer, err := library.Ask(cmd.Context(), question)
			switch {
			case err != nil:
			case *format == "json":
				err = writeJSON(a.stdout, answer)
			default:
				_, err = fmt.Fprint(a.stdout, answer)
			}
			return err
		})
	}
	return cmd
}

// library indexes all that a question can be answered from.
func (a *app) library(ctx context.Context, project *checking.Project, book *checking.Rulebook, history string, retired bool) (*ask.Library, error) {
	history, err := a.historyFile(project, history)
	if err != nil {
		return nil, err
	}
	return ask.Open(ctx, ask.Sources{
		Conventions: book.Conventions, Corrections: book.Memory.Dismissals, History: history, Retired: retired, Model: a.model(book.Config.Model, project.Root),
	})
}
