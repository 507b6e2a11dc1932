package forgetest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
)

// Job returns the environment of a CI job for a merge request as it is now,
// without a token that may post. GitLab gets a pipeline on the head commit;
// GitHub's event.json and summary.md are in dir.
func (s *Server) Job(number int, dir string) (map[string]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.state.MergeRequests, func(m forge.MergeRequest) bool { return m.Number == number })
	if i < 0 {
		return nil, fmt.Errorf("the fake has no merge request %d", number)
	}
	m := s.state.MergeRequests[i]
	if s.Project.Kind == forge.GitLab {
		return s.glJob(m), nil
	}
	event, err := json.Marshal(object{"pull_request": s.ghPull(m), "repository": object{"default_branch": "main"}})
	if err != nil {
		return nil, err
	}
	env := map[string]string{
		"CI": "true", "GITHUB_ACTIONS": "true", "GITHUB_EVENT_NAME": "pull_request", "GITHUB_REPOSITORY": Path,
		"GITHUB_SERVER_URL": s.URL, "GITHUB_API_URL": s.Project.API, "GITHUB_RUN_ID": "1",
		"GITHUB_SHA": strings.Repeat("e", 40), // a test merge, which must play no part
		"GITHUB_REF": fmt.Sprintf("refs/pull/%d/merge", number), "GITHUB_BASE_REF": m.TargetBranch, "GITHUB_HEAD_REF": m.SourceBranch,
		"GITHUB_EVENT_PATH": filepath.Join(dir, "event.json"), "GITHUB_STEP_SUMMARY": filepath.Join(dir, "summary.md"),
	}
	return env, os.WriteFile(env["GITHUB_EVENT_PATH"], event, 0o600)
}

func (s *Server) glJob(m forge.MergeRequest) map[string]string {
	if s.state.Pipelines == nil {
		s.state.Pipelines = map[int64]string{}
	}
	pipeline := int64(len(s.state.Pipelines) + 1)
	s.state.Pipelines[pipeline] = m.HeadSHA
	env := map[string]string{
		"CI": "true", "GITLAB_CI": "true", "CI_PIPELINE_SOURCE": "merge_request_event", "CI_JOB_TOKEN": JobToken,
		"CI_SERVER_URL": s.URL, "CI_API_V4_URL": s.Project.API, "CI_JOB_URL": s.URL + "/" + Path + "/-/jobs/1",
		"CI_PROJECT_ID": ProjectID, "CI_PROJECT_PATH": Path, "CI_DEFAULT_BRANCH": "main",
		"CI_PIPELINE_ID": strconv.FormatInt(pipeline, 10), "CI_COMMIT_SHA": m.HeadSHA,
	}
	description := []rune(m.Description)
	for name, value := range map[string]string{
		"IID": strconv.Itoa(m.Number), "PROJECT_ID": ProjectID, "PROJECT_PATH": Path, "EVENT_TYPE": "detached",
		"TITLE": m.Title, "LABELS": strings.Join(m.Labels, ","), "DIFF_BASE_SHA": m.BaseSHA,
		"DESCRIPTION": string(description[:min(len(description), 2700)]), "DESCRIPTION_IS_TRUNCATED": strconv.FormatBool(len(description) > 2700),
		"SOURCE_BRANCH_NAME": m.SourceBranch, "TARGET_BRANCH_NAME": m.TargetBranch,
	} {
		env["CI_MERGE_REQUEST_"+name] = value
	}
	return env
}
