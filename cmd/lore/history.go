package main

import (
	"github.com/lore/lore/internal/history"
	"github.com/lore/lore/internal/review"
)

// historyPath returns the path that --history names, or else the one that lore mine writes to. Neither need exist.
func (a *app) historyPath(project *review.Project, named string) string {
	if named != "" {
		return a.path(named)
	}
	return history.DefaultPath(a.cacheDir(), project.Root)
}
