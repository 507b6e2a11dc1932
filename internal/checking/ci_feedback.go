package checking

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/checking/publish"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
)

// feedbackDeadline bounds reading commands, with the fetches and checks of older revisions, and again posting comments.
const feedbackDeadline = 3 * time.Minute

// heed clears the findings that maintainers' commands cover, and adds the labels
// that mend others. Without a finding it asks the forge nothing.
func (s *CI) heed(ctx context.Context, repo *git.Repo, at span, outcome *Outcome, services Services) error {
	if s.checked = outcome; at.head != s.job.Request.HeadSHA {
		s.checked = nil
	}
	if len(outcome.Result.Findings) == 0 || s.job.Request.Number == 0 || s.access.Token == "" {
		return nil
	}
	if !s.live {
		s.notef("commands in comments were not read, because the merge request could not be")
		return nil
	}
	ledger, err := s.commands(ctx, repo, at, outcome, services)
	if err != nil {
		s.notef("commands in comments were not read, so none was applied (%v)", err)
		return ctx.Err()
	}
	ledger.Clear(outcome.Result)
	if outcome.Rulebook.Config.Publish.Labels && s.checked != nil {
		if err := s.label(ctx, outcome, ledger); err != nil {
			return err
		}
	}
	s.notes = append(s.notes, ledger.Notes(outcome.Result.Findings)...)
	return nil
}

func (s *CI) commands(ctx context.Context, repo *git.Repo, at span, outcome *Outcome, services Services) (*feedback.Ledger, error) {
	ctx, cancel := context.WithTimeout(ctx, feedbackDeadline)
	defer cancel()
	// An earlier revision left the target at today's base or before it.
	request, book := s.job.Request, outcome.Rulebook
	request.BaseSHA = at.base
	return feedback.Read(ctx, feedback.Options{
		Client: s.client, Request: &request, MinRole: book.Config.Feedback.MinRole, Conventions: book.Conventions,
		Check: book.Options(Services{Types: services.Types}),
		Today: &feedback.Checked{Change: outcome.Change, Findings: slices.Clone(outcome.Result.Findings)},
		Change: func(ctx context.Context, p forge.Push) (c *change.Change, err error) {
			_, err = s.fetcher(ctx, repo).try(func(from git.Source) (_ string, err error) {
				c, err = feedback.FromGit(repo, from, &request)(ctx, p)
				return "", err
			})
			return c, err
		},
	})
}

// Footer says how to clear a finding of this job's report.
func (s *CI) Footer(result *check.Result) []string {
	footer := []string{ClearingHelp(result)}
	switch {
	case s.job.Request.Number == 0 && s.job.Event == cienv.Push:
	case s.access.Token == "":
		footer = append(footer, "This job has no token to read comments with: set `LORE_TOKEN` first.")
	default:
		footer = append(footer, "Then retry this job. No new commit is needed.")
	}
	return footer
}

// ClearingHelp says how a maintainer clears findings, with the id filled in if they share one.
func ClearingHelp(result *check.Result) string {
	id := "ID"
	if all := result.Findings; len(all) > 0 && !slices.ContainsFunc(all, func(f check.Finding) bool { return f.Convention != all[0].Convention }) {
		id = all[0].Convention
	}
	return fmt.Sprintf("To clear a finding, a maintainer comments on the merge request: `/lore skip %s reason` (not this time), "+
		"`/lore dismiss %[1]s reason` (wrong here) or `/lore retire %[1]s reason` (no longer a convention).", id)
}

// PostComments brings lore's threads and summary up to date, if the project has
// turned them on. Like [CI.PostStatus], it returns a line for the log, or "".
func (s *CI) PostComments(ctx context.Context, r report.Report) string {
	const none = "no comment was posted: "
	switch {
	case r.Result == nil || !s.comments || s.job.Request.Number == 0 || s.job.Event == cienv.Queue:
		return ""
	case s.access.Token == "":
		return none + "there is no token; set LORE_TOKEN"
	case !s.live:
		return none + "the merge request could not be read"
	case s.checked == nil:
		return none + "this job did not check the merge request's newest commit"
	}
	ctx, cancel := context.WithTimeout(ctx, feedbackDeadline)
	defer cancel()
	tally, err := publish.Comments(ctx, publish.Options{Client: s.client, Request: &s.job.Request, Change: s.checked.Change, Report: r})
	switch {
	case forge.Denied(err) && s.job.Project.Kind == forge.GitHub:
		return fmt.Sprintf("threads: %s; %v; comments take pull-requests: write, and resolving takes contents: write", tally, err)
	case err != nil:
		return fmt.Sprintf("threads: %s; %v; the next run makes up for it", tally, err)
	}
	return "threads: " + tally.String()
}
