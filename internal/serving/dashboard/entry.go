package dashboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// What one convention may take of the page. Its file and `lore explain` have the rest.
const maxQuotes, maxQuoteLength, maxSampleLength, maxEvents = 3, 400, 1200, 5

// An Entry is one convention of the project.
type Entry struct {
	rules.Convention // with its status and severity spelled out

	Confidence    float64
	Muted         string // the reason, if it has gone quiet
	Drifting      bool
	Open          bool // the HTML page starts with it unfolded
	Quotes        []Quote
	Before, After string
	Decider       string // the rule, if there is one
	Record        []describe.Field
	Proof         []describe.Field // the scorecard of its graduation
	Events        []Quote          // the latest dismissals and changes of standing
	Typed         Series
	Recent        int // the comments of the latest span

	asked     []*request
	found     discover.Proposal // zero if discovery did not come upon it
	graduated rules.Date        // if lore learn recorded it
}

// A Quote is someone's words, and where they were said.
type Quote struct{ Text, Source, URL string }

func newEntry(c rules.Convention, book *checking.Rulebook, proposals []discover.Proposal, past *reviews) *Entry {
	e := &Entry{Convention: c, Confidence: book.Memory.Standing(c).Confidence()}
	e.Status, e.Severity = c.EffectiveStatus(), c.EffectiveSeverity()
	if c.Runs() {
		e.Muted, _ = book.Memory.Muted(c, book.Config.Feedback.MuteBelow)
	}
	if i := slices.IndexFunc(proposals, func(p discover.Proposal) bool { return p.Saved && p.ID == c.ID }); i >= 0 {
		e.found = proposals[i]
	}
	e.Evidence = slices.Concat(c.Evidence, e.found.Evidence)
	e.asked, e.Quotes = past.behind(e.Evidence), quotes(e.Evidence, maxQuotes)
	e.Before, e.After = pair(describe.Exemplary(c))
	if c.Rule != nil {
		e.Decider = describe.Rule(*c.Rule)
	}
	if c.Scorecard != nil {
		e.Proof = describe.Scorecard(*c.Scorecard)
	}
	e.record(book.Memory.Standing(c))
	e.remember(book.Memory)
	return e
}

// Asked is the number of comments in the history that ask for the convention.
func (e *Entry) Asked() int { return len(e.asked) }

// rank puts what runs before what does not.
func (e *Entry) rank() int {
	return slices.Index([]rules.Status{rules.Active, rules.Trial, rules.Proposed, rules.Retired}, e.Status)
}

func (e *Entry) note(name, value string) {
	if value != "" {
		e.Record = append(e.Record, describe.Field{Name: name, Value: value})
	}
}

func (e *Entry) record(s memory.Standing) {
	e.note("confidence", fmt.Sprintf("%.2f: evidence %d, fixed before merge %d, dismissed %d", e.Confidence, s.Evidence, s.Fixed, s.Dismissed))
	e.note("muted", e.Muted)
	e.note("severity", string(e.Severity))
	e.note("paths", strings.Join(e.Paths, ", "))
	e.note("found", e.found.Basis)
	for _, statement := range e.found.Documented {
		e.note("written in", fmt.Sprintf("%s:%d", statement.File, statement.Line))
	}
	e.note("linters", strings.Join(e.found.EnforcedBy, ", "))
	e.note("pack", e.Origin.Pack)
	if t := e.Taught; t != nil {
		e.note("taught", join(t.By, string(t.Date)))
	}
	if r := e.Retired; r != nil {
		e.note("retired", join(string(r.Until), r.By, r.Reason))
		e.note("replaced by", r.ReplacedBy)
	}
}

func (e *Entry) remember(m *memory.Memory) {
	add := func(date rules.Date, what, by, text, url string) {
		e.Events = append(e.Events, Quote{Text: escape.Cut(text, maxQuoteLength), Source: join(string(date), what, by), URL: escape.URL(url)})
	}
	for _, d := range m.Dismissals {
		if d.Convention == e.ID {
			add(d.Date, "dismissed", d.By, d.Reason, d.URL)
		}
	}
	for _, event := range m.Events {
		if event.Convention != e.ID || event.Kind == memory.Fixed || event.Kind == memory.Asked || event.Kind == memory.Kept {
			continue
		}
		if add(event.Date, string(event.Kind), "", event.Detail, event.URL); event.Kind == memory.Graduated {
			e.graduated = max(e.graduated, event.Date)
		}
	}
	slices.SortStableFunc(e.Events, func(a, b Quote) int { return cmp.Compare(b.Source, a.Source) })
	e.Events = slices.Compact(e.Events) // One command may dismiss several findings.
	e.Events = e.Events[:min(len(e.Events), maxEvents)]
}

// quotes returns the first few different things that were said.
func quotes(evidence []rules.Evidence, limit int) []Quote {
	var list []Quote
	for _, e := range evidence {
		q := Quote{Text: escape.Cut(strings.TrimSpace(e.Quote), maxQuoteLength), URL: escape.URL(e.URL)}
		if len(list) == limit || q.Text == "" || slices.ContainsFunc(list, func(other Quote) bool { return other.Text == q.Text }) {
			continue
		}
		change := ""
		if e.Change != 0 {
			change = fmt.Sprintf("change %d", e.Change)
		}
		q.Source = cmp.Or(join(e.Reviewer, change, string(e.Date)), "review")
		list = append(list, q)
	}
	return list
}

// pair returns the first example that has both sides, or else the first of each side.
func pair(examples []rules.Example) (before, after string) {
	var bad, good *rules.Sample
	for _, x := range examples {
		if x.Bad != nil && x.Good != nil {
			bad, good = x.Bad, x.Good
			break
		}
		bad, good = cmp.Or(bad, x.Bad), cmp.Or(good, x.Good)
	}
	return escape.Cut(describe.Sample(bad), maxSampleLength), escape.Cut(describe.Sample(good), maxSampleLength)
}

// Reviewers names everyone who asked for the convention, for the filter.
func (e *Entry) Reviewers() string {
	var names []string
	for _, cited := range e.Evidence {
		names = append(names, cited.Reviewer)
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}
