//go:build realtools

package main

import (
	"crypto/sha256"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestRealInstallFromArchive(t *testing.T) {
	t.Parallel()
	mustRun(t, "../..", nil, "goreleaser", "check")
	data, err := os.ReadFile("../../.goreleaser.yaml")
	if err != nil {
		t.Fatal(err)
	}
	// One target, with this machine's C compiler, and without the flags that would compile every dependency again.
	config, dist, bin := filepath.Join(t.TempDir(), "goreleaser.yaml"), filepath.Join(t.TempDir(), "dist"), t.TempDir()
	text := strings.NewReplacer(
		"[linux, darwin, windows]", "["+runtime.GOOS+"]", "[amd64, arm64]", "["+runtime.GOARCH+"]",
		"  CC=", "  UNUSED=", `[-trimpath, "-tags=netgo,osusergo"]`, "[]",
	).Replace(string(data)) + fmt.Sprintf("dist: %q\nsnapshot: {version_template: 1.2.3}\n", dist)
	if err := os.WriteFile(config, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	mustRun(t, "../..", []string{"LORE_HOME=https://gitlab.example.test/tools/lore"}, "goreleaser", "release", "--snapshot", "--config", config)

	name := fmt.Sprintf("lore_1.2.3_%s_%s.tar.gz", runtime.GOOS, runtime.GOARCH)
	archive, err := os.ReadFile(filepath.Join(dist, name))
	sums, _ := os.ReadFile(filepath.Join(dist, "checksums.txt"))
	if err != nil || string(sums) != fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name) {
		t.Fatalf("%v; checksums.txt has %q", err, sums)
	}
	mustRun(t, bin, nil, "tar", "-xzf", filepath.Join(dist, name))
	useInstalled(t, bin, "lore version 1.2.3\n")
	if binary, err := elf.Open(filepath.Join(bin, "lore")); err == nil {
		defer binary.Close()
		if binary.Section(".interp") != nil {
			t.Error("the binary is not static")
		}
	}

	// A release knows where jobs can download it.
	repo := gittest.New(t)
	mustRun(t, repo.Dir, []string{"LORE_CACHE_DIR=" + t.TempDir()}, filepath.Join(bin, "lore"), "init", "--forge", "gitlab")
	if job := readText(t, filepath.Join(repo.Dir, ".gitlab-ci.yml")); !strings.Contains(job, "release: \"https://gitlab.example.test/tools/lore\"\n      version: \"1.2.3\"") {
		t.Errorf("lore init wrote:\n%s", job)
	}
}

func TestRealInstallFromClone(t *testing.T) {
	t.Parallel()
	clone, bin := t.TempDir(), t.TempDir()
	root := strings.TrimSpace(mustRun(t, ".", nil, "git", "rev-parse", "--show-toplevel"))
	mustRun(t, clone, nil, "git", "clone", "--quiet", "--depth=1", "file://"+root, ".")
	mustRun(t, clone, []string{"GOBIN=" + bin}, "go", "install", "./cmd/lore")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	useInstalled(t, bin, "lore version ")
}

// useInstalled does what a newcomer would with the lore in a folder, far from its source.
func useInstalled(t *testing.T, bin, version string) {
	repo := gittest.New(t)
	repo.Commit("Start", map[string]string{"go.mod": "module example.test/a\n"})
	repo.Write(map[string]string{"a.go": "package a\n\nimport \"context\"\n\nvar _ = context.TODO()\n"})
	env := []string{"PATH=" + bin + string(filepath.ListSeparator) + os.Getenv("PATH"), "LORE_CACHE_DIR=" + t.TempDir(), "GITHUB_ACTIONS=", "GITLAB_CI="}
	for _, step := range []struct{ script, want string }{
		{"lore --version", version},
		{"lore demo", "lore graduate"},
		{"lore add no-context-todo; lore check || true", "a.go:5:9"},
		{`echo "{id: no-eval, summary: No eval., rule: {language: python, pattern: 'eval(\$_)'}}" >.lore/conventions/no-eval.yaml
			echo 'x = eval (y)' >a.py; lore check || true`, "a.py:1:5"},
		{"source <(lore completion bash); complete -p lore", "__start_lore"},
		{"lore __complete grad", "graduate"},
		{"lore __complete check --format sa", "sarif"},
	} {
		if out := mustRun(t, repo.Dir, env, "bash", "-ec", step.script); !strings.Contains(out, step.want) {
			t.Errorf("%s: want %q in\n%s", step.script, step.want, out)
		}
	}
}

func mustRun(t *testing.T, dir string, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return string(out)
}
