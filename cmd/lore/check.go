package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/cienv"
)

type checkOptions struct {
	checking.Request
	format  string
	outputs []string
	dryRun  bool
	pushing bool

	fix, diff, unsafeFixes bool
}

func (a *app) checkCommand() *cobra.Command {
	var (
		o                  checkOptions
		title, description string
		labels             []string
	)
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Check a change against the project's conventions",
		Long: `Check reports what a change introduced that breaks the project's conventions.

With no flags it compares the working tree with the default branch; in GitLab CI
and GitHub Actions it checks the merge request and posts a commit status.

Exit codes: 0 nothing blocks, 1 a convention is violated, 2 bad usage or a bad
file under .lore, 3 something that blocks could not be checked.`,
		Example: `  lore check
  lore check --base origin/main --title "Retry failed uploads" --label type::bug
  lore check --fix
  lore check --all --output sarif=lore.sarif`,
		Args: func(cmd *cobra.Command, args []string) error {
			if o.pushing { // A hook may pass on its own arguments: the remote's name and address.
				return cobra.MaximumNArgs(2)(cmd, args)
			}
			return cobra.NoArgs(cmd, args)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Base, "base", "", "compare from the merge base with `REF` (default: the default branch)")
	flags.StringVar(&o.Head, "head", "", "check `REF` (default: the working tree, untracked files included)")
	flags.BoolVar(&o.All, "all", false, "check the whole tree, not a change")
	flags.BoolVar(&o.Committing, "pre-commit", false, "for that hook: check the staged files, and not earlier commits' messages")
	flags.BoolVar(&o.pushing, "pre-push", false, "for that hook: check the refs that git names on standard input")
	flags.StringVar(&title, "title", "", "the merge request's title")
	flags.StringVar(&description, "description", "", "the merge request's description")
	flags.StringArrayVar(&labels, "label", nil, "a label of the merge request; repeat for more, or give \"\" for none")
	flags.StringArrayVar(&o.outputs, "output", nil, "also write a report, as `F=PATH`; repeat for more")
	flags.BoolVar(&o.dryRun, "dry-run", false, "show what would be sent to the model and its cost; send and publish nothing")
	flags.BoolVar(&o.fix, "fix", false, "apply the fixes of new findings to the working tree, and report what is left")
	flags.BoolVar(&o.diff, "diff", false, "print those fixes as a patch in place of the report, and change nothing")
	flags.BoolVar(&o.unsafeFixes, "unsafe-fixes", false, "with --fix or --diff, include the fixes that can change behaviour")
	stopHook := flags.Bool("stop-hook", false, "for Claude Code's Stop hook: read its event, and hand the findings to the agent")
	format := formatFlag(cmd, "text", "json", "sarif", "codequality", "junit", "github", "markdown")
	a.rulesFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		o.format = *format
		if flags.Changed("title") {
			o.Title = &title
		}
		if flags.Changed("description") {
			o.Description = &description
		}
		if flags.Changed("label") {
			o.Labels = slices.DeleteFunc(labels, func(label string) bool { return label == "" })
		}
		if *stopHook {
			return a.stopHook(cmd.Context(), o.Request)
		}
		return a.check(cmd.Context(), o)
	}
	return cmd
}

func (a *app) check(ctx context.Context, o checkOptions) error {
	if o.All && o.Base != "" {
		return usagef("--all checks the whole tree and --base a change; give one of them")
	}
	if o.Committing && (o.All || o.Head != "") {
		return usagef("--pre-commit checks the staged files; leave out --all and --head")
	}
	if o.pushing && (o.All || o.Head != "" || o.Committing || o.fix || o.diff) {
		return usagef("--pre-push checks the commits that are being pushed; leave out --all, --head, --pre-commit, --fix and --diff")
	}
	if o.unsafeFixes && !o.fix && !o.diff {
		return usagef("--unsafe-fixes chooses which fixes are made; add --fix or --diff")
	}
	outputs, err := parseOutputs(o.format, o.outputs)
	if err != nil {
		return err
	}
	if o.fix || o.diff {
		return a.fix(ctx, o, outputs)
	}
	if o.dryRun {
		a.rehearse(o.format)
	} else if !o.All && !o.Committing && !o.pushing {
		if job, err := cienv.Detect(a.getenv); err != nil {
			return err
		} else if job != nil {
			return a.checkInCI(ctx, *job, o.Request, outputs)
		}
	}
	project, err := a.open(ctx)
	if err != nil {
		return err
	}
	defer project.Close()
	var outcome *checking.Outcome
	if o.pushing {
		outcome, err = a.checkPush(ctx, project, o.Request)
	} else {
		outcome, err = project.Check(ctx, o.Request, a.services(project))
	}
	if err != nil {
		return a.reportFailure(err, outputs)
	}
	r := reportOf(outcome)
	if outcome.Result.Verdict == check.Fail && !o.All && !o.Committing {
		r.Footer = []string{checking.ClearingHelp(outcome.Result)}
	}
	if err := a.writeReports(r, outputs); err != nil {
		return err
	}
	return verdictCode(outcome.Result.Verdict)
}

func reportOf(outcome *checking.Outcome) report.Report {
	return report.Report{Result: outcome.Result, Conventions: outcome.Rulebook.Conventions, Version: buildVersion()}
}

func verdictCode(verdict check.Verdict) error {
	switch verdict {
	case check.Fail:
		return exitViolated
	case check.Incomplete:
		return exitIncomplete
	}
	return nil
}
