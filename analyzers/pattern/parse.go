package pattern

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"slices"
	"strings"
)

// maxText bounds a pattern or a fix, and with it the depth of every recursion over one.
const maxText = 4096

// go/parser reads a pattern once its holes are spelled as identifiers. Each
// prefix is as long as what it stands for, which keeps offsets as they are.
const (
	holePrefix = "H" // for $
	runPrefix  = "HR"
	filler     = "ᐧ" // a letter that nobody types; it completes a run where Go wants more than a name
)

// A draft is the text of a pattern on its way through go/parser.
type draft struct {
	text  string
	holes []draftHole
}

type draftHole struct {
	start, end int
	name       string
	run        bool
	spelling   spelling
}

// A spelling is what surrounds a hole's identifier.
type spelling struct{ before, after string }

// A frame makes a Go file of a pattern, and finds the pattern in it again.
type frame struct {
	before, after string
	root          func(*ast.File) *tree
}

// parse reads Go with holes. A run of statements comes back as a list.
func parse(text string) (*tree, *Error) {
	d, err := scan(text)
	if err != nil {
		return nil, err
	}
	root, err := d.parse()
	// A run may stand for parameters or cases, which a lone identifier cannot.
	// Respell the one that takes the parser furthest, until none helps.
	for err != nil {
		var best draft
		for i, hole := range d.holes {
			if !hole.run || hole.spelling != (spelling{}) || len(d.holes) > 32 {
				continue
			}
			for _, s := range []spelling{{"", " " + filler}, {"case " + filler + ":", ""}, {"{" + filler + ";", "}"}} {
				next := draft{d.text, slices.Clone(d.holes)}
				next.holes[i].spelling = s
				nextRoot, nextErr := next.parse()
				if nextErr == nil {
					return nextRoot, nil
				}
				if nextErr.Offset > err.Offset {
					best, err = next, nextErr
				}
			}
		}
		if best.holes == nil {
			return nil, err
		}
		d = best
	}
	return root, nil
}

// scan finds the holes, leaving alone a $ in a string.
func scan(text string) (draft, *Error) {
	d := draft{text: text}
	if len(text) > maxText {
		return d, errorAt(0, "is %d bytes long; the limit is %d", len(text), maxText)
	}
	if strings.TrimSpace(text) == "" {
		return d, errorAt(0, "is empty; write Go with holes, such as fmt.Println($*args)")
	}
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, []byte(text), nil, scanner.ScanComments)
	for {
		pos, tok, literal := s.Scan()
		start := file.Offset(pos)
		switch {
		case tok == token.EOF:
			return d, nil
		case tok == token.COMMENT:
			return d, errorAt(start, "holds a comment, which patterns do not see; check comments with an `each: line` rule")
		case tok == token.IDENT && literal == filler:
			return d, errorAt(start, "the name %s is reserved", filler)
		case tok != token.ILLEGAL || literal != "$":
			continue
		}
		rest, run := strings.CutPrefix(text[start+1:], "*")
		name := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isNamePart))]
		if name == "" || name[0] <= '9' {
			return d, errorAt(start, "$ needs a name: $x is one node, $_ any node and $*xs a run of them")
		}
		if start > 0 && isNamePart(rune(text[start-1])) {
			return d, errorAt(start, "a hole is a whole name, not part of one; use where: %s.text startsWith \"…\"", name)
		}
		d.holes = append(d.holes, draftHole{start: start, end: len(text) - len(rest) + len(name), name: name, run: run})
	}
}

func isNamePart(r rune) bool {
	return r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

// spell returns the draft as Go, and for each of its bytes the offset in the pattern.
func (d draft) spell() (string, []int) {
	var out []byte
	var origin []int
	write := func(text string, at, step int) {
		out = append(out, text...)
		for i := range len(text) {
			origin = append(origin, at+i*step)
		}
	}
	done := 0
	for _, hole := range d.holes {
		prefix := holePrefix
		if hole.run {
			prefix = runPrefix
		}
		write(d.text[done:hole.start], done, 1)
		write(hole.spelling.before+prefix+hole.name+hole.spelling.after, hole.start, 0)
		done = hole.end
	}
	write(strings.TrimRight(d.text[done:], " \t\r\n"), done, 1)
	return string(out), append(origin, len(strings.TrimRight(d.text, " \t\r\n")))
}

// parse tries each frame, and otherwise reports the error of the one that got furthest.
func (d draft) parse() (*tree, *Error) {
	code, origin := d.spell()
	furthest := errorAt(-1, "is not one expression, type or declaration, or a run of statements")
	for _, f := range frames() {
		offset := func(inFile int) int { return origin[min(max(inFile-len(f.before), 0), len(code))] }
		file, err := parser.ParseFile(token.NewFileSet(), "", f.before+code+f.after, parser.SkipObjectResolution)
		var problems scanner.ErrorList
		if errors.As(err, &problems) {
			first := slices.MinFunc(problems, func(a, b *scanner.Error) int { return a.Pos.Offset - b.Pos.Offset })
			if at := offset(first.Pos.Offset); at > furthest.Offset {
				furthest = errorAt(at, "is not Go: %s", d.explain(first.Msg, at, origin[len(code)]))
			}
		} else if root := f.root(file); root != nil {
			return d.finish(root, func(pos token.Pos) int { return offset(int(pos - file.FileStart)) }), nil
		}
	}
	furthest.Offset = max(furthest.Offset, 0)
	return nil, furthest
}

// explain keeps the frame and the spelling of holes out of go/parser's message.
func (d draft) explain(message string, at, end int) string {
	if at >= end {
		return "it ends too soon; look for a missing bracket or operand"
	}
	if strings.HasSuffix(message, "found '...'") {
		return message + "; for any run of arguments or statements, write $*_"
	}
	for _, hole := range d.holes {
		if before, _, ok := strings.Cut(message, ", found "); ok && hole.start == at {
			return before + ", found " + d.text[hole.start:hole.end]
		}
	}
	return message
}

func frames() []frame {
	const function = "package p; func _() { "
	body := func(file *ast.File) *tree {
		if len(file.Decls) != 1 {
			return nil
		}
		return statements(file.Decls[0].(*ast.FuncDecl).Body.List)
	}
	// inner finds the only item in the braces of the only statement.
	inner := func(file *ast.File) *tree {
		outer := body(file)
		if outer == nil || outer.kind != switchKind && outer.kind != compositeKind {
			return nil
		}
		items := outer.children()[1]
		if items.kind == blockKind {
			items = items.children()[0]
		}
		if len(items.kids) != 1 || items.kids[0].kind == compositeKind && len(items.kids[0].children()[0].kids) == 0 {
			return nil
		}
		return items.kids[0]
	}
	return []frame{
		{"package p; ", "", func(file *ast.File) *tree {
			if len(file.Decls) != 1 {
				return nil
			}
			return convert(file.Decls[0])
		}},
		{function, "\n}", func(file *ast.File) *tree {
			root := body(file)
			if root != nil && root.kind == labelKind {
				if _, ok := root.children()[1].src.(ast.Expr); ok {
					return nil // Name: $x is an element of a literal.
				}
			}
			return root
		}},
		{function + "T{", "}}", inner},
		{function + "switch { ", "\n}}", inner},
		{function + "select { ", "\n}}", inner},
	}
}

func statements(nodes []ast.Stmt) *tree {
	nodes = slices.DeleteFunc(slices.Clone(nodes), func(s ast.Stmt) bool { _, empty := s.(*ast.EmptyStmt); return empty })
	switch len(nodes) {
	case 0:
		return nil
	case 1:
		return convert(nodes[0])
	}
	return listOf(nodes)
}

// finish turns the identifiers that stand for holes back into holes.
func (d draft) finish(t *tree, offset func(token.Pos) int) *tree {
	if t.kind == identKind {
		t.offset = offset(t.src.Pos())
		i := slices.IndexFunc(d.holes, func(h draftHole) bool { return h.start == t.offset })
		if i >= 0 && t.text != filler {
			t.kind, t.text = holeKind, d.holes[i].name
			if d.holes[i].run {
				t.kind = runKind
			}
		}
	}
	for i, kid := range t.children() {
		t.kids[i] = d.finish(kid, offset)
	}
	switch t.kind {
	case funcKind:
		t.kids[2], t.kids[3], t.kids[4] = parameters(t.kids[2]), parameters(t.kids[3]), parameters(t.kids[4])
	case funcTypeKind:
		t.kids[0], t.kids[1] = parameters(t.kids[0]), parameters(t.kids[1])
	case typeSpecKind:
		t.kids[1] = parameters(t.kids[1])
	case caseKind, blockKind:
		if items := t.kids[len(t.kids)-1].kids; len(items) == 2 && t.kind == blockKind && items[0].isFiller() {
			return items[1]
		} else if len(items) == 1 && t.kind == caseKind && len(t.kids[0].kids) == 1 && t.kids[0].kids[0].isFiller() {
			return items[0]
		}
	case valueSpecKind: // var ($*specs)
		if names, typ := t.kids[0].kids, t.kids[1].kids; len(names) == 1 && names[0].kind == runKind &&
			len(t.kids[2].kids) == 0 && (len(typ) == 0 || typ[0].isFiller()) {
			return names[0]
		}
	}
	return t
}

func (t *tree) isFiller() bool { return t.kind == identKind && t.text == filler }

// parameters undoes Go's reading of ($*_, ctx context.Context) as two names of one type.
func parameters(l *tree) *tree {
	out := list()
	for _, field := range l.kids {
		if field.kind == fieldKind {
			names := field.kids[0]
			if field.kids[1].isFiller() {
				out.kids = append(out.kids, names.kids...)
				continue
			}
			for len(names.kids) > 1 && slices.ContainsFunc(names.kids[:len(names.kids)-1], isRun) {
				out.kids, names.kids = append(out.kids, names.kids[0]), names.kids[1:]
			}
		}
		out.kids = append(out.kids, field)
	}
	return out
}

func isRun(t *tree) bool { return t.kind == runKind }
