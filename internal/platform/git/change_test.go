package git_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

type files = map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// numbered returns n different lines.
func numbered(word string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "%s line %d\n", word, i+1)
	}
	return text.String()
}

func wantFiles(t *testing.T, c *change.Change, want ...string) {
	t.Helper()
	var got []string
	for _, f := range c.Files {
		line := fmt.Sprintf("%s %s +%d -%d %v", f.Status, f.Path, f.Added, f.Removed, f.Hunks)
		if f.Status == change.Renamed {
			line += " from " + f.OldPath
		}
		if f.Special {
			line += " special"
		}
		got = append(got, line)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

// atEveryStage checks that edits on disk read the same unstaged, staged and committed.
func atEveryStage(t *testing.T, r *gittest.Repo, base string, want ...string) {
	t.Helper()
	repo := r.Open()
	repo.Prepare(t.Context())
	wantFiles(t, must(repo.Change(t.Context(), base, "")), want...)
	r.Git("add", "--all")
	wantFiles(t, must(repo.Change(t.Context(), base, "")), want...)
	wantFiles(t, must(repo.Change(t.Context(), base, r.Commit("edit", nil))), want...)
}

func TestChangeStatuses(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", files{
		"edit": "a\nb\nc\nd\n", "gone": "x\ny", "moved": numbered("moved", 9), "same": "same\n",
		"tool": "run\n", "touched": "touched\n", "image": "\x00\x01", "link": "text\n", "twin": numbered("twin", 9),
	})
	r.Remove("gone")
	r.Remove("moved")
	r.Remove("twin")
	r.Remove("link")
	r.Write(files{
		"edit": "new\na\nB\nc\n", "dir/moved": numbered("moved", 10), "dir/twin": numbered("twin", 9), "empty": "",
		"image": "\x00\x02", "latin1": "caf\xe9\n", "patch": "diff --git a/x b/x\n@@ -1 +1 @@\nBinary files differ\n",
		"long": strings.Repeat("x", 1<<16-1) + "@@ -1 +1 @@\n", ".gitignore": "ignored\n", "ignored": "x\n",
	})
	ok(t, os.Chmod(filepath.Join(r.Dir, "tool"), 0o755))
	ok(t, os.Chtimes(filepath.Join(r.Dir, "touched"), time.Time{}, time.Unix(1e9, 0)))
	ok(t, os.Symlink("same", filepath.Join(r.Dir, "link")))
	atEveryStage(t, r, base,
		"added .gitignore +1 -0 [{1 0 1 1}]",
		"renamed dir/moved +1 -0 [{10 0 10 1}] from moved",
		"renamed dir/twin +0 -0 [] from twin",
		"modified edit +2 -2 [{1 0 1 1} {2 1 3 1} {4 1 5 0}]",
		"added empty +0 -0 []",
		"deleted gone +0 -2 [{1 2 1 0}]",
		"modified image +0 -0 []",
		"added latin1 +1 -0 [{1 0 1 1}]",
		"modified link +0 -0 [] special",
		"added long +1 -0 [{1 0 1 1}]",
		"added patch +3 -0 [{1 0 1 3}]",
		"modified tool +0 -0 []")
}

func TestChangeOddNames(t *testing.T) {
	r := gittest.New(t)
	names := []string{"-dash", ":(top)x", "a b/c d", "caf\xe9", "new\nline", "quote\"\\", "tab\t\x7f", "日本語.go"}
	var want []string
	for _, name := range names {
		r.Write(files{name: "old\n"})
		want = append(want, "modified "+name+" +1 -0 [{2 0 2 1}]")
	}
	base := r.Commit("base", nil)
	for _, name := range names {
		r.Write(files{name: "old\nnew\n"})
	}
	atEveryStage(t, r, base, want...)
	for _, head := range []string{"", "HEAD"} {
		c := must(r.Open().All(t.Context(), head))
		for i, name := range names {
			if data, err := fs.ReadFile(c.Head, name); string(data) != "old\nnew\n" || c.Files[i].Path != name {
				t.Errorf("head %q: read %q (listed as %q) = %q, %v", head, name, c.Files[i].Path, data, err)
			}
		}
	}
}

func TestAttributesHideNothing(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", files{"a.go": "a\nb\nc\n", "old.go": numbered("old", 9), "tool.go": "x\n"})
	r.Remove("old.go")
	r.Write(files{".gitattributes": "* -diff\n", "a.go": "a\nB\nc\n", "b.go": "b\n", "new.go": numbered("old", 10)})
	ok(t, os.Chmod(filepath.Join(r.Dir, "tool.go"), 0o755))
	atEveryStage(t, r, base,
		"added .gitattributes +1 -0 [{1 0 1 1}]",
		"modified a.go +1 -1 [{2 1 2 1}]",
		"added b.go +1 -0 [{1 0 1 1}]",
		"renamed new.go +1 -0 [{10 0 10 1}] from old.go",
		"modified tool.go +0 -0 []")
}

func TestLinkBecomesFile(t *testing.T) {
	r := gittest.New(t)
	ok(t, os.Symlink("target", filepath.Join(r.Dir, "a")))
	base := r.Commit("base", nil)
	r.Remove("a")
	r.Write(files{"a": "target\ntwo\n"})
	atEveryStage(t, r, base, "modified a +2 -0 [{1 0 1 2}]")
}

func TestConvertedLineEnds(t *testing.T) {
	r := gittest.New(t)
	r.Git("config", "core.autocrlf", "true")
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	base := r.Commit("base", files{"a": crlf("a\nb\n"), "old": crlf(numbered("old", 9))})
	r.Remove("old")
	r.Write(files{"a": crlf("a\nb\nc\n"), "new": crlf(numbered("old", 10))})
	atEveryStage(t, r, base, "modified a +1 -0 [{3 0 3 1}]", "renamed new +1 -0 [{10 0 10 1}] from old")
}

func TestUTF16HasLines(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", files{"a": "\xff\xfea\x00\n\x00"})
	r.Write(files{"a": "\xff\xfea\x00\n\x00b\x00\n\x00"})
	atEveryStage(t, r, base, "modified a +1 -0 [{2 0 2 1}]")
}

func TestSubmodule(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", nil)
	r.Git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",sub")
	r.Git("commit", "-m", "add a submodule")
	r.Git("config", "diff.ignoreSubmodules", "all")
	wantFiles(t, must(r.Open().Change(t.Context(), base, "HEAD")), "added sub +0 -0 [] special")
	wantFiles(t, must(r.Open().All(t.Context(), "HEAD")), "added sub +0 -0 [] special")
}

func TestUnbornHead(t *testing.T) {
	r := gittest.New(t)
	r.Write(files{"staged": "a\n", "untracked": "b\n"})
	r.Git("add", "staged")
	c := must(r.Open().Change(t.Context(), "", ""))
	wantFiles(t, c, "added staged +1 -0 [{1 0 1 1}]", "added untracked +1 -0 [{1 0 1 1}]")
	if c.Unknown&change.Year == 0 || len(c.Commits) != 0 {
		t.Errorf("got year %d and commits %v, want neither", c.Year, c.Commits)
	}
}

func TestRemovedFromIndexOnly(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", files{"a": "a\n"})
	r.Git("rm", "--cached", "a")
	r.Write(files{"a": "a\nb\n"})
	wantFiles(t, must(r.Open().Change(t.Context(), base, "")), "modified a +1 -0 [{2 0 2 1}]")
}

func TestConflictInProgress(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", files{"a": "a\n"})
	theirs := r.Commit("theirs", files{"a": "a\ntheirs\n"})
	r.Git("checkout", "-b", "topic", base)
	r.Commit("ours", files{"a": "a\nours\n"})
	r.Git("read-tree", "-m", base, "HEAD", theirs)
	r.Write(files{"a": "a\nours\ntheirs\n"})
	wantFiles(t, must(r.Open().Change(t.Context(), base, "")), "modified a +2 -0 [{2 0 2 2}]")
	wantFiles(t, must(r.Open().All(t.Context(), "")), "added a +0 -0 []")
}

func TestUnreadableFilesStandAlone(t *testing.T) {
	r := gittest.New(t)
	huge := strings.Repeat("x", change.MaxFileSize+1)
	base := r.Commit("base", files{"edit": "a\n", "lost": "lost\n", "lost-gone": "gone\n", "lost-moved": "moved\n", "old": numbered("old", 9), "shrunk": huge})
	r.Remove("lost-gone")
	r.Remove("old")
	r.Git("mv", "lost-moved", "moved")
	r.Commit("edit", files{"edit": "a\nb\n", "lost": "found\n", "new": numbered("old", 10), "shrunk": "small\n"})
	for _, path := range []string{"lost", "lost-gone", "lost-moved"} {
		id := r.Git("rev-parse", base+":"+path)
		r.Remove(".git/objects/" + id[:2] + "/" + id[2:])
	}
	for _, head := range []string{"", "HEAD"} {
		c := must(r.Open().Change(t.Context(), base, head))
		wantFiles(t, c,
			"modified edit +1 -0 [{2 0 2 1}]",
			"modified lost +1 -0 [{1 0 1 1}]",
			"deleted lost-gone +0 -0 []",
			"renamed moved +0 -0 [] from lost-moved",
			"renamed new +1 -0 [{10 0 10 1}] from old",
			"modified shrunk +1 -0 [{1 0 1 1}]")
		for path, want := range map[string]error{"lost": git.ErrMissingObject, "shrunk": change.ErrTooLarge, "edit": nil} {
			for _, tree := range []fs.FS{c.Base, c.Head} {
				if _, err := fs.ReadFile(tree, path); !errors.Is(err, want) || errors.Is(err, fs.ErrNotExist) {
					t.Errorf("head %q: read %s: got %v, want %v", head, path, err, want)
				}
			}
		}
	}
}

func TestManyFiles(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", nil)
	vendored := files{"z.go": "one\ntwo\n"}
	for i := range 3000 {
		vendored[fmt.Sprintf("vendor/p%d/f%d.go", i%30, i)] = "package p\n"
	}
	c := must(r.Open().Change(t.Context(), base, r.Commit("vendor", vendored)))
	if last := c.Files[len(c.Files)-1]; len(c.Files) != 3001 || last.Path != "z.go" || last.Added != 2 {
		t.Errorf("got %d files, the last %+v", len(c.Files), last)
	}
}

func TestChangeMetadata(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", nil)
	first := r.Commit("First\n\nWhy.\n", nil)
	r.Author, r.Now = "author-2", time.Date(2026, 1, 1, 0, 30, 0, 0, time.FixedZone("", 3600))
	second := r.Commit("fixup! First", nil)
	c := must(r.Open().Change(t.Context(), base, ""))
	want := []change.Commit{
		{SHA: first, Subject: "First", Body: "Why.", Author: "author-1", Kind: change.Normal},
		{SHA: second, Subject: "fixup! First", Author: "author-2", Kind: change.Fixup},
	}
	if diff := cmp.Diff(want, c.Commits); diff != "" {
		t.Errorf("commits (-want +got):\n%s", diff)
	}
	unknown := change.Title | change.Description | change.Labels | change.SourceBranch | change.TargetBranch
	if c.Year != 2026 || c.Author != "author-2" || c.Unknown != unknown {
		t.Errorf("got year %d, author %q, unknown %b", c.Year, c.Author, c.Unknown)
	}
}
