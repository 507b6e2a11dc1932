package derive

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

// A Critic says where a pattern rule claims more than the examples and the words bear out.
type Critic struct {
	words *Words
	mends []*mend
}

// Critic parses the lesson's examples, once for all the rules that come from them.
func (l Lesson) Critic() Critic {
	return Critic{l.Words, slices.DeleteFunc(l.exampleMends(), func(m *mend) bool { return m == nil || len(m.steps) == 0 })}
}

// Doubt returns why a rule cannot do without its judge, or "".
func (c Critic) Doubt(r rules.Rule) string {
	if len(r.Pattern) == 0 {
		return ""
	}
	if name := c.incidental(r); name != "" {
		return fmt.Sprintf("the rule looks only at %q, which the examples happen to share and the summary does not name", name)
	}
	if demand := c.learnedByHeart(r); demand != "" {
		return fmt.Sprintf("the rule accepts only `%s`, and the summary does not ask for that form", demand)
	}
	if typ := c.words.untestedType(r); typ != "" {
		return fmt.Sprintf("the rule cannot tell %s from other types with that method", typ)
	}
	if operand := c.untestedOperand(r); operand != "" {
		return fmt.Sprintf("the summary is about %s, as the examples are, and the rule takes any value", operand)
	}
	if slices.Contains(r.Lacks, "$"+linkHole) {
		return "the rule accepts any use of the variable, and not only what the examples added"
	}
	if len(r.Relations()) == 0 && slices.ContainsFunc(c.mends, c.replacesRead) {
		return "the examples replace only reading by index, and the rule finds other uses too"
	}
	return ""
}

// incidental returns the name of a call that a pattern keeps, though no edit touched it and the words do not name it.
func (c Critic) incidental(r rules.Rule) string {
	inPattern := wordOrMark().FindAllString(strings.Join(r.Pattern, " "), -1)
	for _, m := range c.mends {
		for _, n := range m.leaves() {
			call := callOf(n)
			if call == nil || !slices.Contains(inPattern, m.old.Normal(n)) {
				continue
			}
			// A name that the words give vouches for those before it, as NewTicker does for time.
			names := slices.DeleteFunc(normals(m.old, calleeOf(call)), func(name string) bool { return !slices.Contains(inPattern, name) })
			named := slices.ContainsFunc(names[slices.Index(names, m.old.Normal(n)):], c.words.hintsAt)
			if !named && !slices.ContainsFunc(names, c.touches) {
				return m.old.Text(n)
			}
		}
	}
	return ""
}

// touches reports whether some edit took a name away.
func (c Critic) touches(name string) bool {
	return slices.ContainsFunc(c.mends, func(m *mend) bool {
		return slices.ContainsFunc(m.leaves(), func(n *node) bool { return m.touched[n] && m.old.Text(n) == name })
	})
}

// hintsAt reports whether the words name a token or the last word in it, as "ticker" does NewTicker and "errors" does Errorf.
func (w *Words) hintsAt(token string) bool {
	parts := subwords(token)
	if w.Names(token) || len(parts) == 0 {
		return w.Names(token)
	}
	last := strings.ToLower(parts[len(parts)-1])
	return slices.ContainsFunc(w.summary, func(x word) bool {
		return x.is(last) || len(x.stem) > 3 && !isFunctionWord(x.lower) && strings.HasPrefix(last, x.stem)
	})
}

// learnedByHeart returns a statement that a rule demands, if the summary does not spell out its words and comparisons.
func (c Critic) learnedByHeart(r rules.Rule) string {
	demands := r.NotFollowedBy
	if slices.ContainsFunc(c.mends, (*mend).addsStatement) {
		demands = slices.Concat(demands, r.Lacks)
	}
	for _, demand := range demands {
		tokens := wordOrMark().FindAllString(demand, -1)
		for i, token := range tokens {
			hole := token == "_" || i > 0 && tokens[i-1] == "$"
			if !hole && (isWordByte(token[0]) || len(token) > 1) && !c.words.hintsAt(token) {
				return demand
			}
		}
	}
	return ""
}

func (m *mend) addsStatement() bool {
	return slices.ContainsFunc(m.steps, func(s step) bool { return s.old == nil && (s.parent == nil || holdsStatements(s.parent)) })
}

// replacesRead reports whether an edit turned a[k] into a call, which cannot be assigned to or
// deleted. That says nothing of the other uses of a, unless the summary forbids a itself.
func (c Critic) replacesRead(m *mend) bool {
	return slices.ContainsFunc(m.steps, func(s step) bool {
		if s.old == nil || argumentsOf(s.now) == nil || !isIndexing(s.old) {
			return false
		}
		indexed := leavesOf(s.old.Children[0])
		return c.words.says("[") || !c.words.bans(m.old.Text(indexed[len(indexed)-1]))
	})
}

func isIndexing(n *node) bool {
	return len(n.Children) > 2 && !n.Is(syntax.String) && len(leavesOf(n.Children[0])) > 0 && n.Children[0].Named && n.Children[1].Kind == "["
}

// untestedType returns the Optional of a ban on Optional.get, if a rule finds a method with so common a name on anything.
func (w *Words) untestedType(r rules.Rule) string {
	const longestCommon = 5
	tokens := tokensOf(append(slices.Clone(r.Pattern), r.Where)...)
	for i, x := range w.summary {
		method := w.at(i + 2)
		if x.banned && x.joined && token.IsExported(x.text) && has(". #", w.at(i+1).text) && len(method.text) <= longestCommon &&
			slices.Contains(tokens, method.text) && !slices.Contains(tokens, x.text) {
			return x.text
		}
	}
	return ""
}

// untestedOperand returns the errors of "for errors", if every example has a variable such as err and a rule does not ask for one.
func (c Critic) untestedOperand(r rules.Rule) string {
	if len(c.mends) < 2 || r.Where != "" || len(r.Relations()) > 0 {
		return ""
	}
	for i, x := range c.words.summary {
		if !has("for on", c.words.at(i-1).lower) || isPlain(x) || slices.ContainsFunc(tokensOf(r.Pattern...), x.is) {
			continue
		}
		isArgument := func(m *mend, n *node) bool {
			name := strings.ToLower(m.old.Text(n))
			return isVariable(n) && n.Parent == argumentsOf(n.Parent.Parent) && len(name) >= 3 && strings.HasPrefix(x.lower, name)
		}
		if all(c.mends, func(m *mend) bool {
			return slices.ContainsFunc(m.leaves(), func(n *node) bool { return isArgument(m, n) })
		}) {
			return x.text
		}
	}
	return ""
}
