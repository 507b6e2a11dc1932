package main

import (
	"context"
	"fmt"
	"os"
	"sync"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/judge"
	"github.com/lore/lore/internal/lang/gotypes"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// services returns the model and the type loader for a project. Neither does anything until a convention needs it.
func (a *app) services(project *checking.Project) checking.Services {
	return a.servicesWith(project, func(book *checking.Rulebook) *llm.Client { return a.model(book.Config.Model, project.Root) })
}

// servicesWith is for a command that has its own budget for the model.
func (a *app) servicesWith(project *checking.Project, model func(*checking.Rulebook) *llm.Client) checking.Services {
	options := gotypes.Options{Env: os.Environ()}
	if project.Repo != nil && project.Repo.Root != "" {
		options.Project = project.Repo.WorkTree()
	}
	return checking.Services{
		Types: gotypes.New(options),
		Judge: func(book *checking.Rulebook) check.Judge {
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
