package discover

import (
	"context"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
)

const (
	maxCases    = 12  // how many comments of a topic a rule is derived from and tried on
	sampleFiles = 120 // how many files of the default branch the search chooses between its candidates on
	// Rules from a less sure group mostly fit its comments by chance, and would take most of the time.
	searchConfidence = 0.15
)

// sample returns some files from all over a tree, and two of each topic's own, in which the names that it asks for are used.
func sample(tree *change.Change, topics []review.Topic) *change.Change {
	if tree == nil {
		return nil
	}
	commented := map[string]bool{}
	for _, t := range topics {
		edited := slices.DeleteFunc(slices.Clone(t.For), func(r *review.Comment) bool { return !r.Edit.Aligned })
		for _, r := range edited[:min(len(edited), 2)] {
			commented[r.Path] = true
		}
	}
	part := *tree
	part.Files = nil
	for i, file := range tree.Files {
		if i%(len(tree.Files)/sampleFiles+1) == 0 || commented[file.Path] {
			part.Files = append(part.Files, file)
		}
	}
	return &part
}

// search has graduation look for the rule of each topic that the catalogue gave none.
func (s *study) search(ctx context.Context, topics []review.Topic) error {
	var claims []graduate.Claim
	var judged []*review.Topic
	project := s.fitter.Project
	project.Tree = sample(project.Tree, topics)
	for i, t := range topics {
		c := t.Convention
		if c.Rule != nil && t.Common {
			project.Others = append(project.Others, c)
			continue
		}
		if c.Rule == nil && t.Confidence < searchConfidence {
			continue
		}
		c.Rule, c.Examples = nil, nil
		plainest := s.plainestFirst(t.For)
		record := evidence.Record(ctx, s.Repo, plainest[:min(len(plainest), maxCases)])
		claims, judged = append(claims, graduate.Claim{Convention: c, Record: record, Uncatalogued: true}), append(judged, &topics[i])
	}
	verdicts, err := graduate.Search(ctx, claims, project)
	if err != nil {
		return err
	}
	for i, t := range judged {
		s.take(t, verdicts[i])
	}
	return nil
}

// take gives a topic the rule that the search found, if that is the one to have.
func (s *study) take(t *review.Topic, found graduate.Proposal) {
	// A ban has the rule that its comments were counted with. Only one that also mends the code is better.
	if t.Convention.Rule != nil && (found.Outcome != graduate.Mechanical || len(found.Rule.Fix) == 0) {
		return
	}
	if found.Outcome != graduate.Mechanical {
		t.Verdict = found.Reason
	}
	if found.Next == nil {
		return
	}
	c := *found.Next
	t.Convention, t.Tried, t.Caught = c, c.Scorecard.Comments, c.Scorecard.Caught
}
