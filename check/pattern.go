package check

import (
	"errors"
	"strconv"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/rules"
)

func (c *convention) compilePattern() rules.Problems {
	r := c.Rule
	spec := pattern.Spec{Name: c.ID, Message: c.Summary, Patterns: r.Pattern, Fixes: r.Fix, Imports: r.Imports, Where: r.Where, Options: r.Options}
	for _, relation := range r.Relations() {
		spec.Relations = append(spec.Relations, pattern.Relation(relation))
	}
	var err error
	c.pattern, c.treePattern, err = match.CompileFor(spec, r.Language, c.Paths)
	if err != nil {
		return c.patternProblems(spec, err)
	}
	return c.unusedOptions()
}

// patternProblems places each of a matcher's errors in the convention's file.
func (c *convention) patternProblems(spec pattern.Spec, err error) rules.Problems {
	texts := map[string][]string{"pattern": spec.Patterns, "fix": spec.Fixes}
	for _, relation := range spec.Relations {
		texts[relation.Key] = relation.Patterns
	}
	var problems rules.Problems
	for _, err := range flatten(err) {
		failure, ok := errors.AsType[*pattern.Error](err)
		if !ok {
			failure = &pattern.Error{Key: "pattern", Message: err.Error()}
		}
		key, source := "rule."+failure.Key, ""
		if list := texts[failure.Key]; failure.Index < len(list) {
			key, source = key+"."+strconv.Itoa(failure.Index), list[failure.Index]
		} else if failure.Key == "where" {
			source = spec.Where
		}
		problems = append(problems, c.Problem(key, source[:min(max(failure.Offset, 0), len(source))], failure.Message))
	}
	return problems
}

// languagesOf returns the languages of a pattern or an analyzer, Go first.
func languagesOf(c rules.Convention) []lang.Language {
	if c.Rule == nil || c.Rule.Kind() != rules.PatternRule && len(c.Rule.Language) == 0 {
		return []lang.Language{lang.Go}
	}
	return lang.ForRule(c.Rule.Language, c.Paths)
}

// onCode reports whether the rule runs on parsed files.
func (c *convention) onCode() bool {
	return c.isPattern() || c.analyzer != nil || c.treeAnalyzer != nil
}

func (c *convention) isPattern() bool { return c.pattern != nil || c.treePattern != nil }

// parses reports whether a rule that runs on parsed files is for the language of a path.
func (c *convention) parses(path string) bool {
	if lang.Go.Has(path) {
		return c.pattern != nil || c.analyzer != nil
	}
	return c.treePattern != nil && c.treePattern.Runs(path) || c.treeAnalyzer != nil && c.treeAnalyzer.Runs(path)
}
