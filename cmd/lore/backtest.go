package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/checking/judge"
	"github.com/lore/lore/internal/past/backtest"
)

// backtestFlags are the flags of `lore backtest`, less those of --truth.
type backtestFlags struct {
	backtest.Options
	noCorrections bool
	log, merge    bool
	limitGiven    bool
	budget        float64 // without one, no model is asked
	format        string
}

// logLimit is how much of the git log is replayed unless the flags say otherwise.
const logLimit = 1000

func (a *app) backtestCommand() *cobra.Command {
	var (
		o      backtestFlags
		labels accuracyFlags
	)
	cmd := &cobra.Command{
		Use:   "backtest [ID...]",
		Short: "Replay conventions on past changes",
		Long: `Backtest checks past changes as lore check would have, and says for each convention
which review comments it would have made first, which of its evidence it missed, what
was fixed before the merge, what was merged unremarked, and what breaks it today.

With no ID it replays every convention that is not retired. It reads the history that
lore mine saved, or else the git log, and asks a model only if --budget is given.

With --truth, it scores conventions against labelled changes: precision and recall for
each, beside a baseline that flags everything.`,
		Example: `  lore backtest
  lore backtest wrap-errors --since 2025-01-01 --samples 20
  lore backtest --shard 2/4 --format json > shard-2.json
  lore backtest --merge shard-*.json
  lore backtest --truth labels.jsonl --runs 3 --without confirm`,
	}
	flags := cmd.Flags()
	flags.StringVar(&o.History, "history", "", "read past changes from `FILE` (default: what lore mine saved)")
	flags.BoolVar(&o.log, "log", false, "replay the git log even if there is a history")
	flags.Func("since", "leave out changes before `DATE` (YYYY-MM-DD)", func(text string) (err error) {
		o.Since, err = parseDay(text)
		return err
	})
	flags.Func("until", "leave out changes after `DATE`", func(text string) error {
		day, err := parseDay(text)
		o.Until = day.AddDate(0, 0, 1)
		return err
	})
	flags.IntVar(&o.Limit, "limit", 0, "replay the newest `N` changes, 0 for all (default: all, but 1000 of the git log without --since)")
	flags.IntVar(&o.Samples, "samples", 3, "keep `N` samples of each kind")
	flags.Func("shard", "replay only part `K/N` of the changes", func(text string) (err error) {
		o.Shard, err = backtest.ParseShard(text)
		return err
	})
	flags.BoolVar(&o.merge, "merge", false, "join the JSON reports that the arguments name, of shards or of repositories")
	flags.BoolVar(&o.noCorrections, "no-corrections", false, "do not show the model what maintainers have dismissed")
	labels.flags(cmd)
	flags.Lookup("budget").Usage = "spend at most `USD` on the model; the default holds with --truth, and is otherwise 0"
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, mode := range [][]string{
			{"truth", "merge", "log", "since", "until", "limit", "samples", "shard"},
			{"merge", "history", "log", "since", "until", "limit", "samples", "shard", "budget", "rules"},
			{"log", "history"},
		} {
			for _, other := range mode[1:] {
				if flags.Changed(mode[0]) && flags.Changed(other) {
					return usagef("--%s does not go with --%s", other, mode[0])
				}
			}
		}
		o.format, o.limitGiven = *format, flags.Changed("limit")
		if flags.Changed("budget") {
			o.budget = labels.budget
		}
		switch {
		case labels.file != "":
			return a.scoreAccuracy(cmd.Context(), labels, args, o)
		case flags.Changed("runs") || flags.Changed("without"):
			return usagef("--runs and --without need --truth")
		case o.merge:
			return a.mergeBacktests(args, *format)
		case o.Limit < 0 || o.Samples < 0 || !(o.budget >= 0):
			return usagef("--limit, --samples and --budget must be 0 or more")
		case !o.Until.IsZero() && !o.Since.Before(o.Until):
			return usagef("--since is after --until")
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			return a.backtest(cmd.Context(), project, book, args, o)
		})
	}
	return cmd
}

func (a *app) backtest(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string, o backtestFlags) error {
	conventions, err := choose(book, ids)
	if err != nil {
		return err
	}
	if len(conventions) == 0 {
		return usagef("there are no conventions to replay; `lore discover --write` proposes some")
	}
	if o.Repo, err = project.Git(); err != nil {
		return err
	}
	path := a.historyPath(project, o.History)
	if _, err := os.Stat(path); o.History != "" || err == nil && !o.log {
		o.History = path
	} else if !o.limitGiven && o.Since.IsZero() {
		o.Limit = logLimit
	}
	for i := 0; o.noCorrections && i < len(conventions); i++ {
		conventions[i].Examples = describe.Exemplary(conventions[i])
	}
	o.Check = book.Options(checking.Services{Types: a.services(project).Types})
	if o.budget > 0 {
		o.Check.Judge = a.replayJudge(project, book, o.budget, o.noCorrections)
	}
	if isTerminal(a.stderr) {
		o.Progress = func(done, total int) {
			if fmt.Fprintf(a.stderr, "Replayed %d of %d changes\r", done, total); done == total {
				fmt.Fprintln(a.stderr)
			}
		}
	} else {
		o.Progress = func(done, total int) {
			if done%100 == 0 {
				fmt.Fprintf(a.stderr, "Replayed %d of %d changes\n", done, total)
			}
		}
	}
	paceForLongRun()
	report, err := backtest.Run(ctx, conventions, o.Options)
	if errors.Is(err, fs.ErrNotExist) {
		return usageError{err}
	} else if err != nil {
		return err
	}
	return a.printBacktest(report, o.format)
}

// replayJudge is the judge of a check, under a budget of its own.
func (a *app) replayJudge(project *checking.Project, book *checking.Rulebook, budget float64, noCorrections bool) judge.Judge {
	settings := book.Config.Model
	settings.BudgetUSD = budget
	j := a.judge(settings, project.Root)
	if !noCorrections {
		j.Corrections = corrections(book.Memory)
	}
	return j
}

func (a *app) mergeBacktests(names []string, format string) error {
	var reports []*backtest.Report
	for _, name := range names {
		file, err := os.Open(a.path(name))
		if err != nil {
			return usageError{err}
		}
		report, err := backtest.Read(file)
		if err = errors.Join(err, file.Close()); err != nil {
			return usagef("%s: %w", name, err)
		}
		reports = append(reports, report)
	}
	report, err := backtest.Merge(reports)
	if err != nil {
		return usageError{err}
	}
	return a.printBacktest(report, format)
}

func (a *app) printBacktest(report *backtest.Report, format string) (err error) {
	if format == "json" {
		err = writeJSON(a.stdout, report)
	} else {
		_, err = fmt.Fprint(a.stdout, report.Text())
	}
	if err == nil && report.Incomplete() {
		return exitIncomplete
	}
	return err
}
