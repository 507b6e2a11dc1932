package learn

import (
	"testing"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/rules"
)

func TestMove(t *testing.T) {
	rule := &rules.Rule{Pattern: rules.Strings{"f()"}}
	var (
		blocking  = rules.Convention{Rule: rule}
		warning   = rules.Convention{Rule: rule, Severity: rules.Warning}
		trial     = rules.Convention{Rule: rule, Status: rules.Trial}
		graduated = rules.Convention{Rule: rule, Scorecard: &rules.Scorecard{Asked: "Is it?"}}
	)
	dismissed := func(n, fixed int) memory.Standing {
		return memory.Standing{Evidence: 5, Fixed: fixed, Dismissed: n, RuleDismissed: n}
	}
	for name, test := range map[string]struct {
		convention rules.Convention
		standing   memory.Standing
		want       memory.Kind
	}{
		"a short trial":                    {trial, dismissed(0, 2), ""},
		"a clean trial":                    {trial, dismissed(0, 3), memory.Promoted},
		"a disputed trial":                 {trial, dismissed(2, 7), ""},
		"one dismissal":                    {graduated, dismissed(1, 0), ""},
		"two dismissals":                   {graduated, dismissed(2, 0), memory.Demoted},
		"two dismissals in a long record":  {graduated, dismissed(2, 8), ""},
		"three dismissals":                 {graduated, dismissed(3, 0), memory.Rejudged},
		"three, and never a judge":         {blocking, dismissed(3, 0), memory.Demoted},
		"blocking on thin support":         {blocking, memory.Standing{Dismissed: 1}, memory.Demoted},
		"a warning, which is muted anyway": {warning, memory.Standing{Dismissed: 1}, ""},
	} {
		if got, why := move(test.convention, test.standing, 0.6); got != test.want {
			t.Errorf("%s: got %q (%s); want %q", name, got, why, test.want)
		}
	}
}
