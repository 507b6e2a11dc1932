package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/serving/agent"
	"github.com/lore/lore/internal/serving/guidance"
)

// setUpAgent is `lore init --agent`.
func (a *app) setUpAgent(ctx context.Context) error {
	return a.withRulebook(ctx, func(project *checking.Project, book *checking.Rulebook) error {
		if err := book.Whole(); err != nil {
			return err
		}
		edits, err := agent.Plan(project.Root)
		if err != nil {
			return usageError{err}
		}
		block := guidance.New(book.Book, guidance.Options{Budget: guidance.DefaultBudget, Short: true}).Markdown
		stale, err := guidance.Update(project.Root, agent.Guide, block, true)
		if err != nil {
			return usageError{err}
		}
		if stale {
			fmt.Fprintf(a.stdout, "Wrote %s: the conventions, in a block of their own.\n", agent.Guide)
		}
		for _, edit := range edits {
			if err := disk.Write(project.Root, edit.Path, edit.Content, 0o644); err != nil {
				return err
			}
			fmt.Fprintf(a.stdout, "Wrote %s: %s.\n", edit.Path, edit.Purpose)
		}
		for _, obstacle := range agent.Obstacles(ctx, project.Repo, project.Root) {
			fmt.Fprintln(a.stdout, obstacle)
		}
		if !stale && len(edits) == 0 {
			fmt.Fprintln(a.stdout, "Claude Code is set up already.")
			return nil
		}
		fmt.Fprintln(a.stdout, "\nCommit these files. lore must be on the PATH, and Claude Code asks each person once to approve the server.")
		return nil
	})
}

// stopHook is `lore check --stop-hook`. It never returns a check's exit code:
// Claude Code would take 2 for an order to go on, however often, and ignore the rest.
func (a *app) stopHook(ctx context.Context, request checking.Request) error {
	stop, err := agent.ReadStop(a.stdin)
	if err != nil {
		return err
	}
	if a.dir == "." {
		a.dir = stop.Folder(a.getenv("CLAUDE_PROJECT_DIR"))
	}
	text, err := a.uncleanReport(ctx, request)
	switch {
	case errors.Is(err, context.Canceled):
		return err
	case err != nil:
		text = escape.Text("The check could not run: " + err.Error())
	case text == "":
		return nil
	}
	return writeJSON(a.stdout, stop.Reply(text))
}

// uncleanReport checks the working tree. It returns "" if nothing was found, and all that blocks was checked.
func (a *app) uncleanReport(ctx context.Context, request checking.Request) (string, error) {
	project, err := a.open(ctx)
	if err != nil {
		return "", err
	}
	defer project.Close()
	outcome, err := project.Check(ctx, request, a.services(project))
	if err != nil || len(outcome.Result.Findings) == 0 && verdictCode(outcome.Result.Verdict) == nil {
		return "", err
	}
	var text strings.Builder
	err = report.Write(&text, report.Text, report.Report{Result: outcome.Result, Conventions: outcome.Rulebook.Conventions}, report.Options{})
	return text.String(), err
}
