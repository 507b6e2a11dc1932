package discover

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
)

// reviews builds a history in which each comment is a change of its own, a week after the last.
type reviews []history.Change

func (h *reviews) say(body, path, before, after string) *history.Change {
	n := len(*h) + 1
	at := time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC).AddDate(0, 0, 7*n)
	thread := history.Thread{
		ID:       fmt.Sprint("t", n),
		Comments: []history.Comment{{Author: fmt.Sprint("reviewer-", n%2+1), CreatedAt: at, Body: body, URL: fmt.Sprint("https://example.com/", n)}},
	}
	if path != "" {
		thread.Path, thread.Line, thread.Commented, thread.DiffHunk = path, 1, before, "@@ -1,0 +1 @@\n+"+before
		thread.Before, thread.After, thread.Changed = before, after, new(true)
	}
	*h = append(*h, history.Change{Number: n, Author: "author-1", State: history.Merged, MergedAt: at, Threads: []history.Thread{thread}})
	return &(*h)[n-1]
}

func (h *reviews) askForStoreOpen() {
	h.say("Use store.OpenShared here.", "api/users.go", "\tdb := store.Open(usersPath)", "\tdb := store.OpenShared(usersPath)")
	h.say("store.OpenShared, please", "jobs/mail.go", "\tqueue := store.Open(cfg.Mail)", "\tqueue := store.OpenShared(cfg.Mail)")
	h.say("nit: this should be store.OpenShared", "cli/dump.go", "\tin := store.Open(args[0])", "\tin := store.OpenShared(args[0])")
}

func (h *reviews) askForTests(n int) {
	for i := range n {
		h.say([]string{"Could you add a test for the empty list?", "This needs a regression test.", "Is there a test for the timeout?"}[i%3], "", "", "")
	}
}

func (h reviews) find(t *testing.T, options Options) *Result {
	t.Helper()
	options.History = filepath.Join(t.TempDir(), "history.jsonl")
	if err := history.Save(options.History, h); err != nil {
		t.Fatal(err)
	}
	result, err := Find(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range result.Proposals {
		if _, err := rules.Format(p.File(), nil); err != nil {
			t.Errorf("%s cannot be saved: %v", p.ID, err)
		}
	}
	return result
}

func ids(r *Result) []string {
	var all []string
	for _, p := range r.Proposals {
		all = append(all, p.ID)
	}
	return all
}

func threads(evidence []rules.Evidence) string {
	var all []string
	for _, e := range evidence {
		all = append(all, e.Thread)
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func proposal(t *testing.T, r *Result, id string) Proposal {
	t.Helper()
	i := slices.Index(ids(r), id)
	if i < 0 {
		t.Fatalf("no proposal %s among %v", id, ids(r))
	}
	return r.Proposals[i]
}

// fires reports whether a proposal's rule, once accepted, objects to a new file.
func fires(t *testing.T, p Proposal, path, content string) bool {
	t.Helper()
	c := p.File()
	c.Status, c.Judge = rules.Trial, nil
	set, err := check.Compile([]rules.Convention{c})
	if err != nil {
		t.Fatal(err)
	}
	result, err := set.Run(t.Context(), change.Between(nil, map[string]string{path: content}), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return len(result.Findings) > 0
}

func repoWith(t *testing.T, files map[string]string) *git.Repo {
	t.Helper()
	r := gittest.New(t)
	r.Commit("Start", files)
	return r.Open()
}

func TestOwnConventionGetsARuleFromItsPairs(t *testing.T) {
	var h reviews
	h.askForStoreOpen()
	p := proposal(t, h.find(t, Options{}), "use-store-open-shared")
	if p.Summary != "Use `store.OpenShared` instead of `store.Open`." || p.Tier != rules.Mechanical || threads(p.Evidence) != "t1 t2 t3" {
		t.Errorf("got %q, %s, from %s", p.Summary, p.Tier, threads(p.Evidence))
	}
	const file = "package p\n\nimport \"example.com/store\"\n\nvar x = store.%s(\"x\")\n"
	if !fires(t, p, "p.go", fmt.Sprintf(file, "Open")) || fires(t, p, "p.go", fmt.Sprintf(file, "OpenShared")) {
		t.Errorf("the rule does not tell the two calls apart: %+v", p.Rule)
	}
}

func TestOwnConventionInAnotherLanguage(t *testing.T) {
	var h reviews
	h.say("Use clock.utc_now instead", "app/a.py", "    start = datetime.now()", "    start = clock.utc_now()")
	h.say("clock.utc_now please", "app/b.py", "    if datetime.now() > due:", "    if clock.utc_now() > due:")
	h.say("We use clock.utc_now for this.", "lib/c.py", "    return datetime.now() - age", "    return clock.utc_now() - age")
	p := proposal(t, h.find(t, Options{}), "use-clock-utc-now")
	if p.Rule == nil || !fires(t, p, "d.py", "t = datetime.now()\n") || fires(t, p, "d.md", "t = datetime.now()\n") {
		t.Errorf("got paths %v and rule %+v", p.Paths, p.Rule)
	}
}

func TestOptionsAreFitted(t *testing.T) {
	var h reviews
	for _, body := range []string{"This line is too long.", "Long line, please wrap.", "nit: line length"} {
		h.say(body, "src/a.c", strings.Repeat("x", 110), strings.Repeat("x", 95)+"\n"+strings.Repeat("x", 15))
	}
	p := proposal(t, h.find(t, Options{}), "line-length")
	if got := string(p.Rule.Options["width"]); got != "100" || !slices.Equal(p.Paths, []string{"**/*.c"}) {
		t.Errorf("got width %s in %v; want 100 in C files", got, p.Paths)
	}
	if want := "Keep lines of code and comments to 100 characters."; p.Summary != want {
		t.Errorf("got summary %q; want %q", p.Summary, want)
	}
}

func TestARuleIsNoStricterThanWhatWasMerged(t *testing.T) {
	var h reviews
	for i := range 3 {
		h.say("Resolve this XXX before merging.", fmt.Sprint("src/", i, ".c"), "// XXX later", "")
	}
	for _, c := range []struct {
		broken int // of 12 merged changes
		tier   rules.Tier
		blocks bool
	}{{0, rules.Mechanical, true}, {2, rules.Mechanical, false}, {5, rules.Structural, false}} {
		r := gittest.New(t)
		r.Commit("Start", map[string]string{"README": "A project.\n"})
		for i := range 12 {
			line := "// Done.\n"
			if i < c.broken {
				line = "// XXX later\n"
			}
			r.Commit("Add a file", map[string]string{fmt.Sprint("src/new", i, ".c"): line})
		}
		p := proposal(t, h.find(t, Options{Repo: r.Open()}), "no-xxx-comments")
		if p.Tier != c.tier || (p.EffectiveSeverity() == rules.Error) != c.blocks {
			t.Errorf("broken %d times: got a %s %s", c.broken, p.Tier, p.EffectiveSeverity())
		}
		if want := fmt.Sprintf("on %d of 12 recently merged changes", c.broken); !strings.Contains(p.Describe(1), want) {
			t.Errorf("want %q in\n%s", want, p.Describe(1))
		}
	}
}

func TestOnlyARequestThatStandsAloneIsProposed(t *testing.T) {
	var h reviews
	for i, bodies := range [][2]string{
		{"Is the bound still right under FAST_PATH?", "Move this inside the block above."},
		{"Under FAST_PATH the bound is never reached.", "Could you move this inside the block above?"},
		{"I think FAST_PATH changes the bound.", "nit: move this inside the block above"},
	} {
		h.say(bodies[0], fmt.Sprint("a", i, ".c"), "\tassert(bound > 0);", "\tassert(bound > 0);").Threads[0].Before = ""
		h[len(h)-1].Threads[0].After = ""
		h.say(bodies[1], fmt.Sprint("b", i, ".c"), "\tflush(out);", "")
	}
	if got := ids(h.find(t, Options{})); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestCatalogueRuleIsFoundWithoutEnglish(t *testing.T) {
	var h reviews
	for i, body := range []string{"bitte nicht vergleichen", "Fehler nicht direkt vergleichen", "so kann man nicht vergleichen"} {
		h.say(body, "a.go", fmt.Sprintf("\tdone%d := err == ErrDone", i), fmt.Sprintf("\tdone%d := errors.Is(err, ErrDone)", i))
	}
	if got := threads(proposal(t, h.find(t, Options{}), "errors-is").Evidence); got != "t1 t2 t3" {
		t.Errorf("got threads %s", got)
	}
}

func TestGeneralConventionNeedsNoModelInPython(t *testing.T) {
	var h reviews
	h.say("Please remove the commented-out code.", "a.py", "# load(path)", "")
	h.say("Why is this commented out?", "b.py", "# total = 0", "")
	h.say("remove?", "c.py", "# import os", "")
	p := proposal(t, h.find(t, Options{}), "no-commented-out-code")
	if p.Tier != rules.Mechanical || !fires(t, p, "d.py", "# save(path)\n") || fires(t, p, "d.py", "# Saving is slow.\n") {
		t.Errorf("got a %s convention with rule %+v", p.Tier, p.Rule)
	}
}

func TestWhatIsNoEvidence(t *testing.T) {
	var h reviews
	for range 4 {
		for _, body := range []string{"LGTM", "Done", "typo", "nit: typo", "recheck", "Thanks, looks good to me!"} {
			h.say(body, "a.go", "\tx := 1", "\tx := 2")
		}
		h.say("Please add a test.", "", "", "").Threads[0].Comments[0].Role = history.Bot
		h.say("Please add a test.", "", "", "").Threads[0].Comments[0].Author = "author-1"
	}
	h.say("Why does the cache outlive the request?", "a.go", "\tcache.Keep()", "")
	h.say("This needs a test.", "", "", "")
	result := h.find(t, Options{})
	if len(result.Proposals) > 0 || !strings.Contains(strings.Join(result.Notes, "\n"), "thin: 2 review requests in 34 changes") {
		t.Errorf("got %v and notes %q", ids(result), result.Notes)
	}
}

func TestOneStackRanksBelowSeparateOccasions(t *testing.T) {
	var h reviews
	for range 5 {
		comment := &h.say("Please squash these commits.", "", "", "").Threads[0].Comments[0]
		comment.Author, comment.CreatedAt = "reviewer-1", time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	h.askForTests(3)
	result := h.find(t, Options{})
	if diff := cmp.Diff([]string{"tests-for-new-behaviour", "no-fixup-commits"}, ids(result)); diff != "" {
		t.Fatal(diff)
	}
	if s := result.Proposals[1].Support; s.Changes != 5 || s.Occasions != 1 {
		t.Errorf("got %+v; want five changes on one occasion", s)
	}
}

func TestContradictionsAreShown(t *testing.T) {
	var h reviews
	h.askForStoreOpen()
	h.say("Plain store.Open is better here than store.OpenShared.", "api/keys.go", "\tk := store.OpenShared(keys)", "\tk := store.Open(keys)")
	h.askForTests(3)
	h.say("No need for a test here.", "", "", "")
	result := h.find(t, Options{})
	for id, want := range map[string][2]string{"use-store-open-shared": {"t1 t2 t3", "t4"}, "tests-for-new-behaviour": {"t5 t6 t7", "t8"}} {
		p := proposal(t, result, id)
		if got := [2]string{threads(p.Evidence), threads(p.Contradictions)}; got != want || !strings.Contains(p.Describe(1), "against:") {
			t.Errorf("%s: got threads for and against %q, want %q, in:\n%s", id, got, want, p.Describe(1))
		}
	}
}

func TestUntilHidesTheFuture(t *testing.T) {
	var h reviews
	h.askForTests(6)
	if got := threads(h.find(t, Options{Until: h[3].MergedAt}).Proposals[0].Evidence); got != "t1 t2 t3" {
		t.Errorf("got threads %s, want the first three", got)
	}
}

func TestTheQuoteThatAsksMostPlainlyComesFirst(t *testing.T) {
	var h reviews
	h.say("ditto", "web/a.go", "\tdb := store.Open(a)", "\tdb := store.OpenShared(a)")
	h.askForStoreOpen()
	p := proposal(t, h.find(t, Options{}), "use-store-open-shared")
	if last := p.Evidence[len(p.Evidence)-1]; last.Quote != "ditto" || p.Evidence[0].Quote != "Use store.OpenShared here." {
		t.Errorf("got %+v; want a whole sentence first, and ditto last", p.Evidence)
	}
}

func TestWrittenRulesAreMarked(t *testing.T) {
	var h reviews
	h.askForTests(3)
	h.askForStoreOpen()
	for range 3 {
		h.say("Use errors.Is.", "a.go", "\tdone := err == ErrDone", "\tdone := errors.Is(err, ErrDone)")
	}
	result := h.find(t, Options{Repo: repoWith(t, map[string]string{
		".github/CONTRIBUTING.md": "# Contributing\n\nFork it. Open the store page.\n\n- Add tests for\n  what you change.\n" +
			"- Where the output shows a shared field, add the `@test` attribute to both ends of the reference.\n",
		".golangci.yml": "version: '2'\nlinters: {enable: [errorlint]}\n",
	})})
	if got := proposal(t, result, "tests-for-new-behaviour").Documented; len(got) != 1 || got[0].Line != 5 || got[0].Text != "Add tests for what you change." {
		t.Errorf("got %+v", got)
	}
	if got := proposal(t, result, "errors-is").EnforcedBy; !slices.Equal(got, []string{"errorlint"}) {
		t.Errorf("got linters %v", got)
	}
	if p := proposal(t, result, "use-store-open-shared"); len(p.Documented)+len(p.EnforcedBy) > 0 {
		t.Errorf("got %+v and %v; want no mark", p.Documented, p.EnforcedBy)
	}
}

func TestSameHistoryGivesSameBytes(t *testing.T) {
	var h reviews
	h.askForTests(4)
	h.askForStoreOpen()
	first, _ := json.Marshal(h.find(t, Options{}))
	slices.Reverse(h)
	second, _ := json.Marshal(h.find(t, Options{}))
	if diff := cmp.Diff(string(first), string(second)); diff != "" || strings.Contains(string(first), "null") {
		t.Errorf("got %s, and then:\n%s", first, diff)
	}
}

func TestLikeEditsCarryARequestThatIsLooselyWorded(t *testing.T) {
	var h reviews
	for i, body := range []string{
		"Don't use t.Parallel here, they share a database.", "Please remove t.Parallel(), it makes this flaky.",
		"No t.Parallel in this repo.", "t.Parallel() breaks the shared fixture, drop it",
	} {
		open := fmt.Sprintf("\tdb := open%d(t)", i)
		h.say(body, fmt.Sprintf("p%d/a_test.go", i), "\tt.Parallel()\n"+open, open)
	}
	result := h.find(t, Options{})
	if len(result.Proposals) != 1 || !fires(t, result.Proposals[0], "q/b_test.go", "package q\n\nfunc f(t T) { t.Parallel() }\n") {
		t.Errorf("got %+v; want one rule, against any t.Parallel()", result.Proposals)
	}
}

func TestAskingToLeaveSomethingOutIsNotAskingForIt(t *testing.T) {
	var h reviews
	for i, body := range []string{
		"Please don't edit the changelog, it is generated.", "Revert the changelog entry, a bot writes it.",
		"No changelog entries in MRs please", "Remove the changelog entry.",
	} {
		h.say(body, "CHANGELOG.md", fmt.Sprint("## Unreleased\n- Fix item ", i), "## Unreleased")
	}
	if result := h.find(t, Options{}); len(result.Proposals) != 1 || !strings.HasPrefix(result.Proposals[0].Summary, "No changelog") {
		t.Errorf("got %+v; want only a convention against entries", result.Proposals)
	}
}
