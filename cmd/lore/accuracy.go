package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/past/accuracy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// accuracyFlags are the flags of `lore backtest --truth`.
type accuracyFlags struct {
	file    string
	runs    int
	without []string
	budget  float64
}

func (o *accuracyFlags) flags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.file, "truth", "", "score conventions against the labelled changes in `FILE`")
	flags.IntVar(&o.runs, "runs", 1, "with --truth, ask the model `N` times to show how much it varies")
	flags.StringSliceVar(&o.without, "without", nil, "with --truth, also score without `PART` of the judge: confirm, facts")
	flags.Float64Var(&o.budget, "budget", 1, "with --truth, spend at most `USD` on the model")
}

// scoreAccuracy scores the conventions that ids name, or all that are labelled.
func (a *app) scoreAccuracy(ctx context.Context, flags accuracyFlags, ids []string, common backtestFlags) error {
	if i := slices.IndexFunc(flags.without, func(part string) bool { return part != "confirm" && part != "facts" }); i >= 0 {
		return usagef(`unknown --without %q; want "confirm" or "facts"`, flags.without[i])
	}
	if flags.runs < 1 || flags.runs > 100 || !(flags.budget >= 0) {
		return usagef("--runs must be from 1 to 100, and --budget 0 or more")
	}
	return a.withRulebook(ctx, func(project *checking.Project, book *checking.Rulebook) error {
		o := accuracy.Options{
			File: a.path(flags.file), History: a.historyPath(project, common.History), Repo: project.Repo, Only: ids,
			Check: book.Options(a.services(project)), Judge: a.replayJudge(project, book, flags.budget, common.noCorrections),
			Runs: flags.runs, WithoutConfirm: slices.Contains(flags.without, "confirm"), WithoutFacts: slices.Contains(flags.without, "facts"),
			Find: func(id string) (rules.Convention, error) {
				c, err := book.Find(id)
				if builtIn, ok := catalog.Get(id); err != nil && ok {
					return builtIn, nil
				}
				if common.noCorrections {
					c.Examples = describe.Exemplary(c)
				}
				return c, err
			},
		}
		if isTerminal(a.stderr) {
			o.Progress = func(done, total int) { fmt.Fprintf(a.stderr, "%d of %d\r", done, total) }
		}
		report, err := accuracy.Run(ctx, o)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return usageError{err}
		case err != nil:
			return err
		case common.format == "json":
			err = writeJSON(a.stdout, report)
		default:
			_, err = fmt.Fprint(a.stdout, report.Text())
		}
		if err == nil && report.Empty() {
			return exitIncomplete
		}
		return err
	})
}
