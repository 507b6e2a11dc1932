package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"testing"
)

const scoped = `package p

import (
	"example.com/go-log"
	log "example.com/other"
)

var a, b, c, T, K = 1, 2, 3, 4, 5

type List[T any] struct{ next *List[T] }

func (l *List[K]) f(a int) (b int) {
	_ = []int{a, b, c, T}
	var _ K
	{
		c := c
		a, K := a, c
		_, _ = K, a
	}
	_ = c
	if c := c; c > 0 {
		_ = c
	} else if T := c; T > c {
		_ = T
	}
	for c, T := range []int{c, T} {
		_, _ = c, T
	}
	for c := c; c < T; c++ {
	}
	switch c := any(c).(type) {
	case int:
		T := c
		_ = T
	default:
		_, _ = c, T
	}
	select {
	case c := <-make(chan int, c):
		_ = c
	default:
		_ = c
	}
	_ = func(c int) (T int) { return c + T }(c + T)
	type T struct{ *T }
label:
	c := c
	_ = c
	goto label
}

func g() { _ = a + b + c + T + K; log.Print() }
`

func parseScoped(t *testing.T) *File {
	t.Helper()
	fset := token.NewFileSet()
	syntax, err := parser.ParseFile(fset, "p.go", scoped, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return &File{Fset: fset, Syntax: syntax, Content: []byte(scoped)}
}

func TestNamesResolveAsInGoTypes(t *testing.T) {
	f := parseScoped(t)
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	pkg, _ := (&types.Config{Error: func(error) {}}).Check("p", f.Fset, []*ast.File{f.Syntax}, info) // The imports fail.
	compared := 0
	for id, object := range info.Uses {
		if len(id.Name) > 1 || object.Pos() == token.NoPos {
			continue
		}
		got := f.Local(id.Name, id.Pos())
		if object.Parent() == pkg.Scope() && got == nil {
			got = f.TopLevel(id.Name)
		}
		if compared++; got == nil || got.Pos() != object.Pos() {
			t.Errorf("%s at %s is declared at %s; got %v", id.Name, f.Fset.Position(id.Pos()), f.Fset.Position(object.Pos()), got)
		}
	}
	if compared < 40 {
		t.Errorf("compared only %d names", compared)
	}
}

func TestAWrittenImportNameWins(t *testing.T) {
	f := parseScoped(t)
	if got, _ := f.Package(&ast.Ident{Name: "log"}); got != "example.com/other" {
		t.Errorf("log is %q; want example.com/other", got)
	}
}

func TestEnclosingIsEveryNodeAround(t *testing.T) {
	f := parseScoped(t)
	for pos := f.Syntax.Name.End(); pos < f.Syntax.FileEnd; pos++ {
		var want []ast.Node
		for _, decl := range f.Syntax.Decls {
			ast.Inspect(decl, func(n ast.Node) bool {
				inside := n != nil && n.Pos() <= pos && pos < n.End()
				if inside {
					want = append(want, n)
				}
				return inside
			})
		}
		if got := f.Enclosing(pos); !slices.Equal(got, want) {
			t.Fatalf("at %s: got %d nodes; want %d", f.Fset.Position(pos), len(got), len(want))
		}
	}
}
