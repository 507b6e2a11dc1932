package graduate

import (
	"context"
	"slices"

	"github.com/lore/lore/rules"
)

// A Model writes a rule in lore's own format. Nothing that it writes is run as code, or trusted.
type Model interface {
	WriteRule(ctx context.Context, brief Brief) (Draft, error)
}

// A Brief is what a [Model] is told.
type Brief struct {
	Convention rules.Convention // without the evidence, and without a bad example that is held back
	Pairs      []Pair           // edits that reviewers asked for
	Rejected   []Rejection      // its earlier drafts
}

// A Draft is a [Model]'s answer.
type Draft struct {
	Rule    *rules.Rule // nil if it holds that no rule can decide the convention
	Confirm bool        // the rule only finds candidates
}

// A Rejection is a draft that failed a gate.
type Rejection struct {
	Rule           rules.Rule
	Reason         string
	Counterexample string
	Path           string // the file that the counterexample is from, if it is from the project's code
}

const (
	maxDrafts = 3
	byModel   = "written by the model"
)

// askModel has the model write a rule, and hands it each counterexample.
//
// Something bad is always held back, the later comments or else the last bad
// example, so that a rule that only recites what it was shown cannot pass.
func (g *graduation) askModel(ctx context.Context) *proof {
	if g.Model == nil || g.convention.Judge == nil || g.closest != nil && g.closest.gate == gateDuplicate {
		return nil
	}
	brief, hidden := Brief{Convention: g.convention}, -1
	brief.Convention.Evidence, brief.Convention.Examples = nil, slices.Clone(g.convention.Examples)
	for i, e := range slices.Backward(g.convention.Examples) {
		if e.Bad != nil && hidden < 0 && g.later == len(g.Comments) {
			hidden = i
			brief.Convention.Examples[i].Bad = nil
		}
	}
	for _, comment := range g.Comments[:g.later] {
		if comment.Pair != nil && (hidden >= 0 || g.later < len(g.Comments)) {
			brief.Pairs = append(brief.Pairs, *comment.Pair)
		}
	}
	for range maxDrafts {
		draft, err := g.Model.WriteRule(ctx, brief)
		switch {
		case err != nil:
			g.modelNote = "the model gave no rule: " + err.Error()
			return nil
		case draft.Rule == nil:
			g.modelNote = "the model holds that no rule can decide it"
			return nil
		}
		e := g.with(*draft.Rule, byModel)
		if draft.Confirm {
			e.confirm = "the model that wrote the rule holds that it only finds candidates"
		}
		p, o := g.prove(ctx, e)
		if p != nil {
			return p
		}
		g.modelNote = "the model's last rule " + o.reason
		if o.gate == gateLater || o.gate == gateDuplicate { // Trying again would be learning from what is held out.
			return nil
		}
		rejection := Rejection{Rule: *draft.Rule, Reason: "it " + o.reason, Counterexample: o.text, Path: o.path}
		if o.gate == gateFires && o.example == hidden && hidden >= 0 {
			rejection.Reason, rejection.Counterexample = "it misses a bad example that is not shown; it is too narrow", ""
		}
		brief.Rejected = append(brief.Rejected, rejection)
	}
	return nil
}
