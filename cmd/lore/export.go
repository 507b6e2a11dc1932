package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/graduate/export"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/exportdir"
	"github.com/lore/lore/internal/platform/setup"
	"github.com/lore/lore/rules"
)

// exportOptions are the flags of lore graduate --to.
type exportOptions struct {
	to    choice
	dir   string
	check bool
	merge bool
}

func exportFlags(cmd *cobra.Command) *exportOptions {
	o := &exportOptions{}
	for _, target := range export.Targets() {
		o.to.allowed = append(o.to.allowed, string(target))
	}
	cmd.Flags().Var(&o.to, "to", "export rules to `TARGET`: "+strings.Join(o.to.allowed, ", "))
	cmd.Flags().StringVar(&o.dir, "out-dir", "", "with --to, write the files under `DIR`")
	cmd.Flags().BoolVar(&o.check, "check", false, "with --to, write nothing, and fail if the files are stale")
	cmd.Flags().BoolVar(&o.merge, "merge", false, "with --to golangci, add the settings to the project's own .golangci.yml")
	_ = cmd.RegisterFlagCompletionFunc("to", cobra.FixedCompletions(o.to.allowed, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return o
}

// given reports whether the command is to export, and not to propose rules.
func (o *exportOptions) given() bool { return o.to.value != "" || o.dir != "" || o.check || o.merge }

func (a *app) export(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string, o *exportOptions) error {
	target := export.Target(o.to.value)
	switch {
	case o.merge && (target != export.Golangci || o.dir != ""):
		return usagef("--merge edits the project's own golangci-lint file; give it with --to golangci, and without --out-dir")
	case !o.merge && (target == "" || o.dir == ""):
		return usagef("an export needs both --to and --out-dir, as in `lore graduate --to analyzer --out-dir lint`")
	}
	conventions, err := choose(book, ids)
	if err != nil {
		return err
	}
	if !o.check {
		a.nameOwnLinters(project.Root, conventions)
	}
	// A convention that is named must go; of the others, those go that can.
	if len(ids) == 0 {
		conventions = a.exportable(target, conventions)
	}
	if len(conventions) == 0 {
		return usagef("no convention can go to %s; nothing was written", target)
	}
	exclude := book.Config.Exclude
	if o.merge { // The project's other linters must still see these files.
		conventions = slices.Clone(conventions)
		for i := range conventions {
			conventions[i].Exclude = slices.Concat(conventions[i].Exclude, exclude)
		}
		exclude = nil
	}
	result, err := target.Export(conventions, exclude)
	if is[*export.Refusal](err) {
		return usagef("%w\nNothing was written", err)
	} else if err != nil {
		return err
	}
	if o.merge {
		err = a.mergeGolangci(project.Root, conventions, result, o.check)
	} else {
		err = a.writeExport(project.Root, conventions, result, o)
	}
	if err != nil || o.check {
		return err
	}
	return a.warnOfViolations(ctx, project, book, conventions)
}

// writeExport brings the folder up to date, or with --check says whether it is.
func (a *app) writeExport(root string, conventions []rules.Convention, result *export.Result, o *exportOptions) error {
	target := export.Target(o.to.value)
	if target == export.GitLabCI {
		result.Files[0].Data = setup.FitStage(root, result.Files[0].Data)
	}
	plan, err := exportdir.Compare(a.path(o.dir), target, result)
	if foreign, ok := errors.AsType[*exportdir.ForeignError](err); ok {
		return usageError{foreign}
	} else if err != nil {
		return err
	}
	if o.check {
		return a.reportStale(plan, o.dir)
	}
	if err := plan.Apply(); err != nil {
		return fmt.Errorf("export to %s: %w", o.dir, err)
	}
	a.reportExport(conventions, result, plan, o)
	return nil
}

func (a *app) reportStale(plan *exportdir.Plan, dir string) error {
	for _, file := range plan.Write {
		fmt.Fprintln(a.stdout, escape.Line(filepath.Join(dir, file.Path)+": missing or out of date"))
	}
	for _, name := range plan.Remove {
		fmt.Fprintln(a.stdout, escape.Line(filepath.Join(dir, name)+": no longer wanted"))
	}
	if len(plan.Write)+len(plan.Remove) > 0 {
		fmt.Fprintln(a.stdout, "The export is stale; run the same command without --check.")
		return exitViolated
	}
	fmt.Fprintln(a.stdout, escape.Line(dir+" is up to date."))
	return nil
}

func (a *app) reportExport(conventions []rules.Convention, result *export.Result, plan *exportdir.Plan, o *exportOptions) {
	lines := []string{
		fmt.Sprintf("Exported to %s: %s.", o.to.value, idsOf(conventions)),
		fmt.Sprintf("Files in %s: %d written, %d unchanged, %d removed.", o.dir, len(plan.Write), len(result.Files)-len(plan.Write), len(plan.Remove)),
		"",
	}
	for _, line := range result.Usage {
		lines = append(lines, strings.ReplaceAll(line, "DIR", filepath.ToSlash(filepath.Clean(o.dir))))
	}
	a.printExport(result, lines...)
}

func idsOf(conventions []rules.Convention) string {
	var ids []string
	for _, c := range conventions {
		ids = append(ids, c.ID)
	}
	return strings.Join(ids, ", ")
}

// printExport prints some lines, and then where the tool differs from lore.
func (a *app) printExport(result *export.Result, lines ...string) {
	if len(result.Differences) > 0 {
		lines = append(lines, "", "Unlike lore check:\n- "+strings.Join(result.Differences, "\n- "))
	}
	fmt.Fprintln(a.stdout, escape.Text(strings.Join(lines, "\n")))
}

// exportable returns the conventions that a target takes, and names the rest, with one line for each reason.
func (a *app) exportable(target export.Target, conventions []rules.Convention) []rules.Convention {
	var refusals []*export.Refusal
	conventions = slices.DeleteFunc(conventions, func(c rules.Convention) bool {
		refusal, refused := errors.AsType[*export.Refusal](target.Accept(c))
		if !refused {
			return false
		}
		alike := func(r *export.Refusal) bool {
			return r.Reason == refusal.Reason && slices.Equal(r.Instead, refusal.Instead)
		}
		if i := slices.IndexFunc(refusals, alike); i >= 0 {
			refusals[i].ID += ", " + c.ID
		} else {
			refusals = append(refusals, refusal)
		}
		return true
	})
	for _, refusal := range refusals {
		fmt.Fprintln(a.stderr, escape.Line(refusal.Error()))
	}
	return conventions
}
