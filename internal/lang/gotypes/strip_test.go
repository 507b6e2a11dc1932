package gotypes

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"testing"
)

// FuzzStripBodies holds the outline of any file that parses to the same declarations, on the same lines.
func FuzzStripBodies(f *testing.F) {
	for _, seed := range []string{
		"package p\nfunc f() { s := \"}\" + `\n{` + string('\\'') // }\n /* {\n */ }\nvar v int",
		"package p\nfunc f() struct{ a int } { return struct{ a int }{} }\nfunc g() interface /**/ { M() } { return nil }",
		"package p\nfunc asm()\nvar v = T{1}\nfunc g[T interface{ ~int }](a [2]T) map[T]struct{} { return nil }; type T struct{ a int }",
		"package p\nfunc f() mystruct { return 1 / 2 }\ntype T /*\n*/ int",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		stripped := stripBodies(src)
		want, err := skeleton(src)
		if err != nil {
			return
		}
		if got, err := skeleton(stripped); err != nil || !slices.Equal(got, want) {
			t.Errorf("stripBodies(%q) = %q, error %v", src, stripped, err)
		}
	})
}

func TestStripBodies(t *testing.T) {
	got := stripBodies([]byte("package p\n// f does.\nfunc f() {\n\tg()\n}\n"))
	if want := []byte("package p\n \nfunc f() {\n\n}\n"); !bytes.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// skeleton lists the nodes outside function bodies, with their lines.
func skeleton(src []byte) ([]string, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, "", src, parser.SkipObjectResolution)
	var nodes []string
	ast.Inspect(file, func(n ast.Node) bool {
		if n != nil {
			nodes = append(nodes, fmt.Sprintf("%T %d", n, fset.PositionFor(n.Pos(), false).Line))
		}
		_, body := n.(*ast.BlockStmt)
		return !body
	})
	return nodes, err
}
