package graduate

import (
	"cmp"
	"context"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/platform/codetext"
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

	occasion int    // the change that it comes from; the pairs of one change count as one
	standsIn string // with no Path, the name of a file of its kind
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

// maxReadings bounds the candidates that Go's own generaliser adds.
const maxReadings = 8

// Induce derives rules from pairs: patterns with their fixes, and regular
// expressions over lines, titles and messages. Each keeps something concrete
// and explains at least two different pairs, firing before the edit and not on
// what the edit wrote. The best supported come first. The pairs need not be
// about one convention, and the work grows in proportion to their number.
func Induce(pairs []Pair) []Candidate {
	lesson := derive.Lesson{Words: derive.ReadWords("")}
	var indices []int
	for i, p := range pairs {
		if p.Before == "" {
			lesson.Good = append(lesson.Good, p.edit(i))
		} else {
			lesson.Edits, indices = append(lesson.Edits, p.edit(i)), append(indices, i)
		}
	}
	lessons := slices.DeleteFunc(slices.Clone(pairs), func(p Pair) bool { return p.Before == "" })
	counterexamples := slices.DeleteFunc(slices.Clone(pairs), func(p Pair) bool { return p.Before != "" })
	var candidates []Candidate
	for _, c := range induce(lesson, append(lessons, counterexamples...)) {
		if c.Language != lang.None && c.Language != lang.Go {
			c.Rule.Language = rules.Strings{string(c.Language)}
		}
		candidate := Candidate{Rule: c.Rule, Paths: c.Paths}
		for _, edit := range c.Edits {
			candidate.Pairs = append(candidate.Pairs, indices[edit])
		}
		if tellsApart(candidate, pairs) {
			candidates = append(candidates, candidate)
		}
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return len(b.Pairs) - len(a.Pairs) })
	return candidates
}

// tellsApart reports whether a pattern fires less after each of its edits, and on no counterexample. The other rules do by their making.
func tellsApart(c Candidate, pairs []Pair) bool {
	if c.Rule.Kind() != rules.PatternRule || strings.Contains(c.Rule.Where, "implements(") || strings.Contains(c.Rule.Where, ".type") {
		return true
	}
	convention := rules.Convention{ID: "candidate", Rule: &c.Rule}
	set, err := compileActive(convention)
	if err != nil {
		return false
	}
	findings := func(p Pair, code string) int {
		completed, err := lang.Of(p.path()).Complete(lang.Fragment{Code: code, Imports: p.Imports, Cut: true})
		if err != nil {
			return 0
		}
		result, _ := set.Run(context.Background(), change.Between(nil, map[string]string{"f" + path.Ext(p.path()): completed.Text}), check.Options{})
		return len(result.Findings)
	}
	for i, p := range pairs {
		if p.Before == "" && findings(p, p.After) > 0 || slices.Contains(c.Pairs, i) && findings(p, p.After) >= max(findings(p, p.Before), 1) {
			return false
		}
	}
	return true
}

// induce puts Go's own generaliser, which knows its types, among the rules of package derive. Only
// a rule that says just what the words do comes before it.
func induce(lesson derive.Lesson, pairs []Pair) []derive.Candidate {
	general := derive.Candidates(lesson)
	plain := slices.DeleteFunc(slices.Clone(general), func(c derive.Candidate) bool { return !c.Plain })
	rest := slices.DeleteFunc(general, func(c derive.Candidate) bool { return c.Plain })
	var typed []derive.Candidate
	for _, c := range joined(inducePatterns(pairs)) {
		named := slices.ContainsFunc(codetext.Tokens(strings.Join(c.Rule.Pattern, " ")), lesson.Words.Names)
		typed = append(typed, derive.Candidate{Rule: lesson.Words.Completed(c.Rule, lang.Go), Edits: c.Pairs, Named: named})
	}
	return slices.Concat(plain, typed[:min(len(typed), maxReadings)], rest)
}

// joined puts before each candidate its union with those that explain other pairs.
func joined(candidates []Candidate) []Candidate {
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return len(b.Pairs) - len(a.Pairs) })
	var all []Candidate
	for i, first := range candidates {
		union := first
		for _, other := range candidates[i+1:] {
			overlaps := slices.ContainsFunc(other.Pairs, func(p int) bool { return slices.Contains(union.Pairs, p) })
			if rule, ok := merge(union.Rule, other.Rule); ok && !overlaps {
				union = Candidate{Rule: rule, Pairs: slices.Concat(union.Pairs, other.Pairs)}
			}
		}
		if len(union.Pairs) > len(first.Pairs) {
			all = append(all, union)
		}
		all = append(all, first)
	}
	return all
}

func (p Pair) path() string { return cmp.Or(p.Path, p.standsIn, "example.go") }

func (p Pair) isGo() bool { return p.Part == InFile && lang.Go.Has(p.path()) }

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

// merge makes one rule of two patterns, if they agree on the condition and the imports.
func merge(a, b rules.Rule) (rules.Rule, bool) {
	if a.Where != b.Where {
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
