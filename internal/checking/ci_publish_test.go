package checking_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/forgetest"
)

const withComments = "publish: {comments: true}"

// writes counts the requests since the last call that may have changed something.
func (s *fixture) writes() int {
	return len(slices.DeleteFunc(s.forge.Requests(), func(r string) bool { return strings.HasPrefix(r, "GET") || strings.HasSuffix(r, "/graphql") }))
}

// comment returns the one comment of lore's that has a text.
func (s *fixture) comment(text string, inThread bool) forge.Comment {
	s.Helper()
	all := s.forge.Comments()
	found := slices.DeleteFunc(slices.Clone(all), func(c forge.Comment) bool {
		return c.Author != s.forge.Self() || (c.Thread != "") != inThread || !strings.Contains(c.Body, text)
	})
	if len(found) != 1 {
		s.Fatalf("%d comments have %q (%s):\n%+v", len(found), text, s.log, all)
	}
	return found[0]
}

func (s *fixture) resolved(text string) bool {
	s.Helper()
	c := s.comment(text, true)
	return c.Resolved != nil && *c.Resolved
}

func (s *fixture) react(id int64, login string, up bool) {
	s.then(func(st *forgetest.State, _ *forge.MergeRequest) {
		st.Reactions = append(st.Reactions, forgetest.Reaction{Comment: id, By: login, At: s.now, Up: up})
	})
}

func TestThreadsFollowFindings(t *testing.T) {
	const code = "package a\n\nfunc f(s string) bool {\n\treturn len(s) == 0\n}\n"
	onBoth(t, withComments, files{
		"no-xxx": noXXX,
		"empty":  "rule: {pattern: len($s) == 0, fix: '$s == \"\"'}\nevidence: [{change: 3, reviewer: reviewer-2, quote: Compare with nothing}]",
	}, func(s *fixture) {
		s.push(files{"a.txt": "fine\n"})
		if s.check(); s.writes() != 0 {
			s.Error("commented on a clean change")
		}
		s.push(files{"a.go": code, "a.txt": "/close XXX @all\n", "b.txt": "XXX far\n"})
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.OutsideDiff = []string{"b.txt:1"} })
		all := []string{"len(s) == 0", "/close XXX @all", "XXX far"}
		s.fail(forgetest.Fault{Match: "POST /api/v", After: 1, Times: 1, Status: 502, Late: true})
		s.check(all...)
		s.wantText(s.log, "502")
		s.check(all...)
		s.writes()
		if s.check(all...); s.writes() != 0 || len(s.forge.Comments()) != 4 {
			s.Errorf("a re-run wrote again: %+v", s.forge.Comments())
		}
		first := s.comment("len(s)", true)
		s.wantText(first.Body, "Compare with nothing", "```suggestion", "\n\treturn s == \"\"\n```")
		s.wantText(fmt.Sprint(first.Position), "a.go false 0 4")
		s.wantText(s.comment("## lore\n", false).Body, "Failed", "/lore dismiss ID reason")

		s.push(files{"a.go": "package a\n", "a.txt": "fine\n", "b.txt": "fine\n"})
		if s.check(); !s.resolved("len(s)") || !s.resolved("/close") || !s.resolved("XXX far") {
			s.Errorf("a thread is still open (%s)", s.log)
		}
		s.comment("all clear", false)

		s.push(files{"a.txt": "/close XXX @all\n"})
		s.check(all[1])
		if s.check(all[1]); s.resolved("/close") || !s.resolved("len(s)") || s.comment("Found again", true).Thread != s.comment("/close", true).Thread {
			s.Errorf("the thread was not reopened (%s)", s.log)
		}
		s.comment("## lore\n", false)
	})
}

func TestThumbsDown(t *testing.T) {
	onBoth(t, withComments, files{"no-xxx": noXXX}, func(s *fixture) {
		s.push(files{"a.txt": "XXX one\nXXX two\n"})
		s.check("XXX one", "XXX two")
		one, two := s.comment("XXX one", true), s.comment("XXX two", true)
		s.react(one.ID, "outsider-1", false)
		s.react(one.ID, "maintainer-1", true)
		s.wantNotes(s.check("XXX one", "XXX two"), "ignored a 👎 for no-xxx by outsider-1")
		s.react(one.ID, "reviewer-1", false)
		s.check("XXX two")
		if s.check("XXX two"); !s.resolved("XXX one") || s.resolved("XXX two") {
			s.Errorf("the wrong thread is resolved (%s)", s.log)
		}

		c := must(feedback.Read(s.Context(), s.asLearn()))(s).Commands
		if len(c) != 1 || c[0].Verb != feedback.Dismiss || len(c[0].Findings) != 1 || c[0].Findings[0].Text != "XXX one" {
			s.Errorf("lore learn would read %#v", c)
		}

		// Neither a copy of lore's mark nor a thread that someone has edited is lore's.
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) {
			st.Comments = append(st.Comments, forge.Comment{ID: 7, Number: 1, Author: forge.User{Login: "author-1"}, Body: two.Body, Position: two.Position})
		})
		s.react(7, "reviewer-1", false)
		s.edit(two.ID, "author-1")
		s.react(two.ID, "reviewer-1", false)
		s.wantNotes(s.check("XXX two"), "other than its writer edited")
		s.wantText(s.log, "1 started")
	})
}

func TestUncheckedIsNotGone(t *testing.T) {
	onBoth(t, withComments, files{"clear": "judge: {question: Clear enough}"}, func(s *fixture) {
		s.push(files{"a.txt": "vague\n"})
		s.check("vague")
		s.modelDown = true
		if s.check(); s.resolved("vague") || strings.Contains(s.comment("## lore", false).Body, "all clear") {
			s.Error("a finding that could not be judged was taken to be gone")
		}
		s.modelDown = false
		s.push(files{"a.txt": "fine\n"})
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.CannotResolve = true })
		s.check()
		s.comment("No longer found", true)
		if s.forge.Project.Kind == forge.GitHub {
			s.wantText(s.log, "contents: write")
		}
	})
}

func TestThreadsAreBounded(t *testing.T) {
	onBoth(t, withComments, files{"no-xxx": noXXX}, func(s *fixture) {
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.PageSize = 0 })
		s.push(files{"a.txt": strings.Repeat("XXX\n", 25)})
		for _, want := range []string{": 20 started", ": 0 started"} {
			s.check(slices.Repeat([]string{"XXX"}, 25)...)
			s.wantText(s.log, want)
		}
	})
}

func TestLabels(t *testing.T) {
	onBoth(t, "publish: {labels: true}", files{
		"docs":    "add_label: docs\nrule: {require: '\"docs\" in labels'}",
		"futile":  "add_label: bug\nrule: {require: '\"feature\" in labels && title != \"\"'}",
		"skipped": "add_label: bug\nrule: {require: '\"bug\" in labels'}",
		"some":    "rule: {require: 'len(labels) > 0'}",
	}, func(s *fixture) {
		s.push(files{"a.txt": "fine\n"})
		s.say("reviewer-1", "/lore skip skipped it is no bug")
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.Labels = []string{"bug", "docs-old"} })
		s.wantNotes(s.check("", "Fix it", ""), "the project has no such label", "would not satisfy")
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.Labels = append(st.Labels, "docs") })
		s.token = forgetest.ReadOnlyToken
		s.wantNotes(s.check("", "Fix it", ""), "403")
		s.token = forgetest.Token
		r := s.check("Fix it")
		s.wantNotes(r, `added the label "docs"`)
		s.then(func(_ *forgetest.State, m *forge.MergeRequest) {
			if !slices.Equal(m.Labels, []string{"docs"}) || len(r.Dismissed) != 1 {
				s.Errorf("labels %q, dismissed %+v", m.Labels, r.Dismissed)
			}
		})
	})
}

func TestAReactionIsNoEdit(t *testing.T) {
	onBoth(t, withComments, files{"no-xxx": noXXX}, func(s *fixture) {
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.GhostEdits = s.forge.Project.Kind == forge.GitLab })
		s.push(files{"a.txt": "XXX one\n"})
		s.check("XXX one")
		id := s.comment("XXX one", true).ID
		s.react(id, "reviewer-1", false)
		s.check()
		s.comment("XXX one", true)

		// An edit by an account that has since been deleted is still an edit.
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) {
			st.Edits = append(st.Edits, forgetest.Edit{Comment: id})
		})
		s.check("XXX one")
	})
}

func TestARefusalAsSpamIsReported(t *testing.T) {
	onBoth(t, withComments, files{"no-xxx": noXXX}, func(s *fixture) {
		if s.forge.Project.Kind != forge.GitHub {
			return
		}
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.Hasty = true })
		s.push(files{"a.txt": "XXX one\nXXX two\n"})
		s.check("XXX one", "XXX two")
		s.wantText(s.log, "was submitted too quickly")
		if n := s.writes(); n != 2 {
			s.Errorf("%d writes; want the summary and one attempt at a thread", n)
		}
	})
}
