package graduate

import "github.com/lore/lore/rules"

// Every threshold that says whether a rule is good enough stands here.
const (
	// Shares of the merged changes that had the occasion to break a rule, and did.
	rampantChanges = 0.50 // above this the project does not keep the rule
	commonChanges  = 0.25 // above this the model confirms each finding
	habitChanges   = 0.10 // above this a rule that nobody asked for is no habit
	strayChanges   = 0.01 // above this a rule warns, and does not block

	// Shares of the review comments that a rule must make.
	madeComments  = 0.5
	foundComments = 0.4  // for one that only finds places for the model
	mostComments  = 0.62 // for one that takes the place of a judge

	// Above this share of a reviewed file's new lines near its findings, a rule meets a comment by chance.
	byChance = 0.35

	// Shares of the default branch's files in which a rule fires.
	rampantFiles = 0.25
	commonFiles  = 0.10

	unremarked = 3 // findings in the tree for each comment, above which a rule that nobody stated may be any common code

	manyFindings = 20 // fewer than this are a few old violations, in a tree of any size
	manyChanges  = 10 // fewer than this are no sample
	fewChanges   = 3  // fewer than this show nothing of a rule that nobody asked for
)

// The record that lets a graduated rule block.
const (
	enoughCaught   = 5
	enoughLater    = 2
	enoughReplayed = 20
)

// Kept reports whether a rule that so many of the replayed changes broke is
// still a habit of the project. The gates ask this of a rule that nobody asked for.
func Kept(replayed, flagged int) bool {
	return replayed > 0 && float64(flagged) <= habitChanges*float64(replayed)
}

// spotless reports whether merged changes all but never break a rule.
func spotless(card rules.Scorecard) bool {
	return float64(card.Flagged) <= strayChanges*float64(card.Replayed)
}

// askedFor reports whether a rule fires where reviewers commented often enough
// to be what they meant: twice, or once if there were few places to try it on.
func askedFor(card rules.Scorecard) bool {
	return card.Caught >= 2 || card.Caught == 1 && card.Comments <= 3
}

// makesMost reports whether a rule can be expected to make most of the comments to come. It counts
// one more hit and one more miss than there were, so that two of three is not taken for twenty of thirty.
func makesMost(card rules.Scorecard) bool {
	return float64(card.Caught+1) >= mostComments*float64(card.Comments+2)
}
