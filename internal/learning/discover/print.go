package discover

import (
	"cmp"
	"fmt"
	"io"
	"slices"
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
	if p.Source != Guide || len(p.Documented) == 0 || p.Rule == nil {
		line("because:", p.Basis)
	}
	line("in:", strings.Join(p.Paths, ", "))
	if p.Rule != nil {
		line("rule:", short(describe.RuleLine(*p.Rule)))
	}
	if edit := p.Preview.Edit; edit != (Edit{}) {
		line("as in:", edit.Path)
		for _, changed := range edit.lines() {
			line("", changed)
		}
	}
	if support := p.Support; !p.Saved {
		if p.Preview.record != nil {
			support.Replayed = 0 // The flags say more.
		}
		line("tried:", support.trial())
	}
	line("lately:", p.Preview.flags())
	line("today:", p.Preview.today())
	for _, e := range p.Evidence[:min(len(p.Evidence), 2)] {
		line("asked:", quoted(e))
		line("", e.URL)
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
	return out.String()
}

// lines returns an edit as a diff, without the indentation that all its lines share.
func (e Edit) lines() []string {
	margin := e.Before + e.After
	margin = margin[:len(margin)-len(strings.TrimLeft(margin, " \t"))]
	var lines []string
	for _, side := range [][2]string{{"- ", e.Before}, {"+ ", e.After}} {
		if e.Before == "" {
			side[0] = ""
		}
		for line := range strings.Lines(side[1]) {
			line = strings.ReplaceAll(strings.TrimPrefix(strings.TrimRight(line, "\r\n"), margin), "\t", "    ")
			lines = append(lines, escape.Cut(side[0]+line, lineWidth))
		}
	}
	return lines
}

// list writes proposals under the headings of their sections. They come in the order that [Result.Best] gives.
func list(out io.Writer, proposals []Proposal) {
	for i, p := range proposals {
		if i == 0 || p.needsModel() != proposals[i-1].needsModel() {
			fmt.Fprint(out, map[bool]string{false: "These run with no key:\n\n", true: "These need a model:\n\n"}[p.needsModel()])
		}
		fmt.Fprintln(out, p.Describe(i+1))
	}
}

// briefly lists, in one line each, the first n open proposals of a kind.
func (r *Result) briefly(heading string, n int, ofKind func(Proposal) bool, because func(Proposal) string) string {
	var lines []string
	for _, p := range r.Proposals {
		if p.Open() && ofKind(p) {
			lines = append(lines, escape.Line(fmt.Sprintf("    %s: %s (%s)", p.ID, escape.Cut(p.Summary, 80), because(p))))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	if len(lines) > n {
		lines = append(lines[:n], fmt.Sprintf("    and %d more, which a higher --limit shows", len(lines)-n))
	}
	return heading + "\n\n" + strings.Join(lines, "\n") + "\n\n"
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
func (r *Result) summary(shown, limit int) string {
	var out strings.Builder
	out.WriteString(r.briefly("The guides also say these, which need a model:", (limit+1)/2, Proposal.merelyWritten, func(p Proposal) string {
		return strings.TrimPrefix(p.Basis, "written in ")
	}))
	out.WriteString(r.briefly("Your linters or CI enforce these already:", limit, Proposal.enforced, func(p Proposal) string {
		return strings.Join(p.EnforcedBy, ", ")
	}))
	open := len(r.Best(len(r.Proposals)))
	switch {
	case !slices.ContainsFunc(r.Proposals, Proposal.Open):
		out.WriteString("Nothing to propose.\n")
	case shown < open:
		fmt.Fprintf(&out, "These are the best %d of %d proposals; `lore discover --limit %[2]d` shows all.\n", shown, open)
	}
	if g := r.Guides; g != (Guides{}) {
		fmt.Fprintf(&out, "The guides state %s: lore can check %d with no key, a model is needed for %d, and a linter covers %d.\n",
			english.Count(g.Rules+g.NeedModel+g.Enforced, "rule"), g.Rules, g.NeedModel, g.Enforced)
	}
	if adopted := len(slices.DeleteFunc(slices.Clone(r.Proposals), Proposal.Open)); adopted > 0 {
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
