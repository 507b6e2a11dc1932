package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/learn"
	"github.com/lore/lore/internal/past/mine"
	"github.com/lore/lore/internal/platform/forge/connect"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/llm"
)

type learnFlags struct {
	mineOptions
	open   bool
	recent int
	budget float64
	format *string
}

func (a *app) learnCommand() *cobra.Command {
	var flags learnFlags
	cmd := &cobra.Command{
		Use:   "learn",
		Short: "Take in what maintainers said on closed merge requests, and update .lore",
		Long: `Learn mines what is new, remembers dismissals and narrows the rules behind them,
takes in teachings and retirements, proposes changes of status and new
conventions, graduates what it can, and reports drift.

It updates .lore in the working tree. With --open it leaves that alone, and keeps
one merge request with the result, pushed with LORE_WRITE_TOKEN.`,
		Example: "  lore learn\n  lore learn --open    # in a scheduled job",
		Args:    cobra.NoArgs,
	}
	flags.flags(cmd)
	cmd.Flags().BoolVar(&flags.open, "open", false, "open or update one merge request with the changes")
	cmd.Flags().IntVar(&flags.recent, "recent", 50, "replay the last `N` merged changes; it should cover the time between two runs")
	cmd.Flags().Float64Var(&flags.budget, "budget", 1, "spend at most this many `DOLLARS` on the model")
	flags.format = formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch {
		case flags.recent < 1 || !(flags.budget >= 0):
			return usagef("--recent must be 1 or more, and --budget 0 or more")
		case flags.open && a.getenv("LORE_WRITE_TOKEN") == "":
			return usagef("--open needs LORE_WRITE_TOKEN, a token that may push a branch and open a merge request")
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			if book.Starter && !flags.open {
				return usagef("this project has no .lore folder to update; run `lore init` first")
			}
			return a.learn(cmd.Context(), project, book, flags)
		})
	}
	return cmd
}

func (a *app) learn(ctx context.Context, project *checking.Project, book *checking.Rulebook, flags learnFlags) error {
	mining, err := a.miningOptions(ctx, project, flags.mineOptions)
	if err != nil {
		return err
	}
	mining.Reviews = max(mining.Reviews, flags.recent) // A command may stand in one.
	writing := mining.Access
	writing.Token = a.getenv("LORE_WRITE_TOKEN")
	if flags.open && mining.Access.Token == "" {
		mining.Access = writing
	}
	unlock, err := project.Lock(ctx, a.stderr)
	if err != nil {
		return err
	}
	defer unlock()
	summary, err := mine.Run(ctx, mining)
	a.note(summary.Notes)
	if err != nil {
		return err
	}

	settings := book.Config.Model
	settings.BudgetUSD = flags.budget
	o := learn.Options{
		Project: project, Kind: mining.Project.Kind, Source: git.Source{Remote: mining.Remote}, History: mining.File, Recent: flags.recent,
		Model: a.model(settings, project.Root), Now: a.now(), Progress: a.stderr,
	}
	o.Services = a.servicesWith(project, func(*checking.Rulebook) *llm.Client { return o.Model })
	if o.Client, err = connect.To(mining.Project, mining.Access); err != nil {
		return err
	}
	var report *learn.Report
	if !flags.open {
		report, err = learn.Run(ctx, o)
	} else if to, toErr := a.destination(ctx, mining, writing); toErr != nil {
		return toErr
	} else {
		report, err = learn.Open(ctx, o, to)
	}
	switch {
	case report == nil:
		return err
	case *flags.format == "json":
		return errors.Join(err, writeJSON(a.stdout, report))
	}
	fmt.Fprint(a.stdout, report.Text())
	return err
}
