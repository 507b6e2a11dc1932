package analyzers

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

type docLinksOptions struct {
	Unexported bool `json:"unexported" doc:"Also look at the comments of unexported names."`
}

func docLinks() kind {
	const doc = `Reports names in doc comments that could be [links], and brackets them.

It knows a name by its spelling: pkg.Name of an import, Type.Member, or a MixedCaps name that the type or the package declares. One link to a name is enough for a comment. A single word such as Reader could be prose, and is let off.`
	mention := newRegex(`(?:^|[ (])(\*?[A-Za-z]\w*(?:\.[A-Z]\w*){0,2})`)
	return define("doclinks", doc, docLinksOptions{}, func(o docLinksOptions, f *file) { o.check(f, mention) })
}

func (o docLinksOptions) check(f *file, mention regex) {
	var previous *ast.CommentGroup
	for _, d := range f.declared([]string{"func", "method", "interface-method", "type", "const", "var", "field"}, o.Unexported) {
		if d.doc == nil || d.doc == previous {
			continue
		}
		previous = d.doc
		seen := map[string]bool{d.Name: true, d.owner: true, d.owner + "." + d.Name: true}
		for i, line := range f.prose(d.doc) {
			for _, match := range mention.Compiled().FindAllStringSubmatchIndex(line.text, -1) {
				from, to := match[2], match[3]
				name := strings.TrimPrefix(line.text[from:to], "*")
				if seen[name] || i == 0 && from <= 1 || !endsWord(line.text[to:]) || line.quotedAt(from) {
					continue
				}
				seen[name] = true
				if target := f.linkTarget(name, d); target != "" && !strings.Contains(d.doc.Text(), name+"]") {
					at := line.slice(from, to)
					f.reportFix(at, name+" is not written as a doc link", "link it", replace(at, "["+line.text[from:to-len(name)]+target+"]"))
				}
			}
		}
	}
}

// endsWord reports whether what follows a name is a space or a sentence's punctuation, not more code.
func endsWord(rest string) bool {
	rest = strings.TrimLeft(rest, ".,;)")
	return rest == "" || rest[0] == ' '
}

// linkTarget returns what a name in the comment of a declaration links to, or "".
func (f *file) linkTarget(name string, in declaration) string {
	first, member, qualified := strings.Cut(name, ".")
	owner := cmp.Or(in.owner, in.Name)
	switch {
	case qualified:
		imported := slices.ContainsFunc(f.Syntax.Imports, func(spec *ast.ImportSpec) bool { return source.ImportName(spec) == first })
		if imported || token.IsExported(first) && f.hasMember(first, member) {
			return name
		}
	case len(splitWords(name)) < 2 || !token.IsExported(name) && (in.public || in.hasParameter(name)):
	case f.hasMember(owner, name): // Within a type, a bare name means its own field or method.
		return owner + "." + name
	case f.packageDeclares(name):
		return name
	}
	return ""
}

func (d declaration) hasParameter(name string) bool {
	if function, ok := d.node.(*ast.FuncDecl); ok {
		return mentions(function.Type, name)
	}
	return d.kind == "interface-method" && mentions(d.typ, name)
}

// hasMember reports whether a type of the package declares a field or method.
func (f *file) hasMember(owner, name string) bool {
	for other := range f.declaringFiles(name) {
		if f.members == nil {
			f.members = map[*source.File]map[[2]string]bool{}
		}
		if f.members[other] == nil {
			f.members[other] = membersOf(other.Syntax)
		}
		if f.members[other][[2]string{owner, name}] {
			return true
		}
	}
	return false
}

// membersOf returns the fields and methods that a file declares, by their type's name and their own.
func membersOf(syntax *ast.File) map[[2]string]bool {
	members := map[[2]string]bool{}
	for _, decl := range syntax.Decls {
		if method, ok := decl.(*ast.FuncDecl); ok {
			members[[2]string{receiverOf(method), method.Name.Name}] = true
			continue
		}
		for spec := range nodes[*ast.TypeSpec](decl) {
			for field := range nodes[*ast.Field](spec) {
				for _, id := range field.Names {
					members[[2]string{spec.Name.Name, id.Name}] = true
				}
			}
		}
	}
	return members
}
