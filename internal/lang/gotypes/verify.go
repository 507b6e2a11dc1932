package gotypes

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"strings"
)

var errInvalid = errors.New("a type is not known")

// verify returns an error unless everything within a node has its true type.
// go/types carries on past a failed import without a word, and a rule would
// take the invalid types that it leaves for a mismatch. cause explains a place.
func (l *Loader) verify(info *types.Info, node ast.Node, errs []types.Error, cause func(token.Pos) error) error {
	var expr ast.Expr
	var flaw error
	ast.Inspect(node, func(n ast.Node) bool {
		if _, isImport := n.(*ast.ImportSpec); isImport || flaw != nil {
			return false
		}
		if e, ok := n.(ast.Expr); ok {
			if file, ok := node.(*ast.File); !ok || e != file.Name {
				expr, flaw = e, l.flawOfExpr(info, e)
			}
		}
		return flaw == nil
	})
	switch {
	case errors.Is(flaw, errInvalid):
		at := l.fset.PositionFor(expr.Pos(), false)
		return cmp.Or(cause(expr.Pos()), errorWithin(errs, node),
			fmt.Errorf("%s:%d: the type of %.60s is not known", at.Filename, at.Line, types.ExprString(expr)))
	case flaw != nil:
		return flaw
	}
	// A constant takes its type from its context, and stays untyped if that is unresolved.
	if e, ok := node.(ast.Expr); ok && info.Types[e].Value != nil {
		if basic, ok := info.Types[e].Type.(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
			return cause(e.Pos())
		}
	}
	return errorWithin(errs, node)
}

func errorWithin(errs []types.Error, node ast.Node) error {
	for _, e := range errs {
		if node.Pos() <= e.Pos && e.Pos < node.End() {
			return describe(e)
		}
	}
	return nil
}

func (l *Loader) flawOfExpr(info *types.Info, expr ast.Expr) error {
	id, ok := expr.(*ast.Ident)
	if !ok {
		if typed, ok := info.Types[expr]; ok && !typed.IsBuiltin() {
			return l.flaw(typed.Type)
		}
		return nil // What has no entry has a name within it that is unresolved, or an error.
	}
	switch object := info.ObjectOf(id).(type) {
	case *types.PkgName, *types.Builtin, *types.Label:
		return nil
	case nil:
		if _, defines := info.Defs[id]; defines || id.Name == "_" {
			return nil
		}
		return errInvalid
	default:
		return l.flaw(object.Type())
	}
}

// flaw says why a type's name, method set or identity may be wrong, or returns nil.
func (l *Loader) flaw(t types.Type) error {
	if !wellFormed(t) {
		return errInvalid
	}
	t = types.Unalias(t)
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	switch t := t.(type) {
	case *types.Named:
		return l.flawOfNamed(t.Origin())
	case *types.Struct:
		for field := range t.Fields() {
			if field.Embedded() {
				if err := l.flaw(field.Type()); err != nil {
					return err
				}
			}
		}
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			if err := l.flaw(embedded); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Loader) flawOfNamed(t *types.Named) error {
	if err, ok := l.flaws[t]; ok {
		return err
	}
	l.flaws[t] = nil // A struct may embed a pointer to itself.
	var err error
	if p := l.damaged[t.Obj().Pkg()]; p != nil {
		err = p.brokenFile(t.Obj().Name())
	}
	for method := range t.Methods() {
		if method.Exported() && !wellFormed(method.Type()) {
			err = cmp.Or(err, errInvalid)
		}
	}
	// The fields of a named struct have no part in its identity, unless they are embedded.
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Embedded() {
				err = cmp.Or(err, l.flaw(field.Type()))
			}
		}
	} else {
		err = cmp.Or(err, l.flaw(t.Underlying()))
	}
	l.flaws[t] = err
	return err
}

// wellFormed reports whether a type can be spelled without the invalid type.
func wellFormed(t types.Type) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return t.Kind() != types.Invalid
	case *types.Map:
		return wellFormed(t.Key()) && wellFormed(t.Elem())
	case *types.Array:
		return t.Len() >= 0 && wellFormed(t.Elem())
	case interface{ Elem() types.Type }:
		return wellFormed(t.Elem())
	case *types.Signature:
		return wellFormed(t.Params()) && wellFormed(t.Results())
	case *types.Tuple:
		return allWellFormed(t.Variables())
	case *types.Struct:
		return allWellFormed(t.Fields())
	case *types.Interface:
		return allWellFormed(t.ExplicitMethods())
	case *types.Named:
		for argument := range t.TypeArgs().Types() {
			if !wellFormed(argument) {
				return false
			}
		}
	}
	return true
}

func allWellFormed[O types.Object](objects iter.Seq[O]) bool {
	for object := range objects {
		if !wellFormed(object.Type()) {
			return false
		}
	}
	return true
}

// brokenFile returns the syntax error of a file that mentions a name, and so may declare it or its methods.
func (p *pkg) brokenFile(name string) error {
	for _, f := range p.files {
		if f.err != nil && strings.Contains(f.text, name) {
			return f.err
		}
	}
	return nil
}
