package checking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
)

// refresh asks the forge for the merge request as it is now. A retried job is
// given its old title and labels, and some events name no merge request at all.
func (s *CI) refresh(ctx context.Context) error {
	job := &s.job
	if job.Event == cienv.Push && job.Request.Number == 0 && (job.Branch == "" || job.Branch == job.DefaultBranch) {
		if job.Branch == "" {
			s.spareOtherVerdicts()
		}
		return nil
	}
	live, err := s.ask(ctx)
	s.unproposed = job.Event == cienv.Push && live == nil && !job.Protected
	switch {
	case err == nil && live == nil:
	case err == nil:
		job.Request, job.CutDescription, s.live = *live, false, true
		if job.Event == cienv.Comment || job.Event == cienv.Queue {
			if !cienv.IsCommitID(live.HeadSHA) {
				return fmt.Errorf("the forge names no head commit for %s", job.Project.Kind.Ref(live.Number))
			}
			job.Head = live.HeadSHA
		}
		if job.Event == cienv.Comment {
			job.Status.SHA = live.HeadSHA
		}
		if job.Event != cienv.MergeRequest && cienv.IsCommitID(live.BaseSHA) {
			job.Base = live.BaseSHA
		}
		if len(job.Open) > 1 {
			s.notef("this branch has %d open merge requests, and only %s was checked; merge request pipelines check each", len(job.Open), job.Project.Kind.Ref(live.Number))
		}
	case job.Event == cienv.Comment:
		return fmt.Errorf("a comment does not say which commit to check: %w; give the job the permission pull-requests: read", err)
	case job.Event == cienv.MergeRequest:
		s.notef("the title, description and labels are from the job's payload and may be out of date (%v)", err)
	default:
		s.notef("no merge request could be read for this %s, so conventions on its title, description and labels were skipped (%v)", job.Event, err)
		s.spareOtherVerdicts()
		if s.lookupFailed = true; s.unread() {
			s.notef("the target of %s is not known, so the branch was compared with the default one", strings.Join(job.Open, ", "))
		}
	}
	return nil
}

// spareOtherVerdicts withholds the status of a pushed commit that may be some pull
// request's head: GitHub keeps one status for a commit, whichever event posted it.
func (s *CI) spareOtherVerdicts() {
	if s.job.Event == cienv.Push && s.job.Project.Kind == forge.GitHub {
		s.withheld = "it could replace the verdict on a pull request with this commit"
	}
}

func (s *CI) ask(ctx context.Context) (*forge.MergeRequest, error) {
	if s.client == nil {
		return nil, s.clientErr
	}
	ctx, cancel := context.WithTimeout(ctx, forgeDeadline)
	defer cancel()
	switch {
	case s.job.Event == cienv.Push && s.job.Request.Number == 0:
		return s.client.OpenFrom(ctx, s.job.Branch)
	case s.job.Request.Number == 0:
		return nil, errors.New("the event names none")
	}
	return s.client.MergeRequest(ctx, s.job.Request.Number)
}

// describe gives a change what is known of its merge request.
func (s *CI) describe(c *change.Change) {
	r := s.job.Request
	set := func(fact change.Fact, field *string, value string, known bool) {
		if c.Unknown |= fact; known {
			*field, c.Unknown = value, c.Unknown&^fact
		}
	}
	told := s.live || s.job.Event == cienv.MergeRequest
	if !told {
		set(change.SourceBranch, &c.SourceBranch, s.job.Branch, s.job.Branch != "")
		set(change.TargetBranch, &c.TargetBranch, r.TargetBranch, r.TargetBranch != "")
		return
	}
	c.Draft, c.Labels, c.Unknown = r.Draft, r.Labels, c.Unknown&^change.Labels
	set(change.Title, &c.Title, r.Title, r.Title != "")
	set(change.Description, &c.Description, r.Description, !s.job.CutDescription)
	set(change.Author, &c.Author, r.Author.Login, r.Author.Login != "") // GitLab's variables do not name the author
	set(change.SourceBranch, &c.SourceBranch, r.SourceBranch, r.SourceBranch != "")
	set(change.TargetBranch, &c.TargetBranch, r.TargetBranch, r.TargetBranch != "")
}

// flagUnread corrects the engine's skips for want of a title, a description, labels and the like,
// where a merge request has them, or will have them and be judged by this job.
func (s *CI) flagUnread(result *check.Result, book *Rulebook) {
	wants := []string{"--title", "--description", "--label", "author is not known", "target branch is not known"} // as those skips word it
	var reason string
	switch {
	case s.job.CutDescription:
		wants = []string{"--description"}
		reason = "GitLab cut the job's copy of the description at 2,700 characters; set LORE_TOKEN so that lore can read all of it"
	case s.unread():
		reason = "the branch's merge request could not be read; retry the job, or set LORE_TOKEN"
	case s.unproposed && !s.job.OwnPipelines:
		reason = "the branch has no merge request yet, and one opened later would adopt this pipeline; open it and retry the job"
	default:
		return
	}
	for i, skip := range result.Skipped {
		c, err := book.Find(skip.Convention)
		wanting := slices.ContainsFunc(wants, func(want string) bool { return strings.Contains(skip.Reason, want) })
		switch {
		case err != nil || skip.Code != check.NotApplicable || !wanting:
		case s.job.Project.Kind == forge.GitLab:
			result.Skipped[i].Code, result.Skipped[i].Blocks, result.Skipped[i].Reason = check.CouldNotCheck, c.Blocks(), reason
		case c.Blocks():
			// GitHub starts a run for a new pull request. Until it ends, this status would show there.
			s.withheld = cmp.Or(s.withheld, "a pull request with this commit would show it, though "+c.ID+" has not been checked")
		}
	}
	result.Settle()
}

// unread reports whether a pushed branch has a merge request that the forge did not hand out.
func (s *CI) unread() bool { return len(s.job.Open) > 0 && s.lookupFailed }
