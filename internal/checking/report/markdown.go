package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// maxSummaryBytes leaves room under the 1 MiB at which GitHub drops a job summary whole.
const maxSummaryBytes = 1000 << 10

// A document collects Markdown up to a size, and counts the items that do not fit.
type document struct {
	strings.Builder
	room, left int
	heading    string // waits for its first item
}

func (d *document) item(text string) {
	if d.left > 0 || d.Len()+len(d.heading)+len(text) > d.room {
		d.left++
		return
	}
	d.WriteString(d.heading + text)
	d.heading = ""
}

func (d *document) section(title string) { d.heading = "\n### " + title + "\n\n" }

func (v view) markdown(maxBytes int) string {
	var footer string
	if len(v.Result.Findings) > 0 && len(v.Footer) > 0 {
		footer = "\n---\n"
		for _, line := range v.Footer {
			footer += "\n" + escape.Markdown(line) + "\n"
		}
	}
	const leftOut = "\n%d more did not fit here; the job's log has them all.\n"
	d := &document{room: cmp.Or(maxBytes, maxSummaryBytes) - len(footer) - len(leftOut) - 10}
	d.WriteString("## lore\n\n**" + v.summary() + "**\n")

	skips := func(title string, blocks bool) {
		d.section(title)
		for _, g := range v.skips() {
			if g.blocks == blocks {
				d.item(fmt.Sprintf("- %s: %s (`%s`)\n", escape.Markdown(g.what()), escape.Markdown(g.why()), g.code))
			}
		}
	}
	skips("Could not check", true)
	var order []string
	findings := map[string][]check.Finding{}
	for _, f := range v.gravestFirst() {
		if findings[f.Convention] == nil {
			order = append(order, f.Convention)
		}
		findings[f.Convention] = append(findings[f.Convention], f)
	}
	for _, id := range order {
		d.section(escape.Code(id) + " (" + escape.Markdown(v.severity(findings[id][0])) + ")")
		d.heading += markdownConvention(v.byID[id])
		for _, f := range findings[id] {
			d.item(v.markdownFinding(f))
		}
	}
	skips("Skipped", false)

	d.section("Exemptions that this change adds")
	for _, e := range v.Result.Exemptions {
		where, what := exemption(e)
		d.item("- " + escape.Code(where) + ": " + escape.Markdown(what) + "\n")
	}
	d.section("Dismissed")
	for _, x := range v.Result.Dismissed {
		d.item("- " + escape.Code(place(x.Finding)) + ": " + escape.Code(x.Convention) + ", " + escape.Link(dismissal(x), x.URL) + "\n")
	}
	d.section("Notes")
	for _, note := range v.Result.Notes {
		d.item("- " + escape.Markdown(note) + "\n")
	}
	d.section("Model")
	if usage := v.Result.Model; usage.Calls > 0 || len(usage.Conventions) > 0 {
		d.item("- In all: " + describe.Spend(usage.Spend) + "\n")
		for _, c := range usage.Conventions {
			d.item("- " + escape.Code(c.Convention) + ": " + describe.Spend(c.Spend) + "\n")
		}
	}
	if d.left > 0 {
		fmt.Fprintf(d, leftOut, d.left)
	}
	return d.String() + footer
}

func markdownConvention(c rules.Convention) string {
	var text string
	if about := escape.Markdown(escape.Cut(c.Summary, maxMessage) + " " + why(c)); about != "" {
		text = about + "\n\n"
	}
	if len(c.Evidence) > 0 {
		e := c.Evidence[0]
		if e.Quote != "" {
			text += "> " + escape.Markdown(quote(e)) + "\n>\n"
		}
		text += strings.TrimSpace("> From "+escape.Link(cmp.Or(attribution(e), "a review"), e.URL)+" "+escape.Markdown(moreReviews(c))) + "\n\n"
	}
	return text
}

func (v view) markdownFinding(f check.Finding) string {
	text := escape.Code(place(f))
	if message := v.message(f); message != v.byID[f.Convention].Summary {
		text += ": " + escape.Markdown(message)
	}
	if f.Model != "" {
		text += " (" + escape.Markdown(byModel(f)) + ")"
	}
	text += "\n"
	if source, _, _ := excerpt(f); source != "" {
		text += "\n" + escape.Fence("", strings.TrimLeft(source, " "))
	}
	// A fix with edits is code; one without may be words.
	switch fix := v.fix(f); {
	case fix == "":
	case strings.Contains(fix, "\n") && f.Fix != nil:
		text += "\nFix:\n\n" + escape.Fence("", fix)
	case f.Fix != nil && len(f.Fix.Edits) > 0:
		text += "\nFix: " + escape.Code(fix) + "\n"
	default:
		text += "\nFix: " + escape.Markdown(fix) + "\n"
	}
	var item strings.Builder
	marker := "- "
	for line := range strings.Lines(text) {
		if line != "\n" {
			item.WriteString(marker)
		}
		item.WriteString(line)
		marker = "  "
	}
	return item.String()
}
