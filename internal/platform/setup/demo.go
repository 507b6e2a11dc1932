package setup

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/git"
)

//go:embed sample.txtar
var sample []byte

// A step is one command, and the exit code that the story depends on.
type step struct {
	story, command string
	exit           int
}

var steps = []step{
	{"The shop's reviewers keep typing the same things. lore finds them in the review history.",
		"discover --history reviews.jsonl --write", 0},
	{"One convention was already written down, as a question for a model. With no model, a merge request\n# that breaks it is not checked, and lore says so.",
		"check", 0},
	{"Its two before and after examples are enough to derive a rule, which is proved before it is saved.",
		"graduate defaults-with-cmp-or --history reviews.jsonl --write", 0},
	{"Now the same check finds a third case at no cost, and leaves the if below it alone.", "check", 1},
	{"The rule came with its fix.", "check --fix", 0},
}

// Demo builds the sample in the empty folder dir, and has lore run each command there and return its exit code.
func Demo(ctx context.Context, dir string, out io.Writer, lore func(args []string) int) error {
	if err := build(ctx, dir); err != nil {
		return fmt.Errorf("build the sample repository: %w", err)
	}
	for i, s := range steps {
		fmt.Fprintf(out, "# %d. %s\n$ lore %s\n", i+1, s.story, s.command)
		exit := lore(strings.Fields(s.command))
		if ctx.Err() != nil {
			return ctx.Err()
		} else if exit != s.exit {
			return fmt.Errorf("lore %s exited with %d, not %d", s.command, exit, s.exit)
		}
		fmt.Fprintln(out)
	}
	_, err := fmt.Fprintln(out, "# In your own clone, start with `lore init`.")
	return err
}

func build(ctx context.Context, dir string) error {
	repo, err := git.Init(ctx, dir)
	if err != nil {
		return err
	}
	defer repo.Close()
	for _, branch := range []struct{ name, message string }{{"main", "Open the shop"}, {"change", "Let guests keep a cart"}} {
		for _, f := range txtar.Parse(sample).Files {
			if name, ok := strings.CutPrefix(f.Name, branch.name+"/"); ok {
				if err := disk.Write(dir, name, f.Data, 0o644); err != nil {
					return err
				}
			}
		}
		for _, args := range [][]string{
			{"checkout", "--quiet", "-b", branch.name},
			{"add", "--all", "--force"},
			{"-c", "user.name=author-1", "-c", "user.email=author-1@example.com", "commit", "--quiet", "--no-gpg-sign", "--message", branch.message},
		} {
			if _, err := repo.Output(ctx, args...); err != nil {
				return err
			}
		}
	}
	return nil
}
