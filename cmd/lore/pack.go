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
		Use:   "pack (--out-dir DIR [ID...] | update [PACK...])",
		Short: "Write conventions as a pack for other repositories, or move the pin of one that this extends",
		Long: `Pack copies the conventions that are named, or all that are active or on trial.
It leaves out their evidence, so that private reviews do not travel.

Pack update moves the pin of each git pack, or of those whose address holds PACK,
to a tag or a branch's tip. It shows which conventions change, and what they would flag.`,
		Example: `  lore pack --out-dir ../team-conventions/go
  lore pack update --check
  lore pack update --to v2.1.0`,
	}
	dir := cmd.Flags().String("out-dir", "", "write the pack into `DIR`")
	quotes := cmd.Flags().Bool("with-quotes", false, "keep the evidence: quotes, reviewers and links")
	var update packUpdateOptions
	cmd.Flags().StringVar(&update.to, "to", "", "with update, move to the tag or branch `REF` (default: the pack's ref, or its default branch)")
	cmd.Flags().BoolVar(&update.check, "check", false, "with update, change nothing, and exit with 1 if a pin would move")
	cmd.MarkFlagsMutuallyExclusive("out-dir", "to")
	cmd.MarkFlagsMutuallyExclusive("out-dir", "check")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		// It is no subcommand, so that a convention with the id "update" can still be packed.
		if *dir == "" && len(ids) > 0 && ids[0] == "update" {
			return a.updatePacks(cmd.Context(), ids[1:], update)
		}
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
