//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// loreCheck runs a set of conventions.
func (w *workspace) loreCheck(set string, args ...string) command {
	return command{
		name: "lore",
		args: append([]string{w.lore, "check", "--format", "json", "--rules", filepath.Join(w.dir, set)}, args...),
		// CI is cleared so that lore does not take the benchmark for a job to report on.
		env: []string{"LORE_CACHE_DIR=" + filepath.Join(w.dir, "lore-cache"), "GOCACHE=" + filepath.Join(w.dir, "lore-go-cache"), "CI=", "GITHUB_ACTIONS=", "GITLAB_CI="},
		count: func(out []byte) (int, error) {
			var result struct {
				Findings []json.RawMessage
				Skipped  []struct{ Code, Path, Reason string }
			}
			err := json.Unmarshal(out, &result)
			for _, s := range result.Skipped {
				// Outside Go, a grammar fails on a few valid functions. That is no reason to time nothing.
				if s.Code == "could_not_check" && !strings.HasSuffix(s.Reason, "were not checked") {
					return 0, fmt.Errorf("%s was skipped: %s", s.Path, s.Reason)
				}
			}
			return len(result.Findings), err
		},
	}
}

func (w *workspace) loreChange(set string) command {
	return w.loreCheck(set, "--base", w.base, "--head", w.head)
}

// loreChangedFiles finds every match in the changed files, old or new, as the peers do.
func (w *workspace) loreChangedFiles(ctx context.Context, set string) (int, error) {
	// Against a base that lacks them, the files are new from top to bottom.
	sh := &shell{ctx: ctx, dir: w.checkout}
	sh.git("", append([]string{"rm", "--quiet", "--cached", "--"}, w.changed...)...)
	base := sh.commit(sh.git("", "write-tree", "--missing-ok"))
	sh.git("", "reset", "--quiet")
	head := sh.commit(w.head+"^{tree}", "-p", base)
	if sh.err != nil {
		return 0, sh.err
	}
	_, n, err := w.matches(ctx, w.loreCheck(set, "--base", base, "--head", head))
	return n, err
}

func (w *workspace) danger() command {
	return command{
		name: "danger",
		args: []string{"danger", "local", "--base", w.base, "--outputJSON", "--dangerfile", filepath.Join(w.dir, "dangerfile.js")},
		count: func(out []byte) (int, error) {
			var result struct{ Warnings, Fails []json.RawMessage }
			err := json.NewDecoder(bytes.NewReader(out[max(bytes.IndexByte(out, '{'), 0):])).Decode(&result)
			if len(result.Fails) > 0 {
				return 0, fmt.Errorf("the Dangerfile failed: %s", result.Fails[0])
			}
			return len(result.Warnings), err
		},
	}
}

func (w *workspace) astGrep(paths ...string) command {
	return command{
		name:  "ast-grep",
		args:  append([]string{"ast-grep", "scan", "--rule", filepath.Join(w.dir, "ast-grep.yml"), "--json=stream", "--no-ignore", "hidden", "--no-ignore", "vcs"}, paths...),
		count: func(out []byte) (int, error) { return bytes.Count(out, []byte("\n")), nil },
	}
}

// golangci sets up ruleguard in the checkout, whose module must then require its dsl package.
// The command it returns has empty caches the first time that it runs.
func (w *workspace) golangci(ctx context.Context) (command, error) {
	get := exec.CommandContext(ctx, "go", "get", "github.com/quasilyte/go-ruleguard/dsl@v0.3.23")
	get.Dir = w.checkout
	if out, err := get.CombinedOutput(); err != nil {
		return command{}, fmt.Errorf("go get: %w: %s", err, out)
	}
	err := errors.Join(
		os.MkdirAll(filepath.Join(w.checkout, ".bench"), 0o755),
		os.Rename(filepath.Join(w.dir, "ruleguard.go.txt"), filepath.Join(w.checkout, ".bench", "rules.go")),
		os.Rename(filepath.Join(w.dir, "golangci.yml"), filepath.Join(w.checkout, "bench.yml")),
	)
	var packages []string
	for _, name := range w.changed {
		packages = append(packages, "./"+path.Dir(name))
	}
	slices.Sort(packages)
	return command{
		name: "golangci-lint",
		args: append([]string{"golangci-lint", "run", "--config", "bench.yml", "--allow-parallel-runners", "--show-stats=false", "--output.json.path", "stdout"}, slices.Compact(packages)...),
		env:  []string{"GOCACHE=" + filepath.Join(w.dir, "go-cache"), "GOLANGCI_LINT_CACHE=" + filepath.Join(w.dir, "lint-cache")},
		count: func(out []byte) (n int, err error) {
			var result struct {
				Issues []struct{ Pos struct{ Filename string } }
			}
			err = json.Unmarshal(out, &result)
			for _, issue := range result.Issues {
				if slices.Contains(w.changed, issue.Pos.Filename) {
					n++
				}
			}
			return n, err
		},
	}, err
}
