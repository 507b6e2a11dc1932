// Package gittest builds real git repositories for tests. They ignore the
// machine's git settings, and the same steps give the same commit ids.
package gittest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/git"
)

// A Repo is a repository in a temporary folder. Its methods end the test on an error.
type Repo struct {
	Dir    string
	Author string    // of the next commit
	Now    time.Time // the date of the next commit; each commit adds a minute

	t testing.TB
}

// New returns an empty repository on the branch main.
func New(t testing.TB) *Repo {
	t.Helper()
	r := in(t)
	r.Git("init", "--quiet", "--template=", "--initial-branch=main")
	return r
}

func in(t testing.TB) *Repo {
	return &Repo{Dir: t.TempDir(), Author: "author-1", Now: time.Date(2025, 3, 4, 12, 0, 0, 0, time.UTC), t: t}
}

// Clone returns a clone made with the given flags, such as "--depth=1".
func (r *Repo) Clone(flags ...string) *Repo {
	r.t.Helper()
	clone := in(r.t)
	clone.Now = r.Now
	url := "file:///" + strings.TrimPrefix(filepath.ToSlash(r.Dir), "/")
	clone.Git(slices.Concat([]string{"clone", "--quiet", "--template="}, flags, []string{url, "."})...)
	return clone
}

// Git runs a command and returns its output without the space around it.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "gc.auto=0", "-c", "maintenance.auto=false"}, args...)...)
	cmd.Dir = r.Dir
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool { return strings.HasPrefix(v, "GIT_") })
	cmd.Env = append(cmd.Env, "GIT_CONFIG_NOSYSTEM=1", "HOME="+os.DevNull, "XDG_CONFIG_HOME="+os.DevNull)
	for _, role := range []string{"GIT_AUTHOR_", "GIT_COMMITTER_"} {
		cmd.Env = append(cmd.Env, role+"NAME="+r.Author, role+"EMAIL="+r.Author+"@example.com",
			role+"DATE=@"+strconv.FormatInt(r.Now.Unix(), 10)+r.Now.Format(" -0700"))
	}
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		r.t.Fatalf("git %s: %v\n%s%s", strings.Join(args, " "), err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// Write puts files, by their slash-separated paths, in the working tree.
func (r *Repo) Write(files map[string]string) {
	r.t.Helper()
	for path, content := range files {
		path = filepath.Join(r.Dir, filepath.FromSlash(path))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			r.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			r.t.Fatal(err)
		}
	}
}

// Remove deletes a file or folder from the working tree.
func (r *Repo) Remove(path string) {
	r.t.Helper()
	if err := os.RemoveAll(filepath.Join(r.Dir, filepath.FromSlash(path))); err != nil {
		r.t.Fatal(err)
	}
}

// Commit writes files, commits the whole working tree and returns the commit's id.
func (r *Repo) Commit(message string, files map[string]string) string {
	r.t.Helper()
	r.Write(files)
	r.Git("add", "--all")
	r.Git("commit", "--quiet", "--allow-empty", "--cleanup=verbatim", "--message", message)
	r.Now = r.Now.Add(time.Minute)
	return r.Git("rev-parse", "HEAD")
}

// Open opens the repository as lore does, until the test ends.
func (r *Repo) Open() *git.Repo {
	r.t.Helper()
	repo, err := git.Open(r.t.Context(), r.Dir)
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { _ = repo.Close() })
	return repo
}
