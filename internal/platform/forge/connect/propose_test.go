package connect_test

import (
	"testing"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
)

func TestPropose(t *testing.T) {
	onBoth(t, func(t *testing.T, s *forgetest.Server, dial func(string) forge.Client) {
		c, p := dial(forgetest.Token), forge.Proposal{Branch: "lore/learn", Target: "main", Title: "Learn", Description: "One.\n"}
		propose := func(number int, created bool) {
			t.Helper()
			m, got, err := forge.Propose(t.Context(), c, p)
			if err != nil || got != created || m.Number != number || !forge.SameText(m.Description, p.Description) {
				t.Fatalf("Propose = %+v, %v, %v; want number %d, %v", m, got, err, number, created)
			}
		}
		s.Update(func(st *forgetest.State) {
			st.Faults = []forgetest.Fault{{Match: "POST", Times: 1, Status: 502, Late: true}}
		})
		propose(1, true)
		s.Requests()
		if propose(1, false); len(s.Requests()) != 1 {
			t.Error("an unchanged proposal was written again")
		}
		p.Description = "Two."
		propose(1, false)
		if err := c.Close(t.Context(), 1); err != nil {
			t.Fatal(err)
		}
		if _, _, err := forge.Propose(t.Context(), dial(forgetest.ReadOnlyToken), p); !forge.Denied(err) {
			t.Errorf("with a token that may not write: %v", err)
		}
		propose(2, true)
	})
}
