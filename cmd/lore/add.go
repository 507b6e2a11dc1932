package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/lang"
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
				return a.add(cmd.Context(), project, book, ids)
			})
		},
	}
	a.rulesFlag(cmd)
	return cmd
}

// add checks every id before it writes any file.
func (a *app) add(ctx context.Context, project *checking.Project, book *checking.Rulebook, ids []string) error {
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
	files := checkedFiles(ctx, project, book)
	for _, c := range chosen {
		path, err := project.Save(c)
		if err != nil {
			return err
		}
		fmt.Fprintf(a.stdout, "Added %s (%s, %s).\n", escape.Line(path), c.EffectiveSeverity(), c.Tier())
		if reason := whyIdle(c, files); reason != "" {
			fmt.Fprintf(a.stderr, "Warning: %s has nothing to check in this project: %s. Edit its paths, or delete the file.\n", c.ID, reason)
		}
	}
	if book.Starter {
		fmt.Fprintln(a.stderr, "Now that there is a .lore folder, the starter conventions no longer run; `lore init` adds them.")
	}
	return nil
}

// checkedFiles returns the project's files that a check may see, or nil if git cannot list them.
func checkedFiles(ctx context.Context, project *checking.Project, book *checking.Rulebook) []string {
	if project.Repo == nil {
		return nil
	}
	out, err := project.Repo.Output(ctx, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(strings.Split(string(out), "\x00"), func(name string) bool {
		return name == "" || strings.HasPrefix(name, rules.Folder+"/") || rules.Match(book.Config.Exclude, name)
	})
}

// whyIdle says why a convention applies to none of the files. It returns "" if it
// applies to one, and if there are none: nothing can be said of an empty project.
func whyIdle(c rules.Convention, files []string) string {
	if len(files) == 0 {
		return ""
	}
	if c.Rule != nil && c.Rule.Kind() != rules.ExprRule {
		languages := lang.ForRule(c.Rule.Language, c.Paths)
		files = slices.DeleteFunc(slices.Clone(files), func(name string) bool {
			return !slices.ContainsFunc(languages, func(l lang.Language) bool { return l.Has(name) })
		})
		if len(files) == 0 {
			var titles []string
			for _, l := range languages {
				titles = append(titles, l.Title())
			}
			return "no file is in " + strings.Join(titles, " or ")
		}
	}
	switch {
	case slices.ContainsFunc(files, c.Covers):
		return ""
	case len(c.Paths) > 0 && !slices.ContainsFunc(files, func(name string) bool { return rules.Match(c.Paths, name) }):
		return "no file matches " + strings.Join(c.Paths, " or ")
	}
	return "it excludes every file that it could apply to"
}
