package lang

import "github.com/lore/lore/internal/lang/syntax"

func ruby() facts {
	return facts{
		language: Ruby, title: "Ruby", extensions: []string{".rb", ".rake", ".gemspec"},
		grammars: []*syntax.Grammar{syntax.NewGrammar("ruby", syntax.Roles{
			syntax.Comment: "comment",
			syntax.String:  "string heredoc_body subshell bare_string",
			syntax.Literal: "integer float true false nil simple_symbol regex character",
			syntax.Name:    "identifier constant",
			syntax.Member:  "scope_resolution.name",
			syntax.Binds: `assignment.left left_assignment_list>* method_parameters>* block_parameters>* lambda_parameters>*
				optional_parameter.name keyword_parameter.name exception_variable>*`,
			syntax.Function: "method singleton_method lambda",
			syntax.Class:    "class module",
			syntax.Variable: "assignment",
			syntax.Scope:    "class module block do_block",
			syntax.Block:    "program body_statement block_body then else do begin ensure case",
			syntax.List:     "body_statement block_body then do argument_list method_parameters block_parameters exceptions",
			syntax.Optional: `argument_list>'(' argument_list>')' method_parameters>'(' method_parameters>')' 'then' do>'do' call.block heredoc_body`,

			syntax.Signature: "superclass method.parameters singleton_method.parameters block_parameters",
			syntax.Clause:    "else elsif rescue ensure",
			syntax.Paren:     "parenthesized_statements",
			syntax.Operator:  "binary unary conditional assignment operator_assignment range",
			syntax.Spread:    "splat_argument hash_splat_argument block_argument",
			syntax.Lookalike: "method_parameters argument_list optional_parameter",
		})},
		frames: []Frame{
			{}, {"begin\n", "\nend"}, {"if _\n", "\nend"}, {"case _\n", "\nend"}, {"f(\n", "\n)"},
		},
		imports: rubyImports,
	}
}

func rubyImports(f *File, n *syntax.Node) {
	if n.Kind != "call" || n.Child("receiver") != nil {
		return
	}
	if method := f.Tree.Text(n.Child("method")); method != "require" && method != "require_relative" {
		return
	}
	if arguments := n.Child("arguments").Parts(); len(arguments) == 1 && arguments[0].Is(syntax.String) {
		_, module := syntax.Unquote(f.Tree.Text(arguments[0]))
		f.addModule(module, n)
	}
}
