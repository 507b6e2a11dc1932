package graduate

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/rules"
)

// Options are what is known of the project. With the zero value, a convention's examples are all the proof there is.
type Options struct {
	// Check has the project's exclusions and types. Its judge, if there is
	// one, is asked only for a second opinion on a rule that has passed the gates.
	Check check.Options

	Others []rules.Convention // the project's conventions, which a rule must not duplicate
	Tree   *change.Change     // the default branch, with every file as added
	Recent []Past             // the changes last merged into it

	Model Model // writes a rule where none can be derived

	// Cost is a judge that decides nothing, and reports what deciding would cost.
	Cost check.Judge
}

// A Past is a change that was merged.
type Past struct {
	Name   string // such as !318, or an abbreviated commit
	Change *change.Change
}

// A Record is what has happened to one convention in review.
type Record struct {
	Comments  []Comment
	Dismissed []Case // where a maintainer said that a finding was wrong
}

// A Comment is a reviewer asking for the convention.
type Comment struct {
	Change int // comments on one change are one occasion
	Time   time.Time
	Seen   Case  // the place, in the revision that the reviewer saw
	Merged *Case // the same file or message as it was merged, if that is known
	Pair   *Pair // the edit that followed, if there was one

	Text  string // what the reviewer wrote
	Lines string // the lines that it was written on
}

// Outcome says who decides a convention from now on.
type Outcome string

// The outcomes: a rule alone, a rule whose candidates the model confirms, the model as before.
const (
	Mechanical Outcome = "mechanical"
	Structural Outcome = "structural"
	Stays      Outcome = "stays"
)

// A Proposal is the verdict on one convention. Its JSON form is an item of `lore graduate --format json`.
type Proposal struct {
	ID        string          `json:"id"`
	Outcome   Outcome         `json:"outcome"`
	Reason    string          `json:"reason"`
	Rule      *rules.Rule     `json:"rule"`
	Paths     []string        `json:"paths,omitempty"`
	Exclude   []string        `json:"exclude,omitempty"`
	Scorecard rules.Scorecard `json:"scorecard"`

	// Next is the convention to save in place of the present one, or nil if nothing changes.
	Next *rules.Convention `json:"-"`
	// Hits are the rule's findings on the default branch.
	Hits []check.Finding `json:"-"`
}

// Run finds out whether a convention can do without the model. Candidates come
// from the catalogue, then from generalising pairs, then from the model, and
// all pass the same gates. Finding no sound rule is an outcome, not an error;
// the only errors are the context's.
func Run(ctx context.Context, c rules.Convention, record Record, options Options) (Proposal, error) {
	if c.Judge == nil {
		p := Proposal{ID: c.ID, Outcome: Mechanical, Reason: "it already needs no model"}
		return p.showing(c), nil
	}
	proposals, err := Search(ctx, []Claim{{Convention: c, Record: record, Stated: true}}, options)
	if err != nil {
		return Proposal{ID: c.ID, Outcome: Stays}, err
	}
	return proposals[0], nil
}

// A graduation is the search for one convention's rule.
type graduation struct {
	Options
	Record
	convention   rules.Convention
	stated       bool          // see [Claim.Stated]
	uncatalogued bool          // see [Claim.Uncatalogued]
	later        int           // the index of the first comment that no rule is derived from
	words        *derive.Words // of the summary and the earlier comments

	snippetPath string // the kind of file that examples with no path stand in
	snippetGlob string // the same as a glob, if only the project told it

	varied            bool
	critic            derive.Critic
	disguises, decoys []variant

	closest   *objection // of the candidate that got furthest
	misnamed  bool       // a derived rule named something that does not exist
	modelNote string     // why the model was of no help
}

// maxComments bounds the revisions that each candidate is run on.
const maxComments = 60

func newGraduation(claim Claim, options Options) *graduation {
	record := claim.Record
	g := &graduation{Options: options, Record: record, convention: claim.Convention, stated: claim.Stated, uncatalogued: claim.Uncatalogued}
	g.findSnippets()
	g.Comments = slices.SortedStableFunc(slices.Values(record.Comments), func(a, b Comment) int { return a.Time.Compare(b.Time) })
	g.Comments = g.Comments[max(len(g.Comments)-maxComments, 0):]

	// The last third of the occasions is held out, once two are left to learn from.
	var changes []int
	for _, comment := range g.Comments {
		if !slices.Contains(changes, comment.Change) {
			changes = append(changes, comment.Change)
		}
	}
	held := changes[min(max(len(changes)-(len(changes)+1)/3, 2), len(changes)):]
	isLater := func(c Comment) bool { return slices.Contains(held, c.Change) }
	slices.SortStableFunc(g.Comments, func(a, b Comment) int { return compareBool(isLater(a), isLater(b)) })
	g.later = len(g.Comments) - count(g.Comments, isLater)

	var texts []string
	for _, comment := range g.Comments[:g.later] {
		texts = append(texts, comment.Text)
	}
	g.words = derive.ReadWords(g.convention.Summary, texts...)
	return g
}

// A candidate is the convention as it would be with a candidate rule.
type candidate struct {
	rules.Convention
	source  string
	guess   bool   // a built-in rule whose words agree only a little with the convention's
	confirm string // why the model must still confirm its findings, if it must

	describes          string // what the catalogue says of the rule
	named, plain, bare bool   // see [derive.Candidate]
	wider              *rules.Rule

	exact    bool            // see [Claim.Exact]
	finder   bool            // it is only meant to find places for the model
	measured rules.Scorecard // see [Claim.Measured]
}

func (e candidate) own() bool { return strings.HasPrefix(e.source, "its own rule") }

func (e candidate) derived() bool { return strings.HasPrefix(e.source, "generalised") }

// with returns the convention with a rule in place of its judge.
func (g *graduation) with(rule rules.Rule, source string) candidate {
	c := g.convention
	c.Severity, c.Rule, c.Judge = c.EffectiveSeverity(), &rule, nil
	return candidate{Convention: c, source: source}
}

func (p Proposal) showing(c rules.Convention) Proposal {
	p.Rule, p.Paths, p.Exclude = c.Rule, c.Paths, c.Exclude
	if c.Scorecard != nil {
		p.Scorecard = *c.Scorecard
	}
	if p.Scorecard.Disagreements == nil {
		p.Scorecard.Disagreements = []string{}
	}
	return p
}

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
