package main

import (
	"os"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/past/history"
)

// historyFile returns the history that --history names, or else the mined one, or "" if there is none.
func (a *app) historyFile(project *checking.Project, named string) (string, error) {
	path := a.historyPath(project, named)
	switch info, err := os.Stat(path); {
	case err == nil && !info.IsDir():
		return path, nil
	case named != "":
		return "", usagef("--history %s: no such file; `lore mine` makes one", named)
	}
	return "", nil
}

// historyPath returns the path that --history names, or else the one that lore mine writes to. Neither need exist.
func (a *app) historyPath(project *checking.Project, named string) string {
	if named != "" {
		return a.path(named)
	}
	return history.DefaultPath(a.cacheDir(), project.Root)
}
