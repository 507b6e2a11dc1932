package known

import (
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/discover/cluster"
	"github.com/lore/lore/internal/discover/remark"
	"github.com/lore/lore/internal/history"
	"github.com/lore/lore/rules"
)

func listener(t *testing.T) *Listener {
	t.Helper()
	l, err := NewListener(cluster.NewVocabulary().Stem)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEveryAskYieldsAConvention(t *testing.T) {
	l := listener(t)
	for _, a := range l.asks {
		if a.summary == "" && len(a.conventions()) == 0 {
			t.Errorf("%s has no summary and is not in the catalogue", a.id)
		}
		for _, id := range a.yields {
			if !slices.ContainsFunc(l.asks, func(other ask) bool { return other.id == id }) {
				t.Errorf("%s yields to %s, which does not exist", a.id, id)
			}
		}
		if a.finder != nil {
			if _, err := check.Compile([]rules.Convention{{ID: a.id, Rule: a.finder}}); err != nil {
				t.Errorf("%s: %v", a.id, err)
			}
		}
	}
}

func TestHear(t *testing.T) {
	l := listener(t)
	for _, c := range []struct{ path, line, body, want string }{
		{"a.rs", "let n = 1;", "Mind adding a couple of unit tests?", "tests-for-new-behaviour"},
		{"a.rs", "let n = 1;", "I added a test for this in my branch.", ""},
		{"a.rs", "let n = 1;", "Add the flag. Tests pass.", ""},
		{"a.rs", "let n = 1;", "> add a test\n\nFine by me, whichever.", ""},
		{"a.rs", "let n = 1;", "We don't need a test for it.", "!tests-for-new-behaviour"},
		{"a.py", "def load(path):", "Could you add a comment?", "doc-comment"},
		{"a.py", "    n = (n + 7) & ~7", "Could you add a comment?", "explain-subtle-code"},
		{"a.js", "  console.log(user);", "leftover?", "no-debug-prints"},
		{"a.c", " * Copyright 2019 Example", "2025?", "copyright-year"},
		{"a.c", "int port = 80;", "2025?", ""},
		{"a.go", "\tsort.Strings(s)", "See https://pkg.go.dev/slices#Sort.", "use-slices"},
		{history.CommitMessage, "Some text", "Please wrap this.", "commit-body-wrap"},
		{"", "", "Please add a changelog entry.", "changelog-entry"},
	} {
		thread := history.Thread{Path: c.path, Commented: c.line, Comments: []history.Comment{{Author: "reviewer-1", Body: c.body}}}
		var got []string
		for _, r := range remark.Of(history.Change{Threads: []history.Thread{thread}}) {
			for _, h := range narrowest(slices.DeleteFunc(l.hear(r), func(h hearing) bool { return h.unsure })) {
				got = append(got, map[bool]string{true: "!"}[h.against]+h.ask.id)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q on %q: got %q, want %q", c.body, c.line, got, c.want)
		}
	}
}
