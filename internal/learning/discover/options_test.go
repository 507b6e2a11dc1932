package discover

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git/gittest"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

func TestALimitThatReviewersNameIsTheOneProposed(t *testing.T) {
	for body, want := range map[string]string{
		"This line is too long, our limit is 110 characters.": "110",
		"This line is too long, like line 110.":               "120",
		"This line is too long, at some 190 characters.":      "120",
	} {
		var h reviews
		for i := range 3 {
			h.say(body, fmt.Sprint("app/", i, ".py"), fmt.Sprint("total", i, " = ", strings.Repeat("size + ", 20), "1"), fmt.Sprint("total", i, " = 1"))
		}
		p := proposal(t, h.find(t, Options{}), "line-length")
		if got := string(p.Rule.Options["width"]); got != want || !strings.Contains(p.Summary, want) {
			t.Errorf("%q gave the width %s in %q; want %s", body, got, p.Summary, want)
		}
	}
}

// askOfMessages adds requests on commits that have a message, among merged commits that have another.
func (h *reviews) askOfMessages(r *gittest.Repo, bodies []string, seen, merged string) {
	for i, body := range bodies {
		subject, file := fmt.Sprint("Add part ", i), fmt.Sprint("part", i)
		change := h.say(body, history.CommitMessage, subject, subject)
		change.Threads[0].Commit = r.Commit(subject+seen, map[string]string{file: "draft\n"})
		for k := range 4 {
			change.HeadSHA = r.Commit(subject+merged, map[string]string{file: fmt.Sprintln(k)})
		}
	}
}

func TestATrailerThatReviewersNameGetsItsRule(t *testing.T) {
	bodies := slices.Repeat([]string{"This needs a Verified line.", "Please add the Verified line."}, 3)
	for merged, want := range map[string]bool{"\n\nIt is new.\n\nVerified:\nOn a board.": true, "\n\nIt is new.": false} {
		r := gittest.New(t)
		var h reviews
		h.askOfMessages(r, bodies, "\n\nIt is new.", merged)
		found := slices.ContainsFunc(h.find(t, Options{Repo: r.Open()}).Proposals, func(p Proposal) bool {
			return p.Rule != nil && p.Judge == nil && string(p.Rule.Options["trailer"]) == `"Verified"` && p.Support.Threads == len(bodies)
		})
		if found != want {
			t.Errorf("where merged commits end in %q: got a rule: %t", merged, found)
		}
	}
}

func TestARequestOnAMessageNeedNotUseTheRulesWords(t *testing.T) {
	r := gittest.New(t)
	var h reviews
	bodies := []string{"Can you add more to the commit message?", "Add some detail to this commit message, please.", "Please add more information to the commit message."}
	h.askOfMessages(r, bodies, "", "\n\nThe store could not be opened without it.")
	if p := proposal(t, h.find(t, Options{Repo: r.Open()}), "commit-body-required"); p.Support.Threads != len(bodies) {
		t.Errorf("got %d threads", p.Support.Threads)
	}
}

// The catalogue's example in Python has a licence and no copyright, so it does not hold once the rule reaches Python.
func TestARuleSurvivesAnExampleThatItsFittedOptionsContradict(t *testing.T) {
	const header = "SPDX-License-Identifier: MIT\n"
	r := gittest.New(t)
	var h reviews
	for i := range 4 {
		file, code := fmt.Sprint("src/store", i, ".c"), "// Copyright The Authors"
		change := h.say("The SPDX license header is missing.", file, code, "// "+header+code)
		change.Threads[0].Commit = r.Commit("Add a store", map[string]string{file: code + "\n"})
		change.HeadSHA = r.Commit("Add its header", map[string]string{file: "// " + header + code + "\n", fmt.Sprint("tool", i, ".py"): "# " + header})
	}
	p := proposal(t, h.find(t, Options{Repo: r.Open()}), "license-header")
	if p.Rule == nil || !fires(t, p, "new.c", "// Copyright The Authors\n") || !fires(t, p, "new.py", "a = 1\n") {
		t.Errorf("got the paths %v and the rule %+v", p.Paths, p.Rule)
	}
}

func TestARuleThatTheProjectDoesNotKeepGivesWayToItsRunnerUp(t *testing.T) {
	const header = "# Copyright 1999 The Authors"
	r := gittest.New(t)
	var comments []*review.Comment
	for i := range 3 {
		file := fmt.Sprint("part", i, ".py")
		commit := r.Commit("Add a part", map[string]string{file: header + "\n"})
		comments = append(comments, &review.Comment{Change: i, Occasion: i, Place: review.OnComment, Path: file, Commit: commit, Start: 1, End: 1, Lines: header, NewFile: true, Date: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC)})
	}
	for i := range 30 {
		r.Commit("Edit a part", map[string]string{"part0.py": fmt.Sprint(header, "\nsize = ", i, "\n")})
	}
	repo := r.Open()
	project, err := evidence.Project(t.Context(), repo, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	onEdit, _ := catalog.Get("copyright-year-on-edit")
	for runnerUp, want := range map[string]rules.Tier{"copyright-year": rules.Mechanical, "no-trailing-whitespace": rules.Structural} {
		s := &study{discovery: &discovery{}, fitter: catalogued.Fitter{Repo: repo, Project: project}, runnersUp: map[string][]string{onEdit.ID: {runnerUp}}}
		topics := []review.Topic{{Convention: onEdit, For: comments, Exact: true, Common: true, Confidence: 1, Tried: 3, Caught: 3}}
		topics[0].Convention.Judge = review.Judge(onEdit.Summary, comments)
		if err := s.tryRunnersUp(t.Context(), topics); err != nil {
			t.Fatal(err)
		}
		if c := topics[0].Convention; c.Tier() != want || (c.ID == runnerUp) != (want == rules.Mechanical) {
			t.Errorf("with %s as the runner-up: got %s, which is %s", runnerUp, c.ID, c.Tier())
		}
	}
}
