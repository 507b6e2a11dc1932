package replay

import (
	"context"
	"fmt"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A Set is a list of conventions, ready to be replayed. It is safe for concurrent use.
type Set struct {
	entries   []entry
	index     map[string]int // of an entry, by the id that it runs under
	witnesses map[string]int // the same, by the id of its witness

	alone, witnessed *check.Set
}

// An entry is a convention, with the way to tell that a change had the occasion to break it.
type entry struct {
	rules.Convention
	hasWitness bool
	subject    subject // for a rule on code that has no witness
}

// An Outcome is what one convention made of one change.
type Outcome struct {
	Index int // of the change, among those given to Run

	Findings  []check.Finding
	Unchecked []check.Skip
	Kept      []check.Finding // the places that keep it, where the rule is an expression that can point to them
	Ignored   bool            // the change adds a lore:ignore for it

	Applied  bool   // it had something to look at
	Idle     string // otherwise, why not
	Occasion bool   // the change broke it, or could have
}

// Broken reports whether the change has a finding.
func (o Outcome) Broken() bool { return len(o.Findings) > 0 }

// Blind returns why the outcome says nothing about a file, or "". An empty path stands for any.
func (o Outcome) Blind(path string) string {
	for _, s := range o.Unchecked {
		if s.Path == "" || path == "" || s.Path == path {
			return s.Reason
		}
	}
	return ""
}

// Compile makes every convention run, whatever its status. Several may have the same id.
func Compile(conventions []rules.Convention, withJudge bool) (*Set, error) {
	s := &Set{index: map[string]int{}, witnesses: map[string]int{}}
	var running, witnesses []rules.Convention
	for i, c := range conventions {
		c.Status = rules.Active
		if !withJudge {
			c.Judge = nil
		}
		s.entries = append(s.entries, entry{Convention: c})
		if c.Rule == nil && c.Judge == nil {
			continue
		}
		// The first keeps its id, which fingerprints and ignores depend on.
		if _, taken := s.index[c.ID]; taken {
			c.ID = fmt.Sprintf("%s~%d", c.ID, i)
		}
		s.index[c.ID] = i
		running = append(running, c)
		if w, ok := witnessOf(c); ok {
			s.witnesses[w.ID] = i
			s.entries[i].hasWitness = true
			witnesses = append(witnesses, w)
		} else {
			s.entries[i].subject = subjectOf(c.Rule)
		}
	}
	var err error
	if s.alone, err = check.Compile(running); err != nil {
		return nil, err
	}
	if s.witnessed = s.alone; len(witnesses) > 0 {
		s.witnessed, err = check.Compile(append(running, witnesses...))
	}
	return s, err
}

// Check returns each convention's outcome on one change, or on a whole tree. Its only errors are the context's.
func (s *Set) Check(ctx context.Context, c *change.Change, options check.Options) ([]Outcome, error) {
	outcomes, err := s.run(ctx, s.witnessed, c, options)
	if err != nil {
		return nil, err
	}
	written := &writtenCode{change: c, exclude: options.Exclude}
	for i, e := range s.entries {
		switch o := &outcomes[i]; {
		case o.Broken() || !o.Applied:
		case e.hasWitness:
			o.Occasion = len(o.Kept) > 0
		case e.Rule == nil || c.All:
			o.Occasion = true
		default:
			o.Occasion = written.mentions(e.Convention, e.subject)
		}
	}
	return outcomes, nil
}

// Find is Check without the work of telling an occasion, for a caller that wants only the findings.
func (s *Set) Find(ctx context.Context, c *change.Change, options check.Options) ([]Outcome, error) {
	return s.run(ctx, s.alone, c, options)
}

func (s *Set) run(ctx context.Context, set *check.Set, c *change.Change, options check.Options) ([]Outcome, error) {
	options.Muted, options.ModelRequired = nil, false
	result, err := set.Run(ctx, c, options)
	if err != nil {
		return nil, err
	}
	outcomes := make([]Outcome, len(s.entries))
	of := func(id string) *Outcome {
		if i, ok := s.index[id]; ok {
			return &outcomes[i]
		}
		return &Outcome{} // What a witness skips or passes is of no interest.
	}
	for _, f := range result.Findings {
		if i, kept := s.witnesses[f.Convention]; kept {
			outcomes[i].Kept = append(outcomes[i].Kept, f)
			continue
		}
		o := of(f.Convention)
		f.Convention = s.entries[s.index[f.Convention]].ID
		o.Findings = append(o.Findings, f)
		o.Applied, o.Occasion = true, true
	}
	for _, skip := range result.Skipped {
		if o := of(skip.Convention); skip.Code == check.NotApplicable {
			o.Idle = skip.Reason
		} else {
			o.Unchecked = append(o.Unchecked, skip)
			o.Applied = true
		}
	}
	for _, id := range result.Passed {
		of(id).Applied = true
	}
	for _, e := range result.Exemptions {
		if e.Kind == check.Ignored {
			of(e.Convention).Ignored = true
		}
	}
	return outcomes, nil
}
