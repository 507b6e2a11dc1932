package check

import (
	"go/types"
	"reflect"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/internal/platform/lazy"
)

// A graph runs analyzers on one package, each after those that it requires.
type graph struct {
	pass analysis.Pass
	done map[*analysis.Analyzer]*step
}

type step struct {
	packageOutcome
	result any
}

func newGraph(pass analysis.Pass) *graph {
	return &graph{pass: pass, done: map[*analysis.Analyzer]*step{}}
}

func (g *graph) run(a *analysis.Analyzer) *step {
	if s := g.done[a]; s != nil {
		return s
	}
	s, pass := &step{}, g.pass
	g.done[a] = s
	pass.Analyzer, pass.ResultOf = a, map[*analysis.Analyzer]any{}
	for _, required := range a.Requires {
		before := g.run(required)
		if s.err = before.err; s.err != nil {
			return s
		}
		pass.ResultOf[required] = before.result
	}
	pass.Report = func(d analysis.Diagnostic) { s.diagnostics = append(s.diagnostics, d) }
	keepFacts(&pass)
	s.result, s.err = runPass(&pass)
	return s
}

// keepFacts gives a pass the facts that it exports itself. Those of other
// packages come from function bodies, which are not read.
func keepFacts(pass *analysis.Pass) {
	type key struct {
		object types.Object // nil for the package
		kind   reflect.Type
	}
	known := map[key]analysis.Fact{}
	var objectFacts []analysis.ObjectFact
	var packageFacts []analysis.PackageFact
	recall := func(object types.Object, into analysis.Fact) bool {
		fact, ok := known[key{object, reflect.TypeOf(into)}]
		if ok {
			reflect.ValueOf(into).Elem().Set(reflect.ValueOf(fact).Elem())
		}
		return ok
	}
	pass.ExportObjectFact = func(object types.Object, fact analysis.Fact) {
		known[key{object, reflect.TypeOf(fact)}] = fact
		objectFacts = append(objectFacts, analysis.ObjectFact{Object: object, Fact: fact})
	}
	pass.ExportPackageFact = func(fact analysis.Fact) {
		known[key{nil, reflect.TypeOf(fact)}] = fact
		packageFacts = append(packageFacts, analysis.PackageFact{Package: pass.Pkg, Fact: fact})
	}
	pass.ImportObjectFact = func(object types.Object, into analysis.Fact) bool {
		fn, ok := object.(*types.Func)
		return recall(object, into) || ok && pass.Analyzer.Name == "ctrlflow" && neverReturns().MatchString(fn.FullName())
	}
	pass.ImportPackageFact = func(pkg *types.Package, into analysis.Fact) bool { return pkg == pass.Pkg && recall(nil, into) }
	pass.AllObjectFacts = func() []analysis.ObjectFact { return objectFacts }
	pass.AllPackageFacts = func() []analysis.PackageFact { return packageFacts }
}

// neverReturns stands in for ctrlflow's one fact about the standard library.
// Without it, lostcancel would report paths that end in log.Fatal.
var neverReturns = lazy.Regexp(`^(os\.Exit|(log|\(\*log\.Logger\))\.(Fatal|Panic)(f|ln)?|\(\*testing\.common\)\.(Fatalf?|FailNow|Skip(f|Now)?))$`)
