package report

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// A view words a report once, for all formats. Its strings are not yet inert.
type view struct {
	Report
	byID map[string]rules.Convention
	ran  int // the conventions that checked at least part of the change
}

// maxMessage bounds each piece of untrusted text, in code points. JSON has it in full.
const maxMessage = 1000

func newView(r Report) view {
	v := view{Report: r, byID: map[string]rules.Convention{}}
	for _, c := range r.Conventions {
		v.byID[c.ID] = c
	}
	ran := slices.Clone(r.Result.Passed)
	for _, f := range r.Result.Findings {
		ran = append(ran, f.Convention)
	}
	for _, d := range r.Result.Dismissed {
		ran = append(ran, d.Convention)
	}
	for _, s := range r.Result.Skipped {
		if s.Path != "" && s.Code == check.CouldNotCheck {
			ran = append(ran, s.Convention)
		}
	}
	v.ran = len(unique(ran))
	return v
}

func unique(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}

// idle reports whether the check passed only because nothing ran.
func (v view) idle() bool { return v.ran == 0 && v.Result.Verdict == check.Pass }

// gravestFirst orders the findings for the formats that may have to leave some out.
func (v view) gravestFirst() []check.Finding {
	rank := func(f check.Finding) int {
		return slices.Index([]rules.Severity{rules.Error, rules.Warning, rules.Note}, level(f))
	}
	return slices.SortedStableFunc(slices.Values(v.Result.Findings), func(a, b check.Finding) int { return rank(a) - rank(b) })
}

// level is a finding's weight on a forge, where "error" must mean that it blocks.
func level(f check.Finding) rules.Severity {
	switch {
	case f.Blocks:
		return rules.Error
	case f.Severity == rules.Note:
		return rules.Note
	}
	return rules.Warning
}

func (v view) severity(f check.Finding) string {
	if f.Severity == rules.Error && !f.Blocks || v.byID[f.Convention].Status == rules.Trial {
		return string(f.Severity) + ", on trial"
	}
	return string(f.Severity)
}

func (v view) message(f check.Finding) string {
	return escape.Cut(cmp.Or(strings.TrimSpace(f.Message), v.byID[f.Convention].Summary, f.Convention), maxMessage)
}

// place is "path:line:column", or as much as there is, or the part of the change.
func place(f check.Finding) string {
	switch {
	case f.Path == "" && f.Commit != "":
		return fmt.Sprintf("commit %.8s", f.Commit)
	case f.Path == "":
		return cmp.Or(f.Part, "change")
	case f.Line == 0:
		return f.Path
	case f.Column == 0:
		return fmt.Sprintf("%s:%d", f.Path, f.Line)
	}
	return fmt.Sprintf("%s:%d:%d", f.Path, f.Line, f.Column)
}

// file is path or, for the formats that insist on one, the convention's own file.
func (v view) file(path, convention string) string {
	switch origin := v.byID[convention].Origin.File; {
	case path != "":
		return path
	case convention == "":
		return ".lore/config.yaml"
	case strings.HasPrefix(origin, ".lore/"):
		return origin
	}
	return ".lore/conventions/" + convention + ".yaml"
}

// headline is the message, with the place where a stand-in path would hide it.
func (v view) headline(f check.Finding) string {
	if f.Path != "" {
		return v.message(f)
	}
	if f.Source == "" {
		return place(f) + ": " + v.message(f)
	}
	return fmt.Sprintf("%s “%s”: %s", place(f), escape.Cut(f.Source, 100), v.message(f))
}

func (v view) fix(f check.Finding) string {
	fix := v.byID[f.Convention].Advice
	if f.Fix != nil {
		fix = cmp.Or(f.Fix.Text, fix)
	}
	return escape.Cut(strings.TrimSpace(fix), maxMessage)
}

func why(c rules.Convention) string { return escape.Cut(strings.TrimSpace(c.Why), maxMessage) }

func byModel(f check.Finding) string {
	switch {
	case f.Model == "":
		return ""
	case f.Tier == rules.Structural:
		return "found by a rule and confirmed by " + f.Model
	}
	return "raised by " + f.Model + ", not by a rule"
}

// A field is one labelled line under a finding.
type field struct{ label, text string }

// fields explains a finding; in full, it also explains its convention.
func (v view) fields(f check.Finding, full bool) []field {
	fields := []field{{"fix", v.fix(f)}}
	if f.Fix != nil && f.Fix.Unsafe {
		fields = append(fields, field{"unsafe", "the fix can change behaviour, so --fix needs --unsafe-fixes to apply it"})
	}
	if c := v.byID[f.Convention]; full {
		fields = append(fields, field{"why", why(c)}, field{"from", taughtBy(c)})
	}
	fields = append(fields, field{"model", byModel(f)})
	return slices.DeleteFunc(fields, func(f field) bool { return f.text == "" })
}

// details is a whole finding as plain lines.
func (v view) details(f check.Finding) string {
	text := v.headline(f)
	for _, field := range v.fields(f, true) {
		text += "\n" + field.label + ": " + field.text
	}
	return text
}

// taughtBy quotes the first review behind a convention.
func taughtBy(c rules.Convention) string {
	if len(c.Evidence) == 0 {
		return ""
	}
	e := c.Evidence[0]
	text := attribution(e)
	if e.Quote != "" {
		text = strings.TrimPrefix(text+": “"+quote(e)+"”", ": ")
	}
	return strings.TrimSpace(text + "\n" + strings.TrimSpace(escape.URL(e.URL)+moreReviews(c)))
}

func quote(e rules.Evidence) string {
	return escape.Cut(strings.Join(strings.Fields(e.Quote), " "), 200)
}

// attribution is such as "reviewer-1 in !318, 2025-03-04".
func attribution(e rules.Evidence) string {
	text := e.Reviewer
	if e.Change != 0 {
		sign := "change "
		switch u, _ := url.Parse(e.URL); {
		case u == nil:
		case strings.Contains(u.Path, "/merge_requests/"):
			sign = "!"
		case strings.Contains(u.Path, "/pull"):
			sign = "#"
		}
		text = strings.TrimPrefix(fmt.Sprintf("%s in %s%d", text, sign, e.Change), " in ")
	}
	return strings.Trim(text+", "+string(e.Date), ", ")
}

func moreReviews(c rules.Convention) string {
	if len(c.Evidence) < 2 {
		return ""
	}
	return fmt.Sprintf(" (and %d more: lore explain %s)", len(c.Evidence)-1, c.ID)
}
