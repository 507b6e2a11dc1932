package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain ID",
		Short:   "Show a convention with its rule, its examples and the reviews behind it",
		Example: "  lore explain no-ioutil",
		Args:    cobra.ExactArgs(1),
	}
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return a.withRulebook(cmd.Context(), func(_ *checking.Project, book *checking.Rulebook) error {
			return a.explain(book, args[0], *format)
		})
	}
	return cmd
}

func (a *app) explain(book *checking.Rulebook, id, format string) error {
	c, err := book.Find(id)
	if err != nil {
		var builtIn bool
		if c, builtIn = catalog.Get(id); !builtIn {
			return usagef("%w (`lore list` shows them all)", err)
		}
		fmt.Fprintf(a.stderr, "This convention is in the catalogue, not in this project; `lore add %s` copies it.\n", id)
	}
	if format == "json" {
		return a.list([]rules.Convention{c}, format)
	}
	_, err = fmt.Fprint(a.stdout, describe.Explain(c, book.Memory))
	return err
}
