package analyzers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// isCode reports whether the lines of a comment are Go that prose would not pass for.
func (f *file) isCode(lines []commentLine) bool {
	var snippet strings.Builder
	for _, line := range lines {
		snippet.WriteString(line.text + "\n")
	}
	text := strings.TrimSpace(snippet.String())
	if !strings.ContainsAny(text, `(={"[*,`) && len(strings.Fields(text)) > 3 {
		return false
	}
	// Go never has three plain names in a row, and most prose starts so.
	if words := strings.SplitN(text, " ", 4); len(words) == 4 && token.IsIdentifier(words[0]) && token.IsIdentifier(words[1]) && token.IsIdentifier(words[2]) {
		return false
	}
	if strings.HasSuffix(text, "{") {
		text += "}" // The head of a block whose body is still in use.
	}
	if decl := parseDecl("func _() {\n" + text + "\n}"); decl != nil && slices.ContainsFunc(decl.(*ast.FuncDecl).Body.List, isRealStatement) {
		return true
	}
	if decl, ok := parseDecl(text).(*ast.FuncDecl); ok {
		return decl.Body != nil
	}
	return f.fitsList(text, lines[0].pos)
}

// isCondition reports whether text is the rest of a condition, such as "&& !done {".
func isCondition(text string) bool {
	return (strings.HasPrefix(text, "&& ") || strings.HasPrefix(text, "|| ")) && parseDecl("var _ = x "+strings.Replace(text, " {", "", 1)) != nil
}

// fitsList reports whether text is an item of the list that it stands in: an import, a field or a keyed element.
func (f *file) fitsList(text string, pos token.Pos) bool {
	key, _, keyed := strings.Cut(text, ":")
	isElement := keyed && token.IsIdentifier(key) && parseDecl("var _ = T{"+text+"\n}") != nil
	isImport := strings.Contains(text, `"`) && parseDecl("import "+text) != nil
	if !isElement && !isImport && !isField(text) {
		return false // Before the search for the list, which is slow in a long one.
	}
	for _, node := range slices.Backward(f.Enclosing(pos)) {
		switch n := node.(type) {
		case *ast.FieldList:
			continue
		case *ast.GenDecl:
			return n.Tok == token.IMPORT && isImport
		case *ast.CompositeLit:
			return isElement
		case *ast.StructType:
			return isField(text)
		}
		return false
	}
	return false
}

// isField reports whether text declares a field, and is not just two words such as "last error".
func isField(text string) bool {
	if decl := parseDecl("type _ struct {\n" + text + "\n}"); decl != nil {
		for field := range nodes[*ast.Field](decl) {
			name, plain := field.Type.(*ast.Ident)
			return len(field.Names) > 0 && (!plain || field.Tag != nil || name.Name != "error" && types.Universe.Lookup(name.Name) != nil)
		}
	}
	return false
}

// parseDecl returns the one declaration that text is, or nil.
func parseDecl(text string) ast.Decl {
	parsed, err := parser.ParseFile(token.NewFileSet(), "", "package p\n"+text, parser.SkipObjectResolution)
	if err != nil || len(parsed.Decls) != 1 {
		return nil
	}
	return parsed.Decls[0]
}

// isRealStatement tells code from the prose and notation that happen to parse, such as "O(n)", "a = b" and "return early".
func isRealStatement(statement ast.Stmt) bool {
	switch s := statement.(type) {
	case *ast.ExprStmt:
		return isRealCall(s.X)
	case *ast.AssignStmt:
		_, field := s.Lhs[0].(*ast.SelectorExpr)
		return s.Tok == token.DEFINE || field || isRealCall(s.Rhs[0])
	case *ast.ReturnStmt:
		return len(s.Results) > 1 && slices.ContainsFunc(s.Results, func(e ast.Expr) bool { return isIdent(e, "nil") || isIdent(e, "err") }) ||
			slices.ContainsFunc(s.Results, isRealCall)
	case *ast.DeclStmt:
		spec, isType := s.Decl.(*ast.GenDecl).Specs, s.Decl.(*ast.GenDecl).Tok == token.TYPE
		return len(spec) > 0 && (!isType || lastName(spec[0].(*ast.TypeSpec).Type) == "")
	case *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt, *ast.DeferStmt, *ast.GoStmt:
		return true
	}
	return false
}

func isRealCall(expr ast.Expr) bool {
	call, ok := expr.(*ast.CallExpr)
	if !ok || call.Lparen != call.Fun.End() {
		return false
	}
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok && selector.Sel.Pos() == selector.X.End()+2 {
		return false // A space follows the dot, as in "e.g. Open(name)".
	}
	name := lastName(call.Fun)
	_, qualified := call.Fun.(*ast.SelectorExpr)
	return qualified && len(name) > 1 || len(splitWords(name)) > 1 || slices.Contains([]string{"panic", "print", "println", "append", "make", "delete"}, name)
}
