package ask

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// String returns the answer and its citations for a terminal.
func (a Answer) String() string {
	var out strings.Builder
	if out.WriteString(a.Answer); a.ByModel {
		out.WriteString("\n(Written by a model from the passages below.)")
	}
	out.WriteString("\n")
	for i, p := range a.Citations {
		fmt.Fprintf(&out, "\n[%d] ", i+1)
		switch p.Kind {
		case OfConvention:
			fmt.Fprintf(&out, "%s: %s%s\n", place(p), strings.TrimSpace(p.Summary), standing(p))
			if p.Options != "" {
				fmt.Fprintf(&out, "    set to: %s\n", escape.Line(p.Options))
			}
			if p.Why != "" {
				fmt.Fprintf(&out, "    why: %s\n", escape.Line(strings.TrimSpace(p.Why)))
			}
		case OfCorrection:
			fmt.Fprintf(&out, "A maintainer's correction of %s, on %q\n", place(p), escape.Cut(p.Summary, 80))
		case OfReview:
			out.WriteString(strings.TrimSuffix("A review comment in "+p.Repository, " in ") + "\n")
		case OfDocument:
			fmt.Fprintln(&out, escape.Line(strings.TrimSuffix(place(p)+", "+p.Section, ", ")+standing(p)))
		case OfNote:
			fmt.Fprintln(&out, escape.Line("A note, "+place(p)+standing(p)))
		}
		for line := range strings.Lines(p.Quote) {
			fmt.Fprintf(&out, "    > %s\n", strings.TrimRight(line, "\r\n"))
		}
		if source := slices.DeleteFunc([]string{p.By, string(p.Date), p.URL}, func(s string) bool { return s == "" }); len(source) > 0 {
			fmt.Fprintf(&out, "    %s\n", strings.Join(source, ", "))
		}
	}
	for _, note := range a.Notes {
		fmt.Fprintf(&out, "\nnote: %s\n", note)
	}
	return escape.Text(out.String())
}

// place names a convention by its id, and a document or a note by its file and line.
func place(p Passage) string {
	name := p.Convention
	if p.Path != "" {
		name = fmt.Sprintf("%s:%d", p.Path, p.Line)
	}
	if p.Repository != "" {
		return name + " in " + p.Repository
	}
	return name
}

// standing says, where a passage is not in force, what it is instead.
func standing(p Passage) string {
	if p.Superseded != "" {
		return " (no longer holds: " + escape.Line(p.Superseded) + ")"
	}
	switch p.Status {
	case rules.Proposed:
		return " (proposed, not yet accepted)"
	case rules.Retired:
		text := " (retired"
		if r := p.Retired; r != nil {
			for _, part := range [][2]string{{" on ", string(r.Until)}, {"; held from ", string(r.Since)}, {"; replaced by ", r.ReplacedBy}, {"; ", r.Reason}} {
				if part[1] != "" {
					text += part[0] + part[1]
				}
			}
		}
		return text + ")"
	}
	return ""
}
