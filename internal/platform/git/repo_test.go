package git_test

import (
	"bufio"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestOpen(t *testing.T) {
	r := gittest.New(t)
	head := r.Commit("base", files{"sub/a": "a\n"})
	repo := must(git.Open(t.Context(), filepath.Join(r.Dir, "sub")))
	defer repo.Close()
	if want := must(filepath.EvalSymlinks(r.Dir)); repo.Root != want {
		t.Errorf("Root = %q, want %q", repo.Root, want)
	}
	bare := r.Clone("--bare").Open()
	wantFiles(t, must(bare.Change(t.Context(), "", head)), "added sub/a +1 -0 [{1 0 1 1}]")
	if _, err := bare.Change(t.Context(), head, ""); err == nil || !strings.Contains(err.Error(), "--head") {
		t.Errorf("working tree of a bare repository: got %v", err)
	}
	outside := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(outside))
	if _, err := git.Open(t.Context(), outside); !errors.Is(err, git.ErrNotRepository) {
		t.Errorf("outside a repository: got %v", err)
	}
	t.Setenv("PATH", outside)
	if _, err := git.Open(t.Context(), r.Dir); err == nil || !strings.Contains(err.Error(), "install git") {
		t.Errorf("without git: got %v", err)
	}
}

func TestAnotherUsersRepository(t *testing.T) {
	r := gittest.New(t)
	if os.Chown(r.Dir, os.Getuid()+1, -1) != nil {
		t.Skip("only root can give a folder away")
	}
	t.Setenv("HOME", t.TempDir())
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	repo, err := git.Open(t.Context(), r.Dir)
	if err == nil {
		repo.Close()
		t.Skip("this git does not check ownership")
	}
	if want := "git config --global --add safe.directory " + r.Dir; !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v, want the fix %s", err, want)
	}
}

func TestSHA256(t *testing.T) {
	r := gittest.New(t)
	r.Remove(".git")
	r.Git("init", "--object-format=sha256")
	r.Commit("base", files{"dir/a": "a\n"})
	wantFiles(t, must(r.Open().Change(t.Context(), "", "")), "added dir/a +1 -0 [{1 0 1 1}]")
	wantFiles(t, must(r.Open().All(t.Context(), "HEAD")), "added dir/a +0 -0 []")
}

func TestHookEnvironmentIsForTheCurrentFolder(t *testing.T) {
	here, other := gittest.New(t), gittest.New(t)
	want := map[*gittest.Repo]string{here: here.Commit("here", nil), other: other.Commit("other", nil)}
	ok(t, os.Rename(filepath.Join(here.Dir, ".git"), filepath.Join(here.Dir, "store")))
	t.Chdir(here.Dir)
	t.Setenv("GIT_DIR", "store")
	for r, id := range want {
		if got := must(r.Open().Resolve(t.Context(), "HEAD")); got != id {
			t.Errorf("HEAD of %s = %s, want %s", r.Dir, got, id)
		}
	}
}

func TestPersonalSettingsChangeNothing(t *testing.T) {
	r := gittest.New(t)
	base := r.Commit("base", files{"a": "1\n2\n3\n4\n", "old": numbered("old", 9), "moved": numbered("moved", 9), "hidden": "x\n"})
	r.Git("mv", "old", "né")
	r.Commit("Café", files{".gitattributes": "* diff=mine filter=mine\nhidden -diff\n", "né": numbered("old", 10)})
	r.Remove("moved")
	r.Write(files{"a": "one\n2\nthree\n4\n", "untracked": numbered("moved", 10), "hidden": "x\ny\n"})
	read := func() []any {
		repo := r.Open()
		disk, committed := must(repo.Change(t.Context(), base, "")), must(repo.Change(t.Context(), base, "HEAD"))
		return []any{disk.Files, disk.Commits, committed.Files, must(repo.Log(t.Context(), git.LogOptions{Files: true}))}
	}
	want := read()

	home := t.TempDir()
	program, mark := filepath.Join(home, "program"), filepath.Join(home, "ran")
	ok(t, os.WriteFile(program, []byte("#!/bin/sh\necho \"$@\" >>"+mark+"\n"), 0o755))
	ok(t, os.WriteFile(filepath.Join(home, ".gitconfig"), []byte(strings.ReplaceAll(`
[core]
	pager = PROGRAM
	fsmonitor = PROGRAM
	quotePath = false
	abbrev = 5
	bigFileThreshold = 1
[color]
	ui = always
	diff = always
[diff]
	noprefix = true
	mnemonicPrefix = true
	renames = false
	renameLimit = 1
	algorithm = patience
	context = 9
	interHunkContext = 9
	external = PROGRAM
	orderFile = /no/such/file
[diff "mine"]
	command = PROGRAM
	textconv = PROGRAM
[filter "mine"]
	clean = PROGRAM
	required = true
[log]
	showSignature = true
	showRoot = false
	decorate = full
	date = relative
[format]
	pretty = oneline
[i18n]
	logOutputEncoding = latin1
`, "PROGRAM", program)), 0o644))
	t.Setenv("HOME", home)
	t.Setenv("GIT_DIFF_OPTS", "-u5")
	t.Setenv("GIT_EXTERNAL_DIFF", program)
	index := must(os.ReadFile(filepath.Join(r.Dir, ".git", "index")))
	if diff := cmp.Diff(want, read()); diff != "" {
		t.Errorf("(-plain +personal):\n%s", diff)
	}
	if ran, err := os.ReadFile(mark); err == nil {
		t.Errorf("a configured program ran with %q", ran)
	}
	if !cmp.Equal(index, must(os.ReadFile(filepath.Join(r.Dir, ".git", "index")))) {
		t.Error("the index changed")
	}
}

func TestResolveAndMergeBase(t *testing.T) {
	r := gittest.New(t)
	fork := r.Commit("fork", files{"a": "a\n"})
	r.Git("tag", "-m", "annotated", "v1")
	r.Commit("ahead", nil)
	r.Git("checkout", "-b", "topic", fork)
	r.Commit("topic", nil)
	r.Git("checkout", "--orphan", "island")
	r.Commit("island", nil)
	repo, ctx := r.Open(), t.Context()
	for _, ref := range []string{"", "nope", "--all", "main\ntopic", "a b", "main:a", "main@{upstream}", strings.Repeat("1", 40)} {
		if id, err := repo.Resolve(ctx, ref); !errors.Is(err, git.ErrUnknownRef) {
			t.Errorf("Resolve(%q) = %q, %v", ref, id, err)
		}
	}
	if tag, base := must(repo.Resolve(ctx, "v1")), must(repo.MergeBase(ctx, "main", "topic")); tag != fork || base != fork {
		t.Errorf("got tag %s and merge base %s, want %s", tag, base, fork)
	}
	for ref, want := range map[string]error{"island": git.ErrNoMergeBase, "nope": git.ErrUnknownRef} {
		if _, err := repo.MergeBase(ctx, "main", ref); !errors.Is(err, want) {
			t.Errorf("merge base with %s: got %v, want %v", ref, err, want)
		}
	}
}

func TestBranches(t *testing.T) {
	r := gittest.New(t)
	repo := r.Open()
	want := func(current, def string) {
		t.Helper()
		b, err := repo.DefaultBranch(t.Context())
		if got := must(repo.CurrentBranch(t.Context())); got != current || b.String() != def || errors.Is(err, git.ErrNoDefaultBranch) != (def == "") {
			t.Errorf("got current %q, default %q, %v; want %q, %q", got, b, err, current, def)
		}
	}
	want("main", "")
	old := r.Commit("old", nil)
	r.Git("branch", "develop")
	r.Git("checkout", "-b", "fix/a")
	want("fix/a", "main")
	r.Git("update-ref", "refs/remotes/origin/master", old)
	want("fix/a", "origin/master")
	r.Git("update-ref", "refs/remotes/origin/release/2", old)
	r.Git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/release/2")
	r.Git("update-ref", "refs/remotes/upstream/main", old)
	want("fix/a", "origin/release/2")
	r.Git("update-ref", "refs/remotes/upstream/main", r.Commit("new", nil))
	r.Git("checkout", "--detach")
	want("", "upstream/main")
}

func TestRemotes(t *testing.T) {
	r := gittest.New(t)
	r.Git("remote", "add", "my.fork", "git@example.com:me/a.git")
	r.Git("remote", "add", "origin", "https://token:secret@example.com/a/b.git")
	want := []git.Remote{{Name: "origin", URL: "https://example.com/a/b.git"}, {Name: "my.fork", URL: "git@example.com:me/a.git"}}
	if diff := cmp.Diff(want, must(r.Open().Remotes(t.Context()))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestLog(t *testing.T) {
	r := gittest.New(t)
	root := r.Commit("root", files{"a": "a\n"})
	r.Git("checkout", "-b", "topic")
	r.Git("mv", "a", "b")
	r.Commit("move\n\n:100644 looks like a record\n", files{"c": "c\n"})
	r.Git("checkout", "main")
	r.Commit("empty", nil)
	r.Git("merge", "-m", "merge", "topic")
	repo := r.Open()
	for want, o := range map[string]git.LogOptions{
		"merge; empty; move a>b >c; root >a": {Files: true},
		"merge a>b >c; empty; root >a":       {Files: true, FirstParent: true},
		"empty; move":                        {Base: root, NoMerges: true},
		"move":                               {Head: "topic", Limit: 1},
		"move; root":                         {Until: r.Now.Add(-time.Minute)},
	} {
		var got []string
		for _, c := range must(repo.Log(t.Context(), o)) {
			for _, f := range c.Files {
				c.Subject += " " + f.OldPath + ">" + f.Path
			}
			got = append(got, c.Subject)
		}
		if got := strings.Join(got, "; "); got != want {
			t.Errorf("%+v: got %q, want %q", o, got, want)
		}
	}
	if c := must(repo.Log(t.Context(), git.LogOptions{Limit: 1}))[0]; len(c.Parents) != 2 || c.Kind != "merge" || !c.CommitDate.Equal(r.Now) {
		t.Errorf("got %+v", c)
	}
}

func TestStreamErrors(t *testing.T) {
	r := gittest.New(t)
	r.Commit("base", files{"a": numbered("long", 50_000)})
	repo, enough := r.Open(), errors.New("enough")
	if err := repo.Stream(t.Context(), func(*bufio.Reader) error { return enough }, "show"); !errors.Is(err, enough) {
		t.Errorf("stopped early: got %v", err)
	}
	if _, err := repo.Output(t.Context(), "show", "nope", "--"); err == nil || err.Error() != "git show: bad revision 'nope'" {
		t.Errorf("failed: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if err := repo.Stream(ctx, func(*bufio.Reader) error { cancel(); return nil }, "show"); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	if _, err := repo.Change(ctx, "", ""); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled change: got %v", err)
	}
}
