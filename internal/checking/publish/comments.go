// Package publish keeps a merge request's comments in step with a check: a
// thread for each finding, and one summary.
//
// All that it remembers is in the marks on its own comments, so a run that is
// repeated, or that died half-way, adds nothing twice.
package publish

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
)

const (
	maxThreads = 20     // open at once; the summary has the other findings
	maxSummary = 60_000 // bytes; GitHub takes 65,536 characters
)

// Options say what to publish, and where.
type Options struct {
	Client  forge.Client
	Request *forge.MergeRequest // whose head is what was checked
	Change  *change.Change
	Report  report.Report
}

// A Tally counts the threads that a run changed.
type Tally struct{ Started, Resolved, Reopened int }

func (t Tally) String() string {
	return fmt.Sprintf("%d started, %d resolved, %d reopened", t.Started, t.Resolved, t.Reopened)
}

// An own is a comment that lore wrote.
type own struct {
	forge.Post
	mark feedback.Mark
	// doubt is why it is not known who edited it. It is then neither doubled nor
	// rewritten: that would put lore's name to someone else's mark.
	doubt error
}

type publisher struct {
	Options
	result *check.Result
	tally  Tally
}

// Comments brings the threads and the summary up to date. It does what it can, and returns the first failure.
func Comments(ctx context.Context, o Options) (Tally, error) {
	p := &publisher{Options: o, result: o.Report.Result}
	owns, err := p.recognise(ctx)
	if err != nil {
		return Tally{}, err
	}
	var summary *own
	has, open := map[string]bool{}, 0
	for _, c := range owns {
		if c.mark.Fingerprint == "" {
			summary = cmp.Or(summary, &c)
			continue
		}
		err = cmp.Or(err, p.update(ctx, c))
		if has[c.mark.Fingerprint] = true; p.finding(c) != nil {
			open++
		}
	}
	err = cmp.Or(err, p.summarise(ctx, summary))
	return p.tally, cmp.Or(err, p.start(ctx, has, open))
}

// recognise returns the marked comments that lore's account wrote and nobody else has edited.
func (p *publisher) recognise(ctx context.Context) (owns []own, _ error) {
	posts, err := p.Client.Posts(ctx, p.Request)
	if err != nil {
		return nil, err
	}
	var self forge.User
	for _, post := range posts {
		mark, marked := feedback.ReadMark(post.Body)
		if marked && self.Login == "" {
			if self, err = p.Client.Self(ctx); err != nil {
				return nil, err
			}
		}
		if marked && feedback.Same(post.Author, self) {
			if edited, doubt := feedback.EditedByOthers(ctx, p.Client, post); !edited {
				owns = append(owns, own{post, mark, doubt})
			}
		}
	}
	return owns, nil
}

func (p *publisher) finding(c own) *check.Finding {
	if i := slices.IndexFunc(p.result.Findings, func(f check.Finding) bool { return f.Fingerprint == c.mark.Fingerprint }); i >= 0 {
		return &p.result.Findings[i]
	}
	return nil
}

// update closes a thread whose finding has gone, and reopens one whose finding is
// back. It goes by the mark, so a thread that a person resolved stays resolved.
// The mark changes last, so that a failure is made good by the next run.
func (p *publisher) update(ctx context.Context, c own) error {
	f := p.finding(c)
	if closed := f == nil; closed == c.mark.Closed || closed && p.unchecked(c.mark.Convention) {
		return nil
	}
	if c.doubt != nil {
		return c.doubt
	}
	c.mark.Closed = f == nil
	refused := p.Client.Resolve(ctx, c.Post, c.mark.Closed)
	if refused != nil && !forge.Denied(refused) {
		return refused
	}
	if f != nil {
		if err := p.Client.Reword(ctx, c.Post, p.thread(c.mark, *f)); err != nil {
			return err
		}
		p.tally.Reopened++
		return cmp.Or(refused, p.Client.Say(ctx, p.Request, forge.Draft{ReplyTo: &c.Post, Body: "Found again at " + escape.Code(fmt.Sprintf("%.8s", p.Request.HeadSHA)) + "."}))
	}
	verdict := "No longer found."
	for _, d := range p.result.Dismissed {
		if d.Fingerprint == c.mark.Fingerprint {
			verdict = "Cleared by " + escape.Markdown(d.By) + "."
		}
	}
	_, text, _ := strings.Cut(c.Body, "\n")
	if refused == nil {
		p.tally.Resolved++
	}
	return cmp.Or(p.Client.Reword(ctx, c.Post, c.mark.String()+"\n**"+verdict+"**\n\n"+text), refused)
}

// unchecked reports whether a convention's findings may be absent only because it did not run.
func (p *publisher) unchecked(id string) bool {
	loaded := slices.ContainsFunc(p.Report.Conventions, func(c rules.Convention) bool { return c.ID == id })
	return slices.ContainsFunc(p.result.Skipped, func(s check.Skip) bool { return gap(s) && (s.Convention == id || !loaded) })
}

func gap(s check.Skip) bool { return s.Code == check.CouldNotCheck || s.Code == check.NoModel }

// start posts the missing threads, those that block first. It stops at a failure: the forge may be down.
func (p *publisher) start(ctx context.Context, has map[string]bool, open int) error {
	for _, blocks := range []bool{true, false} {
		for _, f := range p.result.Findings {
			if f.Blocks != blocks || has[f.Fingerprint] || open >= maxThreads {
				continue
			}
			mark := feedback.Mark{Convention: f.Convention, Fingerprint: f.Fingerprint, Revision: p.Request.HeadSHA}
			switch err := p.Client.Say(ctx, p.Request, forge.Draft{Body: p.thread(mark, f), Thread: p.anchor(f)}); {
			case err == nil:
				p.tally.Started++
			case !errors.Is(err, forge.ErrNoPlace):
				return err
			case f.Path == "": // which cost no request
				continue
			}
			open++
		}
	}
	return nil
}

func (p *publisher) thread(mark feedback.Mark, f check.Finding) string {
	return fmt.Sprintf("%s\n%s\n---\nA maintainer can clear this with 👎 if it is wrong, or with `/lore skip %s reason` for this change only.",
		mark, report.Thread(p.Report, f), f.Convention)
}

// summarise posts the summary or edits it in place. A change that never had a finding gets none.
func (p *publisher) summarise(ctx context.Context, old *own) error {
	if old == nil && len(p.result.Findings) == 0 {
		return nil
	}
	r, result := p.Report, *p.result
	r.Result, result.Model = &result, check.Usage{} // A re-run spends less, and that is no news.
	var text strings.Builder
	if err := report.Write(&text, report.Markdown, r, report.Options{MaxBytes: maxSummary}); err != nil {
		return err
	}
	body := feedback.Mark{}.String() + "\n" + text.String()
	if len(result.Findings) == 0 && !slices.ContainsFunc(result.Skipped, gap) {
		body = strings.Replace(body, "## lore\n", "## lore: all clear\n", 1)
	}
	switch {
	case old == nil:
		return p.Client.Say(ctx, p.Request, forge.Draft{Body: body})
	case forge.SameText(old.Body, body):
		return nil
	}
	// A summary's mark says nothing that an edit could falsify, so doubt does not stop this.
	return p.Client.Reword(ctx, old.Post, body)
}
