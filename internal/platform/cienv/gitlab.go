package cienv

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
)

func gitLab(getenv func(string) string) (*Job, error) {
	pipeline, _ := strconv.ParseInt(getenv("CI_PIPELINE_ID"), 10, 64)
	job := &Job{
		Project:       forge.Project{Kind: forge.GitLab, API: gitLabAPI(getenv), Path: getenv("CI_PROJECT_PATH"), ID: getenv("CI_PROJECT_ID")},
		Event:         Push,
		Head:          getenv("CI_COMMIT_SHA"),
		Base:          getenv("CI_COMMIT_BEFORE_SHA"),
		Branch:        getenv("CI_COMMIT_BRANCH"),
		Protected:     getenv("CI_COMMIT_REF_PROTECTED") == "true",
		Server:        getenv("CI_SERVER_URL"),
		DefaultBranch: getenv("CI_DEFAULT_BRANCH"),
		OwnPipelines:  getenv("LORE_MERGE_REQUEST_PIPELINES") == "true",
		Child:         getenv("CI_PIPELINE_SOURCE") == "parent_pipeline",
		// The pipeline's own commit, even a synthetic one: the status has to join this pipeline.
		Status: forge.Target{SHA: getenv("CI_COMMIT_SHA"), Project: getenv("CI_PROJECT_ID"), Pipeline: pipeline},
		URL:    getenv("CI_JOB_URL"),
	}
	mr := func(name string) string { return getenv("CI_MERGE_REQUEST_" + name) }
	if mr("IID") == "" {
		if open := getenv("CI_OPEN_MERGE_REQUESTS"); open != "" {
			job.Open = strings.Split(open, ",")
		}
		return job, nil
	}
	number, err := strconv.Atoi(mr("IID"))
	if err != nil || number < 1 {
		return nil, fmt.Errorf("CI_MERGE_REQUEST_IID is %q, which is not a merge request's number", mr("IID"))
	}
	job.Event, job.Branch = MergeRequest, ""
	job.Head, job.Base, job.Tip = cmp.Or(mr("SOURCE_BRANCH_SHA"), job.Head), mr("DIFF_BASE_SHA"), mr("TARGET_BRANCH_SHA")
	if id := mr("PROJECT_ID"); id != "" && id != job.Project.ID {
		// The pipeline runs in a fork, whose branches are its owner's to change.
		job.Project.ID, job.Project.Path = id, mr("PROJECT_PATH")
		if page := mr("PROJECT_URL"); page != "" {
			job.Remote = page + ".git"
		}
	}
	job.CutDescription = mr("DESCRIPTION_IS_TRUNCATED") == "true"
	job.Request = forge.MergeRequest{
		Number: number, Title: mr("TITLE"), Description: mr("DESCRIPTION"), Draft: mr("DRAFT") == "true",
		Labels:       strings.FieldsFunc(mr("LABELS"), func(r rune) bool { return r == ',' }),
		SourceBranch: mr("SOURCE_BRANCH_NAME"), TargetBranch: mr("TARGET_BRANCH_NAME"),
		BaseSHA: job.Base, HeadSHA: job.Head, State: forge.Open,
	}
	return job, nil
}

// Upstream returns the job as a check must see it. In a fork, a branch's pipeline stands
// for a merge request of another project, whose target branch and conventions apply.
func (j Job) Upstream() Job {
	for _, reference := range j.Open {
		path, iid, _ := strings.Cut(reference, "!")
		number, err := strconv.Atoi(iid)
		if err != nil || path == "" || j.Project.Path == "" || strings.EqualFold(path, j.Project.Path) {
			continue
		}
		j.Project.Path, j.Project.ID = path, ""
		j.Remote = j.Server + "/" + path + ".git"
		j.Request.Number = number
		return j
	}
	return j
}

func gitLabAPI(getenv func(string) string) string {
	if server := getenv("CI_SERVER_URL"); getenv("CI_API_V4_URL") == "" && server != "" {
		return server + "/api/v4"
	}
	return getenv("CI_API_V4_URL")
}
