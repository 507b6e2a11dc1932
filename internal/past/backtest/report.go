package backtest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// Version is the newest report that this package reads, and the one it writes.
const Version = 1

// A Report is the result of a backtest, or of several merged. Its JSON form is `lore backtest --format json`.
type Report struct {
	Version      int          `json:"version"`
	Samples      int          `json:"samples"` // the most that a tally keeps
	Repositories []Repository `json:"repositories"`
}

// Source says where the past changes came from.
type Source string

// The sources. The log has no comments and no earlier revisions.
const (
	FromHistory Source = "history"
	FromLog     Source = "log"
)

// A Repository is the backtest of one repository, or one shard of it.
type Repository struct {
	Name    string `json:"name"`
	Tip     string `json:"tip"`   // of the default branch
	Input   string `json:"input"` // a digest of the conventions and of the changes chosen
	Shard   Shard  `json:"shard,omitzero"`
	Source  Source `json:"source"`
	Shallow bool   `json:"shallow"`
	From    string `json:"from,omitempty"` // the days of the oldest change and of the newest
	To      string `json:"to,omitempty"`
	Older   int    `json:"older"` // changes that the limit left out

	Changes              int   `json:"changes"`
	NotReplayed          Tally `json:"not_replayed"`           // changes whose last revision could not be had
	RevisionsNotReplayed Tally `json:"revisions_not_replayed"` // earlier revisions that could not be had
	Comments             int   `json:"comments"`               // reviewers' requests
	Preempted            int   `json:"preempted"`              // those that any convention would have made first
	PerChange            []Bar `json:"findings_per_change"`

	Conventions []Record `json:"conventions"`
}

// A Bar counts the changes whose last revision had a number of findings.
type Bar struct {
	Findings int `json:"findings"`
	Changes  int `json:"changes"`
}

// A Record is how one convention fared.
type Record struct {
	ID   string     `json:"id"`
	Tier rules.Tier `json:"tier"`
	// WithoutModel says that a structural convention's findings are unconfirmed, or that a judgment one did not run.
	WithoutModel bool `json:"without_model"`

	Applied   int   `json:"applied"`   // changes that had the occasion to break it
	Flagged   int   `json:"flagged"`   // changes whose last revision breaks it
	Unchecked Tally `json:"unchecked"` // changes on which it could not be checked in full

	Preempted      Tally `json:"preempted"`         // comments that it would have made first
	EvidenceCaught int   `json:"evidence_caught"`   // how many of those it cites
	Missed         Tally `json:"evidence_missed"`   // comments that it cites and would not have made
	Untested       Tally `json:"evidence_untested"` // those that could not be replayed

	Fixed        Tally `json:"fixed"`         // findings on a reviewed revision that were gone at the merge
	Unremarked   Tally `json:"unremarked"`    // findings that were merged with no comment about them
	MergedAnyway Tally `json:"merged_anyway"` // findings that were merged in spite of one

	Surveyed       bool  `json:"surveyed"` // its rule applies to a tree, and ran on the default branch
	Today          Tally `json:"today"`
	TodayUnchecked Tally `json:"today_unchecked"`
}

func (r *Record) tallies() []*Tally {
	return []*Tally{&r.Unchecked, &r.Preempted, &r.Missed, &r.Untested, &r.Fixed, &r.Unremarked, &r.MergedAnyway, &r.Today, &r.TodayUnchecked}
}

func (r *Record) trim(samples int) {
	for _, t := range r.tallies() {
		t.trim(samples)
	}
}

// A Tally counts things of one kind and keeps some to read.
type Tally struct {
	Count   int      `json:"count"`
	Samples []Sample `json:"samples"`
}

// A Sample is a finding, a comment, both, or the reason why something was not replayed.
type Sample struct {
	Change   string  `json:"change,omitempty"` // #NUMBER, or else a commit
	Date     string  `json:"date,omitempty"`
	URL      string  `json:"url,omitempty"`
	Path     string  `json:"path,omitempty"`
	Line     int     `json:"line,omitempty"`
	Part     string  `json:"part,omitempty"`
	Text     string  `json:"text,omitempty"`
	Thread   string  `json:"thread,omitempty"`
	Reviewer string  `json:"reviewer,omitempty"`
	Quote    string  `json:"quote,omitempty"`
	Grounds  Grounds `json:"grounds,omitempty"`
	Reason   string  `json:"reason,omitempty"`
}

const maxText = 200

func (p past) sample() Sample {
	return Sample{Change: p.name(), Date: string(rules.DateOf(p.Time())), URL: p.URL}
}

func (s Sample) at(f check.Finding) Sample {
	s.Path, s.Line, s.Part = f.Path, f.Line, f.Part
	s.Text = escape.Cut(strings.TrimSpace(cmp.Or(f.Source, f.Text)), maxText)
	return s
}

func (s Sample) of(r *review.Comment) Sample {
	s.URL, s.Thread, s.Reviewer, s.Quote = r.URL, r.Thread, r.Reviewer, r.Quote("")
	s.Path, s.Line, s.Text = r.Path, r.End, escape.Cut(strings.TrimSpace(r.Lines), maxText)
	if r.Path == "" {
		s.Line = 0
	}
	return s
}

func (t *Tally) add(s Sample) {
	// JSON would replace stray bytes, and a report must read back as it was written.
	for _, text := range []*string{&s.Path, &s.Text, &s.Quote, &s.Reason} {
		*text = strings.ToValidUTF8(*text, "\ufffd")
	}
	t.Count++
	t.Samples = append(t.Samples, s)
}

// trim keeps the first sample of each change, newest first, then the second of
// each, and so on. A change is in one shard only, so trimming the parts and
// then their sum gives the same samples as trimming the whole.
func (t *Tally) trim(limit int) {
	slices.SortFunc(t.Samples, func(a, b Sample) int {
		return cmp.Or(cmp.Compare(b.Date, a.Date), cmp.Compare(b.Change, a.Change), cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Thread, b.Thread), cmp.Compare(a.Text, b.Text), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Part, b.Part),
			cmp.Compare(a.URL, b.URL), cmp.Compare(a.Quote, b.Quote))
	})
	var rounds [][]Sample
	seen := map[[2]string]int{}
	for _, s := range t.Samples {
		group := [2]string{s.Date, cmp.Or(s.Change, s.Path)}
		if seen[group] == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[seen[group]] = append(rounds[seen[group]], s)
		seen[group]++
	}
	all := slices.Concat(rounds...)
	t.Samples = append([]Sample{}, all[:min(len(all), max(limit, 0))]...)
}

func newReport(repositories []Repository, samples int) *Report {
	slices.SortFunc(repositories, func(a, b Repository) int { return cmp.Compare(a.Name, b.Name) })
	for i := range repositories {
		r := &repositories[i]
		r.NotReplayed.trim(samples)
		r.RevisionsNotReplayed.trim(samples)
		r.PerChange, r.Conventions = append([]Bar{}, r.PerChange...), append([]Record{}, r.Conventions...)
		for j := range r.Conventions {
			r.Conventions[j].trim(samples)
		}
	}
	return &Report{Version: Version, Samples: samples, Repositories: repositories}
}

// Incomplete reports whether some repository had changes and none of them could be replayed.
func (r *Report) Incomplete() bool {
	return slices.ContainsFunc(r.Repositories, func(r Repository) bool {
		return r.Shard == Shard{} && (r.Changes > 0 || r.Shallow) && r.NotReplayed.Count == r.Changes
	})
}
