package mine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/internal/platform/unidiff"
)

func TestCode(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		const filler = "1\n2\n3\n4\n5\n6\n7\n8\n"
		origin := gittest.New(t)
		base := origin.Commit("base", map[string]string{"a.go": "top\nold\n"})
		clone := origin.Clone()
		reviewed := origin.Commit("first try", map[string]string{"a.go": "top\nerr == io.EOF\nkept\n", "é.go": filler + "x\r\n", "gone.go": "debug\n"})
		origin.Git("update-ref", "refs/keep-around/1", reviewed)
		origin.Git("reset", "--hard", base)
		head := origin.Commit("amended", map[string]string{"a.go": "top\nerrors.Is(err, io.EOF)\nkept\nmore\n", "moved.go": filler + "y\r\n"})

		positions := []forge.Position{
			{Path: "a.go", Line: 2}, {Path: "a.go", Line: 3}, {Path: "a.go", Line: 1}, {Path: "a.go", Line: 2, Old: true}, {Path: "é.go", StartLine: 8, Line: 9},
			{Path: "gone.go", Line: 1}, {Path: "../outside", Line: 1}, {Path: "a.go", Line: 99}, {Path: "a.go", Line: 1, Commit: strings.Repeat("d", 40)},
		}
		s.Update(func(st *forgetest.State) {
			*st = forgetest.State{MergeRequests: []forge.MergeRequest{{Number: 1, State: forge.Merged, CreatedAt: epoch, BaseSHA: base, HeadSHA: head}}}
			for i, p := range positions {
				if p.Commit == "" {
					p.Commit = reviewed
				}
				st.Comments = append(st.Comments, forge.Comment{ID: int64(i + 1), Number: 1, Body: "see", CreatedAt: epoch, Position: &p})
			}
		})

		o.Repo = clone.Open()
		if summary, _ := run(t, o); !strings.Contains(fmt.Sprint(summary.Notes), "1 changes lack some code") {
			t.Errorf("with nowhere to fetch from: %+v", summary)
		}
		o.Remote = "origin"
		summary, changes := run(t, o)
		want := []history.Thread{
			{DiffHunk: "@@ -1,2 +1,2 @@\n top\n-old\n+err == io.EOF", Commented: "err == io.EOF", Changed: new(true), Before: "err == io.EOF", After: "errors.Is(err, io.EOF)"},
			{DiffHunk: "@@ -1,2 +1,3 @@\n top\n-old\n+err == io.EOF\n+kept", Commented: "kept", Changed: new(true), After: "more"},
			{DiffHunk: "@@ -1,1 +1,1 @@\n top", Commented: "top", Changed: new(false)},
			{DiffHunk: "@@ -1,2 +1,1 @@\n top\n-old", Commented: "old"},
			{DiffHunk: "@@ -0,0 +1,9 @@\n+1\n+2\n+3\n+4\n+5\n+6\n+7\n+8\n+x", Commented: "8\nx", Changed: new(true), Before: "x", After: "y"},
			{DiffHunk: "@@ -0,0 +1,1 @@\n+debug", Commented: "debug", Changed: new(true), Before: "debug"},
			{}, {}, {},
		}
		ignore := cmpopts.IgnoreFields(history.Thread{}, "ID", "Comments", "Resolved", "Commit", "Path", "Side", "StartLine", "Line")
		if diff := cmp.Diff(want, changes[0].Threads, ignore); diff != "" {
			t.Error(diff)
		}
		if got := fmt.Sprint(changes[0].Files, summary.Notes); got != "[a.go moved.go] []" {
			t.Errorf("files and notes: %s", got)
		}
	})
}

func TestThreadWithoutItsCommit(t *testing.T) {
	long := "@@ -1,9 +1,90 @@ func f() {\n" + strings.Repeat(" same\n", 50) + "-a\n+b\n+c"
	tests := []struct {
		body string
		at   forge.Position
		want string
	}{
		{"", forge.Position{DiffHunk: long, StartLine: 51, Line: 52}, `51-52 "b\nc" @@ -14,38 +14,39 @@`},
		{"", forge.Position{DiffHunk: long}, `52-52 "c" @@`},
		{"", forge.Position{DiffHunk: "@@ -7,3 +7,2 @@\n x\n-y", Old: true}, `8-8 "y" @@ -7,2 +7,1 @@`},
		{"```suggestion:-2+1\nx\n```", forge.Position{Line: 5}, `3-6 ""`},
	}
	for _, tt := range tests {
		th := thread(forge.Comment{Body: tt.body, Position: &tt.at})
		if got := fmt.Sprintf("%d-%d %q %s", th.StartLine, th.Line, th.Commented, th.DiffHunk); !strings.HasPrefix(got, tt.want) {
			t.Errorf("got %.60s, want %s", got, tt.want)
		}
	}
}

func FuzzHunk(f *testing.F) {
	f.Add("@@ -1,2 +1,3 @@\n a\n-b\n+c\n\\ No newline at end of file\n", 2, 1)
	f.Fuzz(func(t *testing.T, diff string, line, start int) {
		first := thread(forge.Comment{Position: &forge.Position{DiffHunk: diff, Line: line, StartLine: start}}).DiffHunk
		if h, ok := unidiff.Last(first); first != "" && (!ok || len(h.Lines) > maxLines) {
			t.Errorf("wrote a hunk that does not read back: %q", first)
		}
	})
}
