package gotypes_test

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/types"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang/gotypes"
)

type files map[string]string

const goMod = "module m\n\ngo 1.24\n"

func (f files) tree() fs.FS {
	tree := fstest.MapFS{}
	for name, content := range f {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return tree
}

func parse(t *testing.T, loader *gotypes.Loader, tree fs.FS, name string) *source.File {
	t.Helper()
	content, err := fs.ReadFile(tree, name)
	if err != nil {
		t.Fatal(err)
	}
	syntax, err := parser.ParseFile(loader.FileSet(), name, content, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return &source.File{Fset: loader.FileSet(), Syntax: syntax, Content: content, Path: name}
}

// probe loads the types around the x of a file's first "_ = x".
func probe(t *testing.T, loader *gotypes.Loader, tree fs.FS, name string) (*source.Types, types.Type, error) {
	t.Helper()
	f := parse(t, loader, tree, name)
	for node := range ast.Preorder(f.Syntax) {
		if assign, ok := node.(*ast.AssignStmt); ok && f.Text(assign.Lhs[0]) == "_" {
			loaded, err := loader.Open(tree).File(t.Context(), f)(assign.Rhs[0])
			if err != nil {
				return nil, nil, err
			}
			return loaded, loaded.Info.TypeOf(assign.Rhs[0]), nil
		}
	}
	t.Fatalf("%s has no _ = x", name)
	return nil, nil, nil
}

// expect probes a file for a type, or for an error that contains what follows "error: ".
func expect(t *testing.T, loader *gotypes.Loader, tree fs.FS, name, want string) {
	t.Helper()
	_, got, err := probe(t, loader, tree, name)
	if reason, fails := strings.CutPrefix(want, "error: "); fails && (err == nil || !strings.Contains(err.Error(), reason)) ||
		!fails && (err != nil || got.String() != want) {
		t.Errorf("%s: got %v, error %v; want %s", name, got, err, want)
	}
}

func TestProjects(t *testing.T) {
	const use = "package p\nfunc f() { _ = v }\n"
	importing := func(path string) string { return "package p\nimport \"" + path + "\"\nfunc f() { _ = lib.V }\n" }
	lib := func(typ string) string { return "package lib\nvar V " + typ + "\n" }
	twins := files{
		"go.mod": goMod,
		"on.go":  "//go:build fast\n\npackage p\nvar v int8\nfunc f() { _ = v }", "off.go": "//go:build !fast\n\npackage p\nvar v int16\nfunc f() { _ = v }",
	}
	cgo := func(expr string) files {
		return files{"go.mod": goMod, "p.go": "package p\nimport \"C\"\ntype box struct{ n C.int; s string }\nfunc f(b box) { C.free(nil); _ = " + expr + " }"}
	}
	broken := func(typ string) files {
		return files{"p.go": use + "type T int\ntype U int\nvar v " + typ, "broken.go": "package p\nfunc (T) Error() string { {"}
	}
	missing := func(expr string) files {
		return files{"go.mod": goMod, "p.go": "package p\nimport \"gone.example/lib\"\ntype E struct{ lib.Base }\ntype F struct{ l lib.T }\n" +
			"func f(e E, f F, l []lib.T) { lib.Do(); _ = " + expr + " }"}
	}
	tests := []struct {
		name, file string
		files      files
		want       string
	}{
		{"no go.mod", "p.go", files{"p.go": "package p\nimport \"os\"\nfunc f() { _ = os.Stdin }"}, "*os.File"},
		{"no go.mod and a third party", "p.go", files{"p.go": importing("x.example/lib")}, "error: there is no go.mod"},
		{"the standard library's vendor", "p.go", files{"p.go": "package p\nimport \"net/http\"\nfunc f(r *http.Request) { _ = r.TLS.PeerCertificates }"}, "[]*crypto/x509.Certificate"},
		{"a nested module", "sub/p/p.go", files{"go.mod": goMod, "sub/go.mod": "module other\n", "sub/p/p.go": use + "type T int\nvar v T"}, "other/p.T"},
		{"a module named like a standard folder", "p.go", files{"go.mod": "module database\n", "p.go": importing("database"), "lib.go": lib("int")}, "int"},
		{"go.work with no root module", "a/p.go", files{
			"go.work": "go 1.24\nuse ./a\nuse ./b\n", "a/go.mod": "module x.example/a\n", "a/p.go": importing("x.example/b/lib"),
			"b/go.mod": "module x.example/b\n", "b/lib/lib.go": lib("int8"),
		}, "int8"},
		{"a module that go.work leaves out", "a/p.go", files{
			"go.work": "go 1.24\nuse ./b\n", "a/go.mod": "module x.example/a\n", "a/p.go": importing("x.example/b/lib"),
			"b/go.mod": "module x.example/b\n", "b/lib/lib.go": lib("int8"),
		}, "error: no module in go.mod has it"},
		{"vendor", "p.go", files{
			"go.mod": goMod + "require x.example/lib v1.0.0\n", "p.go": importing("x.example/lib"),
			"vendor/modules.txt": "", "vendor/x.example/lib/lib.go": lib("uint"),
		}, "uint"},
		{"a replacement outside the repository", "p.go", files{
			"go.mod": goMod + "require x.example/lib v1.0.0\nreplace x.example/lib => ../lib\n", "p.go": importing("x.example/lib"),
		}, "error: outside the repository"},
		{"an import path that climbs", "p.go", files{"go.mod": goMod, "p.go": importing("m/../../lib")}, "error: malformed import path"},
		{"a newer go.mod", "p.go", files{"go.mod": "module m\ngo 1.999\nnovelty x\n", "p.go": use + "var v int"}, "int"},
		{"a newer go.mod and go.work keep their replacements", "p.go", files{
			"go.work": "go 1.999\nuse .\nnovelty (\nx\n)\n", "p.go": importing("x.example/lib"), "lib/lib.go": lib("bool"),
			"go.mod": "module m\ngo 1.999.1\nnovelty x\nrequire x.example/lib v1.0.0\nreplace x.example/lib => ./lib\n",
		}, "bool"},
		{"a broken go.mod", "p.go", files{"go.mod": "modul m\n", "p.go": use + "var v int"}, "error: go.mod:1"},
		{"a windows file", "p_windows.go", files{"p_windows.go": "package p\nimport \"syscall\"\nfunc f() { _ = syscall.Stdin }"}, "syscall.Handle"},
		{"the twin with the tag", "on.go", twins, "int8"},
		{"the twin without it", "off.go", twins, "int16"},
		{"a tag that an import needs too", "p.go", files{
			"go.mod": goMod, "p.go": "//go:build e2e && !linux\n\n" + importing("m/lib"), "lib/lib.go": "//go:build e2e\n\n" + lib("bool"),
		}, "bool"},
		{"a generator", "gen.go", files{"gen.go": "//go:build ignore\n\n" + use + "var v int8", "a.go": "//go:build ignore\n\npackage p\nvar v int"}, "int8"},
		{"never built", "p.go", files{"p.go": "//go:build linux && windows\n\n" + use}, "error: no build configuration"},
		{"a test's helper", "a_test.go", files{"a_test.go": use, "b_test.go": "package p\nvar v int"}, "int"},
		{"a test's helper, from outside the tests", "a.go", files{"a.go": use, "b_test.go": "package p\nvar v int"}, "error: a.go:2: undefined: v"},
		{"Go beside cgo", "p.go", cgo("b.s"), "string"},
		{"a C type", "p.go", cgo("b.n"), "error: does not run cgo"},
		{"beside a file that does not parse", "p.go", broken("U"), "example.U"},
		{"methods in a file that does not parse", "p.go", broken("T"), "error: broken.go:2"},
		{"beside a missing import", "p.go", missing("f"), "m.F"},
		{"embedding from a missing import", "p.go", missing("e"), `error: import "gone.example/lib"`},
		{"an element from a missing import", "p.go", missing("l"), `error: import "gone.example/lib"`},
		{"a value from a missing import", "p.go", missing("lib.V"), `error: import "gone.example/lib"`},
		{"a missing import named unlike its path", "p.go", files{"go.mod": goMod, "p.go": importing("gone.example/lib/v1")}, `error: import "gone.example/lib/v1"`},
		{"a type error", "p.go", files{"p.go": "package p\nfunc f(a int, b string) { _ = a + b }"}, "error: mismatched types"},
		{"an import cycle", "p.go", files{
			"go.mod": goMod, "p.go": importing("m/lib"),
			"lib/lib.go": "package lib\nimport \"m/back\"\nvar V = back.V", "back/back.go": "package back\nimport \"m/lib\"\nvar V = lib.V",
		}, "error: back/back.go:3"},
	}
	loader := gotypes.New(gotypes.Options{Env: os.Environ()})
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			expect(t, loader, test.files.tree(), test.file, test.want)
		})
	}
}

func TestWithoutGo(t *testing.T) {
	loader := gotypes.New(gotypes.Options{Env: []string{"PATH=" + t.TempDir()}})
	expect(t, loader, files{"p.go": "package p\nfunc f(err error) { _ = err }"}.tree(), "p.go", "error")
	expect(t, loader, files{"p.go": "package p\nimport \"io\"\nfunc f() { _ = io.EOF }"}.tree(), "p.go", "error: no go command on PATH")
}

func TestExamplesBorrowTheProject(t *testing.T) {
	project := files{"go.mod": goMod, "lib/lib.go": "package lib\ntype T int\nvar V T"}
	loader := gotypes.New(gotypes.Options{Env: os.Environ(), Project: project.tree()})
	expect(t, loader, files{"p.go": "package p\nimport \"m/lib\"\nfunc f() { _ = lib.V }"}.tree(), "p.go", "m/lib.T")
}

func TestLookupSeesTheFilesOwnPackage(t *testing.T) {
	tree := files{
		"go.mod":     goMod,
		"p/p.go":     "package p\ntype T struct{}\nfunc (T) Clone() T { return T{} }\nfunc f() { _ = T{} }",
		"api/api.go": "package api\nimport \"m/p\"\ntype Cloner interface{ Clone() p.T }",
	}.tree()
	loaded, typ, err := probe(t, gotypes.New(gotypes.Options{Env: os.Environ()}), tree, "p/p.go")
	if err != nil {
		t.Fatal(err)
	}
	cloner, err := loaded.Lookup("m/api", "Cloner")
	if err != nil || !types.Implements(typ, cloner.Type().Underlying().(*types.Interface)) {
		t.Errorf("%v does not implement %v (error %v)", typ, cloner, err)
	}
	if object, err := loaded.Lookup("io", "Nothing"); object != nil || err != nil {
		t.Errorf("Lookup(io.Nothing) = %v, %v; want nil, nil", object, err)
	}
}

// A spy records the Go files that are opened.
type spy struct {
	tree   fs.FS
	mu     sync.Mutex
	opened []string
}

func (s *spy) Open(name string) (fs.File, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if strings.HasSuffix(name, ".go") && !slices.Contains(s.opened, name) {
		s.opened = append(s.opened, name)
	}
	return s.tree.Open(name)
}

func TestReadsOnlyWhatIsMentioned(t *testing.T) {
	tree := &spy{tree: files{
		"go.mod":    goMod,
		"p.go":      "package p\nimport (\"m/a\"; \"m/b\")\nfunc f() { _ = a.Near() }\nfunc g() { b.Far() }",
		"p_test.go": "package p",
		"a/a.go":    "package a\nimport \"m/b\"\nfunc Near() int { return b.Far() }\nvar Other b.T",
		"b/b.go":    "package b\ntype T int\nfunc Far() int { return 0 }",
	}.tree()}
	expect(t, gotypes.New(gotypes.Options{Env: os.Environ()}), tree, "p.go", "int")
	if want := []string{"p.go", "a/a.go"}; !slices.Equal(tree.opened, want) {
		t.Errorf("opened %v, want %v", tree.opened, want)
	}
}

func TestTreesShareDependenciesButNotTheirOwnCode(t *testing.T) {
	loader := gotypes.New(gotypes.Options{Env: os.Environ()})
	var elements []types.Type
	for _, want := range []string{"[]time.Duration", "chan time.Duration"} {
		tree := files{
			"go.mod": goMod, "p.go": "package p\nimport \"m/lib\"\nfunc f() { _ = lib.V }",
			"lib/lib.go": "package lib\nimport \"time\"\nvar V " + want,
		}.tree()
		_, got, err := probe(t, loader, tree, "p.go")
		if err != nil || got.String() != want {
			t.Fatalf("got %v, error %v; want %s", got, err, want)
		}
		elements = append(elements, got.(interface{ Elem() types.Type }).Elem())
	}
	if elements[0] != elements[1] {
		t.Error("time.Duration was checked twice")
	}
}

func TestCancelled(t *testing.T) {
	loader := gotypes.New(gotypes.Options{Env: os.Environ()})
	tree := files{"p.go": "package p\nimport \"io\"\nfunc f() { _ = io.EOF }"}.tree()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := loader.Open(tree).File(ctx, parse(t, loader, tree, "p.go"))(nil); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, want %v", err, context.Canceled)
	}
	expect(t, loader, tree, "p.go", "error")
}
