// Package describe words conventions for a person to read: a list, one in
// full, and how their examples fared. All that it prints is escaped for a log.
package describe

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// List prints a table with a row for each convention.
func List(w io.Writer, conventions []rules.Convention) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tSTATUS\tSEVERITY\tTIER\tREVIEWS\tSUMMARY")
	for _, c := range conventions {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t%s\n", c.ID, c.EffectiveStatus(), c.EffectiveSeverity(), c.Tier(),
			len(c.Evidence), escape.Line(strings.Join(strings.Fields(c.Summary), " ")))
	}
	return table.Flush()
}

// Options words a rule's options in one line, since a summary such as "Keep lines short" leaves out the number. It is not yet escaped.
func Options(c rules.Convention) string {
	const longest = 200 // A rule can have a list of many words.
	if c.Rule == nil {
		return ""
	}
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(c.Rule.Options)) {
		parts = append(parts, name+" = "+string(c.Rule.Options[name]))
	}
	return escape.Cut(strings.Join(parts, ", "), longest)
}

var deciders = map[rules.Tier]string{
	rules.Mechanical: "a rule decides, at no cost",
	rules.Structural: "a rule finds candidates, and the model confirms them",
	rules.Judgment:   "the model decides",
}

// Explain returns a convention in full, with what the project remembers of it.
func Explain(c rules.Convention, m *memory.Memory) string {
	var p page
	fmt.Fprintf(&p, "%s: %s\n\n", c.ID, strings.TrimSpace(c.Summary))
	p.field("why", c.Why)
	p.field("advice", c.Advice)
	p.field("status", string(c.EffectiveStatus()))
	p.field("severity", string(c.EffectiveSeverity()))
	p.field("tier", fmt.Sprintf("%s (%s)", c.Tier(), deciders[c.Tier()]))
	p.field("record", m.Standing(c).String())
	if t := c.Taught; t != nil {
		p.field("taught", strings.TrimSpace(t.By+" "+string(t.Date)))
	}
	if r := c.Retired; r != nil {
		p.field("retired", fmt.Sprintf("held from %s until %s: %s", cmp.Or(r.Since, "its adoption"), r.Until, r.Reason))
	}
	p.field("paths", strings.Join(c.Paths, ", "))
	p.field("exclude", strings.Join(c.Exclude, ", "))
	p.field("file", c.Origin.File)
	p.field("pack", c.Origin.Pack)
	if o := c.Origin.Override; o != nil {
		p.field("override", "by this project's configuration: "+cmp.Or(o.Reason, "no reason given"))
	}
	if c.Rule != nil {
		p.rule(*c.Rule)
	}
	if c.Judge != nil {
		p.WriteString("\nJudge\n")
		p.field("question", c.Judge.Question)
		p.field("sees", strings.Trim(fmt.Sprint(c.Judge.Sights()), "[]"))
	}
	if c.Scorecard != nil {
		p.scorecard(*c.Scorecard)
	}
	for _, example := range c.Examples {
		p.WriteString("\nExample\n")
		p.field("bad", Sample(example.Bad))
		p.field("good", Sample(example.Good))
		if example.Dismissed != "" {
			p.field("note", "flagged wrongly, and dismissed: "+example.Dismissed)
		}
	}
	if len(c.Evidence) > 0 {
		p.WriteString("\nEvidence\n")
	}
	for _, e := range c.Evidence {
		p.evidence(e)
	}
	dismissals := slices.DeleteFunc(slices.Clone(m.Dismissals), func(d memory.Dismissal) bool { return d.Convention != c.ID })
	if len(dismissals) > 0 {
		p.WriteString("\nDismissed\n")
	}
	for _, d := range slices.CompactFunc(dismissals, func(a, b memory.Dismissal) bool { return a.Key == b.Key }) {
		p.evidence(rules.Evidence{Change: d.Change, Reviewer: d.By, Date: d.Date, URL: d.URL, Quote: d.Reason})
	}
	return escape.Text(p.String())
}

type page struct{ strings.Builder }

func (p *page) field(name, value string) {
	if value = strings.TrimRight(value, "\n"); value != "" {
		fmt.Fprintf(p, "  %-9s %s\n", name+":", strings.ReplaceAll(value, "\n", "\n            "))
	}
}

func (p *page) rule(r rules.Rule) {
	p.WriteString("\nRule\n")
	p.field("each", string(r.Each))
	p.field("when", r.When)
	p.field("require", r.Require)
	p.field("forbid", r.Forbid)
	if r.OnlyNew {
		p.field("only_new", "reported only if it was kept before the change")
	}
	p.field("at", r.At)
	p.field("language", strings.Join(r.Language, ", "))
	p.field("pattern", strings.Join(r.Pattern, "\n"))
	for _, relation := range r.Relations() {
		p.field(relation.Key, strings.Join(relation.Patterns, "\n"))
	}
	for _, name := range slices.Sorted(maps.Keys(r.Imports)) {
		p.field("import", name+" = "+r.Imports[name])
	}
	p.field("where", r.Where)
	p.field("fix", strings.Join(r.Fix, "\n"))
	if r.UnsafeFix {
		p.field("unsafe", "the fix can change behaviour, so --fix applies it only with --unsafe-fixes")
	}
	p.field("analyzer", r.Analyzer)
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		p.field("option", name+" = "+string(r.Options[name]))
	}
}

func (p *page) evidence(e rules.Evidence) {
	source := []string{e.Reviewer, string(e.Date), e.URL}
	if e.Change != 0 {
		source = slices.Insert(source, 0, fmt.Sprintf("change %d", e.Change))
	}
	if source = slices.DeleteFunc(source, func(s string) bool { return s == "" }); len(source) > 0 {
		fmt.Fprintf(p, "  %s\n", strings.Join(source, ", "))
	}
	for line := range strings.Lines(e.Quote) {
		fmt.Fprintf(p, "    > %s\n", strings.TrimRight(line, "\r\n"))
	}
}

// Exemplary returns the examples that show how to keep a convention. One from a
// dismissal is an exception to it, in a contributor's words, and shows the opposite.
func Exemplary(c rules.Convention) []rules.Example {
	return slices.DeleteFunc(slices.Clone(c.Examples), func(e rules.Example) bool { return e.Dismissed != "" })
}

// Sample returns one side of an example as text, or "" for nil. It is not yet escaped.
func Sample(s *rules.Sample) string {
	if s == nil {
		return ""
	}
	if s.Snippet != "" {
		return strings.TrimRight(s.Snippet, "\n")
	}
	var parts []string
	add := func(name, value string) {
		if value = strings.TrimRight(value, "\n"); strings.Contains(value, "\n") {
			parts = append(parts, name+":\n  "+strings.ReplaceAll(value, "\n", "\n  "))
		} else if value != "" {
			parts = append(parts, name+": "+value)
		}
	}
	add("title", s.Title)
	add("description", s.Description)
	add("labels", strings.Join(s.Labels, ", "))
	add("author", s.Author)
	add("source branch", s.SourceBranch)
	add("target branch", s.TargetBranch)
	for _, message := range s.Commits {
		add("commit", message)
	}
	for _, path := range slices.Sorted(maps.Keys(s.Files)) {
		add(path, cmp.Or(s.Files[path], "(empty)"))
	}
	for _, path := range slices.Sorted(maps.Keys(s.Modes)) {
		add("mode of "+path, s.Modes[path])
	}
	add("deleted", strings.Join(s.Deleted, ", "))
	return cmp.Or(strings.Join(parts, "\n"), "(an empty change)")
}
