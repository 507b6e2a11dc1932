package main

import (
	"os"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/gotypes"
	"github.com/lore/lore/internal/review"
)

// services returns the model and the type loader for a project. Neither does anything until a convention needs it.
func (a *app) services(project *review.Project) review.Services {
	options := gotypes.Options{Env: os.Environ()}
	if project.Repo != nil && project.Repo.Root != "" {
		options.Project = project.Repo.WorkTree()
	}
	return review.Services{
		Judge: func(book *review.Rulebook) check.Judge { return a.judge(book.Config.Model, project.Root) },
		Types: gotypes.New(options),
	}
}
