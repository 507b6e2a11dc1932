package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/rules"
)

// How many proposals are shown when --limit does not say.
const terminalProposals, jsonProposals = 10, 100

type discoverFlags struct {
	history, until, from string
	limit                int
	budget               float64
	noModel, write       bool
	format               *string
}

func (a *app) discoverCommand() *cobra.Command {
	var flags discoverFlags
	cmd := &cobra.Command{
		Use:   "discover",
		Short: "Propose conventions from the git log and from what reviewers keep asking for",
		Long: `Propose conventions from the git log and from what reviewers keep asking for.

The git log needs no token. Reviews are read from the history that lore mine
downloaded, or from --history. A model is used if one is configured.`,
		Example: `  lore discover                  # show the best ten
  lore mine && lore discover     # with the reviews too
  lore discover --write          # save them; on a terminal, accept or reject each
  lore discover --history reviews.jsonl.gz --until 2025-06-30 --format json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case cmd.Flags().Changed("limit") && flags.limit < 1:
				return usagef("--limit %d: want 1 or more", flags.limit)
			case flags.budget < 0 || math.IsNaN(flags.budget):
				return usagef("--budget %v: want dollars, 0 or more", flags.budget)
			case flags.limit == 0 && *flags.format == "json":
				flags.limit = jsonProposals
			case flags.limit == 0:
				flags.limit = terminalProposals
			}
			return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
				return a.discover(cmd.Context(), project, book, flags)
			})
		},
	}
	cmd.Flags().StringVar(&flags.history, "history", "", "read reviews from `FILE` (default: what lore mine downloaded)")
	cmd.Flags().StringVar(&flags.until, "until", "", "leave out what came after `DATE`, as YYYY-MM-DD")
	cmd.Flags().StringVar(&flags.from, "from", "", "propose the conventions of `PACK` that hold here: a folder, or URL@COMMIT[:FOLDER]")
	cmd.Flags().IntVar(&flags.limit, "limit", 0, "show or save the best `N` (default 10, or 100 in JSON)")
	cmd.Flags().BoolVar(&flags.write, "write", false, "save the proposals, and update the evidence of saved conventions")
	cmd.Flags().Float64Var(&flags.budget, "budget", 1, "spend at most this many `DOLLARS` on the model")
	cmd.Flags().BoolVar(&flags.noModel, "no-model", false, "use no model, even if one is configured")
	flags.format = formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	return cmd
}

func (a *app) discover(ctx context.Context, project *checking.Project, book *checking.Rulebook, flags discoverFlags) error {
	options, err := a.discoverOptions(project, book, flags.history)
	if err != nil {
		return err
	}
	if flags.until != "" {
		day, err := parseDay(flags.until)
		if err != nil {
			return usagef("--until %s: %w", flags.until, err)
		}
		options.Until = day.AddDate(0, 0, 1)
	}
	if settings := book.Config.Model; !flags.noModel {
		settings.BudgetUSD = flags.budget
		options.Model = a.model(settings, project.Root)
	}
	paceForLongRun()
	var result *discover.Result
	if flags.from != "" {
		result, err = a.borrow(ctx, project, book, flags.from, options)
	} else {
		result, err = discover.Find(ctx, options)
	}
	if err != nil {
		return err
	}
	if err := a.prepare(ctx, project, book, result, options, flags.limit, *flags.format == "text"); err != nil {
		return err
	}
	show := discover.Show{Limit: flags.limit, Out: a.stdout}
	if flags.write {
		show.Save, show.Refresh, show.Answers = project.Save, true, a.maintainer()
	}
	if *flags.format == "json" {
		show.Out, show.Answers = nil, nil
	}
	saved, err := result.Present(ctx, show)
	if err != nil {
		return err
	}
	if err := book.Memory.Note(project.Dir, result.Support(saved, rules.DateOf(a.now()))...); err != nil {
		return err
	}
	if book.Starter && len(saved.Proposed)+len(saved.Accepted)+len(saved.Rejected) > 0 {
		fmt.Fprintln(a.stderr, "The project now has conventions of its own, so the starter set no longer runs; `lore init` adds it.")
	}
	if show.Out != nil {
		return nil
	}
	result.Proposals = result.Proposals[:min(len(result.Proposals), flags.limit)]
	return writeJSON(a.stdout, result)
}

// discoverFirst is the discovery in lore init. It spends nothing on a model and changes no file that exists.
func (a *app) discoverFirst(ctx context.Context, project *checking.Project) error {
	book, err := project.Rulebook(ctx)
	if err != nil {
		return err
	}
	options, err := a.discoverOptions(project, book, "")
	if err != nil {
		return err
	}
	paceForLongRun()
	result, err := discover.Find(ctx, options)
	if err != nil {
		return err
	}
	if err := a.prepare(ctx, project, book, result, options, terminalProposals, true); err != nil {
		return err
	}
	fmt.Fprint(a.stdout, "\nThe project's own conventions:\n\n")
	saved, err := result.Present(ctx, discover.Show{Limit: terminalProposals, Out: a.stdout, Save: project.Save, Answers: a.maintainer()})
	if err != nil {
		return err
	}
	return book.Memory.Note(project.Dir, result.Support(saved, rules.DateOf(a.now()))...)
}

// prepare readies proposals for a decision: it keeps them for lore accept, and tries those that are to be read on recent changes.
func (a *app) prepare(ctx context.Context, project *checking.Project, book *checking.Rulebook, result *discover.Result, o discover.Options, limit int, read bool) error {
	_ = a.shelf(project).Put(result.Proposals) // Without a cache, lore accept finds them again.
	if !read {
		return nil
	}
	return result.Rehearse(ctx, limit, backtest.Options{Repo: o.Repo, History: o.History, Until: o.Until, Check: book.Options(checking.Services{})})
}

// shelf lies beside the project's mined history.
func (a *app) shelf(project *checking.Project) discover.Shelf {
	return discover.Shelf(a.historyPath(project, "") + ".proposals")
}

// maintainer returns where a person answers questions, or nil if nobody is at a terminal.
func (a *app) maintainer() io.Reader {
	if isTerminal(a.stdin) && isTerminal(a.stdout) {
		return a.stdin
	}
	return nil
}

// discoverOptions returns what discovery reads in a project: its log, its
// conventions, and the named history or else the mined one, if there is one.
func (a *app) discoverOptions(project *checking.Project, book *checking.Rulebook, named string) (discover.Options, error) {
	path, err := a.historyFile(project, named)
	if err != nil {
		return discover.Options{}, err
	}
	options := discover.Options{Repo: project.Repo, History: path, Progress: a.stderr}
	if _, err := project.Git(); err != nil && options.History == "" {
		return options, err
	}
	if !book.Starter {
		options.Existing = slices.Clone(book.Conventions)
	}
	return options, nil
}
