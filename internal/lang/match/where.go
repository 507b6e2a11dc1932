package match

import (
	"errors"
	"go/constant"
	gotoken "go/token"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// whereSteps is what one evaluation costs.
const whereSteps = 20

// where evaluates a rule's condition on the present bindings.
func (s *search) where(condition *cond.Program, facts *cond.Env, root *syntax.Node) (bool, error) {
	if condition == nil || !s.spend(whereSteps) {
		return condition == nil, nil
	}
	if s.env == nil {
		s.env = &cond.Env{}
		if facts != nil {
			*s.env = *facts
		}
	}
	env := s.env
	env.Func, env.Holes = s.function(root), map[string]cond.Hole{}
	for _, b := range s.bound {
		env.Holes[b.name] = boundHole{s, b}
	}
	return condition.Eval(env)
}

// function describes the nearest function with a name that is, or is around, a node.
func (s *search) function(n *syntax.Node) cond.Func {
	for n != nil && (!n.Is(syntax.Function) || s.file.NameOf(n) == "") {
		n = n.Parent
	}
	if n == nil {
		return cond.Func{}
	}
	f := cond.Func{Name: s.file.NameOf(n)}
	if class := n.Above(syntax.Class); class != nil {
		f.Receiver = s.file.NameOf(class)
	}
	d, _ := s.file.Enclosing(n.Start)
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return len(occurrences(s.code[d.Start:d.Body], word, 1)) > 0 })
	}
	switch s.file.Language {
	case lang.Python, lang.Ruby:
		f.Exported = !strings.HasPrefix(f.Name, "_")
	case lang.C, lang.CPP:
		f.Exported = !says("static")
	case lang.JavaScript, lang.TypeScript:
		f.Exported = says("export") || n.Kind == "method_definition" && !says("private", "protected") && !strings.HasPrefix(f.Name, "#")
	default:
		f.Exported = says("public", "pub")
	}
	return f
}

// A boundHole is bound code as a condition sees it.
type boundHole struct {
	search *search
	bound  bound
}

var errNoTypes = errors.New("types are Go's alone")

func (h boundHole) Text() string                    { return h.search.text(h.bound) }
func (h boundHole) Type() (string, error)           { return "", errNoTypes }
func (h boundHole) Implements(string) (bool, error) { return false, errNoTypes }

func (h boundHole) Kind() string {
	if n := h.search.node(h.bound); n != nil {
		return n.Kind
	}
	return ""
}

func (h boundHole) Value() constant.Value {
	n := h.search.node(h.bound)
	if n == nil {
		if h.bound.text == "" {
			return nil
		}
		return constant.MakeString(h.bound.text)
	}
	text := h.search.code[n.Start:n.End]
	if n.Is(syntax.String) && !h.search.interpolates(n) {
		_, inside := syntax.Unquote(text)
		return constant.MakeString(strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\t`, "\t", `\r`, "\r").Replace(inside))
	}
	if parts := n.Parts(); !n.Is(syntax.Literal) && (len(parts) != 1 || !parts[0].Is(syntax.Literal) || text[0] != '-') {
		return nil
	}
	if lower := strings.ToLower(text); lower == "true" || lower == "false" {
		return constant.MakeBool(lower == "true")
	}
	digits, negative := strings.CutPrefix(strings.TrimRight(text, "lLuUn"), "-")
	for _, kind := range []gotoken.Token{gotoken.INT, gotoken.FLOAT} {
		if value := constant.MakeFromLiteral(digits, kind, 0); value.Kind() != constant.Unknown && negative {
			return constant.UnaryOp(gotoken.SUB, value, 0)
		} else if value.Kind() != constant.Unknown {
			return value
		}
		digits = strings.TrimRight(digits, "fFdD")
	}
	return nil
}

func (s *search) interpolates(literal *syntax.Node) bool {
	return slices.ContainsFunc(literal.Children, func(n *syntax.Node) bool {
		return strings.HasSuffix(n.Kind, "interpolation") && n.Kind != "escape_interpolation" || n.Kind == "template_substitution"
	})
}

// Constant takes a run to be constant if all of its items are.
func (h boundHole) Constant() (bool, error) {
	s := h.search
	if n := s.node(h.bound); n != nil {
		return s.isConstant(n), nil
	}
	for i := h.bound.from; i < h.bound.to; i = s.nodes[i].After {
		if n := &s.nodes[i]; n.Named && !n.Is(syntax.Comment) && !s.isConstant(n) {
			return false, nil
		}
	}
	return true, nil
}

// isConstant knows literals, operators on constants, names in capitals, and names
// that the file declares const or final with a constant value.
func (s *search) isConstant(n *syntax.Node) bool {
	parts := n.Parts()
	switch {
	case !s.spend(1):
		return false
	case n.Is(syntax.Literal):
		return true
	case n.Is(syntax.String):
		return !s.interpolates(n)
	case n.Is(syntax.Name):
		return s.namesConstant(n)
	case n.Is(syntax.Paren), n.Kind == "concatenated_string", n.Is(syntax.Operator) && (strings.Contains(n.Kind, "binary") || strings.Contains(n.Kind, "unary")):
		return !slices.ContainsFunc(parts, func(part *syntax.Node) bool { return !s.isConstant(part) })
	}
	last := len(parts) - 1
	return last > 0 && parts[last].End == n.End && parts[last].Is(syntax.Name) && isMember(parts[last]) && s.namesConstant(parts[last])
}

func (s *search) namesConstant(n *syntax.Node) bool {
	name := s.code[n.Start:n.End]
	if len(name) > 1 && name == strings.ToUpper(name) && name != strings.ToLower(name) {
		return true
	}
	s.relyOn(name)
	local := s.file.Resolve(name, n).Local
	if local == nil || isMember(n) {
		return false
	}
	value, declaration := local.Parent.Child("value"), local.Parent.Parent
	if value == nil || declaration == nil || value.End > n.Start && value.Start <= n.Start {
		return false
	}
	fixed := slices.ContainsFunc(strings.Fields(s.code[declaration.Start:local.Start]), func(word string) bool {
		return word == "const" || word == "final" || word == "constexpr"
	})
	// Only a declaration above can be followed, so that two that name each other end the search.
	return fixed && (value.End <= n.Start || value.Is(syntax.Literal|syntax.String)) && s.isConstant(value)
}
