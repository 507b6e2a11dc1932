package main

import "github.com/spf13/cobra"

func (a *app) backtestCommand() *cobra.Command {
	var (
		labels      truthOptions
		historyFile string
	)
	cmd := &cobra.Command{
		Use:   "backtest [ID...]",
		Short: "Replay conventions on past changes",
		Long: `With --truth, backtest scores conventions against labelled changes: precision and
recall for each, beside a baseline that flags everything.`,
		Example: "  lore backtest --truth labels.jsonl --runs 3 --without confirm",
	}
	cmd.Flags().StringVar(&historyFile, "history", "", "read past changes from `FILE` (default: what lore mine saved)")
	labels.flags(cmd)
	_ = cmd.MarkFlagRequired("truth") // The flag exists.
	format := formatFlag(cmd, "text", "json")
	a.rulesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		return a.truth(cmd.Context(), labels, ids, historyFile, *format)
	}
	return cmd
}
