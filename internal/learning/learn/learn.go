// Package learn is the scheduled job: it takes in what maintainers said and did
// on closed merge requests, and updates a .lore folder to match.
//
// Every stage can be repeated. A convention's file is written before the line
// that records the cause, so a run that is killed is finished by the next one.
package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// Options say where to learn from.
type Options struct {
	Project *checking.Project // its Dir is updated
	Client  forge.Client
	Kind    forge.Kind
	Source  git.Source // where to fetch the revisions that the clone lacks
	History string     // the path of the mined history
	Recent  int        // how many of the last merged changes to replay

	Services checking.Services
	Model    *llm.Client
	Now      time.Time
	Progress io.Writer

	proposed []memory.Event // what lore's branch has from an earlier run
}

// A Report says what a run changed. Its JSON form is `lore learn --format json`.
type Report struct {
	Version int              `json:"version"`
	Lessons []Lesson         `json:"lessons"`
	Drift   []backtest.Trend `json:"drift"`
	Notes   []string         `json:"notes"`
	Model   check.Spend      `json:"model"`

	MergeRequest string `json:"merge_request,omitempty"` // its URL, with --open

	partial bool // something could not be read, and is left for the next run
}

// A Lesson is one change to one convention.
type Lesson struct {
	Convention string `json:"convention"`
	What       string `json:"what"`
	Detail     string `json:"detail"`
	URL        string `json:"url,omitempty"`
	Standing   string `json:"standing"` // after the whole run
	Scorecard  string `json:"scorecard,omitempty"`
}

// A run is the state of one job.
type run struct {
	Options
	book    *checking.Rulebook // as it is on disk now
	changes []history.Change
	report  Report

	dismissed         map[string][]graduate.Case // by convention, what this run took in
	earlierDismissals []memory.Dismissal
}

// Run updates the project's conventions and memory.
func Run(ctx context.Context, o Options) (*Report, error) {
	r := &run{Options: o, dismissed: map[string][]graduate.Case{}, report: Report{Version: 1, Lessons: []Lesson{}, Drift: []backtest.Trend{}, Notes: []string{}}}
	changes, err := history.Load(ctx, o.History)
	if err != nil {
		return nil, err
	}
	r.changes = changes
	if err := r.reload(ctx); err != nil {
		return nil, err
	}
	if err := r.finishStep(); err != nil {
		return nil, err
	}
	for _, stage := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"Reading maintainers' commands", r.takeCommands},
		{"Narrowing rules", r.narrow},
		{"Counting what authors fixed", r.countFixes},
		{"Discovering", r.discover},
		{"Reviewing statuses", r.reviewStatuses},
		{"Graduating", r.graduate},
		{"Looking for drift", r.findDrift},
	} {
		fmt.Fprintln(o.Progress, stage.name)
		if err := stage.run(ctx); err != nil {
			return nil, err
		}
	}
	for i, lesson := range r.report.Lessons {
		if c, err := r.book.Find(lesson.Convention); err == nil {
			r.report.Lessons[i].Standing = r.book.Memory.Standing(c).String()
			if _, muted := r.book.Memory.Muted(c, r.book.Config.Feedback.MuteBelow); muted && c.Runs() {
				r.report.Lessons[i].Standing += "; it goes quiet"
			}
		}
	}
	r.report.Model, r.report.Notes = o.Model.Spent(), append(r.report.Notes, o.Model.Notes()...)
	return &r.report, nil
}

func (r *run) reload(ctx context.Context) (err error) {
	r.book, err = r.Project.Rulebook(ctx)
	if err != nil {
		return err
	}
	return r.book.Whole()
}

// halt returns an error if the run should end. Most errors concern one merge request, which is
// skipped. A rate limit or a silent server would fail every later request too.
func halt(ctx context.Context, err error) error {
	if ctx.Err() == nil && (forge.Limited(err) || errors.Is(err, context.DeadlineExceeded)) {
		return fmt.Errorf("%w; run lore learn again later", err)
	}
	return ctx.Err()
}

// save writes conventions and takes them into the book.
func (r *run) save(ctx context.Context, conventions ...rules.Convention) error {
	for _, c := range conventions {
		if _, err := r.Project.Save(c); err != nil {
			return err
		}
	}
	return r.reload(ctx)
}

// record notes an event, and lists it as a lesson.
func (r *run) record(e memory.Event) error {
	r.tell(Lesson{Convention: e.Convention, What: string(e.Kind), Detail: e.Detail, URL: e.URL})
	return r.remember(e)
}

// remember notes an event. One with no date of its own keeps the day on which it
// was first proposed, or the same proposal would look new in every run.
func (r *run) remember(e memory.Event) error {
	if i := slices.IndexFunc(r.proposed, func(p memory.Event) bool { return p.Key == e.Key }); i >= 0 {
		e.Date = cmp.Or(e.Date, r.proposed[i].Date)
	}
	e.Date = cmp.Or(e.Date, rules.DateOf(r.Now))
	return r.book.Memory.Note(r.Project.Dir, e)
}

func (r *run) tell(lesson Lesson) { r.report.Lessons = append(r.report.Lessons, lesson) }

func (r *run) notef(format string, args ...any) {
	r.report.Notes = append(r.report.Notes, fmt.Sprintf(format, args...))
}

// postpone notes something that the next run may be able to read.
func (r *run) postpone(format string, args ...any) {
	r.report.partial = true
	r.notef(format, args...)
}

// ruleOptions are the engine's settings for a replay that asks no model.
func (r *run) ruleOptions() check.Options {
	return r.book.Options(checking.Services{Types: r.Services.Types})
}
