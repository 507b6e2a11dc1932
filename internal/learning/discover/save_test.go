package discover

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/rules"
)

// write runs discovery on a .lore folder as --write does, and returns the folder's conventions afterwards.
func (h reviews) write(t *testing.T, dir, answers string) (Saved, *rules.Book) {
	t.Helper()
	load := func() *rules.Book {
		book, err := rules.Load(os.DirFS(dir), dir)
		if err != nil {
			t.Fatal(err)
		}
		return book
	}
	show := Show{Limit: 10, Refresh: true, Save: func(c rules.Convention) (string, error) { return rules.Save(dir, c) }}
	if answers != "" {
		show.Answers = strings.NewReader(answers)
	}
	saved, err := h.find(t, Options{Existing: load().Conventions}).Present(t.Context(), show)
	if err != nil {
		t.Fatal(err)
	}
	return saved, load()
}

func TestAnswersDecideLaterRuns(t *testing.T) {
	var h reviews
	h.askForTests(9)
	h.askForStoreOpen()
	h.say("Please squash.", "", "", "")
	h.say("Can you squash the fixups?", "", "", "")
	dir := t.TempDir()
	saved, book := h.write(t, dir, "what?\nr\nA\nq\n")
	want := Saved{Accepted: []string{"tests-for-new-behaviour"}, Rejected: []string{"use-store-open-shared"}, Proposed: []string{"no-fixup-commits"}}
	if diff := cmp.Diff(want, saved); diff != "" {
		t.Fatal(diff)
	}
	if c, _ := book.Find("tests-for-new-behaviour"); c.Status != rules.Trial || len(c.Evidence) != 5 {
		t.Errorf("got status %s with %d threads; want a trial with five", c.Status, len(c.Evidence))
	}

	// Only the one that was left open is asked about again, and the rejected one does not return with more evidence.
	h.askForStoreOpen()
	saved, book = h.write(t, dir, "a\na\na\n")
	if diff := cmp.Diff(Saved{Accepted: []string{"no-fixup-commits"}}, saved); diff != "" || len(book.Conventions) != 3 {
		t.Errorf("got %d files; difference:\n%s", len(book.Conventions), diff)
	}
}

func TestRenamedConventionIsKnownByItsEvidence(t *testing.T) {
	for _, status := range []rules.Status{rules.Active, rules.Retired} {
		var h reviews
		h.askForTests(3)
		c := h.find(t, Options{}).Proposals[0].File()
		c.ID, c.Summary, c.Status = "cover-it", "Cover it.", status
		c.Evidence = append(c.Evidence, rules.Evidence{URL: "https://example.com/meeting", Quote: "Agreed."})
		dir := t.TempDir()
		if _, err := rules.Save(dir, c); err != nil {
			t.Fatal(err)
		}
		h.askForTests(1)
		_, book := h.write(t, dir, "")
		want := map[rules.Status]string{rules.Active: " t1 t2 t3 t4", rules.Retired: " t1 t2 t3"}[status]
		if got := book.Conventions[0]; len(book.Conventions) != 1 || got.Summary != c.Summary || got.Status != status || threads(got.Evidence) != want {
			t.Errorf("%s: got %+v", status, book.Conventions)
		}
	}
}
