package discover

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules/catalog"
)

func TestAFittedOptionThatTheProjectBreaksIsNotProposed(t *testing.T) {
	var h reviews
	for _, body := range []string{"This line is too long.", "Long line, please wrap.", "nit: line length"} {
		h.say(body, "src/a.c", strings.Repeat("x", 110), strings.Repeat("x", 95)+"\n"+strings.Repeat("x", 15))
	}
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"README": "A project.\n"})
	for i := range 12 {
		r.Commit("Add a file", map[string]string{fmt.Sprint("src/new", i, ".c"): strings.Repeat("x", 115) + "\n"})
	}
	p := proposal(t, h.find(t, Options{Repo: r.Open()}), "line-length")
	if base, _ := catalog.Get("line-length"); p.Rule != nil || p.Judge == nil || p.Summary != base.Summary {
		t.Errorf("got %q with the rule %+v; want a judge, and no width", p.Summary, p.Rule)
	}
}
