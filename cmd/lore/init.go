package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/setup"
)

type initOptions struct{ forge, source string }

func (a *app) initCommand() *cobra.Command {
	var o initOptions
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Set up .lore and the CI job",
		Long: `Init writes .lore with a few starter conventions, as warnings, and the CI job
for the forge that the remote names. Then it discovers the project's own
conventions, with no model, and saves the best ten as proposed. It never
overwrites a file.`,
		Example: `  lore init
  lore init --forge gitlab --source https://git.example.com/tools/lore.git`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.setUp(cmd.Context(), o) },
	}
	cmd.Flags().StringVar(&o.forge, "forge", "", "write the CI job for `FORGE`: gitlab or github (default: the remote's)")
	cmd.Flags().StringVar(&o.source, "source", "", "have the CI job build lore from this git `URL`")
	return cmd
}

func (a *app) setUp(ctx context.Context, o initOptions) error {
	kind, err := forge.ParseKind(o.forge)
	if err != nil {
		return usagef("--forge: %w", err)
	}
	if u, err := url.Parse(o.source); err == nil && u.User != nil && strings.HasPrefix(u.Scheme, "http") {
		return usagef("--source has credentials in it, which would be committed; leave them out")
	}
	project, err := a.open(ctx)
	if err != nil {
		return err
	}
	defer project.Close()
	repo, err := project.Git()
	if err != nil {
		return err
	}
	remotes, err := repo.Remotes(ctx)
	if err != nil {
		return err
	}
	for _, r := range remotes {
		remote := forge.ParseRemote(r.URL)
		named, _ := forge.Locate(remote, a.getenv("LORE_FORGE_URL"), "", "") // Only its kind is wanted.
		kind = cmp.Or(kind, remote.Kind(), named.Kind)
	}
	files, err := repo.Output(ctx, "ls-files", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return err
	}
	hasGo := bytes.Contains(files, []byte(".go\n")) || bytes.Contains(files, []byte("go.mod\n"))
	if err := setup.Init(setup.Options{Root: project.Root, Forge: kind, Source: o.source, HasGo: hasGo, Out: a.stdout}); err != nil {
		return err
	}
	if err := a.discoverFirst(ctx, project); err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "\nNext: `lore list` shows the conventions, `lore accept ID` turns a proposed one on, and `lore check` checks your work.")
	return nil
}
