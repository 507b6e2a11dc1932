package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type unusedNameOptions struct {
	Parameters bool `json:"parameters" doc:"Also report the parameters of a function that only its C or C++ source file can call."`
}

func unusedName() Info {
	const doc = `Reports what nothing reads, where one file can show it: a local variable, a private member of Java or TypeScript, a parameter of a private function, an unexported name of an ES module, and a static function, a constant or an alias of a C++ source file.

A variable that is only assigned to is unused, and so is a new Java collection that is only added to. In Python, so is the name of a caught exception, and the index from enumerate.

It lets off annotated members, names that a string may look up, fields that may be there to be serialized, and variables that may be there for their destructor.`
	return define("unusedname", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP), unusedNameOptions{}, func(o unusedNameOptions, f *file) {
		for d := range f.declarations() {
			if !isExcused(f.text(d.name)) && !f.isManaged(d) && f.isNeverRead(d) {
				f.report(d.name, "%s %s is never used", noun(d.kind), f.text(d.name))
			}
		}
		f.reportUnusedBindings()
		f.reportUnusedProperties()
		f.reportUnusedAliases()
		if o.Parameters {
			f.reportIgnoredByStatics()
		}
	})
}

func isExcused(name string) bool {
	return strings.HasPrefix(name, "_") || strings.HasPrefix(name, "unused") || strings.HasPrefix(name, "dummy") || excusedName().MatchString(name)
}

func (f *file) isNeverRead(d declaration) bool {
	switch {
	case d.kind == "local":
		return f.isUnusedLocal(d)
	case d.kind == "param":
		return f.isUnusedParameter(d)
	case f.in(lang.Java):
		return f.isUnusedMember(d)
	case f.isScript():
		isModule := childOf(f.Tree.Root(), "import_statement", "export_statement") != nil && !strings.Contains(f.Path, ".d.")
		return isModule && d.outer.Parent.Parent == nil && !f.has(d, "export") && f.isUnused(f.text(d.name), "")
	case f.in(lang.CPP):
		return f.isUnusedStatic(d)
	}
	return false
}

// plainType matches the C++ types whose constructor and destructor do nothing that a program could want.
var plainType = lazy.Regexp(`^(std::)?(string|string_view|size_t|u?int\d+_t|(vector|array|(unordered_)?(set|map)|optional|pair)<((std::string|bool|char|int|double|size_t|u?int\d+_t|\d+)(, )?)+>|o?stringstream|filesystem::path|nlohmann::json)$`)

func (f *file) hasPlainType(d declaration) bool {
	typ := field(d.outer, "type")
	literal := is(typ, "placeholder_type_specifier") && is(field(d.node, "value"), "number_literal", "string_literal", "concatenated_string", "true", "false")
	return (literal || is(typ, "primitive_type", "sized_type_specifier") || plainType().MatchString(f.text(typ))) && !strings.Contains(f.text(d.outer), "unused")
}

func (f *file) isUnusedLocal(d declaration) bool {
	function, name := f.functionAround(d.node), f.text(d.name)
	if function == nil || f.in(lang.CPP) && !f.hasPlainType(d) || is(d.outer, "using_declaration", "spread_parameter") || f.has(d, "using") || f.looksUpNames(function) {
		return false
	}
	if f.in(lang.C, lang.CPP) {
		inMacro := f.uses(name) > 1 && strings.Contains(f.source, "#define")
		return !inMacro && countWord(f.text(function), name) == 1
	}
	scope := function
	if f.in(lang.Java) && is(d.outer.Parent, f.blocks...) {
		scope = d.outer.Parent
	}
	if f.in(lang.Python) && (assignmentTo(d.name) == nil && countWord(f.text(function), name) > 1 || f.isQuotedIn(function, name)) {
		return false
	}
	return !slices.ContainsFunc(f.variableMentions(d.name, scope), func(n *node) bool {
		// Python declares a variable at each assignment, and only the first is reported.
		// To set a variable to null is to use it: it kept an object alive until then.
		drops := is(field(n.Parent, "right"), "null", "null_literal", "none")
		return (assignmentTo(n) == nil || drops || n.Start < d.name.Start) && !f.onlyFills(d, n)
	})
}

func (f *file) looksUpNames(function *node) bool {
	return function.Damaged || !f.in(lang.Java) && f.matches(lookup()) &&
		f.remember(function, "looks up names", func() bool { return lookup().MatchString(f.text(function)) })
}

var lookup = lazy.Regexp(`\b(locals\(\)|vars\(\)|eval\(|exec\(|arguments\b[.[)]|f_locals|_getframe|currentframe)`)

// isQuotedIn reports whether a string may name a variable, as those of a query do in pandas.
func (f *file) isQuotedIn(function *node, name string) bool {
	code := f.text(function) // To search it is much faster than to walk its tree.
	return (strings.Contains(code, "@"+name) || strings.Contains(code, "{"+name)) && holds(function, func(n *node) bool {
		return is(n, "string") && (strings.Contains(f.text(n), "@"+name) || strings.Contains(f.text(n), "{"+name))
	})
}

var newCollection = lazy.Regexp(`^new (ArrayList|LinkedList|(Linked)?Hash(Set|Map)|StringBuilder)(<.*>)?\(\)$`)

// onlyFills reports whether a mention adds to a collection that the declaration made, and takes nothing from it.
func (f *file) onlyFills(d declaration, n *node) bool {
	call := n.Parent
	adds := slices.Contains([]string{"add", "addAll", "put", "putAll", "append"}, f.text(field(call, "name")))
	if !adds || n.Field != "object" || !is(call.Parent, "expression_statement") || !newCollection().MatchString(f.text(field(d.node, "value"))) {
		return false
	}
	return !slices.ContainsFunc(f.variableMentions(d.name, d.outer.Parent), func(other *node) bool { return other.Field == "left" })
}

// isUnusedParameter reports whether a function ignores a parameter, though no caller or base class dictates its signature.
func (f *file) isUnusedParameter(d declaration) bool {
	function := f.declarationAt(d.node.Parent.Parent)
	body, name := field(function.node, "body"), f.text(function.name)
	if function.name == nil || body == nil || f.isManaged(function) || f.looksUpNames(function.node) || f.isQuoted(name) {
		return false
	}
	private := f.has(function, "private") && function.kind == "method" && !is(function.node, "constructor_declaration") && !serialization().MatchString(name)
	if f.in(lang.Python) {
		private = function.kind == "func" && strings.HasPrefix(name, "_") && !strings.HasSuffix(name, "__") && !f.isQuotedIn(body, f.text(d.name))
	}
	stub := len(body.Parts()) == 0 || is(lastPart(body), "pass_statement", "raise_statement", "throw_statement") && len(body.Parts()) <= 2
	if !private || stub || len(f.variableMentions(d.name, function.node)) > 0 {
		return false
	}
	// A function that is passed as a value, overloaded or defined twice must keep its shape.
	calls := f.mentions(function.name, f.Tree.Root())
	return len(calls) > 0 && !slices.ContainsFunc(calls, func(n *node) bool { return !isCallee(n) })
}

func isCallee(n *node) bool {
	if n.Field == "property" {
		n = n.Parent
	}
	return n.Field == "function" || n.Field == "name" && is(n.Parent, "method_invocation")
}

var serialization = lazy.Regexp(`^(serialVersionUID|serialPersistentFields|readObject|readObjectNoData|readResolve|writeObject|writeReplace)$`)

// isUnusedMember reports whether nothing reads a private field, method or type of Java.
func (f *file) isUnusedMember(d declaration) bool {
	name, owner := f.text(d.name), f.owner(d.outer)
	if !f.has(d, "private") || owner == nil || serialization().MatchString(name) || f.isQuoted(name) {
		return false
	}
	mentions := f.mentions(d.name, f.Tree.Root())
	if d.kind != "field" {
		return len(mentions) == 0 && !strings.Contains(f.text(childOf(owner, "modifiers")), "unused")
	}
	if class := f.declarationAt(owner); f.isManaged(class) && (!f.has(d, "static") || f.has(class, "@SuppressWarnings")) {
		return false
	}
	if len(mentions) > 0 && (f.mayBeData(owner) || keptAlive().MatchString(f.text(f.doc(d)))) {
		return false
	}
	return !slices.ContainsFunc(mentions, f.readsField)
}

var keptAlive = lazy.Regexp(`(?i)\b(strong|garbage|gc|alive|reflect|JNI|native)`)

// readsField reports whether a mention may read a field: it is no assignment, and no parameter of that name hides the field.
func (f *file) readsField(n *node) bool {
	if assignmentTo(n) != nil {
		return is(field(firstPart(assignmentTo(n)), "right"), "null_literal")
	}
	function := around(n, f.functions...)
	hidden := slices.ContainsFunc(field(function, "parameters").Parts(), func(param *node) bool { return f.text(parameterName(param)) == f.text(n) })
	return !hidden || n.Field == "field" || around(n, "class_body", "enum_body_declarations") != function.Parent
}

var (
	serializer   = lazy.Regexp(`\b(Serializable|gson|jackson|snakeyaml|xml\.bind|Unsafe|VarHandle|native)\b`)
	dataFunction = lazy.Regexp(`^((get|set|is|has|with|add)([A-Z]|$)|(toString|equals|hashCode|compareTo)$)`)
)

// mayBeData reports whether reflection may read a class's fields: it has no behaviour, or its file speaks of serializing.
func (f *file) mayBeData(class *node) bool {
	acts := f.remember(class, "acts", func() bool {
		return slices.ContainsFunc(field(class, "body").Parts(), func(member *node) bool {
			return is(member, "method_declaration") && childOf(childOf(member, "modifiers"), "static") == nil && !dataFunction().MatchString(f.text(field(member, "name")))
		})
	})
	service := f.has(f.declarationAt(class), "@Singleton", "@Component", "@Service")
	return !service && (!acts || f.matches(serializer()))
}

// foundByArgument matches the C++ functions that a library calls by their name.
var foundByArgument = lazy.Regexp(`^(swap|begin|end|get|PrintTo|hash_value|to_json|from_json|tag_invoke|format_as|make_error_\w+|Absl\w+|intrusive_ptr_\w+)$`)

// isUnusedStatic reports whether nothing names a function or a constant that only its C++ source file can see.
func (f *file) isUnusedStatic(d declaration) bool {
	name, code := f.text(d.name), f.text(d.outer)
	if f.isHeader() || f.uses(name) != 1 || strings.Contains(f.source, "##") || strings.Contains(code, "__attribute__") || strings.Contains(code, "[[") {
		return false
	}
	if d.kind == "func" {
		return f.isFileLocal(d) && !foundByArgument().MatchString(name)
	}
	// A constant is its file's own. One that a call initializes may be there for the call.
	constant := strings.HasPrefix(f.text(childOf(d.outer, "type_qualifier")), "const") && !f.has(d, "extern")
	return d.kind == "var" && constant && f.hasPlainType(d) && is(field(d.node, "value"), "number_literal", "string_literal", "concatenated_string")
}

// isFileLocal reports whether a function of C or C++ is static or in an anonymous namespace.
func (f *file) isFileLocal(d declaration) bool {
	namespace := around(d.outer, "namespace_definition")
	return f.has(d, "static") || namespace != nil && field(namespace, "name") == nil && !strings.Contains(f.source, `extern "C"`) && field(d.node, "type") != nil
}

// reportUnusedAliases finds the other names that a C++ source file gives to types and namespaces, and does not use.
func (f *file) reportUnusedAliases() {
	if !f.in(lang.CPP) || f.isHeader() || strings.Contains(f.source, "##") {
		return
	}
	lastInclude := strings.LastIndex(f.source, "#include") // A file that is included later may use it.
	for n := range f.all("alias_declaration", "namespace_alias_definition") {
		name := field(n, "name")
		// Templates look up the aliases of a class, and one in a function may be there to see that it compiles.
		if name != nil && n.Start > lastInclude && f.owner(n) == nil && f.functionAround(n) == nil && f.uses(f.text(name)) == countWord(f.text(n), f.text(name)) {
			f.report(name, "alias %s is never used", f.text(name))
		}
	}
}

// reportIgnoredByStatics finds the unused parameters of the C and C++ functions that one file declares and calls.
func (f *file) reportIgnoredByStatics() {
	if !f.in(lang.C, lang.CPP) || f.isHeader() {
		return
	}
	for n := range f.all(f.functions...) {
		d, code := f.declarationAt(n), f.text(n)
		if d.name == nil || d.kind != "func" || !f.isFileLocal(d) || d.outer != n || len(field(n, "body").Parts()) < 2 || mayHideUse().MatchString(code) || strings.HasPrefix(n.Parent.Kind, "preproc") {
			continue
		}
		calls := f.mentions(d.name, f.Tree.Root())
		if len(calls) == 0 || len(calls) != f.uses(f.text(d.name))-1 || slices.ContainsFunc(calls, func(call *node) bool { return !isCallee(call) }) {
			continue
		}
		for _, param := range field(d.name.Parent, "parameters").Parts() {
			name := declaredName(param)
			if name != nil && !isExcused(f.text(name)) && countWord(code, f.text(name)) == 1 && !strings.Contains(f.source, "#define") {
				f.report(name, "parameter %s is never used", f.text(name))
			}
		}
	}
}

// mayHideUse matches a mark that a parameter is unused on purpose, a lock that is passed as proof, and a macro that may name it.
var mayHideUse = lazy.Regexp(`(?i:unused)|_lock\b|lock_guard|\b[A-Z][A-Z_]{2,}\(`)

// reportUnusedBindings finds the e of Python's "except E as e", and the i of "for i, x in enumerate(xs)".
func (f *file) reportUnusedBindings() {
	if !f.in(lang.Python) {
		return
	}
	for n := range f.all("except_clause", "for_statement") {
		name, scope := firstPart(field(childOf(n, "as_pattern"), "alias")), n
		if is(n, "for_statement") && f.text(field(n, "right", "function")) == "enumerate" && is(field(n, "left"), "pattern_list", "tuple_pattern") {
			name, scope = firstPart(field(n, "left")), f.functionAround(n)
		}
		if is(name, "identifier") && scope != nil && !isExcused(f.text(name)) && !f.looksUpNames(scope) && !f.isQuotedIn(scope, f.text(name)) && len(f.variableMentions(name, scope)) == 0 {
			f.report(name, "variable %s is never used", f.text(name))
		}
	}
}

// reportUnusedProperties finds the private members of TypeScript, with those that a constructor's parameters declare.
func (f *file) reportUnusedProperties() {
	if !f.in(lang.TypeScript) || strings.Contains(f.Path, ".d.") || strings.Contains(f.source, "templateUrl") || strings.Contains(f.source, "this[") {
		return // A template in another file, or a computed name, may reach a private member.
	}
	for n := range f.all("public_field_definition", "method_definition", "required_parameter") {
		d, name := declaration{node: n, outer: n}, field(n, "name")
		if name == nil {
			name = field(n, "pattern")
		}
		class := around(n, "class_declaration")
		if class == nil || !f.has(d, "private") || f.has(d, "declare", "!") || f.isAnnotated(d) || is(sibling(n, -1), "decorator") || f.text(name) == "constructor" {
			continue
		}
		// A framework calls the hooks of a class by name, whatever their modifiers.
		hooked := !is(n, "required_parameter") && (childOf(class, "class_heritage") != nil || f.isAnnotated(f.declarationAt(class)))
		if !hooked && !isExcused(f.text(name)) && f.isUnused(f.text(name), "") {
			f.report(name, "private member %s is never used", f.text(name))
		}
	}
}
