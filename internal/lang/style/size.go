package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

type functionSizeOptions struct {
	MaxLines  int `json:"max_lines" doc:"The most lines in a body, blank ones and a docstring aside. Absent means any number."`
	MaxParams int `json:"max_params" doc:"The most parameters. Absent means any number."`
	MaxDepth  int `json:"max_depth" doc:"The most ifs and loops within each other. Absent means any number."`
}

func functionSize() Info {
	const doc = `Reports a function with too many lines or parameters, and an if or a loop that is nested too deeply.

An else if is no deeper than its if. The parameters of a constructor or an override are let off, since fields or a base class dictate them.`
	return define("functionsize", doc, everyLanguage(), functionSizeOptions{}, functionSizeOptions.check)
}

func (o functionSizeOptions) check(f *file) {
	for n := range f.all(f.functions...) {
		name, body := nameOf(n), field(n, "body")
		if name == nil || body == nil {
			continue
		}
		// The message has no count, so that an edit of a long function is not a new finding.
		if o.MaxLines > 0 && f.bodyLines(n) > o.MaxLines {
			f.report(name, "%s is longer than %s", f.text(name), plural(o.MaxLines, "line"))
		}
		params := field(n, "parameters")
		if params == nil {
			params = field(n, "declarator", "parameters")
		}
		dictated := is(n, "constructor_declaration") || f.text(name) == "constructor" || f.text(name) == "__init__" ||
			strings.Contains(strings.ToLower(f.source[n.Start:body.Start]), "override")
		if o.MaxParams > 0 && f.passed(params) > o.MaxParams && !dictated {
			f.report(name, "%s has more than %s", f.text(name), plural(o.MaxParams, "parameter"))
		}
	}
	if o.MaxDepth == 0 {
		return
	}
	for n := range f.nodes() {
		if f.nests(n) && f.depth(n) == o.MaxDepth+1 {
			f.reportAt(n.Start, f.lineEnd(n.Start), "this is nested in %s", plural(o.MaxDepth, "other block"))
		}
	}
}

func (f *file) bodyLines(function *node) int {
	lines := filledLines(f.text(field(function, "body")))
	if f.in(lang.Python) {
		lines -= filledLines(f.text(f.doc(declaration{node: function})))
	}
	return lines
}

// passed counts the parameters that a caller gives.
func (f *file) passed(params *node) (count int) {
	for _, param := range params.Parts() {
		if !is(param, "self_parameter") && !slices.Contains([]string{"self", "cls", "/", "*"}, f.text(param)) {
			count++
		}
	}
	return count
}

func filledLines(text string) (count int) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			count++
		}
	}
	return count
}

// nests reports whether a node is an if or a loop that adds a level.
func (f *file) nests(n *node) bool {
	return n.Named && (is(n, f.loops...) || is(n, f.ifs...) && !is(n.Parent, "else_clause") && n != field(n.Parent, "alternative"))
}

// depth counts the levels down to a node, within its function.
func (f *file) depth(n *node) (levels int) {
	for ; n != nil && !is(n, f.functions...) && !is(n, f.lambdas...); n = n.Parent {
		if f.nests(n) {
			levels++
		}
	}
	return levels
}

type earlyReturnOptions struct {
	MinLines int `json:"min_lines" doc:"The fewest indented lines that are worth the change."`
}

func earlyReturn() Info {
	const doc = `Reports an if that ends a loop or a function and holds most of it, or that only a return follows.

Also reports a long branch whose other branch is a guard: an else that leaves, or at the end of a loop or a function, a branch that only logs.`
	languages := only(lang.Python, lang.JavaScript, lang.TypeScript, lang.Java, lang.C, lang.CPP)
	return define("earlyreturn", doc, languages, earlyReturnOptions{MinLines: 10}, earlyReturnOptions.check)
}

func (o earlyReturnOptions) check(f *file) {
	for n := range f.all(f.ifs...) {
		if is(n.Parent, f.blocks...) && !bindsInCondition(n) && (o.wrapsRest(f, n) || o.hasLateGuard(f, n)) {
			f.reportAt(n.Start, f.lineEnd(n.Start), "this if indents the main path; leave early instead")
		}
	}
}

func (f *file) linesIn(block *node) int { return filledLines(strings.Trim(f.text(block), "{}")) }

// isWholeBody reports whether a loop goes round, or a function returns, when a block ends.
func (f *file) isWholeBody(block *node) bool {
	return is(block.Parent, f.loops...) || is(block.Parent, f.functions...) || is(block.Parent, f.lambdas...)
}

var givesUp = lazy.Regexp(`^(throw|raise)\b|^return (null|nullptr|None|undefined|std::nullopt|Optional\.empty\(\)|Collections\.empty\w+\(\)|Collections\.EMPTY_\w+|(Immutable)?(List|Set|Map)\.of\(\));?$`)

// wrapsRest reports whether an if without else holds most of a loop or a function, and at most a return follows it.
func (o earlyReturnOptions) wrapsRest(f *file, n *node) bool {
	body, last := field(n, "consequence"), lastPart(n.Parent)
	if lines := f.linesIn(body); field(n, "alternative") != nil || !f.isWholeBody(n.Parent) || lines < o.MinLines || 2*lines <= f.linesIn(n.Parent) {
		return false
	}
	if last == n {
		return !is(lastPart(body), f.exits...) // A body that leaves is a guard already.
	}
	// After another if, it is one of several cases.
	answers := is(lastPart(body), "return_statement") && !givesUp().MatchString(f.text(lastPart(body)))
	return last.Previous() == n && answers && givesUp().MatchString(f.text(last)) && !is(n.Previous(), f.ifs...)
}

var logsProblem = lazy.Regexp(`^(?i:(self\.|this\.)?_?(log|logger|logging|console)\.(warn|warning|error))\(`)

// hasLateGuard reports whether one branch of an if is long, and the other only turns a case away.
func (o earlyReturnOptions) hasLateGuard(f *file, n *node) bool {
	const longestGuard = 3 // statements
	body := field(n, "consequence")
	_, other := elseOf(n)
	if !is(body, f.blocks...) || !is(other, f.blocks...) {
		return false
	}
	outweighs := func(main, guard *node) bool {
		return f.linesIn(main) >= max(o.MinLines, 2*f.linesIn(guard)) && len(guard.Parts()) <= longestGuard && !givesUp().MatchString(f.text(lastPart(main)))
	}
	onlyLogs := func(guard *node) bool {
		return len(guard.Parts()) == 1 && logsProblem().MatchString(f.text(firstPart(guard))) && lastPart(n.Parent) == n && f.isWholeBody(n.Parent)
	}
	// A branch that only returns a value is a case of its own, unless it gives up.
	exit := lastPart(other)
	turnsAway := !is(lastPart(body), f.exits...) && (firstPart(exit) == nil || len(other.Parts()) > 1)
	leaves := is(exit, f.exits...) && (turnsAway || givesUp().MatchString(f.text(exit)))
	return outweighs(body, other) && (leaves || onlyLogs(other)) || outweighs(other, body) && onlyLogs(body)
}
