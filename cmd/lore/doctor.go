package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/setup"
	"github.com/lore/lore/rules"
)

func (a *app) doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Try everything that lore depends on, and say how to mend what is missing",
		Long: `Doctor tries git, the clone, the conventions, the CI job, the token, the model and
Go. It posts nothing, and asks a configured model one short question. It exits
with 3 if something is broken; what is only missing makes lore do less.`,
		Example: "  lore doctor",
		Args:    cobra.NoArgs,
	}
	format := formatFlag(cmd, "text", "json")
	var named forgeFlags
	cmd.Flags().StringVar(&named.kind, "forge", "", "say which `FORGE` LORE_FORGE_URL is: gitlab or github")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.doctor(cmd.Context(), named, *format) }
	return cmd
}

func (a *app) doctor(ctx context.Context, named forgeFlags, format string) (err error) {
	probes := setup.Diagnose(ctx, setup.DoctorOptions{
		Open: func() (*checking.Project, error) { return a.open(ctx) },
		Forge: func(project *checking.Project) (at forge.Project, _ forge.Access, _ error) {
			repo, err := project.Git()
			if err == nil {
				at, _, err = a.locateForge(ctx, repo, named)
			}
			return at, cienv.Access(a.getenv, at), err
		},
		Model: func(project *checking.Project, settings rules.Model) *llm.Client {
			return a.model(settings, project.Root)
		},
		Types: func(project *checking.Project) check.Types { return a.services(project).Types },
		Nonce: rand.Int(),
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if format == "json" {
		err = writeJSON(a.stdout, struct {
			Version int           `json:"version"`
			Probes  []setup.Probe `json:"probes"`
		}{1, probes})
	} else {
		err = setup.WriteProbes(a.stdout, probes)
	}
	if err == nil && slices.ContainsFunc(probes, func(p setup.Probe) bool { return p.State == setup.Broken }) {
		return exitIncomplete
	}
	return err
}
