package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/learning/teach"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

func (a *app) teachCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   `teach "SENTENCE"`,
		Short: "State a convention in one sentence",
		Long: `Teach saves a sentence as a convention, as the comment /lore teach does. One that
the catalogue has, or that plainly bans a call, an import or a module, gets its rule
at once. It needs no model; with one, it also finds and retires
the conventions that it contradicts.`,
		Example: `  lore teach "Handlers return errors; they never log them."
  lore teach "Use errors.New, not fmt.Errorf." --replaces use-errorf`,
		Args: cobra.MinimumNArgs(1),
	}
	replaces := cmd.Flags().StringArray("replaces", nil, "retire the convention `ID`, which this contradicts; repeat for more")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		lesson := teach.Lesson{Replaces: *replaces, Said: rules.Evidence{Quote: strings.Join(words, " "), Date: rules.Date(a.now().Format(time.DateOnly))}}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			return a.teach(cmd.Context(), project, book, lesson)
		})
	}
	return cmd
}

func (a *app) teach(ctx context.Context, project *checking.Project, book *checking.Rulebook, lesson teach.Lesson) error {
	if project.Repo != nil {
		name, _ := project.Repo.Output(ctx, "config", "user.name") // Without one, the teaching names nobody.
		lesson.Said.Reviewer = strings.TrimSpace(string(name))
	}
	model := a.model(book.Config.Model, project.Root)
	past, err := evidence.Project(ctx, project.Repo, time.Time{})
	if err != nil {
		return err
	}
	past.Check = book.Options(checking.Services{Types: a.services(project).Types})
	learned, err := teach.Teach(ctx, book.Book, lesson, past, model)
	if err != nil {
		return cmp.Or(ctx.Err(), usagef("%w", err))
	}
	if err := project.KeepStarter(book); err != nil {
		return err
	}
	for _, c := range append(learned.Retired, learned.Convention) {
		path, err := project.Save(c)
		if err != nil {
			return err
		}
		if c.Status == rules.Retired {
			fmt.Fprintf(a.stdout, "Retired %s, which it contradicts.\n", c.ID)
		} else {
			fmt.Fprintf(a.stdout, "Saved %s (%s, %s).\n", escape.Line(path), c.EffectiveSeverity(), c.Tier())
		}
	}
	fmt.Fprint(a.stdout, learned.Describe())
	if learned.Convention.Judge != nil && !model.Configured() {
		fmt.Fprintln(a.stdout, "No model is set here, so checks skip it until it has a rule, or until you set GEMINI_API_KEY or LORE_MODEL_URL.")
	}
	a.note(learned.Notes)
	return nil
}
