package pattern

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/analyzers/source"
)

// whereSteps is what one evaluation counts towards maxSteps.
const whereSteps = 20

// where evaluates a rule's condition on the present bindings.
func (m *matcher) where(rule *Rule, matched *tree) (bool, error) {
	if rule.where == nil {
		return true, nil
	}
	m.steps += whereSteps
	if m.env == nil {
		m.env = &cond.Env{}
		if m.names.Env != nil {
			*m.env = *m.names.Env
		}
	}
	env := m.env
	env.Func = m.names.Func(matched.pos())
	env.Holes = map[string]cond.Hole{}
	for _, b := range m.bound {
		if b.pkg == nil {
			env.Holes[b.name] = hole{m.names, b.items, rule.imports}
		}
	}
	return rule.where.Eval(env)
}

// A hole is bound code as a condition sees it. A run of one node is that
// node; any other run has a text, but no kind, value or type.
type hole struct {
	file    *names
	items   []*tree
	imports map[string]string
}

func (h hole) node() ast.Node {
	if len(h.items) != 1 {
		return nil
	}
	if only := h.items[0]; only.kind == spreadKind {
		return only.kids[0].src
	}
	return h.items[0].unparen().src
}

func (h hole) Text() string { return textOf(h.file.File, h.items) }

func textOf(file *source.File, items []*tree) string {
	// The gaps in a loop's header have no position.
	for len(items) > 0 && !items[0].pos().IsValid() {
		items = items[1:]
	}
	for len(items) > 0 && !items[len(items)-1].pos().IsValid() {
		items = items[:len(items)-1]
	}
	if len(items) == 0 {
		return ""
	}
	return file.Text(span{items[0].pos(), items[len(items)-1].end()})
}

func (h hole) Kind() string {
	if t := reflect.TypeOf(h.node()); t != nil && t.Kind() == reflect.Pointer {
		return t.Elem().Name()
	}
	return ""
}

func (h hole) Value() constant.Value { return literalValue(h.node()) }

func literalValue(node ast.Node) constant.Value {
	switch n := node.(type) {
	case *ast.BasicLit:
		return constant.MakeFromLiteral(n.Value, n.Kind, 0)
	case *ast.UnaryExpr:
		if lit, ok := n.X.(*ast.BasicLit); ok && lit.Kind != token.STRING && (n.Op == token.SUB || n.Op == token.ADD) {
			return constant.UnaryOp(n.Op, literalValue(lit), 0)
		}
	case *ast.Ident:
		if n.Name == "true" || n.Name == "false" {
			return constant.MakeBool(n.Name == "true")
		}
	}
	return nil
}

func (h hole) Type() (string, error) {
	t, _, err := h.typeOf()
	if t == nil {
		return "", err
	}
	return cond.Spelling(types.TypeString(unaliased(t), nil)), nil
}

// unaliased resolves the aliases that a type is a pointer to, or a collection of.
func unaliased(t types.Type) types.Type {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return types.NewPointer(unaliased(t.Elem()))
	case *types.Slice:
		return types.NewSlice(unaliased(t.Elem()))
	case *types.Chan:
		return types.NewChan(t.Dir(), unaliased(t.Elem()))
	case *types.Map:
		return types.NewMap(unaliased(t.Key()), unaliased(t.Elem()))
	default:
		return t
	}
}

// typeOf returns nil for code that has no type, such as a statement or a package's name.
func (h hole) typeOf() (types.Type, *source.Types, error) {
	expr, ok := h.node().(ast.Expr)
	if field, isField := h.node().(*ast.Field); isField {
		expr, ok = field.Type, true
	}
	if _, isPair := expr.(*ast.KeyValueExpr); !ok || isPair {
		return nil, nil, nil
	}
	loaded, err := h.file.Types(expr)
	if err != nil {
		return nil, nil, err
	}
	t := loaded.Info.TypeOf(expr)
	if t != nil && t != types.Typ[types.Invalid] {
		return types.Default(types.Unalias(t)), loaded, nil
	}
	if id, ok := expr.(*ast.Ident); ok {
		_, defines := loaded.Info.Defs[id]
		switch object := loaded.Info.ObjectOf(id); object.(type) {
		case *types.PkgName, *types.Builtin, *types.Label:
			return nil, nil, nil
		case nil:
			if defines || id.Name == "_" {
				return nil, nil, nil
			}
		}
	}
	if lit, ok := expr.(*ast.BasicLit); ok && lit.Kind == token.STRING { // a tag or an import path
		return types.Typ[types.String], loaded, nil
	}
	return nil, nil, fmt.Errorf("line %d: the type of %.40q is not known; does the package compile?", h.file.Fset.Position(expr.Pos()).Line, h.Text())
}

func (h hole) Implements(name string) (bool, error) {
	t, loaded, err := h.typeOf()
	if t == nil {
		return false, err
	}
	object, err := h.lookup(loaded, name)
	if err != nil {
		return false, err
	}
	if _, isType := object.(*types.TypeName); !isType || !types.IsInterface(object.Type()) {
		return false, fmt.Errorf("implements: %q is not an interface; name one such as \"error\" or \"net/http.Handler\"", name)
	}
	if _, several := t.(*types.Tuple); several || t == types.Typ[types.UntypedNil] {
		return false, nil
	}
	return types.Implements(t, object.Type().Underlying().(*types.Interface)), nil
}

// lookup finds "error", a name of the file's own package, or path.Name, where a qualifier may stand for the path.
func (h hole) lookup(loaded *source.Types, name string) (types.Object, error) {
	dot := strings.LastIndex(name, ".")
	if dot < 0 {
		if object := types.Universe.Lookup(name); object != nil {
			return object, nil
		}
		return loaded.Lookup(loaded.Package.Path(), name)
	}
	path, name := name[:dot], name[dot+1:]
	if q, _ := qualify(&tree{text: path}, &tree{text: name}, h.imports); q != nil && len(q.paths) == 1 {
		path = q.paths[0]
	}
	object, err := loaded.Lookup(path, name)
	if err != nil {
		return nil, fmt.Errorf("implements: %w", err)
	}
	return object, nil
}
