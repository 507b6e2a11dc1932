package checking_test

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/checking/report"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git/gittest"
)

type files = map[string]string

const noXXX = `rule: {each: line, forbid: 'line.text contains "XXX"'}`

// A fixture is merge request 1 on a fake forge, with a real repository and a clock that each step advances.
type fixture struct {
	*testing.T
	forge  *forgetest.Server
	origin *gittest.Repo
	clone  *gittest.Repo // shallow, and new after each push
	now    time.Time
	token  string

	modelDown bool
	judged    int    // how often the model was asked
	log       string // what the last check said of its comments
}

// onBoth runs a test on each forge. The conventions are by id, without id and summary.
func onBoth(t *testing.T, config string, conventions files, test func(*fixture)) {
	t.Parallel()
	for _, kind := range []forge.Kind{forge.GitLab, forge.GitHub} {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			s := &fixture{T: t, origin: gittest.New(t), now: time.Date(2025, 3, 4, 0, 0, 0, 0, time.UTC), token: forgetest.Token}
			start := files{".lore/config.yaml": "version: 1\n" + config}
			for id, keys := range conventions {
				start[".lore/conventions/"+id+".yaml"] = fmt.Sprintf("id: %s\nsummary: Keep to %[1]s.\n%s\n", id, keys)
			}
			base := s.origin.Commit("Start", start)
			s.origin.Git("checkout", "-qb", "topic")
			s.forge = forgetest.New(t, kind, forgetest.State{
				MergeRequests: []forge.MergeRequest{{Number: 1, Title: "Fix it", Author: forge.User{Login: "author-1"}, SourceBranch: "topic", TargetBranch: "main", BaseSHA: base}},
				Roles:         files{"author-1": "write", "reviewer-1": "write", "maintainer-1": "maintain", "reader-1": "read", "merge-bot": "admin"},
				Forked:        []int{1}, PageSize: 2,
			})
			test(s)
		})
	}
}

// then makes something happen on the forge, a minute after the last thing.
func (s *fixture) then(happen func(*forgetest.State, *forge.MergeRequest)) {
	s.now = s.now.Add(time.Minute)
	s.forge.Update(func(st *forgetest.State) {
		st.Now, st.MergeRequests[0].UpdatedAt = s.now, s.now
		happen(st, &st.MergeRequests[0])
	})
}

// push dates its commit long ago, as an author can.
func (s *fixture) push(content files) {
	s.origin.Now = time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)
	head, base := s.origin.Commit("Work", content), s.origin.Git("merge-base", "main", "topic")
	s.clone = nil
	s.then(func(st *forgetest.State, m *forge.MergeRequest) {
		m.HeadSHA, m.BaseSHA = head, base
		st.Pushes = append(st.Pushes, forgetest.Push{Number: 1, SHA: head, Base: base, At: s.now})
	})
}

// rebase starts the branch afresh from a newer main, so that the old commits are on no branch.
func (s *fixture) rebase(content files) {
	s.origin.Git("checkout", "-q", "main")
	s.origin.Commit("Move on", files{"other.txt": s.now.String()})
	s.origin.Git("checkout", "-qB", "topic")
	s.push(content)
}

func (s *fixture) retitle(title string) {
	s.then(func(st *forgetest.State, m *forge.MergeRequest) {
		st.Renames = append(st.Renames, forge.Rename{ID: int64(500 + len(st.Renames)), Number: 1, At: s.now, From: m.Title, To: title})
		m.Title = title
	})
}

func (s *fixture) say(login, body string) (id int64) {
	s.then(func(st *forgetest.State, _ *forge.MergeRequest) {
		id = int64(len(st.Comments) + 1)
		st.Comments = append(st.Comments, forge.Comment{ID: id, Number: 1, Author: forge.User{Login: login}, Body: body, CreatedAt: s.now})
	})
	return id
}

func (s *fixture) edit(id int64, login string) {
	s.then(func(st *forgetest.State, _ *forge.MergeRequest) {
		st.Edits = append(st.Edits, forgetest.Edit{Comment: id, By: login})
	})
}

func (s *fixture) fail(faults ...forgetest.Fault) {
	s.forge.Update(func(st *forgetest.State) { st.Faults = faults })
}

func (s *fixture) access() forge.Access {
	return forge.Access{Token: s.token, Sleep: func(context.Context, time.Duration) error { return nil }}
}

func (s *fixture) project() *checking.Project {
	if s.clone == nil {
		s.clone = s.origin.Clone("--depth=1", "--branch=topic")
	}
	p := must(checking.Open(s.Context(), s.clone.Dir, ""))(s)
	s.Cleanup(func() { p.Close() })
	return p
}

// check runs the CI job, and wants the findings that stand to object to exactly these texts.
func (s *fixture) check(want ...string) *check.Result {
	s.Helper()
	env := must(s.forge.Job(1, s.TempDir()))(s)
	ci := checking.NewCI(*must(cienv.Detect(func(name string) string { return env[name] }))(s), s.access())
	outcome := must(ci.Check(s.Context(), s.project(), checking.Request{}, checking.Services{Judge: func(*checking.Rulebook) check.Judge { return s }}))(s)
	s.log = ci.PostComments(s.Context(), report.Report{Result: outcome.Result, Conventions: outcome.Rulebook.Conventions, Footer: ci.Footer(outcome.Result)})
	var got []string
	for _, f := range outcome.Result.Findings {
		got = append(got, f.Text)
	}
	if !slices.Equal(got, want) {
		s.Fatalf("findings on %q; want %q\nnotes: %q\nskips: %+v", got, want, outcome.Result.Notes, outcome.Result.Skipped)
	}
	return outcome.Result
}

func (s *fixture) wantNotes(r *check.Result, parts ...string) {
	s.Helper()
	s.wantText(strings.Join(r.Notes, "\n"), parts...)
}

func (s *fixture) wantText(text string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			s.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// Judge confirms every candidate, and objects to each new line that has "vague" in it.
func (s *fixture) Judge(_ context.Context, c *change.Change, cases []check.Case) (ruling check.Ruling, _ error) {
	if s.modelDown {
		return ruling, fmt.Errorf("the model is down")
	}
	s.judged++
	for _, next := range cases {
		if next.Convention.Rule != nil {
			ruling.Findings = append(ruling.Findings, next.Candidates...)
			continue
		}
		for _, file := range next.Files {
			for i, line := range strings.Split(string(must(fs.ReadFile(c.Head, file.Path))(s)), "\n") {
				if strings.Contains(line, "vague") {
					ruling.Findings = append(ruling.Findings, check.Finding{Convention: next.Convention.ID, Path: file.Path, Line: i + 1, Text: line, Source: line})
				}
			}
		}
	}
	return ruling, nil
}

func must[T any](value T, err error) func(*fixture) T {
	return func(s *fixture) T {
		if s.Helper(); err != nil {
			s.Fatal(err)
		}
		return value
	}
}
