package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/serving/ask"
)

func (a *app) askCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `ask "QUESTION"`,
		Short: "Answer a question from the conventions, documents, notes and past reviews, with citations",
		Long: `Ask searches the conventions, maintainers' corrections, the tracked documents,
the notes and the mined history. Without a model it shows what matches; with one
it writes an answer. Where nothing is about the question, it says so.`,
		Example: `  lore ask "How wide may a commit message be?"`,
		Args:    cobra.MinimumNArgs(1),
	}
	history := cmd.Flags().String("history", "", "search the reviews in `FILE` (default: what lore mine downloaded)")
	retired := cmd.Flags().Bool("retired", false, "search retired conventions and replaced notes too")
	dirs := clonesFlag(cmd)
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		question := strings.TrimSpace(strings.Join(words, " "))
		if question == "" {
			return usagef(`the question is empty; try lore ask "Do I need a test?"`)
		}
		return a.withClones(cmd.Context(), *dirs, func(clones []clone) error {
			library, err := a.library(cmd.Context(), clones, *history, *retired)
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
func (a *app) library(ctx context.Context, clones []clone, history string, retired bool) (*ask.Library, error) {
	var all []ask.Sources
	for _, c := range clones {
		s := ask.Sources{Repository: c.name, Conventions: c.book.Conventions, Corrections: c.book.Memory.Dismissals, NotesFolder: c.project.FromRoot(""), Retired: retired}
		var err error
		if s.History, err = a.historyFile(c.project, history); err != nil {
			return nil, err
		}
		if s.Notes, err = c.project.Notes(c.book); err != nil {
			return nil, err
		}
		if s.Documents, err = c.project.Documents(ctx); err != nil {
			return nil, err
		}
		s.Private = c.book.Config.Model.Exclude
		all = append(all, s)
	}
	return ask.Open(ctx, a.model(clones[0].book.Config.Model, clones[0].project.Root), all...)
}
