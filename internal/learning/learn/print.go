package learn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/escape"
)

const driftAdvice = "If the project has dropped one, comment `/lore retire ID reason` on any merge request, or set its status to retired."

// byConvention groups the lessons, keeping the order in which conventions first appear.
func (r *Report) byConvention() [][]Lesson {
	var groups [][]Lesson
	for _, l := range r.Lessons {
		if i := slices.IndexFunc(groups, func(g []Lesson) bool { return g[0].Convention == l.Convention }); i >= 0 {
			groups[i] = append(groups[i], l)
		} else {
			groups = append(groups, []Lesson{l})
		}
	}
	return groups
}

// Text words the report for a terminal or a job log.
func (r *Report) Text() string {
	var out strings.Builder
	for _, group := range r.byConvention() {
		fmt.Fprintf(&out, "%s: %s\n", group[0].Convention, group[0].Standing)
		for _, l := range group {
			fmt.Fprintf(&out, "  %s: %s\n", l.What, escape.Line(strings.TrimSpace(l.Detail+" "+l.URL)))
			for line := range strings.Lines(l.Scorecard) {
				out.WriteString(strings.TrimRight("    "+line, " \n") + "\n")
			}
		}
	}
	if len(r.Lessons) == 0 {
		out.WriteString("Nothing new to learn.\n")
	}
	for _, t := range r.Drift {
		fmt.Fprintf(&out, "%s is drifting: %v\n", t.Convention, t)
	}
	if len(r.Drift) > 0 {
		out.WriteString(driftAdvice + "\n")
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&out, "note: %s\n", escape.Line(note))
	}
	if r.Model.Calls > 0 {
		fmt.Fprintf(&out, "Model: %s.\n", describe.Spend(r.Model))
	}
	if r.MergeRequest != "" {
		fmt.Fprintf(&out, "Merge request: %s\n", r.MergeRequest)
	}
	return escape.Text(out.String())
}

// maxDescription is under GitHub's limit of 65,536 characters.
const maxDescription = 60_000

// markdown words the report as the description of a merge request.
func (r *Report) markdown() string {
	var out strings.Builder
	out.WriteString("`lore learn` proposes these changes to `.lore/`. Nothing takes effect until this is merged.\n")
	for _, group := range r.byConvention() {
		var section strings.Builder
		fmt.Fprintf(&section, "\n### %s\n\n%s\n\n", escape.Code(group[0].Convention), escape.Markdown(group[0].Standing))
		for _, l := range group {
			fmt.Fprintf(&section, "- **%s**: %s\n", escape.Link(l.What, l.URL), escape.Markdown(l.Detail))
			if l.Scorecard != "" {
				fmt.Fprintf(&section, "\n%s\n", escape.Fence("text", l.Scorecard))
			}
		}
		if out.Len()+section.Len() > maxDescription*3/4 {
			out.WriteString("\nThe rest is in the job's log, and in the diff.\n")
			break
		}
		out.WriteString(section.String())
	}
	if len(r.Drift) > 0 {
		out.WriteString("\n### Drift\n\n")
		for _, t := range r.Drift {
			fmt.Fprintf(&out, "- %s: %s\n", escape.Code(t.Convention), escape.Markdown(t.String()))
		}
		out.WriteString("\n" + driftAdvice + "\n")
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&out, "\nNote: %s\n", escape.Markdown(note))
	}
	return escape.Cut(out.String(), maxDescription)
}
