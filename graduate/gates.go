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
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/past/replay"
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
	gateBreadth // neither blind nor indiscriminate
	gateLater   // on the comments that it was not derived from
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

	seen   []replay.Outcome  // by comment, on what the reviewer saw
	merged []*replay.Outcome // by comment, on what that became, where it matters
	caught []bool            // by comment
	onTree []check.Finding   // its findings on the default branch
	onPast [][]check.Finding // by recent change

	unchecked []check.Skip // the files of the default branch that it could not check

	borne  bool   // it would have made comments on several changes
	shadow *proof // its wider rule

	refuted *objection // by the model's second opinion
}

func (p *proof) object(at gate, format string, args ...any) *objection {
	return &objection{candidate: p.candidate, gate: at, reason: fmt.Sprintf(format, args...), example: -1}
}

// A trial is one gate's test. It returns nil if the candidate passes.
type trial func(context.Context, *proof) *objection

// exampleGates need only the convention's examples and dismissals.
func (g *graduation) exampleGates() []trial {
	return []trial{g.firesOnExamples, g.silentOnDismissed}
}

// reviewGates read what [graduation.rehearse] found.
func (g *graduation) reviewGates() []trial {
	return []trial{g.catchesComments, g.notByChance, g.silentOnceMended, g.symbolsExist, g.notBlind, g.notIndiscriminate, g.holdsLater, g.replacesJudge}
}

// projectGates read what [Options.survey] found.
func (g *graduation) projectGates() []trial {
	return []trial{g.keptByChanges, g.keptByTree, g.notCommonplace, g.notDuplicate}
}

// alonePasses puts one candidate through the gates that need nothing of the project.
func (g *graduation) alonePasses(ctx context.Context, e candidate) (*proof, *objection) {
	rehearse := func(ctx context.Context, p *proof) *objection {
		g.rehearse(ctx, []*proof{p})
		return nil
	}
	return g.through(ctx, e, slices.Concat(g.exampleGates(), []trial{rehearse}, g.reviewGates())...)
}

// prove puts one candidate through every gate, and returns either its proof or the objection.
func (g *graduation) prove(ctx context.Context, e candidate) (*proof, *objection) {
	p, o := g.alonePasses(ctx, e)
	if o != nil {
		return nil, o
	}
	if err := g.survey(ctx, []*proof{p}); err != nil {
		return nil, p.object(gateRampant, "could not be run: %v", err)
	}
	if o := g.pass(ctx, p, g.projectGates()...); o != nil {
		return nil, o
	}
	return p, nil
}

// needsModel keeps the judge. The first reason is the one that is told.
func (p *proof) needsModel(reason string) { p.confirm = cmp.Or(p.confirm, reason) }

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
	if o.gate == gateSymbols && o.derived() {
		g.misnamed, g.closest = true, o
	}
	if (!o.guess || o.gate > gateSymbols) && (g.closest == nil || o.gate > g.closest.gate) {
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
	if p.Rule.Kind() != rules.ExprRule && len(g.convention.Paths) > 0 && lang.Of(g.snippetPath) == lang.None {
		return p.object(gateCompiles, "reads only code that lore parses, and the convention covers none")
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

func place(f check.Finding) string {
	switch {
	case f.Line > 0:
		return fmt.Sprintf("%s:%d", f.Path, f.Line)
	case f.Path != "":
		return f.Path
	}
	return strings.TrimSpace("the " + cmp.Or(f.Part, "change") + " " + f.Commit[:min(len(f.Commit), 10)])
}
