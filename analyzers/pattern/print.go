package pattern

import (
	"go/token"
	"strings"
)

// String returns the tree on one line, as a pattern that parses to the same tree.
func (t *tree) String() string { return printer{}.print(t) }

// A printer writes trees as Go, with the parentheses that precedence asks for.
type printer struct {
	newline string // with the indentation that follows it; empty keeps to one line
}

func (p printer) print(t *tree) string {
	k := t.children()
	switch t.kind {
	case holeKind:
		return "$" + t.text
	case runKind:
		return "$*" + t.text
	case listKind:
		return p.lines(t)
	case parenKind:
		return "(" + p.print(k[0]) + ")"
	case selectorKind:
		return p.primary(k[0]) + "." + p.print(k[1])
	case indexKind:
		return p.primary(k[0]) + "[" + p.commas(k[1]) + "]"
	case sliceKind:
		return p.primary(k[0]) + "[" + p.commas(k[1]) + ":" + p.commas(k[2]) + around(":", p.commas(k[3]), "") + "]"
	case assertKind:
		if len(k[1].kids) == 0 {
			return p.primary(k[0]) + ".(type)"
		}
		return p.primary(k[0]) + ".(" + p.commas(k[1]) + ")"
	case callKind:
		return p.primary(k[0]) + "(" + p.commas(k[1]) + ")"
	case spreadKind:
		return p.print(k[0]) + "..."
	case unaryKind:
		x := p.operand(k[0], token.UnaryPrec)
		if x != "" && strings.Contains("++ -- && &^", t.text+x[:1]) {
			x = "(" + x + ")"
		}
		return t.text + x
	case binaryKind:
		return p.operand(k[0], precedence(t)) + " " + t.text + " " + p.operand(k[1], precedence(t)+1)
	case keyValueKind, labelKind:
		return p.print(k[0]) + ": " + p.print(k[1])
	case compositeKind:
		return p.commas(k[0]) + "{" + p.commas(k[1]) + "}"
	case funcLitKind:
		return p.print(k[0]) + " " + p.print(k[1])
	case ellipsisKind:
		return "..." + p.commas(k[0])
	case arrayKind:
		return "[" + p.commas(k[0]) + "]" + p.print(k[1])
	case mapKind:
		return "map[" + p.print(k[0]) + "]" + p.print(k[1])
	case chanKind:
		return t.text + " " + p.print(k[0])
	case funcTypeKind:
		return t.text + p.signature(k[0], k[1])
	case structKind, interfaceKind:
		return t.text + p.braces(k[0])
	case fieldKind:
		if k[1].kind == funcTypeKind && k[1].text == "" {
			return p.commas(k[0]) + p.print(k[1])
		}
		return around("", p.commas(k[0]), " ") + p.print(k[1]) + around(" ", p.commas(k[2]), "")
	case identKind, literalKind, verbatimKind, emptyKind, otherKind:
		return t.text
	}
	return p.statement(t, k)
}

func (p printer) statement(t *tree, k []*tree) string {
	switch t.kind {
	case assignKind:
		return p.commas(k[0]) + " " + t.text + " " + p.commas(k[1])
	case incDecKind:
		return p.print(k[0]) + t.text
	case sendKind:
		return p.print(k[0]) + " <- " + p.print(k[1])
	case keywordKind:
		return t.text + around(" ", p.commas(k[0]), "")
	case blockKind:
		return p.braces(k[0])
	case ifKind:
		return "if " + p.join(k[0], "; ") + " " + p.print(k[1]) + around(" else ", p.commas(k[2]), "")
	case forKind, switchKind:
		return t.text + around(" ", strings.TrimRight(p.join(k[0], "; "), " "), "") + " " + p.print(k[1])
	case rangeKind:
		return around("", p.commas(k[0]), " "+t.text+" ") + "range " + p.print(k[1])
	case caseKind:
		inner := p.indented()
		return t.text + around(" ", p.commas(k[0]), "") + ":" + around(inner.space(), inner.lines(k[1]), "")
	case declKind:
		if specs := k[0].kids; len(specs) == 1 && specs[0].kind != runKind {
			return t.text + " " + p.print(specs[0])
		}
		inner := p.indented()
		return t.text + " (" + around(inner.newline, inner.lines(k[0]), p.newline) + ")"
	case valueSpecKind:
		return p.commas(k[0]) + around(" ", p.commas(k[1]), "") + around(" = ", p.commas(k[2]), "")
	case typeSpecKind:
		return p.print(k[0]) + around("[", p.commas(k[1]), "]") + " " + t.text + p.print(k[2])
	case importKind:
		return around("", p.commas(k[0]), " ") + p.print(k[1])
	}
	return "func " + around("(", p.commas(k[0]), ") ") + p.print(k[1]) + around("[", p.commas(k[2]), "]") +
		p.signature(k[3], k[4]) + around(" ", p.commas(k[5]), "")
}

func (p printer) signature(params, results *tree) string {
	text := "(" + p.commas(params) + ")"
	if len(results.kids) == 1 {
		only := results.kids[0]
		if only.kind == verbatimKind && len(only.kids) == 1 {
			only = only.kids[0]
		}
		if only.kind != fieldKind && only.kind != verbatimKind {
			return text + " " + p.commas(results)
		}
	}
	return text + around(" (", p.commas(results), ")")
}

func (p printer) braces(items *tree) string {
	inner := p.indented()
	return "{" + around(inner.space(), inner.lines(items), p.space()) + "}"
}

func (p printer) indented() printer { return printer{around("", p.newline, "\t")} }

func (p printer) space() string {
	if p.newline == "" {
		return " "
	}
	return p.newline
}

func (p printer) lines(items *tree) string {
	var out strings.Builder
	for i, item := range items.kids {
		if i > 0 && p.newline == "" && !strings.HasSuffix(out.String(), ":") { // After an empty case, ; would be a statement.
			out.WriteString(";")
		}
		if i > 0 {
			out.WriteString(p.space())
		}
		out.WriteString(p.print(item))
	}
	return out.String()
}

func (p printer) commas(items *tree) string { return p.join(items, ", ") }

func (p printer) join(items *tree, separator string) string {
	parts := make([]string, len(items.kids))
	for i, item := range items.kids {
		parts[i] = p.print(item)
	}
	return strings.Join(parts, separator)
}

func (p printer) primary(t *tree) string { return p.operand(t, token.HighestPrec) }

func (p printer) operand(t *tree, least int) string {
	if precedence(t) < least {
		return "(" + p.print(t) + ")"
	}
	return p.print(t)
}

// precedence says how tightly an expression binds, on the scale of go/token.
func precedence(t *tree) int {
	switch t.kind {
	case verbatimKind:
		if len(t.kids) == 1 {
			return precedence(t.kids[0])
		}
	case funcTypeKind, chanKind: // as the type of a conversion
		return token.UnaryPrec
	case unaryKind:
		return token.UnaryPrec
	case binaryKind:
		for op := token.ADD; op <= token.GEQ; op++ {
			if op.String() == t.text {
				return op.Precedence()
			}
		}
	}
	return token.HighestPrec
}

// around surrounds text, unless there is none.
func around(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}
