package git_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// contents describes each file of a tree as rules can see it.
func contents(t *testing.T, tree fs.FS) map[string]string {
	t.Helper()
	all := map[string]string{}
	err := fs.WalkDir(tree, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		info, err := fs.Lstat(tree, name)
		if err != nil {
			return err
		}
		data, readErr := fs.ReadFile(tree, name)
		all[name] = fmt.Sprintf("%q %v executable=%v", data, readErr, info.Mode()&0o100 != 0)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheWorkingTreeIsSeenAsGitWouldCommitIt(t *testing.T) {
	for name, test := range map[string]struct {
		attributes string
		settings   []string
		sparse     bool
	}{
		"plain":          {},
		"autocrlf":       {settings: []string{"-c", "core.autocrlf=true"}},
		"autocrlf input": {settings: []string{"-c", "core.autocrlf=input"}},
		"eol":            {attributes: "*.txt eol=crlf\n"},
		"text=auto":      {attributes: "* text=auto eol=crlf\nnew.txt -text\n"},
		"encoding":       {attributes: "dir/* working-tree-encoding=UTF-16LE\n"},
		"ident":          {attributes: "dir/* ident\n"},
		"no links":       {settings: []string{"-c", "core.symlinks=false"}},
		"sparse":         {sparse: true},
	} {
		t.Run(name, func(t *testing.T) {
			origin := gittest.New(t)
			if err := os.Symlink("edited.txt", filepath.Join(origin.Dir, "link")); err != nil {
				t.Skip(err)
			}
			origin.Commit("Start", map[string]string{"edited.txt": "a\n", "dos.bat": "a\r\n", "dir/kept.txt": "$Id$\nb\n"})
			origin.Write(map[string]string{".gitattributes": test.attributes})
			origin.Git("add", ".gitattributes")
			origin.Git("commit", "--quiet", "--message", "Add attributes")

			clone := origin.Clone(test.settings...)
			if test.sparse {
				clone.Git("sparse-checkout", "init", "--cone")
			}
			clone.Git("config", "core.fileMode", "false")
			clone.Write(map[string]string{"edited.txt": "a\r\nb\r\n", "dos.bat": "a\r\nb\r\n", "new.txt": "c\r\n", "new.bin": "\x00\r\n"})
			if err := os.Chmod(filepath.Join(clone.Dir, "edited.txt"), 0o755); err != nil {
				t.Fatal(err)
			}
			repo := clone.Open()
			at := func(head string) map[string]string {
				c, err := repo.Change(t.Context(), "origin/main", head)
				if err != nil {
					t.Fatal(err)
				}
				seen := contents(t, c.Head)
				seen["the change"] = fmt.Sprint(c.Files)
				return seen
			}
			onDisk := at("")
			clone.Git("add", "--all")
			staged := at(git.Staged)
			clone.Commit("Edit", nil)
			committed := at("HEAD")
			if diff := cmp.Diff(committed, onDisk); diff != "" {
				t.Errorf("(-committed +on disk):\n%s", diff)
			}
			if diff := cmp.Diff(committed, staged); diff != "" {
				t.Errorf("(-committed +staged):\n%s", diff)
			}
		})
	}
}

func TestChecksShareOneShallowClone(t *testing.T) {
	origin := gittest.New(t)
	base := origin.Commit("Start", nil)
	origin.Git("branch", "topic")
	origin.Commit("On main", nil)
	origin.Git("checkout", "--quiet", "topic")
	origin.Commit("First", nil)
	head := origin.Commit("Second", nil)
	clone := origin.Clone("--depth=1", "--branch=topic")

	var checks sync.WaitGroup
	for range 4 {
		repo, from := clone.Open(), git.Source{Remote: "origin"}
		checks.Go(func() {
			tip, err := repo.Fetch(t.Context(), from, "refs/heads/main")
			if err != nil {
				t.Error(err)
				return
			}
			if got, err := repo.Deepen(t.Context(), from, tip, head); got != base {
				t.Errorf("merge base %q, %v; want %s", got, err, base)
			}
		})
	}
	checks.Wait()
	// A later fetch must not cut what an earlier check is reading.
	repo := clone.Open()
	tip, err := repo.Fetch(t.Context(), git.Source{Remote: "origin"}, "refs/heads/main")
	if got, _ := repo.MergeBase(t.Context(), tip, head); err != nil || got != base {
		t.Errorf("after another fetch: merge base %q, %v; want %s", got, err, base)
	}
}
