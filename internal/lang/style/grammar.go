package style

import "github.com/lore/lore/internal/lang"

// A grammar names the kinds of node that play each part in a language.
type grammar struct {
	blocks    []string // lists of statements
	bodies    []string // lists of members
	functions []string // with a name
	lambdas   []string
	types     []string
	wrappers  []string // what puts a decorator, an export or a template before a declaration
	ifs       []string
	loops     []string
	exits     []string          // statements after which the next does not run
	catches   []string          // the handlers of a try
	imports   []string          // statements
	arguments []string          // of a call
	params    []string          // lists of parameters
	binders   map[string]string // what declares a variable, and its field for the name
	strings   []string          // text whose layout is its own
	calls     []string
	prints    []string // the callees that write to the terminal, or stop in a debugger
}

func grammarOf(language lang.Language) grammar {
	exits := []string{"return_statement", "throw_statement", "raise_statement", "continue_statement", "break_statement"}
	loops := []string{"for_statement", "for_in_statement", "enhanced_for_statement", "for_range_loop", "while_statement", "do_statement"}
	switch language {
	case lang.Python:
		return grammar{
			blocks: []string{"block"}, functions: []string{"function_definition"}, lambdas: []string{"lambda"},
			types: []string{"class_definition"}, wrappers: []string{"decorated_definition"},
			ifs: []string{"if_statement"}, loops: loops, exits: exits, catches: []string{"except_clause"},
			imports:   []string{"import_statement", "import_from_statement"},
			arguments: []string{"argument_list"}, params: []string{"parameters"},
			binders: map[string]string{"assignment": "left"}, strings: []string{"string"},
			calls: []string{"call", "print_statement"}, prints: []string{"print", "pprint", "pprint.pprint", "breakpoint", "pdb.set_trace", "ipdb.set_trace"},
		}
	case lang.JavaScript, lang.TypeScript:
		return grammar{
			blocks: []string{"statement_block"}, bodies: []string{"class_body", "interface_body", "enum_body", "object", "switch_body"},
			functions: []string{"function_declaration", "generator_function_declaration", "method_definition"},
			lambdas:   []string{"arrow_function", "function_expression", "generator_function"},
			types:     []string{"class_declaration", "abstract_class_declaration", "interface_declaration", "enum_declaration", "type_alias_declaration"},
			wrappers:  []string{"export_statement"},
			ifs:       []string{"if_statement"}, loops: loops, exits: exits, catches: []string{"catch_clause"},
			imports: []string{"import_statement"}, arguments: []string{"arguments"}, params: []string{"formal_parameters"},
			binders: map[string]string{"variable_declarator": "name"},
			strings: []string{"string", "template_string", "regex", "jsx_element", "jsx_self_closing_element", "template_literal_type"},
			calls:   []string{"call_expression", "debugger_statement"},
			prints:  []string{"console.log", "console.debug", "console.dir", "console.table", "console.trace", "debugger"},
		}
	case lang.Java:
		return grammar{
			blocks: []string{"block", "constructor_body"}, bodies: []string{"class_body", "interface_body", "enum_body", "annotation_type_body", "switch_block"},
			functions: []string{"method_declaration", "constructor_declaration", "compact_constructor_declaration"}, lambdas: []string{"lambda_expression"},
			types: []string{"class_declaration", "interface_declaration", "enum_declaration", "record_declaration", "annotation_type_declaration"},
			ifs:   []string{"if_statement"}, loops: loops, exits: exits, catches: []string{"catch_clause"},
			imports: []string{"import_declaration"}, arguments: []string{"argument_list"}, params: []string{"formal_parameters"},
			binders: map[string]string{"variable_declarator": "name"}, strings: []string{"string_literal", "character_literal"},
			calls: []string{"method_invocation"},
			prints: []string{
				"System.out.print", "System.out.println", "System.out.printf", "System.out.format",
				"System.err.print", "System.err.println", "System.err.printf", "System.err.format",
			},
		}
	case lang.C, lang.CPP:
		return grammar{
			blocks: []string{"compound_statement"}, bodies: []string{"field_declaration_list", "enumerator_list"},
			functions: []string{"function_definition"}, lambdas: []string{"lambda_expression"},
			types: []string{"class_specifier", "struct_specifier", "enum_specifier"}, wrappers: []string{"template_declaration"},
			ifs: []string{"if_statement"}, loops: loops, exits: exits, catches: []string{"catch_clause"},
			imports: []string{"preproc_include"}, arguments: []string{"argument_list"}, params: []string{"parameter_list"},
			binders: map[string]string{"init_declarator": "declarator", "declaration": "declarator"},
			strings: []string{"string_literal", "raw_string_literal", "char_literal", "preproc_def", "preproc_function_def", "preproc_call"},
			calls:   []string{"call_expression", "qualified_identifier"}, prints: []string{"printf", "puts", "std::printf", "std::cout"},
		}
	case lang.Rust:
		return grammar{
			blocks: []string{"block"}, bodies: []string{"declaration_list", "field_declaration_list", "enum_variant_list", "match_block"},
			functions: []string{"function_item"}, lambdas: []string{"closure_expression"},
			types: []string{"struct_item", "enum_item", "trait_item", "type_item"},
			ifs:   []string{"if_expression"}, exits: []string{"return_expression", "continue_expression", "break_expression"},
			imports: []string{"use_declaration"}, arguments: []string{"arguments"}, params: []string{"parameters"},
			binders: map[string]string{"let_declaration": "pattern"},
			strings: []string{"string_literal", "raw_string_literal", "char_literal", "token_tree", "macro_definition"},
			calls:   []string{"macro_invocation"}, prints: []string{"dbg", "print", "println"},
		}
	case lang.Ruby:
		return grammar{
			blocks: []string{"body_statement", "then", "else", "do"}, functions: []string{"method", "singleton_method"},
			lambdas: []string{"lambda", "block", "do_block"}, types: []string{"class", "module"},
			ifs: []string{"if"}, exits: []string{"return", "next", "break"},
			arguments: []string{"argument_list"}, params: []string{"method_parameters"},
			binders: map[string]string{"assignment": "left"}, strings: []string{"string", "heredoc_body", "regex", "string_array", "symbol_array", "subshell"},
			calls: []string{"call"}, prints: []string{"p", "pp", "puts", "binding.pry", "binding.irb"},
		}
	}
	return grammar{}
}
