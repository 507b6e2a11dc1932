package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// A style is the parameter of a terminal's colour sequence.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
	cyan   style = "1;36"
)

// A page collects the lines of the text format.
type page struct {
	strings.Builder
	color bool
}

// paint makes text inert and gives it a style.
func (p *page) paint(s style, text string) string {
	if text = escape.Line(text); !p.color {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// line writes parts that are already inert.
func (p *page) line(parts ...string) {
	p.WriteString(escape.NoCommands(strings.TrimRight(strings.Join(parts, ""), " ")) + "\n")
}

func (p *page) field(f field) {
	label := "  " + p.paint(cyan, f.label+":") + " "
	for text := range strings.SplitSeq(escape.Text(f.text), "\n") {
		p.line(label, strings.ReplaceAll(text, "\t", tab))
		label = strings.Repeat(" ", len(f.label)+4)
	}
}

// section writes a heading over its items, if there are any.
func (p *page) section(s style, heading string, items []string) {
	if len(items) == 0 {
		return
	}
	p.line(p.paint(s, heading))
	for _, item := range items {
		p.line("  ", escape.Line(item))
	}
	p.line()
}

func (v view) text(color bool) string {
	p := &page{color: color}
	explained := map[string]bool{}
	for _, f := range v.Result.Findings {
		v.textFinding(p, f, !explained[f.Convention])
		explained[f.Convention] = true
	}

	var gaps, skips, exemptions, dismissed, costs []string
	for _, g := range v.skips() {
		if line := fmt.Sprintf("%s: %s (%s)", g.what(), g.why(), g.code); g.blocks {
			gaps = append(gaps, line)
		} else {
			skips = append(skips, line)
		}
	}
	for _, e := range v.Result.Exemptions {
		where, what := exemption(e)
		exemptions = append(exemptions, where+": "+what)
	}
	for _, d := range v.Result.Dismissed {
		dismissed = append(dismissed, fmt.Sprintf("%s: %s, %s %s", place(d.Finding), d.Convention, dismissal(d), escape.URL(d.URL)))
	}
	for _, c := range v.Result.Model.Conventions {
		costs = append(costs, c.Convention+": "+describe.Spend(c.Spend))
	}
	p.section(red, "Could not check:", gaps)
	p.section(bold, "Skipped:", skips)
	p.section(bold, "Exemptions that this change adds:", exemptions)
	p.section(bold, "Dismissed:", dismissed)
	p.section(bold, "Notes:", v.Result.Notes)
	if total := v.Result.Model.Spend; len(costs) > 0 {
		p.section(bold, "Model: "+describe.Spend(total), costs)
	} else if total.Calls > 0 {
		p.line(p.paint(bold, "Model: "+describe.Spend(total)), "\n")
	}
	if len(v.Result.Findings) > 0 && len(v.Footer) > 0 {
		for _, line := range v.Footer {
			p.line(p.paint(dim, line))
		}
		p.line()
	}

	verdict := red
	if v.idle() {
		verdict = yellow
	} else if v.Result.Verdict == check.Pass {
		verdict = green
	}
	p.line(p.paint(verdict, v.summary()))
	return p.String()
}

func (v view) textFinding(p *page, f check.Finding, first bool) {
	tone := map[rules.Severity]style{rules.Error: red, rules.Warning: yellow, rules.Note: cyan}[level(f)]
	p.line(p.paint(bold, place(f)+":"), " ", escape.Line(v.message(f)), " ", p.paint(tone, "["+f.Convention+"]"))
	if source, indent, width := excerpt(f); source != "" {
		number := ""
		if f.Path != "" && f.Line > 0 {
			number = strconv.Itoa(f.Line)
		}
		gutter := fmt.Sprintf("%*s |", max(len(number), 4), "")
		p.line(p.paint(blue, fmt.Sprintf("%4s |", number)), " ", source)
		p.line(p.paint(blue, gutter), " ", strings.Repeat(" ", indent), p.paint(tone, strings.Repeat("^", width)+" "+v.severity(f)))
	} else {
		p.line("  ", p.paint(cyan, "severity:"), " ", p.paint(tone, v.severity(f)))
	}
	for _, field := range v.fields(f, first) {
		p.field(field)
	}
	p.line()
}
