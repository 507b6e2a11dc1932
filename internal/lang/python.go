package lang

import (
	"cmp"

	"github.com/lore/lore/internal/lang/syntax"
)

func python() facts {
	return facts{
		language: Python, title: "Python", extensions: []string{".py", ".pyi"},
		grammars: []*syntax.Grammar{syntax.NewGrammar("python", syntax.Roles{
			syntax.Comment: "comment line_continuation",
			syntax.String:  "string",
			syntax.Literal: "integer float true false none",
			syntax.Name:    "identifier",
			syntax.Member:  "attribute.attribute keyword_argument.name",
			syntax.Binds: `function_definition.name class_definition.name assignment.left for_statement.left for_in_clause.left
				named_expression.name parameters>identifier lambda_parameters>identifier default_parameter.name typed_default_parameter.name
				typed_parameter>identifier list_splat_pattern>* dictionary_splat_pattern>* pattern_list>* tuple_pattern>* list_pattern>* as_pattern_target>*`,
			syntax.Function:  "function_definition lambda",
			syntax.Class:     "class_definition",
			syntax.Variable:  "assignment",
			syntax.Import:    "import_statement import_from_statement future_import_statement",
			syntax.Scope:     "class_definition list_comprehension set_comprehension dictionary_comprehension generator_expression",
			syntax.Block:     "module block",
			syntax.List:      "block argument_list parameters lambda_parameters with_clause",
			syntax.Decorator: "decorator",
			syntax.Optional: `'async' function_definition.type_parameters class_definition.type_parameters
				import_from_statement>'(' import_from_statement>')' future_import_statement>'(' future_import_statement>')' with_clause>'(' with_clause>')'`,
			syntax.Signature: "function_definition>'->' function_definition.return_type class_definition.superclasses",
			syntax.Clause:    "elif_clause else_clause except_clause finally_clause",
			syntax.Paren:     "parenthesized_expression",
			syntax.Operator:  "binary_operator boolean_operator comparison_operator unary_operator not_operator conditional_expression lambda named_expression await",
			syntax.Spread:    "list_splat dictionary_splat",
			syntax.Keyword:   "keyword_argument default_parameter",
			syntax.Lookalike: "dotted_name class_pattern parameters argument_list type_parameter tuple_pattern list_pattern",
		})},
		frames: []Frame{
			{}, {"", "\ndef _(): pass"}, {"try: pass\n", ""}, {"if _: pass\n", ""}, {"_(\n", "\n)"}, {"_ = {\n", "\n}"},
		},
		imports: pythonImports,
		builtins: `abs all any basestring bool breakpoint bytes callable compile dict dir enumerate eval exec exit filter float format getattr globals
			hasattr hash id input int isinstance iter len list locals long map max min next object open print quit range raw_input reduce repr
			reversed round set setattr sorted str sum super tuple type unicode vars xrange zip`,
		modules: `asyncio collections contextlib copy datetime functools glob hashlib io itertools json logging marshal math operator os pathlib pdb
			pickle random re shlex shutil socket subprocess sys tempfile threading time traceback typing unittest urllib uuid warnings`,
	}
}

func pythonImports(f *File, n *syntax.Node) {
	if !n.Is(syntax.Import) {
		return
	}
	from := ""
	if n.Kind != "import_statement" {
		from = cmp.Or(f.Tree.Text(n.Child("module_name")), "__future__")
		f.addModule(from, n)
	}
	for _, item := range n.Children {
		name, alias := f.Tree.Text(cmp.Or(item.Child("name"), item)), f.Tree.Text(item.Child("alias"))
		switch {
		case item.Kind == "wildcard_import":
			f.addImport("*", from)
		case item.Field != "name" || len(Steps(name)) == 0:
		case from != "":
			f.addImport(alias, from+"."+name)
		case alias != "":
			f.addModule(name, n)
			f.addImport(alias, name)
		default: // "import os.path" declares os.
			f.addModule(name, n)
			f.addImport("", Steps(name)[0])
		}
	}
}
