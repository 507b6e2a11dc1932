package discover

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// A Result is what one discovery found. Its JSON form is `lore discover --format json`.
type Result struct {
	Version   int         `json:"version"`
	Proposals []Proposal  `json:"conventions"` // best first
	Read      Read        `json:"history"`
	Guides    Guides      `json:"guides,omitzero"`
	Notes     []string    `json:"notes"` // what the reader should know about the run
	Model     check.Spend `json:"model"`
}

// Read says how much review there was to go by.
type Read struct {
	Changes  int `json:"changes"`
	Requests int `json:"requests"` // threads in which a reviewer asks for something
}

// A Proposal is a convention with every thread behind it, and the case for it.
type Proposal struct {
	rules.Convention
	Tier   rules.Tier `json:"tier"`
	Source Source     `json:"source"`
	// Basis says in a sentence what the proposal rests on.
	Basis   string  `json:"basis"`
	Support Support `json:"support,omitzero"`
	// Kept counts the changes that kept a habit, or the uses that a migration did away with.
	Kept int `json:"kept,omitempty"`
	// Contradictions are the threads in which a reviewer asked for the opposite.
	Contradictions []rules.Evidence   `json:"contradictions"`
	Documented     []guides.Statement `json:"documented"`
	EnforcedBy     []string           `json:"enforced_by"` // the project's own checks that test the same
	Preview        Preview            `json:"preview,omitzero"`
	// Saved says that the project has the convention already. Its keys are then the project's, but for the evidence.
	Saved bool `json:"saved"`

	score  float64
	onFile []rules.Evidence // of a saved convention
}

// Source says how a proposal was found.
type Source string

// The sources of proposals.
const (
	Habit     Source = "habit"
	Migration Source = "migration"
	Catalogue Source = "catalogue"
	Review    Source = "review"
	Guide     Source = "guide"
)

// Support counts the review behind a proposal.
type Support struct {
	Threads   int        `json:"threads"`
	Changes   int        `json:"changes"`
	Occasions int        `json:"occasions"`
	Reviewers int        `json:"reviewers"`
	Complied  int        `json:"complied"` // threads in which the author did as asked
	Declined  int        `json:"declined"` // threads in which the author refused
	Tried     int        `json:"tried"`    // commented places on which the rule was run
	Caught    int        `json:"caught"`   // those on which it fired
	Replayed  int        `json:"replayed"` // the last merged changes in which the rule had something to look at
	Flagged   int        `json:"flagged"`  // those in which it fired
	Last      rules.Date `json:"last,omitempty"`
}

// propose makes the case for a topic. latest is the date of the history's last comment.
func propose(t review.Topic, source Source, latest time.Time) Proposal {
	s := supportOf(t)
	t.Convention.Evidence = cite(t.For, t.Words)
	return Proposal{
		Convention: t.Convention, Source: source, Support: s, Basis: s.sentence(),
		Contradictions: cite(t.Against, t.Words), score: score(t, latest),
	}
}

func supportOf(t review.Topic) Support {
	s := Support{
		Threads: len(t.For), Changes: review.Changes(t.For), Occasions: review.Occasions(t.For), Tried: t.Tried, Caught: t.Caught,
		Reviewers: review.Distinct(t.For, func(r *review.Comment) string { return r.Reviewer }),
	}
	if card := t.Convention.Scorecard; card != nil {
		s.Replayed, s.Flagged = card.Replayed, card.Flagged
	}
	for _, r := range t.For {
		s.Last = max(s.Last, rules.DateOf(r.Date))
		if r.Complied {
			s.Complied++
		} else if r.Declined {
			s.Declined++
		}
	}
	return s
}

// halfLife is the age at which an occasion has lost half of the weight that age can take.
const halfLife = 2 * 365 * 24 * time.Hour

// score ranks by separate occasions, and then by reviewers, compliance and recency.
func score(t review.Topic, latest time.Time) float64 {
	s := supportOf(t)
	occasions, seen := 0.0, map[int]bool{}
	for _, r := range t.For {
		if !seen[r.Occasion] {
			seen[r.Occasion] = true
			occasions += 0.6 + 0.4*math.Exp2(-float64(latest.Sub(r.Date))/float64(halfLife))
		}
	}
	occasions += 0.2 * float64(s.Changes-s.Occasions)
	reviewers := 1.2 - 0.2/float64(s.Reviewers)
	heeded := 0.75 + 0.25*float64(s.Complied-s.Declined)/float64(s.Threads)
	agreed := float64(s.Threads) / float64(s.Threads+len(t.Against))
	return math.Log2(1+occasions) * reviewers * heeded * agreed * t.Confidence
}

// cite quotes comments, best first: brief ones that come to the point, from as many occasions and reviewers as there are.
func cite(comments []*review.Comment, words map[*review.Comment]string) []rules.Evidence {
	rank, occasions, reviewers := map[*review.Comment]int{}, map[int]bool{}, map[string]int{}
	said := map[string]bool{}
	for _, r := range comments {
		// The later a flaw stands in the list, the more it weighs.
		buried := strings.Index(r.Prose, words[r]) > 60
		// A comment that joined by its edit or its likeness may be about something else, and the first quote is shown with every finding.
		_, heard := words[r]
		inferred := len(words) > 0 && !heard
		for i, flaw := range []bool{reviewers[r.Reviewer] >= 2, !r.Complied, r.Words < 4 || r.Words > 25, buried, occasions[r.Occasion] || said[r.Prose], inferred} {
			if flaw {
				rank[r] += i + 1
			}
		}
		if rank[r] <= 2 {
			reviewers[r.Reviewer]++
		}
		occasions[r.Occasion], said[r.Prose] = true, true
	}
	comments = slices.Clone(comments)
	slices.SortStableFunc(comments, func(a, b *review.Comment) int { return cmp.Compare(rank[a], rank[b]) })
	evidence := make([]rules.Evidence, len(comments))
	for i, r := range comments {
		evidence[i] = rules.Evidence{Change: r.Change, Thread: r.Thread, URL: r.URL, Reviewer: r.Reviewer, Date: rules.DateOf(r.Date), Quote: r.Quote(words[r])}
	}
	return evidence
}
