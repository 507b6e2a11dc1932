//go:build realtools

package citemplates

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestRealRetry(t *testing.T) {
	text := template(t, "github/retry.yml")
	lint := exec.Command("actionlint", "-")
	lint.Stdin = strings.NewReader(text)
	if out, err := lint.CombinedOutput(); err != nil {
		t.Errorf("actionlint: %v\n%s", err, out)
	}
	var workflow struct {
		Jobs map[string]struct{ Steps []struct{ Uses, Run string } }
	}
	if err := yaml.Unmarshal([]byte(text), &workflow); err != nil {
		t.Fatal(err)
	}
	steps := workflow.Jobs["retry"].Steps
	if len(steps) != 1 || steps[0].Uses != "" || strings.Contains(steps[0].Run, "${{") || strings.Contains(text, "secrets.") {
		t.Fatal("the job must be one script, with no checkout, no secret and no text of the event in it")
	}

	for _, tt := range []struct {
		permission, conclusion, readOnly string
		want                             int32
	}{
		{"write", "failure", "", 1},
		{"admin", "success", "false", 1},
		{"read", "failure", "", 0},
		{"write", "action_required", "", 0},
		{"write", "failure", "true", 0},
	} {
		var reruns atomic.Int32
		mux := http.NewServeMux()
		for pattern, answer := range map[string]string{
			"GET /repos/acme/shop/collaborators/reviewer-1/permission": fmt.Sprintf(`{"permission": %q}`, tt.permission),
			"GET /repos/acme/shop/pulls/3":                             `{"head": {"sha": "abc", "ref": "$(false)"}}`,
			"GET /repos/acme/shop/actions/workflows/lore.yml/runs": fmt.Sprintf(`{"workflow_runs": [{"id": 9, "head_branch": "other"},
				{"id": 8, "head_branch": "$(false)", "status": "completed", "conclusion": %q}, {"id": 7, "head_branch": "$(false)"}]}`, tt.conclusion),
			"POST /repos/acme/shop/actions/runs/8/rerun": "{}",
		} {
			mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
				if r.Header.Get("Authorization") != "Bearer job-token" || strings.HasSuffix(pattern, "/runs") && r.FormValue("head_sha") != "abc" {
					t.Errorf("bad request %s", r.URL)
				}
				if r.Method == http.MethodPost {
					reruns.Add(1)
				}
				fmt.Fprint(w, answer)
			})
		}
		server := httptest.NewServer(mux)
		script := exec.Command("bash", "-eo", "pipefail", "-c", steps[0].Run)
		script.Env = append(script.Environ(), "GITHUB_API_URL="+server.URL, "GITHUB_REPOSITORY=acme/shop", "no_proxy=127.0.0.1",
			"TOKEN=job-token", "NUMBER=3", "SENDER=reviewer-1", "WORKFLOW=lore.yml", "READ_ONLY="+tt.readOnly)
		out, err := script.CombinedOutput()
		if server.Close(); err != nil || reruns.Load() != tt.want {
			t.Errorf("%+v: %d re-runs, %v\n%s", tt, reruns.Load(), err, out)
		}
	}
}
