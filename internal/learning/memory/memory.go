// Package memory is what a project remembers of its conventions at work: the
// findings that maintainers dismissed, and what else became of each convention.
//
// Both are append-only files under .lore. Confidence is derived from them
// whenever it is wanted, and is never stored.
package memory

import (
	"slices"

	"github.com/lore/lore/rules"
)

// Memory is the content of the two files. The zero value is that of a project with neither.
type Memory struct {
	Dismissals []Dismissal
	Events     []Event
}

// A Dismissal is one finding that a maintainer said was wrong.
type Dismissal struct {
	Version     int        `json:"version"`
	Key         string     `json:"key"` // of the command; one command may cover several findings
	Convention  string     `json:"convention"`
	By          string     `json:"by"`
	Date        rules.Date `json:"date"`
	Reason      string     `json:"reason"`
	Change      int        `json:"change"`
	URL         string     `json:"url,omitempty"`
	Tier        rules.Tier `json:"tier,omitempty"`        // who raised it
	Fingerprint string     `json:"fingerprint,omitempty"` // absent if the finding could not be found again
	Path        string     `json:"path,omitempty"`
	Line        int        `json:"line,omitempty"`
	Text        string     `json:"text,omitempty"`
}

// An Event is something else that happened to a convention.
type Event struct {
	Version    int        `json:"version"`
	Key        string     `json:"key"` // no two events share one, so that nothing is counted or proposed twice
	Kind       Kind       `json:"kind"`
	Convention string     `json:"convention"`
	Date       rules.Date `json:"date"`
	Change     int        `json:"change,omitempty"`
	URL        string     `json:"url,omitempty"`
	Count      int        `json:"count,omitempty"`
	Detail     string     `json:"detail,omitempty"`
}

// Kind says what an [Event] was.
type Kind string

// The kinds of event. Fixed is a change whose author mended Count findings before it was merged.
// Asked says that reviewers have asked for the convention on Count changes in all,
// and Kept that the git log shows it kept that many times.
const (
	Asked     Kind = "asked"
	Kept      Kind = "kept"
	Fixed     Kind = "fixed"
	Taught    Kind = "taught"
	Retired   Kind = "retired"
	Graduated Kind = "graduated"
	Promoted  Kind = "promoted"
	Demoted   Kind = "demoted"
	Rejudged  Kind = "rejudged"
	Drifting  Kind = "drifting"
)

// Has reports whether a dismissal or an event has the key.
func (m *Memory) Has(key string) bool {
	return slices.ContainsFunc(m.Dismissals, func(d Dismissal) bool { return d.Key == key }) ||
		slices.ContainsFunc(m.Events, func(e Event) bool { return e.Key == key })
}
