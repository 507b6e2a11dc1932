package describe

import (
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// Graduated returns the rule and the scorecard of a convention that has both.
func Graduated(c rules.Convention) string {
	var p page
	p.rule(*c.Rule)
	p.field("paths", strings.Join(c.Paths, ", "))
	p.field("exclude", strings.Join(c.Exclude, ", "))
	p.scorecard(*c.Scorecard)
	return escape.Text(p.String())
}

// Rule returns a rule's keys, one a line. It is not yet escaped.
func Rule(r rules.Rule) string {
	var p page
	p.rule(r)
	return strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(p.String(), "\nRule"), "\n  ", "\n"))
}

func (p *page) scorecard(s rules.Scorecard) {
	p.WriteString("\nScorecard\n")
	for _, f := range Scorecard(s) {
		p.field(f.Name, f.Value)
	}
}

// A Field is one named fact. It is not yet escaped.
type Field struct{ Name, Value string }

// Scorecard words a scorecard, for a page that has a layout of its own.
func Scorecard(s rules.Scorecard) []Field {
	var fields []Field
	add := func(name, value string) {
		if value != "" {
			fields = append(fields, Field{name, value})
		}
	}
	add("source", s.Source)
	if s.BadExamples+s.GoodExamples > 0 {
		add("examples", fmt.Sprintf("fires on all %d bad, silent on all %d good", s.BadExamples, s.GoodExamples))
	}
	if s.Dismissals > 0 {
		add("feedback", fmt.Sprintf("silent on all %d dismissed findings", s.Dismissals))
	}
	switch comments := fmt.Sprintf("would have made %d of %d comments", s.Caught, s.Comments); {
	case s.Comments == 0:
		add("reviews", "none to replay")
	case s.LaterComments == 0:
		add("reviews", comments+", too few to hold any out")
	default:
		add("reviews", fmt.Sprintf("%s, and %d of the latest %d, which were held out", comments, s.LaterCaught, s.LaterComments))
	}
	if s.Replayed > 0 {
		add("history", fmt.Sprintf("fires on %d of the last %d changes that it applies to", s.Flagged, s.Replayed))
	} else {
		add("history", "no recent change to replay it on")
	}
	if s.OnDefaultBranch > 0 {
		add("today", fmt.Sprintf("%d on the default branch, for which no change is blamed", s.OnDefaultBranch))
	}
	add("near", strings.Join(s.NearMisses, ", "))
	if s.Compared > 0 {
		summary := fmt.Sprintf("compared on %d changes; disagreements: %d", s.Compared, len(s.Disagreements))
		add("model", strings.Join(append([]string{summary}, s.Disagreements...), "\n"))
	}
	add("saves", fmt.Sprintf("about $%.5f of model cost a change", s.SavedUSD))
	if s.MayBlock {
		add("blocking", "the record is long enough to let it block")
	} else {
		add("blocking", "the record is too short to let it block")
	}
	return fields
}
