package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type nameStyleOptions struct {
	Kinds []string `json:"kinds" of:"func method type local param field const" doc:"The kinds of declaration to look at. A const is a static final number or string in Java."`
	Style string   `json:"style" of:"usual snake camel" doc:"The case of functions and variables. The usual one is snake in Python, Ruby, Rust and C, and camel in Java and JavaScript; C++ has none."`
}

func nameStyle() Info {
	const doc = `Reports a name that is not in the language's case: snake_case or camelCase for functions and variables, PascalCase for types, and UPPER_CASE for Java's constants.

It lets off the names that a base class or a framework may dictate, tests, and variables that hold a class, a component or a constant.`
	defaults := nameStyleOptions{Kinds: []string{"func", "method", "type", "local", "param", "field", "const"}, Style: "usual"}
	return define("namestyle", doc, everyLanguage(), defaults, nameStyleOptions.check)
}

var (
	hump      = lazy.Regexp(`^_*[a-z][a-z0-9_]*[A-Z]`)
	snakeJoin = lazy.Regexp(`^[a-z][a-zA-Z0-9]*_+[a-zA-Z]`)
)

func (o nameStyleOptions) check(f *file) {
	style := o.Style
	switch {
	case style != "usual":
	case f.in(lang.Python, lang.Ruby, lang.Rust, lang.C):
		style = "snake"
	case !f.in(lang.CPP):
		style = "camel"
	}
	type scoped struct {
		function *node
		name     string
	}
	seen := map[scoped]bool{} // Python declares a variable at each assignment.
	for _, d := range slices.AppendSeq(f.assignedInPython(), f.declarations()) {
		name := f.text(d.name)
		if d.kind == "field" && f.has(d, "static") && f.has(d, "final") {
			d.kind = "const"
		}
		key := scoped{f.functionAround(d.name), name}
		if !slices.Contains(o.Kinds, d.kind) || seen[key] || f.isDictated(d) {
			continue
		}
		seen[key] = true
		if want := f.wantedCase(d, name, style); want != "" {
			f.report(d.name, "%s %s is not in %s", strings.Replace(noun(d.kind), "const", "constant", 1), name, want)
		}
	}
}

// assignedInPython returns the names that unpacking and for loops bind, and the attributes that a class with no base gives itself.
func (f *file) assignedInPython() []declaration {
	if !f.in(lang.Python) {
		return nil
	}
	var all []declaration
	for n := range f.all("assignment", "for_statement") {
		target, function := field(n, "left"), f.functionAround(n)
		names := []*node{target}
		switch {
		case function == nil:
			continue
		case is(target, "pattern_list", "tuple_pattern"):
			names = target.Parts()
		case f.text(field(target, "object")) == "self" && f.text(nameOf(function)) == "__init__":
			if bases := f.text(field(f.owner(function), "superclasses")); bases == "" || bases == "(object)" {
				names = []*node{field(target, "attribute")}
			}
		}
		for _, name := range names {
			if is(name, "identifier") {
				all = append(all, declaration{kind: "local", name: name, node: n, outer: n})
			}
		}
	}
	return all
}

// wantedCase returns the case that a name should be in and is not, or "".
func (f *file) wantedCase(d declaration, name, style string) string {
	bare := strings.TrimLeft(name, "_$#")
	lower := bare != "" && bare[0] >= 'a' && bare[0] <= 'z'
	switch {
	case bare == "" || !isWordRune(rune(bare[0])):
	case d.kind == "type":
		// Python names a class that is used as a function, such as a decorator, like one.
		if lower && !f.in(lang.C, lang.CPP) && (!f.in(lang.Python) || hump().MatchString(name)) {
			return "PascalCase"
		}
	case d.kind == "const":
		if lower && name != "serialVersionUID" && is(field(d.node, "value"), "string_literal", "decimal_integer_literal", "hex_integer_literal", "decimal_floating_point_literal") {
			return "UPPER_CASE"
		}
	case style == "snake" && hump().MatchString(name):
		return "snake_case"
	case style == "camel" && snakeJoin().MatchString(name):
		return "camelCase"
	case f.in(lang.Java) && !lower && bare != strings.ToUpper(bare):
		return "camelCase"
	case f.in(lang.Java) && !lower && len(bare) > 2 && (d.kind == "local" || d.kind == "param") && !f.has(d, "final"):
		return "camelCase" // Capitals are for constants.
	}
	return ""
}

// isDictated reports whether something other than taste may have chosen a name.
func (f *file) isDictated(d declaration) bool {
	switch d.kind {
	case "func", "method":
		return f.explainsItself(d) || f.isAnnotated(d) && !f.in(lang.Python) || f.has(d, "native") || fixtureName().MatchString(f.text(d.name))
	case "field":
		return !f.in(lang.Java) || f.isAnnotated(d) // It may mirror a base class or a wire format.
	case "param":
		return d.node.Parent.Parent != nil && f.owner(d.node.Parent.Parent) != nil && f.in(lang.Python) && f.explainsItself(f.declarationAt(d.node.Parent.Parent))
	}
	return false
}

var fixtureName = lazy.Regexp(`^(setUp|tearDown|assert[A-Z]|do_[A-Z]|visit_)`)
