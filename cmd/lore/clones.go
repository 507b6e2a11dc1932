package main

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
)

// A clone is one of the repositories that a command reads.
type clone struct {
	name    string // "" if it is the only one, and was not named
	dir     string // as it was given
	project *checking.Project
	book    *checking.Rulebook
}

// clonesFlag adds --clone to a command that has --history.
func clonesFlag(cmd *cobra.Command) *[]string {
	dirs := cmd.Flags().StringArray("clone", nil, "read the clone in `DIR` in place of this one; repeat for several")
	cmd.MarkFlagsMutuallyExclusive("clone", "history")
	return dirs
}

// withClones runs a command on the clones in some folders, or with none on the project itself.
func (a *app) withClones(ctx context.Context, dirs []string, run func([]clone) error) error {
	if len(dirs) == 0 {
		return a.withRulebook(ctx, func(project *checking.Project, book *checking.Rulebook) error {
			return run([]clone{{project: project, book: book}})
		})
	}
	if a.rulesDir != "" {
		return usagef("--rules names one project's conventions, and cannot be given with --clone")
	}
	var clones []clone
	for _, dir := range dirs {
		there := *a
		there.dir = a.path(dir)
		project, err := there.open(ctx)
		if err == nil {
			defer project.Close()
			_, err = project.Git()
		}
		if err != nil {
			return usagef("--clone %s: %w", dir, err)
		}
		book, err := project.Rulebook(ctx)
		if err == nil {
			err = book.Whole()
		}
		if err != nil {
			return fmt.Errorf("in %s:\n%w", dir, err)
		}
		name := filepath.Base(project.Root)
		if slices.ContainsFunc(clones, func(c clone) bool { return c.name == name }) {
			name = dir
		}
		if !slices.ContainsFunc(clones, func(c clone) bool { return c.project.Root == project.Root }) {
			clones = append(clones, clone{name, dir, project, book})
		}
	}
	return run(clones)
}
