package check

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/internal/lang/style"
	"github.com/lore/lore/rules"
)

// A Set is a list of conventions, ready to run. It is safe for concurrent use.
type Set struct {
	conventions []*convention
	matchers    sync.Map // the ids of some pattern rules → one analyzer for them all
}

// A convention is a [rules.Convention] with its rule compiled. Which fields
// are set depends on the kind of rule.
type convention struct {
	rules.Convention

	when, test   *cond.Program
	fix, at      *cond.Program
	locate       locator
	pattern      *pattern.Rule      // for Go
	treePattern  *match.Rule        // for the other languages
	analyzer     *analysis.Analyzer // for Go
	treeAnalyzer *style.Analyzer    // for the other languages
}

// Compile prepares conventions of any status. Its error is [rules.Problems],
// with every mistake placed in its file.
func Compile(conventions []rules.Convention) (*Set, error) {
	set := &Set{}
	var problems rules.Problems
	for _, source := range conventions {
		c := &convention{Convention: overruling(source)}
		set.conventions = append(set.conventions, c)
		switch {
		case c.Rule == nil:
		case c.Rule.Kind() == rules.PatternRule:
			problems = append(problems, c.compilePattern()...)
		case c.Rule.Kind() == rules.AnalyzerRule:
			problems = append(problems, c.compileAnalyzer()...)
		default:
			problems = append(problems, c.compileExpr()...)
		}
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return set, nil
}

var scopes = map[rules.Scope]cond.Scope{
	rules.EachChange: cond.OnChange, rules.EachCommit: cond.OnCommit, rules.EachFile: cond.OnFile, rules.EachLine: cond.OnLine,
}

func (c *convention) compileExpr() rules.Problems {
	scope, known := scopes[c.Rule.Scope()]
	if !known || c.Rule.Require == "" && c.Rule.Forbid == "" {
		return rules.Problems{c.Problem("rule", "", `the rule needs a known scope, and "require" or "forbid"`)}
	}
	var problems rules.Problems
	compile := func(key, source string, gives cond.Gives) *cond.Program {
		program, err := cond.Compile(cond.Spec{Source: source, Scope: scope, Gives: gives, Options: c.Rule.Options})
		if failure, ok := errors.AsType[*cond.Error](err); ok {
			problems = append(problems, c.Problem("rule."+key, source[:failure.Offset], failure.Message))
		}
		return program
	}
	if c.Rule.When != "" {
		c.when = compile("when", c.Rule.When, cond.Truth)
	}
	if c.Rule.Forbid != "" {
		c.test = compile("forbid", c.Rule.Forbid, cond.Truth)
	} else {
		c.test = compile("require", c.Rule.Require, cond.Truth)
	}
	if len(c.Rule.Fix) > 0 {
		c.fix = compile("fix.0", c.Rule.Fix[0], cond.NewLine)
	}
	if c.Rule.At != "" {
		c.at = compile("at", c.Rule.At, cond.Place)
	}
	if len(problems) > 0 {
		return problems
	}
	if c.Rule.Forbid != "" && c.Rule.OnFiles() {
		c.locate = newLocator(c.test)
	}
	return c.unusedOptions()
}

// unusedOptions catches a setting that someone expects to have an effect.
func (c *convention) unusedOptions() rules.Problems {
	var problems rules.Problems
	for _, name := range slices.Sorted(maps.Keys(c.Rule.Options)) {
		if !c.reads("options." + name) {
			problems = append(problems, c.Problem("rule.options."+name, "", fmt.Sprintf("nothing reads option %q; use it as options.%[1]s, or remove it", name)))
		}
	}
	return problems
}

// reads reports whether any of the rule's expressions mentions any of the names.
func (c *convention) reads(names ...string) bool {
	programs := []*cond.Program{c.when, c.test, c.fix, c.at}
	if c.pattern != nil {
		programs = append(programs, c.pattern.Condition())
	}
	if c.treePattern != nil {
		programs = append(programs, c.treePattern.Condition())
	}
	return slices.ContainsFunc(programs, func(p *cond.Program) bool {
		return p != nil && slices.ContainsFunc(names, p.Reads)
	})
}

// each reports whether the rule is an expression with one of the scopes.
func (c *convention) each(scopes ...rules.Scope) bool {
	return c.test != nil && slices.Contains(scopes, c.Rule.Scope())
}

// flatten undoes [errors.Join].
func flatten(err error) []error {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return slices.DeleteFunc([]error{err}, func(err error) bool { return err == nil })
	}
	var leaves []error
	for _, err := range joined.Unwrap() {
		leaves = append(leaves, flatten(err)...)
	}
	return leaves
}
