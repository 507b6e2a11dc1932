package analyzers

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
)

// A symbol names a builtin (println), a member of a package (io/ioutil.ReadAll)
// or a method (net/http.Client.Do). Its name may have wildcards; the owner * is any.
type symbol struct{ owner, name string }

type symbols []symbol

// TypeName is what the reference calls the type.
func (symbols) TypeName() string { return "list of symbols" }

func parseSymbol(text string) (symbol, error) {
	s := splitSymbol(strings.NewReplacer("(*", "", "(", "", ")", "").Replace(text))
	switch {
	case !token.IsIdentifier(strings.ReplaceAll(s.name, "*", "x")), strings.ContainsAny(s.owner, " \t\n\"\\`"),
		s.owner == "" && types.Universe.Lookup(s.name) == nil:
		return s, fmt.Errorf(`%q is not a symbol; want a form such as "println", "fmt.Print*", "io/ioutil.ReadAll" or "net/http.Client.Do"`, text)
	}
	// A short name would silently match nothing.
	short, member, _ := strings.Cut(s.String(), ".")
	member, _, _ = strings.Cut(member, ".")
	paths := source.StandardPaths(short)
	for _, full := range paths {
		named := func(name string) bool { return symbol{name: member}.named(name) }
		if !slices.Contains(paths, short) && slices.ContainsFunc(source.StandardNames(full), named) {
			return s, fmt.Errorf("%q needs its whole import path, such as %q", text, full+s.String()[len(short):])
		}
	}
	return s, nil
}

func splitSymbol(text string) symbol {
	if i := strings.LastIndexByte(text, '.'); i >= 0 {
		return symbol{text[:i], text[i+1:]}
	}
	return symbol{name: text}
}

// newSymbols makes the default of an option.
func newSymbols(texts ...string) symbols {
	list := make(symbols, len(texts))
	for i, text := range texts {
		list[i] = splitSymbol(text)
	}
	return list
}

func (s symbol) String() string { return strings.TrimPrefix(s.owner+"."+s.name, ".") }

func (s symbol) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

func (s *symbol) UnmarshalText(text []byte) (err error) {
	*s, err = parseSymbol(string(text))
	return err
}

// short returns the symbol as code would spell it: ioutil.ReadAll, http.Client.Do.
func (s symbol) short() string {
	if s.owner == "" || s.isMethod() {
		return path.Base(s.String())
	}
	return source.PackageName(s.owner) + "." + s.name
}

// isMethod reports whether the owner ends in an exported type, unlike gopkg.in/yaml.v3.
func (s symbol) isMethod() bool {
	return token.IsExported(strings.TrimPrefix(path.Ext(s.owner), "."))
}

func (s symbol) named(name string) bool {
	ok, _ := path.Match(s.name, name) // parseSymbol admits no malformed pattern.
	return ok
}

func (list symbols) has(found symbol) bool {
	return slices.ContainsFunc(list, func(s symbol) bool {
		return (s.owner == found.owner || s.owner == "*") && s.named(found.name)
	})
}

// member resolves pkg.Name, under any import name, without types.
func (f *file) member(expr ast.Expr) (symbol, bool) {
	if selector, ok := ast.Unparen(expr).(*ast.SelectorExpr); ok {
		if qualifier, ok := selector.X.(*ast.Ident); ok {
			owner, ok := f.Package(qualifier)
			return symbol{owner, selector.Sel.Name}, ok
		}
	}
	return symbol{}, false
}

// is reports whether an expression is that member of that package.
func (f *file) is(expr ast.Expr, owner, name string) bool {
	if lastName(expr) != name {
		return false
	}
	found, ok := f.member(expr)
	return ok && found.owner == owner
}

// isBuiltin reports whether an identifier has the meaning that the language gives it.
func (f *file) isBuiltin(id *ast.Ident) bool {
	return types.Universe.Lookup(id.Name) != nil && f.Local(id.Name, id.Pos()) == nil && !f.packageDeclares(id.Name)
}

// methodNames returns the symbols that a selected method or field goes by: under the
// type that it is selected from, and under the type that declares the method.
func methodNames(info *types.Info, selector *ast.SelectorExpr) symbols {
	selection := info.Selections[selector]
	if selection == nil {
		return nil
	}
	receivers := []types.Type{selection.Recv()}
	if method, ok := selection.Obj().(*types.Func); ok && method.Signature().Recv() != nil {
		receivers = append(receivers, method.Signature().Recv().Type())
	}
	var names symbols
	for _, receiver := range receivers {
		if pointer, ok := types.Unalias(receiver).(*types.Pointer); ok {
			receiver = pointer.Elem()
		}
		if named, ok := types.Unalias(receiver).(*types.Named); ok && named.Obj().Pkg() != nil {
			names = append(names, symbol{named.Obj().Pkg().Path() + "." + named.Obj().Name(), selector.Sel.Name})
		}
	}
	return names
}

// lastName returns the name that an identifier or a selector ends in.
func lastName(expr ast.Expr) string {
	switch e := ast.Unparen(expr).(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// spelling returns a callee or a type as options match it: with a package under its
// customary name, whatever it was imported as, and without arguments.
func (f *file) spelling(expr ast.Expr) string {
	switch e := ast.Unparen(expr).(type) {
	case nil:
		return ""
	case *ast.SelectorExpr:
		if found, ok := f.member(e); ok {
			return found.short()
		}
		return f.spelling(e.X) + "." + e.Sel.Name
	case *ast.StarExpr:
		return "*" + f.spelling(e.X)
	case *ast.CallExpr:
		return f.spelling(e.Fun) + "()"
	case *ast.IndexExpr:
		return f.spelling(e.X)
	}
	return types.ExprString(expr)
}
