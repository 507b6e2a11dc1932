package main

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/serving/guidance"
)

type contextOptions struct {
	budget                  int
	update, format, history string
	check                   bool
}

func (a *app) contextCommand() *cobra.Command {
	var o contextOptions
	cmd := &cobra.Command{
		Use:   "context [PATH...]",
		Short: "Print what to know about some files, for a contributor or an agent",
		Long: `Context prints the accepted conventions for the paths, or for the current change,
most important first and each with an example. Then come their notes and decisions,
the files that change with them, and who reviews them. With --update it keeps a
short list of all the conventions in a block of AGENTS.md or CLAUDE.md.`,
		Example: `  lore context store/user.go
  lore context --update AGENTS.md
  lore context --update AGENTS.md --check`,
	}
	flags := cmd.Flags()
	flags.IntVar(&o.budget, "budget", guidance.DefaultBudget, "print about `N` tokens at most; teachings are always included")
	flags.StringVar(&o.update, "update", "", "keep a generated block in `FILE`")
	flags.BoolVar(&o.check, "check", false, "write nothing, and exit with 1 if the block is stale (default file: AGENTS.md)")
	flags.StringVar(&o.history, "history", "", "find the reviewers in `FILE` (default: what lore mine downloaded)")
	format := formatFlag(cmd, "markdown", "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if o.format = *format; o.budget < 1 {
			return usagef("--budget %d: want a number of tokens, such as %d", o.budget, guidance.DefaultBudget)
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			return a.context(cmd.Context(), project, book, paths, o)
		})
	}
	return cmd
}

func (a *app) context(ctx context.Context, project *checking.Project, book *checking.Rulebook, typed []string, o contextOptions) error {
	paths, err := guidance.Paths(project, a.dir, typed)
	if err != nil {
		return usageError{err}
	}
	if o.update != "" || o.check {
		return a.updateBlock(project, book, paths, o)
	}
	if len(paths) == 0 {
		paths = guidance.ChangedPaths(ctx, project)
	}
	history, err := a.historyFile(project, o.history)
	if err != nil {
		return err
	}
	around, err := guidance.Survey(ctx, project, book, paths, history)
	if err != nil {
		return err
	}
	b := guidance.New(book.Book, guidance.Options{Paths: paths, Around: around, Budget: o.budget})
	if o.format == "json" {
		return writeJSON(a.stdout, b)
	}
	_, err = fmt.Fprint(a.stdout, escape.Text(b.Markdown))
	return err
}

func (a *app) updateBlock(project *checking.Project, book *checking.Rulebook, paths []string, o contextOptions) error {
	if err := book.Whole(); err != nil {
		return err
	}
	name := cmp.Or(o.update, "AGENTS.md")
	file, err := guidance.Paths(project, a.dir, []string{name})
	if err != nil {
		return usageError{err}
	}
	b := guidance.New(book.Book, guidance.Options{Paths: paths, Budget: o.budget, Short: true})
	switch stale, err := guidance.Update(project.Root, file[0], b.Markdown, !o.check); {
	case is[*fs.PathError](err): // The disk failed, and not the user.
		return err
	case err != nil:
		return usageError{err}
	case !stale:
		fmt.Fprintf(a.stdout, "%s is up to date.\n", escape.Line(name))
	case o.check:
		fmt.Fprintf(a.stdout, "%s is stale; run `lore context --update %[1]s`.\n", escape.Line(name))
		return exitViolated
	default:
		fmt.Fprintf(a.stdout, "Updated %s.\n", escape.Line(name))
	}
	return nil
}
