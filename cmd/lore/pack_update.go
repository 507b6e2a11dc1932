package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

type packUpdateOptions struct {
	to    string
	check bool
}

// shownFindings is how many places are listed for each convention.
const shownFindings = 3

// updatePacks is `lore pack update`. Each of names is part of a pack's address; with none, every git pack is meant.
func (a *app) updatePacks(ctx context.Context, names []string, o packUpdateOptions) error {
	chosen := func(p rules.Pack) bool {
		return p.Git != "" && (len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return strings.Contains(p.Git+":"+p.Path, name) }))
	}
	return a.withRulebook(ctx, func(project *checking.Project, book *checking.Rulebook) error {
		if !slices.ContainsFunc(book.Config.Extends, chosen) {
			return usagef("there is no such pin to move; the packs are those with git and commit under extends, in .lore/config.yaml")
		}
		plan, err := project.PlanRepin(ctx, book, chosen, o.to, a.services(project))
		if err != nil {
			return err
		}
		if len(plan.Moves) == 0 {
			_, err = fmt.Fprintln(a.stdout, "The pins are up to date.")
			return err
		}
		a.printRepin(plan)
		if o.check {
			fmt.Fprintln(a.stdout, "\nNothing was changed. Run this without --check to move the pins.")
			return exitViolated
		}
		if err := project.Repin(plan); err != nil {
			return err
		}
		if plan.Resaved {
			fmt.Fprintln(a.stdout, "\nThe configuration is now saved as UTF-8 with LF line ends.")
		}
		_, err = fmt.Fprintln(a.stdout, "\nMoved. A check reports only what a change introduces, so the places above block nobody.")
		return err
	})
}

func (a *app) printRepin(plan *checking.Repin) {
	say := func(format string, args ...any) { fmt.Fprintln(a.stdout, escape.Text(fmt.Sprintf(format, args...))) }
	for _, move := range plan.Moves {
		say("%s moves to %.12s", pack.Name(move.From), move.To.Commit)
	}
	if len(plan.Effects) == 0 {
		say("\nNo convention changes.")
	}
	for _, e := range plan.Effects {
		say("\n%s %s: %s", e.Kind, e.Convention.ID, escape.Line(e.Convention.Summary))
		switch {
		case e.Kind == "removed":
		case !e.Convention.Runs():
			say("  It is %s, and does not run.", e.Convention.Status)
		case len(e.Findings) == 0 && e.Unchecked != "":
			say("  Not tried on the tree: %s", escape.Line(e.Unchecked))
		default:
			say("  %s in the tree.", english.Count(len(e.Findings), "new finding"))
		}
		for _, f := range e.Findings[:min(len(e.Findings), shownFindings)] {
			say("  %s:%d: %s", escape.Line(f.Path), max(f.Line, 1), escape.Line(escape.Cut(strings.TrimSpace(f.Text), 100)))
		}
	}
}
