package pattern

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// A rewrite is a fix being filled in for one match.
type rewrite struct {
	*matcher
	at      span
	copied  []span // the code that holes carry over
	imports []importation
	unsafe  bool // a name in the fix would mean something else here
}

// An importation is an import that a fix needs.
type importation struct{ name, path string }

// fix fills in a form's fix. The replacement is always shown, but it comes
// with edits only if it is known to keep the comments, the names, the calls and the syntax.
func (m *matcher) fix(f *form, matched []*tree) analysis.SuggestedFix {
	r := &rewrite{matcher: m, at: span{matched[0].pos(), matched[len(matched)-1].end()}}
	filled := list(r.fill(f.fix)...)
	if len(filled.kids) == 1 {
		filled = filled.kids[0]
	}
	if _, inBlock := matched[0].src.(ast.Spec); inBlock {
		if sameHead(filled, f.pattern) {
			filled = filled.kids[0]
		} else {
			r.unsafe = true
		}
	}
	around := m.names.Enclosing(r.at.pos)
	around = slices.DeleteFunc(around, func(n ast.Node) bool { return n.End() < r.at.end })
	newline := "\n" + r.indentation()
	text := printer{newline}.operand(filled, leastPrecedence(around, matched[0].src))

	fix := analysis.SuggestedFix{Message: strings.ReplaceAll(text, newline, "\n")}
	if text == "" {
		fix.Message = "delete it"
	}
	if r.unsafe || m.loose || r.losesComment() || r.hoistsCall(f) || r.shiftsSpread(f) {
		return fix
	}
	// A composite literal needs parentheses in the header of an if.
	for _, attempt := range []string{text, "(" + text + ")"} {
		if r.parses(around, attempt) {
			for _, needed := range r.imports {
				fix.TextEdits = append(fix.TextEdits, m.names.AddImport(needed.name, needed.path))
			}
			fix.TextEdits = append(fix.TextEdits, analysis.TextEdit{Pos: r.at.pos, End: r.at.end, NewText: []byte(attempt)})
			break
		}
	}
	return fix
}

// fill returns a copy of t with the holes and the qualifiers replaced. An empty run leaves nothing.
func (r *rewrite) fill(t *tree) []*tree {
	switch {
	case t.isHole():
		items := r.lookup(t.text).items
		text := textOf(r.names.File, items)
		if text == "" {
			return nil
		}
		if slices.ContainsFunc(items, func(t *tree) bool { return !t.pos().IsValid() }) {
			return []*tree{{kind: verbatimKind, text: printer{}.join(list(items...), "; ")}}
		}
		r.copied = append(r.copied, span{items[0].pos(), items[len(items)-1].end()})
		if len(items) > 1 {
			items = nil
		}
		return []*tree{{kind: verbatimKind, text: text, kids: items}}
	case t.kind == selectorKind && t.kids[0].pkg != nil:
		name := r.fill(t.kids[1])[0]
		qualifier := r.qualifier(t.kids[0].pkg)
		if qualifier == "." {
			return []*tree{name}
		}
		return []*tree{{kind: selectorKind, kids: []*tree{{kind: identKind, text: qualifier}, name}}}
	case t.builtin && r.names.declaration(t.text, r.at.pos) != nil:
		r.unsafe = true
	}
	filled := &tree{kind: t.kind, text: t.text}
	for _, kid := range t.kids {
		parts := r.fill(kid)
		if len(parts) == 0 && t.kind != listKind {
			parts = []*tree{{kind: emptyKind}}
		}
		filled.kids = append(filled.kids, parts...)
	}
	return []*tree{filled}
}

// qualifier returns the file's name for a package, and plans to import it if there is none.
func (r *rewrite) qualifier(q *qualifier) string {
	for _, b := range r.bound {
		if b.pkg == nil || b.pkg.name != q.name {
			continue
		}
		if b.path == "" {
			return q.name
		}
		if q.means(b.path) { // the rand that the pattern met
			q = &qualifier{name: q.name, paths: []string{b.path}}
		}
	}
	declared := func(name string) bool { return r.names.declaration(name, r.at.pos) != nil }
	for _, spec := range r.names.Syntax.Imports {
		name := source.ImportName(spec)
		if name != "_" && (q.means(source.ImportPath(spec)) || len(q.paths) == 0 && name == q.name) {
			r.unsafe = r.unsafe || declared(name)
			return name
		}
	}
	switch _, taken := r.names.imports[q.name]; {
	case len(q.paths) == 0:
		r.unsafe = r.unsafe || !declared(q.name)
	case len(q.paths) > 1, taken, declared(q.name):
		r.unsafe = true
	default:
		if needed := (importation{q.name, q.paths[0]}); !slices.Contains(r.imports, needed) {
			r.imports = append(r.imports, needed)
		}
	}
	return q.name
}

// leastPrecedence says how tightly an expression must bind to stand in for node.
func leastPrecedence(around []ast.Node, node ast.Node) int {
	i := slices.Index(around, node)
	if i < 1 {
		return token.LowestPrec
	}
	switch parent := convert(around[i-1]); parent.kind {
	case binaryKind:
		if parent.children()[0].src == node {
			return precedence(parent)
		}
		return precedence(parent) + 1
	case unaryKind:
		if parent.text == "!" || parent.text == "*" {
			return token.UnaryPrec
		}
		return token.HighestPrec // - before -x would make --x.
	case selectorKind, indexKind, sliceKind, assertKind, callKind:
		if parent.src != node && parent.children()[0].src == node {
			return token.HighestPrec
		}
	}
	return token.LowestPrec
}

func (r *rewrite) indentation() string {
	before := r.names.Content[:r.names.Offset(r.at.pos)]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return string(line[:len(line)-len(bytes.TrimLeft(line, " \t"))])
}

func (r *rewrite) losesComment() bool {
	// The text is scanned anew because the file may have been parsed without its comments.
	for _, offset := range commentOffsets(r.names.Text(r.at)) {
		pos := r.at.pos + token.Pos(offset)
		if !slices.ContainsFunc(r.copied, func(s span) bool { return s.pos <= pos && pos < s.end }) {
			return true
		}
	}
	return false
}

// hoistsCall reports whether a call that the code makes only on some condition would always be made,
// as when if a == "" { a = load() } becomes a = cmp.Or(a, load()).
func (r *rewrite) hoistsCall(f *form) bool {
	if f.fix.has(func(t *tree) bool { return t.kind == ifKind || t.kind == forKind || t.kind == switchKind }) {
		return false // It may guard the call by leaving early.
	}
	calls := func(t *tree) bool { return t.kind == callKind || t.kind == unaryKind && t.text == "<-" }
	return f.fix.always(func(hole *tree) bool {
		same := func(t *tree) bool { return t.isHole() && t.text == hole.text }
		return hole.isHole() && !f.pattern.always(same) && list(r.lookup(hole.text).items...).always(calls)
	})
}

// shiftsSpread reports whether a fix puts a literal, other than a format, before an args...,
// as in log.Println("x", args...). It is then likely a variadic argument too, which Go refuses.
func (r *rewrite) shiftsSpread(f *form) bool {
	return f.fix.has(func(call *tree) bool {
		if call.kind != callKind || len(call.kids[1].kids) < 2 {
			return false
		}
		args := call.kids[1].kids
		last := args[len(args)-1]
		if !isRun(last) {
			return false
		}
		items := r.lookup(last.text).items
		alone := len(items) == 1 && items[0].kind == spreadKind
		return alone && args[len(args)-2].kind == literalKind && !strings.HasSuffix(calleeName(call.kids[0]), "f")
	})
}

func (t *tree) has(is func(*tree) bool) bool {
	return is(t) || slices.ContainsFunc(t.children(), func(kid *tree) bool { return kid.has(is) })
}

// always is has for the parts of t that are evaluated whenever t is.
func (t *tree) always(is func(*tree) bool) bool {
	kids := t.children()
	switch {
	case t.kind == funcLitKind, t.kind == caseKind:
		kids = nil
	case t.kind == ifKind, t.kind == forKind, t.kind == switchKind, t.kind == binaryKind && (t.text == "&&" || t.text == "||"):
		kids = kids[:1]
	}
	return is(t) || slices.ContainsFunc(kids, func(kid *tree) bool { return kid.always(is) })
}

// parses reports whether the statement or declaration around the match is still Go with text in its place.
func (r *rewrite) parses(around []ast.Node, text string) bool {
	whole, before, after := around[0], "package p; ", ""
	for i, node := range around[1:] {
		if opening, closing, ok := standIn(around[:i+1], node); ok {
			whole, before, after = node, "package p; "+opening, closing
		}
	}
	if _, isBlock := around[len(around)-1].(*ast.BlockStmt); isBlock && around[len(around)-1].Pos() < r.at.pos {
		whole, before, after = r.at, "package p; func _() { ", "\n}" // a run of statements
	}
	code := before + r.names.Text(span{whole.Pos(), r.at.pos}) + text + r.names.Text(span{r.at.end, whole.End()}) + after
	_, err := parser.ParseFile(token.NewFileSet(), "", code, parser.SkipObjectResolution)
	return err == nil
}

// standIn returns what to write around one item of a list to parse it without the others, which may be thousands.
func standIn(above []ast.Node, item ast.Node) (opening, closing string, ok bool) {
	switch list := above[len(above)-1].(type) {
	case *ast.BlockStmt:
		k, _ := head(item)
		return "func _() { ", "\n}", k != caseKind
	case *ast.CaseClause:
		if item.Pos() < list.Colon {
			return "func _() { switch { case ", ":\n}}", true
		}
		return "func _() { ", "\n}", true
	case *ast.CommClause:
		return "func _() { ", "\n}", item.Pos() > list.Colon
	case *ast.CompositeLit:
		return "var _ = T{", ",\n}", item.Pos() > list.Lbrace
	case *ast.CallExpr:
		return "var _ = f(", ",\n)", item.Pos() > list.Lparen && !list.Ellipsis.IsValid()
	case *ast.GenDecl:
		return list.Tok.String() + " (", "\n)", list.Lparen.IsValid()
	case *ast.FieldList:
		switch above[len(above)-2].(type) {
		case *ast.StructType:
			return "type _ struct {", "\n}", true
		case *ast.InterfaceType:
			return "type _ interface {", "\n}", true
		}
	}
	return "", "", false
}

// commentOffsets returns where the comments in a piece of Go begin.
func commentOffsets(code string) []int {
	var offsets []int
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(code))
	s.Init(file, []byte(code), nil, scanner.ScanComments)
	for {
		switch pos, tok, _ := s.Scan(); tok {
		case token.EOF:
			return offsets
		case token.COMMENT:
			offsets = append(offsets, file.Offset(pos))
		}
	}
}
