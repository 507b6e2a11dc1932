package checking

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
)

// forgeDeadline bounds one exchange with the forge, retries included: a check does not wait out an outage.
const forgeDeadline = 45 * time.Second

// A CI is one check in a CI job: [CI.Check], then [CI.PostStatus] whatever came of it, then [CI.PostComments].
type CI struct {
	job    cienv.Job // brought up to date by refresh
	access forge.Access

	client       forge.Client // nil if clientErr says why
	clientErr    error
	live         bool // job.Request came from the forge just now
	lookupFailed bool // the forge was asked for a push's merge request, and did not say
	unproposed   bool // the pushed branch has no merge request that lore knows of, and may get one

	withheld string // why no status may be posted, if so
	notes    []string

	comments bool     // the project has turned them on
	checked  *Outcome // set if the check was of the merge request's newest commit
}

// NewCI prepares a job's check. It makes no request.
func NewCI(job cienv.Job, access forge.Access) *CI {
	access.Patience = forgeDeadline / 2
	job = job.Upstream()
	s := &CI{job: job, access: access, clientErr: errors.New("the job's environment does not name the forge's API")}
	if job.Project.API != "" {
		if client, err := connect.To(job.Project, access); err != nil {
			s.clientErr = err
		} else {
			s.client, s.clientErr = client, nil
		}
	}
	return s
}

// Check runs the target's conventions on the job's change. What the request names replaces what the job says.
func (s *CI) Check(ctx context.Context, p *Project, request Request, services Services) (*Outcome, error) {
	if err := s.refresh(ctx); err != nil {
		return nil, err
	}
	repo, err := p.Git()
	if err != nil {
		return nil, err
	}
	at, err := s.locate(ctx, repo, request)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if missing, ok := errors.AsType[*BaseError](err); ok {
		return s.unchecked(ctx, p, at, missing)
	} else if err != nil {
		return nil, err
	}
	outcome := &Outcome{}
	if outcome.Change, err = repo.Change(ctx, at.base, at.head); err != nil {
		return nil, err
	}
	if at.ahead {
		repo.Compare(ctx, outcome.Change, at.tip, at.head)
	}
	s.describe(outcome.Change)
	request.Describe(outcome.Change)
	if outcome.Rulebook, err = s.rulebook(ctx, p, at, outcome.Change); err != nil {
		return nil, err
	}
	if outcome.Result, err = outcome.Rulebook.Check(ctx, outcome.Change, services); err != nil {
		return nil, err
	}
	s.flagUnread(outcome.Result, outcome.Rulebook)
	s.comments = outcome.Rulebook.Config.Publish.Comments
	if err := s.heed(ctx, repo, at, outcome, services); err != nil {
		return nil, err
	}
	outcome.Result.Notes = append(outcome.Result.Notes, s.notes...)
	return outcome, nil
}

// unchecked is the outcome when the change cannot be had: every convention skipped, and never a pass.
func (s *CI) unchecked(ctx context.Context, p *Project, at span, why *BaseError) (*Outcome, error) {
	book, err := p.Rulebook(ctx)
	if at.tip != "" && !p.Named() {
		book, err = p.RulebookAt(ctx, p.Repo.Tree(ctx, at.tip))
	}
	if err != nil {
		return nil, why
	}
	s.configure(book)
	result := book.unchecked(why.Reason)
	if result.Verdict != check.Incomplete { // the checkout has no conventions, but the target may
		return nil, why
	}
	result.Notes = append(result.Notes, s.notes...)
	return &Outcome{Rulebook: book, Result: result}, nil
}

// PostStatus posts the one commit status: for the report or, if the check ended
// in failure, for that. It returns a line for the log, and no error: the verdict
// never depends on posting.
func (s *CI) PostStatus(ctx context.Context, r report.Report, failure error) string {
	status := forge.Status{Target: s.job.Status, URL: s.job.URL, Outcome: forge.Errored}
	if r.Result != nil {
		status.Description = report.Status(r)
	}
	switch {
	case r.Result != nil && r.Result.Verdict == check.Fail:
		status.Outcome = forge.Failure
	case failure != nil:
		status.Description = "Not checked: " + failure.Error()
	case r.Result.Verdict == check.Pass:
		status.Outcome = forge.Success
	}

	const none = "no commit status was posted: "
	switch {
	case s.withheld != "":
		return none + s.withheld
	case s.job.Child:
		// Newer servers refuse the status. Older ones start a pipeline for it, which can stand in for the real one.
		return none + "GitLab takes none for a child pipeline. The exit code carries the verdict, if the trigger job has strategy: depend"
	case s.access.Token == "":
		return none + "there is no token; set LORE_TOKEN for one. The exit code carries the verdict"
	case s.client == nil:
		return none + s.clientErr.Error()
	case status.SHA == "":
		return none + "the job names no commit"
	}
	ctx, cancel := context.WithTimeout(ctx, forgeDeadline)
	defer cancel()
	err := s.client.PostStatus(ctx, status)
	switch {
	case forge.Denied(err) && s.job.Project.Kind == forge.GitHub:
		return none + fmt.Sprintf("%v; it takes statuses: write, which a fork's token never has. The exit code carries the verdict", err)
	case forge.Denied(err):
		return none + fmt.Sprintf("%v; it takes a token with the scope api and the role Developer. The exit code carries the verdict", err)
	case err != nil:
		return none + fmt.Sprintf("%v. The exit code carries the verdict", err)
	}
	return fmt.Sprintf("posted %s on %.8s: %s", forge.StatusName, status.SHA, status.Outcome)
}

func (s *CI) notef(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}
