package main

import (
	"context"
	"fmt"
	"io"

	"github.com/lore/lore/internal/platform/escape"
)

// fix is `lore check --fix` and `--diff`. Both are local, in CI too: they post nothing.
func (a *app) fix(ctx context.Context, o checkOptions, outputs []output) error {
	switch {
	case o.dryRun:
		return usagef("--dry-run is about the model; to see the fixes without applying them, use --diff alone")
	case o.diff && o.format != "text":
		return usagef("--diff prints a patch in place of the report; use --output %s=PATH for the report", o.format)
	case !o.diff && o.Head != "":
		return usagef("--fix edits the working tree; leave out --head, or use --diff")
	}
	project, err := a.open(ctx)
	if err != nil {
		return err
	}
	defer project.Close()
	outcome, fixes, err := project.PlanFixes(ctx, o.Request, a.services(project), o.unsafeFixes)
	if err != nil {
		return a.reportFailure(err, outputs)
	}
	if o.diff {
		patch := fixes.Diff()
		if isTerminal(a.stdout) || a.getenv("CI") != "" {
			patch = escape.Text(patch)
		}
		if _, err := io.WriteString(a.stdout, patch); err != nil {
			return err
		}
		outputs = inFiles(outputs)
	} else {
		if err := fixes.Write(project.Root); err != nil {
			return err
		}
		if !o.Committing { // A commit would still record the staged files, which are not fixed.
			outcome.Result = fixes.Result
		} else if len(fixes.Files) > 0 {
			fixes.Notes = append(fixes.Notes, "The fixes are not staged; add them and commit again.")
		}
	}
	fmt.Fprint(a.stderr, escape.Text(fixes.Summary(!o.diff)))
	if err := a.writeReports(reportOf(outcome), outputs); err != nil {
		return err
	}
	return verdictCode(outcome.Result.Verdict)
}
