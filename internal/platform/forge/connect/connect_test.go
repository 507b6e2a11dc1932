package connect_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
	"github.com/lore/lore/internal/platform/forge/forgetest"
)

var (
	sha   = strings.Repeat("a", 40)
	epoch = time.Date(2025, 3, 4, 0, 0, 0, 0, time.UTC)
)

// onBoth runs a test against each forge; dial makes a client with a token.
func onBoth(t *testing.T, test func(t *testing.T, s *forgetest.Server, dial func(token string) forge.Client)) {
	for _, kind := range []forge.Kind{forge.GitLab, forge.GitHub} {
		t.Run(string(kind), func(t *testing.T) {
			s := forgetest.New(t, kind, forgetest.State{Pipelines: map[int64]string{5: sha}})
			test(t, s, func(token string) forge.Client {
				c, err := connect.To(s.Project, forge.Access{Token: token, Sleep: func(context.Context, time.Duration) error { return nil }})
				if err != nil {
					t.Fatal(err)
				}
				return c
			})
		})
	}
}

func TestMergeRequest(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, dial func(string) forge.Client) {
		want := forge.MergeRequest{
			Number: 3, Title: "Add carts", Description: "Why.", Draft: true, Labels: []string{"a,b", "type::bug"},
			Author: forge.User{Login: "author-1"}, SourceBranch: "carts", TargetBranch: "main", HeadSHA: sha, BaseSHA: "b",
			State: forge.Open, CreatedAt: epoch, UpdatedAt: epoch,
		}
		s.Update(func(st *forgetest.State) { st.MergeRequests = []forge.MergeRequest{want} })
		c := dial("")
		got, err := c.MergeRequest(t.Context(), 3)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(&want, got, cmpopts.IgnoreFields(want, "URL", "Author.ID")); diff != "" {
			t.Error(diff)
		}
		if _, err := c.MergeRequest(t.Context(), 4); !forge.Denied(err) {
			t.Errorf("an absent merge request: %v", err)
		}
		for branch, open := range map[string]bool{"carts": true, "other": false} {
			if m, err := c.OpenFrom(t.Context(), branch); err != nil || (m != nil) != open {
				t.Errorf("OpenFrom(%q) = %v, %v", branch, m, err)
			}
		}
	})
}

func TestStatus(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, dial func(string) forge.Client) {
		status := forge.Status{Target: forge.Target{SHA: sha, Pipeline: 5}, Description: "🎉 a\nb " + strings.Repeat("é", 300)}
		s.Update(func(st *forgetest.State) {
			st.Faults = []forgetest.Fault{{Times: 1, Status: http.StatusConflict}, {Times: 1, Status: http.StatusBadGateway}}
		})
		for _, status.Outcome = range []forge.Outcome{forge.Success, forge.Success, forge.Failure, forge.Errored} {
			if err := dial(forgetest.Token).PostStatus(t.Context(), status); err != nil {
				t.Fatal(err)
			}
		}
		var states []string
		for _, got := range s.Statuses() {
			states = append(states, got.State)
			if got.Name != "lore/conventions" || !strings.HasPrefix(got.Description, "a b é") || !strings.HasSuffix(got.Description, "é…") {
				t.Errorf("posted %+v", got)
			}
		}
		want := map[forge.Kind]string{forge.GitLab: "[success success failed failed]", forge.GitHub: "[success success failure error]"}[s.Project.Kind]
		if fmt.Sprint(states) != want {
			t.Errorf("states = %v, want %v", states, want)
		}
		if err := dial(forgetest.ReadOnlyToken).PostStatus(t.Context(), status); !forge.Denied(err) {
			t.Errorf("with a fork's token: %v", err)
		}
	})
}

func TestRole(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, dial func(string) forge.Client) {
		want := map[string]forge.Role{"read": forge.Read, "write": forge.Write, "maintain": forge.Maintain, "admin": forge.Admin, "stranger": forge.NoRole, "": forge.NoRole}
		c := dial(forgetest.Token)
		for login, role := range want {
			s.Update(func(st *forgetest.State) {
				st.Private, st.Roles = true, map[string]string{"read": "read", "write": "write", "maintain": "maintain", "admin": "admin"}
				st.MergeRequests = []forge.MergeRequest{{Number: 1, Author: forge.User{Login: login}}}
			})
			m, err := c.MergeRequest(t.Context(), 1)
			if err != nil {
				t.Fatal(err)
			}
			if got, err := c.Role(t.Context(), m.Author); got != role || err != nil {
				t.Errorf("Role(%q) = %v, %v; want %v", login, got, err, role)
			}
		}
	})
}

// Paging by number alone would skip a merge request when an earlier one is edited between two pages.
func TestActivityWhileItChanges(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, dial func(string) forge.Client) {
		s.Update(func(st *forgetest.State) {
			st.PageSize = 3
			for n := 1; n <= 20; n++ { // eight share each date
				st.MergeRequests = append(st.MergeRequests, forge.MergeRequest{Number: n, CreatedAt: epoch.AddDate(0, 0, n/8)})
			}
			st.Faults = []forgetest.Fault{{After: 1, Times: 1, Hook: func(st *forgetest.State) { st.MergeRequests[0].UpdatedAt = epoch.AddDate(1, 0, 0) }}}
		})
		c, seen, cursor := dial(forgetest.Token), map[int]bool{}, ""
		for passes := 0; passes < 2; {
			page, err := c.Activity(t.Context(), time.Time{}, cursor)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range page.MergeRequests {
				seen[m.Number] = true
			}
			if cursor = page.Cursor; page.Last {
				passes++
			}
		}
		if len(seen) != 20 {
			t.Errorf("saw only %v", seen)
		}
	})
}
