package discover

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/rules"
)

func TestARuleGathersItsOwnEvidence(t *testing.T) {
	var h reviews
	h.askForStoreOpen()
	h.say("same here", "web/big.go", "\treturn wrap(ctx, limits{Max: 3}, store.Open(home), nil)", "\treturn wrap(ctx, limits{Max: 3}, store.OpenShared(home), nil)")
	// The rule fires here too, but the edit was about something else.
	h.say("Why is the path a constant?", "web/c.go", "\tc := store.Open(\"/tmp\")", "\tc := store.Open(dir)")
	if got := threads(proposal(t, h.find(t, Options{}), "use-store-open-shared").Evidence); got != "t1 t2 t3 t4" {
		t.Errorf("got threads %s; want the three requests and the ditto", got)
	}
}

func TestARemarkThatIsNoInstructionIsQuoted(t *testing.T) {
	var h reviews
	for i, name := range []string{"tox", "setup.cfg", "PATH", "make docs"} {
		h.say([]string{"monospaced", "nit: monospaced"}[i%2], fmt.Sprint("docs/", i, ".rst"), "See "+name+" too.", "See ``"+name+"`` too.")
	}
	if p := proposal(t, h.find(t, Options{}), "monospaced"); !strings.Contains(p.Summary, "“monospaced”") || len(p.Evidence) != 4 {
		t.Errorf("got %q from %d threads", p.Summary, len(p.Evidence))
	}
}

func TestMoreRequestsMakeASavedConventionSurer(t *testing.T) {
	confidence := func(requests int) float64 {
		var h reviews
		h.askForTests(requests)
		result := h.find(t, Options{})
		p := proposal(t, result, "tests-for-new-behaviour")
		remembered := memory.Memory{Events: result.Support(Saved{Accepted: []string{p.ID}}, rules.Date("2025-01-01"))}
		return remembered.Standing(p.File()).Confidence()
	}
	if few, many := confidence(6), confidence(30); many < few+0.05 {
		t.Errorf("got %.2f from 6 requests and %.2f from 30", few, many)
	}
}
