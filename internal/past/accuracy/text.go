package accuracy

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/escape"
)

// Text returns the report as a table for each convention.
func (r *Report) Text() string {
	var out strings.Builder
	for _, card := range r.Conventions {
		fmt.Fprintf(&out, "%s (%s): %d of %d changes violate it\n", card.Convention, card.Tier, card.Violations, card.Changes)
		table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "\t\tprecision (95%)\trecall (95%)\tcaught\tfalse\tmissed\tunanswered")
		for _, s := range slices.Concat(card.Runs, card.Ablations, []Score{card.Baseline}) {
			fmt.Fprintf(table, "\t%s\t%s\t%s\t%d\t%d\t%d\t%d\n",
				s.Name, s.Precision.text(), s.Recall.text(), s.TruePositives, s.FalsePositives, s.FalseNegatives, s.Unanswered)
		}
		_ = table.Flush() // A builder takes everything.
		if len(card.Runs) > 1 {
			fmt.Fprintf(&out, "  the runs disagree on %d of %d changes\n", card.Unstable, card.Changes)
		}
		for i, run := range card.Runs {
			for _, reason := range slices.Sorted(maps.Keys(run.Reasons)) {
				// A later run may fail in a way of its own, such as a spent budget.
				if i == 0 || card.Runs[0].Reasons[reason] == 0 {
					fmt.Fprintf(&out, "  %d unanswered in %s: %s\n", run.Reasons[reason], run.Name, escape.Line(reason))
				}
			}
		}
		out.WriteString("\n")
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&out, "note: %s\n", escape.Line(note))
	}
	fmt.Fprintf(&out, "Model: %s.\n", describe.Spend(r.Model))
	return out.String()
}

func (r *Ratio) text() string {
	if r == nil {
		return "-"
	}
	return fmt.Sprintf("%.2f (%.2f-%.2f)", r.Value, r.Low, r.High)
}
