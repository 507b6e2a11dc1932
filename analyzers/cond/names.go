package cond

import (
	"errors"
	"reflect"
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"
)

// fileShape and holeShape are what the type checker sees. At run time their
// costly fields are fetched on demand.
type fileShape struct {
	Path    string `expr:"path"`
	OldPath string `expr:"old_path"`
	Status  string `expr:"status"`
	Added   int    `expr:"added"`
	Removed int    `expr:"removed"`
	Content string `expr:"content"`
	Mode    string `expr:"mode"`
}

type holeShape struct {
	Text  string `expr:"text"`
	Kind  string `expr:"kind"`
	Value any    `expr:"value"` // a string, a number or nil
	Type  string `expr:"type"`

	Constant bool `expr:"constant"`
}

// subjects names the types whose fields Reads reports.
var subjects = map[reflect.Type]string{
	reflect.TypeFor[fileShape](): "file",
	reflect.TypeFor[Commit]():    "commit",
	reflect.TypeFor[Line]():      "line",
	reflect.TypeFor[Func]():      "fn",
	reflect.TypeFor[holeShape](): "hole",
}

// variables returns a value of the right type for each name in scope.
func variables(spec Spec) map[string]any {
	names := map[string]any{
		"title": "", "draft": false, "description": "", "labels": []string{}, "author": "",
		"source_branch": "", "target_branch": "", "year": 0, "commits": []Commit{}, "files": []fileShape{},
	}
	switch spec.Scope {
	case OnCommit:
		names["commit"] = Commit{}
	case OnFile:
		names["file"] = fileShape{}
	case OnLine:
		names["file"], names["line"] = fileShape{}, Line{}
	case OnMatch:
		names["file"], names["fn"] = fileShape{}, Func{}
		for _, hole := range spec.Holes {
			names[hole] = holeShape{}
		}
	}
	return names
}

// unreserved lists the functions that exist only where a condition calls them. A
// rule may have used the same word for a hole or in a let before the function was added.
var unreserved = map[string]reflect.Type{
	"read":           reflect.TypeFor[func(string) string](),
	"staleCitations": reflect.TypeFor[func() []string](),
	"fromYAML":       reflect.TypeFor[func(string) any](),
	"fromTOML":       reflect.TypeFor[func(string) any](),
	"capture":        reflect.TypeFor[func(string, string) string](),
	"captureAll":     reflect.TypeFor[func(string, string) []string](),
	"substitute":     reflect.TypeFor[func(string, string, string) string](),
}

// takesRegexp reports whether a function's second argument is a regular expression.
func takesRegexp(function string) bool {
	return function == "capture" || function == "captureAll" || function == "substitute"
}

// declareCalled declares the unreserved functions that a condition calls.
func declareCalled(config *conf.Config, root ast.Node, holes []string) error {
	var err error
	ast.Find(root, func(node ast.Node) bool {
		call, ok := node.(*ast.CallNode)
		if !ok {
			return false
		}
		name := identifier(call.Callee)
		if signature, known := unreserved[name]; known && slices.Contains(holes, name) {
			err = errorAt(call, "%s is a hole of this rule; to call the function, give the hole another name", name)
		} else if known {
			declare(config, name, signature)
		}
		return err != nil
	})
	return err
}

func declare(config *conf.Config, name string, signature reflect.Type) {
	config.Functions[name] = &builtin.Function{Name: name, Types: []reflect.Type{signature}}
}

func checkConfig(spec Spec) *conf.Config {
	config := conf.New(variables(spec))
	declare(config, "glob", reflect.TypeFor[func(string, string) bool]())
	declare(config, "exists", reflect.TypeFor[func(string) bool]())
	if spec.Scope == OnMatch {
		declare(config, "implements", reflect.TypeFor[func(holeShape, string) bool]())
	}
	return config
}

// banned lists expr's builtins that a rule may not call, with the reason.
var banned = map[string]string{
	"now":      "reads the clock; use year, which is the change's own",
	"date":     "depends on the host's time zones; use year",
	"timezone": "depends on the host's time zones; use year",
	"keys":     "depends on the order of a map; use a list",
	"values":   "depends on the order of a map; use a list",
	"toPairs":  "depends on the order of a map; use a list",
	"toJSON":   "is not available in rules; use join",
}

// screen finds the names that no scope allows, and regular expressions too large for the checker to compile.
func screen(root ast.Node, holes []string) error {
	var err error
	regexps := 0
	ast.Find(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BuiltinNode:
			if reason, found := banned[n.Name]; found {
				err = errorAt(n, "%s() %s", n.Name, reason)
			}
		case *ast.BinaryNode:
			if literal, ok := n.Right.(*ast.StringNode); ok && n.Operator == "matches" && err == nil {
				_, size, invalid := parseRegexp(literal.Value)
				if regexps += size; regexps > maxRegexpSize || errors.Is(invalid, errHugeRegexp) {
					err = errorAt(n, "%v", errHugeRegexp)
				}
			}
		case *ast.CallNode:
			if !takesRegexp(identifier(n.Callee)) || len(n.Arguments) < 2 {
				break
			}
			if literal, ok := n.Arguments[1].(*ast.StringNode); ok {
				_, size, invalid := parseRegexp(literal.Value)
				if regexps += size; regexps > maxRegexpSize {
					invalid = errHugeRegexp
				}
				if invalid != nil {
					err = errorAt(literal, "%v", invalid)
				}
			}
		case *ast.IdentifierNode:
			if reason, found := banned[n.Value]; found && !slices.Contains(holes, n.Value) {
				err = errorAt(n, "%s() %s", n.Value, reason)
			} else if n.Value[0] == '$' {
				err = errorAt(n, "unknown name %s; in an expression, a hole is written without the $", n.Value)
			}
		}
		return err != nil
	})
	return err
}
