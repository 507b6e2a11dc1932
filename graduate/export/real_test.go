//go:build realtools

package export

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// run runs a tool, away from any CI that the test itself is in, and returns its output and exit code.
func run(t *testing.T, dir string, env []string, command ...string) (string, int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return slices.ContainsFunc([]string{"CI=", "CI_", "GITHUB_", "GITLAB_", "GIT_", "DANGER_"}, func(prefix string) bool { return strings.HasPrefix(entry, prefix) })
	})
	cmd.Env = slices.Concat(cmd.Env, []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=/dev/null", "NO_COLOR=1", "FORCE_COLOR=0", "GOFLAGS=-buildvcs=false", "GOWORK=off"}, env)
	out, err := cmd.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return string(out), exit.ExitCode()
	} else if err != nil {
		t.Fatal(err)
	}
	return string(out), 0
}

func must(t *testing.T, dir string, command ...string) string {
	t.Helper()
	out, code := run(t, dir, nil, command...)
	if code != 0 {
		t.Fatalf("%q ended with %d:\n%s", command, code, out)
	}
	return strings.TrimSpace(out)
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o755)); err != nil {
		t.Fatal(err)
	}
}

func writeAll(t *testing.T, dir string, result *Result) {
	t.Helper()
	for _, file := range result.Files {
		write(t, dir, file.Path, string(file.Data))
	}
}

// agree compares a tool's findings with lore's, in any order.
func agree(t *testing.T, what string, got, want []string) {
	t.Helper()
	surplus := map[string]int{}
	for _, finding := range got {
		surplus[finding]++
	}
	for _, finding := range want {
		surplus[finding]--
	}
	for _, finding := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(got, want)))) {
		if surplus[finding] > 0 {
			t.Errorf("%s: only the tool finds %s", what, finding)
		} else if surplus[finding] < 0 {
			t.Errorf("%s: only lore finds %s", what, finding)
		}
	}
}
