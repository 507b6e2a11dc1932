package graduate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// A variant is a bad example written in another way, with the example that it comes from.
type variant struct {
	derive.Variant
	example int
}

// vary makes the disguises, the decoys and the critic of the convention's pairs of snippets, once.
func (g *graduation) vary() {
	if g.varied {
		return
	}
	g.varied = true
	lesson := derive.Lesson{Words: g.words}
	var examples []int
	for i, e := range g.convention.Examples {
		if e.Bad != nil && e.Good != nil && e.Bad.Snippet != "" && g.part(e) == InFile {
			lesson.Edits = append(lesson.Edits, Pair{Path: e.Path, Before: e.Bad.Snippet, After: e.Good.Snippet, standsIn: g.snippetPath}.edit(i))
			examples = append(examples, i)
		}
	}
	g.critic = lesson.Critic()
	for _, v := range lesson.Disguises() {
		g.disguises = append(g.disguises, variant{v, examples[v.Edit]})
	}
	for _, v := range lesson.Decoys() {
		g.decoys = append(g.decoys, variant{v, examples[v.Edit]})
	}
}

// firesOn reports whether a rule fires on a variant, and whether that could be checked at all.
func (g *graduation) firesOn(ctx context.Context, p *proof, v variant) (fires, checked bool) {
	sample, err := check.SampleChange(p.Convention, rules.Sample{Snippet: v.Text}, p.Examples[v.example].Path)
	if err != nil {
		return false, false
	}
	found, skipped := g.findings(ctx, p.set, sample)
	return len(found) > 0, skipped == ""
}

// notBlind refuses a rule that misses a bad example once it is written in another way that means the same.
func (g *graduation) notBlind(ctx context.Context, p *proof) *objection {
	if p.exact || p.own() || !p.Rule.OnFiles() {
		return nil
	}
	g.vary()
	for _, v := range g.disguises {
		if fires, checked := g.firesOn(ctx, p, v); checked && !fires {
			o := p.object(gateBreadth, "is blind: it misses bad example %d %s", v.example+1, v.How)
			o.text = v.Text
			return o
		}
	}
	return nil
}

// notIndiscriminate refuses a rule that fires on what only looks like a bad
// example, and keeps the judge of one that tests less than the summary says.
func (g *graduation) notIndiscriminate(ctx context.Context, p *proof) *objection {
	if p.own() || p.finder || p.exact && !g.stated {
		return nil
	}
	if !p.exact && p.Rule.OnFiles() && p.Rule.Scope() != rules.EachFile {
		g.vary()
		for _, v := range g.decoys {
			if fires, _ := g.firesOn(ctx, p, v); fires {
				o := p.object(gateBreadth, "is indiscriminate: it also fires on bad example %d %s", v.example+1, v.How)
				o.text = v.Text
				return o
			}
		}
	}
	reading := derive.Reading{Convention: p.Convention, Written: g.written(), Borne: p.borne, Parsed: p.exact}
	if !p.derived() {
		reading.Describes = cmp.Or(p.describes, describes(*p.Rule))
	}
	if p.bare && (!p.borne || p.Rule.Kind() == rules.PatternRule) {
		if word := g.words.Unexplained(reading); word != "" {
			return p.object(gateBreadth, "is only keywords and punctuation, and knows nothing of %q", word)
		}
	}
	if missed := g.words.Uncovered(reading); missed != "" {
		return p.object(gateBreadth, "is blind: the summary also forbids %q; make a convention of each", missed)
	}
	if numbers := g.words.Numbers(); len(numbers) > 1 && 4*slices.Max(numbers) > 5*slices.Min(numbers) && len(numericOptions(*p.Rule)) == 1 {
		return p.object(gateBreadth, "has one limit, and the summary has %d and %d; make a convention of each", slices.Min(numbers), slices.Max(numbers))
	}
	if condition := g.words.Untested(reading); condition != "" {
		p.needsModel(fmt.Sprintf("the rule does not test %q", condition))
	}
	if p.derived() && !p.borne {
		g.vary()
		p.needsModel(g.critic.Doubt(reading))
	}
	return nil
}

// notCommonplace refuses a rule that is only what some commented lines had in common, such as a
// much used method. Any few comments share something, and the tree then has it in many more places
// that drew none. Old debt looks the same, so the words must say that this very code is wrong.
func (g *graduation) notCommonplace(_ context.Context, p *proof) *objection {
	if !p.derived() || g.meant(p) || p.card.Caught == 0 || len(p.onTree) <= unremarked*p.card.Caught || g.words.Spells(*p.Rule) {
		return nil
	}
	reason := fmt.Sprintf("fires %d times on the default branch, where reviewers asked for it %d times", len(p.onTree), p.card.Caught)
	if !g.words.Forbids(*p.Rule) {
		return p.object(gateBreadth, "is commonplace: it %s, and the summary does not forbid what it finds", reason)
	}
	p.needsModel("the rule " + reason)
	return nil
}

// describes returns what the catalogue says of a rule, whatever its options, or "" if it is not the catalogue's.
func describes(rule rules.Rule) string {
	var words []string
	for _, c := range templates() {
		if r := c.Rule; r.Analyzer == rule.Analyzer && r.Require == rule.Require && r.Forbid == rule.Forbid && slices.Equal(r.Pattern, rule.Pattern) {
			words = append(words, c.ID, c.Summary)
		}
	}
	return strings.Join(words, " ")
}

// written returns the tokens that the edits put in.
func (g *graduation) written() []string {
	pairs, _ := g.lessons()
	var tokens []string
	for _, p := range pairs {
		if len(p.After) < 400 { // A long edit holds unrelated work.
			_, come := codetext.Difference(codetext.Tokens(p.Before), codetext.Tokens(p.After))
			tokens = append(tokens, come...)
		}
	}
	return tokens
}

// maxNearMisses bounds the near misses that a scorecard lists.
const maxNearMisses = 5

// nearMisses lists the places in the tree that only a wider rule flags. Where neither the words
// nor the reviews tell them from the rule's own findings, it returns the wider rule, with its judge.
func (g *graduation) nearMisses(best *proof, finalists []*proof) *proof {
	if best == nil || !best.derived() {
		return best
	}
	if best.shadow != nil {
		best.list(onlyIn(best.shadow.onTree, best.onTree))
		return best
	}
	for _, wider := range finalists {
		missed := onlyIn(wider.onTree, best.onTree)
		if wider.Rule.Kind() != rules.PatternRule || wider.bare || len(missed) == 0 || len(onlyIn(best.onTree, wider.onTree)) > 0 {
			continue
		}
		best.list(missed)
		if best.plain || best.borne || best.Rule.Where != "" || g.namesMore(*best.Rule, *wider.Rule) {
			return best
		}
		wider.list(missed)
		wider.confirm = fmt.Sprintf("nothing tells the examples from %s in the project", english.Count(len(missed), "similar place"))
		return wider
	}
	return best
}

// namesMore reports whether the words name something that one rule has, and another lacks.
func (g *graduation) namesMore(narrow, wide rules.Rule) bool {
	only, _ := codetext.Difference(codetext.Tokens(derive.Key(narrow)), codetext.Tokens(derive.Key(wide)))
	return slices.ContainsFunc(only, func(token string) bool { return codetext.IsWord(token) && g.words.Names(token) })
}

func (p *proof) list(missed []check.Finding) {
	p.card.NearMisses = nil
	for _, f := range missed[:min(len(missed), maxNearMisses)] {
		p.card.NearMisses = append(p.card.NearMisses, place(f))
	}
	if more := len(missed) - maxNearMisses; more > 0 {
		p.card.NearMisses = append(p.card.NearMisses, fmt.Sprint(more, " more"))
	}
}

// onlyIn returns the findings that have none of the others on their lines.
func onlyIn(findings, others []check.Finding) []check.Finding {
	type line struct {
		path   string
		number int
	}
	taken := map[line]bool{}
	for _, f := range others {
		for n := f.Line; n <= max(f.Line, f.EndLine); n++ {
			taken[line{f.Path, n}] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f check.Finding) bool { return taken[line{f.Path, f.Line}] })
}

// shadows returns the wider rules of some finalists, to be run on the tree beside them.
func shadows(finalists []*proof) []*proof {
	var wider []*proof
	for _, p := range finalists {
		if p.wider == nil {
			continue
		}
		rule := *p.wider
		rule.Language = p.Rule.Language
		// A measured replay keeps it out of the recent changes.
		p.shadow = &proof{candidate: candidate{Convention: p.Convention, measured: rules.Scorecard{Replayed: 1}}}
		p.shadow.Rule = &rule
		wider = append(wider, p.shadow)
	}
	return wider
}
