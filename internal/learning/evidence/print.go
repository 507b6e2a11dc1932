package evidence

import (
	"fmt"
	"strings"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/escape"
)

// Text returns the report for a terminal: the rules with their scorecards, and then what stays.
func (r *Report) Text() string {
	var out strings.Builder
	outcomes := map[graduate.Outcome]int{}
	for _, changes := range []bool{true, false} {
		for _, p := range r.Proposals {
			if (p.Next != nil) != changes {
				continue
			}
			outcomes[p.Outcome]++
			fmt.Fprintf(&out, "%s: %s\n  %s\n", p.ID, p.Outcome, escape.Line(sentence(p.Reason)))
			if changes {
				out.WriteString(describe.Graduated(*p.Next))
			} else {
				for _, d := range p.Scorecard.Disagreements {
					fmt.Fprintf(&out, "    %s\n", escape.Line(d))
				}
			}
			out.WriteString("\n")
		}
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&out, "note: %s\n", escape.Line(note))
	}
	if r.Model.Calls > 0 {
		fmt.Fprintf(&out, "Model: %s.\n", describe.Spend(r.Model))
	}
	switch n := len(r.Proposals); {
	case n == 0:
		out.WriteString("No convention uses the model, so there is nothing to graduate.\n")
	case n > 1:
		fmt.Fprintf(&out, "Of %d conventions: %d mechanical, %d structural, %d staying as they are.\n",
			n, outcomes[graduate.Mechanical], outcomes[graduate.Structural], outcomes[graduate.Stays])
	}
	return escape.Text(out.String())
}

func sentence(text string) string {
	return strings.ToUpper(text[:1]) + strings.TrimSuffix(text[1:], ".") + "."
}
