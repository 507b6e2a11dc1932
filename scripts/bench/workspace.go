//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A workspace is a temporary folder with a checkout of the change, and the rules beside it.
type workspace struct {
	dir, checkout string
	lore          string
	base, head    string   // commit ids
	changed       []string // the files with the extension that the change adds or edits
	extension     string
}

func (w *workspace) prepare(ctx context.Context, o options) (err error) {
	if w.lore, err = exec.LookPath(o.lore); err != nil {
		return err
	}
	if w.lore, err = filepath.Abs(w.lore); err != nil {
		return err
	}
	w.checkout = filepath.Join(w.dir, "checkout")
	source, copied := &shell{ctx: ctx, dir: o.clone}, &shell{ctx: ctx, dir: w.checkout}
	w.head = source.git("", "rev-parse", "--verify", o.head+"^{commit}")
	w.base = source.git("", "merge-base", o.base, w.head)
	source.git("", "clone", "--quiet", "--shared", "--no-checkout", ".", w.checkout)
	if source.err != nil {
		return source.err
	}
	// No tool here reads these, and a partial clone may lack them.
	wanted := []string{"/*", "!**/testdata/**/*.json"}
	if w.extension != "go" {
		wanted = []string{"*." + w.extension}
	}
	copied.git("", append([]string{"sparse-checkout", "set", "--no-cone"}, wanted...)...)
	copied.git("", "checkout", "--quiet", "--detach", w.head)
	for name := range strings.SplitSeq(copied.git("", "diff", "-z", "--name-only", "--diff-filter=d", w.base, w.head, "--", "*."+w.extension), "\x00") {
		if name != "" {
			w.changed = append(w.changed, name)
		}
	}
	return copied.err
}

// tenfold returns two commits between which the change is made ten times, in ten copies of the repository.
func (w *workspace) tenfold(ctx context.Context) (base, head string, err error) {
	sh := &shell{ctx: ctx, dir: w.checkout}
	commit := func(of string, args ...string) string {
		tree := sh.git("", "rev-parse", of+"^{tree}")
		var entries strings.Builder
		for i := range 10 {
			fmt.Fprintf(&entries, "040000 tree %s\tcopy%d\n", tree, i)
		}
		return sh.commit(sh.git(entries.String(), "mktree"), args...)
	}
	base = commit(w.base)
	head = commit(w.head, "-p", base)
	return base, head, sh.err
}

// A shell runs git until the first failure.
type shell struct {
	ctx context.Context
	dir string
	err error
}

func (s *shell) git(input string, args ...string) string {
	if s.err != nil {
		return ""
	}
	cmd := exec.CommandContext(s.ctx, "git", args...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stdin, cmd.Stderr = s.dir, strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		s.err = fmt.Errorf("git %s: %w: %s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out))
}

func (s *shell) commit(tree string, args ...string) string {
	return s.git("", append([]string{"-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit-tree", "-m", "Bench", tree}, args...)...)
}

func writeFile(name, content string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, []byte(content), 0o644)
}
