package discover

import (
	"math"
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
	// Confidence is the chance that the threads ask for one convention, which no better proposal is.
	Confidence float64 `json:"confidence,omitempty"`
	// Verdict says why no rule takes the model's place, if one was looked for.
	Verdict string `json:"verdict,omitempty"`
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
		Convention: t.Convention, Source: source, Support: s, Basis: s.sentence(), Verdict: t.Verdict,
		Contradictions: cite(t.Against, t.Words), score: score(t, latest), Confidence: math.Round(100*t.Confidence) / 100,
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

// score ranks a topic by the review work that it would save: the occasions on which it was asked
// for, recent ones counting more, times the chance that it is a convention and stays one.
func score(t review.Topic, latest time.Time) float64 {
	occasions, seen := 0.0, map[int]bool{}
	for _, r := range t.For {
		if !seen[r.Occasion] {
			seen[r.Occasion] = true
			occasions += (1 + math.Exp2(-float64(latest.Sub(r.Date))/float64(halfLife))) / 2
		}
	}
	agreed := float64(len(t.For)) / float64(len(t.For)+len(t.Against))
	// The first occasion saves nothing: only the repeats do.
	saved := 0.01
	if len(seen) > 1 {
		saved = math.Log2(1 + max(occasions-0.8, 0.1))
	}
	// A doubtful proposal costs trust however large it is, so size counts for less than confidence.
	return saved * agreed * t.Confidence * t.Confidence
}
