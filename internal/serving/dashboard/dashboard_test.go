package dashboard

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git/gittest"
)

// hostile would run, fetch, notify or end its element if it were ever more than text.
const hostile = `</blockquote><script>document.title="ran"</script><img src=x onerror="document.title='ran'"> @everyone ![x](x.png)`

// shop is a project with a convention that drifts, one that graduated, one that is muted and one that is proposed.
func shop(t *testing.T) (repo *gittest.Repo, reviews string) {
	t.Helper()
	repo = gittest.New(t)
	quote, _ := json.Marshal(hostile + "\n::error::planted " + strings.Repeat("w", 200))
	graduate := "id: no-tabs\nsummary: Indent with spaces.\nrule: {each: line, forbid: 'line.text contains \"\\t\"'}\n" +
		"evidence: [{change: 1, thread: b, reviewer: reviewer-2}, {change: 2, thread: b}]\n"
	dismissals := ""
	for n := range 3 {
		dismissals += fmt.Sprintf(`{"version":1,"key":"k%d","convention":"plain-names","by":"reviewer-1","date":"2025-05-01","reason":"a name from the API","change":%d}`+"\n", n, n+1)
	}
	repo.Commit("Start", map[string]string{
		".lore/conventions/no-xxx.yaml": "id: no-xxx\nsummary: Leave no `XXX` behind.\nrule: {each: line, forbid: 'line.text contains \"XXX\"'}\n" +
			"examples: [{bad: XXX " + strings.Repeat("long ", 80) + ", good: fine}]\nevidence:\n" +
			"  - {change: 1, thread: a, reviewer: reviewer-1, url: 'javascript:void(0)', quote: " + string(quote) + "}\n" +
			"  - {change: 2, thread: a, url: 'https://example.com/2#note_1', quote: Another marker.}\n  - {change: 3, thread: a}\n",
		".lore/conventions/no-tabs.yaml":     graduate,
		".lore/conventions/plain-names.yaml": "id: plain-names\nsummary: Use plain names.\njudge: {question: 'Are the names plain?'}\n",
		".lore/conventions/short-title.yaml": "id: short-title\nsummary: Keep titles short.\nstatus: proposed\nrule: {require: len(title) < 50}\n",
		".lore/dismissals.jsonl":             dismissals,
	})
	repo.Now = repo.Now.AddDate(0, 1, 0)
	repo.Commit("Graduate", map[string]string{".lore/conventions/no-tabs.yaml": graduate + "scorecard: {saved_usd_per_change: 0.002}\n"})
	repo.Now = repo.Now.AddDate(0, 1, 0)
	for i, text := range []string{"fine", "fine", "XXX", "XXX", "XXX"} {
		repo.Commit("Add a note", map[string]string{fmt.Sprintf("note%d.txt", i): text + "\n"})
	}

	var changes []history.Change
	for n := 1; n <= 10; n++ {
		at := time.Date(2025, time.Month(n), 10, 9, 0, 0, 0, time.UTC)
		c := history.Change{Number: n, Author: "author-1", State: history.Merged, CreatedAt: at, MergedAt: at.Add(30 * day)}
		ask := func(id, reviewer, body string, wait time.Duration) {
			comments := []history.Comment{{Author: reviewer, Body: body, CreatedAt: at}}
			if wait > 0 {
				comments = append(comments, history.Comment{Author: c.Author, Body: "Done.", CreatedAt: at.Add(wait)})
			}
			c.Threads = append(c.Threads, history.Thread{ID: id, Path: "a.go", Line: 1, Comments: comments})
		}
		switch {
		case n <= 2:
			ask("a", "reviewer-1", "Remove this marker before merging.", time.Hour)
			ask("b", "reviewer-2", "Indent this with spaces instead.", time.Duration(2*n)*time.Hour)
		case n == 3:
			ask("a", "reviewer-1", "Remove this marker before merging.", 0)
			ask("c", "reviewer-2", "Should the refund round up here?", time.Hour)
		default:
			ask("d", "reviewer-3", "Please add a test for this.", time.Hour)
		}
		changes = append(changes, c)
	}
	reviews = filepath.Join(t.TempDir(), "reviews.jsonl")
	if err := history.Save(reviews, changes); err != nil {
		t.Fatal(err)
	}
	return repo, reviews
}

func build(t *testing.T, dir, reviews string) *Page {
	t.Helper()
	project, err := checking.Open(t.Context(), dir, "")
	if err != nil {
		t.Fatal(err)
	}
	defer project.Close()
	book, err := project.Rulebook(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	page, err := Build(t.Context(), Options{Project: project, Book: book, History: reviews})
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func render(t *testing.T, format func() ([]byte, error)) string {
	t.Helper()
	data, err := format()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestFigures(t *testing.T) {
	repo, reviews := shop(t)
	page := build(t, repo.Dir, reviews)

	concerns := map[string][]string{}
	for _, c := range page.Concerns() {
		concerns[c.Label] = c.IDs
	}
	equal(t, "concerns", concerns, map[string][]string{"1 drifting": {"no-xxx"}, "1 muted": {"plain-names"}, "1 proposed": {"short-title"}})
	equal(t, "typed", page.Typed.Series.Blocks(), "██▄········")
	equal(t, "cost", page.Cost.Series.String(), "before: $0.0020, 2025-04-04: $0")
	equal(t, "pairs", page.Pairs, []Pair{{"no-xxx", "no-tabs", 2, 10.0 / 3}})
	equal(t, "reviewers", page.Reviewers, []Reviewer{{"reviewer-1", 3, 100, []Ask{{"no-xxx", 3}}}, {"reviewer-2", 2, 66, []Ask{{"no-tabs", 2}}}})
	// The waits are 2 hours, 4 hours and a capped month; the last change had another request too.
	var effort []string
	for _, f := range page.Effort.Figures {
		effort = append(effort, f.Value)
	}
	equal(t, "effort", effort, []string{"25 minutes", "4 hours", "6 hours"})
	if u := page.Unwritten.Most; len(u) != 1 || u[0].ID != "tests-for-new-behaviour" || u[0].Comments != 7 {
		t.Errorf("unwritten: got %+v, want the seven requests for a test", u)
	}

	repo.Write(map[string]string{
		"CONTRIBUTING.md":    "Please add a test for new behaviour in the change that adds it.\n",
		".lore/record.jsonl": `{"version":1,"key":"g","kind":"graduated","convention":"no-tabs","date":"2025-04-01"}` + "\n",
	})
	page = build(t, repo.Dir, reviews)
	equal(t, "unwritten, once a guide says it", page.Unwritten.Total, 0)
	equal(t, "cost, dated by the record", page.Cost.Series.String(), "before: $0.0020, 2025-04-01: $0")
}

func TestQuotesStayText(t *testing.T) {
	repo, reviews := shop(t)
	page, again := build(t, repo.Dir, reviews), build(t, repo.Dir, reviews)
	html, markdown := render(t, page.HTML), render(t, page.Markdown)
	equal(t, "a second HTML page", render(t, again.HTML), html)
	equal(t, "scripts", strings.Count(html, "<script"), 1)
	for _, live := range []string{"<img", "javascript:", "\n::error", "ZgotmplZ"} {
		if strings.Contains(html+markdown, live) {
			t.Errorf("the output holds %q", live)
		}
	}
	for _, live := range []string{"<script", "@everyone", "![x]"} {
		if strings.Contains(markdown, live) {
			t.Errorf("the Markdown holds %q", live)
		}
	}
	for _, out := range []string{html, markdown} {
		if !strings.Contains(out, "&lt;script&gt;") || !strings.Contains(out, "https://example.com/2#note_1") {
			t.Errorf("a quote or its link is missing:\n%s", out)
		}
	}
}

func TestWhatIsNotKnownIsNotZero(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, ".lore", "conventions", "plain-names.yaml")
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte("id: plain-names\nsummary: Use plain names.\njudge: {question: 'Are they plain?'}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	page := build(t, dir, "")
	for _, f := range page.Figures()[1:] {
		equal(t, f.Label, f.Value, "–")
	}
	for _, out := range []string{render(t, page.HTML), render(t, page.Markdown)} {
		for _, reason := range []string{"No review history was read", "not a git repository", "cost of 1 convention is unknown"} {
			if !strings.Contains(out, reason) {
				t.Errorf("the page does not say %q", reason)
			}
		}
	}
}

func TestChartsStayShort(t *testing.T) {
	last := time.Date(2025, 12, 1, 0, 0, 0, 0, time.UTC)
	for years, want := range map[int]int{0: 1, 1: 13, 3: 13, 5: 11, 2000: maxPeriods} {
		c := newCalendar(&reviews{first: last.AddDate(-years, 0, 0), last: last})
		series, recent := c.tally([]*request{{at: last}, {at: last.AddDate(0, 0, -spanDays)}, {}})
		if len(series) != want || recent != 1 || series[len(series)-1].Value != 1 {
			t.Errorf("%d years: got %v and %d recent, want %d periods and one recent comment in the last", years, series, recent, want)
		}
	}
}
