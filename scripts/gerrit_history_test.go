// Package scripts tests the maintainers' scripts that are not written in Go.
package scripts

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestGerritHistory(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("python3 is not installed")
	}
	const script = "gerrit-history.py"
	// go test reruns a cached test only for the files that the test itself looked at.
	if _, err := os.Stat(script); err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(t.TempDir(), "history.jsonl.gz")
	convert := func(clone string) (string, error) {
		said, err := exec.CommandContext(t.Context(), python, script, clone, "acme/shop", out).CombinedOutput()
		return string(said), err
	}
	repo := gittest.New(t)
	base := repo.Commit("Start", map[string]string{"a.py": "import log\n"})
	for clone, want := range map[string]string{t.TempDir(): "as a git repository", repo.Dir: "fetch origin '+refs/changes/*:refs/changes/*'"} {
		if said, err := convert(clone); err == nil || !strings.Contains(said, want) {
			t.Errorf("%s: got %q, %v; want a failure that says %q", clone, said, err, want)
		}
	}

	reviewed := repo.Commit("Greet", map[string]string{"a.py": "import log\nprint('hi')\n"})
	repo.Git("checkout", "--quiet", base)
	merged := repo.Commit("Greet", map[string]string{"a.py": "import log\nlog.info('hi')\n"})
	repo.Git("switch", "--quiet", "--orphan", "meta")
	repo.Author = "1"
	repo.Commit("Create change\n\nPatch-set: 1\nStatus: new\nCommit: "+reviewed, nil)
	repo.Commit("Update patch set 1\n\nPatch-set: 1", map[string]string{reviewed: fmt.Sprintf(`{"comments": [
		{"key": {"uuid": "b", "filename": "a.py"}, "parentUuid": "a", "author": {"id": 1}, "revId": %[1]q,
		 "writtenOn": "Mar 4, 2025 2:00:00 PM", "message": "Done"},
		{"key": {"uuid": "a", "filename": "a.py"}, "lineNbr": 2, "side": 1, "author": {"id": 2}, "revId": %[1]q,
		 "writtenOn": "2025-03-04T13:00:00Z", "message": "Use the logger."}]}`, reviewed)})
	meta := repo.Commit("Update patch set 2\n\nPatch-set: 2\nStatus: merged\nCommit: "+merged, nil)
	repo.Git("update-ref", "refs/changes/07/7/meta", meta)

	if said, err := convert(repo.Dir); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	changes, err := history.Load(t.Context(), out)
	if err != nil || len(changes) != 1 {
		t.Fatalf("got %+v, %v; want one change", changes, err)
	}
	at := func(hour int) time.Time { return time.Date(2025, 3, 4, hour, 0, 0, 0, time.UTC) }
	changed := true
	want := []history.Thread{{
		ID: "7-a", Commit: reviewed, Path: "a.py", Side: "new", StartLine: 2, Line: 2,
		DiffHunk: "@@ -1,1 +1,2 @@\n import log\n+print('hi')", Commented: "print('hi')",
		Changed: &changed, Before: "print('hi')", After: "log.info('hi')",
		Comments: []history.Comment{
			{ID: "a", Author: "user-2", Role: history.Contributor, CreatedAt: at(13), Body: "Use the logger.", URL: "https://example.com/7/a"},
			{ID: "b", Author: "user-1", Role: history.Contributor, CreatedAt: at(14), Body: "Done", URL: "https://example.com/7/b"},
		},
	}}
	if diff := cmp.Diff(want, changes[0].Threads); diff != "" {
		t.Error(diff)
	}
}
