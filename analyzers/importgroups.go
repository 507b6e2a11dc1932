package analyzers

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

type importGroupsOptions struct {
	Local []string `json:"local" doc:"Prefixes of the project's own import paths, which then make a last group."`
}

func importGroups() kind {
	const doc = `Reports each import that is out of its group: the standard library, other modules, then the project's own packages.

Further groups of one class are accepted, and so is a group of blank imports. The fix regroups a block that has no comments.`
	return define("importgroups", doc, importGroupsOptions{}, importGroupsOptions.check)
}

func (o importGroupsOptions) check(f *file) {
	for _, decl := range f.Syntax.Decls {
		block, ok := decl.(*ast.GenDecl)
		if !ok || block.Tok != token.IMPORT {
			return
		}
		var specs []*ast.ImportSpec
		for _, spec := range block.Specs {
			specs = append(specs, spec.(*ast.ImportSpec))
		}
		groups := o.groups(f, specs)
		var edits []analysis.TextEdit
		for i, group := range groups {
			for _, spec := range group.specs {
				problem := misplaced(o.class(spec), groups, i)
				if problem == "" {
					continue
				}
				if edits == nil && !f.hasComment(block.Lparen, block.Rparen) {
					edits = append(edits, replace(span{block.Lparen + 1, block.Rparen}, o.regroup(f, specs)))
				}
				f.reportFix(spec.Path, "import "+spec.Path.Value+" "+problem, "regroup the imports", edits...)
			}
		}
	}
}

// An importGroup is imports with no blank line between them. Its class is that of most of them.
type importGroup struct {
	specs  []*ast.ImportSpec
	counts [3]int // by class
	class  int
}

func (o importGroupsOptions) groups(f *file, specs []*ast.ImportSpec) []importGroup {
	var groups []importGroup
	var previous *ast.ImportSpec
	for _, spec := range specs {
		if name := source.ImportName(spec); name == "_" || name == "C" {
			continue
		}
		if previous == nil || hasBlankLine(f.Content[f.Offset(previous.End()):f.Offset(spec.Pos())]) {
			groups = append(groups, importGroup{})
		}
		g, class := &groups[len(groups)-1], o.class(spec)
		if g.counts[class]++; g.counts[class] > g.counts[g.class] {
			g.class = class
		}
		g.specs, previous = append(g.specs, spec), spec
	}
	return groups
}

func hasBlankLine(text []byte) bool {
	return strings.Contains(strings.NewReplacer("\r", "", "\t", "", " ", "").Replace(string(text)), "\n\n")
}

// misplaced says what is wrong with an import of some class in one of the groups, or returns "".
// Each stray is reported, so that an old one hides no new one, and the fewer are taken for the strays.
func misplaced(class int, groups []importGroup, in int) string {
	classes := [...]string{"the standard library", "other modules", "the project's own packages"}
	own := groups[in]
	if class != own.class {
		return "shares a group with " + classes[own.class]
	}
	for i, other := range groups {
		switch size, otherSize := own.counts[class], other.counts[other.class]; {
		case i < in && other.class > class && otherSize >= size:
			return "belongs before " + classes[other.class]
		case i > in && other.class < class && otherSize > size:
			return "belongs after " + classes[other.class]
		}
	}
	return ""
}

func (o importGroupsOptions) class(spec *ast.ImportSpec) int {
	imported := source.ImportPath(spec)
	switch {
	case slices.ContainsFunc(o.Local, func(prefix string) bool { return strings.HasPrefix(imported+"/", strings.TrimSuffix(prefix, "/")+"/") }):
		return 2
	case source.IsStandard(imported):
		return 0
	}
	return 1
}

// regroup moves imports to their classes. Within a class, groups that were apart stay apart.
func (o importGroupsOptions) regroup(f *file, specs []*ast.ImportSpec) string {
	group := map[*ast.ImportSpec]int{}
	for i := 1; i < len(specs); i++ {
		group[specs[i]] = group[specs[i-1]]
		if f.line(specs[i].Pos()) > f.line(specs[i-1].End())+1 {
			group[specs[i]]++
		}
	}
	place := func(spec *ast.ImportSpec) int {
		if source.IsStandard(source.ImportPath(spec)) {
			return 0
		}
		return o.class(spec)*len(specs) + group[spec]
	}
	specs = slices.Clone(specs)
	slices.SortStableFunc(specs, func(a, b *ast.ImportSpec) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(source.ImportPath(a), source.ImportPath(b)))
	})
	var text strings.Builder
	for i, spec := range specs {
		if i == 0 || place(spec) != place(specs[i-1]) {
			text.WriteString("\n")
		}
		text.WriteString("\t" + f.Text(spec) + "\n")
	}
	return text.String()
}
