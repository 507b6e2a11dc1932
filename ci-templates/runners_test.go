//go:build realtools

package citemplates

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// A site is a project that lore init has set up, on a forge that also has lore's private repository.
type site struct {
	*testing.T
	*host
	project
	kind forge.Kind
	api  atomic.Pointer[forgetest.Server] // of the latest job
}

// newSite runs lore init with a flag that names lore's repository, and changes nothing that it wrote.
func newSite(t *testing.T, lore string, kind forge.Kind, flag, suffix string) *site {
	s := &site{T: t, kind: kind, host: newHost(t, standIn(t).Dir)}
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { s.api.Load().ServeHTTP(w, r) })
	s.project = newProject(t, lore, string(kind), func(*gittest.Repo) {}, flag, s.url+"/"+lorePath+suffix)
	return s
}

// standIn returns lore's repository, as large as the real one, with a program that builds in no time.
func standIn(t *testing.T) *gittest.Repo {
	source := gittest.New(t)
	must(t, "..", nil, "sh", "-c", `git archive HEAD | tar -xC "$0" --exclude cmd/lore`, source.Dir)
	source.Commit("Stand in for lore", program("built from the source"))
	return source
}

// publish runs the release pipeline's last step on an archive of a binary.
func (s *site) publish(lore string) {
	dist := s.TempDir()
	must(s.T, dist, nil, "tar", "-czf", archiveName, "-C", filepath.Dir(lore), "lore")
	sum := fmt.Sprintf("%x", sha256.Sum256(readFile(s.T, dist, archiveName)))
	if err := os.WriteFile(filepath.Join(dist, "checksums.txt"), []byte(sum+"  "+archiveName+"\n"), 0o644); err != nil {
		s.Fatal(err)
	}
	env := []string{"CI_API_V4_URL=" + s.url + "/api/v4", "CI_PROJECT_ID=9", "CI_COMMIT_TAG=v1.2.3", "CI_JOB_TOKEN=" + publishToken}
	want := `"direct_asset_path": "/checksums.txt"`
	if s.kind == forge.GitHub {
		env = []string{
			"GITHUB_ACTIONS=true", "GITHUB_SERVER_URL=" + s.url, "GITHUB_API_URL=" + s.url + "/api/v3",
			"GITHUB_REPOSITORY=" + lorePath, "GITHUB_REF_NAME=v1.2.3", "GITHUB_TOKEN=" + publishToken,
		}
		want = `"draft": false`
	}
	must(s.T, "..", env, "bash", "scripts/release/publish", dist)
	if release := s.file("release"); !strings.Contains(string(release), want) {
		s.Errorf("the release is %s; want %s", release, want)
	}
}

// run starts a merge request's pipeline on a runner that has nothing, and returns its log, exit code and clone.
// On GitLab the settings are variables, and on GitHub secrets.
func (s *site) run(branch string, settings ...string) (out string, exit int, dir string) {
	api := forgetest.New(s.T, s.kind, forgetest.State{MergeRequests: []forge.MergeRequest{
		{Number: 1, Title: "Add a function", SourceBranch: branch, TargetBranch: "main", BaseSHA: s.base, HeadSHA: s.heads[branch]},
	}})
	s.api.Store(api)
	job, err := api.Job(1, s.TempDir())
	if err != nil {
		s.Fatal(err)
	}
	dir = s.Clone("--depth=1", "--branch", branch).Dir
	if s.kind == forge.GitHub {
		args := []string{"pull_request", "--eventpath", job["GITHUB_EVENT_PATH"], "--secret", "GITHUB_TOKEN=" + forgetest.Token}
		for _, secret := range settings {
			args = append(args, "--secret", secret)
		}
		out, exit = act(s.T, dir, nil, s.url+"/api/v3", s.url, "", args...)
		return out, exit, dir
	}
	variables := []string{"LORE_TOKEN=" + forgetest.Token}
	for name, value := range job {
		variables = append(variables, name+"="+value)
	}
	out, exit = s.gitLab(dir, append(variables, settings...)...)
	return out, exit, dir
}

func (s *site) gitLab(dir string, variables ...string) (string, int) {
	args := []string{"--force-shell-executor"}
	for _, variable := range append(variables, "CI_SERVER_URL="+s.url, "CI_API_V4_URL="+s.url+"/api/v4", "CI_JOB_TOKEN="+forgetest.JobToken) {
		args = append(args, "--variable", variable)
	}
	return tool(s.T, dir, nil, "gitlab-ci-local", args...)
}

// wantVerdict runs a branch's job, and checks that it and its one status failed for the bad branch alone.
func (s *site) wantVerdict(branch string, settings ...string) {
	s.Helper()
	out, exit, dir := s.run(branch, settings...)
	bad, statuses := branch == "bad", s.api.Load().Statuses()
	if (exit != 0) != bad || strings.Contains(out, "shop.go:7:14") != bad || strings.Contains(out, "shop.go:5") ||
		len(statuses) != 1 || statuses[0].SHA != s.heads[branch] || strings.HasPrefix(statuses[0].State, "fail") != bad {
		s.Fatalf("the %s change: exit %d, statuses %+v\n%s", branch, exit, statuses, out)
	}
	if s.kind == forge.GitHub {
		if strings.Contains(out, "::error file=shop.go,line=7") != bad {
			s.Errorf("annotations of the %s change:\n%s", branch, out)
		}
		return
	}
	for _, report := range []string{"lore-codequality.json", "lore-junit.xml"} {
		if data := readFile(s.T, dir, report); strings.Contains(string(data), "shop.go") != bad {
			s.Errorf("%s of the %s change:\n%s", report, branch, data)
		}
	}
}

func testGitLabRelease(t *testing.T, lore string) {
	s := newSite(t, lore, forge.GitLab, "--release", "@v1.2.3")
	s.publish(lore)
	s.wantVerdict("bad")
	s.wantVerdict("good")
	s.put("package/1.2.3/"+archiveName, []byte("damaged"))
	if out, exit, _ := s.run("good"); exit == 0 || !strings.Contains(out, "wrong checksum: lore_1.2.3") {
		t.Errorf("with a damaged archive: exit %d\n%s", exit, out)
	}
}

func testGitHubRelease(t *testing.T, lore string) {
	s := newSite(t, lore, forge.GitHub, "--release", "@v1.2.3")
	must(t, s.Dir, nil, "actionlint")
	s.publish(lore)
	s.wantVerdict("bad") // from the package, with the job's own token
	s.wantVerdict("good", "LORE_INSTALL_TOKEN="+publishToken)
}

// The default branch's job builds the stand-in. A job that then gives lore's verdict cannot have built the source.
func testGitLabSource(t *testing.T, lore string) {
	s := newSite(t, lore, forge.GitLab, "--source", ".git")
	dir := s.Clone().Dir
	out, exit := s.gitLab(dir, "CI_PIPELINE_SOURCE=push", "CI_COMMIT_BRANCH=main", "CI_DEFAULT_BRANCH=main", "CI_PROJECT_ID="+forgetest.ProjectID)
	built, _ := filepath.Glob(filepath.Join(dir, "lore-build", "*"))
	if exit != 0 || len(built) != 1 || !strings.Contains(string(readFile(t, built[0])), "built from the source") {
		t.Fatalf("the default branch: exit %d, artifacts %q\n%s", exit, built, out)
	}
	s.put("artifact/main/lore-build/lore-build/"+filepath.Base(built[0]), readFile(t, lore))
	s.wantVerdict("bad")
}

func testGitHubSource(t *testing.T, lore string) {
	s := newSite(t, lore, forge.GitHub, "--source", ".git")
	must(t, s.Dir, nil, "actionlint")
	const secret = "LORE_INSTALL_TOKEN=" + forgetest.JobToken
	event := gittest.New(t)
	event.Write(map[string]string{"event.json": `{"ref": "refs/heads/main", "repository": {"default_branch": "main"}}`})
	kept := t.TempDir()
	out, exit := act(t, s.Clone().Dir, nil, s.url+"/api/v3", s.url, kept, "push", "--eventpath", filepath.Join(event.Dir, "event.json"),
		"--secret", "GITHUB_TOKEN="+forgetest.Token, "--secret", secret)
	built, _ := filepath.Glob(filepath.Join(kept, "*"))
	if exit != 0 || len(built) != 1 || !strings.Contains(string(readFile(t, built[0])), "built from the source") {
		t.Fatalf("the default branch: exit %d, artifacts %q\n%s", exit, built, out)
	}

	name, other := filepath.Base(built[0]), []byte("#!/bin/sh\n")
	s.upload(t, artifact{name: name, event: "pull_request", branch: "good", binary: other})
	s.upload(t, artifact{name: name, event: "pull_request", branch: "main", merged: true, fork: true, binary: other})
	s.upload(t, artifact{name: name, event: "pull_request", branch: "main", merged: true, binary: other}) // from main into another branch
	s.upload(t, artifact{name: name, event: "push", branch: "main", binary: other})                       // a tag of that name
	s.upload(t, artifact{name: name, event: "push", branch: "main", merged: true, binary: readFile(t, lore)})
	s.wantVerdict("bad", secret)
}

var pinned = regexp.MustCompile(`actions/(cache|setup-go|upload-artifact)(?:/\w+)?(@\w+)`)

// act runs a project's workflows on this machine. Actions that it cannot download have stand-ins: artifacts are copied to kept.
func act(t *testing.T, dir string, env []string, api, server, kept string, args ...string) (string, int) {
	t.Helper()
	const idle = "name: idle\ndescription: Does nothing.\nruns: {using: composite, steps: [{run: 'true', shell: bash}]}\n"
	others, upload := gittest.New(t), gittest.New(t)
	others.Write(map[string]string{"action.yml": idle, "restore/action.yml": idle, "save/action.yml": idle})
	upload.Write(map[string]string{"action.yml": "name: upload\ndescription: Copies.\ninputs: {name: {}, path: {}}\n" +
		"runs: {using: composite, steps: [{run: 'cp ${{ inputs.path }} " + kept + "/${{ inputs.name }}', shell: bash}]}\n"})
	for _, action := range pinned.FindAllStringSubmatch(template(t, "github/learn.yml"), -1) {
		standIn := others
		if action[1] == "upload-artifact" {
			standIn = upload
		}
		args = append(args, "--local-repository", "actions/"+action[1]+action[2]+"="+standIn.Dir)
	}
	return tool(t, dir, append(env, "ACT_DISABLE_VERSION_CHECK=1"), "act", append(args,
		"-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--action-offline-mode",
		"--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1", "--github-instance", strings.TrimPrefix(server, "http://"),
		"--env", "GITHUB_REPOSITORY="+forgetest.Path, "--env", "GITHUB_API_URL="+api, "--env", "GITHUB_SERVER_URL="+server)...)
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
