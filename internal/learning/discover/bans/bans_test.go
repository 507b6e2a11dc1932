package bans

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

type reviews []*review.Comment

// say adds a comment on each of n changes. A # in the lines stands for a name that differs between them.
func (h *reviews) say(n int, path, body, before, after string) {
	for range n {
		i := len(*h) + 1
		named := strings.NewReplacer("#", fmt.Sprint("item", i))
		r := &review.Comment{Change: i, Occasion: i, Place: review.OnCode, Path: path, Body: body, Prose: strings.ToLower(body), Lines: named.Replace(before)}
		r.Words = len(strings.Fields(body))
		if after != before {
			r.Edit = review.Edit{Known: true, Aligned: true, Before: r.Lines, After: named.Replace(after), Became: named.Replace(after)}
		}
		if strings.HasSuffix(path, ".md") {
			r.Place = review.OnText
		}
		*h = append(*h, r)
	}
}

func (h reviews) bans() []review.Topic { return Find(h, func(*review.Comment) bool { return false }) }

func TestWhatIsBanned(t *testing.T) {
	for name, c := range map[string]struct {
		history func(*reviews)
		want    []string
	}{
		"one name for another": {
			func(h *reviews) { h.say(3, "a.py", "use codec.decode", "# = json.loads(#)", "# = codec.decode(#)") },
			[]string{"Use `codec.decode` instead of `json.loads`."},
		},
		"a name with nothing in its place": {
			func(h *reviews) { h.say(3, "a.sh", "net_probe is deprecated", "NET_PROBE #", "link #") },
			[]string{"Do not use `NET_PROBE`."},
		},
		"a line that is always deleted": {
			func(h *reviews) { h.say(3, "a.yaml", "remove this", "enabled: true", "") },
			[]string{"Do not write `enabled: true`."},
		},
		"one function of a module, and not the module": {
			func(h *reviews) {
				h.say(3, "a.go", "use clock", "# := time.Now()", "# := clock.Now()")
				h.say(1, "a.go", "use clock", "# := time.Since(#)", "# := clock.Since(#)")
			},
			[]string{"Use `clock` instead of `time.Now`."},
		},
		"a name that comments only share": {
			func(h *reviews) { h.say(5, "a.py", "wrong argument", "# = json.loads(#)", "# = json.loads(text)") },
			nil,
		},
		"a name that mostly draws other comments": {
			func(h *reviews) {
				h.say(3, "a.py", "use codec.decode", "# = json.loads(#)", "# = codec.decode(#)")
				h.say(6, "a.py", "wrong argument", "# = json.loads(#)", "# = json.loads(text)")
			},
			nil,
		},
		"other logic in a name's place": {
			func(h *reviews) { h.say(3, "a.go", "return it", "audit.Record(#)", "return #") },
			nil,
		},
		"what reviewers want kept": {
			func(h *reviews) {
				h.say(3, "a.yaml", "please don't remove this", "enabled: true", "enabled: true")
				h.say(3, "a.py", "why not use store.flush here too?", "store.flush(#)", "store.flush(#)")
				h.say(3, "b.py", "remove the blank line after this", "import os", "import os")
			},
			nil,
		},
		"a word of prose": {
			func(h *reviews) { h.say(3, "a.md", "not TCP", "# runs on TCP", "# runs") },
			nil,
		},
	} {
		var h reviews
		c.history(&h)
		var got []string
		for _, topic := range h.bans() {
			got = append(got, topic.Convention.Summary)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestANameThatReviewersMostlyLetPassIsNotBanned(t *testing.T) {
	var h reviews
	h.say(3, "a.py", "use codec.decode", "# = json.loads(#)", "# = codec.decode(#)")
	h.say(12, "a.py", "wrong name", "send(#)", "post(#)")
	for _, r := range h[3:] {
		r.Above = "data = json.loads(text)"
	}
	if topics := h.bans(); len(topics) > 0 {
		t.Errorf("got %q", topics[0].Convention.Summary)
	}
}

func TestABanFindsTheNameInCodeAlone(t *testing.T) {
	var h reviews
	h.say(3, "a.py", "use codec.decode", "# = json.loads(#)", "# = codec.decode(#)")
	set, err := check.Compile([]rules.Convention{h.bans()[0].Convention})
	if err != nil {
		t.Fatal(err)
	}
	const file = "a = ujson.loads(b)\n# json.loads(b)\nc = 'json.loads(b)'\nd = json.loads(b)\n"
	result, err := set.Run(t.Context(), change.Between(nil, map[string]string{"b.py": file}), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(result.Findings) != 1 || result.Findings[0].Line != 4 {
		t.Errorf("got %+v, want a finding on line 4 alone", result.Findings)
	}
}
