package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/setup"
)

type initOptions struct{ forge, release, source string }

func (a *app) initCommand() *cobra.Command {
	var o initOptions
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Set up .lore and the CI job",
		Long: `Init writes .lore with a few starter conventions, as warnings, and the CI job
for the forge that the remote names. Then it discovers the project's own
conventions, with no model, and saves the best ten as proposed. It never
overwrites a file.

The job downloads the release that this lore came from, unless --release or
--source names another way.`,
		Example: `  lore init
  lore init --release https://git.example.com/tools/lore@v1.0.0
  lore init --forge gitlab --source https://git.example.com/tools/lore.git`,
		Args: cobra.NoArgs,
	}
	agent := cmd.Flags().Bool("agent", false, "set up Claude Code instead: the MCP server, a block in AGENTS.md, and a check before it stops")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *agent {
			return a.setUpAgent(cmd.Context())
		}
		return a.setUp(cmd.Context(), o)
	}
	cmd.Flags().StringVar(&o.forge, "forge", "", "write the CI job for `FORGE`: gitlab or github (default: the remote's)")
	cmd.Flags().StringVar(&o.source, "source", "", "have the CI job build lore from this git `URL`")
	cmd.Flags().StringVar(&o.release, "release", "", "have the CI job download this release of lore: `URL@VERSION`")
	cmd.MarkFlagsMutuallyExclusive("release", "source")
	return cmd
}

func (a *app) setUp(ctx context.Context, o initOptions) error {
	kind, err := forge.ParseKind(o.forge)
	if err != nil {
		return usagef("--forge: %w", err)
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
	var origin forge.Remote
	for _, r := range remotes {
		remote := forge.ParseRemote(r.URL)
		origin = cmp.Or(origin, remote)
		named, _ := forge.Locate(remote, a.getenv("LORE_FORGE_URL"), "", "") // Only its kind is wanted.
		kind = cmp.Or(kind, remote.Kind(), named.Kind)
	}
	files, err := repo.Output(ctx, "ls-files", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return err
	}
	hasGo := bytes.Contains(files, []byte(".go\n")) || bytes.Contains(files, []byte("go.mod\n"))
	route, err := o.route(origin)
	if err != nil {
		return err
	}
	branch, _ := repo.DefaultBranch(ctx) // A new repository has none yet.
	options := setup.Options{Root: project.Root, Forge: kind, Origin: origin, Branch: branch.Name, Route: route, HasGo: hasGo, Out: a.stdout}
	if err := setup.Init(options); err != nil {
		return err
	}
	if err := a.discoverFirst(ctx, project); err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "\nNext: `lore list` shows the conventions, `lore accept ID` turns a proposed one on, and `lore check` checks your work.")
	return nil
}

// route says how the job gets lore.
func (o initOptions) route(origin forge.Remote) (setup.Route, error) {
	switch {
	case o.source != "":
		route, err := setup.BySource(o.source, origin)
		if err != nil {
			return route, usagef("--source: %w", err)
		}
		return route, nil
	case o.release != "":
		route, err := setup.ByRelease(o.release, version)
		if err != nil {
			return route, usagef("--release: %w", err)
		}
		return route, nil
	}
	route, _ := setup.ByRelease(home, version) // A lore that is no release leaves the choice to the user.
	return route, nil
}
