package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

func (a *app) testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [ID...]",
		Short: "Run the conventions' examples",
		Long: `Test checks that each convention fires on its bad examples and is silent on its
good ones. It exits with 1 if one does not, and with 3 if one cannot be checked.`,
		Example: "  lore test\n  lore test no-ioutil",
	}
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			conventions, err := choose(book, ids)
			if err != nil {
				return err
			}
			options, judge := book.Options(a.services(project)), a.judge(book.Config.Model, project.Root)
			judge.NoExamples = true
			options.Judge = judge
			return a.test(cmd.Context(), conventions, options, *format)
		})
	}
	return cmd
}

func (a *app) test(ctx context.Context, conventions []rules.Convention, options check.Options, format string) error {
	set, err := check.Compile(conventions)
	if err != nil {
		return err
	}
	trials, err := set.Test(ctx, options)
	if err != nil {
		return err
	}
	waiveOtherLanguages(trials)
	if format == "json" {
		err = writeJSON(a.stdout, struct {
			Version  int           `json:"version"`
			Examples []check.Trial `json:"examples"`
		}{1, trials})
	} else {
		_, err = fmt.Fprint(a.stdout, describe.Trials(conventions, trials))
	}
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(trials, func(t check.Trial) bool { return t.Outcome == check.Missed || t.Outcome == check.Noisy }):
		return exitViolated
	case slices.ContainsFunc(trials, describe.Failed):
		return exitIncomplete
	}
	return nil
}

// waiveOtherLanguages lets a build without cgo pass a convention for several languages on its examples in Go.
func waiveOtherLanguages(trials []check.Trial) {
	for i, t := range trials {
		held := func(other check.Trial) bool { return other.Convention == t.Convention && other.Outcome == check.Held }
		if t.Detail == syntax.ErrNoParser.Error() && slices.ContainsFunc(trials, held) {
			trials[i].Outcome = check.Undecided
		}
	}
}
