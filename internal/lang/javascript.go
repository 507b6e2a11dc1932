package lang

import (
	"cmp"

	"github.com/lore/lore/internal/lang/syntax"
)

// JavaScript is parsed as TSX, which reads all of it and JSX too.
func javaScript() facts {
	row := script()
	row.language, row.title, row.extensions = JavaScript, "JavaScript", []string{".js", ".jsx", ".mjs", ".cjs", ".vue"}
	row.grammars = row.grammars[1:]
	return row
}

func typeScript() facts {
	row := script()
	row.language, row.title, row.extensions = TypeScript, "TypeScript", []string{".ts", ".tsx", ".mts", ".cts", ".vue"}
	return row
}

func script() facts {
	roles := syntax.Roles{
		syntax.Comment: "comment html_comment hash_bang_line",
		syntax.String:  "string template_string template_literal_type",
		syntax.Literal: "number true false null undefined regex",
		syntax.Name: `identifier type_identifier property_identifier private_property_identifier statement_identifier
			shorthand_property_identifier shorthand_property_identifier_pattern`,
		syntax.Member: "property_identifier private_property_identifier statement_identifier nested_type_identifier.name",
		syntax.Binds: `variable_declarator.name function_declaration.name generator_function_declaration.name class_declaration.name enum_declaration.name
			required_parameter.pattern optional_parameter.pattern arrow_function.parameter catch_clause.parameter for_in_statement.left
			shorthand_property_identifier_pattern pair_pattern.value array_pattern>* rest_pattern>* assignment_pattern.left`,
		syntax.Function: "function_declaration function_expression generator_function generator_function_declaration arrow_function method_definition",
		syntax.Class:    "class class_declaration abstract_class_declaration interface_declaration enum_declaration internal_module",
		syntax.Variable: "variable_declarator public_field_definition type_alias_declaration",
		syntax.Import:   "import_statement",
		syntax.Scope:    "statement_block switch_body for_statement for_in_statement catch_clause",
		syntax.Block:    "program statement_block class_body interface_body switch_body switch_case switch_default",
		syntax.List:     "arguments formal_parameters type_arguments type_parameters import_clause class_heritage",

		syntax.Decorator: "decorator",
		syntax.Optional: `'async' 'static' 'abstract' 'declare' accessibility_modifier override_modifier public_field_definition>'readonly' type_parameters
			call_expression.type_arguments new_expression.type_arguments`,
		syntax.Signature: `class_heritage function_declaration.return_type function_expression.return_type arrow_function.return_type
			method_definition.return_type`,
		syntax.Clause: "else_clause catch_clause finally_clause",
		syntax.Paren:  "parenthesized_expression",
		syntax.Operator: `binary_expression unary_expression update_expression ternary_expression assignment_expression augmented_assignment_expression
			arrow_function await_expression yield_expression sequence_expression as_expression satisfies_expression`,
		syntax.Spread: "spread_element",
		syntax.Lookalike: `method_signature union_type intersection_type statement_block array_pattern object_pattern tuple_type object_type array_type lookup_type
			named_imports export_clause class_body interface_body enum_body switch_body formal_parameters arguments jsx_expression assignment_pattern
			object_assignment_pattern required_parameter import_specifier export_specifier namespace_import`,
	}
	return facts{
		grammars: []*syntax.Grammar{syntax.NewGrammar("typescript", roles), syntax.NewGrammar("tsx", roles)},
		frames: []Frame{
			{}, {"class _ {\n", "\n}"}, {"_ = {\n", "\n}"}, {"try {}\n", ""}, {"if (_) {}\n", ""}, {"switch (_) {\n", "\n}"}, {"switch (_) { default:\n", "\n}"},
			{"", "\nclass _ {}"}, {"interface _ {\n", "\n}"}, {"_(\n", "\n)"}, {"function _(\n", "\n) {}"}, {"<_\n", "\n/>"}, {"<>\n", "\n</>"},
		},
		openers: []string{"_() {\n", "_ = {\n", "class _ {\n", "import {\n", "switch (_) { default:\n", "interface _ {\n"},
		imports: scriptImports,
		builtins: `Array Boolean Buffer Date Error Function JSON Map Math Number Object Promise RegExp Set String __dirname __filename alert confirm console
			document escape eval event exports fetch global isFinite isNaN localStorage location module parseFloat parseInt process prompt require
			setInterval setTimeout unescape window`,
		modules: "child_process crypto fs http https os path url util",
	}
}

func scriptImports(f *File, n *syntax.Node) {
	switch n.Kind {
	case "import_statement", "export_statement", "import_require_clause":
		source := n.Child("source")
		if source == nil {
			return
		}
		_, module := syntax.Unquote(f.Tree.Text(source))
		f.addModule(module, n)
		for i := n.Index; i < source.Index && n.Kind != "export_statement"; i++ {
			switch item := &f.Tree.Nodes[i]; {
			case item.Kind == "import_specifier":
				f.addMember(cmp.Or(item.Child("alias"), item.Child("name")), module, item.Child("name"))
			case item.Kind == "identifier" && item.Parent.Kind != "import_specifier":
				f.addMember(item, module, nil)
			}
		}
	case "call_expression":
		callee := n.Child("function")
		if callee == nil || len(callee.Children) > 1 {
			return
		}
		if name := string(f.Content[callee.Start:callee.End]); name != "require" && name != "import" {
			return
		}
		if arguments := n.Child("arguments").Parts(); len(arguments) > 0 && arguments[0].Kind == "string" {
			_, module := syntax.Unquote(f.Tree.Text(arguments[0]))
			f.addModule(module, n)
			f.addRequired(n, module)
		}
	}
}

// addRequired reads the names of "const fs = require(…)", "const {a, b: c} = await import(…)" and "const a = require(…).a".
func (f *File) addRequired(call *syntax.Node, module string) {
	above := call.Parent
	if above.Kind == "member_expression" {
		module += "." + f.Tree.Text(above.Child("property"))
	}
	if above.Kind == "member_expression" || above.Kind == "await_expression" {
		above = above.Parent
	}
	target := above.Child("name")
	if above.Kind != "variable_declarator" {
		return
	}
	f.addMember(target, module, nil)
	for _, item := range target.Parts() {
		f.addMember(cmp.Or(item.Child("value"), item), module, cmp.Or(item.Child("key"), item))
	}
}

// addMember notes that a name is a member of a module, or with no member the module itself.
func (f *File) addMember(name *syntax.Node, module string, member *syntax.Node) {
	if !name.Is(syntax.Name) {
		return
	}
	if text := f.Tree.Text(member); text != "" && text != "default" {
		module += "." + text
	}
	if f.scopes.required == nil {
		f.scopes.required = map[*syntax.Node]bool{}
	}
	f.scopes.required[name] = true
	f.addImport(f.Tree.Text(name), module)
}
