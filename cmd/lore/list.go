package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// conventionList is the JSON of list and explain.
type conventionList struct {
	Version     int                `json:"version"`
	Conventions []rules.Convention `json:"conventions"`
}

func (a *app) listCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the project's conventions, or the catalogue's",
		Example: "  lore list\n  lore list --catalog",
		Args:    cobra.NoArgs,
	}
	builtIn := cmd.Flags().Bool("catalog", false, "list the built-in conventions that lore add can copy")
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *builtIn {
			return a.list(catalog.All(), *format)
		}
		return a.withRulebook(cmd.Context(), func(_ *checking.Project, book *checking.Rulebook) error {
			if book.Starter {
				fmt.Fprintln(a.stderr, "This project has no .lore folder; these are the starter conventions. `lore init` sets up its own.")
			} else if len(book.Conventions) == 0 {
				fmt.Fprintln(a.stderr, "This project has no conventions yet; try `lore discover` or `lore add ID`.")
			}
			return a.list(book.Conventions, *format)
		})
	}
	return cmd
}

func (a *app) list(conventions []rules.Convention, format string) error {
	if format == "json" {
		return writeJSON(a.stdout, conventionList{1, append([]rules.Convention{}, conventions...)})
	}
	return describe.List(a.stdout, conventions)
}
