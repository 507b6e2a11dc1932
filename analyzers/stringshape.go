package analyzers

import (
	"cmp"
	"go/ast"
	"slices"
)

type stringShapeOptions struct {
	Call     regex  `json:"call" doc:"The calls that have an argument to check, by their callee."`
	Argument int    `json:"argument" doc:"Which argument, from 1. Absent means the first that is a string literal."`
	Pairs    regex  `json:"pairs" doc:"The calls in which keys and values alternate after any message, as in log/slog. The keys are checked."`
	Literal  regex  `json:"literal" doc:"The composite literals to check, by their type."`
	Field    string `json:"field" doc:"The field of those literals whose value is checked. Absent means their keys."`
	Style    string `json:"style" of:"kebab snake upper-snake camel pascal" doc:"How the string joins its words."`
	Require  regex  `json:"require" doc:"What the string must match."`
	Forbid   regex  `json:"forbid" doc:"What the string must not match."`
	Problem  string `json:"problem" doc:"What the message says of the string, in place of the style or regular expression."`
}

func stringShape() kind {
	const doc = `Reports string literals of the wrong shape in a given argument, key or field: log keys, metric names, error texts.

Callees and types are matched as they are written, with a package under its customary name and no arguments: logger.With().Info. Constants and computed strings are not followed.`
	return define("stringshape", doc, stringShapeOptions{}, stringShapeOptions.check)
}

func (o stringShapeOptions) validate() error {
	switch {
	case !o.Call.Given() && !o.Pairs.Given() && !o.Literal.Given():
		return optionError("call", "no string would be checked; give call, pairs or literal")
	case o.Style == "" && !o.Require.Given() && !o.Forbid.Given():
		return optionError("style", "every string would pass; give style, require or forbid")
	}
	return nil
}

func (o stringShapeOptions) check(f *file) {
	for node := range ast.Preorder(f.Syntax) {
		var found []ast.Expr
		switch n := node.(type) {
		case *ast.CallExpr:
			found = o.arguments(f, n)
		case *ast.CompositeLit:
			found = o.elements(f, n)
		}
		for _, expr := range found {
			text, ok := stringValue(expr)
			if problem := (shape{o.Style, o.Require, o.Forbid}).problem(text); ok && problem != "" {
				f.report(expr, "%q %s", text, cmp.Or(o.Problem, problem))
			}
		}
	}
}

func (o stringShapeOptions) arguments(f *file, call *ast.CallExpr) []ast.Expr {
	first := slices.IndexFunc(call.Args, isString)
	if first < 0 {
		return nil
	}
	callee := f.spelling(call.Fun)
	if i := cmp.Or(o.Argument, first+1) - 1; i < len(call.Args) && o.Call.Matches(callee) {
		return call.Args[i : i+1]
	}
	if !o.Pairs.Matches(callee) || call.Ellipsis.IsValid() {
		return nil
	}
	// Only With takes pairs without a message before them.
	if keys, ok := keysOf(f, call.Args[first+1:]); ok {
		return keys
	}
	if keys, ok := keysOf(f, call.Args); ok && lastName(call.Fun) == "With" {
		return keys
	}
	return nil
}

// keysOf returns the keys of alternating arguments, or false if they do not alternate.
func keysOf(f *file, args []ast.Expr) ([]ast.Expr, bool) {
	var keys []ast.Expr
	for len(args) > 0 {
		if attribute, ok := args[0].(*ast.CallExpr); ok {
			if found, ok := f.member(attribute.Fun); ok && found.owner == "log/slog" {
				args = args[1:]
				continue
			}
		}
		if len(args) == 1 || !isString(args[0]) {
			return nil, false
		}
		keys, args = append(keys, args[0]), args[2:]
	}
	return keys, true
}

func (o stringShapeOptions) elements(f *file, literal *ast.CompositeLit) []ast.Expr {
	if literal.Type == nil || !o.Literal.Given() || !o.Literal.Matches(f.spelling(literal.Type)) {
		return nil
	}
	var found []ast.Expr
	for _, element := range literal.Elts {
		switch pair, ok := element.(*ast.KeyValueExpr); {
		case ok && o.Field == "":
			found = append(found, pair.Key)
		case ok && isIdent(pair.Key, o.Field):
			found = append(found, pair.Value)
		}
	}
	return found
}

func isString(expr ast.Expr) bool {
	_, ok := stringValue(expr)
	return ok
}
