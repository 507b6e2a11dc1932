package graduate

import (
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// A part is a built-in rule as it was fitted, which may do a part of what a summary asks.
type part struct {
	template
	fitted candidate
}

var clauseEnd = lazy.Regexp(`,? and |; `)

// closestClause returns the clause of a summary that has most of some words, or "" if two have as many.
func closestClause(summary string, words map[string]bool) string {
	closest, most := "", 0.0
	for _, clause := range clauseEnd().Split(summary, -1) {
		switch shared := share(words, stems(clause)); {
		case shared > most:
			closest, most = clause, shared
		case shared == most:
			closest = ""
		}
	}
	return closest
}

// combined joins two expression rules for a summary that asks for two things, as
// "Keep the subject to 50 characters and wrap the body at 72" does.
func (g *graduation) combined(parts []part) (candidate, bool) {
	clauses := clauseEnd().Split(g.convention.Summary, -1)
	parts = slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return p.Rule.Kind() != rules.ExprRule || p.Judge != nil })
	if len(clauses) != 2 || len(parts) < 2 {
		return candidate{}, false
	}
	first, ok := partFor(clauses[0], parts)
	second, alsoOK := partFor(clauses[1], parts)
	a, b := *first.fitted.Rule, *second.fitted.Rule
	if !ok || !alsoOK || first.ID == second.ID || a.Each != b.Each || a.OnlyNew || b.OnlyNew || !slices.Equal(first.fitted.Paths, second.fitted.Paths) {
		return candidate{}, false
	}
	joint := rules.Rule{Each: a.Each}
	if a.When == b.When {
		joint.When, a.When, b.When = a.When, "", ""
	}
	a, b = withOwnOptions(a, first.ID, second), withOwnOptions(b, second.ID, first)
	joint.Forbid = "(" + breach(a) + ") || (" + breach(b) + ")"
	if len(a.Options)+len(b.Options) > 0 {
		joint.Options = rules.Options{}
		maps.Copy(joint.Options, a.Options)
		maps.Copy(joint.Options, b.Options)
	}
	e := first.fitted
	e.Rule, e.source = &joint, first.source+" and "+second.ID
	e.Exclude = union(e.Exclude, second.fitted.Exclude)
	e.guess, e.named, e.describes = false, true, e.describes+" "+second.fitted.describes
	return e, true
}

// partFor returns the built-in rule that a clause speaks of, if it has at least two of the rule's words.
func partFor(clause string, parts []part) (part, bool) {
	words := stems(clause)
	likeness := func(p part) float64 { return share(p.name, words) + share(p.summary, words) }
	best := parts[0]
	for _, p := range parts[1:] {
		if likeness(p) > likeness(best) {
			best = p
		}
	}
	shared := count(slices.Collect(maps.Keys(words)), func(word string) bool { return best.name[word] || best.summary[word] })
	return best, shared >= 2
}

// breach returns the condition on which a rule fires.
func breach(r rules.Rule) string {
	condition := r.Forbid
	if r.Require != "" {
		condition = "not (" + r.Require + ")"
	}
	if r.When == "" {
		return condition
	}
	return "(" + r.When + ") && (" + condition + ")"
}

// withOwnOptions renames the options that another rule has too, after a word that only this rule's id has.
func withOwnOptions(r rules.Rule, id string, other part) rules.Rule {
	words := strings.Split(id, "-")
	own := words[max(slices.IndexFunc(words, func(word string) bool { return !strings.Contains(other.ID, word) }), 0)]
	options := rules.Options{}
	for name, value := range r.Options {
		if other.Rule.Options[name] != nil {
			rename := strings.NewReplacer("options."+name, "options."+own+"_"+name)
			r.When, r.Require, r.Forbid = rename.Replace(r.When), rename.Replace(r.Require), rename.Replace(r.Forbid)
			name = own + "_" + name
		}
		options[name] = value
	}
	r.Options = options
	return r
}
