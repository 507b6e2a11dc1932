package discover

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/learning/discover/wording"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// cataloguesRule, and then its id, is how a scorecard names a rule from the catalogue.
const cataloguesRule = "the catalogue's "

// graduate searches a rule for the topics that the catalogue gave none. Then the
// gates decide the tier of every rule, in one pass over the whole default branch.
func (s *study) graduate(ctx context.Context, topics []review.Topic) error {
	if err := s.search(ctx, topics); err != nil {
		return err
	}
	var ruled []*review.Topic
	for i, t := range topics {
		if t.Convention.Rule != nil {
			ruled = append(ruled, &topics[i])
		}
	}
	if err := s.prove(ctx, ruled); err != nil {
		return err
	}
	return s.tryRunnersUp(ctx, topics)
}

// prove leaves a topic whose rule is refused to a judge. A catalogue rule whose fitted options
// the project does not keep has a second try, with the usual ones.
func (s *study) prove(ctx context.Context, ruled []*review.Topic) error {
	if len(ruled) == 0 {
		return nil
	}
	claims := make([]graduate.Claim, len(ruled))
	for i, t := range ruled {
		claims[i] = claimOf(*t)
	}
	verdicts, err := graduate.Prove(ctx, claims, s.fitter.Project)
	if err != nil {
		return err
	}
	var relaxed []*review.Topic
	for i, t := range ruled {
		if t.Convention.Judge == nil && verdicts[i].Outcome != graduate.Mechanical {
			t.Verdict = verdicts[i].Reason
		}
		s.soften(t, &verdicts[i])
		doubt(t, verdicts[i], s.fitter.Project.Tree)
		if base, listed := catalog.Get(t.Convention.ID); listed && t.Exact && misfitted(base, verdicts[i], s.fitter.Project.Tree) {
			if ok, err := s.fitter.Relax(ctx, t); err != nil {
				return err
			} else if ok {
				relaxed = append(relaxed, t)
				continue
			}
			t.Convention.Summary = base.Summary // The fitted one names the wrong value.
		} else if t.Exact && isMistaken(*t, verdicts[i]) {
			// The rule's words would be as wrong as the rule.
			*t = review.Topic{For: s.plainestFirst(t.For), Confidence: t.Confidence}
			if !s.word(t) {
				t.For = nil
			}
			continue
		} else if verdicts[i].Next != nil {
			s.keep(t, *verdicts[i].Next)
			if t.Exact || t.Convention.Judge == nil || findsWhatIsMeant(*t, *t.Convention.Rule) {
				continue
			}
		}
		c := &t.Convention
		c.Rule, c.Scorecard, c.Severity, c.Judge = nil, nil, "", review.Judge(c.Summary, t.For)
		t.Tried, t.Caught = 0, 0
	}
	return s.prove(ctx, relaxed)
}

func claimOf(t review.Topic) graduate.Claim {
	claim := graduate.Claim{Convention: t.Convention, Source: "generalised from reviews", Exact: t.Exact}
	claim.Measured = rules.Scorecard{Comments: t.Tried, Caught: t.Caught}
	if t.Exact {
		claim.Source = cataloguesRule + t.Convention.ID
	} else if searched := t.Convention.Scorecard; searched != nil {
		claim.Source, claim.Measured = searched.Source, *searched
	}
	return claim
}

// soften puts the reviewers' own words in the place of a ban on what the project uses everywhere. They object to some of its uses only.
func (s *study) soften(t *review.Topic, verdict *graduate.Proposal) {
	isBan := !t.Common && t.Convention.Judge == nil && t.Convention.Scorecard == nil
	if !isBan || verdict.Next != nil && !isCommonplace(*t, *verdict.Next) {
		return
	}
	name, ok := wording.Of(s.plainestFirst(t.For), s.vocabulary)
	if !ok {
		return
	}
	t.Convention.ID, t.Convention.Summary = name.ID, name.Summary
	if next := verdict.Next; next != nil {
		next.ID, next.Summary = name.ID, name.Summary
		next.Judge, next.Severity = review.Judge(name.Summary, t.For), ""
		t.Verdict = cmp.Or(t.Verdict, tooFewReviews)
	}
}

const tooFewReviews = "the rule rests on too few reviews for what it would flag"

// keep gives a topic the convention that passed the gates, with a judge if its rule was derived from too little.
func (s *study) keep(t *review.Topic, next rules.Convention) {
	if searched := t.Convention.Scorecard; searched != nil {
		// The search knows more of the comments, and this pass of the default branch.
		searched.OnDefaultBranch = next.Scorecard.OnDefaultBranch
		next.Scorecard = searched
	}
	if !t.Exact && next.Judge == nil && (thinlyBorne(*t, next) || isUnspoken(*t, next)) {
		t.Verdict = tooFewReviews
		next.Judge, next.Severity = review.Judge(next.Summary, t.For), ""
	}
	t.Convention = next
}

// thinlyBorne reports whether a derived rule has too little behind it for all that it would flag. Nobody has
// stated it, so it may have caught only what a few commented lines happen to share, such as a common call.
func thinlyBorne(t review.Topic, c rules.Convention) bool {
	const enough, findingsEach = 6, 3
	n, findings := review.Occasions(t.For), c.Scorecard.OnDefaultBranch
	switch {
	case findings == 0 && c.Scorecard.Replayed > 0 && review.Changes(t.For) >= 3:
		return false // The project has done away with it.
	case len(c.Rule.Fix) > 0:
		return n < 3 && isCommonplace(t, c)
	}
	return n < 3 || n < enough && findings > findingsEach*n || isCommonplace(t, c)
}

// isUnspoken reports whether a derived rule has neither a fix, which the edits bear out, nor anything in it that reviewers spoke against.
func isUnspoken(t review.Topic, c rules.Convention) bool {
	return t.Convention.Scorecard != nil && len(c.Rule.Fix) == 0 && !wordsOf(t).Forbids(*c.Rule)
}

// isCommonplace reports whether the default branch has what a rule finds far more often than reviewers objected to it.
func isCommonplace(t review.Topic, c rules.Convention) bool {
	const findingsEach = 10
	return c.Scorecard.OnDefaultBranch > findingsEach*review.Occasions(t.For)
}

// findsWhatIsMeant reports whether a derived rule may choose the places that a judge sees. One that
// only happens to fit a few comments would hide the others, and the check would pass unchecked.
func findsWhatIsMeant(t review.Topic, rule rules.Rule) bool {
	const many = 8
	words := wordsOf(t)
	return review.Occasions(t.For) >= many || slices.ContainsFunc(codetext.Tokens(strings.Join(rule.Pattern, " ")+strings.ReplaceAll(rule.Forbid, `\b`, " ")), func(token string) bool {
		return codetext.IsWord(token) && words.Names(token)
	})
}

func wordsOf(t review.Topic) *derive.Words {
	var said []string
	for _, r := range t.For {
		said = append(said, r.Body)
	}
	return derive.ReadWords(t.Convention.Summary, said...)
}

// fewestBroken is the number of files that it takes to show that a project does otherwise.
const fewestBroken = 10

// misfitted reports whether fitting gave a catalogue rule options that most of the tree
// breaks, and recent changes still do. They then suit the commented lines only by chance.
func misfitted(base rules.Convention, verdict graduate.Proposal, tree *change.Change) bool {
	c := verdict.Next
	if c == nil || base.Rule == nil || reflect.DeepEqual(base.Rule.Options, c.Rule.Options) {
		return false
	}
	return breaksMostFiles(verdict, tree) && c.Scorecard.Flagged > 0 && !graduate.Kept(c.Scorecard.Replayed, c.Scorecard.Flagged)
}

// isMistaken reports whether a catalogue rule fires so widely that a doubtful group more likely asks for something else: "indentation" is said where tabs are wanted too.
func isMistaken(t review.Topic, verdict graduate.Proposal) bool {
	const findingsEach, sure = 100, 0.5
	return verdict.Next != nil && t.Confidence < sure && verdict.Next.Scorecard.OnDefaultBranch > findingsEach*review.Occasions(t.For)
}

// doubt keeps a judge for a catalogue rule that old and new code alike mostly break, however often it was asked for.
func doubt(t *review.Topic, verdict graduate.Proposal, tree *change.Change) {
	if c := verdict.Next; t.Exact && c != nil && c.Judge == nil && 2*c.Scorecard.Flagged > c.Scorecard.Replayed && breaksMostFiles(verdict, tree) {
		c.Judge, c.Severity, t.Verdict = review.Judge(c.Summary, t.For), "", "most files and most recent changes break the rule"
	}
}

func breaksMostFiles(verdict graduate.Proposal, tree *change.Change) bool {
	broken := map[string]bool{}
	for _, f := range verdict.Hits {
		broken[f.Path] = true
	}
	if len(broken) < fewestBroken {
		return false
	}
	covered := slices.DeleteFunc(slices.Clone(tree.Files), func(f change.File) bool { return !verdict.Next.Covers(f.Path) })
	return 2*len(broken) > len(covered)
}
