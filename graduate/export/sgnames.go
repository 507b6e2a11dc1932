package export

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
)

// qualifier holds for an identifier that means the package, under whatever name the file imports it.
func (t *sgTranslator) qualifier(x *pattern.Node) *sgRule {
	name := t.packageUtil(x)
	alias := metavar("$" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
	named := &sgRule{All: []*sgRule{alias, imported(x, child("name", alias))}}
	// The name is bound under a double negation, so that the next use may have another.
	named = not(not(named))
	if len(x.Paths) == 0 {
		t.utils[name] = or(text(x.Text), &sgRule{All: []*sgRule{is("identifier package_identifier"), named, t.unshadowed()}})
	} else {
		plain := &sgRule{All: []*sgRule{text(x.Text), imported(x, not(child("name")))}}
		t.utils[name] = &sgRule{All: []*sgRule{is("identifier package_identifier"), or(plain, named), t.unshadowed()}}
	}
	return &sgRule{Matches: name}
}

// packageUtil names the rule for a qualifier. rand.Int and rand.Intn do not mean the same packages.
func (t *sgTranslator) packageUtil(x *pattern.Node) string {
	words := regexp.MustCompile(`[^a-zA-Z0-9]+`).ReplaceAllString(strings.Join(x.Paths, "-or-"), "-")
	if words != x.Text {
		words = fmt.Sprintf("%s-%s", strings.Trim(regexp.MustCompile(`[^a-zA-Z0-9]`).ReplaceAllString(x.Text, "-"), "-"), words)
	}
	return strings.TrimSuffix("package-"+words, "-")
}

// dotted holds for a bare name in a file that imports the package with a dot.
func (t *sgTranslator) dotted(x *pattern.Node) *sgRule {
	name := "dot-" + t.packageUtil(x)
	t.utils[name] = &sgRule{All: []*sgRule{imported(x, child("name", is("dot"))), not(inside(is("qualified_type"))), t.unshadowed()}}
	return &sgRule{Matches: name}
}

// imported holds in a file that has such an import of a qualifier's package.
func imported(x *pattern.Node, spec *sgRule) *sgRule {
	path := `(?:.*/)?(?:go-)?` + regexp.QuoteMeta(x.Text) + `(?:[.-][^/]*)?(?:/v[0-9]+)?`
	if len(x.Paths) > 0 {
		path = strings.Trim(exactly(x.Paths...), "^$")
	}
	spec = and(toEnd(), is("import_spec"), child("path", &sgRule{Regex: "^." + path + ".$"}), spec)
	return inside(toEnd(), is("source_file"), has(is("import_declaration"), has(spec)))
}

// unshadowed holds for an identifier that nothing in the file declares where it stands.
func (t *sgTranslator) unshadowed() *sgRule {
	name, declares := metavar("$NAME"), &sgRule{Matches: "declares-name"}
	names := has(is("identifier"), name)
	t.utils["declares-name"] = or(
		and(has(text(":=")), child("left", names)),
		and(is("expression_list"), inside(&sgRule{Field: "alias"}, is("type_switch_statement")), names),
		and(is("var_spec const_spec"), names),
		and(is("type_spec type_alias function_declaration"), child("name", name)),
		and(is("var_declaration var_spec_list const_declaration type_declaration for_clause"), has(declares)),
		and(is("type_parameter_list"), has(names)))
	t.utils["shadowed"] = &sgRule{All: []*sgRule{name, inside(toEnd(), or(
		&sgRule{Follows: and(toEnd(), declares)},
		and(is("block"), &sgRule{Follows: and(toEnd(), is("parameter_list"), has(names))}),
		and(is("source_file"), has(declares))))}}
	return not(&sgRule{Matches: "shadowed"})
}
