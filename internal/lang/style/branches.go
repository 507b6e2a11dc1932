package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type elseAfterReturnOptions struct {
	ElseIf bool `json:"else_if" doc:"Also report else if."`
}

func elseAfterReturn() Info {
	const doc = `Reports an else after a branch that ends in return, throw, continue or break.`
	return define("elseafterreturn", doc, everyLanguage(), elseAfterReturnOptions{}, elseAfterReturnOptions.check)
}

func (o elseAfterReturnOptions) check(f *file) {
	for n := range f.all(f.ifs...) {
		keyword, other := elseOf(n)
		if other == nil || !f.isStatement(n) || bindsInCondition(n) {
			continue
		}
		last := lastPart(field(n, "consequence"))
		if !is(field(n, "consequence"), f.blocks...) {
			last = field(n, "consequence")
		}
		if is(last, "expression_statement") {
			last = firstPart(last)
		}
		chained := is(other, f.ifs...) || is(other, "elif_clause", "elsif")
		if is(last, f.exits...) && (o.ElseIf || !chained) {
			f.reportAt(keyword.Start, f.lineEnd(keyword.Start), "%s after a branch that ends in %s", f.text(keyword), f.text(last.Children[0]))
		}
	}
}

// isStatement reports whether an if stands in a list of statements, and so is no else if and gives no value.
func (f *file) isStatement(n *node) bool {
	if is(n.Parent, "expression_statement") {
		n = n.Parent
	}
	return is(n.Parent, f.blocks...) || n.Parent.Parent == nil
}

// bindsInCondition reports whether an if declares something, or is decided by the compiler. Its else is then not the same as what follows it.
func bindsInCondition(branch *node) bool {
	condition := field(branch, "condition")
	return childOf(branch, "constexpr") != nil || is(condition, "let_condition", "let_chain") || childOf(condition, "declaration", "init_statement") != nil
}

type nestedIfOptions struct {
	MaxWidth int  `json:"max_width" doc:"The longest joined condition that is still an improvement."`
	Adjacent bool `json:"adjacent" doc:"Has an effect only in Go."`
}

func nestedIf() Info {
	const doc = `Reports an if that is all that another if holds, where neither has an else.

A comment between them is taken as a reason to keep them apart.`
	return define("nestedif", doc, everyLanguage(), nestedIfOptions{MaxWidth: 80}, nestedIfOptions.check)
}

func (o nestedIfOptions) check(f *file) {
	for outer := range f.all(f.ifs...) {
		body := field(outer, "consequence")
		inner := firstPart(body)
		if is(inner, "expression_statement") {
			inner = firstPart(inner)
		}
		if !is(body, f.blocks...) || len(body.Parts()) != 1 || !is(inner, f.ifs...) || bindsInCondition(outer) || bindsInCondition(inner) {
			continue
		}
		commented := slices.ContainsFunc(body.Children, isComment) || slices.ContainsFunc(outer.Children, isComment)
		width := len(f.text(field(outer, "condition"))) + len(" && ") + len(f.text(field(inner, "condition")))
		if field(outer, "alternative") == nil && field(inner, "alternative") == nil && !commented && width <= o.MaxWidth {
			f.reportAt(outer.Start, field(inner, "condition").End, "this if holds only another if; join their conditions")
		}
	}
}

func emptyCatch() Info {
	const doc = `Reports a catch or an except that does nothing and has no comment to say why.

It lets off a variable called ignored or expected, a test that fails at the end of its try, and in Python a handler that names a specific exception.`
	return define("emptycatch", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.CPP), noOptions{}, func(_ noOptions, f *file) {
		for n := range f.all(f.catches...) {
			body := childOf(n, f.blocks...)
			if body == nil || holds(n, isComment) || isComment(sibling(n, 1)) {
				continue
			}
			head := f.source[n.Start:body.Start]
			empty := len(body.Parts()) == 0 || len(body.Parts()) == 1 && is(firstPart(body), "pass_statement") && broadExcept().MatchString(head)
			meant := excusedName().MatchString(head) || strings.Contains(f.text(lastPart(field(n.Parent, "body"))), "fail(")
			if empty && !meant {
				f.report(n, "the error is swallowed without a word")
			}
		}
	})
}

var (
	broadExcept = lazy.Regexp(`^except\s*(:|(Base)?Exception\b)`)
	excusedName = lazy.Regexp(`\b(ignored?|expected|unused|_)\b`)
)

func debugPrint() Info {
	const doc = `Reports a print to the terminal, and a stop in the debugger.

A program may print: a file is let off if it has a main function, starts with #!, or tests __name__. So is a print to a stream of the caller's choice, or in a function with a name such as printSummary or usage.`
	return define("debugprint", doc, everyLanguage(), noOptions{}, func(_ noOptions, f *file) {
		if f.isProgram() {
			return
		}
		for n := range f.all(f.calls...) {
			callee := f.callee(n)
			if slices.Contains(f.prints, callee) && !f.isMeantOutput(n) || f.in(lang.Java) && strings.HasSuffix(f.text(n), ".printStackTrace()") {
				f.report(n, "%s looks left over from debugging", callee)
			}
		}
	})
}

func (f *file) isProgram() bool {
	for d := range f.declarations() {
		if (d.kind == "func" || d.kind == "method") && f.text(d.name) == "main" {
			return true
		}
	}
	return strings.HasPrefix(f.source, "#!/") || f.in(lang.Python) && strings.Contains(f.source, "if __name__ ==")
}

// callee returns the text of a call up to its arguments.
func (f *file) callee(call *node) string {
	text := f.text(call)
	if is(call, "qualified_identifier") && !is(call.Parent, "binary_expression") {
		return "" // std::cout prints only before <<.
	}
	if arguments := field(call, "arguments"); arguments != nil {
		return strings.TrimSpace(f.source[call.Start:arguments.Start])
	}
	if end := strings.IndexAny(text, " !;("); end >= 0 {
		return text[:end]
	}
	return text
}

var printerName = lazy.Regexp(`(?i)print|usage|help($|[^e])|dump|display|show|report`)

// isMeantOutput reports whether a print is in a function whose name promises it, or goes to a stream of the caller's.
func (f *file) isMeantOutput(call *node) bool {
	if printerName().MatchString(f.text(nameOf(around(call, f.functions...)))) {
		return true
	}
	return childOf(call, "chevron") != nil || slices.ContainsFunc(field(call, "arguments").Parts(), func(argument *node) bool {
		return is(argument, "keyword_argument") && slices.Contains([]string{"file", "stream"}, f.text(field(argument, "name")))
	})
}
