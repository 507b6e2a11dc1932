package analyzers

import (
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/appends"
	"golang.org/x/tools/go/analysis/passes/assign"
	"golang.org/x/tools/go/analysis/passes/atomic"
	"golang.org/x/tools/go/analysis/passes/bools"
	"golang.org/x/tools/go/analysis/passes/composite"
	"golang.org/x/tools/go/analysis/passes/copylock"
	"golang.org/x/tools/go/analysis/passes/deepequalerrors"
	"golang.org/x/tools/go/analysis/passes/defers"
	"golang.org/x/tools/go/analysis/passes/errorsas"
	"golang.org/x/tools/go/analysis/passes/hostport"
	"golang.org/x/tools/go/analysis/passes/httpresponse"
	"golang.org/x/tools/go/analysis/passes/ifaceassert"
	"golang.org/x/tools/go/analysis/passes/lostcancel"
	"golang.org/x/tools/go/analysis/passes/modernize"
	"golang.org/x/tools/go/analysis/passes/nilfunc"
	"golang.org/x/tools/go/analysis/passes/printf"
	"golang.org/x/tools/go/analysis/passes/shadow"
	"golang.org/x/tools/go/analysis/passes/sigchanyzer"
	"golang.org/x/tools/go/analysis/passes/slog"
	"golang.org/x/tools/go/analysis/passes/sortslice"
	"golang.org/x/tools/go/analysis/passes/stdmethods"
	"golang.org/x/tools/go/analysis/passes/stringintconv"
	"golang.org/x/tools/go/analysis/passes/structtag"
	"golang.org/x/tools/go/analysis/passes/testinggoroutine"
	"golang.org/x/tools/go/analysis/passes/tests"
	"golang.org/x/tools/go/analysis/passes/timeformat"
	"golang.org/x/tools/go/analysis/passes/unmarshal"
	"golang.org/x/tools/go/analysis/passes/unreachable"
	"golang.org/x/tools/go/analysis/passes/unusedresult"
	"golang.org/x/tools/go/analysis/passes/waitgroup"
)

// passes returns the analyzers of golang.org/x/tools that are on offer.
func passes() []*analysis.Analyzer {
	return slices.Concat([]*analysis.Analyzer{
		appends.Analyzer, assign.Analyzer, atomic.Analyzer, bools.Analyzer, composite.Analyzer, copylock.Analyzer,
		deepequalerrors.Analyzer, defers.Analyzer, errorsas.Analyzer, hostport.Analyzer, httpresponse.Analyzer,
		ifaceassert.Analyzer, lostcancel.Analyzer, nilfunc.Analyzer, printf.Analyzer, shadow.Analyzer,
		sigchanyzer.Analyzer, slog.Analyzer, sortslice.Analyzer, stdmethods.Analyzer, stringintconv.Analyzer,
		structtag.Analyzer, testinggoroutine.Analyzer, tests.Analyzer, timeformat.Analyzer, unmarshal.Analyzer,
		unreachable.Analyzer, unusedresult.Analyzer, waitgroup.Analyzer, modernizeSuite(),
	}, modernize.Suite)
}

// modernizeSuite runs every modernizer as one analyzer. A driver shows only the
// diagnostics of the analyzer that it was asked for, so the parts cannot be mere requirements.
func modernizeSuite() *analysis.Analyzer {
	suite := &analysis.Analyzer{
		Name: "modernize",
		Doc:  "run all the modernizers, which follow here and can each be named alone",
		URL:  "https://pkg.go.dev/golang.org/x/tools/go/analysis/passes/modernize",
	}
	for _, part := range modernize.Suite {
		for _, required := range part.Requires {
			if !slices.Contains(suite.Requires, required) {
				suite.Requires = append(suite.Requires, required)
			}
		}
	}
	suite.Run = func(pass *analysis.Pass) (any, error) {
		for _, part := range modernize.Suite {
			if _, err := part.Run(partPass(pass, part)); err != nil {
				return nil, err
			}
		}
		return nil, nil
	}
	return suite
}

// partPass returns the pass for one part of a suite. A fact type may belong to
// one analyzer only, so the suite cannot declare those of its parts; they stay within the package.
func partPass(pass *analysis.Pass, part *analysis.Analyzer) *analysis.Pass {
	own := *pass
	own.Analyzer = part
	own.Report = func(d analysis.Diagnostic) {
		d.Category = part.Name
		pass.Report(d)
	}
	facts := map[types.Object]analysis.Fact{}
	own.ExportObjectFact = func(object types.Object, fact analysis.Fact) { facts[object] = fact }
	own.ImportObjectFact = func(object types.Object, fact analysis.Fact) bool {
		stored, ok := facts[object]
		if ok = ok && reflect.TypeOf(stored) == reflect.TypeOf(fact); ok {
			reflect.ValueOf(fact).Elem().Set(reflect.ValueOf(stored).Elem())
		}
		return ok
	}
	return &own
}
