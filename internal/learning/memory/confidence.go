package memory

import (
	"fmt"
	"slices"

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
	// A change may keep a convention with no thought of it, so it takes many to say what one comment does.
	keptPerRequest = 10
)

// Standing returns a convention's counts.
func (m *Memory) Standing(c rules.Convention) Standing {
	s := Standing{Evidence: m.Asked(c) + m.Kept(c)/keptPerRequest}
	if c.Taught != nil {
		s.Evidence += teachingWeight
	}
	dismissed, byRule := map[int]bool{}, map[int]bool{}
	for _, d := range m.Dismissals {
		if d.Convention == c.ID {
			if dismissed[d.Change] = true; d.Tier == rules.Mechanical {
				byRule[d.Change] = true
			}
		}
	}
	for _, e := range m.Events {
		if e.Kind == Fixed && e.Convention == c.ID && !dismissed[e.Change] && !Cites(c, e.Change) {
			s.Fixed++
		}
	}
	s.Dismissed, s.RuleDismissed = len(dismissed), len(byRule)
	return s
}

// Asked returns on how many changes reviewers are known to have asked for a convention.
// Its file keeps only the best evidence, so its scorecard or the record may know of more.
func (m *Memory) Asked(c rules.Convention) int {
	n := Occasions(c.Evidence)
	if c.Scorecard != nil {
		n = max(n, c.Scorecard.Caught)
	}
	return max(n, m.most(Asked, c.ID))
}

// Kept returns how many times the git log is known to show a convention kept.
func (m *Memory) Kept(c rules.Convention) int { return m.most(Kept, c.ID) }

func (m *Memory) most(kind Kind, id string) (n int) {
	for _, e := range m.Events {
		if e.Kind == kind && e.Convention == id {
			n = max(n, e.Count)
		}
	}
	return n
}

// Occasions counts the changes that evidence is from. A piece that names none stands alone.
func Occasions(evidence []rules.Evidence) (n int) {
	seen := map[int]bool{}
	for _, e := range evidence {
		if e.Change == 0 || !seen[e.Change] {
			n++
		}
		seen[e.Change] = true
	}
	return n
}

// Cites reports whether a convention's file has evidence from a change.
func Cites(c rules.Convention, change int) bool {
	return slices.ContainsFunc(c.Evidence, func(e rules.Evidence) bool { return e.Change == change })
}

// Confidence is the share of the record that speaks for the convention.
func (s Standing) Confidence() float64 {
	support := float64(adopted + s.Evidence + s.Fixed)
	return support / (support + doubt + float64(dismissalWeight*s.Dismissed))
}

func (s Standing) String() string {
	return fmt.Sprintf("confidence %.2f (evidence %d, fixed before merge %d, dismissed %d)", s.Confidence(), s.Evidence, s.Fixed, s.Dismissed)
}

// Muted reports whether a convention has gone quiet, and why. One that blocks
// never does: that takes a change of its status, which a person approves.
func (m *Memory) Muted(c rules.Convention, threshold float64) (reason string, muted bool) {
	s := m.Standing(c)
	if c.Blocks() || c.Locked || s.Confidence() >= threshold {
		return "", false
	}
	return fmt.Sprintf("%v is under feedback.mute_below, %v", s, threshold), true
}
