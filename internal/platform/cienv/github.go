package cienv

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	gh "github.com/google/go-github/v66/github"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/github"
	"github.com/lore/lore/internal/platform/lazy"
)

// payload is the part of every kind of event that lore reads.
type payload struct {
	PullRequest *gh.PullRequest `json:"pull_request"`
	MergeGroup  *gh.MergeGroup  `json:"merge_group"`
	Issue       struct {
		Number      int       `json:"number"`
		PullRequest *struct{} `json:"pull_request"`
	} `json:"issue"`
	Before  string `json:"before"`
	Commits []struct {
		ID string `json:"id"`
	} `json:"commits"` // of a push, oldest first
	Repository struct {
		DefaultBranch string `json:"default_branch"`
	} `json:"repository"`
}

var queueRef = lazy.Regexp(`/pr-(\d+)-[0-9a-f]+$`)

func gitHub(getenv func(string) string) (*Job, error) {
	event, err := readPayload(getenv("GITHUB_EVENT_PATH"))
	if err != nil {
		return nil, fmt.Errorf("read the event at GITHUB_EVENT_PATH: %w", err)
	}
	job := &Job{
		Project:       forge.Project{Kind: forge.GitHub, API: getenv("GITHUB_API_URL"), Path: getenv("GITHUB_REPOSITORY")},
		DefaultBranch: event.Repository.DefaultBranch,
		Protected:     getenv("GITHUB_REF_PROTECTED") == "true",
		Server:        getenv("GITHUB_SERVER_URL"),
		SummaryFile:   getenv("GITHUB_STEP_SUMMARY"),
	}
	if job.Project.API == "" && job.Server == "https://github.com" {
		job.Project.API = "https://api.github.com"
	}
	if run := getenv("GITHUB_RUN_ID"); job.Server != "" && run != "" {
		job.URL = job.Server + "/" + job.Project.Path + "/actions/runs/" + run
	}
	switch name := getenv("GITHUB_EVENT_NAME"); {
	case event.PullRequest != nil:
		// GITHUB_SHA is a test merge here, or under pull_request_target not the change at all.
		job.Event, job.Request = MergeRequest, github.MergeRequest(event.PullRequest)
		job.Request.TargetBranch = cmp.Or(job.Request.TargetBranch, getenv("GITHUB_BASE_REF"))
		job.Head, job.Base, job.Tip = job.Request.HeadSHA, job.Request.BaseSHA, job.Request.BaseSHA
		if job.Head == "" {
			return nil, fmt.Errorf("the %s event at GITHUB_EVENT_PATH has no pull_request.head.sha", name)
		}
	case strings.HasPrefix(name, "pull_request"):
		return nil, fmt.Errorf("the %s event at GITHUB_EVENT_PATH has no pull_request", name)
	case event.MergeGroup != nil:
		group := event.MergeGroup
		job.Event, job.Head, job.Base, job.Tip = Queue, group.GetHeadSHA(), group.GetBaseSHA(), group.GetBaseSHA()
		job.Request.TargetBranch = strings.TrimPrefix(group.GetBaseRef(), "refs/heads/")
		if m := queueRef().FindStringSubmatch(group.GetHeadRef()); m != nil {
			job.Request.Number, _ = strconv.Atoi(m[1])
		}
	case event.Issue.PullRequest != nil:
		job.Event, job.Request.Number = Comment, event.Issue.Number
	default:
		job.Event, job.Head, job.Base = Push, getenv("GITHUB_SHA"), event.Before
		if len(event.Commits) > 0 && IsCommitID(event.Commits[0].ID) {
			job.FirstPushed = event.Commits[0].ID
		}
		if branch, ok := strings.CutPrefix(getenv("GITHUB_REF"), "refs/heads/"); ok {
			job.Branch = branch
		}
	}
	job.Status.SHA = job.Head
	return job, nil
}

func readPayload(file string) (event payload, err error) {
	if file == "" {
		return event, nil
	}
	f, err := os.Open(file)
	if err != nil {
		return event, err
	}
	defer f.Close()
	return event, json.NewDecoder(io.LimitReader(f, forge.MaxReply)).Decode(&event)
}
