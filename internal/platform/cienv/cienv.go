// Package cienv recognises a GitLab CI or GitHub Actions job from its
// environment, and says which change the job is about.
//
// It makes no request and runs no git: what it reports is what the job was
// given when it was created, which a retried job may have outlived.
package cienv

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/lazy"
)

// A Job is one run of CI.
type Job struct {
	Project forge.Project // where the merge request lives
	Event   Event

	// Request is the merge request as the job was told of it. Only Number is
	// set for a Comment, Number and TargetBranch for a Queue, and nothing for a Push
	// until [Job.Upstream] finds its Number.
	Request forge.MergeRequest
	// CutDescription says that Request has only the start of its description.
	CutDescription bool
	// Open names, for a Push on GitLab, the merge requests that are open from its branch, as PROJECT!NUMBER.
	Open []string
	// OwnPipelines says that a GitLab merge request will get a pipeline of its own, and so not adopt its branch's.
	OwnPipelines bool
	// Child says that the job is in a GitLab child pipeline, which cannot take a commit status.
	Child bool

	Head string // the change's own last commit, never a test merge; empty for a Comment
	Base string // where the forge says that the change starts, if it does
	Tip  string // the target's tip when the job was created, if the forge says

	FirstPushed string // the oldest commit of a Push, if the forge says

	Branch        string // of a Push; empty for a tag
	Protected     bool   // Branch is one that changes are merged into
	DefaultBranch string

	Status      forge.Target // where the commit status belongs; without a SHA for a Comment
	URL         string       // the job's page
	Server      string       // the forge's web root, which also serves git
	Remote      string       // the clone URL of Project, if the job's own clone is of a fork
	SummaryFile string       // GitHub's job summary
}

// Event is what a job was started for.
type Event string

// The events.
const (
	MergeRequest Event = "merge request" // also merged results, merge trains and pull_request_target
	Comment      Event = "comment"       // on a pull request, whose commits the event does not name
	Queue        Event = "merge queue"
	Push         Event = "push" // or a schedule, or a run by hand: anything without a merge request
)

// Detect returns the job that the environment describes, or nil outside CI.
func Detect(getenv func(string) string) (*Job, error) {
	var job *Job
	var err error
	switch {
	case getenv("GITHUB_ACTIONS") == "true":
		job, err = gitHub(getenv)
	// gitlab-ci-local sets GITLAB_CI to false.
	case getenv("GITLAB_CI") == "true", getenv("GITLAB_CI") != "" && getenv("CI_PIPELINE_ID") != "":
		job, err = gitLab(getenv)
	default:
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if strings.Trim(job.Base, "0") == "" { // all zeros for a new branch
		job.Base = ""
	}
	for _, sha := range []string{job.Head, job.Base, job.Tip, job.Status.SHA} {
		if sha != "" && !IsCommitID(sha) {
			return nil, fmt.Errorf("the CI environment names the commit %q, which is not a full commit id", sha)
		}
	}
	return job, nil
}

var commitID = lazy.Regexp(`^([0-9a-f]{40}|[0-9a-f]{64})$`)

// IsCommitID reports whether s is a full SHA-1 or SHA-256 commit id.
func IsCommitID(s string) bool { return commitID().MatchString(s) }

// Access returns the environment's credentials for a forge. One forge's token is never offered to the other.
func Access(getenv func(string) string, p forge.Project) forge.Access {
	get := func(name string) string { return strings.TrimSpace(getenv(name)) }
	if p.Kind == forge.GitHub {
		return forge.Access{Token: cmp.Or(get("LORE_TOKEN"), get("GITHUB_TOKEN"))}
	}
	access := forge.Access{Token: cmp.Or(get("LORE_TOKEN"), get("GITLAB_TOKEN"))}
	if p.API == gitLabAPI(getenv) {
		access.JobToken, access.CAFile = get("CI_JOB_TOKEN"), get("CI_SERVER_TLS_CA_FILE")
	}
	return access
}
