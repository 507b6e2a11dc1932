// Package judge asks a model about the conventions that no rule can decide.
//
// One cheap request screens a change against all of them; each suspect, and
// each candidate of a structural rule, is then confirmed on its own. An answer
// can only raise or not raise the convention that was asked about, and only by
// quoting the change. Whatever could not be judged is a skip, never a pass.
package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// A Judge implements [check.Judge]. Only Client is required.
type Judge struct {
	// Client is called only once there is something to judge.
	Client func() *llm.Client

	// Corrections returns the past mistakes, on a convention, that bear on a
	// text. They are shown to the confirming model and named in the ruling's
	// notes. It may be called concurrently.
	Corrections func(ctx context.Context, c rules.Convention, text string) []Correction

	// DryRun, if set, gets the requests and their cost in place of the model.
	DryRun io.Writer

	// Estimate decides nothing, and reports as its usage the least that deciding would cost with no cache.
	Estimate bool

	// These are for measuring the judge.
	NoConfirm  bool // every suspect is a finding
	NoFacts    bool // the model sees the bare diff
	NoExamples bool // the examples are what is being judged, and must not give the answer away
	Sample     int  // runs that differ in this share no answers
}

// A Correction is a finding that a maintainer dismissed as wrong.
type Correction struct {
	Source string // where it was dismissed, such as "!318"
	Text   string // what was objected to
	Reason string
}

const concurrency = 4

// A hearing is the state of one call of [Judge.Judge].
type hearing struct {
	Judge
	client    *llm.Client
	change    *change.Change
	diffs     map[string]fileDiff
	folders   map[string]*part
	made      map[string]*part // by their text
	metadata  map[rules.Sight][]*part
	questions []*question
	ruling    check.Ruling
	mu        sync.Mutex // guards the ruling's total while requests are under way
}

// A question is one convention over one set of parts that fit in a request.
type question struct {
	convention rules.Convention
	parts      []*part
	candidate  *check.Finding // for the structural tier

	screened, suspect bool
	verdict           verdict
	corrections       []Correction
	spend             check.Spend
	err               error
}

// Judge decides the cases. Its only errors are the context's.
func (j Judge) Judge(ctx context.Context, c *change.Change, cases []check.Case) (check.Ruling, error) {
	h := &hearing{Judge: j, client: j.Client(), change: c, diffs: map[string]fileDiff{}, folders: map[string]*part{}, made: map[string]*part{}}
	if !h.client.Configured() && j.DryRun == nil && !j.Estimate {
		for _, next := range cases {
			h.skip(next.Convention, check.NoModel, "", llm.ErrNoModel.Error())
		}
		return h.ruling, nil
	}
	h.readMetadata()
	for _, next := range cases {
		h.plan(next)
	}
	if j.Estimate {
		h.estimate()
		return h.ruling, ctx.Err()
	}
	h.recallScreens()
	if j.DryRun != nil {
		h.rehearse(ctx)
		return h.ruling, ctx.Err()
	}
	each(h.batches(), func(batch []*question) { h.screen(ctx, batch) })
	each(h.questions, func(q *question) {
		if q.suspect && !j.NoConfirm {
			h.confirm(ctx, q)
		}
	})
	for _, q := range h.questions {
		h.rule(q)
		h.charge(q)
	}
	h.ruling.Notes = append(h.ruling.Notes, h.client.Notes()...)
	return h.ruling, ctx.Err()
}

func each[T any](items []T, visit func(T)) {
	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, item := range items {
		group.Go(func() error { visit(item); return nil })
	}
	_ = group.Wait() // Each question keeps its own error.
}

// rule turns a question's outcome into findings, skips and notes.
func (h *hearing) rule(q *question) {
	for _, c := range q.corrections {
		note := fmt.Sprintf("%s: the model was shown the correction from %s", q.convention.ID, c.Source)
		if !slices.Contains(h.ruling.Notes, note) {
			h.ruling.Notes = append(h.ruling.Notes, note)
		}
	}
	switch {
	case errors.Is(q.err, llm.ErrBudget):
		h.skipQuestion(q, check.NoModel, q.err.Error()+"; raise model.budget_usd")
	case q.err != nil:
		h.skipQuestion(q, check.NoModel, q.err.Error())
	case q.suspect && h.NoConfirm:
		f := check.Finding{Convention: q.convention.ID, Part: "change", Message: q.convention.Summary, Model: h.client.Model().Name}
		h.ruling.Findings = append(h.ruling.Findings, f)
	case q.verdict.Answer == unsure:
		h.skipQuestion(q, check.NoModel, "the model could not tell whether the change keeps it")
	case q.verdict.Answer == no:
		h.raise(q)
	}
}

// send asks the model and counts the cost, which the client cannot do: other checks may share it.
func send[T any](ctx context.Context, h *hearing, r llm.Request) (T, check.Spend, error) {
	answer, spend, err := llm.Ask[T](ctx, h.client, r)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.ruling.Usage.Spend = llm.Add(h.ruling.Usage.Spend, spend)
	return answer, spend, err
}

func (h *hearing) charge(q *question) {
	list := &h.ruling.Usage.Conventions
	if n := len(*list); n == 0 || (*list)[n-1].Convention != q.convention.ID {
		*list = append(*list, check.ConventionSpend{Convention: q.convention.ID})
	}
	last := &(*list)[len(*list)-1]
	last.Spend = llm.Add(last.Spend, q.spend)
}

func (h *hearing) skip(c rules.Convention, code check.SkipCode, path, reason string) {
	s := check.Skip{Convention: c.ID, Code: code, Path: path, Reason: reason}
	if !slices.Contains(h.ruling.Skipped, s) {
		h.ruling.Skipped = append(h.ruling.Skipped, s)
	}
}

func (h *hearing) skipQuestion(q *question, code check.SkipCode, reason string) {
	path := ""
	if q.candidate != nil {
		path = q.candidate.Path
	}
	h.skip(q.convention, code, path, reason)
}
