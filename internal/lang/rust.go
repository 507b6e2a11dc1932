package lang

import (
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
)

func rust() facts {
	return facts{
		language: Rust, title: "Rust", extensions: []string{".rs"},
		grammars: []*syntax.Grammar{syntax.NewGrammar("rust", syntax.Roles{
			syntax.Comment: "line_comment block_comment",
			syntax.String:  "string_literal raw_string_literal",
			syntax.Literal: "integer_literal float_literal boolean_literal char_literal",
			syntax.Name:    "identifier type_identifier field_identifier shorthand_field_identifier",
			syntax.Member:  "field_identifier scoped_identifier.name scoped_type_identifier.name",
			syntax.Binds: `let_declaration.pattern parameter.pattern for_expression.pattern closure_parameters>* tuple_pattern>*
				function_item.name const_item.name static_item.name`,
			syntax.Function:  "function_item closure_expression",
			syntax.Class:     "impl_item trait_item mod_item struct_item enum_item",
			syntax.Variable:  "const_item static_item",
			syntax.Import:    "use_declaration",
			syntax.Scope:     "block mod_item impl_item trait_item for_expression",
			syntax.Block:     "source_file block declaration_list",
			syntax.List:      "arguments parameters closure_parameters type_arguments type_parameters function_modifiers",
			syntax.Decorator: "attribute_item",
			syntax.Optional:  "visibility_modifier function_modifiers>* type_parameters where_clause let_declaration>mutable_specifier generic_function>'::' generic_function.type_arguments",
			syntax.Signature: "function_item>'->' function_item.return_type",
			syntax.Clause:    "else_clause",
			syntax.Paren:     "parenthesized_expression",
			syntax.Operator: `binary_expression unary_expression reference_expression type_cast_expression range_expression assignment_expression
				compound_assignment_expr closure_expression`,
			syntax.Lookalike: "tuple_struct_pattern attribute enum_variant reference_type parameters arguments",
		})},
		frames: []Frame{
			{}, {"fn f() {\n", "\n}"}, {"", ";"}, {"struct S {\n", "\n}"}, {"fn f() { match x {\n", "\n} }"}, {"fn f() { if x {}\n", "\n}"},
			{"fn f(\n", "\n) {}"}, {"type T =\n", ";"}, {"fn f() { S {\n", "\n} }"},
		},
		openers: []string{"fn f() {\n", "match x {\n", "struct S {\n", "S {\n"},
		imports: func(f *File, n *syntax.Node) {
			if n.Kind == "use_declaration" && n.Child("argument") != nil {
				rustUse(f, n.Child("argument"), "")
			}
		},
	}
}

// rustUse reads one branch of a use tree. above is the path that leads to it.
func rustUse(f *File, n *syntax.Node, above string) {
	switch n.Kind {
	case "use_list":
		for _, item := range n.Parts() {
			rustUse(f, item, above)
		}
	case "scoped_use_list":
		if list := n.Child("list"); list != nil {
			rustUse(f, list, above+f.Tree.Text(n.Child("path"))+"::")
		}
	case "use_as_clause":
		path := strings.TrimSuffix(above+f.Tree.Text(n.Child("path")), "::self")
		f.addModule(path, n)
		f.addImport(f.Tree.Text(n.Child("alias")), path)
	case "use_wildcard":
		f.addModule(above+f.Tree.Text(n), n)
		f.addImport("*", strings.TrimSuffix(above+f.Tree.Text(n), "*"))
	default:
		path := strings.TrimSuffix(above+f.Tree.Text(n), "::self")
		f.addModule(path, n)
		f.addImport("", path)
	}
}
