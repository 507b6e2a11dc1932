package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

func (a *app) packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack --out-dir DIR [ID...]",
		Short: "Write conventions as a pack that other repositories can extend",
		Long: `Pack copies the conventions that are named, or all that are active or on trial.
It leaves out their evidence, so that private reviews do not travel.`,
		Example: "  lore pack --out-dir ../team-conventions/go",
	}
	dir := cmd.Flags().String("out-dir", "", "write the pack into `DIR`")
	quotes := cmd.Flags().Bool("with-quotes", false, "keep the evidence: quotes, reviewers and links")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		if *dir == "" {
			return usagef("say where to write the pack, with --out-dir DIR")
		}
		return a.withRulebook(cmd.Context(), func(project *checking.Project, book *checking.Rulebook) error {
			conventions, err := choose(book, ids)
			if err != nil {
				return err
			}
			if len(ids) == 0 {
				conventions = slices.DeleteFunc(conventions, func(c rules.Convention) bool { return !c.Runs() })
			}
			if to, _ := filepath.Abs(a.path(*dir)); to == project.Dir {
				return usagef("--out-dir %s holds the project's own conventions; name another folder", *dir)
			}
			return a.pack(conventions, a.path(*dir), *quotes)
		})
	}
	return cmd
}

func (a *app) pack(conventions []rules.Convention, dir string, quotes bool) error {
	if len(conventions) == 0 {
		return usagef("no convention is active or on trial; name the ones to pack")
	}
	for _, c := range conventions {
		if !quotes {
			c = pack.Anonymous(c)
		}
		path, err := rules.Save(dir, c)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "Wrote %s\n", escape.Line(path))
	}
	return nil
}
