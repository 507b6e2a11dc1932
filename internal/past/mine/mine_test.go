package mine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
)

var epoch = time.Date(2025, 3, 4, 0, 0, 0, 0, time.UTC)

// busy is a project with seven closed changes and an open one, served three records to a page.
func busy() forgetest.State {
	st := forgetest.State{PageSize: 3, Roles: map[string]string{"reviewer-0": "write", "reviewer-1": "read"}}
	for n := 1; n <= 8; n++ {
		day, id := epoch.AddDate(0, 0, n), int64(n*10)
		state := []forge.State{forge.Open, forge.Closed, forge.Merged, forge.Merged}[min(n%8, 3)]
		st.MergeRequests = append(st.MergeRequests, forge.MergeRequest{
			Number: n, Title: "Change", State: state, Author: forge.User{Login: "author-1"}, CreatedAt: day, UpdatedAt: day.Add(time.Hour),
		})
		at, thread := &forge.Position{Path: "a.go", Line: 1}, fmt.Sprint("t", n)
		st.Comments = append(st.Comments,
			forge.Comment{ID: id, Number: n, Thread: thread, Author: forge.User{Login: fmt.Sprint("reviewer-", n%2)}, Body: "wrap this", CreatedAt: day, Position: at},
			forge.Comment{ID: id + 1, Number: n, Thread: thread, Author: forge.User{Login: "author-1"}, Body: "done", CreatedAt: day.Add(time.Minute), Position: at},
			forge.Comment{ID: id + 2, Number: n, Author: forge.User{Login: "coverage-bot"}, Body: "80%", CreatedAt: day.Add(2 * time.Minute)})
		st.Renames = append(st.Renames, forge.Rename{ID: id + 3, Number: n, At: day, By: forge.User{Login: "reviewer-0"}, From: "cart: a<b> & c", To: "cart: Change"})
	}
	return st
}

func onBoth(t *testing.T, test func(t *testing.T, s *forgetest.Server, o Options)) {
	for _, kind := range []forge.Kind{forge.GitLab, forge.GitHub} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			s := forgetest.New(t, kind, busy())
			test(t, s, afresh(t, Options{
				Project: s.Project, Repo: gittest.New(t).Open(), Now: epoch, Progress: io.Discard,
				Access: forge.Access{Token: forgetest.Token, Sleep: func(context.Context, time.Duration) error { return nil }},
			}))
		})
	}
}

// afresh returns the options with no history and an empty cache.
func afresh(t *testing.T, o Options) Options {
	o.CacheDir = t.TempDir()
	o.File = filepath.Join(o.CacheDir, "history.jsonl")
	return o
}

func run(t *testing.T, o Options) (Summary, []history.Change) {
	t.Helper()
	summary, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	changes, err := history.Load(t.Context(), o.File)
	if err != nil {
		t.Fatal(err)
	}
	return summary, changes
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func outline(c history.Change) string {
	text := fmt.Sprint(c.Number, " ", c.State)
	for _, e := range c.TitleEdits {
		text += fmt.Sprintf(" (%s: %s -> %s)", e.By, e.From, e.To)
	}
	for _, t := range c.Threads {
		text += " |"
		for _, comment := range t.Comments {
			text += fmt.Sprintf(" %s/%s:%s", comment.Author, comment.Role, comment.Body)
		}
	}
	return text
}

func TestMine(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		for _, old := range []bool{false, true} {
			s.Update(func(st *forgetest.State) { st.OldServer = old })
			summary, changes := run(t, afresh(t, o))
			if summary.Added != 7 || summary.Threads != 14 || len(changes) != 7 {
				t.Fatalf("summary %+v, %d changes", summary, len(changes))
			}
			const edit, rest = " (reviewer-0: cart: a<b> & c -> cart: Change) | ", ":wrap this author-1/contributor:done | coverage-bot/bot:80%"
			for i, want := range []string{"1 closed" + edit + "reviewer-1/contributor" + rest, "2 merged" + edit + "reviewer-0/maintainer" + rest} {
				if got := outline(changes[i]); got != want {
					t.Errorf("got  %s\nwant %s", got, want)
				}
			}
		}
	})
}

func TestIncremental(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		s.Update(func(st *forgetest.State) { st.PageSize = 0 })
		run(t, o)
		// GitHub: four listings and three people. GitLab: one listing, two requests for each change, three people.
		if got, want := len(s.Requests()), map[forge.Kind]int{forge.GitHub: 7, forge.GitLab: 18}[s.Project.Kind]; got != want {
			t.Errorf("the first run made %d requests, want %d", got, want)
		}
		if summary, _ := run(t, o); summary.Added+summary.Updated > 0 || len(s.Requests()) > 4 {
			t.Errorf("with nothing new: %+v", summary)
		}
		later := epoch.AddDate(1, 0, 0)
		s.Update(func(st *forgetest.State) {
			st.MergeRequests[7].State, st.MergeRequests[7].UpdatedAt = forge.Merged, later
			st.MergeRequests[0].UpdatedAt, st.Comments[0].UpdatedAt, st.Comments[0].Body = later, later, "edited"
		})
		summary, changes := run(t, o)
		if summary.Added != 1 || summary.Updated != 1 || len(changes) != 8 {
			t.Fatalf("summary %+v, %d changes", summary, len(changes))
		}
		if got := outline(changes[0]) + outline(changes[7]); strings.Count(got, "edited") != 1 || strings.Count(got, "wrap this") != 1 {
			t.Errorf("the edit, or the comment from while the change was open, is lost or doubled: %s", got)
		}
	})
}

// Each run is allowed three requests, then stopped by a rate limit, an outage or a cancellation.
func TestResume(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		run(t, o)
		want := read(t, o.File)
		for _, how := range []string{"limit", "outage", "cancel"} {
			o := afresh(t, o)
			for runs, err := 0, errors.New("not begun"); err != nil; runs++ {
				ctx, cancel := context.WithCancel(t.Context())
				s.Update(func(st *forgetest.State) {
					st.Quota, st.Faults = nil, nil
					switch how {
					case "limit":
						st.Quota = &forgetest.Quota{Remaining: 3, Limit: 60, ResetSeconds: 3600}
					case "outage":
						st.Faults = []forgetest.Fault{{After: 3}}
					default:
						st.Faults = []forgetest.Fault{{After: 3, Hook: func(*forgetest.State) { cancel() }}}
					}
				})
				_, err = Run(ctx, o)
				cancel()
				if runs > 60 || runs == 0 && err == nil || how == "limit" && err != nil && !forge.Limited(err) {
					t.Fatalf("%s, run %d: %v", how, runs, err)
				}
			}
			if got := read(t, o.File); !bytes.Equal(got, want) {
				t.Errorf("after %s:\n%s\nwant:\n%s", how, got, want)
			}
		}
	})
}

// A kill leaves some prefix of the journal, and no new history.
func TestKilledAtAnyWrite(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *forgetest.Server, o Options) {
		run(t, o)
		journals, _ := filepath.Glob(filepath.Join(o.CacheDir, "mine", "*.jsonl"))
		want, whole := read(t, o.File), read(t, journals[0])
		for cut := 0; cut < len(whole); cut += 701 {
			if err := errors.Join(os.Remove(o.File), os.WriteFile(journals[0], whole[:cut], 0o600)); err != nil {
				t.Fatal(err)
			}
			if run(t, o); !bytes.Equal(read(t, o.File), want) {
				t.Fatalf("the history differs after a cut at byte %d", cut)
			}
		}
	})
}

func TestTwoAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *forgetest.Server, o Options) {
		var summaries [2]Summary
		var errs [2]error
		var wg sync.WaitGroup
		for i := range summaries {
			wg.Go(func() { summaries[i], errs[i] = Run(t.Context(), o) })
		}
		wg.Wait()
		if err := errors.Join(errs[:]...); err != nil || summaries[0].Added+summaries[1].Added != 7 {
			t.Errorf("%+v, %v", summaries, err)
		}
	})
}

func TestThrottledAndFlaky(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		var progress strings.Builder
		o.Progress, o.Access.Patience = &progress, time.Minute
		s.Update(func(st *forgetest.State) {
			st.Faults = []forgetest.Fault{{After: 1, Times: 2, Status: 429, RetryAfter: "20"}, {After: 4, Times: 2, Status: 502}, {After: 6, Times: 1}}
		})
		if summary, _ := run(t, o); summary.Threads != 14 || !strings.Contains(progress.String(), "waiting 20s") {
			t.Errorf("%+v\n%s", summary, &progress)
		}
	})
}

func TestLeavesQuotaForChecks(t *testing.T) {
	s := forgetest.New(t, forge.GitHub, forgetest.State{Quota: &forgetest.Quota{Remaining: 102, Limit: 1000, ResetSeconds: 3600}})
	_, err := Run(t.Context(), afresh(t, Options{Project: s.Project, Progress: io.Discard}))
	if requests := s.Requests(); !forge.Limited(err) || len(requests) != 2 {
		t.Errorf("%v after %v", err, requests)
	}
}

func TestWhatTheForgeWithholds(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		o.Reviews = 100
		s.Update(func(st *forgetest.State) {
			st.PageSize, st.Hidden = 1, []int64{20, 21} // GitLab's first page of !2 is empty
			st.Reviews = []forge.Comment{{ID: 1, Number: 2, Body: "needs a changelog"}}
			st.Faults = []forgetest.Fault{
				{Match: "/members/", Status: http.StatusForbidden}, {Match: "/permission", Status: http.StatusForbidden},
				{Match: "/5/", Status: http.StatusInternalServerError}, {Match: "/6/", Status: http.StatusNotFound},
			}
		})
		summary, err := Run(t.Context(), o)
		if notes := fmt.Sprint(summary.Notes); summary.Added != 5 || !strings.Contains(fmt.Sprint(err), "failed on 1 of 7") ||
			!strings.Contains(notes, "roles are left out") || !strings.Contains(notes, "6 is left out") {
			t.Errorf("%+v, %v", summary, err)
		}
		s.Update(func(st *forgetest.State) { st.Faults = st.Faults[:2] })
		_, changes := run(t, o)
		got := outline(changes[1])
		if len(changes) != 7 || !strings.Contains(got, "80%") || strings.Contains(got, "maintainer") || strings.Contains(got, "changelog") != (s.Project.Kind == forge.GitHub) {
			t.Errorf("%d changes; %s", len(changes), got)
		}
	})
}

func TestAMovedProjectReplacesItsCachedHistory(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *forgetest.Server, o Options) {
		o.File = history.DefaultPath(o.CacheDir, t.TempDir())
		if err := history.Save(o.File, []history.Change{{Number: 99, Repo: "acme/former-name"}}); err != nil {
			t.Fatal(err)
		}
		if summary, changes := run(t, o); summary.Added == 0 || summary.Added != len(changes) {
			t.Errorf("got %+v; want only this project's changes", summary)
		}
	})
}

func TestSince(t *testing.T) {
	onBoth(t, func(t *testing.T, _ *forgetest.Server, o Options) {
		o.Since = epoch.AddDate(0, 0, 6)
		if _, changes := run(t, o); len(changes) != 2 || !slices.ContainsFunc(changes[0].Threads, func(t history.Thread) bool { return len(t.Comments) == 2 }) {
			t.Errorf("since the sixth day: %+v", changes)
		}
		o.Since = time.Time{}
		if summary, _ := run(t, o); summary.Added != 5 || summary.Threads != 14 {
			t.Errorf("then all: %+v", summary)
		}
		o.Project.Path = "acme/other"
		if _, err := Run(t.Context(), o); !strings.Contains(fmt.Sprint(err), `is the history of "acme/shop"`) {
			t.Errorf("into another project's file: %v", err)
		}
	})
}

func TestGitHubListingsThatFail(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, o Options) {
		if o.Project.Kind != forge.GitHub {
			return
		}
		run(t, o)
		want := string(read(t, o.File))
		// First a small page of review comments is served, and then none.
		for _, above := range []int{50, 1} {
			s.Update(func(st *forgetest.State) { st.SlowAbove = above })
			o = afresh(t, o)
			run(t, o)
			if got := string(read(t, o.File)); got != want {
				t.Errorf("with a 502 above %d comments a page, the history is\n%s\nwant\n%s", above, got, want)
			}
		}
		s.Requests()
		if summary, _ := run(t, o); summary.Updated != 0 || strings.Contains(strings.Join(s.Requests(), " "), "/pulls/7/comments") {
			t.Errorf("a second run read old pull requests again: %+v", summary)
		}

		s.Update(func(st *forgetest.State) { st.NoIssues = true })
		summary, _ := run(t, afresh(t, o))
		if summary.Threads != 14 || !strings.Contains(strings.Join(summary.Notes, " "), "issues: read") {
			t.Errorf("without the right to list events: %+v", summary)
		}
	})
}
