package graduate

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// A Pair is something before and after it was mended. Either side may be cut
// from the middle of a file and hold unrelated edits. With no After, the text
// was deleted; with no Before, After is a counterexample that no rule may fire on.
type Pair struct {
	Part          Part
	Path          string // of the file, if it is known; a pair with none is also tried as Go
	Before, After string
	Focus         string            // the lines of Before that the mending was about, if known
	Imports       map[string]string // the file's import paths by name, if known

	occasion int  // the change that it comes from; the pairs of one change count as one
	notGo    bool // though it has no path
	prose    bool // likewise
}

// Part is the part of a change that a [Pair] comes from.
type Part int

// The parts of a change.
const (
	InFile Part = iota
	InTitle
	InCommit // a whole commit message
	InDescription
)

// A Candidate is a rule that has yet to be proven.
type Candidate struct {
	Rule  rules.Rule
	Paths []string // the files that it is meant for; none means all
	Pairs []int    // the indices of the pairs that it explains
}

// maxReadings bounds the candidates that rest on the very same pairs.
const maxReadings = 6

// Induce derives rules from pairs: Go patterns with their fixes, and regular
// expressions over lines, titles and messages. Each keeps something concrete
// and explains at least two different pairs, firing before the edit and not on
// what the edit wrote. The best supported come first. The pairs need not be
// about one convention, and the work grows in proportion to their number.
func Induce(pairs []Pair) []Candidate {
	candidates := append(inducePatterns(pairs), induceText(pairs)...)
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return len(b.Pairs) - len(a.Pairs) })
	readings := map[string]int{}
	return slices.DeleteFunc(candidates, func(c Candidate) bool {
		key := fmt.Sprint(c.Rule.Kind(), c.Pairs)
		readings[key]++
		return readings[key] > maxReadings
	})
}

func (p Pair) isGo() bool {
	return p.Part == InFile && (p.Path == "" && !p.notGo || lang.Go.Has(p.Path))
}

// isCode reports whether the text that rules on lines see in a pair is code, in which every sign counts.
func (p Pair) isCode() bool { return p.Part == InFile && !p.isGo() && !p.prose && !isProse(p.Path) }

func (p Pair) fragment(code string) pattern.Fragment {
	return pattern.Fragment{Code: code, Imports: p.Imports}
}

func inducePatterns(pairs []Pair) []Candidate {
	edits := make([]pattern.Edit, len(pairs))
	var counterexamples []Pair
	for i, p := range pairs {
		switch {
		case !p.isGo():
		case p.Before == "":
			counterexamples = append(counterexamples, p)
		default:
			edits[i] = pattern.Edit{Before: p.fragment(p.Before), After: p.fragment(p.After), Focus: p.Focus}
		}
	}
	var candidates []Candidate
	for _, g := range pattern.Generalize(edits) {
		rule := rules.Rule{Pattern: rules.Strings{g.Pattern}, Imports: g.Imports, Where: g.Where}
		if g.Fix != "" {
			rule.Fix = rules.Strings{g.Fix}
		}
		compiled, err := compilePattern(rule)
		if err != nil {
			continue // The edits shared a shape that is no pattern by itself.
		}
		var seen matches
		for _, i := range g.Edits {
			seen.addPair(compiled, i, pairs[i])
		}
		for _, p := range counterexamples {
			seen.good = append(seen.good, compiled.Find(p.fragment(p.After))...)
		}
		for _, where := range seen.conditions(g) {
			if behind := seen.explained(where); distinct(pairs, behind) {
				candidates = append(candidates, Candidate{Rule: anonymous(restrict(rule, where.String())), Pairs: behind})
			}
		}
	}
	return candidates
}

func compilePattern(r rules.Rule) (*pattern.Rule, error) {
	return pattern.Compile(pattern.Spec{Patterns: r.Pattern, Fixes: r.Fix, Imports: r.Imports, Where: r.Where, Options: r.Options})
}

// distinct reports whether some of the chosen pairs differ in more than spacing, and are not all from one change.
func distinct(pairs []Pair, chosen []int) bool {
	return slices.ContainsFunc(chosen, func(i int) bool { return squeeze(pairs[i].Before) != squeeze(pairs[chosen[0]].Before) }) &&
		slices.ContainsFunc(chosen, func(i int) bool { return pairs[i].occasion == 0 || pairs[i].occasion != pairs[chosen[0]].occasion })
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// restrict adds a condition to a pattern rule's where.
func restrict(r rules.Rule, condition string) rules.Rule {
	r.Where = both(r.Where, condition)
	return r
}

// both joins two conditions, either of which may be empty.
func both(a, b string) string {
	switch {
	case a == "":
		return b
	case b == "":
		return a
	case strings.Contains(a, "||") || strings.Contains(a, " or ") || strings.Contains(a, "?") || strings.Contains(a, "let "):
		a = "(" + a + ")"
	}
	return a + " && " + b
}

// anonymous writes as $*_ the runs that nothing refers to.
func anonymous(r rules.Rule) rules.Rule {
	compiled, err := compilePattern(r)
	if err != nil || len(r.Fix) > 0 {
		return r
	}
	text, holes := r.Pattern[0], compiled.Holes(0)
	for _, h := range slices.Backward(holes) {
		once := !slices.ContainsFunc(holes, func(other pattern.Use) bool { return other.Name == h.Name && other.Offset != h.Offset })
		if h.Run && once && !strings.Contains(r.Where, h.Name+".") {
			text = text[:h.Offset] + "$*_" + text[h.Offset+len("$*")+len(h.Name):]
		}
	}
	r.Pattern = rules.Strings{text}
	return r
}

// merge makes one rule of two derived ones, if they agree on the scope, the condition and the imports.
func merge(a, b rules.Rule) (rules.Rule, bool) {
	if a.Forbid != "" && b.Forbid != "" && a.Each == b.Each {
		a.Forbid += " || " + b.Forbid
		return a, true
	}
	if a.Kind() != rules.PatternRule || b.Kind() != rules.PatternRule || a.Where != b.Where {
		return a, false
	}
	merged := rules.Rule{Pattern: slices.Concat(a.Pattern, b.Pattern), Where: a.Where, Imports: maps.Clone(a.Imports)}
	if len(a.Fix) == len(a.Pattern) && len(b.Fix) == len(b.Pattern) {
		merged.Fix = slices.Concat(a.Fix, b.Fix)
	}
	for name, path := range b.Imports {
		if other, taken := merged.Imports[name]; taken && other != path {
			return a, false
		}
		if merged.Imports == nil {
			merged.Imports = map[string]string{}
		}
		merged.Imports[name] = path
	}
	if len(merged.Fix) == 0 { // The imports that only the fixes needed go with them.
		maps.DeleteFunc(merged.Imports, func(name, _ string) bool { return !strings.Contains(strings.Join(merged.Pattern, " "), name+".") })
	}
	return merged, true
}
