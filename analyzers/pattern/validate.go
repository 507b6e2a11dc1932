package pattern

import (
	"errors"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/source"
)

func checkPattern(p *tree) *Error {
	if bare := p.unparen(); p.isHole() || bare.kind == listKind && !slices.ContainsFunc(bare.kids, func(t *tree) bool { return !isRun(t) }) {
		return errorAt(0, "is only a hole, which matches all code; add the call, operator or statement that it stands in")
	}
	return checkHoles(p, nil)
}

// checkRelated checks a relation's pattern, which shares its holes with the rule's patterns and the earlier relations.
func checkRelated(p *tree, patterns []*tree, earlier []relation) *Error {
	shared := slices.Clone(patterns)
	for _, r := range earlier {
		shared = append(shared, r.patterns...)
	}
	isUse := p.kind == holeKind && slices.Contains(slices.Concat(commonHoles(patterns), boundBy(earlier)), p.text)
	if !isUse {
		if err := checkPattern(p); err != nil {
			return err
		}
	}
	return checkHoles(p, holes(list(shared...)))
}

// checkHoles checks the holes of a pattern, among themselves and against those of others.
func checkHoles(p *tree, others []*tree) *Error {
	seen := map[string]*tree{}
	for _, hole := range others {
		seen[hole.text] = hole
	}
	for _, hole := range holes(p) {
		if first := seen[hole.text]; hole.text != "_" && first != nil && first.kind != hole.kind {
			return errorAt(hole.offset, "has both %s and %s; give them different names", first, hole)
		}
		if cond.Reserved(hole.text) {
			return errorAt(hole.offset, "%s takes a name that has a meaning in where; use another, such as $%s1", hole, hole.text)
		}
		seen[hole.text] = hole
	}
	return checkRuns(p)
}

// checkRuns refuses a run where Go has exactly one node.
func checkRuns(root *tree) (err *Error) {
	root.walk(func(t *tree) bool {
		for _, kid := range t.kids {
			if isRun(kid) && t.kind != listKind && t.kind != spreadKind && err == nil {
				err = errorAt(kid.offset, "%s stands where Go has exactly one node; write $%s", kid, kid.text)
			}
		}
		return true
	})
	return err
}

func checkFix(f *form, relations []relation) *Error {
	bound := holes(f.pattern)
	for _, r := range relations {
		for _, hole := range holes(list(r.patterns...)) {
			if slices.Contains(boundBy([]relation{r}), hole.text) {
				bound = append(bound, hole)
			}
		}
	}
	for _, hole := range holes(f.fix) {
		i := slices.IndexFunc(bound, func(b *tree) bool { return b.text == hole.text })
		switch {
		case hole.text == "_":
			return errorAt(hole.offset, "%s stands for nothing here; name the hole in the pattern and use that name", hole)
		case i < 0:
			return errorAt(hole.offset, "%s is not in the pattern `%s`, which has %s", hole, f.pattern, describeHoles(f.pattern))
		case bound[i].kind != hole.kind:
			return errorAt(hole.offset, "%s is %s in the pattern; write it the same way", hole, bound[i])
		}
	}
	inPattern := qualifiers(f.pattern)
	for _, use := range qualifiers(f.fix) {
		if len(use.Paths) > 1 && !slices.ContainsFunc(inPattern, func(u Use) bool { return u.Name == use.Name }) {
			return errorAt(use.Offset, "%s may be %s; say which under imports", use.Name, strings.Join(use.Paths, " or "))
		}
	}
	if f.fix.String() == f.pattern.String() {
		return errorAt(0, "is the same as the pattern, so it would change nothing")
	}
	return checkRuns(f.fix)
}

func holeNames(p *tree) []string {
	var names []string
	for _, hole := range holes(p) {
		if hole.text != "_" && !slices.Contains(names, hole.text) {
			names = append(names, hole.text)
		}
	}
	return names
}

// commonHoles returns the names that every one of the patterns binds.
func commonHoles(patterns []*tree) []string {
	if len(patterns) == 0 {
		return nil
	}
	common := holeNames(patterns[0])
	for _, p := range patterns[1:] {
		names := holeNames(p)
		common = slices.DeleteFunc(common, func(name string) bool { return !slices.Contains(names, name) })
	}
	return common
}

func describeHoles(p *tree) string {
	if names := holeNames(p); len(names) > 0 {
		return "$" + strings.Join(names, ", $")
	}
	return "no named hole"
}

func checkImport(name string, spec Spec, rule *Rule) *Error {
	path := spec.Imports[name]
	if !token.IsIdentifier(name) {
		return errorAt(0, "%q is not a qualifier; write the name first, as in {yaml: gopkg.in/yaml.v3}", name)
	}
	if module.CheckImportPath(path) != nil {
		return errorAt(0, "%q is not an import path; write one such as gopkg.in/yaml.v3", path)
	}
	for i := range rule.forms {
		inPattern, inFix := rule.Qualifiers(i)
		if slices.ContainsFunc(append(inPattern, inFix...), func(u Use) bool { return u.Name == name }) {
			return nil
		}
	}
	for _, r := range rule.relations {
		if slices.ContainsFunc(qualifiers(list(r.patterns...)), func(u Use) bool { return u.Name == name }) {
			return nil
		}
	}
	if strings.Contains(spec.Where, name+".") {
		return nil
	}
	return errorAt(0, "no pattern or fix has the qualifier %s; use the name that stands before the dot, or drop the entry", name)
}

// withPath writes out the path of a standard package's member that has only the package's name.
func withPath(name string) string {
	pkg, member, _ := strings.Cut(name, ".")
	if member == "" {
		return name
	}
	paths := source.StandardPaths(pkg)
	if i := slices.IndexFunc(paths, func(path string) bool { return source.StandardExports(path, member) }); i >= 0 && !slices.Contains(paths, pkg) {
		return paths[i] + "." + member
	}
	return name
}

// compileWhere lets the condition read the holes that every match binds.
func compileWhere(spec Spec, patterns []*tree, relations []relation) (*cond.Program, *Error) {
	shared := slices.Concat(commonHoles(patterns), boundBy(relations))
	compile := func(holes []string) (*cond.Program, error) {
		return cond.Compile(cond.Spec{Source: spec.Where, Scope: cond.OnMatch, Holes: holes, Options: spec.Options, WithPath: withPath})
	}
	program, err := compile(shared)
	if err == nil {
		return program, nil
	}
	problem := errorAt(0, "%v", err)
	var at *cond.Error
	if errors.As(err, &at) {
		problem = errorAt(at.Offset, "%s", at.Message)
	}
	all := slices.Concat(shared, holeNames(list(patterns...)))
	if _, err := compile(all); err == nil {
		problem.Message = "reads a hole that only some of the patterns have; give it to all, or split the rule"
		return nil, problem
	}
	for _, r := range relations {
		all = append(all, holeNames(list(r.patterns...))...)
		if _, err := compile(all); err == nil {
			problem.Message = "reads a hole that " + r.key + " may leave empty; it can read those of pattern, and those in every pattern of inside, has or followed_by"
			break
		}
	}
	return nil, problem
}
