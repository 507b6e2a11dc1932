package graduate

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// survey runs candidates on the recent changes and on the default branch, each of which is read once.
func (o Options) survey(ctx context.Context, proofs []*proof) error {
	unmeasured := slices.DeleteFunc(slices.Clone(proofs), func(p *proof) bool { return p.measured.Replayed > 0 })
	if err := o.surveyChanges(ctx, unmeasured); err != nil {
		return err
	}
	return o.surveyTree(ctx, slices.DeleteFunc(slices.Clone(proofs), func(p *proof) bool { return !p.Rule.OnFiles() }))
}

func (o Options) surveyChanges(ctx context.Context, proofs []*proof) error {
	set, err := replay.Compile(conventionsOf(proofs), false)
	if err != nil || len(proofs) == 0 {
		return err
	}
	outcomes := make([][]replay.Outcome, len(o.Recent))
	err = replay.Each(ctx, len(o.Recent), o.alone(), func(ctx context.Context, i int) (err error) {
		outcomes[i], err = set.Check(ctx, o.Recent[i].Change, o.alone())
		return err
	})
	if err != nil {
		return err
	}
	for k, p := range proofs {
		var record replay.Record
		for _, ofChange := range outcomes {
			outcome := ofChange[k]
			p.onPast = append(p.onPast, outcome.Findings)
			// A ban is kept by leaving the thing out, so any change to its files had the occasion.
			if outcome.Occasion || len(outcome.Unchecked) > 0 || outcome.Applied && isBan(*p.Rule) {
				record = append(record, outcome)
			}
		}
		// A rule that needs types is unchecked wherever it might fire, so the other changes would flatter it.
		if record.Unchecked() <= record.Flagged() {
			p.card.Replayed, p.card.Flagged = record.Replayed(), record.Flagged()
		}
	}
	return nil
}

func isBan(r rules.Rule) bool {
	return r.Require == "" && (r.When == "" || r.Scope() == rules.EachLine)
}

func (o Options) surveyTree(ctx context.Context, proofs []*proof) error {
	if o.Tree == nil || len(proofs) == 0 {
		return nil
	}
	set, err := replay.Compile(conventionsOf(proofs), false)
	if err != nil {
		return err
	}
	parts := partsOf(o.Tree, proofs)
	outcomes := make([][]replay.Outcome, len(parts))
	err = replay.Each(ctx, len(parts), o.alone(), func(ctx context.Context, i int) (err error) {
		outcomes[i], err = set.Find(ctx, parts[i], o.alone())
		// A large tree has findings by the hundred thousand, so no list may keep room to grow.
		for k := range outcomes[i] {
			outcomes[i][k].Findings = slices.Clone(outcomes[i][k].Findings)
		}
		return err
	})
	if err != nil {
		return err
	}
	for k, p := range proofs {
		var found [][]check.Finding
		p.unchecked = nil
		for _, ofPart := range outcomes {
			found, p.unchecked = append(found, ofPart[k].Findings), append(p.unchecked, ofPart[k].Unchecked...)
			ofPart[k] = replay.Outcome{}
		}
		p.onTree = slices.Concat(found...)
		p.card.OnDefaultBranch = len(p.onTree)
	}
	return nil
}

var readsFiles = lazy.Regexp(`\bfiles\b`)

// partsOf cuts a tree up, since a check holds several copies of its findings, and one slow rule would leave a core idle.
// It stays whole for an expression that reads the list of files.
func partsOf(tree *change.Change, proofs []*proof) []*change.Change {
	const filesEach = 200
	if slices.ContainsFunc(proofs, func(p *proof) bool {
		return readsFiles().MatchString(p.Rule.When + " " + p.Rule.Require + " " + p.Rule.Forbid)
	}) {
		return []*change.Change{tree}
	}
	var parts []*change.Change
	for files := range slices.Chunk(tree.Files, filesEach) {
		part := *tree
		part.Files = files
		parts = append(parts, &part)
	}
	return parts
}

func conventionsOf(proofs []*proof) []rules.Convention {
	conventions := make([]rules.Convention, len(proofs))
	for i, p := range proofs {
		conventions[i] = p.Convention
	}
	return conventions
}

// keptByChanges refuses a rule that the project breaks all the time, since that is not against its conventions.
func (g *graduation) keptByChanges(_ context.Context, p *proof) *objection {
	card := p.card
	if p.measured.Replayed > 0 && card.Caught < 2 {
		return p.keptAsHabit()
	}
	if card.Replayed < manyChanges || p.finder && p.measured.Replayed == 0 {
		return nil
	}
	reason := fmt.Sprintf("fires on %d of the last %d changes that were merged", card.Flagged, card.Replayed)
	broken := float64(card.Flagged) / float64(card.Replayed)
	askedOften := g.askedOften(p)
	if askedOften || (g.meant(p) || p.exact) && p.measured.Replayed == 0 {
		// The rule is wanted, so what counts is how often it would speak up at all.
		broken = float64(card.Flagged) / float64(len(g.Recent))
	}
	switch {
	case g.stated && p.exact:
		// The maintainer has said what is to be done from now on, and the rule says the same.
	case broken > rampantChanges && (!p.exact || p.measured.Replayed > 0):
		return p.rampant(reason, slices.Concat(p.onPast...))
	case p.exact && askedOften && p.measured.Replayed == 0 && broken <= rampantChanges:
		// Every finding is what the summary forbids, so a model would only repeat it.
	case broken > commonChanges && !g.meant(p):
		p.needsModel("the rule " + reason)
	}
	return nil
}

// askedOften reports whether reviewers keep asking for just what the rule finds. Its findings that nobody raised are then no less true.
func (g *graduation) askedOften(p *proof) bool {
	return p.card.Caught >= enoughCaught && (p.exact || 5*p.card.Caught >= 4*p.card.Comments && g.words.Forbids(*p.Rule))
}

// keptAsHabit is for a rule that has nothing behind it but its replay.
func (p *proof) keptAsHabit() *objection {
	switch card := p.card; {
	case card.Replayed < fewChanges:
		return p.object(gateRampant, "could be tried on only %s", english.Count(card.Replayed, "change"))
	case !Kept(card.Replayed, card.Flagged):
		return p.object(gateRampant, "is broken by %d of %s", card.Flagged, english.Count(card.Replayed, "change"))
	}
	return nil
}

// keptByTree asks the same of the default branch, for a rule that may be no more than a likeness between two edits.
func (g *graduation) keptByTree(_ context.Context, p *proof) *objection {
	if g.Tree == nil || !p.Rule.OnFiles() || p.exact || p.finder {
		return nil
	}
	flagged := len(slices.CompactFunc(slices.Clone(p.onTree), func(a, b check.Finding) bool { return a.Path == b.Path }))
	covered := max(flagged, 1, count(g.Tree.Files, func(f change.File) bool { return g.checks(p.Convention, f.Path) }))
	if len(p.unchecked) >= manyFindings && float64(len(p.unchecked)) > commonFiles*float64(covered) {
		return p.object(gateRampant, "could not be checked on %d files of the default branch: %s", len(p.unchecked), p.unchecked[0].Reason)
	}
	// Old debt is no reason to refuse, as only what is new is reported.
	if len(p.onTree) < manyFindings || g.meant(p) || g.askedOften(p) || p.card.Replayed >= manyChanges && Kept(p.card.Replayed, p.card.Flagged) {
		return nil
	}
	reason := fmt.Sprintf("fires %d times on the default branch, in %d of %d files", len(p.onTree), flagged, covered)
	switch files := float64(flagged) / float64(covered); {
	case files > rampantFiles:
		return p.rampant(reason, p.onTree)
	case files > commonFiles:
		p.needsModel("the rule " + reason)
	}
	return nil
}

// meant reports whether a maintainer stated the convention, and the rule looks for what their words name.
func (g *graduation) meant(p *proof) bool { return g.stated && (p.named || p.exact) }

func (p *proof) rampant(reason string, findings []check.Finding) *objection {
	o := p.object(gateRampant, "is rampant: it %s", reason)
	if len(findings) > 0 {
		sample := findings[len(findings)/2]
		o.text, o.path = sample.Source, sample.Path
	}
	return o
}

// rivals returns the rules that a candidate could duplicate. They are run together
// on one comment that it makes, so that the file is parsed once and not once for each.
func (g *graduation) rivals(ctx context.Context, p *proof) []rules.Convention {
	others := slices.DeleteFunc(slices.Clone(g.Others), func(other rules.Convention) bool {
		return other.ID == p.ID || other.Tier() != rules.Mechanical || other.Status == rules.Retired || !other.Runs() && p.Runs() ||
			other.Rule.OnFiles() != p.Rule.OnFiles()
	})
	for i, comment := range g.Comments {
		if len(others) < 2 || !p.caught[i] {
			continue
		}
		set, err := replay.Compile(others, false)
		if err != nil {
			return others // The one at fault is passed over when it is compiled alone.
		}
		outcomes, _ := set.Find(ctx, comment.Seen.Change, g.alone()) // The caller returns the context's error.
		var firing []rules.Convention
		for k, outcome := range outcomes {
			if slices.ContainsFunc(outcome.Findings, comment.Seen.Holds) {
				firing = append(firing, others[k])
			}
		}
		return firing
	}
	return others
}

// flaggedPart returns the folders of a tree that have some findings, for a rule that needs to see no others.
func flaggedPart(tree *change.Change, findings []check.Finding, r rules.Rule) *change.Change {
	if tree == nil || r.Kind() == rules.ExprRule {
		return tree // An expression may read the list of files.
	}
	folders := map[string]bool{} // An analyzer of Go reads a whole package.
	for _, f := range findings {
		if f.Path == "" {
			return tree
		}
		folders[path.Dir(f.Path)] = true
	}
	part := *tree
	part.Files = slices.DeleteFunc(slices.Clone(tree.Files), func(f change.File) bool { return !folders[path.Dir(f.Path)] })
	return &part
}

// notDuplicate looks for a rule that already fires wherever this one is known to, and is silent on its good examples.
func (g *graduation) notDuplicate(ctx context.Context, p *proof) *objection {
	for _, other := range g.rivals(ctx, p) {
		// Its snippets must lie where the candidate's do, or a rule for other files would seem to catch them.
		other.Examples = slices.Clone(p.Examples)
		for i, e := range other.Examples {
			if s := cmp.Or(e.Bad, e.Good); p.Rule.OnFiles() && s != nil && s.Snippet != "" {
				if ch, err := check.SampleChange(p.Convention, *s, e.Path); err == nil && len(ch.Files) == 1 {
					other.Examples[i].Path = ch.Files[0].Path
				}
			}
		}
		twin := &proof{candidate: candidate{Convention: other}}
		var err error
		if twin.set, err = compileActive(other); err != nil || g.firesOnExamples(ctx, twin) != nil {
			continue
		}
		covers := func(ch *change.Change, own []check.Finding) bool {
			if len(own) == 0 {
				return true
			}
			theirs, _ := g.findings(ctx, twin.set, ch)
			return !slices.ContainsFunc(own, func(f check.Finding) bool {
				return !slices.ContainsFunc(theirs, Case{Path: f.Path, Start: f.Line, End: max(f.Line, f.EndLine)}.Holds)
			})
		}
		same := true
		for i, comment := range g.Comments {
			if same && p.caught[i] {
				theirs, _ := g.findings(ctx, twin.set, comment.Seen.Change)
				same = slices.ContainsFunc(theirs, comment.Seen.Holds)
			}
		}
		for i, own := range p.onPast {
			same = same && covers(g.Recent[i].Change, own)
		}
		if same && covers(flaggedPart(g.Tree, p.onTree, *other.Rule), p.onTree) {
			return p.object(gateDuplicate, "duplicates %s; retire one of the two", other.ID)
		}
	}
	return nil
}
