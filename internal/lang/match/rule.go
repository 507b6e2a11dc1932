// Package match finds code by patterns in every language but Go, whose matcher is analyzers/pattern.
//
// A pattern is not a tree but a list of tokens, which are laid over the leaves
// of the code's tree: $x takes one whole node, $*xs a run of siblings, and the
// match must itself be a whole node or a run of statements. So a hole can stand
// wherever the grammar has a node, though no identifier could. A pattern is
// parsed only to prove that there is code which it matches.
package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// A Spec is a rule as it is written.
type Spec struct {
	pattern.Spec

	// Each pattern must be code in one of the Languages. Unless they are
	// Implied, as by a rule's paths, each of them must also have a pattern.
	Languages []lang.Language
	Implied   bool
}

// A Rule is a compiled [Spec]. It is safe for concurrent use.
type Rule struct {
	dialects []*dialect
	where    *cond.Program
}

// A dialect is the part of a rule that is code in one language.
type dialect struct {
	language  lang.Language
	forms     []form
	relations []relation
}

// A form is one of a rule's patterns, with its fix.
type form struct {
	*shape
	fix *template
}

type relation struct {
	key    string // without not_; lacks is has
	wanted bool
	shapes []*shape
}

func errorAt(offset int, format string, args ...any) *pattern.Error {
	return &pattern.Error{Offset: offset, Message: fmt.Sprintf(format, args...)}
}

// A compiler gathers a rule's mistakes.
type compiler struct {
	Spec
	problems []error
}

func (c *compiler) report(key string, index int, err *pattern.Error) {
	err.Key, err.Index = key, index
	if !slices.ContainsFunc(c.problems, func(other error) bool { return other.Error() == err.Error() }) {
		c.problems = append(c.problems, err)
	}
}

// Compile checks a rule and prepares it to run. Its error joins a [*pattern.Error] for each fault.
func Compile(spec Spec) (*Rule, error) {
	c := &compiler{Spec: spec}
	if len(spec.Patterns) == 0 {
		c.report("pattern", 0, errorAt(0, "is missing"))
	}
	if n := len(spec.Fixes); n > 1 && n != len(spec.Patterns) {
		c.report("fix", 0, errorAt(0, "has %d items for %d patterns; give one for all, or one for each", n, len(spec.Patterns)))
	}
	patterns := c.read("pattern", spec.Patterns)
	var related []map[lang.Language][]*shape
	for _, r := range spec.Relations {
		related = append(related, c.read(r.Key, r.Patterns))
	}
	if len(c.problems) > 0 {
		return nil, errors.Join(c.problems...)
	}
	rule := &Rule{}
	for _, language := range spec.Languages {
		if d := c.dialect(language, patterns[language], related); d != nil {
			rule.dialects = append(rule.dialects, d)
		}
	}
	if len(rule.dialects) == 0 && len(c.problems) == 0 {
		c.report("pattern", 0, errorAt(0, "the pattern and its relations are in different languages; write them in one"))
	}
	c.checkImports()
	if spec.Where != "" && len(c.problems) == 0 {
		rule.where = c.condition(rule)
	}
	if len(c.problems) > 0 {
		return nil, errors.Join(c.problems...)
	}
	return rule, nil
}

// read returns, by language, the patterns of one key that are code in it.
func (c *compiler) read(key string, texts []string) map[lang.Language][]*shape {
	shapes := map[lang.Language][]*shape{}
	failures := map[lang.Language]*pattern.Error{} // with the first pattern
	for i, text := range texts {
		var errs []*pattern.Error
		for _, language := range c.Languages {
			s, err := newShape(language, key, text, c.Imports)
			if err == nil {
				s.index, shapes[language] = i, append(shapes[language], s)
				continue
			}
			errs = append(errs, err)
			if i == 0 {
				failures[language] = err
			}
		}
		if len(errs) == len(c.Languages) {
			c.report(key, i, errs[0])
		}
	}
	for _, language := range c.Languages {
		if len(shapes[language]) == 0 && len(shapes) > 0 && !c.Implied {
			c.report(key, 0, failures[language])
		}
	}
	return shapes
}

// dialect returns nil if the pattern or a relation has nothing in the language.
func (c *compiler) dialect(language lang.Language, patterns []*shape, related []map[lang.Language][]*shape) *dialect {
	d := &dialect{language: language}
	for i, r := range c.Relations {
		key, negated := strings.CutPrefix(strings.Replace(r.Key, "lacks", "not_has", 1), "not_")
		d.relations = append(d.relations, relation{key, !negated, related[i][language]})
	}
	if len(patterns) == 0 || slices.ContainsFunc(d.relations, func(r relation) bool { return len(r.shapes) == 0 }) {
		return nil
	}
	// Negations come last, so that they see the holes that the others bind.
	slices.SortStableFunc(d.relations, func(a, b relation) int { return order(b.wanted) - order(a.wanted) })
	for _, s := range patterns {
		f := form{shape: s}
		if len(c.Fixes) > 0 {
			i := min(s.index, len(c.Fixes)-1)
			var err *pattern.Error
			if f.fix, err = newTemplate(s, c.Fixes[i], d.holes(s), c.Imports); err != nil {
				c.report("fix", i, err)
			}
		}
		d.forms = append(d.forms, f)
	}
	return d
}

func order(b bool) int {
	if b {
		return 1
	}
	return 0
}

// holes returns the holes that are bound whenever a pattern and the relations match, as they are written: $x, $*xs.
func (d *dialect) holes(s *shape) []string {
	holes := slices.Clone(s.holes)
	for _, r := range d.relations {
		for _, hole := range r.shapes[0].holes {
			inAll := !slices.ContainsFunc(r.shapes, func(other *shape) bool { return !slices.Contains(other.holes, hole) })
			if r.wanted && inAll && !slices.Contains(holes, hole) {
				holes = append(holes, hole)
			}
		}
	}
	return holes
}

func (c *compiler) condition(rule *Rule) *cond.Program {
	spec := cond.Spec{Source: c.Where, Scope: cond.OnMatch, Options: c.Options}
	common := rule.dialects[0].holes(rule.dialects[0].forms[0].shape)
	for _, d := range rule.dialects {
		spec.Kinds = append(spec.Kinds, d.language.Kinds()...)
		for _, f := range d.forms {
			holes := d.holes(f.shape)
			common = slices.DeleteFunc(common, func(hole string) bool { return !slices.Contains(holes, hole) })
		}
	}
	if !syntax.Available { // With no grammars, any word may be a kind.
		spec.Kinds = append(spec.Kinds, strings.FieldsFunc(c.Where, func(r rune) bool { return !isWordRune(r) })...)
	}
	for _, hole := range common {
		spec.Holes = append(spec.Holes, strings.TrimLeft(hole, "$*"))
	}
	program, err := cond.Compile(spec)
	if failure, ok := errors.AsType[*cond.Error](err); ok {
		c.report("where", 0, errorAt(failure.Offset, "%s", failure.Message))
	}
	return program
}

// checkImports catches an entry that someone expects to have an effect.
func (c *compiler) checkImports() {
	texts := slices.Concat(c.Patterns, c.Fixes)
	for _, r := range c.Relations {
		texts = append(texts, r.Patterns...)
	}
	for _, name := range sortedKeys(c.Imports) {
		if len(lang.Steps(c.Imports[name])) == 0 {
			c.report("imports", 0, errorAt(0, "%s has no path; write one as in {np: numpy}", name))
		} else if len(occurrences(strings.Join(texts, " "), name, 1)) == 0 {
			c.report("imports", 0, errorAt(0, "no pattern or fix uses %s; remove it", name))
		}
	}
}

// Condition returns the rule's compiled where, or nil if it has none.
func (r *Rule) Condition() *cond.Program { return r.where }
