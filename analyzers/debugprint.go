package analyzers

import (
	"go/ast"
	"strings"
)

type debugPrintOptions struct {
	Console bool `json:"console" doc:"Has no effect in Go. It lets one rule cover JavaScript too."`
}

func debugPrint() kind {
	const doc = `Reports a call of fmt.Print, Printf or Println, or of the builtins print and println.

Package main and example functions are let off.`
	return define("debugprint", doc, debugPrintOptions{}, func(_ debugPrintOptions, f *file) {
		if f.isMain() {
			return
		}
		for call := range nodes[*ast.CallExpr](f.Syntax) {
			id, isName := call.Fun.(*ast.Ident)
			builtin := isName && (id.Name == "print" || id.Name == "println") && f.isBuiltin(id)
			prints := builtin || f.is(call.Fun, "fmt", "Print") || f.is(call.Fun, "fmt", "Printf") || f.is(call.Fun, "fmt", "Println")
			if prints && !strings.HasPrefix(f.DeclName(call.Pos()), "Example") {
				f.report(call, "%s looks left over from debugging", f.spelling(call.Fun))
			}
		}
	})
}
