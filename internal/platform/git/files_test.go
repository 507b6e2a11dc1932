package git_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestFileSystemContract(t *testing.T) {
	r := gittest.New(t)
	repo := r.Open()
	head := r.Commit("base", files{"a.go": "a\n", "a/b": "", "a-b": "c", "a/d/e": "e\n"})
	for _, tree := range []fs.FS{repo.Tree(t.Context(), head), repo.WorkTree()} {
		ok(t, fstest.TestFS(tree, "a.go", "a/b", "a-b", "a/d/e"))
	}
	ok(t, fstest.TestFS(repo.Tree(t.Context(), "")))
}

func TestWhatIsNotRead(t *testing.T) {
	r := gittest.New(t)
	outside := filepath.Join(t.TempDir(), "secret")
	ok(t, os.WriteFile(outside, []byte("secret"), 0o600))
	for link, target := range map[string]string{"out": outside, "in": "dir/a", "dirlink": "dir"} {
		ok(t, os.Symlink(target, filepath.Join(r.Dir, link)))
	}
	head := r.Commit("base", files{"dir/a": "a\n", "huge": strings.Repeat("x", change.MaxFileSize+1)})
	repo := r.Open()
	for _, tree := range []fs.FS{repo.Tree(t.Context(), head), repo.WorkTree()} {
		for path, want := range map[string]error{
			"out": git.ErrSymlink, "in": git.ErrSymlink, "dirlink/a": git.ErrSymlink, "huge": change.ErrTooLarge,
			".git/config": fs.ErrNotExist, "dir/../dir/a": fs.ErrNotExist, outside: fs.ErrNotExist, "dir/a/b": fs.ErrNotExist,
		} {
			if data, err := fs.ReadFile(tree, path); !errors.Is(err, want) || data != nil {
				t.Errorf("read %s: got %.20q, %v; want %v", path, data, err, want)
			}
			if data, err := fs.ReadFile(tree, "dir/a"); string(data) != "a\n" {
				t.Errorf("after %s: got %q, %v", path, data, err)
			}
		}
		if _, err := fs.ReadDir(tree, "dirlink"); !errors.Is(err, git.ErrSymlink) {
			t.Errorf("list a link: got %v", err)
		}
	}
}

func TestConcurrentReads(t *testing.T) {
	r := gittest.New(t)
	content := files{}
	for i := range 40 {
		content[fmt.Sprintf("d%d/f%d", i%4, i)] = numbered("file", i*100)
	}
	tree := r.Open().Tree(t.Context(), r.Commit("base", content))
	var readers sync.WaitGroup
	for path, want := range content {
		readers.Go(func() {
			if data, err := fs.ReadFile(tree, path); err != nil || string(data) != want {
				t.Errorf("%s: got %d bytes, %v; want %d", path, len(data), err, len(want))
			}
		})
	}
	readers.Wait()
}
