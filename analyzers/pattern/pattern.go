// Package pattern finds Go code by patterns that look like Go, and derives
// such patterns from examples.
//
// In a pattern, $x is one node, the same each time it recurs; $_ is any node;
// and $*xs is any run of them. fmt.Println means the package under any import
// name. Names are resolved within one file, so matching needs no types: they
// are asked for only by a where condition that reads them.
package pattern

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/cond"
)

// A Spec is a rule as it is written.
type Spec struct {
	Name     string   // the category of its diagnostics
	Message  string   // their message
	Patterns []string // code that any of them matches is reported
	Fixes    []string // none, one for all patterns, or one for each

	Relations []Relation // all must hold of a match

	Imports map[string]string          // the path of each qualifier whose name is not enough
	Where   string                     // a condition over the holes
	Options map[string]json.RawMessage // the constants that Where reads
}

// A Rule is a compiled [Spec]. It is safe for concurrent use.
type Rule struct {
	name, message string
	forms         []*form
	relations     []relation
	where         *cond.Program
	imports       map[string]string
}

// A form is one of a rule's patterns, with its fix.
type form struct {
	pattern, fix *tree
	words        [][]byte // every file that it matches contains all of these
}

// An Error is a part of a [Spec] that cannot work.
type Error struct {
	Key     string // "pattern", "fix", "where", "imports" or a relation's
	Index   int    // which of the texts under that key
	Offset  int    // in bytes, within that text
	Message string
}

func (e *Error) Error() string { return e.Key + ": " + e.Message }

func errorAt(offset int, format string, args ...any) *Error {
	return &Error{Offset: offset, Message: fmt.Sprintf(format, args...)}
}

// Compile checks a rule and prepares it for [NewAnalyzer]. Its error joins an [*Error] for each fault.
func Compile(spec Spec) (*Rule, error) {
	var problems []error
	report := func(key string, index int, err *Error) {
		if err != nil {
			err.Key, err.Index = key, index
			problems = append(problems, err)
		}
	}
	read := func(key string, texts []string) []*tree {
		trees := make([]*tree, len(texts))
		for i, text := range texts {
			t, err := parse(text)
			if err == nil {
				trees[i], err = t, resolve(t, spec.Imports)
			}
			report(key, i, err)
		}
		return trees
	}
	if len(spec.Patterns) == 0 {
		report("pattern", 0, errorAt(0, "is missing"))
	}
	if n := len(spec.Fixes); n > 1 && n != len(spec.Patterns) {
		report("fix", 0, errorAt(0, "has %d items for %d patterns; give one for all, or one for each", n, len(spec.Patterns)))
	}
	patterns, fixes := read("pattern", spec.Patterns), read("fix", spec.Fixes)
	var relations []relation
	for _, r := range spec.Relations {
		next, err := newRelation(r.Key, read(r.Key, r.Patterns))
		report(r.Key, 0, err)
		relations = append(relations, next)
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}

	rule := &Rule{name: spec.Name, message: spec.Message, imports: maps.Clone(spec.Imports), relations: bindersFirst(relations)}
	for i, p := range patterns {
		f := &form{pattern: p, words: words(p)}
		report("pattern", i, checkPattern(p))
		if len(fixes) > 0 {
			j := min(i, len(fixes)-1)
			f.fix = fixes[j]
			report("fix", j, checkFix(f, rule.relations))
		}
		rule.forms = append(rule.forms, f)
	}
	for i, r := range rule.relations {
		for j, p := range r.patterns {
			report(r.key, j, checkRelated(p, patterns, rule.relations[:i]))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(spec.Imports)) {
		report("imports", 0, checkImport(name, spec, rule))
	}
	if spec.Where != "" && len(problems) == 0 {
		var err *Error
		rule.where, err = compileWhere(spec, patterns, rule.relations)
		report("where", 0, err)
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	return rule, nil
}

// Condition returns the rule's compiled where, or nil if it has none.
func (r *Rule) Condition() *cond.Program { return r.where }

// mayMatch is false only if the pattern matches nothing in a file.
func (f *form) mayMatch(content []byte) bool {
	for _, word := range f.words {
		if !bytes.Contains(content, word) {
			return false
		}
	}
	return true
}

// words lists text that any match must contain, the least likely first.
func words(p *tree) [][]byte {
	var found []string
	p.walk(func(t *tree) bool {
		switch {
		case t.pkg != nil && len(t.pkg.paths) == 1:
			found = append(found, t.pkg.paths[0])
		case t.kind == literalKind && strings.ContainsAny(t.text[:1], "\"'`"): // It has other spellings.
		case t.kind == identKind, t.kind == literalKind, token.IsKeyword(t.text) && !t.isHole():
			found = append(found, t.text)
		}
		return true
	})
	// Exported names tend to be rarer than a package's path or a keyword.
	slices.SortFunc(found, func(a, b string) int {
		if token.IsExported(a) != token.IsExported(b) {
			return strings.Compare(a, b)
		}
		return len(b) - len(a)
	})
	var out [][]byte
	for _, word := range slices.Compact(found) {
		out = append(out, []byte(word))
	}
	return out
}

// A Use is a name in a pattern or a fix that is not to be taken literally: a hole or a qualifier.
type Use struct {
	Name   string // without $ or $*
	Offset int    // of the $, or of the qualifier
	Run    bool   // of a hole: it is written $*name

	Member string   // of a qualifier: the name after the dot, or "" if that is a hole
	Paths  []string // of a qualifier: the packages that it may mean, or none if it goes by name alone
}

// Holes lists the holes of one of the rule's patterns as they are written, $_ and repeats included.
func (r *Rule) Holes(pattern int) []Use {
	var uses []Use
	for _, hole := range holes(r.forms[pattern].pattern) {
		uses = append(uses, Use{Name: hole.text, Offset: hole.offset, Run: isRun(hole)})
	}
	return uses
}

// Qualifiers lists each x of x.Name in one of the rule's patterns, and in its fix.
func (r *Rule) Qualifiers(pattern int) (inPattern, inFix []Use) {
	return qualifiers(r.forms[pattern].pattern), qualifiers(r.forms[pattern].fix)
}

func qualifiers(root *tree) []Use {
	if root == nil {
		return nil
	}
	var uses []Use
	root.walk(func(t *tree) bool {
		if t.kind == selectorKind && t.kids[0].pkg != nil {
			x := t.kids[0]
			uses = append(uses, Use{Name: x.text, Offset: x.offset, Member: calleeName(t), Paths: slices.Clone(x.pkg.paths)})
		}
		return true
	})
	return uses
}

func holes(root *tree) []*tree {
	var found []*tree
	root.walk(func(t *tree) bool {
		if t.isHole() {
			found = append(found, t)
		}
		return true
	})
	return found
}
