package backtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

const (
	broken = "package a\n\nimport \"time\"\n\nfunc wait() { time.Sleep(1) }\n\n\n\n\nfunc other() {}\n"
	mended = "package a\n\nfunc wait() {}\n\nfunc other() {}\n"
)

func sleepless(evidence ...string) rules.Convention {
	c := rules.Convention{
		ID: "sleepless", Summary: "Wait on a channel instead of sleeping.", Status: rules.Proposed,
		Rule: &rules.Rule{Pattern: rules.Strings{"time.Sleep($d)"}, Fix: rules.Strings{"clock.Wait($d)"}},
	}
	for _, thread := range evidence {
		c.Evidence = append(c.Evidence, rules.Evidence{Thread: thread})
	}
	return c
}

func thread(id, commit string, line int, body string) history.Thread {
	return history.Thread{ID: id, Commit: commit, Path: "a.go", Line: line, Comments: []history.Comment{{Author: "reviewer-1", Body: body}}}
}

// A project has one change's revisions: one that breaks the convention, one that rewords that, and one that mends it.
type project struct {
	repo                           *git.Repo
	base, broken, reworded, mended string
}

func newProject(t *testing.T) project {
	r := gittest.New(t)
	p := project{base: r.Commit("Start", map[string]string{"old.go": strings.ReplaceAll(broken, "wait", "old")})}
	r.Git("switch", "--quiet", "-c", "topic")
	p.broken = r.Commit("Wait", map[string]string{"a.go": broken})
	p.reworded = r.Commit("Wait longer", map[string]string{"a.go": strings.Replace(broken, "(1)", "(2)", 1)})
	p.mended = r.Commit("Do not wait", map[string]string{"a.go": mended})
	p.repo = r.Open()
	return p
}

func (p project) change(number int, head string, threads ...history.Thread) history.Change {
	return history.Change{
		Number: number, Title: "Wait", Author: "author-1", State: history.Merged, BaseSHA: p.base, HeadSHA: head, Threads: threads,
		MergedAt: time.Date(2025, 1, number, 12, 0, 0, 0, time.UTC),
	}
}

func (p project) run(t *testing.T, c rules.Convention, o Options, changes ...history.Change) *Report {
	t.Helper()
	o.Repo, o.History = p.repo, filepath.Join(t.TempDir(), "history.jsonl")
	if err := history.Save(o.History, changes); err != nil {
		t.Fatal(err)
	}
	report, err := Run(t.Context(), []rules.Convention{c}, o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestRecord(t *testing.T) {
	p := newProject(t)
	gone := strings.Repeat("1", 40)
	closed := p.change(1, p.broken, thread("cited", p.broken, 5, "Not like this."))
	closed.State = history.Closed
	own := thread("t", p.broken, 5, "I could wait on a channel.")
	own.Comments[0].Author = "author-1"
	type counts struct{ Preempted, Missed, Untested, Fixed, Unremarked, Anyway int }
	for name, test := range map[string]struct {
		change history.Change
		want   counts
	}{
		"evidence":              {p.change(1, p.mended, thread("cited", p.broken, 5, "Not like this.")), counts{Preempted: 1, Fixed: 1}},
		"evidence elsewhere":    {p.change(1, p.mended, thread("cited", p.broken, 10, "Not like this.")), counts{Missed: 1, Fixed: 1}},
		"evidence, later":       {p.change(1, p.broken, thread("cited", p.mended, 3, "Not like this.")), counts{Missed: 1, Unremarked: 1}},
		"evidence, no commit":   {p.change(1, p.mended, thread("cited", gone, 5, "Not like this.")), counts{Untested: 1}},
		"evidence, no revision": {p.change(1, p.broken, thread("cited", "", 5, "Not like this.")), counts{Untested: 1, Unremarked: 1}},
		"same words":            {p.change(1, p.mended, thread("t", p.broken, 5, "Wait on a channel?")), counts{Preempted: 1, Untested: 1, Fixed: 1}},
		"same words, kept":      {p.change(1, p.broken, thread("t", p.broken, 5, "Wait on a channel?")), counts{Untested: 1, Unremarked: 1}},
		"names the fix":         {p.change(1, p.broken, thread("t", p.broken, 5, "clock.Wait exists")), counts{Preempted: 1, Untested: 1, Anyway: 1}},
		"another matter":        {p.change(1, p.mended, thread("t", p.broken, 5, "Export this function.")), counts{Untested: 1, Fixed: 1}},
		"the author's own":      {p.change(1, p.mended, own), counts{Untested: 1}},
		"reworded, not fixed":   {p.change(1, p.reworded, thread("cited", p.broken, 5, "Not like this.")), counts{Preempted: 1, Anyway: 1}},
		"never merged":          {closed, counts{Preempted: 1}},
		"ditto": {
			p.change(1, p.mended, thread("cited", p.broken, 5, "Not like this."), thread("t", p.reworded, 5, "Ditto.")),
			counts{Preempted: 2, Fixed: 1},
		},
	} {
		r := p.run(t, sleepless("cited"), Options{}, test.change).Repositories[0].Conventions[0]
		got := counts{r.Preempted.Count, r.Missed.Count, r.Untested.Count, r.Fixed.Count, r.Unremarked.Count, r.MergedAnyway.Count}
		if got != test.want || r.Today.Count != 1 {
			t.Errorf("%s: got %+v and %d today, want %+v and 1", name, got, r.Today.Count, test.want)
		}
	}
}

func TestTitleAsTheReviewerSawIt(t *testing.T) {
	p := newProject(t)
	c := p.change(1, p.mended, history.Thread{ID: "cited", Comments: []history.Comment{
		{Author: "reviewer-1", Body: "Drop the dot.", CreatedAt: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)},
	}})
	c.TitleEdits = []history.TitleEdit{{At: c.MergedAt, From: "Wait.", To: "Wait"}}
	convention := sleepless("cited")
	convention.Rule = &rules.Rule{Forbid: `title endsWith "."`}
	if r := p.run(t, convention, Options{}, c).Repositories[0].Conventions[0]; r.Preempted.Count != 1 || r.Fixed.Count != 1 || r.Surveyed {
		t.Errorf("got %+v", r)
	}
}

// A lenientJudge confirms nothing.
type lenientJudge struct{}

func (lenientJudge) Judge(context.Context, *change.Change, []check.Case) (check.Ruling, error) {
	return check.Ruling{}, nil
}

func TestStructuralCandidatesAreMarked(t *testing.T) {
	p, c := newProject(t), sleepless()
	c.Judge = &rules.Judge{Question: "Is the wait needed?"}
	alone := p.run(t, c, Options{}, p.change(1, p.broken))
	if r := alone.Repositories[0].Conventions[0]; !r.WithoutModel || r.Unremarked.Count != 1 || !strings.Contains(alone.Text(), "sleepless*") {
		t.Errorf("without a model: got %+v", r)
	}
	judged := p.run(t, c, Options{Check: check.Options{Judge: lenientJudge{}}}, p.change(1, p.broken))
	if r := judged.Repositories[0].Conventions[0]; r.WithoutModel || r.Applied != 1 || r.Unremarked.Count != 0 {
		t.Errorf("with one: got %+v", r)
	}
}

func TestShardsMergeExactly(t *testing.T) {
	p := newProject(t)
	var changes []history.Change
	for i := 1; i <= 12; i++ {
		head := []string{p.broken, p.mended, p.reworded, strings.Repeat("1", 40)}[i%4]
		changes = append(changes, p.change(i, head, thread(fmt.Sprint("t", i), p.broken, 5+i%2*5, "Wait on a channel \u202e?")))
	}
	c := sleepless("t1", "t2", "t3", "t4", "lost")
	encode := func(r *Report) string {
		data, err := json.MarshalIndent(r, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	whole := p.run(t, c, Options{Samples: 2}, changes...)
	if got := whole.Repositories[0]; got.Changes != 12 || got.NotReplayed.Count != 3 || strings.Contains(encode(whole), "null") {
		t.Errorf("got %s", encode(whole))
	}
	var shards []*Report
	for part := 5; part > 0; part-- {
		shard, err := Read(strings.NewReader(encode(p.run(t, c, Options{Samples: 2, Shard: Shard{part, 5}}, changes...))))
		if err != nil {
			t.Fatal(err)
		}
		shards = append(shards, shard)
	}
	other := newProject(t).run(t, c, Options{Samples: 2}, changes[0])
	other.Repositories[0].Name = "another"
	for _, extra := range [][]*Report{nil, {other}} {
		got, err := Merge(append(extra, shards...))
		want, wantErr := Merge(append([]*Report{whole}, extra...))
		if err != nil || wantErr != nil {
			t.Fatal(err, wantErr)
		}
		if extra == nil {
			want = whole
		}
		if diff := cmp.Diff(encode(want), encode(got)); diff != "" {
			t.Error(diff)
		}
	}
	stranger := p.run(t, c, Options{Samples: 2, Shard: Shard{5, 5}, Limit: 11}, changes...)
	for want, reports := range map[string][]*Report{
		"5/5 is missing": shards[1:], "1/5 is missing": shards[:4], "given twice": append(shards[:5:5], shards[2]),
		"different backtests": append(shards[1:5:5], stranger), "one split": append(shards[:5:5], whole),
	} {
		if _, err := Merge(reports); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(`{"version":1,"samples":1,"repositories":[{"name":"a","shard":{"part":1,"of":2},"conventions":[{"id":"x"}]},
		{"name":"a","shard":{"part":2,"of":2},"conventions":[{"id":"x","today":{"count":1,"samples":[{"quote":"\u001b"}]}}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		report, err := Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		if report, err = Merge([]*Report{report}); err == nil && strings.ContainsRune(report.Text(), '\x1b') {
			t.Errorf("an escape reaches the terminal: %q", report.Text())
		}
	})
}
