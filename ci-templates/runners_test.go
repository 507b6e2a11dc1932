//go:build realtools

package citemplates

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// openChange starts a fake forge with a merge request for a branch, and returns it with its job's environment.
func openChange(t *testing.T, kind forge.Kind, p project, branch string) (*forgetest.Server, map[string]string) {
	t.Helper()
	s := forgetest.New(t, kind, forgetest.State{MergeRequests: []forge.MergeRequest{
		{Number: 1, Title: "Add a function", SourceBranch: branch, TargetBranch: "main", BaseSHA: p.base, HeadSHA: p.heads[branch]},
	}})
	env, err := s.Job(1, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return s, env
}

// wantVerdict checks that a job, and its one status, failed for the bad branch alone.
func wantVerdict(t *testing.T, s *forgetest.Server, branch, head, out string, exit int) {
	t.Helper()
	bad, statuses := branch == "bad", s.Statuses()
	if (exit != 0) != bad || strings.Contains(out, "shop.go:7:14") != bad || strings.Contains(out, "shop.go:5") ||
		len(statuses) != 1 || statuses[0].SHA != head || strings.HasPrefix(statuses[0].State, "fail") != bad {
		t.Errorf("the %s change: exit %d, statuses %+v\n%s", branch, exit, statuses, out)
	}
}

// The GitLab job takes lore from a release archive.
func testGitLabCILocal(t *testing.T, lore string) {
	binary, err := os.ReadFile(lore)
	if err != nil {
		t.Fatal(err)
	}
	url, sum := release(t, binary)
	p := newProject(t, lore, "gitlab", func(r *gittest.Repo) {
		setInputs(t, r, ".gitlab-ci.yml", "release-url: "+url, "version: 1.2.3", "sha256: '"+sum+"'")
	})
	run := func(clone *gittest.Repo, env map[string]string) (string, int) {
		args := []string{"--force-shell-executor", "--variable", "LORE_TOKEN=" + forgetest.Token}
		for name, value := range env {
			args = append(args, "--variable", name+"="+value)
		}
		return tool(t, clone.Dir, nil, "gitlab-ci-local", args...)
	}
	for branch, head := range p.heads {
		s, env := openChange(t, forge.GitLab, p, branch)
		clone := p.Clone("--depth=1", "--branch", branch)
		out, exit := run(clone, env)
		wantVerdict(t, s, branch, head, out, exit)
		for _, report := range []string{"lore-codequality.json", "lore-junit.xml"} {
			data, err := os.ReadFile(filepath.Join(clone.Dir, report))
			if err != nil || strings.Contains(string(data), "shop.go") != (branch == "bad") {
				t.Errorf("%s of the %s change: %v\n%s", report, branch, err, data)
			}
		}
		if branch == "good" {
			env["LORE_SHA256"] = strings.Repeat("0", 64)
			if out, exit := run(clone, env); exit == 0 || !strings.Contains(out, "wrong checksum: lore_1.2.3") {
				t.Errorf("with a wrong checksum: exit %d\n%s", exit, out)
			}
		}
	}
}

// The action builds lore from this source for one change, and finds it on PATH for the other.
func testAct(t *testing.T, lore string) {
	source, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	p := newProject(t, lore, "github", func(r *gittest.Repo) { setInputs(t, r, ".github/workflows/lore.yml", "source: "+source) })
	must(t, p.Dir, nil, "actionlint")

	for branch, head := range p.heads {
		s, job := openChange(t, forge.GitHub, p, branch)
		var env []string
		if branch == "good" {
			env = []string{withLore(lore)}
		}
		out, exit := act(t, p.Clone("--depth=1", "--branch", branch).Dir, env, s, s.URL, "pull_request",
			"--eventpath", job["GITHUB_EVENT_PATH"], "--secret", "GITHUB_TOKEN="+forgetest.Token)
		wantVerdict(t, s, branch, head, out, exit)
		if strings.Contains(out, "::error file=shop.go,line=7") != (branch == "bad") {
			t.Errorf("annotations of the %s change:\n%s", branch, out)
		}
	}
}

// act runs a project's workflows on this machine, against a fake whose web root is server.
func act(t *testing.T, dir string, env []string, s *forgetest.Server, server string, args ...string) (string, int) {
	t.Helper()
	// act cannot download actions/cache here.
	cache := gittest.New(t)
	const idle = "name: cache\ndescription: Does nothing.\nruns: {using: composite, steps: [{run: 'true', shell: bash}]}\n"
	cache.Write(map[string]string{"restore/action.yml": idle, "save/action.yml": idle})

	return tool(t, dir, append(env, "ACT_DISABLE_VERSION_CHECK=1"), "act", append(args,
		"-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--action-offline-mode",
		"--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1",
		"--github-instance", strings.TrimPrefix(server, "http://"), "--local-repository", "actions/cache@v4="+cache.Dir,
		"--env", "GITHUB_REPOSITORY="+forgetest.Path, "--env", "GITHUB_API_URL="+s.Project.API, "--env", "GITHUB_SERVER_URL="+server)...)
}
