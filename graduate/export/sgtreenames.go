package export

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// name holds for a name as it is written, or as the file imports it.
func (t *sgTree) name(n *pattern.Node) *sgRule {
	if !n.Qualifier {
		return text(n.Text)
	}
	written := text(n.Text)
	if n.Builtin || t.imports[n.Text] != "" {
		written = inOrder(written, t.undeclared())
	}
	if t.language.IsBuiltin(n.Text) && t.language != lang.Java { // as after "from gzip import open"
		return inOrder(written, or(t.importedAs([]string{n.Text}, true), not(t.importedAs(nil, false))))
	}
	if path := t.imports[n.Text]; path != "" {
		return or(written, inOrder(text(path), t.undeclared()), t.importedAs(lang.Steps(path), true))
	}
	return or(written, t.importedAs([]string{n.Text}, false))
}

// imported lists the other ways to write a node that starts with a path such as os.system: with a name that is imported from there.
func (t *sgTree) imported(n *pattern.Node) []*sgRule {
	if len(n.Children) < 3 {
		return nil
	}
	path := dottedPath(&pattern.Node{Kind: "node", Children: n.Children[:3]})
	if path == nil {
		return nil
	}
	if spelled := t.imports[path[0]]; spelled != "" {
		path = slices.Concat(lang.Steps(spelled), path[1:])
	}
	name := t.importedAs(path, false)
	if len(n.Children) == 3 {
		return []*sgRule{name}
	}
	// In Java and Ruby the call holds the path itself: assertEquals(…) has fewer children than Assert.assertEquals(…).
	rest := slices.Concat([]*pattern.Node{{Kind: "hole", Text: "_"}}, n.Children[3:])
	return []*sgRule{{All: []*sgRule{has(&sgRule{NthChild: &sgPlace{Position: 1, OfRule: metavar("$_")}}, name), t.parent(rest)}}}
}

// dottedPath returns the names of a.b.c or a::b, or nil for any other code.
func dottedPath(n *pattern.Node) []string {
	if n.Kind == "name" && n.Qualifier {
		return []string{n.Text}
	}
	if k := n.Children; n.Kind == "node" && len(k) == 3 && (k[1].Text == "." || k[1].Text == "::") && k[2].Kind == "name" {
		if head := dottedPath(k[0]); head != nil {
			return append(head, k[2].Text)
		}
	}
	return nil
}

// importedAs holds for a name that the file imports from a path that ends in some
// steps, or that is just those steps. With no steps, it holds for any imported name.
func (t *sgTree) importedAs(steps []string, whole bool) *sgRule {
	id := strings.Join(slices.Concat([]string{"imported"}, steps), "-")
	if whole {
		id += "-itself"
	}
	return t.util(regexp.MustCompile(`[^a-zA-Z0-9_]`).ReplaceAllString(id, "-"), func() *sgRule {
		p := importSteps{steps, whole}
		statement, wildcard := t.importOf(p)
		if statement == nil {
			return t.any(nil)
		}
		// The name is bound under a double negation, so that the next use may have another.
		ways := []*sgRule{not(not(inOrder(metavar("$IMPORTED"), t.after(statement))))}
		if wildcard != nil && len(steps) > 1 {
			ways = append(ways, inOrder(p.member(), t.after(wildcard)))
		}
		return inOrder(t.role("name", syntax.Name), or(ways...), t.undeclared())
	})
}

// after holds for code that an import comes before. That may also stand in a try or an if.
func (t *sgTree) after(statement *sgRule) *sgRule {
	statement = t.named("import", statement)
	wrapper := and(t.kinds("try_statement", "if_statement"), has(toEnd(), statement))
	return inside(toEnd(), &sgRule{Follows: and(toEnd(), or(statement, wrapper))})
}

// importSteps is the end of an import's path, or all of it.
type importSteps struct {
	steps []string
	whole bool
}

// module holds for the text of a path that ends in all but the last few steps. It may be in quotes.
func (p importSteps) module(less int) *sgRule {
	if len(p.steps) == 0 || len(p.steps) == less && !p.whole {
		return nil
	}
	start := `(?:^|['"./:\s])`
	if p.whole {
		start = `^['"]?(?:node:)?`
	}
	var quoted []string
	for _, step := range p.steps[:len(p.steps)-less] {
		quoted = append(quoted, regexp.QuoteMeta(step))
	}
	return &sgRule{Regex: start + strings.Join(quoted, `[./:]+`) + `['"]?$`}
}

// member holds for the last step.
func (p importSteps) member() *sgRule {
	if len(p.steps) == 0 {
		return nil
	}
	return text(p.steps[len(p.steps)-1])
}

// importOf describes a statement that imports the path under the name in $IMPORTED, and one that imports
// all that is beside it. Each is nil if the language has none.
func (t *sgTree) importOf(p importSteps) (statement, wildcard *sgRule) {
	name := metavar("$IMPORTED")
	switch t.language {
	case lang.Python:
		alias := func(path *sgRule) *sgRule {
			return has(is("aliased_import"), child("name", path), child("alias", name))
		}
		plain := has(is("dotted_name"), p.member(), has(name), &sgRule{Follows: and(toEnd(), keyword("import"))})
		from := and(is("import_from_statement"), child("module_name", p.module(1)))
		return or(and(from, or(plain, alias(p.member()))), and(is("import_statement"), alias(p.module(0)))), and(from, has(is("wildcard_import")))
	case lang.JavaScript, lang.TypeScript:
		return t.scriptImport(p, name), nil
	case lang.Java:
		declaration := is("import_declaration")
		return and(declaration, has(is("scoped_identifier"), p.module(0), child("name", name))),
			and(declaration, has(is("asterisk")), has(is("scoped_identifier"), p.module(1)))
	case lang.Rust:
		item := or(and(is("identifier"), p.member(), name), and(is("use_as_clause"), child("path", p.member()), child("alias", name)))
		ways := or(
			and(is("scoped_identifier"), p.module(0), child("name", name)),
			and(is("use_as_clause"), child("path", p.module(0)), child("alias", name)),
			and(is("scoped_use_list"), child("path", p.module(1)), child("list", has(item))))
		return and(is("use_declaration"), has(ways)), and(is("use_declaration"), has(is("use_wildcard"), has(p.module(1))))
	case lang.CPP:
		using := is("using_declaration")
		return and(using, has(is("qualified_identifier"), p.module(0), has(toEnd(), p.member(), name))),
			and(using, has(keyword("namespace")), has(is("identifier qualified_identifier"), p.module(1)))
	}
	return nil, nil
}

func (t *sgTree) scriptImport(p importSteps, name *sgRule) *sgRule {
	renamed := func(from, to string) *sgRule {
		return and(child(from, p.member()), or(child(to, name), and(not(child(to)), child(from, name))))
	}
	source := func(less int) *sgRule { return and(is("import_statement"), child("source", p.module(less))) }
	required := func(less int, target *sgRule) *sgRule {
		call := and(is("call_expression"), child("function", text("require", "import")), child("arguments", has(is("string"), p.module(less))))
		return has(is("variable_declarator"), child("name", target), child("value", or(call, and(is("await_expression"), has(call)))))
	}
	shorthand := and(is("shorthand_property_identifier_pattern"), p.member(), name)
	return or(
		and(source(0), has(is("import_clause"), or(has(is("identifier"), name), has(is("namespace_import"), has(name))))),
		and(source(1), has(toEnd(), is("import_specifier"), renamed("name", "alias"))),
		required(0, and(is("identifier"), name)),
		required(1, and(is("object_pattern"), has(or(shorthand, and(is("pair_pattern"), renamed("key", "value")))))))
}

// undeclared holds for a name that nothing in the file declares where it stands.
func (t *sgTree) undeclared() *sgRule {
	return not(t.util("declared", func() *sgRule {
		name, scope := metavar("$NAME"), t.role("scope", syntax.Scope|syntax.Function)
		owner := t.role("function-or-class", syntax.Function|syntax.Class)
		declares := and(t.role("name", syntax.Name), name, t.role("binds", syntax.Binds), not(inside(&sgRule{Field: "name"}, owner)))
		if t.language == lang.JavaScript || t.language == lang.TypeScript { // What is required is imported, not declared.
			required := and(is("variable_declarator"), child("value", &sgRule{Regex: `^(?:await )?(?:require|import)\(`}))
			declares = and(declares, not(inside(&sgRule{StopBy: &sgStop{is("variable_declarator")}}, required)))
		}
		within := has(&sgRule{StopBy: &sgStop{scope}}, or(declares, and(owner, child("name", name))))
		return inOrder(name, inside(toEnd(), inOrder(or(scope, not(inside(metavar("$_")))), within)))
	}))
}

// member holds for a name that is looked up in something else, and so is not the variable of that name.
func (t *sgTree) member() *sgRule {
	return t.util("member", func() *sgRule {
		return or(t.role("key", syntax.Member), &sgRule{Follows: keyword(".", "&.", "::")})
	})
}
