package git_test

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// diverged returns a repository whose main is more commits past topic's fork than one fetch brings.
func diverged(t *testing.T) (r *gittest.Repo, fork string) {
	r = gittest.New(t)
	fork = r.Commit("fork", files{"a": "a\n"})
	tip := fork
	for range 70 {
		tip = r.Git("commit-tree", "-p", tip, "-m", "ahead", fork+"^{tree}")
	}
	r.Git("checkout", "-b", "topic")
	r.Git("branch", "--force", "main", tip)
	r.Commit("one", files{"b": "b\n"})
	r.Commit("two", nil)
	return r, fork
}

func TestDeepenShallowClone(t *testing.T) {
	origin, fork := diverged(t)
	for _, unpushed := range []int{0, 1} {
		clone := origin.Clone("--depth=1", "--branch=topic")
		for range unpushed {
			clone.Commit("local", nil)
		}
		refs := func() string { return clone.Git("for-each-ref", "refs/heads", "refs/remotes", "refs/tags") }
		repo, ctx, from, before := clone.Open(), t.Context(), git.Source{Remote: "origin"}, refs()
		target := must(repo.Fetch(ctx, from, "refs/heads/main"))
		if _, err := repo.MergeBase(ctx, target, "HEAD"); !errors.Is(err, git.ErrNoMergeBase) || !strings.Contains(err.Error(), "--unshallow") {
			t.Errorf("before deepening: got %v", err)
		}
		if _, err := repo.Deepen(ctx, git.Source{Remote: t.TempDir()}, target, "HEAD"); !errors.Is(err, git.ErrNoMergeBase) {
			t.Errorf("with nowhere to fetch from: got %v", err)
		}
		base := must(repo.Deepen(ctx, from, target, "HEAD"))
		c := must(repo.Change(ctx, base, "HEAD"))
		wantFiles(t, c, "added b +1 -0 [{1 0 1 1}]")
		if base != fork || len(c.Commits) != 2+unpushed || refs() != before {
			t.Errorf("got base %s, %d commits and refs\n%s\nwant %s and refs\n%s", base, len(c.Commits), refs(), fork, before)
		}
	}
}

// A merge of the target brings a merge base into reach while the branch's older commits are still cut off.
func TestDeepenPastAnEarlyMergeBase(t *testing.T) {
	origin := gittest.New(t)
	origin.Commit("fork", nil)
	origin.Git("checkout", "-b", "topic")
	origin.Commit("one", nil)
	origin.Commit("two", nil)
	origin.Git("checkout", "main")
	target := origin.Commit("ahead", nil)
	origin.Git("checkout", "topic")
	origin.Git("merge", "-m", "merge", "main")
	repo := origin.Clone("--depth=2").Open()
	base := must(repo.Deepen(t.Context(), git.Source{Remote: "origin"}, target, "HEAD"))
	if c := must(repo.Change(t.Context(), base, "HEAD")); len(c.Commits) != 3 {
		t.Errorf("got commits %v, want one, two and the merge", c.Commits)
	}
}

func TestFetchDepth(t *testing.T) {
	origin := gittest.New(t)
	origin.Commit("first", nil)
	full := origin.Clone().Open()
	wanted := origin.Commit("second", files{"a": "a\n"})
	origin.Commit("third", nil)
	empty := must(git.InitBare(t.Context(), t.TempDir()))
	defer empty.Close()
	for repo, shallow := range map[*git.Repo]bool{full: false, empty: true} {
		id := must(repo.Fetch(t.Context(), git.Source{Remote: origin.Dir}, wanted))
		data, err := fs.ReadFile(repo.Tree(t.Context(), id), "a")
		if got := must(repo.Shallow(t.Context())); id != wanted || string(data) != "a\n" || got != shallow {
			t.Errorf("got %s with %q, %v, shallow %t", id, data, err, got)
		}
	}
}

func TestFetchOverHTTP(t *testing.T) {
	origin := gittest.New(t)
	tip := origin.Commit("base", nil)
	const header = "Bearer it's-secret"
	var mu sync.Mutex
	var strays []string
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		strays = append(strays, r.Header.Get("Authorization"))
		http.NotFound(w, r)
	}))
	defer other.Close()
	backend := &cgi.Handler{Path: must(exec.LookPath("git")), Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + origin.Dir, "GIT_HTTP_EXPORT_ALL=1"}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasPrefix(r.URL.Path, "/slow"):
			<-r.Context().Done()
		case strings.HasPrefix(r.URL.Path, "/moved"):
			http.Redirect(w, r, other.URL+r.URL.RequestURI(), http.StatusFound)
		case strings.HasPrefix(r.URL.Path, "/echo"):
			http.Error(w, "bad token "+r.Header.Get("Authorization"), http.StatusForbidden)
		case !slices.Equal(r.Header.Values("Authorization"), []string{header}):
			http.Error(w, "who?", http.StatusUnauthorized)
		default:
			backend.ServeHTTP(w, r)
		}
	}))
	defer server.Close()

	t.Setenv("no_proxy", "*")
	clone := gittest.New(t)
	clone.Git("config", "http."+server.URL+"/.extraHeader", "Authorization: left by the checkout")
	repo := clone.Open()
	fetch := func(url string, timeout time.Duration) (string, error) {
		return repo.Fetch(t.Context(), git.Source{Remote: url, Header: "Authorization: " + header, HeaderURL: server.URL + "/", Timeout: timeout}, "refs/heads/main")
	}
	if id, err := fetch(server.URL+"/.git", 0); id != tip {
		t.Errorf("got %q, %v; want %s", id, err, tip)
	}
	for _, url := range []string{server.URL + "/moved", server.URL + "/echo", other.URL} {
		if _, err := fetch(url, 0); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: got %v", url, err)
		}
	}
	if _, err := fetch(server.URL+"/slow", 100*time.Millisecond); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a server that hangs: got %v", err)
	}
	if _, err := repo.Fetch(t.Context(), git.Source{Remote: server.URL + "/.git"}, "refs/heads/main"); err == nil || !strings.Contains(err.Error(), "prompts disabled") {
		t.Errorf("without credentials: got %v", err)
	}
	mu.Lock()
	defer mu.Unlock()
	if !slices.Equal(strays, []string{""}) {
		t.Errorf("the other host got the headers %q, want one request without any", strays)
	}
}
