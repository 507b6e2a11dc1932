// Package analyzers holds the go/analysis analyzers that a convention can name.
//
// [New] makes an analyzer from its name and options, so one kind can run under
// many configurations at once. The package's own analyzers require
// [source.Analyzer], look at one file at a time, and ask for types only after
// they have found a candidate; they run unchanged under go vet. The passes of
// golang.org/x/tools are handed out as they are, and need a package's full types.
package analyzers

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers/source"
)

// New returns the analyzer of that name under the given options, each of which
// is a JSON value. Its errors are of type [*Error].
func New(name string, options map[string]json.RawMessage) (*analysis.Analyzer, error) {
	var names []string
	for _, k := range kinds() {
		if k.name == name {
			return k.analyzer(options)
		}
		names = append(names, k.name)
	}
	for _, pass := range passes() {
		if pass.Name == name {
			if err := decode(options, reflect.ValueOf(noOptions{})); err != nil {
				return nil, err
			}
			return pass, nil
		}
		names = append(names, pass.Name)
	}
	return nil, &Error{Message: fmt.Sprintf("unknown analyzer %q; want %s", name, oneOf(names))}
}

// An Error is a mistake in the arguments of [New].
type Error struct {
	Option  string // the option at fault, or empty if it is the analyzer's name
	Message string
}

func (e *Error) Error() string { return e.Message }

// An Info describes an analyzer, for reference pages.
type Info struct {
	Name     string
	Doc      string
	Options  []Option
	External bool // it comes from golang.org/x/tools
}

// An Option describes one setting of an analyzer.
type Option struct {
	Name    string
	Type    string
	Default string // as JSON; empty if there is none
	Doc     string
}

// List describes every analyzer that [New] knows: this package's own, then the external ones.
func List() []Info {
	var infos []Info
	for _, k := range kinds() {
		infos = append(infos, Info{Name: k.name, Doc: k.doc, Options: describe(k.defaults)})
	}
	for _, pass := range passes() {
		title, _, _ := strings.Cut(pass.Doc, "\n\n")
		infos = append(infos, Info{Name: pass.Name, Doc: title, External: true})
	}
	return infos
}

func kinds() []kind {
	all := []kind{
		alwaysNil(), builtinShadow(), commentedCode(), commentText(), contextInScope(),
		debugPrint(), deferUnlock(), deprecation(), docComment(), docEmpty(), docLinks(), docName(), docPeriod(),
		earlyReturn(), elseAfterReturn(), forbiddenCall(), forbiddenImport(), gofmt(),
		helperOrder(), ignoredError(), importBoundary(), importGroups(), initialisms(),
		logAndReturn(), nakedReturn(), naming(), nestedIf(), paramOrder(), receiverName(),
		stringShape(), swallowedError(), switchDefault(), tagShape(), testHelper(),
		untestedAPI(), unusedName(), zeroFields(),
	}
	slices.SortFunc(all, func(a, b kind) int { return strings.Compare(a.name, b.name) })
	return all
}

// A kind is an analyzer before it has options.
type kind struct {
	name, doc string
	defaults  reflect.Value
	construct func(map[string]json.RawMessage) (func(*file), error)
}

// A validator is an options struct whose fields constrain one another.
type validator interface{ validate() error }

// define makes a kind from the defaults of its options and the check of one file.
func define[O any](name, doc string, defaults O, check func(O, *file)) kind {
	construct := func(raw map[string]json.RawMessage) (func(*file), error) {
		options := defaults
		if err := decode(raw, reflect.ValueOf(&options).Elem()); err != nil {
			return nil, err
		}
		if v, ok := any(options).(validator); ok {
			if err := v.validate(); err != nil {
				return nil, err
			}
		}
		return func(f *file) { check(options, f) }, nil
	}
	return kind{name: name, doc: doc, defaults: reflect.ValueOf(defaults), construct: construct}
}

func (k kind) analyzer(options map[string]json.RawMessage) (*analysis.Analyzer, error) {
	check, err := k.construct(options)
	if err != nil {
		return nil, err
	}
	run := func(pass *analysis.Pass) (any, error) {
		var first error
		for _, src := range source.Files(pass) {
			f := &file{File: src, pass: pass}
			check(f)
			if first == nil {
				first = f.err
			}
		}
		return nil, first
	}
	return &analysis.Analyzer{
		Name: k.name, Doc: k.doc, Run: run,
		Requires:         []*analysis.Analyzer{source.Analyzer},
		RunDespiteErrors: true,
	}, nil
}
