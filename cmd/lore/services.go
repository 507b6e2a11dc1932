package main

import (
	"context"
	"fmt"
	"os"
	"sync"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/gotypes"
	"github.com/lore/lore/internal/judge"
	"github.com/lore/lore/internal/llm"
	"github.com/lore/lore/internal/memory"
	"github.com/lore/lore/internal/review"
	"github.com/lore/lore/rules"
)

// services returns the model and the type loader for a project. Neither does anything until a convention needs it.
func (a *app) services(project *review.Project) review.Services {
	return a.servicesWith(project, func(book *review.Rulebook) *llm.Client { return a.model(book.Config.Model, project.Root) })
}

// servicesWith is for a command that has its own budget for the model.
func (a *app) servicesWith(project *review.Project, model func(*review.Rulebook) *llm.Client) review.Services {
	options := gotypes.Options{Env: os.Environ()}
	if project.Repo != nil && project.Repo.Root != "" {
		options.Project = project.Repo.WorkTree()
	}
	return review.Services{
		Types: gotypes.New(options),
		Judge: func(book *review.Rulebook) check.Judge {
			client := sync.OnceValue(func() *llm.Client { return model(book) })
			return judge.Judge{Client: client, DryRun: a.dryRun, Corrections: corrections(book.Memory)}
		},
	}
}

// corrections shows the judge the dismissals that are most like what it is about to confirm.
func corrections(m *memory.Memory) func(context.Context, rules.Convention, string) []judge.Correction {
	return func(_ context.Context, c rules.Convention, text string) (list []judge.Correction) {
		for _, d := range m.Similar(c.ID, text) {
			list = append(list, judge.Correction{Source: fmt.Sprintf("change %d, by %s", d.Change, d.By), Text: d.Text, Reason: d.Reason})
		}
		return list
	}
}
