package checking_test

import (
	"testing"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
	"github.com/lore/lore/internal/platform/forge/forgetest"
	"github.com/lore/lore/internal/platform/git"
)

func TestWhoseCommandsCount(t *testing.T) {
	onBoth(t, "", files{"no-xxx": noXXX}, func(s *fixture) {
		const command = "/lore dismiss no-xxx it is test data"
		s.push(files{"a.txt": "XXX\n"})
		for _, login := range []string{"outsider-1", "reader-1", "merge-bot", "author-1", ""} {
			s.say(login, command)
		}
		s.say("maintainer-1", "> "+command+"\n\n```\n"+command+"\n```")
		s.say("maintainer-1", "/lore skip no-xxx\n/lore skip no-xx a typo")
		s.edit(s.say("maintainer-1", command), "author-1")
		s.wantNotes(s.check("XXX"), "by outsider-1", "by reader-1", "takes the role write", "bots do not count", "own author needs",
			"has been deleted", "it is incomplete", "no convention has that id", "other than its writer edited")

		s.edit(s.say("reviewer-1", command), "reviewer-1")
		s.fail(forgetest.Fault{Match: "/members/", Status: 403}, forgetest.Fault{Match: "/permission", Status: 500})
		s.wantNotes(s.check("XXX"), "the role of reviewer-1 could not be confirmed")
		s.fail(forgetest.Fault{Match: "/graphql", Status: 502})
		s.wantNotes(s.check("XXX"), "who edited the comment could not be confirmed")
		s.fail()
		r := s.check()
		if d := r.Dismissed; r.Verdict != check.Pass || len(d) != 1 || d[0].By != "reviewer-1" || d[0].Command != "dismiss" || d[0].Reason != "it is test data" || d[0].URL == "" {
			s.Errorf("%s, with %+v", r.Verdict, d)
		}
	})
}

func TestLeastRole(t *testing.T) {
	onBoth(t, "feedback: {min_role: maintain}", files{"no-xxx": noXXX}, func(s *fixture) {
		s.push(files{"a.txt": "XXX\n"})
		s.say("reviewer-1", "/lore skip no-xxx later")
		s.wantNotes(s.check("XXX"), "takes the role maintain")
		s.say("author-1", "/lore retire no-xxx we dropped it")
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.Roles["author-1"] = "maintain" })
		s.check()
	})
}

func TestCommandCoversItsRevision(t *testing.T) {
	onBoth(t, "", files{"no-xxx": noXXX}, func(s *fixture) {
		s.push(files{"a.txt": "XXX gone\n"})
		s.push(files{"a.txt": "XXX old\n"})
		id := s.say("reviewer-1", "/lore skip no-xxx in a hurry")
		s.rebase(files{"a.txt": "first\nXXX old\n"})
		s.check()

		s.push(files{"a.txt": "XXX gone\nXXX old\nXXX old\nXXX new\n"})
		s.edit(id, "reviewer-1")
		s.wantNotes(s.check("XXX gone", "XXX old", "XXX new"), "does not cover the findings that came after it")

		s.fail(forgetest.Fault{Match: "/versions", Status: 404}, forgetest.Fault{Match: "/activity", Status: 404})
		s.wantNotes(s.check("XXX gone", "XXX old", "XXX old", "XXX new"), "the revision that it was written on is not known")
		s.say("reviewer-1", "/lore skip no-xxx nothing has happened since this")
		s.check()
	})
}

func TestLostRevisionClearsNothing(t *testing.T) {
	onBoth(t, "", files{"no-xxx": noXXX}, func(s *fixture) {
		s.push(files{"a.txt": "XXX\n"})
		s.say("reviewer-1", "/lore skip no-xxx in a hurry")
		s.rebase(files{"a.txt": "XXX\n"})
		s.origin.Git("reflog", "expire", "--expire=all", "--all")
		s.origin.Git("prune")
		s.wantNotes(s.check("XXX"), "could not be had")
	})
}

func TestFindingsThatChangeWithoutAPush(t *testing.T) {
	onBoth(t, "", files{
		"a-title":       `rule: {require: 'title contains ": "'}`,
		"b-description": `rule: {require: 'description contains "Why"'}`,
		"d-word":        `rule: {each: line, forbid: 'line.text contains "description"'}`,
		"c-label":       `rule: {forbid: '"hold" in labels'}`,
	}, func(s *fixture) {
		s.push(files{"a.txt": "a description\n"})
		s.retitle("Fix that")
		s.then(func(_ *forgetest.State, m *forge.MergeRequest) { m.Description = "One" })
		s.say("reviewer-1", "/lore skip a-title fine\n/lore skip b-description fine\n/lore skip c-label in advance\n/lore skip d-word fine")
		s.check()

		s.retitle("Fix it")
		s.then(func(st *forgetest.State, m *forge.MergeRequest) {
			m.Description, m.Labels = "Two", []string{"hold"}
			st.Events = []forgetest.Event{{Number: 1, At: s.now}, {Number: 1, At: s.now, Added: "hold"}}
		})
		s.wantNotes(s.check("Fix it", "Two", ""), "the description has been edited since")
		s.retitle("Fix that")
		s.check("Two", "")
	})
}

func TestModelFindingsCostNothingToCover(t *testing.T) {
	onBoth(t, "", files{"clear": "judge: {question: Clear enough}", "no-xxx": noXXX + "\njudge: {question: Is it data}"}, func(s *fixture) {
		s.push(files{"a.txt": "vague\n1\n2\nXXX old\n"})
		s.say("reviewer-1", "/lore dismiss clear it is a name\n/lore dismiss no-xxx it is data\n/lore teach Keep names short.")
		s.rebase(files{"a.txt": "vague\n1\n2\nXXX old\nXXX new\nvague\nvague too\n"})
		if r := s.check("XXX new", "vague", "vague too"); len(r.Dismissed) != 2 || r.Dismissed[0].Line != 1 || s.judged != 1 {
			s.Errorf("asked the model %d times, and dismissed %+v", s.judged, r.Dismissed)
		}

		// lore learn reads the same commands with no check of today to go by.
		o := s.asLearn()
		for _, s.modelDown = range []bool{false, true} {
			c := must(feedback.Read(s.Context(), o))(s).Commands
			if len(c) != 3 || c[0].Unjudged != s.modelDown || (len(c[0].Findings) == 1) == s.modelDown || len(c[1].Findings) != 1 || c[2].Reason != "Keep names short." {
				s.Fatalf("with the model down: %v: %#v", s.modelDown, c)
			}
		}
		o.Seen = func(string) bool { return true }
		if c := must(feedback.Read(s.Context(), o))(s).Commands; len(c) != 0 {
			s.Errorf("commands that were seen came back: %v", c)
		}
	})
}

func TestSilentByDefault(t *testing.T) {
	onBoth(t, "", files{"no-xxx": noXXX, "typed": "add_label: bug\nrule: {when: 'len(files) > 1', require: '\"bug\" in labels'}"}, func(s *fixture) {
		s.push(files{"a.txt": "fine\n"})
		s.say("reviewer-1", "/lore skip no-xxx in advance")
		if s.check(); len(s.forge.Requests()) != 1 {
			s.Error("a check with no findings read more than the merge request")
		}
		s.push(files{"b.txt": "XXX\n"})
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) { st.Labels = []string{"bug"} })
		if s.check("", "XXX"); s.writes() != 0 {
			s.Error("wrote to the merge request without being allowed to")
		}
	})
}

func TestCommandInAReview(t *testing.T) {
	onBoth(t, "", files{"no-xxx": noXXX}, func(s *fixture) {
		s.push(files{"a.txt": "XXX\n"})
		s.then(func(st *forgetest.State, _ *forge.MergeRequest) {
			c := forge.Comment{ID: 1, Number: 1, Author: forge.User{Login: "reviewer-1"}, Body: "Fine.\n/lore skip no-xxx today", CreatedAt: s.now}
			if s.forge.Project.Kind == forge.GitHub {
				st.Reviews = append(st.Reviews, c)
			} else {
				c.Position = &forge.Position{Path: "a.txt", Line: 1}
				st.Comments = append(st.Comments, c)
			}
		})
		s.check()
		s.edit(1, "author-1")
		s.check("XXX")
	})
}

// asLearn returns the options with which lore learn reads the merge request.
func (s *fixture) asLearn() feedback.Options {
	p, client := s.project(), must(connect.To(s.forge.Project, s.access()))(s)
	m := must(client.MergeRequest(s.Context(), 1))(s)
	return feedback.Options{
		Client: client, Request: m, Conventions: must(p.Rulebook(s.Context()))(s).Conventions,
		Change: feedback.FromGit(p.Repo, git.Source{Remote: "origin"}, m), Check: check.Options{Judge: s},
	}
}
