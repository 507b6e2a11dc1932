package pattern

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"
)

// The fix for "or" would drop the comment in the code that it replaces, so the golden file keeps that code.
func TestAnalyzerUnderVet(t *testing.T) {
	var rules []*Rule
	for _, r := range []struct{ name, pattern, where, fix string }{
		{"errors-is", `$err == $target`, `implements(err, "error") && target.text != "nil"`, `errors.Is($err, $target)`},
		{"since", `time.Now().Sub($t)`, ``, `time.Since($t)`},
		{"or", `if $a == "" { $a = $b }`, ``, `$a = cmp.Or($a, $b)`},
		{"request", `fmt.Sprint($x)`, `x.type == "*net/http.Request"`, ``},
		{"reader", `fmt.Sprint($x)`, `implements(x, "io.Reader")`, ``},
		{"handler", `fmt.Sprint($x)`, `implements(x, "net/http.Handler")`, ``},
	} {
		spec := Spec{Name: r.name, Message: r.name, Patterns: []string{r.pattern}, Where: r.where}
		if r.fix != "" {
			spec.Fixes = []string{r.fix}
		}
		rules = append(rules, compile(t, spec))
	}
	analysistest.RunWithSuggestedFixes(t, analysistest.TestData(), NewAnalyzer("patterns", rules...), "a")
}
