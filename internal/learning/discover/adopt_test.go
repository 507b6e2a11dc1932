package discover

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestARuleThatOnlyFiresWhereReviewersSpokeIsNotAdopted(t *testing.T) {
	const logger = "private static final Logger LOG%d = LoggerFactory.getLogger(Store.class);"
	for _, c := range []struct {
		id, before, after string
		asks, onlyPoints  string
	}{
		{"java-lombok-logger", logger, "", "Use Lombok's Slf4j for the logger", "Why is this logger here?"},
		{"java-use-var", "Item item%d = next();", "var item%d = next();", "use var", "This intermediate variable is useless"},
		{"java-use-var", "Item item%d = next();", "var item%d = next();", "Why not use var?", "Do not use var here"},
	} {
		for body, want := range map[string]bool{c.asks: true, c.onlyPoints: false} {
			var h reviews
			for i := range 4 {
				after := ""
				if want && c.after != "" {
					after = fmt.Sprintf(c.after, i)
				}
				h.say(body, fmt.Sprint("src/Store", i, ".java"), fmt.Sprintf(c.before, i), after)
			}
			if got := ids(h.find(t, Options{})); slices.Contains(got, c.id) != want {
				t.Errorf("%q gave %v; want %s among them: %t", body, got, c.id, want)
			}
		}
	}
}

func TestTheCodeBelowACommentIsReadFromTheClone(t *testing.T) {
	r := gittest.New(t)
	var h reviews
	for i := range 3 {
		file, header := fmt.Sprint("src/Store", i, ".java"), fmt.Sprintf("    public int getSize%d() {", i)
		thread := &h.say("Lombok can write this getter.", file, header, "").Threads[0]
		thread.Line, thread.DiffHunk = 2, "@@ -0,0 +1,2 @@\n+class Store {\n+"+header
		thread.Commit = r.Commit("Add a store", map[string]string{file: fmt.Sprintf("class Store {\n%s\n        return size%d;\n    }\n}\n", header, i)})
	}
	d := h.find(t, Options{Repo: r.Open()})
	if p := proposal(t, d, "java-lombok-accessors"); p.Judge != nil || p.Support.Caught != 3 {
		t.Errorf("got a %s convention that fires at %d of 3 comments", p.Tier, p.Support.Caught)
	}
}

func TestARequestForTestsIsTriedOnTheFilesOfTheCommit(t *testing.T) {
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"README": "A project.\n"})
	var h reviews
	h.askForTests(3)
	for i := range h {
		h[i].Threads[0].Commit = r.Commit("Add a part", map[string]string{fmt.Sprint("app/part", i, ".py"): strings.Repeat("run()\n", 100)})
	}
	for i := range 20 {
		r.Commit("Add a tested part", map[string]string{fmt.Sprint("app/more", i, ".py"): strings.Repeat("run()\n", 100), fmt.Sprint("tests/test_more", i, ".py"): "check()\n"})
	}
	p := proposal(t, h.find(t, Options{Repo: r.Open()}), "tests-with-code")
	if p.Judge != nil || p.Support.Caught != 3 || !fires(t, p, "app/new.py", strings.Repeat("run()\n", 100)) {
		t.Errorf("got a %s convention that fires at %d of 3 comments", p.Tier, p.Support.Caught)
	}
}

func TestAHabitInSomeFilesDoesNotDisplaceARuleThatReviewersAskFor(t *testing.T) {
	asked, _ := catalog.Get("no-trailing-whitespace")
	habit := asked
	asked.Paths, habit.Paths = []string{"**/*.py"}, []string{"**/*.sh"}
	habit.Rule = &rules.Rule{Each: rules.EachLine, Forbid: `line.text endsWith " "`}
	for caught, want := range map[int]string{0: "**/*.sh", 3: "**/*.py"} {
		merged := merge([]Proposal{{Convention: asked, Support: Support{Caught: caught}}}, []Proposal{{Convention: habit}})
		if len(merged) != 1 || merged[0].Paths[0] != want {
			t.Errorf("with %d comments caught: got %+v, want one for %s", caught, merged, want)
		}
	}
}

func TestARemarkIsWordedAsAnInstruction(t *testing.T) {
	for body, want := range map[string]string{
		"The widget wrapper is redundant":   "Drop the needless widget wrapper.",
		"A lookup table would be clearer":   "Prefer lookup table.",
		"audit trails are still missing":    "Add audit trails.",
		"The braces are not redundant":      "Give reviewers no reason to say “The braces are not redundant”.",
		"Needs the audit trail":             "Add the audit trail.",
		"Same comment as on line 12, above": "",
	} {
		var h reviews
		for i := range 3 {
			h.say(body, "a.c", fmt.Sprintf("step%d();", i), fmt.Sprintf("stage%d();", i))
		}
		var got string
		if proposals := h.find(t, Options{}).Proposals; len(proposals) > 0 {
			got = proposals[0].Summary
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestACommonplaceNameIsNotBannedOutright(t *testing.T) {
	var h reviews
	for i := range 3 {
		h.say("Avoid cache.fetch for secrets", fmt.Sprint("app/", i, ".py"), fmt.Sprintf("key%d = cache.fetch(name)", i), "")
	}
	for uses, mechanical := range map[int]bool{2: true, 40: false} {
		repo := repoWith(t, map[string]string{"old.py": strings.Repeat("page = cache.fetch(url)\n", uses)})
		p := h.find(t, Options{Repo: repo}).Proposals[0]
		if (p.Judge == nil) != mechanical || strings.Contains(p.Summary, "secrets") == mechanical {
			t.Errorf("with %d uses: got %q, %s", uses, p.Summary, p.Tier)
		}
	}
}

func TestACommentOnOldCodeCountsForTheRuleThatItBreaks(t *testing.T) {
	r := gittest.New(t)
	var h reviews
	for i := range 3 {
		file, line := fmt.Sprint("app/", i, ".py"), fmt.Sprint("total = ", i, " ")
		r.Commit("Add a total", map[string]string{file: line + "\n"})
		thread := &h.say("trailing whitespace", file, line, strings.TrimSpace(line)).Threads[0]
		thread.DiffHunk, thread.Commit = "@@ -1 +1 @@\n "+line, r.Commit("Show it", map[string]string{file: line + "\nshow(total)\n"})
	}
	if p := proposal(t, h.find(t, Options{Repo: r.Open()}), "no-trailing-whitespace"); p.Judge != nil || p.Support.Caught != 3 {
		t.Errorf("got a %s convention that fires at %d of 3 comments", p.Tier, p.Support.Caught)
	}
}

func TestARuleThatNeedsTheWholeFileIsRunOnIt(t *testing.T) {
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"README": "A project.\n"})
	var h reviews
	for i, body := range []string{"This import is unused.", "unused import", "Please remove the unused import."} {
		file, line := fmt.Sprint("app/", i, ".py"), "import "+[]string{"os", "sys", "json"}[i]
		change := h.say(body, file, line, "")
		change.Threads[0].Commit = r.Commit("Add a part", map[string]string{file: line + "\n\nrun()\n"})
		change.HeadSHA = r.Commit("Tidy it", map[string]string{file: "run()\n"})
	}
	for i, body := range []string{"This file has no licence header.", "Missing license header", "Please add the license header."} {
		file := fmt.Sprint("lib/", i, ".py")
		change := h.say(body, file, "run()", "# Copyright The Authors\nrun()")
		change.Threads[0].Commit = r.Commit("Add a part", map[string]string{file: strings.Repeat("run()\n", 20)})
	}
	result := h.find(t, Options{Repo: r.Open()})
	for id, want := range map[string]string{"no-unused-imports": "t1 t2 t3", "license-header": "t4 t5 t6"} {
		if p := proposal(t, result, id); p.Judge != nil || threads(p.Evidence) != want {
			t.Errorf("%s is %s, from %s; want mechanical, from %s", id, p.Tier, threads(p.Evidence), want)
		}
	}
}

func TestARuleThatTheWholeProjectBreaksKeepsAJudge(t *testing.T) {
	var h reviews
	for i := range 6 {
		h.say("Use spaces, not tabs.", fmt.Sprint("src/A", i, ".java"), fmt.Sprintf("\trun%d();", i), fmt.Sprintf("    run%d();", i))
	}
	for indent, want := range map[string]rules.Tier{"    ": rules.Mechanical, "\t": rules.Structural} {
		r := gittest.New(t)
		for i := range 12 {
			r.Commit("Add a class", map[string]string{fmt.Sprint("src/B", i, ".java"): fmt.Sprintf("class B%d {\n%sint size;\n}\n", i, indent)})
			r.Commit("Add a page", map[string]string{fmt.Sprint("docs/", i, ".md"): "A class.\n"})
			r.Commit("Add another", map[string]string{fmt.Sprint("docs/more", i, ".md"): "A page.\n"})
		}
		if p := proposal(t, h.find(t, Options{Repo: r.Open()}), "indent-with-spaces"); p.Tier != want {
			t.Errorf("in a project that indents with %q: got %s, want %s", indent, p.Tier, want)
		}
	}
}

func TestOnlyASureGroupOutweighsAGreatManyFindings(t *testing.T) {
	verdict := graduate.Proposal{Next: &rules.Convention{Scorecard: &rules.Scorecard{OnDefaultBranch: 5000}}}
	for confidence, want := range map[float64]bool{0.2: true, 0.9: false} {
		topic := review.Topic{For: []*review.Comment{{Occasion: 1}, {Occasion: 2}}, Confidence: confidence}
		if got := isMistaken(topic, verdict); got != want {
			t.Errorf("at a confidence of %v: got %t", confidence, got)
		}
	}
}

func TestARewriteThatEndsAFindingDoesNotAskForItsRule(t *testing.T) {
	var h reviews
	for i, body := range []string{"Do not hardcode the address.", "This address is hardcoded.", "Please take the address from the settings.", "hardcoded address"} {
		h.say(body, fmt.Sprint("src/", i, ".ts"), fmt.Sprintf(`  const url = "https://example.com/%d";`, i), "  const url = settings.address;")
	}
	if got := ids(h.find(t, Options{})); len(got) == 0 || slices.Contains(got, "consistent-quotes") {
		t.Errorf("got %v", got)
	}
}

func TestARuleOnAFileThatTheProjectLacksIsLeftToAJudge(t *testing.T) {
	r := gittest.New(t)
	r.Commit("Start", map[string]string{"README": "A project.\n"})
	var h reviews
	for i := range 3 {
		h.say("Please bump the version.", "", "", "").Threads[0].Commit = r.Commit("Add a part", map[string]string{fmt.Sprint("app/", i, ".py"): "run()\n"})
	}
	if p := proposal(t, h.find(t, Options{Repo: r.Open()}), "version-bump"); p.Judge == nil {
		t.Errorf("got the rule %+v, which can never fire here", p.Rule)
	}
}

func TestADerivedRuleThatNobodySpokeAgainstKeepsAJudge(t *testing.T) {
	derived := rules.Convention{Rule: &rules.Rule{Pattern: rules.Strings{"errors.New($x)"}}, Scorecard: &rules.Scorecard{}}
	for summary, want := range map[string]bool{"Include the message type.": true, "Do not use errors.New.": false} {
		derived.Summary = summary
		if got := isUnspoken(review.Topic{Convention: derived}, derived); got != want {
			t.Errorf("%q: got %t", summary, got)
		}
	}
}
