// Package rules reads, validates and writes the files under .lore: one
// convention a file, and the optional configuration.
//
// It checks the shape of those files and remembers where each key stood.
// Compiling expressions and patterns is left to package check.
package rules

import (
	"cmp"
	"time"
)

// Version is the newest file format that this package reads, and the one it writes.
const Version = 1

// A Convention is one thing that a project asks of every change.
type Convention struct {
	Version     int         `json:"version,omitempty" yaml:"version,omitempty" doc:"The file format. Absent means 1."`
	ID          string      `json:"id" yaml:"id" doc:"Lower-case words joined by hyphens; also the name of the file."`
	Summary     string      `json:"summary" yaml:"summary" doc:"What to do, in one sentence."`
	Why         string      `json:"why,omitempty" yaml:"why,omitempty" doc:"The reason, shown with each finding."`
	Advice      string      `json:"advice,omitempty" yaml:"advice,omitempty" doc:"How to mend a violation, shown where the rule has no fix."`
	Status      Status      `json:"status,omitempty" yaml:"status,omitempty" doc:"proposed is not run, trial never fails the check, active is the default."`
	Severity    Severity    `json:"severity,omitempty" yaml:"severity,omitempty" doc:"Only error fails the check. The default is error, or warning with a judge."`
	Paths       []string    `json:"paths,omitempty" yaml:"paths,omitempty,flow" doc:"Globs of the files that it applies to. Absent means all."`
	Exclude     []string    `json:"exclude,omitempty" yaml:"exclude,omitempty,flow" doc:"Globs of the files that it does not apply to."`
	Include     []Exempt    `json:"include,omitempty" yaml:"include,omitempty,flow" doc:"Kinds of file that are left out by default and that it applies to all the same."`
	AllowIgnore *bool       `json:"allow_ignore,omitempty" yaml:"allow_ignore,omitempty" doc:"With false, lore:ignore comments have no effect."`
	Locked      bool        `json:"locked,omitempty" yaml:"locked,omitempty" doc:"In a pack: no repository may retire, replace or weaken it."`
	AddLabel    string      `json:"add_label,omitempty" yaml:"add_label,omitempty" doc:"A label that lore adds where it satisfies the rule, if publish.labels is on."`
	Rule        *Rule       `json:"rule,omitempty" yaml:"rule,omitempty" doc:"The deterministic check: an expression, a pattern or an analyzer."`
	Judge       *Judge      `json:"judge,omitempty" yaml:"judge,omitempty" doc:"The question for the model. With a rule, the model only confirms the rule's candidates."`
	Examples    []Example   `json:"examples,omitempty" yaml:"examples,omitempty" doc:"Run by lore test. An item with both sides is a before and after pair."`
	Evidence    []Evidence  `json:"evidence,omitempty" yaml:"evidence,omitempty" doc:"The review comments that taught it."`
	Scorecard   *Scorecard  `json:"scorecard,omitempty" yaml:"scorecard,omitempty" doc:"The record of its rule, written by lore graduate."`
	Taught      *Teaching   `json:"taught,omitempty" yaml:"taught,omitempty" doc:"Present if a maintainer taught it in so many words."`
	Retired     *Retirement `json:"retired,omitempty" yaml:"retired,omitempty" doc:"When and why a retired convention stopped holding."`

	// Origin says where the convention was read from.
	Origin Origin `json:"-" yaml:"-"`
}

// Status is the stage of a convention's life.
type Status string

// The statuses, in the order that a convention passes through them.
const (
	Proposed Status = "proposed"
	Trial    Status = "trial"
	Active   Status = "active"
	Retired  Status = "retired"
)

// Severity says how much a violation matters.
type Severity string

// The severities. Only Error can fail a check.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Exempt is a kind of file that conventions leave out unless they include it.
type Exempt string

// The kinds of file that nobody in the project writes by hand.
const (
	Generated Exempt = "generated"
	Vendored  Exempt = "vendored"
)

// Tier says who decides whether a convention is kept.
type Tier string

// The tiers: the model, a rule whose candidates the model confirms, a rule alone.
const (
	Judgment   Tier = "judgment"
	Structural Tier = "structural"
	Mechanical Tier = "mechanical"
)

// A Judge is the question that the model answers; "yes" means that the convention is kept.
type Judge struct {
	Question string  `json:"question" yaml:"question" doc:"Yes means that the convention is kept."`
	Sees     []Sight `json:"sees,omitempty" yaml:"sees,omitempty,flow" doc:"What the model is shown. The default is diff."`
}

// Sight is a part of a change that a judge is shown.
type Sight string

// The parts of a change that a judge can see.
const (
	SeesTitle       Sight = "title"
	SeesDescription Sight = "description"
	SeesCommits     Sight = "commits"
	SeesDiff        Sight = "diff"
	SeesTree        Sight = "tree"
)

// Sights returns what the judge sees, with the default applied.
func (j Judge) Sights() []Sight {
	if len(j.Sees) == 0 {
		return []Sight{SeesDiff}
	}
	return j.Sees
}

// Evidence is one review comment behind a convention.
type Evidence struct {
	Change   int    `json:"change,omitempty" yaml:"change,omitempty" doc:"The number of the merge request."`
	Thread   string `json:"thread,omitempty" yaml:"thread,omitempty" doc:"The id of the review thread."`
	URL      string `json:"url,omitempty" yaml:"url,omitempty" doc:"A link to the comment."`
	Reviewer string `json:"reviewer,omitempty" yaml:"reviewer,omitempty" doc:"Who wrote it."`
	Date     Date   `json:"date,omitempty" yaml:"date,omitempty" doc:"When, as YYYY-MM-DD."`
	Quote    string `json:"quote,omitempty" yaml:"quote,omitempty" doc:"The reviewer's words, verbatim."`
}

// Date is a day as YYYY-MM-DD, so that dates sort as strings.
type Date string

// DateOf returns the day of a moment in UTC, or "" for the zero time.
func DateOf(t time.Time) Date {
	if t.IsZero() {
		return ""
	}
	return Date(t.UTC().Format(time.DateOnly))
}

// Tier follows from which of rule and judge are present.
func (c Convention) Tier() Tier {
	switch {
	case c.Rule == nil:
		return Judgment
	case c.Judge == nil:
		return Mechanical
	}
	return Structural
}

// EffectiveStatus returns the status with the default applied.
func (c Convention) EffectiveStatus() Status { return cmp.Or(c.Status, Active) }

// EffectiveSeverity returns the severity with the default applied.
func (c Convention) EffectiveSeverity() Severity {
	if c.Judge != nil {
		return cmp.Or(c.Severity, Warning)
	}
	return cmp.Or(c.Severity, Error)
}

// Runs reports whether a check runs the convention: it is active or on trial.
func (c Convention) Runs() bool {
	status := c.EffectiveStatus()
	return status == Active || status == Trial
}

// Blocks reports whether a violation fails the check.
func (c Convention) Blocks() bool {
	return c.EffectiveStatus() == Active && c.EffectiveSeverity() == Error
}

// Ignorable reports whether a lore:ignore comment can silence the convention.
func (c Convention) Ignorable() bool { return c.AllowIgnore == nil || *c.AllowIgnore }

// Covers reports whether the convention applies to a slash-separated path from the repository's root.
func (c Convention) Covers(path string) bool {
	return (len(c.Paths) == 0 || Match(c.Paths, path)) && !Match(c.Exclude, path)
}
