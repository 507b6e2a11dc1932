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
	Adjacent bool `json:"adjacent" doc:"Also report an else that holds only an if."`
}

func nestedIf() Info {
	const doc = `Reports an if that is all that another if holds, where neither has an else.

A comment between them is taken as a reason to keep them apart.`
	return define("nestedif", doc, everyLanguage(), nestedIfOptions{MaxWidth: 80}, nestedIfOptions.check)
}

func (o nestedIfOptions) check(f *file) {
	for outer := range f.all(f.ifs...) {
		if o.Adjacent {
			f.reportLonelyIf(outer)
		}
		body := field(outer, "consequence")
		inner := firstPart(body)
		if is(inner, "expression_statement") {
			inner = firstPart(inner)
		}
		if !is(body, f.blocks...) || len(body.Parts()) != 1 || !is(inner, f.ifs...) || bindsInCondition(outer) || bindsInCondition(inner) {
			continue
		}
		commented := slices.ContainsFunc(body.Children, isComment) || slices.ContainsFunc(outer.Children, isComment)
		joined := width(f.text(field(outer, "condition"))) + len(" && ") + width(f.text(field(inner, "condition")))
		if field(outer, "alternative") == nil && field(inner, "alternative") == nil && !commented && joined <= o.MaxWidth {
			f.reportAt(outer.Start, field(inner, "condition").End, "this if holds only another if; join their conditions")
		}
	}
}

// reportLonelyIf finds an else that could be an else if.
func (f *file) reportLonelyIf(outer *node) {
	keyword, other := elseOf(outer)
	holdsOnlyIf := func(block *node) bool {
		return is(block, f.blocks...) && len(block.Parts()) == 1 && is(firstPart(block), f.ifs...)
	}
	// Where both branches go on to ask something, the nesting shows a table of cases.
	if !holdsOnlyIf(other) || is(lastPart(field(outer, "consequence")), f.ifs...) || childOf(outer, "constexpr") != nil {
		return
	}
	if inner := firstPart(other); strings.Trim(f.source[keyword.End:inner.Start], "{: \t\r\n") == "" && !slices.ContainsFunc(other.Children, isComment) {
		f.reportAt(keyword.Start, field(inner, "condition").End, "this else holds only an if; join them")
	}
}

type emptyCatchOptions struct {
	Unlogged bool `json:"unlogged" doc:"Also report one that has a comment, or only returns. Exceptions that answer a question, such as NumberFormatException and KeyError, are let off, and so is JavaScript, whose catch names none."`
}

func emptyCatch() Info {
	const doc = `Reports a catch or an except that does nothing and has no comment to say why.

It lets off a variable called ignored or expected, a test that fails at the end of its try, and in Python a handler that names a specific exception.`
	return define("emptycatch", doc, only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.CPP), emptyCatchOptions{}, emptyCatchOptions.check)
}

func (o emptyCatchOptions) check(f *file) {
	for n := range f.all(f.catches...) {
		body := childOf(n, f.blocks...)
		if body == nil {
			continue
		}
		head := f.source[n.Start:body.Start]
		empty := len(body.Parts()) == 0 || len(body.Parts()) == 1 && is(firstPart(body), "pass_statement") && broadExcept().MatchString(head)
		switch {
		case excusedName().MatchString(head) || strings.Contains(f.text(lastPart(field(n.Parent, "body"))), "fail("):
		case empty && !holds(n, isComment) && !isComment(sibling(n, 1)):
			f.report(n, "the error is swallowed without a word")
		case o.Unlogged && !f.isScript() && !answer().MatchString(head) && f.dropsError(n, body):
			f.report(n, "the error is neither logged nor passed on")
		}
	}
}

// answer matches the exceptions by which a call says no, or tells its caller to stop.
var answer = lazy.Regexp(`NumberFormat|Parse|Syntax|Malformed|NoSuch|NotFound|Missing|Exists|DoesNotExist|Interrupt|Cancel|Timeout|EOF|Stop|Empty|Exit|IllegalArgument|InvalidPath|Unsupported|OutOfBounds|ClassCast|` +
	`\b(Key|Index|Lookup|Attribute|Import|Value|Type|Name|NotImplemented|Unicode\w*)Error|invalid_argument|out_of_range`)

// dropsError reports whether a handler calls nothing, throws nothing and never looks at what it caught.
func (f *file) dropsError(handler, body *node) bool {
	// What follows may throw instead, and a function that answers yes or no is asking whether the call fails.
	after := sibling(handler.Parent, 1)
	if is(after, "throw_statement", "raise_statement") || strings.Contains(strings.ToLower(f.text(body)), "// expected") ||
		predicateName().MatchString(f.text(nameOf(around(handler, f.functions...)))) {
		return false
	}
	head := f.source[handler.Start:body.Start]
	return !holds(body, func(n *node) bool {
		acts := is(n, f.calls...) || is(n, "throw_statement", "raise_statement", "assert_statement", "assignment", "assignment_expression", "update_expression", "augmented_assignment")
		return acts || is(n, "identifier") && countWord(head, f.text(n)) > 0
	})
}

var predicateName = lazy.Regexp(`^_*([Ii]s|[Hh]as|[Cc]an|[Tt]ry|[Ss]upports)[A-Z_]|(?i:quiet|silent|safe|exists|or_?(null|none|default))`)

var (
	broadExcept = lazy.Regexp(`^except\s*(:|(Base)?Exception\b)`)
	excusedName = lazy.Regexp(`\b(ignored?|expected|unused|_)\b`)
)

type debugPrintOptions struct {
	Console bool `json:"console" doc:"Also report console.info and console.warn."`
}

func debugPrint() Info {
	const doc = `Reports a print to the terminal, and a stop in the debugger.

A program may print: a file is let off if it has a main function, starts with #!, tests __name__, or reads sys.argv. So is a print to a stream of the caller's choice, or in a function with a name such as printSummary or usage.`
	return define("debugprint", doc, everyLanguage(), debugPrintOptions{}, func(o debugPrintOptions, f *file) {
		if f.isProgram() {
			return
		}
		for n := range f.all(f.calls...) {
			callee := f.callee(n)
			prints := slices.Contains(f.prints, callee) || o.Console && f.isScript() && (callee == "console.info" || callee == "console.warn")
			if prints && !f.isMeantOutput(n) || f.in(lang.Java) && strings.HasSuffix(f.text(n), ".printStackTrace()") {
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
	return strings.HasPrefix(f.source, "#!/") || f.in(lang.Python) && (strings.Contains(f.source, "if __name__ ==") || strings.Contains(f.source, "sys.argv["))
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
