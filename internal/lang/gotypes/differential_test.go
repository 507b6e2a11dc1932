package gotypes_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"

	"github.com/lore/lore/internal/lang/gotypes"
)

var (
	checkout = flag.String("checkout", "", "compare with go/packages in this `folder` instead of the fixture")
	patterns = flag.String("packages", "./...", "the packages to compare")
)

// fullLoad returns a folder and its packages as go/packages has them, with every dependency checked from source.
func fullLoad(t *testing.T) (string, []*packages.Package) {
	t.Helper()
	dir := *checkout
	if dir == "" {
		archive, err := txtar.ParseFile("testdata/language.txtar")
		if err != nil {
			t.Fatal(err)
		}
		tree, err := txtar.FS(archive)
		if err != nil {
			t.Fatal(err)
		}
		dir = t.TempDir()
		if err := os.CopyFS(dir, tree); err != nil {
			t.Fatal(err)
		}
	}
	loaded, err := packages.Load(&packages.Config{
		Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: dir, Tests: true,
		Env: append(os.Environ(), "GOOS=linux", "GOARCH=amd64", "CGO_ENABLED=0"),
	}, strings.Fields(*patterns)...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("go/packages cannot load %s: %v", dir, err)
	}
	return dir, loaded
}

// ownFiles returns the files for which a package is the smallest build, by their paths from dir.
func ownFiles(dir string, p *packages.Package) map[string]*ast.File {
	files := map[string]*ast.File{}
	for _, syntax := range p.Syntax {
		name, err := filepath.Rel(dir, p.Fset.File(syntax.FileStart).Name())
		if err == nil && filepath.IsLocal(name) && strings.HasSuffix(name, "_test.go") == strings.Contains(p.ID, " [") {
			files[filepath.ToSlash(name)] = syntax
		}
	}
	return files
}

func TestEqualsAFullLoad(t *testing.T) {
	t.Parallel()
	dir, loaded := fullLoad(t)
	t.Run("types", func(t *testing.T) { compareTypes(t, dir, loaded) })
	t.Run("findings", func(t *testing.T) { compareFindings(t, dir, loaded) })
}

func compareTypes(t *testing.T, dir string, loaded []*packages.Package) {
	loader := gotypes.New(gotypes.Options{Env: os.Environ()})
	tree := loader.Open(os.DirFS(dir))
	files, compared := 0, 0
	for _, p := range loaded {
		for name, full := range ownFiles(dir, p) {
			files++
			f := parse(t, loader, os.DirFS(dir), name)
			typesOf := tree.File(t.Context(), f)
			// Last first, so that most declarations are asked for before those that they use.
			for i, decl := range slices.Backward(f.Syntax.Decls) {
				lazy, err := typesOf(decl)
				if err != nil {
					t.Errorf("%s: %v", name, err)
					continue
				}
				got, want := describe(f.Fset, lazy.Info, decl), describe(p.Fset, p.TypesInfo, full.Decls[i])
				compared += len(want)
				for j := range want {
					if got[j] != want[j] {
						t.Errorf("%s:\n got %s\nwant %s", name, got[j], want[j])
						break
					}
				}
			}
		}
	}
	if compared < 400 {
		t.Errorf("only %d expressions were compared", compared)
	}
	t.Logf("compared %d expressions in %d files", compared, files)
}

// describe gives a line for each expression of a declaration, with all that a rule can learn of it.
func describe(fset *token.FileSet, info *types.Info, decl ast.Decl) []string {
	var lines []string
	if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.IMPORT {
		return nil
	}
	for node := range ast.Preorder(decl) {
		expr, ok := node.(ast.Expr)
		if !ok {
			continue
		}
		at := fset.PositionFor(expr.Pos(), false)
		line := fmt.Sprintf("%d:%d %T", at.Line, at.Column, expr)
		if t := info.TypeOf(expr); t != nil {
			value := info.Types[expr].Value
			if d, ok := decl.(*ast.GenDecl); ok && d.Tok == token.CONST {
				value = nil // A repeated expression keeps the value of whichever constant was checked last.
			}
			line += fmt.Sprint(" type ", t, " value ", value, " methods ", types.NewMethodSet(t).Len(), " comparable ", types.Comparable(t))
		}
		if id, ok := expr.(*ast.Ident); ok && info.ObjectOf(id) != nil {
			line += " is " + info.ObjectOf(id).String()
			if constant, ok := info.ObjectOf(id).(*types.Const); ok {
				line += " = " + constant.Val().ExactString()
			}
		}
		lines = append(lines, line)
	}
	return lines
}
