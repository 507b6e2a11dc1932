package discover

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// lineWidth is where a quote or a rule is cut for the terminal.
const lineWidth = 110

// Describe returns a proposal as the terminal shows it, under its number in the list.
func (p Proposal) Describe(number int) string {
	var out strings.Builder
	line := func(label, text string) {
		if text != "" {
			fmt.Fprintf(&out, "    %-11s%s\n", label, escape.Line(text))
		}
	}
	fmt.Fprintf(&out, "%2d. %s (%s)\n    %s\n", number, escape.Line(p.ID), p.Tier, escape.Line(p.Summary))
	line("because:", p.Basis)
	line("in:", strings.Join(p.Paths, ", "))
	if p.Rule != nil {
		line("rule:", short(describe.RuleLine(*p.Rule)))
	}
	if !p.Saved {
		line("tried:", p.Support.trial())
	}
	for _, e := range p.Evidence[:min(len(p.Evidence), 2)] {
		line("asked:", quoted(e))
	}
	for _, e := range p.Contradictions[:min(len(p.Contradictions), 2)] {
		line("against:", quoted(e))
	}
	if more := len(p.Contradictions) - 2; more > 0 {
		line("against:", fmt.Sprintf("and %d more", more))
	}
	for _, s := range p.Documented[:min(len(p.Documented), 1)] {
		line("written:", short(fmt.Sprintf("%s:%d: %s", s.File, s.Line, s.Text)))
	}
	if len(p.EnforcedBy) > 0 {
		line("enforced:", "already, by golangci-lint ("+strings.Join(p.EnforcedBy, ", ")+")")
	}
	return out.String()
}

func short(text string) string { return escape.Cut(strings.Join(strings.Fields(text), " "), lineWidth) }

func quoted(e rules.Evidence) string {
	if e.Thread == "" {
		return ""
	}
	return fmt.Sprintf("\"%s\" (%s, change %d)", short(e.Quote), cmp.Or(e.Reviewer, "a deleted account"), e.Change)
}

// trial says where the rule fired, or nothing if it was not run.
func (s Support) trial() string {
	var places []string
	if s.Tried > 0 {
		places = append(places, fmt.Sprintf("at %d of %s", s.Caught, english.Count(s.Tried, "commented place")))
	}
	if s.Replayed > 0 {
		places = append(places, fmt.Sprintf("on %d of %s", s.Flagged, english.Count(s.Replayed, "recently merged change")))
	}
	if places == nil {
		return ""
	}
	return "the rule fires " + strings.Join(places, ", and ")
}

func (s Support) sentence() string {
	text := fmt.Sprintf("asked for in %s on %s by %s", english.Count(s.Changes, "change"), english.Count(s.Occasions, "occasion"), english.Count(s.Reviewers, "reviewer"))
	if s.Last != "" {
		text += ", last on " + string(s.Last)
	}
	if s.Complied > 0 {
		text += fmt.Sprintf("; done as asked in %d of %s", s.Complied, english.Count(s.Threads, "thread"))
	}
	if s.Declined > 0 {
		text += fmt.Sprintf("; refused in %d", s.Declined)
	}
	return text
}

// summary returns what follows the list: how much of it was shown, the notes, and the model's bill.
func (r *Result) summary(shown int) string {
	var out strings.Builder
	open := len(r.Best(len(r.Proposals)))
	switch {
	case open == 0:
		out.WriteString("Nothing to propose.\n")
	case shown < open:
		fmt.Fprintf(&out, "These are the best %d of %d proposals; `lore discover --limit %[2]d` shows all.\n", shown, open)
	}
	if adopted := len(r.Proposals) - open; adopted > 0 {
		fmt.Fprintf(&out, "Found again, and already adopted: %s.\n", english.Count(adopted, "convention"))
	}
	for _, note := range r.Notes {
		out.WriteString(escape.Line(note) + "\n")
	}
	if r.Model.Calls > 0 {
		fmt.Fprintf(&out, "Model: %s.\n", describe.Spend(r.Model))
	}
	return out.String()
}

// summary says what was written, and what to do with it.
func (s Saved) summary() string {
	var out strings.Builder
	for _, part := range []struct {
		ids    []string
		format string
	}{
		{s.Accepted, "Accepted %s for a trial, in which `lore check` reports findings and does not fail.\n"},
		{s.Rejected, "Retired %s, never to be proposed again.\n"},
		{s.Proposed, "Saved %s as proposed. To run one: `lore accept ID`, or with --trial, so that it cannot fail a check yet.\n"},
		{s.Updated, "Updated the evidence of %s.\n"},
	} {
		if len(part.ids) > 0 {
			fmt.Fprintf(&out, part.format, english.Count(len(part.ids), "convention"))
		}
	}
	return out.String()
}
