package cienv

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/forge"
)

// commits spells out @a, @b and so on as full commit ids.
func commits(text string) string {
	for _, c := range []string{"a", "b", "c", "0"} {
		text = strings.ReplaceAll(text, "@"+c, strings.Repeat(c, 40))
	}
	return text
}

func environment(pairs string) func(string) string {
	env := map[string]string{}
	for pair := range strings.FieldsSeq(commits(pairs)) {
		name, value, _ := strings.Cut(pair, "=")
		env[name] = value
	}
	return func(name string) string { return env[name] }
}

func describe(j *Job, err error) string {
	if j == nil {
		return fmt.Sprint(err)
	}
	return fmt.Sprintf("%s %d into=%s branch=%s head=%.1s base=%.1s status=%.1s/%s project=%s remote=%s",
		j.Event, j.Request.Number, j.Request.TargetBranch, j.Branch, j.Head, j.Base, j.Status.SHA, j.Status.Project, j.Project.ID, j.Remote)
}

func TestDetect(t *testing.T) {
	const (
		gitlab = "GITLAB_CI=true CI_PROJECT_ID=7 CI_COMMIT_SHA=@a "
		mr     = gitlab + "CI_MERGE_REQUEST_IID=3 CI_MERGE_REQUEST_PROJECT_ID=7 CI_MERGE_REQUEST_TARGET_BRANCH_NAME=main CI_MERGE_REQUEST_DIFF_BASE_SHA=@b "
		github = "GITHUB_ACTIONS=true GITHUB_SHA=@c GITHUB_REF=refs/heads/topic GITHUB_EVENT_NAME="
		pull   = `{"pull_request": {"number": 3, "body": null, "head": {"sha": "@a"}, "base": {"sha": "@b", "ref": "main"}}}`
	)
	tests := []struct{ name, env, event, want string }{
		{"no CI", "CI=true", "", "<nil>"},
		{"merge request", mr, "", "merge request 3 into=main branch= head=a base=b status=a/7 project=7 remote="},
		{"merged results or train", mr + "CI_MERGE_REQUEST_SOURCE_BRANCH_SHA=@c", "", "head=c base=b status=a/7"},
		{"in a fork", mr + "CI_PROJECT_ID=8 CI_MERGE_REQUEST_PROJECT_URL=https://git.test/a/b", "", "status=a/8 project=7 remote=https://git.test/a/b.git"},
		{"new branch", gitlab + "CI_COMMIT_BRANCH=topic CI_COMMIT_BEFORE_SHA=@0", "", "push 0 into= branch=topic head=a base= status=a/7"},
		{"bad number", gitlab + "CI_MERGE_REQUEST_IID=x", "", "not a merge request's number"},
		{"bad commit", gitlab + "CI_COMMIT_SHA=--help", "", "not a full commit id"},
		{"pull_request", github + "pull_request", pull, "merge request 3 into=main branch= head=a base=b status=a/"},
		{"pull_request_target", github + "pull_request_target", pull, "head=a base=b status=a/"},
		{"merge_group", github + "merge_group", `{"merge_group": {"head_sha": "@a", "base_sha": "@b", "base_ref": "refs/heads/v/1", "head_ref": "refs/heads/gh-readonly-queue/v/1/pr-104-@b"}}`,
			"merge queue 104 into=v/1 branch= head=a base=b status=a/"},
		{"issue_comment", github + "issue_comment", `{"issue": {"number": 3, "pull_request": {"url": "u"}}}`, "comment 3 into= branch= head= base= status=/"},
		{"push", github + "push", `{"before": "@b"}`, "push 0 into= branch=topic head=c base=b status=c/"},
		{"empty event", github + "pull_request", `{}`, "has no pull_request"},
		{"cut event", github + "push", `{"before`, "GITHUB_EVENT_PATH"},
	}
	for _, tt := range tests {
		file := filepath.Join(t.TempDir(), "event.json")
		if err := os.WriteFile(file, []byte(commits(tt.event)), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := describe(Detect(environment(tt.env + " GITHUB_EVENT_PATH=" + file))); !strings.Contains(got, tt.want) {
			t.Errorf("%s:\n got %s\nwant %s", tt.name, got, tt.want)
		}
	}
}

func TestGitHubsOwnPayloads(t *testing.T) {
	data := os.Getenv("LORE_TEST_DATA")
	if data == "" {
		t.Skip("LORE_TEST_DATA is not set")
	}
	for name, want := range map[string]Event{
		"pull_request.opened": MergeRequest, "pull_request.labeled": MergeRequest, "pull_request.synchronize": MergeRequest,
		"pull_request_review_comment.created": MergeRequest, "merge_group.checks_requested": Queue, "issue_comment.created": Push,
	} {
		job, err := Detect(environment("GITHUB_ACTIONS=true GITHUB_SHA=@c GITHUB_EVENT_PATH=" + filepath.Join(data, "schemas", "github-events", name+".json")))
		if err != nil || job.Event != want || job.DefaultBranch == "" || (job.Request.Number == 0) != (want == Push) {
			t.Errorf("%s: %s", name, describe(job, err))
		}
	}
}

func TestAccess(t *testing.T) {
	env := environment("GITLAB_TOKEN=lab GITHUB_TOKEN=hub CI_JOB_TOKEN=job CI_API_V4_URL=https://git.test/api/v4")
	for p, want := range map[forge.Project]string{
		{Kind: forge.GitHub}: "hub/",
		{Kind: forge.GitLab, API: "https://git.test/api/v4"}:   "lab/job",
		{Kind: forge.GitLab, API: "https://gitlab.com/api/v4"}: "lab/",
	} {
		if got := Access(env, p); got.Token+"/"+got.JobToken != want {
			t.Errorf("Access(%v) = %+v, want %s", p, got, want)
		}
	}
}
