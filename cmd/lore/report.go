package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/serving/dashboard"
)

func (a *app) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Write one page on the conventions, and on what the reviews say about them",
		Long: `Report shows each convention with its quotes and record, how often reviewers
still type it, what the model costs, what drifts, what is written nowhere, and
which documents are stale. With --clone it sets several repositories side by side.

The page goes to standard output, unless --output is given without --format.
It calls no model, and the HTML needs no other file and no network.`,
		Example: `  lore report --output html=lore-report.html
  lore report --format markdown --history reviews.jsonl.gz
  lore report --clone ../api --clone ../web --format markdown`,
		Args: cobra.NoArgs,
	}
	format := formatFlag(cmd, "html", "markdown")
	outputs := cmd.Flags().StringArray("output", nil, "write a format to a file, as `F=PATH`; may be repeated")
	named := cmd.Flags().String("history", "", "read reviews from `FILE` (default: what lore mine downloaded)")
	dirs := clonesFlag(cmd)
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		for _, flag := range *outputs {
			if name, path, _ := strings.Cut(flag, "="); path == "" || name != "html" && name != "markdown" {
				return usagef("--output %s: want html=PATH or markdown=PATH", flag)
			}
		}
		if len(*outputs) == 0 || cmd.Flags().Changed("format") {
			*outputs = append(*outputs, *format+"=-")
		}
		return a.withClones(cmd.Context(), *dirs, func(clones []clone) error {
			page, err := a.buildPage(cmd.Context(), clones, *named)
			if err != nil {
				return err
			}
			var errs []error // One bad path does not lose the rest.
			for _, flag := range *outputs {
				errs = append(errs, a.writePage(page, flag))
			}
			return errors.Join(errs...)
		})
	}
	return cmd
}

// A reportPage is the report on one repository, or on several.
type reportPage interface {
	HTML() ([]byte, error)
	Markdown() ([]byte, error)
}

func (a *app) buildPage(ctx context.Context, clones []clone, history string) (reportPage, error) {
	var members []dashboard.Member
	for _, c := range clones {
		reviews, err := a.historyFile(c.project, history)
		if err != nil {
			return nil, err
		}
		estimator := a.judge(c.book.Config.Model, c.project.Root)
		estimator.Estimate = true
		members = append(members, dashboard.Member{Name: c.name, Dir: c.dir, Options: dashboard.Options{
			Project: c.project, Book: c.book, History: reviews, Types: a.services(c.project).Types,
			Estimator: estimator, HasModel: a.model(c.book.Config.Model, c.project.Root).Configured(), Progress: a.stderr,
		}})
	}
	if len(members) == 1 {
		return dashboard.Build(ctx, members[0].Options)
	}
	return dashboard.Compare(ctx, members)
}

// writePage writes one F=PATH, where the path "-" is standard output.
func (a *app) writePage(page reportPage, output string) error {
	format, path, _ := strings.Cut(output, "=")
	render := page.HTML
	if format == "markdown" {
		render = page.Markdown
	}
	data, err := render()
	if err != nil {
		return err
	}
	return a.write(path, data)
}
