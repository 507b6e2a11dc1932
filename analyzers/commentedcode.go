package analyzers

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

type commentedCodeOptions struct {
	Unless   regex `json:"unless" doc:"Comments that are let off, by their whole text: those that say why the code is kept."`
	MinLines int   `json:"min_lines" doc:"The fewest lines of code that make a finding."`
}

func commentedCode() kind {
	const doc = `Reports comments that are Go code, once for each comment.

The text must parse, and be something that prose does not pass for: a call, an assignment, a block, a declaration, a field or an import. Code that a sentence introduces, that is indented under prose, or that follows other code on its line is taken for an illustration.`
	return define("commentedcode", doc, commentedCodeOptions{Unless: newRegex(`\b(TODO|FIXME)\b|(?i)\buncomment`), MinLines: 1}, commentedCodeOptions.check)
}

// longestSnippet bounds the lines that are parsed at once, so that a long comment costs linear time.
const longestSnippet = 400

func (o commentedCodeOptions) check(f *file) {
	for _, group := range f.bodyComments() {
		if group == f.Syntax.Doc || !f.startsLine(group.Pos()) {
			continue
		}
		lines := f.commentLines(group)
		start, size := f.findCode(lines)
		if size >= max(o.MinLines, 1) && !o.Unless.matches(group.Text()) && !isExampleOutput(lines) {
			f.report(lines[start].whole(), "commented-out code")
		}
	}
}

// findCode returns the first line of code in a comment and the number of such lines.
func (f *file) findCode(lines []commentLine) (start, size int) {
	prose := ""
	for i := 0; i < len(lines); {
		line := lines[i]
		n := snippetLength(lines[i:])
		switch {
		case line.text == "" || strings.HasPrefix(line.trimmed(), "//"):
		case prose != "" && (line.indented() || !strings.HasSuffix(prose, ".") && !looksFinished(lines[i:i+n])):
		case strings.HasSuffix(prose, ":"):
			return start, size // All that follows is what the sentence introduces.
		case f.isCode(lines[i:i+n]) && !continuesSentence(lines[i+n:]):
			if size == 0 {
				start = i
			}
			size += n
			i += n
			continue
		default:
			prose = line.trimmed()
		}
		if strings.HasSuffix(line.text, ":") && size == 0 {
			return 0, 0
		}
		i += n
	}
	return start, size
}

// snippetLength returns the number of lines up to the one that closes the brackets which the first leaves open.
func snippetLength(lines []commentLine) int {
	depth := 0
	for i, line := range lines[:min(len(lines), longestSnippet)] {
		depth += strings.Count(line.text, "{") + strings.Count(line.text, "(") - strings.Count(line.text, "}") - strings.Count(line.text, ")")
		if depth <= 0 && !strings.HasSuffix(line.text, "&&") && !strings.HasSuffix(line.text, "||") {
			return i + 1
		}
	}
	return 1
}

// looksFinished reports whether a snippet is too much to be the end of the sentence above it.
func looksFinished(lines []commentLine) bool {
	return len(lines) > 1 || strings.Contains(lines[0].text, ":=") || !strings.HasPrefix(lines[0].text, " ")
}

// continuesSentence reports whether the next line is prose that starts in mid-sentence.
func continuesSentence(rest []commentLine) bool {
	if len(rest) == 0 {
		return false
	}
	words := strings.Fields(rest[0].text)
	return len(words) > 1 && strings.Trim(words[0]+words[1], "abcdefghijklmnopqrstuvwxyz,.") == "" && !token.IsKeyword(words[0])
}

func isExampleOutput(lines []commentLine) bool {
	return slices.ContainsFunc(lines, func(l commentLine) bool { return strings.Contains(strings.ToLower(l.text), "output:") })
}

func (f *file) isCode(lines []commentLine) bool {
	var snippet strings.Builder
	for _, line := range lines {
		snippet.WriteString(line.text + "\n")
	}
	text := strings.TrimSpace(snippet.String())
	if !strings.ContainsAny(text, `(={"[*,`) && len(strings.Fields(text)) > 3 {
		return false
	}
	if decl := parseDecl("func _() {\n" + text + "\n}"); decl != nil && slices.ContainsFunc(decl.(*ast.FuncDecl).Body.List, isRealStatement) {
		return true
	}
	if decl, ok := parseDecl(text).(*ast.FuncDecl); ok {
		return decl.Body != nil
	}
	return f.fitsList(text, lines[0].pos)
}

// fitsList reports whether text is an item of the list that it stands in: an import, a field or a keyed element.
func (f *file) fitsList(text string, pos token.Pos) bool {
	for _, node := range slices.Backward(f.Enclosing(pos)) {
		switch n := node.(type) {
		case *ast.FieldList:
			continue
		case *ast.GenDecl:
			return n.Tok == token.IMPORT && parseDecl("import "+text) != nil
		case *ast.CompositeLit:
			key, _, keyed := strings.Cut(text, ":")
			return keyed && token.IsIdentifier(key) && parseDecl("var _ = T{"+text+"\n}") != nil
		case *ast.StructType:
			if decl := parseDecl("type _ struct {\n" + text + "\n}"); decl != nil {
				for field := range nodes[*ast.Field](decl) {
					name, plain := field.Type.(*ast.Ident)
					return len(field.Names) > 0 && (!plain || field.Tag != nil || name.Name != "error" && types.Universe.Lookup(name.Name) != nil)
				}
			}
		}
		return false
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
