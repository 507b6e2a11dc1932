package graduate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A gate is one thing that a rule must do. They are tried in this order, the cheapest first.
type gate int

const (
	gateCompiles gate = iota
	gateFires         // on the bad examples
	gateComments      // where reviewers did
	gateSilent        // on the good examples and the dismissed findings
	gateSymbols
	gateLater // on the comments that it was not derived from
	gateRampant
	gateDuplicate
	gateJudge // the model does not find much more
)

// An objection is why a candidate failed.
type objection struct {
	candidate
	gate    gate
	reason  string // completes a sentence that begins with the rule
	example int    // the index of the example that it failed on, or -1
	text    string // the code or the message that it failed on
	path    string // the project's file that holds the text, if one does
}

// A proof is a candidate on its way through the gates.
type proof struct {
	candidate
	set  *check.Set
	card rules.Scorecard

	caught []bool            // by comment
	onTree []check.Finding   // its findings on the default branch
	onPast [][]check.Finding // by recent change

	unchecked []check.Skip // the files of the default branch that it could not check

	refuted *objection // by the model's second opinion
}

func (p *proof) object(at gate, format string, args ...any) *objection {
	return &objection{candidate: p.candidate, gate: at, reason: fmt.Sprintf(format, args...), example: -1}
}

// A trial is one gate's test. It returns nil if the candidate passes.
type trial func(context.Context, *proof) *objection

// evidenceGates need only what is known of the one convention.
func (g *graduation) evidenceGates() []trial {
	return []trial{g.firesOnExamples, g.catchesComments, g.silentOnDismissed, g.symbolsExist, g.holdsLater}
}

// projectGates read what [Options.survey] found.
func (g *graduation) projectGates() []trial {
	return []trial{g.keptByChanges, g.keptByTree, g.notDuplicate}
}

// prove puts one candidate through every gate, and returns either its proof or the objection.
func (g *graduation) prove(ctx context.Context, e candidate) (*proof, *objection) {
	return g.through(ctx, e, slices.Concat(g.evidenceGates(), []trial{g.surveyAlone}, g.projectGates())...)
}

func (g *graduation) surveyAlone(ctx context.Context, p *proof) *objection {
	g.replays++
	if g.replays > maxReplays {
		return p.object(gateCompiles, "was not replayed")
	}
	if err := g.survey(ctx, []*proof{p}); err != nil {
		return p.object(gateRampant, "could not be run: %v", err)
	}
	return nil
}

func (g *graduation) through(ctx context.Context, e candidate, gates ...trial) (*proof, *objection) {
	p := &proof{candidate: e, card: rules.Scorecard{Source: e.source, Replayed: e.measured.Replayed, Flagged: e.measured.Flagged}}
	if o := g.pass(ctx, p, slices.Insert(gates, 0, g.compiles)...); o != nil {
		return nil, o
	}
	return p, nil
}

func (g *graduation) pass(ctx context.Context, p *proof, gates ...trial) *objection {
	for _, try := range gates {
		if o := try(ctx, p); o != nil {
			g.remember(o)
			return o
		}
	}
	return nil
}

func (g *graduation) remember(o *objection) {
	if (!o.guess || o.gate > gateSilent) && (g.closest == nil || o.gate > g.closest.gate) {
		g.closest = o
	}
}

func (g *graduation) compiles(_ context.Context, p *proof) *objection {
	// What is saved must load again, so the file's own checks count too.
	_, err := rules.Format(p.Convention, nil)
	if err == nil {
		p.set, err = compileActive(p.Convention)
	}
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		return p.object(gateCompiles, "does not compile: %s", problems[0].Message)
	} else if err != nil {
		return p.object(gateCompiles, "does not compile: %v", err)
	}
	if p.Rule.Kind() != rules.ExprRule && g.snippetsAreText() {
		return p.object(gateCompiles, "reads only Go, and the convention covers no Go file")
	}
	if g.misreads(*p.Rule) {
		return p.object(gateCompiles, "looks at another part of a change than the convention does")
	}
	return nil
}

// compileActive prepares a convention to run whatever its status.
func compileActive(c rules.Convention) (*check.Set, error) {
	c.Status = rules.Active
	return check.Compile([]rules.Convention{c})
}

// alone are the options for running a rule with no model.
func (o Options) alone() check.Options {
	return check.Options{Exclude: o.Check.Exclude, Types: o.Check.Types}
}

// findings runs a set on a change. A cancelled run finds nothing, and [Run] then returns the context's error.
func (g *graduation) findings(ctx context.Context, set *check.Set, ch *change.Change) (found []check.Finding, skipped string) {
	result, err := set.Run(ctx, ch, g.alone())
	if err != nil {
		return nil, err.Error()
	}
	if i := slices.IndexFunc(result.Skipped, func(s check.Skip) bool { return s.Code == check.CouldNotCheck }); i >= 0 {
		skipped = result.Skipped[i].Reason
	}
	return result.Findings, skipped
}

func (g *graduation) firesOnExamples(ctx context.Context, p *proof) *objection {
	trials, err := p.set.Test(ctx, g.alone())
	if err != nil {
		return p.object(gateFires, "could not be run: %v", err)
	}
	slices.SortStableFunc(trials, func(a, b check.Trial) int { return compareBool(b.Bad, a.Bad) })
	for _, t := range trials {
		example, o := p.Examples[t.Example], p.object(gateFires, "misses bad example %d", t.Example+1)
		sample := example.Bad
		if t.Bad {
			p.card.BadExamples++
		} else {
			p.card.GoodExamples++
			if example.Dismissed != "" {
				p.card.Dismissals++
			}
			sample, o = example.Good, p.object(gateSilent, "also fires on good example %d", t.Example+1)
		}
		if t.Outcome == check.Broken {
			o = p.object(gateFires, "cannot be checked on example %d: %s", t.Example+1, t.Detail)
		}
		// A finder may fire on a good example, and an exact rule's examples may need types that are not at hand.
		if t.Outcome != check.Held && (t.Bad || !p.finder) && (t.Outcome != check.Broken || !p.exact) {
			o.example, o.text = t.Example, sampleText(*sample)
			return o
		}
	}
	return nil
}

// catchesComments asks for half of the comments, since evidence is gathered with some that do not belong.
func (g *graduation) catchesComments(ctx context.Context, p *proof) *objection {
	if len(g.Comments) == 0 && (p.exact || p.measured.Comments > 0) {
		return p.measuredComments()
	}
	p.caught = make([]bool, len(g.Comments))
	found := make([][]check.Finding, len(g.Comments))
	var occasions []int
	for i, comment := range g.Comments {
		var skipped string
		found[i], skipped = g.findings(ctx, p.set, comment.Seen.Change)
		p.caught[i] = slices.ContainsFunc(found[i], func(f check.Finding) bool {
			// A finding on a whole file or change is at every place, which proves nothing of a guess.
			return comment.Seen.Holds(f) && (!p.guess || comment.Seen.Start == 0 || f.Line > 0)
		})
		if p.caught[i] {
			occasions = union(occasions, []int{comment.Change})
		}
		if p.caught[i] || skipped == "" {
			p.tally(p.caught[i], i >= g.later)
		}
		if of := p.card.Comments - p.card.LaterComments; i == g.later-1 && 2*p.earlier() < of && !p.exact {
			return p.object(gateComments, "would have made %d of %d review comments", p.earlier(), of)
		}
	}
	if bad, good := g.different(); bad+len(occasions) < 2 || good+len(occasions) == 0 {
		return p.object(gateComments, "has fewer than two different cases behind it")
	}
	// Two comments can be alike by chance, and no maintainer has read this summary yet.
	if len(p.Examples) == 0 && g.convention.Judge == nil && !p.exact && len(occasions) < fewChanges {
		p.confirm = "the rule rests on only two changes"
	}
	edited, cleared := 0, 0
	for i, comment := range g.Comments[:g.later] {
		if !p.caught[i] || comment.Merged == nil || comment.Pair == nil {
			continue
		}
		if after, skipped := g.findings(ctx, p.set, comment.Merged.Change); skipped == "" {
			edited++
			if mended(found[i], after, comment.Seen) {
				cleared++
			}
		}
	}
	if edited > 1 && 2*cleared < edited && !p.finder {
		return p.object(gateComments, "still fires after %d of the %d edits that reviewers asked for", edited-cleared, edited)
	}
	return nil
}

// measuredComments is [graduation.catchesComments] for comments that the rule was run on while it was fitted.
func (p *proof) measuredComments() *objection {
	p.card.Comments, p.card.Caught = p.measured.Comments, p.measured.Caught
	enough := p.card.Caught >= 2 && 2*p.card.Caught >= p.card.Comments
	if p.finder {
		enough = p.card.Caught >= 2 && 5*p.card.Caught >= 2*p.card.Comments
	}
	if p.exact {
		enough = p.card.Comments == 0 || p.measured.Replayed > 0 || askedFor(p.card)
	}
	if !enough {
		return p.object(gateComments, "would have made %d of %d review comments", p.card.Caught, p.card.Comments)
	}
	return nil
}

func (p *proof) tally(caught, later bool) {
	p.card.Comments++
	if caught {
		p.card.Caught++
	}
	if later {
		p.card.LaterComments++
		if caught {
			p.card.LaterCaught++
		}
	}
}

// mended reports whether an edit left fewer findings, or none like those at the commented place.
func mended(before, after []check.Finding, at Case) bool {
	return len(after) < len(before) || len(after) == len(before) && !slices.ContainsFunc(before, func(b check.Finding) bool {
		return at.Holds(b) && slices.ContainsFunc(after, func(a check.Finding) bool { return a.Text == b.Text || a.Line == b.Line })
	})
}

func (g *graduation) silentOnDismissed(ctx context.Context, p *proof) *objection {
	for _, dismissed := range g.Dismissed {
		found, _ := g.findings(ctx, p.set, dismissed.Change)
		if i := slices.IndexFunc(found, dismissed.Holds); i >= 0 {
			o := p.object(gateSilent, "raises a finding that was dismissed, at %s", place(found[i]))
			o.text, o.path = found[i].Source, found[i].Path
			return o
		}
		p.card.Dismissals++
	}
	return nil
}

func (g *graduation) holdsLater(_ context.Context, p *proof) *objection {
	if 2*p.card.LaterCaught < p.card.LaterComments && !p.exact {
		return p.object(gateLater, "would have made %d of the %d later comments, which it was not derived from", p.card.LaterCaught, p.card.LaterComments)
	}
	return nil
}

func place(f check.Finding) string {
	switch {
	case f.Line > 0:
		return fmt.Sprintf("%s:%d", f.Path, f.Line)
	case f.Path != "":
		return f.Path
	}
	return strings.TrimSpace("the " + cmp.Or(f.Part, "change") + " " + f.Commit[:min(len(f.Commit), 10)])
}
