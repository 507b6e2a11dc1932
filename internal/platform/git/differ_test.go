package git_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// A change of one commit takes a way of its own. The staged change takes the usual one.
func TestChangeOfOneCommit(t *testing.T) {
	r := gittest.New(t)
	ids := []string{r.Commit("Start", map[string]string{"a.txt": "1\n2\n3\n4\n5\n", "gone.txt": "x\n"})}
	ids = append(ids, r.Commit("Edit\n\ndiff --git a/x b/x\n:100644", map[string]string{"a.txt": "1\n2\n3\n4\nfive", "é b.bin": "\x00\x01"}))
	r.Git("mv", "a.txt", "moved.txt")
	r.Remove("gone.txt")
	ids = append(ids, r.Commit("Move", nil))
	r.Git("commit", "--allow-empty", "-m", "Nothing")
	repo := r.Open()
	empty, err := repo.Resolve(t.Context(), "HEAD")
	if err != nil {
		t.Fatal(err)
	}
	for _, pair := range [][2]string{{ids[0], ids[1]}, {ids[2], empty}, {ids[1], ids[2]}, {ids[0], ids[2]}} {
		r.Git("checkout", "--quiet", "--detach", pair[1])
		want, wantErr := repo.Change(t.Context(), pair[0], git.Staged)
		got, err := repo.Change(t.Context(), pair[0], pair[1])
		if err != nil || wantErr != nil {
			t.Fatal(err, wantErr)
		}
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(change.Change{}, "Base", "Head"), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%v:\n%s", pair, diff)
		}
	}
}
