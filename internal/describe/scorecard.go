package describe

import (
	"fmt"
	"strings"

	"github.com/lore/lore/internal/inert"
	"github.com/lore/lore/rules"
)

// Graduated returns the rule and the scorecard of a convention that has both.
func Graduated(c rules.Convention) string {
	var p page
	p.rule(*c.Rule)
	p.field("paths", strings.Join(c.Paths, ", "))
	p.field("exclude", strings.Join(c.Exclude, ", "))
	p.scorecard(*c.Scorecard)
	return inert.Text(p.String())
}

func (p *page) scorecard(s rules.Scorecard) {
	p.WriteString("\nScorecard\n")
	p.field("source", s.Source)
	if s.BadExamples+s.GoodExamples > 0 {
		p.field("examples", fmt.Sprintf("fires on all %d bad, silent on all %d good", s.BadExamples, s.GoodExamples))
	}
	if s.Dismissals > 0 {
		p.field("feedback", fmt.Sprintf("silent on all %d dismissed findings", s.Dismissals))
	}
	switch comments := fmt.Sprintf("would have made %d of %d comments", s.Caught, s.Comments); {
	case s.Comments == 0:
		p.field("reviews", "none to replay")
	case s.LaterComments == 0:
		p.field("reviews", comments+", too few to hold any out")
	default:
		p.field("reviews", fmt.Sprintf("%s, and %d of the latest %d, which were held out", comments, s.LaterCaught, s.LaterComments))
	}
	if s.Replayed > 0 {
		p.field("history", fmt.Sprintf("fires on %d of the last %d changes that it applies to", s.Flagged, s.Replayed))
	} else {
		p.field("history", "no recent change to replay it on")
	}
	if s.OnDefaultBranch > 0 {
		p.field("today", fmt.Sprintf("%d on the default branch, for which no change is blamed", s.OnDefaultBranch))
	}
	if s.Compared > 0 {
		summary := fmt.Sprintf("compared on %d changes; disagreements: %d", s.Compared, len(s.Disagreements))
		p.field("model", strings.Join(append([]string{summary}, s.Disagreements...), "\n"))
	}
	p.field("saves", fmt.Sprintf("about $%.5f of model cost a change", s.SavedUSD))
	if s.MayBlock {
		p.field("blocking", "the record is long enough to let it block")
	} else {
		p.field("blocking", "the record is too short to let it block")
	}
}
