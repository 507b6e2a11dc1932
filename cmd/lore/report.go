package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/serving/dashboard"
)

func (a *app) reportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Write one page on the conventions, and on what the reviews say about them",
		Long: `Report shows each convention with its quotes and record, how often reviewers
still type it, what the model costs, what drifts, and what is written nowhere.

The page goes to standard output, unless --output is given without --format.
It calls no model, and the HTML needs no other file and no network.`,
		Example: `  lore report --output html=lore-report.html
  lore report --format markdown --history reviews.jsonl.gz`,
		Args: cobra.NoArgs,
	}
	format := formatFlag(cmd, "html", "markdown")
	outputs := cmd.Flags().StringArray("output", nil, "write a format to a file, as `F=PATH`; may be repeated")
	named := cmd.Flags().String("history", "", "read reviews from `FILE` (default: what lore mine downloaded)")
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
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			reviews, err := a.historyFile(project, *named)
			if err != nil {
				return err
			}
			estimator := a.judge(book.Config.Model, project.Root)
			estimator.Estimate = true
			page, err := dashboard.Build(cmd.Context(), dashboard.Options{
				Project: project, Book: book, History: reviews,
				Types: a.services(project).Types, Estimator: estimator, Progress: a.stderr,
			})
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

// writePage writes one F=PATH, where the path "-" is standard output.
func (a *app) writePage(page *dashboard.Page, output string) error {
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
