package rules

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

const maxIDLength = 100

var (
	validID  = lazy.Regexp(`^[a-z0-9]+([-_.][a-z0-9]+)*$`)
	commitID = lazy.Regexp(`^([0-9a-f]{40}|[0-9a-f]{64})$`)
)

func (d *decoder) validateConvention(c Convention) {
	d.validateVersion(c.Version)
	switch {
	case c.ID == "":
		d.fail("id", `missing key "id"; give the file's name without .yaml`)
	case !validID().MatchString(c.ID) || len(c.ID) > maxIDLength:
		d.fail("id", `bad id %q; want up to %d characters of lower-case words joined by hyphens, such as "wrap-errors"`, c.ID, maxIDLength)
	}
	if strings.TrimSpace(c.Summary) == "" {
		d.fail("summary", `missing key "summary"; say in one sentence what to do`)
	}
	if c.Rule == nil && c.Judge == nil && !d.broken["judge"] {
		d.fail("rule", `missing key "rule" or "judge"; a convention needs one of them to be checked`)
	}
	if c.Rule != nil && !d.broken["rule"] {
		d.validateRule(*c.Rule)
	}
	if c.Judge != nil && !d.broken["judge"] && strings.TrimSpace(c.Judge.Question) == "" {
		d.fail("judge.question", `missing key "question"; ask one whose "yes" means that the convention is kept`)
	}
	if c.AddLabel != "" && !d.broken["rule"] && (c.Tier() != Mechanical || !strings.Contains(c.Rule.When+c.Rule.Require+c.Rule.Forbid, "labels")) {
		d.fail("add_label", `"add_label" needs a rule that reads labels, and no judge; write one such as {require: '%q in labels'}`, c.AddLabel)
	}
	d.validateGlobs("paths", c.Paths)
	d.validateGlobs("exclude", c.Exclude)
	for i, example := range c.Examples {
		key := fmt.Sprintf("examples.%d", i)
		if example.Bad == nil && example.Good == nil && !d.broken[key+".bad"] && !d.broken[key+".good"] {
			d.fail(key, `an example needs "bad", "good" or both`)
		}
		if example.Path != "" {
			d.validatePath(key+".path", example.Path)
		}
		for i, sample := range []*Sample{example.Bad, example.Good} {
			if sample != nil {
				for _, name := range slices.Concat(slices.Sorted(maps.Keys(sample.Base)), slices.Sorted(maps.Keys(sample.Files))) {
					d.validatePath(key+[]string{".bad", ".good"}[i], name)
				}
			}
		}
	}
}

// ruleKeys lists the keys that belong to each kind of rule.
var ruleKeys = map[Kind][]string{
	ExprRule: {"each", "when", "require", "forbid", "only_new", "at", "fix", "unsafe_fix", "options"},
	PatternRule: {"language", "pattern", "inside", "not_inside", "has", "lacks", "followed_by", "not_followed_by",
		"imports", "where", "fix", "unsafe_fix", "options"},
	AnalyzerRule: {"analyzer", "language", "unsafe_fix", "options"},
}

func (d *decoder) validateRule(r Rule) {
	mistyped := slices.ContainsFunc([]string{"require", "forbid", "pattern", "analyzer"}, func(key string) bool { return d.broken["rule."+key] })
	switch {
	case mistyped:
		return
	case r.Kind() == ExprRule && r.Require == "" && r.Forbid == "":
		d.fail("rule", `a rule needs "require", "forbid", "pattern" or "analyzer"`)
		return
	case r.Require != "" && r.Forbid != "":
		d.fail("rule.forbid", `a rule has "require" or "forbid", not both; join them with && and !`)
	case r.Kind() == PatternRule && len(r.Fix) > 1 && len(r.Fix) != len(r.Pattern):
		d.fail("rule.fix", "%d fixes for %d patterns; give one for all, or one for each", len(r.Fix), len(r.Pattern))
	}
	own := ruleKeys[r.Kind()]
	for _, key := range slices.Concat(ruleKeys[ExprRule], ruleKeys[PatternRule], ruleKeys[AnalyzerRule]) {
		if _, present := d.origin.places["rule."+key]; present && !slices.Contains(own, key) {
			d.fail("rule."+key, "%q does not belong in this %s rule; want only %s", key, r.Kind(), oneOf(own))
		}
	}
	if r.UnsafeFix && len(r.Fix) == 0 && r.Kind() != AnalyzerRule {
		d.fail("rule.unsafe_fix", `"unsafe_fix" describes a fix, and the rule has none; add "fix", or remove this key`)
	}
	switch r.Kind() {
	case ExprRule:
		d.validateScope(r)
	case PatternRule, AnalyzerRule:
		d.validateLanguages(r.Language)
	}
}

// validateScope refuses the keys that would have no effect in an expr rule's scope.
func (d *decoder) validateScope(r Rule) {
	switch {
	case len(r.Fix) > 0 && r.Scope() != EachLine:
		d.fail("rule.fix", `"fix" gives a new line, so it needs "each: line"; say how to mend anything else under "advice"`)
	case len(r.Fix) > 1:
		d.fail("rule.fix", "a line rule has one fix: an expression that gives the new line")
	}
	if r.At != "" && r.Scope() != EachFile {
		d.fail("rule.at", `"at" gives a file's finding its line, so it needs "each: file"`)
	}
	if r.OnlyNew && r.Scope() != EachFile && r.Scope() != EachChange {
		d.fail("rule.only_new", `"only_new" needs "each: file" or "each: change"; a rule on each %s sees only new ones`, r.Scope())
	}
}

func (d *decoder) validateLanguages(names []string) {
	var known []string
	for _, language := range lang.All() {
		known = append(known, string(language))
	}
	for i, name := range names {
		if !slices.Contains(known, name) {
			d.fail(fmt.Sprintf("rule.language.%d", i), "unknown language %q; want %s", name, oneOf(known))
		}
	}
}

func (d *decoder) validateConfig(c Config) {
	d.validateVersion(c.Version)
	d.validateGlobs("exclude", c.Exclude)
	d.validateGlobs("model.exclude", c.Model.Exclude)
	for i, pack := range c.Extends {
		key := fmt.Sprintf("extends.%d", i)
		switch {
		case pack.Git == "" && pack.Path == "":
			d.fail(key, `a pack needs "path", or "git" and "commit"`)
		case pack.Git == "" && pack.Commit != "":
			d.fail(key+".commit", `"commit" needs "git"; a local pack has only "path"`)
		case pack.Git != "" && !commitID().MatchString(pack.Commit):
			d.fail(key+".commit", "commit is %q; pin the pack to a full commit id, as git rev-parse prints it", pack.Commit)
		}
		if pack.Path != "" {
			d.validatePath(key+".path", pack.Path)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(c.Overrides)) {
		d.validateGlobs("overrides."+id+".paths", c.Overrides[id].Paths)
		d.validateGlobs("overrides."+id+".exclude", c.Overrides[id].Exclude)
	}
	if c.Feedback.MuteBelow < 0 || c.Feedback.MuteBelow > 1 {
		d.fail("feedback.mute_below", "mute_below is %v; want a number from 0 to 1", c.Feedback.MuteBelow)
	}
	if c.Model.BudgetUSD < 0 {
		d.fail("model.budget_usd", "budget_usd is %v; want 0 or more", c.Model.BudgetUSD)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Model.Prices)) {
		if price := c.Model.Prices[name]; price.Input < 0 || price.Output < 0 {
			d.fail("model.prices."+name, "the price of %s is negative; want dollars per million tokens", name)
		}
	}
}

func (d *decoder) validateVersion(version int) {
	if _, present := d.origin.places["version"]; present && version < 1 {
		d.fail("version", "unknown version %d; want %d", version, Version)
	}
}

var windowsGlob = lazy.Regexp(`\\(\w|\*\*|\*\.)`)

func (d *decoder) validateGlobs(key string, globs []string) {
	for i, glob := range globs {
		key := fmt.Sprintf("%s.%d", key, i)
		switch {
		case strings.TrimSpace(glob) == "":
			d.fail(key, "empty glob; remove it")
		case strings.Trim(glob, "./") == "":
			d.fail(key, `glob %q names no file; write "**" for all of them`, glob)
		case strings.HasPrefix(glob, "!"):
			d.fail(key, `glob %q is negated, which lore does not read; list it under "exclude"`, glob)
		case windowsGlob().MatchString(glob):
			d.fail(key, "glob %q has a backslash; separate folders with /", glob)
		case !doublestar.ValidatePattern(glob) || strings.Count(glob, "{") > 4:
			d.fail(key, "bad glob %q; close every [ and {, and use at most four {…}", glob)
		}
	}
}

func (d *decoder) validatePath(key, name string) {
	if clean := path.Clean(name); path.IsAbs(name) || clean == ".." || strings.HasPrefix(clean, "../") || strings.Contains(name, `\`) {
		d.fail(key, "path %q leaves the repository; write it from the root, with / and without ..", name)
	}
}
