package cond

import (
	"errors"
	"fmt"
	"go/constant"
	"math"
	"reflect"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/vm/runtime"
)

// A function is called from rewritten syntax. expr's values are untyped; the
// checker has already proved what can be known of them.
type function func(env *Env, args []any) (any, error)

var functions = sync.OnceValue(func() conf.FunctionsTable {
	table := conf.FunctionsTable{}
	for name, f := range map[string]function{
		"step": step, "read": metering((*meter).read), "build": metering((*meter).build), "compare": metering((*meter).compare),
		"content": onFile("content", content), "mode": onFile("mode", mode), "glob": glob, "exists": exists,
		"matches": matches, "capture": capture, "captureAll": captureAll, "substitute": substitute,

		"fileContains": fileContains, "fileMatches": fileMatches, "splitFile": splitFile, "captureAllInFile": captureAllInFile,

		"readFile": readFile, "staleCitations": staleCitations,
		"fromYAML": decoder("fromYAML", func(env *Env) func(string) (any, error) { return env.FromYAML }),
		"fromTOML": decoder("fromTOML", func(env *Env) func(string) (any, error) { return env.FromTOML }),

		"text":       onHole(func(h Hole) (any, error) { return h.Text(), nil }),
		"kind":       onHole(func(h Hole) (any, error) { return h.Kind(), nil }),
		"type":       onHole(func(h Hole) (any, error) { return h.Type() }),
		"constant":   onHole(isConstant),
		"implements": implements,

		"value":       onHole(func(h Hole) (any, error) { return plainValue(h.Value()), nil }),
		"valueText":   onHole(valueText),
		"valueString": onHole(valueString),
		"valueNumber": onHole(valueNumber),
	} {
		table["$"+name] = &builtin.Function{Name: name, Func: func(args ...any) (any, error) { return f(args[0].(*Env), args[1:]) }}
	}
	return table
})

func runConfig() *conf.Config {
	config := conf.New(Env{}) // Given a pointer, expr would look up each field by name as it runs.
	config.Functions, config.Optimize = functions(), false
	return config
}

// step charges for one turn of a loop, and for the item that the turn makes.
func step(env *Env, args []any) (any, error) {
	if _, isTest := args[1].(bool); !isTest {
		env.meter.built += itemSize
		if err := env.meter.build(args[1]); err != nil {
			return nil, err
		}
	}
	return args[1], env.meter.charge(stepCost * int64(args[0].(int)))
}

// metering passes a value on, after charging for it.
func metering(charge func(*meter, any) error) function {
	return func(env *Env, args []any) (any, error) { return args[0], charge(&env.meter, args[0]) }
}

// onFile reads a field that a file supplies on demand. Any other value, such as a decoded map, has its own.
func onFile(name string, read func(*Env, File) (string, error)) function {
	return func(env *Env, args []any) (any, error) {
		if optional := args[1].(bool); optional && args[0] == nil {
			return nil, nil
		}
		if f, ok := args[0].(File); ok {
			return read(env, f)
		}
		return runtime.Fetch(args[0], name), nil
	}
}

func content(env *Env, f File) (string, error) {
	if f.Read == nil {
		return "", nil
	}
	text, err := f.Read()
	env.meter.grant(f.Path, len(text))
	return text, err
}

func mode(_ *Env, f File) (string, error) {
	if f.Mode == nil {
		return "", errors.New("the file's mode is not known here")
	}
	return f.Mode()
}

func glob(env *Env, args []any) (any, error) {
	path, pattern := args[0].(string), args[1].(string)
	if err := errors.Join(validGlob(pattern), env.meter.charge(int64(len(path))*int64(len(pattern)))); err != nil {
		return nil, err
	}
	return doublestar.MatchUnvalidated(pattern, path), nil
}

func validGlob(pattern string) error {
	// Alternatives multiply, so their number bounds the time of a match.
	if !doublestar.ValidatePattern(pattern) || strings.Count(pattern, "{") > 4 {
		return fmt.Errorf("bad glob %q; close every [ and {, and use at most four {…}", pattern)
	}
	return nil
}

func exists(env *Env, args []any) (any, error) {
	pattern := args[0].(string)
	if err := errors.Join(validGlob(pattern), env.meter.charge(existsCost)); err != nil {
		return nil, err
	}
	if env.Exists == nil {
		return nil, errors.New("exists() has no repository to look in")
	}
	return env.Exists(pattern)
}

func onHole(read func(Hole) (any, error)) function {
	return func(env *Env, args []any) (any, error) {
		hole, bound := env.Holes[args[0].(string)]
		if !bound {
			return nil, fmt.Errorf("$%s is not a hole of the pattern that matched", args[0])
		}
		return read(hole)
	}
}

func implements(env *Env, args []any) (any, error) {
	return onHole(func(h Hole) (any, error) { return h.Implements(args[1].(string)) })(env, args)
}

func isConstant(h Hole) (any, error) {
	if h, ok := h.(ConstantHole); ok {
		return h.Constant()
	}
	return nil, errors.New("this matcher cannot tell whether a hole is a constant")
}

func plainValue(value constant.Value) any {
	if value == nil {
		return nil
	}
	switch value.Kind() {
	case constant.String, constant.Bool:
		return constant.Val(value)
	case constant.Int, constant.Float:
		if n, exact := constant.Int64Val(constant.ToInt(value)); exact {
			return int(n)
		}
		n, _ := constant.Float64Val(value)
		return n
	}
	return nil
}

func valueText(h Hole) (any, error) {
	if plainValue(h.Value()) == nil {
		return nil, nil
	}
	return valueString(h)
}

func valueString(h Hole) (any, error) {
	if value := plainValue(h.Value()); value != nil {
		return fmt.Sprint(value), nil
	}
	return "", nil
}

func valueNumber(h Hole) (any, error) {
	value := plainValue(h.Value())
	if kind := reflect.ValueOf(value).Kind(); kind != reflect.Int && kind != reflect.Float64 {
		return math.NaN(), nil
	}
	return value, nil
}
