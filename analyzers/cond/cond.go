// Package cond compiles and runs the conditions of rules, written in expr.
//
// A condition is type-checked when it is compiled. It cannot read the clock or
// the order of a map, and its work is counted rather than timed, so the same
// input always gives the same answer or the same refusal.
package cond

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"
)

// A Spec is a condition and what it may read.
type Spec struct {
	Source  string
	Scope   Scope
	Gives   Gives
	Holes   []string                   // for OnMatch: the names of the pattern's holes, without $
	Options map[string]json.RawMessage // the constants behind options.NAME

	// WithPath, if set, gives a name such as http.Client its import path, so that a type without one is refused.
	WithPath func(name string) string

	// Kinds, if set, are the values of a hole's kind in a language other than Go, where a hole has no type.
	Kinds []string
}

// Scope decides which of an [Env]'s facts a condition may read.
type Scope int

// The scopes. Each may read the change's metadata, and then its own subject.
const (
	OnChange Scope = iota
	OnCommit
	OnFile
	OnLine
	OnMatch
)

// Gives says what an expression must come to.
type Gives int

// A condition gives Truth, and runs with [Program.Eval]. The others run with [Program.Value].
const (
	Truth   Gives = iota
	NewLine       // a string, or nil for no line at all
	Place         // a line's number or a text on it, or nil for neither
)

// A Value is what an expression other than a condition came to.
type Value struct {
	Text   string
	Number int
	Nil    bool
}

// An Error is a mistake in a condition.
type Error struct {
	Offset  int // in bytes, into the source
	Message string
}

func (e *Error) Error() string { return e.Message }

// A Program is a compiled condition. It is safe for concurrent use.
type Program struct {
	spec  Spec
	code  *vm.Program
	reads map[string]bool
	sieve sieve
}

// Compile checks a condition and prepares it to run. Its error is an [*Error].
func Compile(spec Spec) (*Program, error) {
	p := &Program{spec: spec, reads: map[string]bool{}}
	tree, err := p.parse(p.reads)
	if err != nil {
		return nil, explain(spec, err)
	}
	if spec.Scope == OnLine && spec.Gives == Truth {
		p.sieve = newSieve(tree.Node)
	}
	rewrite(&tree.Node, spec)
	config := runConfig()
	if _, err = checker.Check(tree, config); err == nil {
		p.code, err = compiler.Compile(tree, config)
	}
	if err != nil {
		return nil, explain(spec, err)
	}
	return p, nil
}

// parse returns the checked syntax of the condition, and notes what it reads.
func (p *Program) parse(reads map[string]bool) (*parser.Tree, error) {
	config := checkConfig(p.spec)
	tree, err := parser.ParseWithConfig(p.spec.Source, config)
	if err != nil {
		return nil, err
	}
	folder := &optionFolder{options: p.spec.Options, reads: reads}
	if ast.Walk(&tree.Node, folder); folder.err != nil {
		return nil, folder.err
	}
	if err := screen(tree.Node, p.spec.Holes); err != nil {
		return nil, err
	}
	if err := declareCalled(config, tree.Node, p.spec.Holes); err != nil {
		return nil, err
	}
	result, err := checker.Check(tree, config)
	if err != nil {
		return nil, err
	}
	if err := p.spec.Gives.check(result); err != nil {
		return nil, err
	}
	linter := &linter{holes: p.spec.Holes, kinds: p.spec.Kinds, reads: reads, withPath: p.spec.WithPath}
	ast.Walk(&tree.Node, linter)
	return tree, linter.err
}

// check refuses a type that an expression must not come to. That of nil is nil.
func (g Gives) check(result reflect.Type) error {
	if result == nil {
		result = reflect.TypeFor[any]()
	}
	allowed, want := []reflect.Kind{reflect.Bool}, "true or false; compare it with something"
	switch g {
	case NewLine:
		allowed, want = []reflect.Kind{reflect.String}, `a new line; write one such as replace(line.text, "old", "new")`
	case Place:
		allowed, want = []reflect.Kind{reflect.String, reflect.Int}, "a line's number or a text on that line"
	}
	if result.Kind() == reflect.Interface || slices.Contains(allowed, result.Kind()) {
		return nil
	}
	return &file.Error{Message: "this is a value of type " + result.String() + ", not " + want}
}

// Eval runs the condition. It fails if a fact cannot be had, if an index is out
// of range, or if the work passes the limit.
func (p *Program) Eval(env *Env) (bool, error) {
	env.meter.start(p.spec.Scope, len(env.Line.Text))
	if !p.sieve.passes(&env.Line) {
		return false, nil
	}
	value, err := p.run(env)
	verdict, ok := value.(bool)
	if err == nil && !ok {
		err = errors.New("the expression gave neither true nor false")
	}
	return verdict, err
}

// Value runs an expression that gives something other than [Truth]. It fails as [Program.Eval] does.
func (p *Program) Value(env *Env) (Value, error) {
	env.meter.start(p.spec.Scope, len(env.Line.Text))
	value, err := p.run(env)
	if err != nil || value == nil {
		return Value{Nil: true}, err
	}
	if text, ok := value.(string); ok {
		return Value{Text: text}, nil
	}
	if number, ok := value.(int); ok && p.spec.Gives == Place {
		return Value{Number: number}, nil
	}
	return Value{Nil: true}, errors.New("the expression did not give a string")
}

func (p *Program) run(env *Env) (any, error) {
	if env.machine == nil {
		env.machine = &vm.VM{MemoryBudget: maxGrowth}
	}
	value, err := env.machine.Run(p.code, env)
	if env.meter.built > 1<<20 { // A machine holds on to the last values that it saw.
		env.machine = nil
	}
	if failure, ok := errors.AsType[*file.Error](err); ok {
		if failure.Prev != nil {
			return nil, failure.Prev
		}
		return nil, errors.New(failure.Message)
	}
	return value, err
}

// Reads reports whether the condition mentions a name such as "title",
// "exists", "file.status" or "options.width". A field read through `files` or
// `commits` counts as "file.FIELD" or "commit.FIELD".
func (p *Program) Reads(name string) bool { return p.reads[name] }

// NeedsTypes reports whether the condition may ask for Go type information.
func (p *Program) NeedsTypes() bool { return p.reads["implements"] || p.reads["hole.type"] }

// Tree returns a fresh copy of the condition's typed syntax, with options replaced by their values.
func (p *Program) Tree() ast.Node {
	tree, _ := p.parse(map[string]bool{}) // Compile has seen it succeed.
	return tree.Node
}

// Reserved reports whether a name is taken, and so cannot be that of a hole.
func Reserved(name string) bool {
	_, taken := variables(Spec{Scope: OnMatch})[name]
	return taken || name == "options" || strings.Contains(keywords, " "+name+" ")
}

const keywords = " glob exists implements true false nil not and or in let if else matches contains startsWith endsWith "
