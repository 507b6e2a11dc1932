package graduate

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// maxFitted bounds the comments and the changes, and the files in one, that every combination of options is run on.
const maxFitted = 10

// fitted gives a catalogue rule the options that suit the summary, the examples and the earlier comments.
func (g *graduation) fitted(ctx context.Context, e candidate, catalogID string) candidate {
	values := map[string][]json.RawMessage{}
	maps.Copy(values, catalog.Hints(catalogID).Options)
	if !e.own() {
		rule := *e.Rule
		rule.Options = maps.Clone(rule.Options)
		for name, value := range g.statedOptions(rule, catalogID) {
			rule.Options[name] = value
			delete(values, name)
		}
		e.Rule = &rule
		g.offerOptions(rule, values)
	}
	if len(values) == 0 {
		return e
	}
	bare := e.Convention
	bare.Examples = nil
	bad, good := g.fittingCases(e.Convention)
	if fit, err := Fit(ctx, bare, values, bad, good); err == nil {
		e.Rule = fit.Convention.Rule
	}
	return e
}

// statedOptions returns the options that the summary gives, and that are so not up for fitting.
func (g *graduation) statedOptions(rule rules.Rule, catalogID string) rules.Options {
	var stated rules.Options
	// Of "the subject within 50 characters and the body at 72", each rule takes its own number.
	numbers := derive.ReadWords(closestClause(g.convention.Summary, stems(catalogID))).Numbers()
	if len(numbers) == 0 {
		numbers = g.words.Numbers()
	}
	if limits := numericOptions(rule); len(numbers) > 0 && len(limits) == 1 {
		stated = rules.SetOption(stated, limits[0], slices.Max(numbers))
	}
	if capitals := g.words.Capitals(); rule.Analyzer == "initialisms" && rule.Options["extra"] != nil && len(capitals) > 0 {
		stated = rules.SetOption(stated, "extra", capitals)
	}
	// "A statement or comment that fits" turns on the option "comments", even if no early comment needed it.
	said := stems(g.convention.Summary)
	for name, value := range rule.Options {
		if string(value) == "false" && catalog.Hints(catalogID).Options[name] != nil && share(stems(name), said) == 1 && !g.words.Excepts(name) {
			stated = rules.SetOption(stated, name, true)
		}
	}
	return stated
}

// offerOptions adds the values that only this project has: a width that its reviewers quote,
// some room above a rough one, and its own modules.
func (g *graduation) offerOptions(rule rules.Rule, values map[string][]json.RawMessage) {
	width, _ := strconv.Atoi(string(rule.Options["width"])) // With none, nothing is near it.
	for _, quoted := range g.words.Quoted() {
		if len(values["width"]) > 0 && 2*quoted >= width && quoted <= 2*width {
			values["width"] = slices.Insert(values["width"], 0, json.RawMessage(strconv.Itoa(quoted)))
		}
	}
	if g.words.IsRough(width) {
		values["width"] = []json.RawMessage{json.RawMessage(strconv.Itoa(width + width/10))}
	}
	derive.OfferModules(rule, g.Tree, values)
}

// fittingCases returns where a rule should fire, and where it should not.
func (g *graduation) fittingCases(c rules.Convention) (bad, good []Case) {
	add := func(cases []Case, sample *rules.Sample, path string) []Case {
		if sample == nil {
			return cases
		}
		ch, err := check.SampleChange(c, *sample, path)
		if err != nil {
			return cases
		}
		return append(cases, Case{Change: ch})
	}
	for _, example := range c.Examples {
		bad = add(bad, example.Bad, example.Path)
		good = add(good, example.Good, example.Path)
	}
	// From all through the earlier comments, since the last few are often on one change.
	for i := range min(g.later, maxFitted) {
		bad = append(bad, g.Comments[i*g.later/min(g.later, maxFitted)].Seen)
	}
	good = append(good, g.Dismissed...)
	// What was merged is mostly good, and keeps a rule from being stricter than the project.
	for _, past := range g.Recent {
		if len(g.Comments) > 0 && len(good) < maxFitted && len(past.Change.Files) <= maxFitted {
			good = append(good, Case{Change: past.Change})
		}
	}
	return bad, good
}

func numericOptions(r rules.Rule) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.Options)), func(name string) bool {
		_, err := strconv.Atoi(string(r.Options[name]))
		return err != nil
	})
}
