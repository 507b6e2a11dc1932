package pattern

import (
	"cmp"
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// An Edit is code before and after it was mended. It may hold other changes too.
type Edit struct {
	Before, After Fragment
	Focus         string // the lines of Before that the mending was about, if that is known
}

// A Generalization is a pattern that fits what several edits changed.
type Generalization struct {
	Pattern string
	Fix     string // empty if the edits did not mend it in one way
	Imports map[string]string
	Where   string // keeps a hole to the names or constants that were seen

	// Anchored says that the pattern holds something concrete: a name, a
	// literal, or a shape that ordinary code does not have by chance.
	Anchored bool

	// Thin says that the pattern is an expression of nothing but the language's
	// own names and operators, which fits code of many types.
	Thin bool

	Edits []int // the indices of the edits behind it, at least two of them different
}

// maxGroup bounds the sites that are anti-unified at once.
const maxGroup = 50

// Generalize isolates what each edit changed, groups the like changes, and
// anti-unifies each group. The best supported come first, and among those the
// likeliest reading. Whether a pattern is silent on good code is for the caller to test.
func Generalize(edits []Edit) []Generalization {
	groups := map[string][]site{}
	for i, e := range edits {
		for _, s := range sitesOf(i, e) {
			for _, key := range s.keys() {
				groups[key] = append(groups[key], s)
			}
		}
	}
	type ranked struct {
		Generalization
		reach reach
		tight bool
		mends bool // it has a fix, or the edits deleted just that code
	}
	var found []ranked
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		sites := groups[key]
		behind := slices.Compact(mapped(sites, func(s site) int { return s.edit }))
		if all(behind, func(i int) bool { return sameCode(edits[i].Before.Code, edits[behind[0]].Before.Code) }) {
			continue
		}
		best := slices.MinFunc(sites, func(a, b site) int { return int(a.reach - b.reach) }).reach
		for _, loose := range []bool{true, false} {
			if g, ok := unify(sites[:min(len(sites), maxGroup)], loose, best < partial); ok {
				g.Edits = behind
				found = append(found, ranked{g, best, !loose, g.Fix != "" || best == exact && all(sites, site.deletes)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b ranked) int {
		return cmp.Or(len(b.Edits)-len(a.Edits), falseFirst(!a.Anchored, !b.Anchored), falseFirst(!a.mends, !b.mends),
			int(a.reach-b.reach), falseFirst(a.tight, b.tight), falseFirst(a.Where != "", b.Where != ""))
	})
	var out []Generalization
	seen := map[[3]string]bool{}
	for _, g := range found {
		if key := [3]string{g.Pattern, g.Fix, g.Where}; !seen[key] {
			seen[key] = true
			out = append(out, g.Generalization)
		}
	}
	return out
}

func sameCode(a, b string) bool {
	return strings.Join(strings.Fields(a), "") == strings.Join(strings.Fields(b), "")
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// unify makes one rule of a group of sites, if they are of one kind.
func unify(sites []site, loose, withFix bool) (Generalization, bool) {
	u := &unifier{sites: sites, loose: loose, imports: map[string]string{}}
	befores := mapped(sites, func(s site) []*tree { return s.before })
	p := u.beforeList(befores, list(), 0, true)
	if isThin(p) {
		u = &unifier{sites: sites, loose: loose, thin: true, imports: map[string]string{}}
		p = u.beforeList(befores, list(), 0, true)
	}
	if len(p.kids) == 0 || p.kids[0].isHole() || p.kids[len(p.kids)-1].isHole() || contains(p, countsFields) {
		return Generalization{}, false
	}
	patternImports := maps.Clone(u.imports)
	fix := u.afterList(mapped(sites, func(s site) []*tree { return s.after }))
	deleted := all(sites, func(s site) bool { return len(s.after) == 0 })

	// A fix that is made of the code's own parts and drops a constant was called for by that constant.
	rebuilt := !u.unbound && slices.ContainsFunc(u.slots, func(s *slot) bool { return s.inFix })

	var conditions []string
	for _, s := range u.slots {
		switch {
		case u.unbound && !s.run && all(sites, site.addsArguments) && !u.carried(nth(s.values, 0)):
			return Generalization{}, false // The fault was in this argument, not in how many there are.
		case s.member && !s.inFix && (u.unbound && !deleted || !sites[0].hasAfter):
			return Generalization{}, false // different calls, mended in different ways
		case !s.inFix && !u.unbound && s.respelledAs(fix) != "":
			right := s.respelledAs(fix)
			conditions = append(conditions, fmt.Sprintf("%s.text matches `(?i)^\"%s\"$` && %[1]s.value != %[3]s", s.name, strings.Join(wordsOf(right), "[-_. ]?"), right))
		case s.member, !s.inFix && rebuilt && s.isConstant():
			conditions = append(conditions, s.name+".text in ["+strings.Join(mapped(s.texts(), strconv.Quote), ", ")+"]")
		case !s.inFix && (s.dropsCode() || s.isConstant()):
			withFix = false
		}
	}
	g := Generalization{Pattern: p.String(), Where: strings.Join(conditions, " && ")}
	if withFix && !u.unbound && len(fix.kids) > 0 && fix.String() != g.Pattern {
		g.Fix = fix.String()
	} else {
		u.imports = patternImports
	}
	g.Thin = isThin(p)
	g.Anchored = g.Where != "" || anchored(p, g.Fix != "")
	for name, path := range u.imports {
		if !slices.Equal(source.StandardPaths(name), []string{path}) {
			if g.Imports == nil {
				g.Imports = map[string]string{}
			}
			g.Imports[name] = path
		}
	}
	return g, true
}

func isThin(p *tree) bool {
	return !contains(p, func(t *tree) bool {
		return isStatement(t) || t.kind == identKind && types.Universe.Lookup(t.text) == nil
	})
}

// countsFields reports whether t is a struct of just so many fields, which only the cut of a hunk would suggest.
func countsFields(t *tree) bool {
	if t.kind != structKind {
		return false
	}
	fields := t.children()[0].kids
	return len(fields) > 0 && all(fields, func(field *tree) bool { return field.kind != runKind })
}

func (s site) deletes() bool { return s.hasAfter && len(s.after) == 0 }

// addsArguments reports whether an edit left a call with more arguments.
func (s site) addsArguments() bool {
	return contains(list(s.before...), func(old *tree) bool {
		return callee(old) != "" && contains(list(s.after...), func(t *tree) bool {
			return callee(t) == callee(old) && len(t.kids[1].kids) > len(old.kids[1].kids)
		})
	})
}

// isConstant reports whether a slot holds short constants, like the "" and 0
// of two tests for a zero value. Where a fix drops those, they were its reason.
func (s *slot) isConstant() bool {
	return !s.run && all(s.values, func(items []*tree) bool {
		t := items[0]
		if t.kind == unaryKind {
			t = t.children()[0]
		}
		return t.kind == literalKind && len(t.text) <= len(`"%0.2f"`) || t.kind == identKind && slices.Contains([]string{"nil", "true", "false"}, t.text)
	})
}

// respelledAs returns the string in a fix of which a slot holds only other spellings, as "userID" is of "user-id".
func (s *slot) respelledAs(fix *tree) (right string) {
	joined := func(t *tree) string { return strings.ToLower(strings.Join(wordsOf(stringLiteral(t)), "")) }
	fix.walk(func(t *tree) bool {
		if !s.run && joined(t) != "" && !strings.Contains(t.text, `\`) && all(s.values, func(items []*tree) bool { return joined(items[0]) == joined(t) }) {
			right = t.text
		}
		return true
	})
	return right
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '_' || !isNamePart(r) })
}

// dropsCode reports whether a slot holds more than variables and messages, so that a fix must keep it.
func (s *slot) dropsCode() bool {
	return !all(s.values, func(items []*tree) bool {
		return !contains(list(items...), func(t *tree) bool { return t.kind == callKind || isStatement(t) || t.isFiller() })
	})
}

// Anchored reports whether one of the rule's patterns holds something concrete, as [Generalization] describes.
func (r *Rule) Anchored(pattern int) bool {
	return anchored(r.forms[pattern].pattern, r.forms[pattern].fix != nil) || r.where != nil && r.where.NeedsTypes()
}

func anchored(p *tree, hasFix bool) bool {
	keywords := 0
	named := contains(p, func(t *tree) bool {
		if t.kind == ifKind || t.kind == forKind || t.kind == switchKind || t.kind == keywordKind || t.kind == identKind && t.text == "_" {
			keywords++
		}
		if t.kind == binaryKind && t.children()[0].text == "nil" || t.kind == compositeKind && len(t.children()[1].kids) == 0 {
			keywords += 2 // nil on the left, or braces with nothing in them
		}
		return t.kind == literalKind || t.kind == interfaceKind ||
			t.kind == identKind && t.role != receiverRole && t.text != "nil" && t.text != "_"
	})
	repeated := len(slices.DeleteFunc(holes(p), func(t *tree) bool { return t.text == "_" })) > len(holeNames(p))
	return named || hasFix && (keywords > 1 || repeated)
}
