//go:build realtools

package citemplates

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/git/gittest"
)

const giteaConfig = `WORK_PATH = %[1]s
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = %[2]d
ROOT_URL = http://127.0.0.1:%[2]d/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
PATH = %[1]s/gitea.db
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
DISABLE_GIT_HOOKS = true
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Error
`

// gitea is a real Gitea on the loopback interface, with one user called acme.
type gitea struct {
	t          *testing.T
	url, token string
}

func startGitea(t *testing.T) gitea {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port, dir := listener.Addr().(*net.TCPAddr).Port, t.TempDir()
	config := filepath.Join(dir, "app.ini")
	if err := os.WriteFile(config, fmt.Appendf(nil, giteaConfig, dir, port), 0o600); err != nil {
		t.Fatal(err)
	}
	must(t, dir, nil, "gitea", "-c", config, "migrate")
	created := must(t, dir, nil, "gitea", "-c", config, "admin", "user", "create", "--username", "acme", "--email", "acme@example.test",
		"--random-password", "--must-change-password=false", "--access-token")
	_, token, _ := strings.Cut(created, "successfully created... ")
	token, _, _ = strings.Cut(token, "\n")

	listener.Close()
	server := exec.CommandContext(t.Context(), "gitea", "-c", config, "web")
	server.Dir, server.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	g := gitea{t: t, url: fmt.Sprintf("http://127.0.0.1:%d", port), token: token}
	for range 600 {
		if resp, err := http.Get(g.url + "/api/healthz"); err == nil {
			resp.Body.Close()
			return g
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatal("Gitea did not start")
	return g
}

func (g gitea) call(method, path, body string) string {
	g.t.Helper()
	// Gitea takes in a push in the background, and until then has no such branch.
	for tries := 0; ; tries++ {
		req, _ := http.NewRequestWithContext(g.t.Context(), method, g.url+"/api/v1"+path, strings.NewReader(body))
		req.Header = http.Header{"Authorization": {"Bearer " + g.token}, "Content-Type": {"application/json"}}
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			g.t.Fatal(err)
		}
		reply, _ := io.ReadAll(resp.Body)
		resp.Body.Close()
		if resp.StatusCode < 300 {
			return string(reply)
		} else if resp.StatusCode != http.StatusNotFound || tries == 100 {
			g.t.Fatalf("%s %s: %s %s", method, path, resp.Status, reply)
		}
		time.Sleep(200 * time.Millisecond)
	}
}

// The repository is private and the clone keeps no credentials, so lore has to fetch with the job's token.
func testGitea(t *testing.T, lore string) {
	g := startGitea(t)
	g.call("POST", "/user/repos", `{"name": "shop", "private": true}`)
	p := newProject(t, lore, "github", func(*gittest.Repo) {})
	p.Git("push", "-q", strings.Replace(g.url, "://", "://acme:"+g.token+"@", 1)+"/acme/shop.git", "main", "bad", "good")

	for branch, want := range map[string]string{"bad": "exit 1, failure", "good": "exit 0, success"} {
		pull := g.call("POST", "/repos/acme/shop/pulls", `{"title": "Add a function", "base": "main", "head": "`+branch+`"}`)
		event := filepath.Join(t.TempDir(), "event.json")
		if err := os.WriteFile(event, []byte(`{"pull_request": `+pull+`}`), 0o600); err != nil {
			t.Fatal(err)
		}
		clone := p.Clone("--depth=1", "--branch", branch)
		clone.Git("remote", "set-url", "origin", g.url+"/acme/shop.git")
		out, exit := tool(t, clone.Dir, []string{
			"GITHUB_ACTIONS=true", "GITHUB_EVENT_NAME=pull_request", "GITHUB_EVENT_PATH=" + event, "GITHUB_REPOSITORY=acme/shop",
			"GITHUB_SERVER_URL=" + g.url, "GITHUB_API_URL=" + g.url + "/api/v1", "GITHUB_TOKEN=" + g.token,
		}, lore, "check")

		var statuses []struct{ Status, Context string }
		if err := json.Unmarshal([]byte(g.call("GET", "/repos/acme/shop/statuses/"+p.heads[branch], "")), &statuses); err != nil {
			t.Fatal(err)
		}
		if len(statuses) != 1 || statuses[0].Context != "lore/conventions" || fmt.Sprintf("exit %d, %s", exit, statuses[0].Status) != want ||
			strings.Contains(out, "out of date") || strings.Contains(out, g.token) {
			t.Errorf("the %s change: exit %d, statuses %+v; want %s\n%s", branch, exit, statuses, want, out)
		}
	}
}
