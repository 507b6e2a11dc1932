package pattern

import (
	"cmp"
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
				found = append(found, ranked{g, best, !loose})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b ranked) int {
		return cmp.Or(len(b.Edits)-len(a.Edits), falseFirst(!a.Anchored, !b.Anchored), falseFirst(a.Fix == "", b.Fix == ""),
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

// keys names the groups that a site belongs to, from the narrowest likeness to the widest.
func (s site) keys() []string {
	first, last := s.before[0], s.before[len(s.before)-1]
	outline := func(t *tree) string { return strconv.Itoa(int(t.kind)) + t.text + " " + firstCallee(t) }
	shape := func(t *tree) string { return strconv.Itoa(int(t.kind)) + t.text }
	before, coarse, after := outline(first), shape(first), "?"
	if len(s.before) > 1 {
		before, coarse = before+";"+outline(last), coarse+";"+shape(last)
	}
	if s.hasAfter {
		after = "none"
	}
	if len(s.after) > 0 {
		after = shape(s.after[0]) + " " + s.newCallee()
	}
	keys := []string{"3 " + before + " → " + after, "4 " + coarse + " → " + after}
	if name := callee(first); name != "" && len(s.before) == 1 {
		keys = append(keys, "2 "+name+" "+strconv.FormatBool(s.hasAfter))
		if pkg, _, _ := strings.Cut(name, "."); pkg != "" && pkg != name {
			keys = append(keys, "5 "+pkg+" "+strconv.FormatBool(len(s.after) > 0))
		}
	}
	if g, ok := unify([]site{s}, true, true); ok && s.hasAfter {
		keys = append(keys, "1 "+withoutHoleNames(" "+g.Pattern+" → "+g.Fix))
	}
	return keys
}

func withoutHoleNames(text string) string {
	return strings.Join(mapped(strings.Split(text, "$"), func(part string) string {
		return strings.TrimLeftFunc(strings.TrimPrefix(part, "*"), isNamePart)
	}), "$")
}

// firstCallee returns the outermost call in t, bodies aside.
func firstCallee(t *tree) (name string) {
	t.walk(func(t *tree) bool {
		name = cmp.Or(name, callee(t))
		return name == "" && t.kind != blockKind
	})
	return name
}

// newCallee returns the first call that the edit brought in.
func (s site) newCallee() (name string) {
	list(s.after...).walk(func(t *tree) bool {
		if c := callee(t); name == "" && c != "" && !contains(list(s.before...), func(b *tree) bool { return callee(b) == c }) {
			name = c
		}
		return name == ""
	})
	return name
}

// unify makes one rule of a group of sites, if they are of one kind.
func unify(sites []site, loose, withFix bool) (Generalization, bool) {
	u := &unifier{sites: sites, loose: loose, imports: map[string]string{}}
	befores := mapped(sites, func(s site) []*tree { return s.before })
	p := u.beforeList(befores, list(), 0, true)
	if len(p.kids) == 0 || p.kids[0].isHole() || p.kids[len(p.kids)-1].isHole() {
		return Generalization{}, false
	}
	patternImports := maps.Clone(u.imports)
	fix := u.afterList(mapped(sites, func(s site) []*tree { return s.after }))
	deleted := all(sites, func(s site) bool { return len(s.after) == 0 })

	var conditions []string
	for _, s := range u.slots {
		switch {
		case s.member && !s.inFix && (u.unbound && !deleted || !sites[0].hasAfter):
			return Generalization{}, false // different calls, mended in different ways
		case s.member, !s.inFix && !deleted && s.isConstant():
			conditions = append(conditions, s.name+".text in ["+strings.Join(mapped(s.texts(), strconv.Quote), ", ")+"]")
		case !s.inFix && s.dropsCode():
			withFix = false
		}
	}
	g := Generalization{Pattern: p.String(), Where: strings.Join(conditions, " && ")}
	if withFix && !u.unbound && len(fix.kids) > 0 && fix.String() != g.Pattern {
		g.Fix = fix.String()
	} else {
		u.imports = patternImports
	}
	g.Anchored = anchored(p, g.Fix != "")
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

// dropsCode reports whether a slot holds more than variables and messages, so that a fix must keep it.
func (s *slot) dropsCode() bool {
	return !all(s.values, func(items []*tree) bool {
		return !contains(list(items...), func(t *tree) bool { return t.kind == callKind || t.kind >= assignKind || t.isFiller() })
	})
}

// Anchored reports whether one of the rule's patterns holds something concrete, as [Generalization] describes.
func (r *Rule) Anchored(pattern int) bool {
	return anchored(r.forms[pattern].pattern, r.forms[pattern].fix != nil) || r.where != nil && r.where.NeedsTypes()
}

func anchored(p *tree, hasFix bool) bool {
	keywords := 0
	named := contains(p, func(t *tree) bool {
		if t.kind == ifKind || t.kind == forKind || t.kind == switchKind || t.kind == keywordKind {
			keywords++
		}
		return t.kind == literalKind || t.kind == interfaceKind ||
			t.kind == identKind && t.role != receiverRole && t.text != "nil" && t.text != "_"
	})
	repeated := len(slices.DeleteFunc(holes(p), func(t *tree) bool { return t.text == "_" })) > len(holeNames(p))
	return named || hasFix && (keywords > 1 || repeated)
}
