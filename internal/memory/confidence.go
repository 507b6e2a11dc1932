package memory

import (
	"fmt"

	"github.com/lore/lore/rules"
)

// A Standing counts what speaks for a convention and against it. Each count is
// of changes: five dismissals on one merge request are one disagreement.
type Standing struct {
	Evidence, Fixed, Dismissed int
	RuleDismissed              int // those of Dismissed that its rule raised with no model
}

const (
	// Being in the project speaks for a convention as much as two changes do, against one doubt.
	adopted, doubt = 2, 1
	// A false flag costs more trust than a true one earns.
	dismissalWeight = 2
	teachingWeight  = 3
)

// Standing returns a convention's counts.
func (m *Memory) Standing(c rules.Convention) Standing {
	var s Standing
	cited, dismissed, byRule := map[int]bool{}, map[int]bool{}, map[int]bool{}
	for _, e := range c.Evidence {
		if e.Change == 0 || !cited[e.Change] {
			s.Evidence++
		}
		cited[e.Change] = true
	}
	if c.Taught != nil {
		s.Evidence += teachingWeight
	}
	if c.Scorecard != nil { // The file keeps only the best evidence.
		s.Evidence = max(s.Evidence, c.Scorecard.Caught)
	}
	for _, d := range m.Dismissals {
		if d.Convention == c.ID {
			if dismissed[d.Change] = true; d.Tier == rules.Mechanical {
				byRule[d.Change] = true
			}
		}
	}
	for _, e := range m.Events {
		if e.Kind == Fixed && e.Convention == c.ID && !dismissed[e.Change] && !cited[e.Change] {
			s.Fixed++
		}
	}
	s.Dismissed, s.RuleDismissed = len(dismissed), len(byRule)
	return s
}

// Confidence is the share of the record that speaks for the convention.
func (s Standing) Confidence() float64 {
	support := float64(adopted + s.Evidence + s.Fixed)
	return support / (support + doubt + float64(dismissalWeight*s.Dismissed))
}

func (s Standing) String() string {
	return fmt.Sprintf("confidence %.2f (evidence %d, fixed before merge %d, dismissed %d)", s.Confidence(), s.Evidence, s.Fixed, s.Dismissed)
}

// Confidence returns a convention's confidence, from 0 to 1.
func (m *Memory) Confidence(c rules.Convention) float64 { return m.Standing(c).Confidence() }

// Muted reports whether a convention has gone quiet, and why. One that blocks
// never does: that takes a change of its status, which a person approves.
func (m *Memory) Muted(c rules.Convention, threshold float64) (reason string, muted bool) {
	s := m.Standing(c)
	if c.Blocks() || s.Confidence() >= threshold {
		return "", false
	}
	return fmt.Sprintf("%v is under feedback.mute_below, %v", s, threshold), true
}
