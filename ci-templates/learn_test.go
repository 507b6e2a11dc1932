//go:build realtools

package citemplates

import (
	"encoding/base64"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// A schedule is a project with a teaching to learn, whose git server lets only the write token push.
type schedule struct {
	project
	forge  *forgetest.Server
	server string // the web root, which serves git
	clone  *gittest.Repo
}

func newSchedule(t *testing.T, lore string, kind forge.Kind, files map[string]string) schedule {
	s := schedule{project: newProject(t, lore, string(kind), func(r *gittest.Repo) { r.Write(files) })}
	then := time.Date(2025, 3, 5, 0, 0, 0, 0, time.UTC)
	s.forge = forgetest.New(t, kind, forgetest.State{
		Roles: map[string]string{"maintainer-1": "maintain"},
		MergeRequests: []forge.MergeRequest{{
			Number: 1, Title: "Add a function", SourceBranch: "good", TargetBranch: "main", BaseSHA: s.base, HeadSHA: s.heads["good"], State: forge.Closed, CreatedAt: then,
		}},
		Comments: []forge.Comment{{ID: 1, Number: 1, Author: forge.User{Login: "maintainer-1"}, Body: "/lore teach Never call os.Exit.", CreatedAt: then}},
	})
	git, err := exec.LookPath("git")
	if err != nil {
		t.Fatal(err)
	}
	backend := &cgi.Handler{
		Path: git, Args: []string{"http-backend"}, Root: "/" + forgetest.Path + ".git",
		Env: []string{"GIT_PROJECT_ROOT=" + s.Dir, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=lore"},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch _, token, _ := r.BasicAuth(); {
		case token == "" || len(r.Header.Values("Authorization")) > 1:
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		case token != forgetest.Token && strings.Contains(r.URL.String(), "receive-pack"):
			w.WriteHeader(http.StatusForbidden)
		default:
			backend.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.server, s.clone = server.URL, s.Clone()
	return s
}

// wantProposal checks that a job has pushed the teaching to lore's branch alone, and opened a merge request.
func (s schedule) wantProposal(t *testing.T, out string, exit int) {
	t.Helper()
	var last forge.MergeRequest
	s.forge.Update(func(state *forgetest.State) { last = state.MergeRequests[len(state.MergeRequests)-1] })
	if exit != 0 || last.SourceBranch != "lore/learn" || last.TargetBranch != "main" || strings.Contains(out, forgetest.Token) {
		t.Fatalf("exit %d, and the last merge request is %+v\n%s", exit, last, out)
	}
	if added := s.Git("diff", "--name-only", "main", "lore/learn"); !strings.Contains(added, "never-call-os-exit.yaml") {
		t.Errorf("the branch changes %q; want the teaching", added)
	}
}

func wantPage(t *testing.T, path string) {
	t.Helper()
	if page, err := os.ReadFile(path); !strings.Contains(string(page), "no-print") {
		t.Errorf("the artifact is not the report: %v", err)
	}
}

func withLore(lore string) string {
	return "PATH=" + filepath.Dir(lore) + string(filepath.ListSeparator) + pathWithoutLore()
}

func testGitLabSchedule(t *testing.T, lore string) {
	s := newSchedule(t, lore, forge.GitLab, nil)
	// The runner leaves the job's token in the remote.
	s.clone.Git("remote", "set-url", "origin", strings.Replace(s.server, "://", "://gitlab-ci-token:"+forgetest.JobToken+"@", 1)+"/"+forgetest.Path+".git")
	args := []string{"--force-shell-executor"}
	for _, variable := range []string{
		"CI_PIPELINE_SOURCE=schedule", "CI_COMMIT_BRANCH=main", "CI_DEFAULT_BRANCH=main", "CI_SERVER_URL=" + s.server, "CI_API_V4_URL=" + s.forge.Project.API,
		"CI_PROJECT_ID=" + forgetest.ProjectID, "CI_PROJECT_PATH=" + forgetest.Path, "CI_JOB_TOKEN=" + forgetest.JobToken, "LORE_WRITE_TOKEN=" + forgetest.Token,
	} {
		args = append(args, "--variable", variable)
	}
	out, exit := tool(t, s.clone.Dir, []string{withLore(lore)}, "gitlab-ci-local", args...)
	s.wantProposal(t, out, exit)
	wantPage(t, filepath.Join(s.clone.Dir, "lore-report.html"))
}

func testGitHubSchedule(t *testing.T, lore string) {
	// The report is kept on GitHub's own hosts, and the fake is not one.
	workflow := strings.Replace(template(t, "github/learn.yml"), "== 'https://github.com'", "!= ''", 1)
	s := newSchedule(t, lore, forge.GitHub, map[string]string{".github/workflows/learn.yml": workflow})
	// actions/checkout leaves the job's token in a header.
	s.clone.Git("remote", "set-url", "origin", s.server+"/"+forgetest.Path+".git")
	s.clone.Git("config", "http."+s.server+"/.extraheader", "AUTHORIZATION: basic "+base64.StdEncoding.EncodeToString([]byte("x-access-token:"+forgetest.ReadOnlyToken)))
	event := gittest.New(t)
	event.Write(map[string]string{"event.json": `{"schedule": "17 5 * * 1,4"}`})
	kept := t.TempDir()
	out, exit := act(t, s.clone.Dir, []string{withLore(lore)}, s.forge.Project.API, s.server, kept, "schedule", "--eventpath", filepath.Join(event.Dir, "event.json"),
		"--secret", "GITHUB_TOKEN="+forgetest.ReadOnlyToken, "--secret", "LORE_WRITE_TOKEN="+forgetest.Token)
	s.wantProposal(t, out, exit)
	wantPage(t, filepath.Join(kept, "lore-report"))
}
