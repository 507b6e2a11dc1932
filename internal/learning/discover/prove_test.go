package discover

import (
	"fmt"
	"strings"
	"testing"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestAFittedOptionThatTheProjectBreaksIsNotProposed(t *testing.T) {
	var h reviews
	for _, body := range []string{"This line is too long.", "Long line, please wrap.", "nit: line length"} {
		h.say(body, "src/a.c", strings.Repeat("x", 110), strings.Repeat("x", 95)+"\n"+strings.Repeat("x", 15))
	}
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"README": "A project.\n"})
	for i := range 12 {
		r.Commit("Add a file", map[string]string{fmt.Sprint("src/new", i, ".c"): strings.Repeat("x", 115) + "\n"})
	}
	p := proposal(t, h.find(t, Options{Repo: r.Open()}), "line-length")
	if base, _ := catalog.Get("line-length"); p.Rule != nil || p.Judge == nil || p.Summary != base.Summary {
		t.Errorf("got %q with the rule %+v; want a judge, and no width", p.Summary, p.Rule)
	}
}

func TestOldCodeOutweighsFewRequestsAndNotMany(t *testing.T) {
	files := map[string]string{}
	for i := range 30 {
		files[fmt.Sprint("old/", i, ".py")] = "start = clock.utc_now()\n"
		if i < 6 {
			files[fmt.Sprint("old/", i, ".py")] = strings.Repeat("start = datetime.now()\n", 5)
		}
	}
	repo := repoWith(t, files)
	for requests, mechanical := range map[int]bool{3: false, 8: true} {
		var h reviews
		for i := range requests {
			line := []string{"    start%d = %s", "    if due%d < %s:", "    return age%d - %s"}[i%3]
			h.say("Use clock.utc_now instead", fmt.Sprint("app/", i, ".py"), fmt.Sprintf(line, i, "datetime.now()"), fmt.Sprintf(line, i, "clock.utc_now()"))
		}
		p := proposal(t, h.find(t, Options{Repo: repo}), "use-clock-utc-now")
		if p.Rule == nil || (p.Judge == nil) != mechanical || (p.Verdict == "") != mechanical {
			t.Errorf("%d requests: got a %s convention, and the verdict %q", requests, p.Tier, p.Verdict)
		}
	}
}

func TestOnlyARuleThatReviewersNameChoosesWhatAJudgeSees(t *testing.T) {
	var topic review.Topic
	for i, body := range []string{"Use a temporary file.", "tempfile, please", "Why open a fixed path?", "Do not open this path."} {
		topic.For = append(topic.For, &review.Comment{Change: i, Occasion: i, Body: body})
	}
	for pattern, want := range map[string]bool{"open($*_)": true, "$_.write($*_)": false} {
		if got := findsWhatIsMeant(topic, rules.Rule{Pattern: []string{pattern}}); got != want {
			t.Errorf("%s: got %t", pattern, got)
		}
	}
}

func TestFittedOptionsThatTheProjectBreaksGiveWayToTheUsualOnes(t *testing.T) {
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"README": "A project.\n"})
	var h reviews
	for i, name := range []string{"Open", "Close", "read", "write", "seek", "flush", "lock", "trim"} {
		file, line := fmt.Sprint("store/", i, ".go"), "func "+name+"() {}"
		thread := &h.say("Please add a doc comment.", file, line, "// "+name+" works.\n"+line).Threads[0]
		thread.Line, thread.DiffHunk = 3, "@@ -0,0 +1,3 @@\n+package store\n+\n+"+line
		thread.Commit = r.Commit("Add "+name, map[string]string{file: "package store\n\n" + line + "\n"})
	}
	for i := range 12 {
		r.Commit("Add a helper", map[string]string{fmt.Sprint("store/help", i, ".go"): fmt.Sprint("package store\n\nfunc help", i, "() {}\n")})
	}
	p := proposal(t, h.find(t, Options{Repo: r.Open()}), "doc-comment")
	if p.Judge != nil || !fires(t, p, "store/a.go", "package store\n\nfunc Sync() {}\n") || fires(t, p, "store/a.go", "package store\n\nfunc sync() {}\n") {
		t.Errorf("got a %s convention with the rule %+v; want one on exported names alone", p.Tier, p.Rule)
	}
}
