package analyzers

import (
	"go/ast"
	"go/types"
	"slices"
)

type ignoredErrorOptions struct {
	Allow    symbols `json:"allow" doc:"The functions and methods whose errors may be dropped."`
	Blank    string  `json:"blank" of:"never unexplained always" doc:"When an error assigned to _ is reported. With unexplained: when other results are used and no comment is above or beside it."`
	Deferred bool    `json:"deferred" doc:"Also look at the calls of defer and go statements."`
}

func ignoredError() kind {
	const doc = `Reports calls whose error is dropped. It needs types for every function that has such a call.`
	return define("ignorederror", doc, ignoredErrorOptions{
		Allow: newSymbols("fmt.Print*", "fmt.Fprint*", "bytes.Buffer.Write*", "strings.Builder.Write*", "bufio.Writer.Write*",
			"hash.Hash.Write", "hash.Hash32.Write", "hash.Hash64.Write", "hash/maphash.Hash.Write*", "net/http.ResponseWriter.Write",
			"crypto/rand.Read", "math/rand.Read", "os.Remove*", "os.Setenv", "os.Unsetenv", "*.Close"),
		Blank: "unexplained",
	}, ignoredErrorOptions.check)
}

func (o ignoredErrorOptions) check(f *file) {
	for node := range ast.Preorder(f.Syntax) {
		switch n := node.(type) {
		case *ast.ExprStmt:
			o.checkCall(f, n.X, nil)
		case *ast.DeferStmt:
			if o.Deferred {
				o.checkCall(f, n.Call, nil)
			}
		case *ast.GoStmt:
			if o.Deferred {
				o.checkCall(f, n.Call, nil)
			}
		case *ast.AssignStmt:
			if len(n.Rhs) != 1 || !isIdent(n.Lhs[len(n.Lhs)-1], "_") {
				continue
			}
			usesOthers := slices.ContainsFunc(n.Lhs, func(e ast.Expr) bool { return !isIdent(e, "_") })
			if o.Blank == "always" || o.Blank == "unexplained" && usesOthers && !f.explained(n) {
				o.checkCall(f, n.Rhs[0], n)
			}
		}
	}
}

// checkCall reports a call whose last result is an error. assignment is the statement that blanks it, if any.
func (o ignoredErrorOptions) checkCall(f *file, expr ast.Expr, assignment *ast.AssignStmt) {
	call, ok := ast.Unparen(expr).(*ast.CallExpr)
	if !ok || !o.mayFail(f, call) {
		return
	}
	loaded := f.types(call)
	if loaded == nil {
		return
	}
	result := loaded.Info.TypeOf(call)
	if tuple, ok := result.(*types.Tuple); ok && tuple.Len() > 0 {
		result = tuple.At(tuple.Len() - 1).Type()
	}
	if result == nil || !types.Identical(result, types.Universe.Lookup("error").Type()) {
		return
	}
	at := call.Fun
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && slices.ContainsFunc(methodNames(loaded.Info, selector), o.Allow.has) {
		return
	} else if literal, ok := call.Fun.(*ast.FuncLit); ok {
		at = literal.Type
	}
	if assignment != nil {
		f.report(at, "the error of %s is assigned to _", f.spelling(at))
		return
	}
	f.report(at, "the error of %s is not checked", f.spelling(at))
}

// mayFail rules out the calls that syntax alone shows to be harmless, so that they load no types.
func (o ignoredErrorOptions) mayFail(f *file, call *ast.CallExpr) bool {
	if found, ok := f.member(call.Fun); ok {
		return !o.Allow.has(found)
	}
	switch callee := ast.Unparen(call.Fun).(type) {
	case *ast.FuncLit:
		return callee.Type.Results != nil
	case *ast.Ident:
		if f.Local(callee.Name, callee.Pos()) != nil {
			break
		}
		if name := f.TopLevel(callee.Name); name != nil {
			if decl, ok := f.Decl(name.Pos()).(*ast.FuncDecl); ok && decl.Type.Results == nil {
				return false
			}
		} else if f.isBuiltin(callee) {
			return false
		}
	}
	return !o.Allow.has(symbol{"*", lastName(call.Fun)})
}
