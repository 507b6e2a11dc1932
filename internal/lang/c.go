package lang

import (
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
)

func c() facts {
	row := cFamily("c")
	row.language, row.title, row.extensions = C, "C", []string{".c", ".h"}
	return row
}

func cpp() facts {
	row := cFamily("cpp")
	row.language, row.title, row.extensions = CPP, "C++", []string{".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx", ".h"}
	row.frames = append(row.frames, Frame{"void f() { try {}\n", "\n}"})
	return row
}

// cFamily lists the kinds of C++, of which C has a part.
func cFamily(grammar string) facts {
	return facts{
		grammars: []*syntax.Grammar{syntax.NewGrammar(grammar, syntax.Roles{
			syntax.Comment: "comment",
			syntax.String:  "string_literal raw_string_literal",
			syntax.Literal: "number_literal char_literal true false null",
			syntax.Name:    "identifier type_identifier field_identifier namespace_identifier statement_identifier",
			syntax.Member:  "field_identifier statement_identifier qualified_identifier.name",
			syntax.Binds: `declaration.declarator init_declarator.declarator parameter_declaration.declarator pointer_declarator.declarator
				array_declarator.declarator reference_declarator>identifier enumerator.name preproc_def.name`,
			syntax.Function: "function_definition lambda_expression",
			syntax.Class:    "class_specifier struct_specifier union_specifier enum_specifier namespace_definition",
			syntax.Variable: "init_declarator field_declaration",
			syntax.Import:   "preproc_include using_declaration namespace_alias_definition",
			syntax.Scope:    "compound_statement for_statement for_range_loop",
			syntax.Block: `translation_unit compound_statement field_declaration_list declaration_list case_statement
				preproc_if preproc_ifdef preproc_else preproc_elif`,
			syntax.List:      "argument_list parameter_list template_argument_list template_parameter_list subscript_argument_list",
			syntax.Decorator: "attribute_declaration attribute_specifier",
			syntax.Optional:  "storage_class_specifier virtual_specifier explicit_function_specifier noexcept 'virtual' function_declarator>type_qualifier",
			syntax.Signature: "base_class_clause trailing_return_type field_initializer_list",
			syntax.Clause:    "else_clause catch_clause",
			syntax.Paren:     "parenthesized_expression",
			syntax.Operator: `binary_expression unary_expression update_expression pointer_expression conditional_expression assignment_expression
				comma_expression cast_expression`,
			syntax.Lookalike: `function_declarator pointer_declarator array_declarator reference_declarator declaration parameter_declaration
				field_declaration field_initializer parameter_list argument_list`,
		})},
		frames: []Frame{
			{}, {"void f() {\n", "\n}"}, {"void f() {\n", ";\n}"}, {"", ";"}, {"struct s {\n", "\n};"}, {"void f() { if (x) {}\n", "\n}"},
			{"void f(\n", "\n);"}, {"int x[] = {\n", "\n};"}, {"", " x;"},
		},
		openers: []string{"void f() {\n", "struct s {\n", "int x[] = {\n"},
		imports: cImports,
	}
}

func cImports(f *File, n *syntax.Node) {
	switch parts := n.Children; {
	case n.Kind == "preproc_include":
		f.addModule(strings.Trim(f.Tree.Text(n.Child("path")), `<>"`), n)
	case n.Kind == "namespace_alias_definition" && len(parts) > 3:
		f.addImport(f.Tree.Text(n.Child("name")), f.Tree.Text(parts[3]))
	case n.Kind != "using_declaration" || len(parts) < 3:
	case parts[1].Kind == "namespace":
		f.addImport("*", f.Tree.Text(parts[2]))
	default:
		f.addImport("", f.Tree.Text(parts[1]))
	}
}
