package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
)

// checkInCI is lore check in a CI job. However it ends, short of being cancelled, it posts one status.
func (a *app) checkInCI(ctx context.Context, job cienv.Job, request checking.Request, outputs []output) error {
	ci := checking.NewCI(job, cienv.Access(a.getenv, job.Project))
	r, err := a.reportInCI(ctx, ci, request)
	if err == nil {
		if job.Project.Kind == forge.GitHub {
			a.showOnGitHub(r, job.SummaryFile, outputs)
		}
		err = a.writeReports(r, outputs)
	} else {
		err = a.reportFailure(err, outputs)
	}
	if ctx.Err() != nil {
		return errors.Join(err, ctx.Err())
	}
	fmt.Fprintln(a.stderr, escape.Line("lore: "+ci.PostStatus(ctx, r, err)))
	if line := ci.PostComments(ctx, r); line != "" {
		fmt.Fprintln(a.stderr, escape.Line("lore: "+line))
	}
	if err != nil && (r.Result == nil || r.Result.Verdict != check.Fail) {
		return err
	}
	a.exit(err) // A report that could not be written does not hide a violation.
	return verdictCode(r.Result.Verdict)
}

func (a *app) reportInCI(ctx context.Context, ci *checking.CI, request checking.Request) (report.Report, error) {
	project, err := a.open(ctx)
	if err != nil {
		return report.Report{}, err
	}
	defer project.Close()
	outcome, err := ci.Check(ctx, project, request, a.services(project))
	if err != nil {
		return report.Report{}, err
	}
	r := reportOf(outcome)
	r.Footer = ci.Footer(outcome.Result)
	return r, nil
}

// showOnGitHub adds annotations and the job summary, unless an output already has them.
// Neither needs a token, and the verdict depends on neither.
func (a *app) showOnGitHub(r report.Report, summaryFile string, outputs []output) {
	var err error
	if !slices.ContainsFunc(outputs, func(o output) bool { return o.format == report.GitHub }) {
		to := a.stdout
		if outputs[0].format != report.Text {
			to = a.stderr // The runner reads both, and standard output has to stay parsable.
		}
		var out strings.Builder
		err = report.Write(&out, report.GitHub, r, report.Options{})
		for line := range strings.Lines(out.String()) {
			if strings.HasPrefix(line, "::") { // The main report has the rest.
				fmt.Fprint(to, line)
			}
		}
	}
	if summaryFile != "" && !slices.ContainsFunc(outputs, func(o output) bool { return o.path == summaryFile }) {
		err = errors.Join(err, appendSummary(summaryFile, r))
	}
	if err != nil {
		fmt.Fprintln(a.stderr, escape.Line("lore: write the annotations and the job summary: "+err.Error()))
	}
}

// appendSummary keeps what earlier commands of the step wrote.
func appendSummary(file string, r report.Report) error {
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	return errors.Join(report.Write(f, report.Markdown, r, report.Options{}), f.Close())
}
