package phrases

import (
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func matcher(t *testing.T) *Matcher {
	t.Helper()
	l, err := NewMatcher(review.NewVocabulary().Stem)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestEveryKindYieldsAConvention(t *testing.T) {
	l := matcher(t)
	listed := func(id string) bool {
		_, ok := catalog.Get(id)
		return ok
	}
	for _, a := range l.kinds {
		if a.Summary == "" && !slices.ContainsFunc(a.Catalogue, listed) {
			t.Errorf("%s has no summary and is not in the catalogue", a.ID)
		}
		for _, id := range a.yields {
			if !slices.ContainsFunc(l.kinds, func(other Kind) bool { return other.ID == id }) {
				t.Errorf("%s yields to %s, which does not exist", a.ID, id)
			}
		}
		if a.Finder != nil {
			if _, err := check.Compile([]rules.Convention{{ID: a.ID, Rule: a.Finder}}); err != nil {
				t.Errorf("%s: %v", a.ID, err)
			}
		}
	}
}

func TestHear(t *testing.T) {
	l := matcher(t)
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
		{"", "", "Don't forget to add a changelog entry.", "changelog-entry"},
		{"", "", "Revert the changelog entry, a bot writes it.", "!changelog-entry"},
		{"a.py", "def load(path):", "Please don't add docstrings to helpers.", "!doc-comment"},
		{"a_test.go", "tests := []struct{", "Please avoid table-driven tests.", "!table-tests"},
	} {
		thread := history.Thread{Path: c.path, Commented: c.line, Comments: []history.Comment{{Author: "reviewer-1", Body: c.body}}}
		var got []string
		for _, r := range review.Of(history.Change{Threads: []history.Thread{thread}}) {
			for _, h := range Narrowest(slices.DeleteFunc(l.Hear(r), func(h Match) bool { return h.Unsure })) {
				got = append(got, map[bool]string{true: "!"}[h.Against]+h.Kind.ID)
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q on %q: got %q, want %q", c.body, c.line, got, c.want)
		}
	}
}
