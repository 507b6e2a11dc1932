package lang

import "github.com/lore/lore/internal/lang/syntax"

func java() facts {
	return facts{
		language: Java, title: "Java", extensions: []string{".java"},
		grammars: []*syntax.Grammar{syntax.NewGrammar("java", syntax.Roles{
			syntax.Comment: "line_comment block_comment",
			syntax.String:  "string_literal",
			syntax.Literal: `decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal decimal_floating_point_literal
				hex_floating_point_literal character_literal true false null_literal`,
			syntax.Name:   "identifier type_identifier",
			syntax.Member: "field_access.field scoped_identifier.name element_value_pair.key",
			syntax.Binds: `variable_declarator.name formal_parameter.name catch_formal_parameter.name enhanced_for_statement.name resource.name
				inferred_parameters>* lambda_expression.parameters method_declaration.name class_declaration.name interface_declaration.name
				enum_declaration.name record_declaration.name enum_constant.name`,
			syntax.Function: "method_declaration constructor_declaration compact_constructor_declaration lambda_expression",
			syntax.Class:    "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
			syntax.Variable: "variable_declarator",
			syntax.Import:   "import_declaration package_declaration",
			syntax.Scope:    "block switch_block class_body interface_body enum_body for_statement enhanced_for_statement catch_clause try_with_resources_statement",
			syntax.Block: `program block constructor_body class_body interface_body enum_body_declarations annotation_type_body
				switch_block switch_block_statement_group`,
			syntax.List:      "argument_list formal_parameters annotation_argument_list type_arguments type_parameters modifiers type_list catch_formal_parameter",
			syntax.Decorator: "annotation marker_annotation",
			syntax.Optional:  "modifiers>* throws type_parameters method_invocation.type_arguments",
			syntax.Signature: "superclass super_interfaces extends_interfaces permits",
			syntax.Clause:    "catch_clause finally_clause if_statement>'else' if_statement.alternative",
			syntax.Paren:     "parenthesized_expression",
			syntax.Operator: `binary_expression unary_expression update_expression ternary_expression assignment_expression cast_expression
				instanceof_expression lambda_expression`,
			syntax.Lookalike: "scoped_identifier enum_constant argument_list formal_parameters type_bound",
		})},
		frames: []Frame{
			{}, {"", ";"}, {"class A {\n", "\n}"}, {"", "\nclass A {}"}, {"try {}\n", ""}, {"if (x) {}\n", ""},
			{"switch (x) {\n", "\n}"}, {"switch (x) { default:\n", "\n}"}, {"f(\n", "\n);"}, {"void f(\n", "\n) {}"}, {"", " x;"}, {"enum A {\n", "\n}"},
		},
		openers:  []string{"void f() {\n", "class A {\n", "switch (x) { default:\n"},
		imports:  javaImports,
		builtins: "Boolean Class Double Integer Long Math Object Runtime String System Thread",
	}
}

func javaImports(f *File, n *syntax.Node) {
	if n.Kind != "import_declaration" {
		return
	}
	switch parts := n.Parts(); len(parts) {
	case 1:
		f.addModule(f.Tree.Text(parts[0]), n)
		f.addImport("", f.Tree.Text(parts[0]))
	case 2:
		f.addModule(f.Tree.Text(parts[0])+".*", n)
		f.addImport("*", f.Tree.Text(parts[0]))
	}
}
