package evidence

import (
	"io/fs"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestFragmentsBecomeGoFiles(t *testing.T) {
	for _, r := range []review.Comment{
		{Above: "func f() {\n\tfor {", Lines: "\t\tif fmt.Sprint(x) == y {"},
		{Above: "\t\treturn\n\t}\n}\n\n// G is new.", Lines: "func G() error {"},
		{Above: "\t\tg()\n\t}", Lines: "\treturn nil"},
		{Above: "\tcase 1:", Lines: "\t\tg()"},
		{Above: "\t\ta,\n\t)", Lines: "\tg()"},
		{Lines: "\tmu sync.Mutex"},
		{Lines: "\t\tName: name,"},
		{Above: "// Copyright\n\npackage p\n\nimport (", Lines: "\t\"os\""},
	} {
		r.Path, r.Place = "a.go", review.OnCode
		c, ok := Before(&r)
		if !ok {
			t.Errorf("%q below %q: no file", r.Lines, r.Above)
			continue
		}
		data, _ := fs.ReadFile(c.Change.Head, "a.go")
		if _, err := lang.Parse("a.go", data); err != nil || strings.Split(string(data), "\n")[c.Start-1] != r.Lines {
			t.Errorf("line %d should be %q, in a file that parses:\n%s", c.Start, r.Lines, data)
		}
	}
}

func TestRevisionNeedsTheCommitAndTheFile(t *testing.T) {
	made := gittest.New(t)
	commit := made.Commit("Add a\n\nBecause.", map[string]string{"a.txt": "whole\n"})
	repo, err := git.Open(t.Context(), made.Dir)
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	for r, want := range map[*review.Comment]bool{
		{Commit: commit, Path: "a.txt"}:                  true,
		{Commit: commit}:                                 true,
		{Commit: commit, Path: "../a.txt"}:               false,
		{Commit: strings.Repeat("1", 40), Path: "a.txt"}: false,
		{Commit: "--all"}:                                false,
	} {
		if _, got := Revision(t.Context(), repo, r); got != want {
			t.Errorf("%q at %q: got %v, want %v", r.Path, r.Commit, got, want)
		}
	}
}

func TestMovedFileIsNotNew(t *testing.T) {
	made := gittest.New(t)
	text := strings.Repeat("an old line\n", 20)
	made.Commit("Add a", map[string]string{"a.txt": text})
	made.Git("rm", "-q", "a.txt")
	commit := made.Commit("Move a", map[string]string{"b.txt": text + "a new line\n"})
	repo, err := git.Open(t.Context(), made.Dir)
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	record := asChecked(t.Context(), repo, []*review.Comment{{Commit: commit, Path: "b.txt", NewFile: true}})
	if got := record.Comments[0].Seen.Change.Files[0]; got.OldPath != "a.txt" || got.Added != 1 {
		t.Errorf("got %+v; want a.txt moved, with one line added", got)
	}
}

// Whatever a thread holds, its quote is verbatim and its scenes can be built.
func FuzzThread(f *testing.F) {
	f.Add("Wrap it.\n```suggestion\nx\n```", "@@ -1 +1 @@\n+a {\n-b", "a {", "a {\n}", "x", 1, 2)
	f.Add(strings.Repeat("İt is long. ", 40)+"Add a test, and another one, and then a third one, if you can.", "", "", "`", "/*", -5, 3)
	f.Fuzz(func(t *testing.T, body, hunk, commented, before, after string, start, end int) {
		if !utf8.ValidString(body) {
			return // JSON holds no such text.
		}
		thread := history.Thread{
			Path: "a.go", StartLine: start, Line: end, DiffHunk: hunk, Commented: commented, Before: before, After: after,
			Comments: []history.Comment{{Author: "reviewer-1", Body: body}},
		}
		for _, r := range review.Of(history.Change{Threads: []history.Thread{thread}}) {
			if quote := r.Quote("add"); quote == "" || !strings.Contains(body, strings.TrimSuffix(quote, "…")) {
				t.Errorf("%q is not from %q", quote, body)
			}
			Before(r)
			After(r)
		}
	})
}
