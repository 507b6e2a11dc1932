package source

import (
	"go/parser"
	"go/token"
	"strings"
	"testing"
)

func TestLocalInALongFunction(t *testing.T) {
	code := "package p\nfunc f(arg int) {\n" + strings.Repeat("g()\n", longDecl) + "{ inner := 1 }\nfor key := range 1 { fmt := 1; here() }\nlate := 1\n}"
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "p.go", code, 0)
	if err != nil {
		t.Fatal(err)
	}
	f, pos := &File{Fset: fset, Syntax: syntax}, syntax.FileStart+token.Pos(strings.Index(code, "here"))
	for name, want := range map[string]bool{"arg": true, "key": true, "fmt": true, "inner": false, "late": false, "g": false} {
		if got := f.Local(name, pos) != nil; got != want {
			t.Errorf("%s is local: %v; want %v", name, got, want)
		}
	}
}
