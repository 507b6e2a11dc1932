//go:build realtools

package citemplates

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/git/gittest"
)

// pathWithoutLore is PATH less any folder with an installed lore, which the templates would prefer.
func pathWithoutLore() string {
	return strings.Join(slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, "lore"))
		return err == nil
	}), string(filepath.ListSeparator))
}

// tool runs a program with none of this machine's tokens or CI variables, and returns its output and exit code.
func tool(t *testing.T, dir string, env []string, name string, args ...string) (string, int) {
	t.Helper()
	goEnv, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	caches := strings.Split(string(goEnv), "\n")
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Env = dir, append([]string{
		"PATH=" + pathWithoutLore(), "HOME=" + t.TempDir(), "TMPDIR=" + t.TempDir(), "NO_COLOR=1",
		"GOCACHE=" + caches[0], "GOMODCACHE=" + caches[1], "GOPROXY=off", "GOTOOLCHAIN=local",
	}, env...)
	begun := time.Now()
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	if name == "act" || name == "gitlab-ci-local" {
		t.Logf("%s: %.1f s, with %.1f s of CPU", name, time.Since(begun).Seconds(), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// must is tool for a step that has to succeed.
func must(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	out, exit := tool(t, dir, env, name, args...)
	if exit != 0 {
		t.Fatalf("%s %q: exit %d\n%s", name, args, exit, out)
	}
	return out
}

// A project is a repository that lore init has set up, with a branch that breaks its convention and one that keeps it.
type project struct {
	*gittest.Repo
	base  string
	heads map[string]string
}

func newProject(t *testing.T, lore, forge string, edit func(*gittest.Repo), flags ...string) project {
	t.Helper()
	p := project{Repo: gittest.New(t), heads: map[string]string{}}
	code := func(body string) string {
		return fmt.Sprintf("package shop\n\nimport \"fmt\"\n\nfunc Old() { fmt.Println(\"old\") }\n%s", body)
	}
	p.Commit("Start", map[string]string{"shop.go": code("")})
	must(t, p.Dir, nil, lore, append([]string{"init", "--forge", forge}, flags...)...)
	edit(p.Repo)
	p.base = p.Commit("Add lore", nil)
	for branch, call := range map[string]string{"bad": "fmt.Println(1)", "good": "_ = fmt.Sprint(1)"} {
		p.Git("checkout", "-qb", branch, "main")
		p.Commit("Add a function", map[string]string{"shop.go": code("\nfunc New() { " + call + " }\n")})
		p.heads[branch] = p.Commit("Add notes", map[string]string{"NOTES": "notes\n"})
	}
	// The convention is newer than both branches, and only the target's tip has it.
	p.Git("checkout", "-q", "main")
	p.Commit("Forbid printing", map[string]string{".lore/conventions/no-print.yaml": "id: no-print\nsummary: Do not print.\nrule: {pattern: 'fmt.Println($*_)'}\n"})
	return p
}

func TestRealTools(t *testing.T) {
	lore := filepath.Join(t.TempDir(), "lore")
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", lore, "../cmd/lore").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for name, test := range map[string]func(*testing.T, string){
		"gitlab-release": testGitLabRelease, "github-release": testGitHubRelease,
		"gitlab-source": testGitLabSource, "github-source": testGitHubSource, "gitea": testGitea,
		"gitlab-schedule": testGitLabSchedule, "github-schedule": testGitHubSchedule,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, lore)
		})
	}
}
