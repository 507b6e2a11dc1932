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
			fmt.Fprintf(&out, "%s: %s%s\n", p.Convention, strings.TrimSpace(p.Summary), standing(p))
			if p.Why != "" {
				fmt.Fprintf(&out, "    why: %s\n", escape.Line(strings.TrimSpace(p.Why)))
			}
		case OfCorrection:
			fmt.Fprintf(&out, "A maintainer's correction of %s, on %q\n", p.Convention, escape.Cut(p.Summary, 80))
		case OfReview:
			out.WriteString("A review comment\n")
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

// standing says, where a convention is not in force, what it is instead.
func standing(p Passage) string {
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
