package style

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

var (
	closeableName = lazy.Regexp(`^\w*(Stream|Reader|Writer|Socket|Scanner|Connection|Statement|ResultSet)\b`)
	opensFile     = lazy.Regexp(`^(new \w+\(\s*)*(new (File(Reader|Writer|InputStream|OutputStream)|RandomAccessFile|ZipFile|JarFile)\([^)]|Files\.(newBuffered\w+|new\w+Stream)\()`)
)

func closedByHand() Info {
	const doc = `Reports a local variable of Java that holds a resource outside a try-with-resources: one that is closed by hand, or a file that is opened and never closed.

A resource has a type such as Reader or Socket, or one that the file has in a try-with-resources elsewhere. One that is returned, stored, replaced, used in a lambda or used after it is closed is let off.`
	return define("closedbyhand", doc, only(lang.Java), noOptions{}, func(_ noOptions, f *file) {
		managed := map[string]bool{}
		for n := range f.all("resource") {
			managed[f.typeOf(field(n, "type"), field(n, "value"))] = true
		}
		delete(managed, "")
		for d := range f.declarations() {
			if d.kind != "local" || !is(d.outer, "local_variable_declaration") || f.isAnnotated(d) {
				continue
			}
			if typ := f.typeOf(field(d.outer, "type"), field(d.node, "value")); managed[typ] || f.isCloseable(typ) {
				f.checkResource(d)
			}
		}
	})
}

// isCloseable goes by a type's name. Not all that has close() is AutoCloseable: XMLStreamWriter and Netty's channels are not.
func (f *file) isCloseable(typ string) bool {
	if strings.HasSuffix(typ, "Channel") {
		return strings.Contains(f.source, "import java.nio.channels."+typ+";")
	}
	return closeableName().MatchString(typ) && !strings.HasPrefix(typ, "XML")
}

// typeOf returns the declared type of a variable, or for var the one that new names.
func (f *file) typeOf(typ, value *node) string {
	if f.text(typ) == "var" {
		return f.text(field(value, "type"))
	}
	return f.text(typ)
}

func (f *file) checkResource(d declaration) {
	value, uses := field(d.node, "value"), f.variableMentions(d.name, d.outer.Parent)
	// Older code declares it as null, so that finally can see it, and opens it in the try.
	if len(uses) > 0 && assignmentTo(uses[0]) != nil && (value == nil || is(value, "null_literal")) {
		if loop := around(uses[0], f.loops...); loop != nil && loop.Start > d.node.Start {
			return
		}
		value, uses = field(uses[0].Parent, "right"), uses[1:]
	}
	escapes := slices.ContainsFunc(uses, func(n *node) bool {
		handedOn := around(n, "return_statement") != nil && is(n.Parent.Parent, "object_creation_expression")
		return handedOn || is(n.Parent, "return_statement", "assignment_expression", "resource") || f.functionAround(n) != f.functionAround(d.node)
	})
	if escapes || value == nil || is(value, "identifier", "field_access", "null_literal") {
		return // An alias belongs to other code.
	}
	closes := func(n *node) bool {
		// To close only in a catch is to hand the resource on when all goes well.
		handler := cmp.Or(around(n, "catch_clause"), d.node)
		return n.Field == "object" && f.text(field(n.Parent, "name")) == "close" && handler.Start <= d.node.Start
	}
	keepsToItself := func(n *node) bool {
		method := f.text(field(n.Parent, "name"))
		return n.Field == "object" && !strings.HasPrefix(method, "get") && !slices.Contains([]string{"close", "lines", "stream"}, method)
	}
	switch closed := slices.IndexFunc(uses, closes); {
	case closed >= 0:
		// Code that goes on to use it, or expects close() to fail, is about closing.
		expectsFailure := strings.Contains(f.text(sibling(uses[closed].Parent.Parent, 1)), "fail(")
		if !expectsFailure && !slices.ContainsFunc(uses[closed:], func(n *node) bool { return !closes(n) && !is(n.Parent, "binary_expression") }) {
			f.report(d.outer, "%s is closed by hand", f.text(d.name))
		}
	case opensFile().MatchString(f.text(value)) && !slices.ContainsFunc(uses, func(n *node) bool { return !keepsToItself(n) }):
		f.report(d.outer, "%s is never closed", f.text(d.name))
	}
}
