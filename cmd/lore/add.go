package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func (a *app) addCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "add ID...",
		Short:   "Copy conventions from the catalogue into the project",
		Example: "  lore list --catalog\n  lore add no-ioutil",
		Args:    cobra.MinimumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
			for _, c := range catalog.All() {
				ids = append(ids, cobra.CompletionWithDesc(c.ID, c.Summary))
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, ids []string) error {
			return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
				return a.add(project, book, ids)
			})
		},
	}
	a.rulesFlag(cmd)
	return cmd
}

// add checks every id before it writes any file.
func (a *app) add(project *checking.Project, book *checking.Rulebook, ids []string) error {
	builtIn := rules.Book{Conventions: catalog.All()}
	var chosen []rules.Convention
	for _, id := range ids {
		c, err := builtIn.Find(id)
		if err != nil {
			return usagef("%w (`lore list --catalog` shows the catalogue)", err)
		}
		if own, err := book.Find(id); err == nil && own.Status == rules.Proposed {
			return usagef("the project already has %s, as a proposal; `lore accept %[1]s` turns it on", id)
		} else if err == nil && !book.Starter {
			return usagef("the project already has %s, in %s; edit that file, or delete it first", id, own.Origin.File)
		}
		chosen = append(chosen, c)
	}
	for _, c := range chosen {
		path, err := project.Save(c)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "Added %s (%s, %s).\n", escape.Line(path), c.EffectiveSeverity(), c.Tier())
	}
	if book.Starter {
		fmt.Fprintln(a.stderr, "Now that there is a .lore folder, the starter conventions no longer run; `lore init` adds them.")
	}
	return nil
}
