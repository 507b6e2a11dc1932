package style

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

// An imported is one import statement at the top level of a file.
type imported struct {
	node   *node
	module string
	apart  bool // a blank line is above it
	first  bool // other code is above it, so it starts a block of its own
}

func (f *file) importList() []imported {
	var all []imported
	for n := range f.all(f.imports...) {
		if n.Parent.Parent != nil && !is(n.Parent, "preproc_ifdef") || f.isScript() && childOf(n, "import_clause") == nil {
			continue // A conditional import stands where it must, and so does one for a side effect.
		}
		above := sibling(n, -1)
		apart := false
		for below := n; above != nil; below, above = above, sibling(above, -1) {
			apart = apart || isComment(above) || f.blankLinesIn(f.end(above), below.Start) > 0
			if !isComment(above) {
				break
			}
		}
		all = append(all, imported{node: n, module: f.module(n), apart: apart, first: len(all) == 0 || all[len(all)-1].node != above})
	}
	return all
}

func (f *file) module(statement *node) string {
	n := cmp.Or(field(statement, "module_name"), field(statement, "source"), field(statement, "path"), field(statement, "argument"), field(statement, "name", "name"), firstPart(statement))
	if f.in(lang.C, lang.CPP) {
		return f.text(n)
	}
	return strings.Trim(f.text(n), `'"`)
}

type importGroupsOptions struct {
	Local []string `json:"local" doc:"Prefixes of the project's own modules. Relative imports, and in Python the package that holds the file, always are."`
}

func importGroups() Info {
	const doc = `Reports an import that is out of its group: the standard library, other packages, then the project's own.

In Python and Rust the groups must also be apart. In Java, where projects order them in many ways, it reports only static imports that are mixed with the others. In C and C++ it reports a system header in a group of the project's own.`
	return define("importgroups", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP, lang.Rust), importGroupsOptions{}, importGroupsOptions.check)
}

// The classes of import, in their order.
const (
	standard = iota
	external
	local
)

func (o importGroupsOptions) check(f *file) {
	words := [...]string{"the standard library", "other packages", "the project's own modules"}
	all := f.importList()
	for i, one := range all {
		if one.first {
			continue
		}
		class, before := o.class(f, one), o.class(f, all[i-1])
		switch {
		case class == before:
		case f.in(lang.Java):
			if !one.apart {
				f.report(one.node, "static imports and the others share a group")
			}
		case f.in(lang.C, lang.CPP):
			if class < before && !one.apart && !all[i-1].first {
				f.report(one.node, "%s shares a group with the project's own headers", one.module)
			}
		case class == external && before == local && len(o.Local) == 0 && !f.isScript():
			// It may be another package of the project's.
		case class < before && !strings.HasPrefix(f.text(one.node), "import type "):
			f.report(one.node, "%s belongs before %s", one.module, words[before])
		case !one.apart && !f.isScript() && (before == standard || len(o.Local) > 0 || !strings.HasPrefix(one.module, ".")):
			f.report(one.node, "%s shares a group with %s", one.module, words[before])
		}
	}
}

func (o importGroupsOptions) class(f *file, one imported) int {
	root := one.module[:strings.IndexAny(one.module+".", "./:")]
	own := slices.ContainsFunc(o.Local, func(prefix string) bool { return strings.HasPrefix(one.module, prefix) })
	isStandard := false
	switch f.Language {
	case lang.Java:
		own = childOf(one.node, "static") == nil
	case lang.C, lang.CPP:
		own = !strings.HasPrefix(one.module, "<")
	case lang.Python:
		isStandard = strings.Contains(pythonStandard, " "+root+" ")
		own = own || root == "" || !isStandard && strings.HasPrefix(strings.TrimPrefix(f.Path, "src/"), root+"/")
	case lang.Rust:
		isStandard = slices.Contains([]string{"std", "core", "alloc"}, root)
		own = own || slices.Contains([]string{"crate", "self", "super"}, root)
	default:
		isStandard = root == "node" || strings.Contains(nodeStandard, " "+root+" ")
		own = own || slices.Contains([]string{"", "@", "~"}, root) || strings.HasPrefix(root, "#")
	}
	switch {
	case own:
		return local
	case isStandard:
		return standard
	}
	return external
}

type importOrderOptions struct {
	Groups bool     `json:"groups" doc:"Also report what importgroups does."`
	Local  []string `json:"local" doc:"Prefixes of the project's own modules, as for importgroups."`
}

func importOrder() Info {
	const doc = `Reports an import that is not in alphabetical order within its group.

Python may sort by module, by the whole imported name, or with "import" before "from". Capitals may come first or not.`
	return define("importorder", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP, lang.Rust), importOrderOptions{}, func(o importOrderOptions, f *file) {
		classes := importGroupsOptions{Local: o.Local}
		if o.Groups {
			classes.check(f)
		}
		all := f.importList()
		for i, one := range all {
			if one.first || one.apart {
				continue
			}
			before := all[i-1]
			if classes.class(f, one) != classes.class(f, before) {
				continue
			}
			if f.in(lang.C, lang.CPP) && (before.first || path.Dir(one.module) != path.Dir(before.module)) {
				continue // A source file names its own header first, and each folder may be another library.
			}
			if f.isScript() && (strings.HasPrefix(one.module, ".") || strings.HasPrefix(before.module, "@")) {
				continue // Tools disagree on where "../" and "@" go.
			}
			if one.module != before.module && !f.mayPrecede(before, one) {
				f.report(one.node, "%s belongs before %s", one.module, before.module)
			}
		}
	})
}

func (f *file) mayPrecede(a, b imported) bool {
	inOrder := func(a, b string) bool { return a <= b || strings.ToLower(a) <= strings.ToLower(b) }
	whole := func(i imported) string { return i.module + "." + f.text(field(i.node, "name")) }
	if f.in(lang.Python) {
		plainFirst := is(a.node, "import_statement") && is(b.node, "import_from_statement")
		return plainFirst || strings.HasPrefix(b.module, ".") || inOrder(a.module, b.module) || inOrder(whole(a), whole(b))
	}
	return inOrder(a.module, b.module) || f.in(lang.Rust) && (strings.Contains(a.module+b.module, "{") || !inOrder(b.module[:1], a.module[:1]))
}

func unusedImport() Info {
	const doc = `Reports an imported name that the file does not use. In Java and Python, a link in a doc comment and a name in quotes are uses, and a word in a sentence is not. In JavaScript any of them is.

In Python it lets off __init__.py, conftest.py and compat modules, "import x as x", and imports inside a block, which often test whether a module is there.`
	return define("unusedimport", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java), noOptions{}, func(_ noOptions, f *file) {
		if name := path.Base(f.Path); f.in(lang.Python) && (name == "__init__.py" || name == "conftest.py" || strings.Contains(name, "compat") || strings.HasSuffix(name, ".pyi")) {
			return
		}
		for _, one := range f.importList() {
			from := f.text(cmp.Or(field(one.node, "source"), field(one.node, "module_name")))
			for _, n := range f.boundBy(one.node) {
				name := f.text(n)
				implicit := (name == "React" || name == "h") && strings.Contains(f.source, "<") // JSX compiles to calls of them.
				if (f.isUnused(name, from) || !f.isScript() && f.isOnlyInProse(n)) && !implicit && !strings.HasPrefix(name, "_") {
					f.report(n, "%s is imported and not used", name)
				}
			}
		}
	})
}

// isOnlyInProse reports whether no code outside the imports has an imported name.
func (f *file) isOnlyInProse(name *node) bool {
	if is(name, "dotted_name") {
		name = firstPart(name)
	}
	statement := around(name, f.imports...)
	return !f.isQuoted(f.text(name)) && !slices.ContainsFunc(f.mentions(name, f.Tree.Root()), func(n *node) bool {
		reexported := around(n, f.imports...) == statement && is(name.Parent, "aliased_import")
		return reexported || around(n, f.imports...) == nil && n.Field != "attribute"
	})
}

// boundBy returns the names that an import statement declares.
func (f *file) boundBy(statement *node) []*node {
	var names []*node
	for n := range below(statement) {
		var name *node
		switch {
		case is(n, "import_declaration") && childOf(n, "asterisk") == nil:
			name = field(firstPart(n), "name")
		case is(n, "aliased_import", "import_specifier"):
			name = cmp.Or(field(n, "alias"), field(n, "name"))
		case is(n, "import_clause", "namespace_import"):
			name = childOf(n, "identifier")
		case is(n, "dotted_name") && n.Parent == statement && n.Field == "name" && len(n.Children) == 1:
			name = n // "import a.b" may be there to load b.
		}
		if name != nil {
			names = append(names, name)
		}
	}
	return names
}
