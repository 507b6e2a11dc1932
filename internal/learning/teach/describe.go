package teach

import (
	"fmt"
	"strings"

	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
)

// shownHits is how many of a rule's hits are listed.
const shownHits = 5

// Describe shows the rule with its hits on the default branch, or says what would give it one.
func (r Reading) Describe() string {
	var out strings.Builder
	say := func(format string, args ...any) { fmt.Fprintln(&out, escape.Line(fmt.Sprintf(format, args...))) }
	c := r.Convention
	if c.Rule != nil {
		say("Rule: %s", describe.RuleLine(*c.Rule))
		if len(c.Paths) > 0 {
			say("In: %s", strings.Join(c.Paths, ", "))
		}
	}
	if len(r.Hits) > 0 {
		say("On the default branch it fires %s. A check reports only new ones.", english.Count(len(r.Hits), "time"))
	} else if c.Rule != nil && c.Rule.OnFiles() && c.Scorecard != nil && c.Scorecard.OnDefaultBranch == 0 {
		say("It fires nowhere on the default branch.")
	}
	for _, f := range r.Hits[:min(len(r.Hits), shownHits)] {
		say("  %s:%d: %s", f.Path, max(f.Line, 1), escape.Cut(strings.TrimSpace(f.Source), 100))
	}
	if r.Refusal != "" {
		say("No rule decides it alone: %s.", r.Refusal)
	}
	if c.Judge != nil {
		say("A model judges it. With two before and after examples in its file, `lore graduate %s` may find it a rule.", c.ID)
	}
	return out.String()
}
