package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/serving/ask"
	"github.com/lore/lore/internal/serving/mcp"
)

func (a *app) mcpCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve the conventions to a coding agent, as an MCP server on standard input and output",
		Long: `Mcp gives an agent the tools context, search, ask, explain, check, propose and
note. A proposal is saved as proposed, and a note is marked as an agent's. An
agent cannot activate, dismiss or retire.`,
		Example: "  claude mcp add lore -- lore mcp",
		Args:    cobra.NoArgs,
	}
	history := cmd.Flags().String("history", "", "search the reviews in `FILE` (default: what lore mine downloaded)")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return mcp.Serve(cmd.Context(), mcp.Host{
			Version: buildVersion(), With: a.withRulebook, Services: a.services, Now: a.now,
			Library: func(ctx context.Context, project *checking.Project, book *checking.Rulebook, retired bool) (*ask.Library, error) {
				return a.library(ctx, []clone{{project: project, book: book}}, *history, retired)
			},
			History: func(project *checking.Project) (string, error) { return a.historyFile(project, *history) },
		}, a.stdin, a.stdout)
	}
	return cmd
}
