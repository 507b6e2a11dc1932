package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

type graduateFlags struct {
	history string
	write   bool
	format  *string
}

func (a *app) graduateCommand() *cobra.Command {
	var flags graduateFlags
	cmd := &cobra.Command{
		Use:   "graduate [ID...]",
		Short: "Turn conventions that need the model into rules, with proof",
		Long: `Graduate looks for a rule that can do the model's job: in the catalogue, by
generalising before/after pairs, and by asking the model if there is one. A rule
must hold on the examples, on the reviews and on the default branch. With no ID,
it goes through every convention that still uses the model.

It changes nothing without --write. Finding no sound rule is a normal result.
With --to, it exports rules as files for the project's own tools instead.`,
		Example: `  lore graduate
  lore graduate use-cmp-or --write
  lore graduate --history reviews.jsonl.gz --format json
  lore graduate --to analyzer --out-dir lint`,
	}
	flags.format = formatFlag(cmd, "text", "json")
	cmd.Flags().BoolVar(&flags.write, "write", false, "save each rule and its scorecard in the convention's file")
	cmd.Flags().StringVar(&flags.history, "history", "", "read reviews from `FILE` (default: what lore mine downloaded)")
	a.rulesFlag(cmd)
	exporting := exportFlags(cmd)
	for _, other := range []string{"write", "history", "format"} {
		cmd.MarkFlagsMutuallyExclusive("to", other)
	}
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			if exporting.given() {
				return a.export(cmd.Context(), project, book, ids, exporting)
			}
			return a.graduate(cmd.Context(), project, book, ids, flags)
		})
	}
	return cmd
}

func (a *app) graduate(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string, flags graduateFlags) error {
	conventions, err := choose(book, ids)
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		conventions = slices.DeleteFunc(conventions, func(c rules.Convention) bool { return c.Judge == nil })
	}
	reviews, err := a.historyFile(project, flags.history)
	if err != nil {
		return err
	}
	report, err := evidence.Run(ctx, conventions, evidence.Options{
		Book: book.Book, Repo: project.Repo, History: reviews, Progress: a.stderr,
		Dismissed: evidence.Dismissed(book.Memory.Dismissals, conventions),
		Types:     a.services(project).Types, Model: a.model(book.Config.Model, project.Root),
	})
	if err != nil {
		return err
	}
	messages := a.stdout
	if *flags.format == "json" {
		messages, err = a.stderr, writeJSON(a.stdout, report)
	} else {
		_, err = fmt.Fprint(a.stdout, report.Text())
	}
	ready := slices.DeleteFunc(report.Proposals, func(p graduate.Proposal) bool { return p.Next == nil })
	if err != nil || len(ready) == 0 {
		return err
	}
	if !flags.write {
		fmt.Fprintln(messages, "Nothing was changed; add --write to save.")
		return nil
	}
	for _, p := range ready {
		path, err := project.Save(*p.Next)
		if err != nil {
			return err
		}
		fmt.Fprintf(messages, "Wrote %s (%s, %s).\n", escape.Line(path), p.Next.Severity, p.Next.Tier())
	}
	return nil
}
