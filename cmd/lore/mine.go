package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/past/mine"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/escape"
)

type mineOptions struct {
	forgeFlags
	history, since   string
	wait             time.Duration
	reviews, noFetch bool
}

func (a *app) mineCommand() *cobra.Command {
	var o mineOptions
	cmd := &cobra.Command{
		Use:   "mine",
		Short: "Download the project's review history",
		Long: `Mine downloads closed merge requests with their threads from GitLab or GitHub.
Run it again to fetch what is new, or to carry on after a kill or a rate limit.

The token is LORE_TOKEN, else GITLAB_TOKEN or GITHUB_TOKEN. For a self-hosted
forge, set LORE_FORGE_URL.`,
		Example: `  lore mine --since 2024-01-01
  lore mine --history reviews.jsonl.gz --wait 1h`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.mine(cmd.Context(), o) },
	}
	o.flags(cmd)
	return cmd
}

func (o *mineOptions) flags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.history, "history", "", "create or update `FILE` (default: one in the cache, where other commands find it)")
	flags.StringVar(&o.since, "since", "", "leave out changes opened before `DATE`, as YYYY-MM-DD")
	flags.DurationVar(&o.wait, "wait", 2*time.Minute, "wait out a rate limit of up to `DURATION`")
	flags.BoolVar(&o.reviews, "reviews", false, "on GitHub, also read the summaries of reviews, at one request a change")
	flags.BoolVar(&o.noFetch, "no-fetch", false, "do not fetch the reviewed commits that the clone lacks")
	flags.StringVar(&o.remote, "remote", "", "take the project and its commits from the remote `NAME` (default: upstream, else origin)")
	flags.StringVar(&o.project, "project", "", "the project's `PATH` on the forge (default: the remote's)")
	flags.StringVar(&o.kind, "forge", "", "say which `FORGE` LORE_FORGE_URL is: gitlab or github")
}

func (a *app) miningOptions(ctx context.Context, project *checking.Project, flags mineOptions) (o mine.Options, err error) {
	o = mine.Options{CacheDir: a.cacheDir(), Now: a.now().UTC(), Progress: a.stderr, Terminal: isTerminal(a.stderr)}
	if flags.since != "" {
		if o.Since, err = parseDay(flags.since); err != nil {
			return o, usagef("--since %s: %w", flags.since, err)
		}
	}
	if o.Repo, err = project.Git(); err != nil {
		return o, err
	}
	if o.Project, o.Remote, err = a.locateForge(ctx, o.Repo, flags.forgeFlags); err != nil {
		return o, err
	}
	if flags.reviews {
		o.Reviews = math.MaxInt
	}
	if flags.noFetch {
		o.Remote = ""
	}
	o.Access = cienv.Access(a.getenv, o.Project)
	o.Access.Patience = flags.wait
	o.File = a.historyPath(project, flags.history)
	return o, nil
}

func (a *app) mine(ctx context.Context, flags mineOptions) error {
	project, err := a.open(ctx)
	if err != nil {
		return err
	}
	defer project.Close()
	o, err := a.miningOptions(ctx, project, flags)
	if err != nil {
		return err
	}
	summary, err := mine.Run(ctx, o)
	a.note(summary.Notes)
	if err == nil || summary.Added+summary.Updated > 0 {
		fmt.Fprintf(a.stdout, "Changes: %d (%d new, %d updated). Threads: %d. Saved in %s\n",
			summary.Changes, summary.Added, summary.Updated, summary.Threads, escape.Line(o.File))
	}
	return err
}
