package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/setup"
)

func (a *app) demoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "Show the whole loop on a built-in sample, with no key and no network",
		Example: "  lore demo\n  lore demo --dir shop    # keep the sample to try things on",
		Args:    cobra.NoArgs,
	}
	keep := cmd.Flags().String("dir", "", "build the sample in the new folder `DIR`, and keep it")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return a.demo(cmd.Context(), *keep) }
	return cmd
}

func (a *app) demo(ctx context.Context, keep string) error {
	scratch, remove, err := disk.Scratch("")
	if err != nil {
		return err
	}
	defer remove()
	dir := filepath.Join(scratch, "shop")
	if keep != "" {
		dir = a.path(keep)
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return usagef("--dir %s is not empty; name a new folder", keep)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// The sample is not the CI job's change, and no token or key is for it.
	env := map[string]string{"NO_COLOR": a.getenv("NO_COLOR"), "TERM": a.getenv("TERM"), "LORE_CACHE_DIR": filepath.Join(scratch, "cache")}
	return setup.Demo(ctx, dir, a.stdout, func(args []string) int {
		inner := &app{stdin: strings.NewReader(""), stdout: a.stdout, stderr: a.stderr, now: a.now, getenv: func(name string) string { return env[name] }}
		return inner.run(ctx, append([]string{"-C", dir}, args...))
	})
}
