package derive

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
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
func (c Critic) Doubt(reading Reading) string {
	r := *reading.Convention.Rule
	if len(r.Pattern) == 0 {
		return ""
	}
	if name := c.incidental(r); name != "" {
		return fmt.Sprintf("the rule looks only at %q, which the examples happen to share and the summary does not name", name)
	}
	if token := c.omitted(r); token != "" {
		return fmt.Sprintf("the rule does not look for %q, which the summary and every example have", token)
	}
	if operator := c.sharedOperator(r); operator != "" && (c.words.Unexplained(reading) != "" || all(c.mends, (*mend).changesBothOperands)) {
		return fmt.Sprintf("every example is an operand of %q, and the rule looks everywhere", operator)
	}
	if kind := c.untestedKind(r); kind != "" {
		return fmt.Sprintf("the summary says %q, as the examples have it, and the rule takes any code there", kind)
	}
	if place := c.untestedPlace(r); place != "" {
		return fmt.Sprintf("the summary says %q, where every example is, and the rule looks everywhere", place)
	}
	if excuse := c.words.unaskedExcuse(r); excuse != "" {
		return fmt.Sprintf("the rule accepts only `%s`, and there are other ways to comply", excuse)
	}
	if demand := c.learnedByHeart(r); demand != "" {
		return fmt.Sprintf("the rule accepts only `%s`, and the summary does not ask for that form", demand)
	}
	if len(r.NotFollowedBy) > 0 && assignsLink().MatchString(r.Pattern[0]) && !slices.ContainsFunc(c.mends, func(m *mend) bool { return m.old.language == lang.Go }) {
		return "the rule follows only a result in a local variable, and one may be dropped or kept in a field"
	}
	if typ := c.words.untestedType(r); typ != "" {
		return fmt.Sprintf("the rule cannot tell %s from other types with that method", typ)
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
			named := slices.ContainsFunc(names[slices.Index(names, m.old.Normal(n)):], c.words.hintsAt) || isTestWord(m.old.Text(n))
			if !named && !slices.ContainsFunc(names, c.touches) {
				return m.old.Text(n)
			}
		}
	}
	return ""
}

// touches reports whether some edit took a name away.
func (c Critic) touches(name string) bool {
	return slices.ContainsFunc(c.mends, func(m *mend) bool { return m.takes(name) })
}

func (m *mend) takes(name string) bool {
	return slices.ContainsFunc(m.leaves(), func(n *node) bool { return m.touched[n] && m.old.Text(n) == name })
}

// omitted returns a token of what the summary forbids that every bad example has and a rule lacks, as the & of &String.
func (c Critic) omitted(r rules.Rule) string {
	inRule := knowledgeOf(Reading{Convention: rules.Convention{Rule: &rules.Rule{Pattern: r.Pattern, Where: r.Where, Inside: r.Inside, Has: r.Has}}}).rule
	demands := len(r.Lacks)+len(r.NotInside)+len(r.NotFollowedBy) > 0
	for i, x := range c.words.summary {
		idle := c.words.at(i+1).text != "(" && !x.joined && !x.quoted && isWord(x.text) && (isFunctionWord(x.lower) || hasStem(syntaxWords, x) || hasStem(banWords, x))
		if !x.banned || demands || c.words.qualifies(x.text) || idle || len(x.text) == 1 && !has("& ! < >", x.text) && !isNumber(x.text) || slices.Contains(inRule, x.text) {
			continue
		}
		if len(c.mends) > 1 && all(c.mends, func(m *mend) bool { return slices.Contains(normals(m.old, m.leaves()), x.text) }) {
			return x.text
		}
	}
	return ""
}

// untestedKind returns a kind of syntax that the summary names and every edit was made next to, if a rule has a mere hole for it.
func (c Critic) untestedKind(r rules.Rule) string {
	if r.Where != "" || len(c.mends) < 2 || strings.ContainsAny(strings.Join(r.Pattern, ""), "\"'`{[") {
		return ""
	}
	for _, x := range c.words.summary {
		isOfKind := func(n *node) bool {
			return n.Named && slices.ContainsFunc(subwords(n.Kind), x.is) || n.Is(syntax.String) && hasStem("string literal", x)
		}
		if x.banned && x.stem == "variabl" && c.words.bans("pass") {
			return x.text
		}
		if !x.joined && !x.quoted && hasStem("string literal object array list dictionary tuple lambda closure arrow number integer float", x) && all(c.mends, func(m *mend) bool {
			s := m.steps[0]
			if s.old == nil {
				return x.banned && s.parent != nil && slices.ContainsFunc(s.parent.Children, isOfKind)
			}
			return slices.ContainsFunc(s.old.Children, isOfKind) || isLeaf(s.old) && slices.ContainsFunc(s.old.Parent.Children, isOfKind)
		}) {
			return x.text
		}
	}
	return ""
}

// untestedPlace returns a word of the summary for what every edit was made within, such as a parameter or a call to log, if a rule ignores that.
func (c Critic) untestedPlace(r rules.Rule) string {
	inRule := tokensOf(slices.Concat(r.Pattern, r.Inside, []string{r.Where})...)
	for _, x := range c.words.summary {
		if len(c.mends) < 2 || isFunctionWord(x.lower) || slices.ContainsFunc(inRule, x.is) {
			continue
		}
		isPlace := func(m *mend, n, inner *node) bool {
			names := normals(m.old, calleeOf(n))
			if len(names) > 0 && within(inner, argumentsOf(n)) {
				return slices.ContainsFunc(names, x.is) && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(inRule, name) })
			}
			// A pattern for a whole function has its parameters.
			return hasStem("parameter catch return throw raise assert field export", x) && slices.ContainsFunc(subwords(n.Kind), x.is) && !strings.Contains(r.Pattern[0], "$*_, ")
		}
		if all(c.mends, func(m *mend) bool {
			inner := m.steps[0].old
			for n := inner; n != nil && m.old.owns(n.Parent) && !holdsStatements(n.Parent); n = n.Parent {
				if isPlace(m, n.Parent, inner) {
					return true
				}
			}
			return false
		}) {
			return x.text
		}
	}
	return ""
}

// sharedOperator returns the operator that every edit left in place around what it replaced, if a rule lacks it.
func (c Critic) sharedOperator(r rules.Rule) string {
	var operators []string
	for _, m := range c.mends {
		around := m.steps[0].parent
		if !around.Is(syntax.Operator) || len(around.Children) != 3 || strings.Contains(around.Kind, "assignment") {
			return ""
		}
		operators = appendNew(operators, m.old.Text(around.Children[1]))
	}
	if len(c.mends) < 2 || len(operators) != 1 || slices.Contains(tokensOf(slices.Concat(r.Pattern, r.Inside)...), operators[0]) {
		return ""
	}
	return operators[0]
}

func (m *mend) changesBothOperands() bool {
	return len(m.steps) > 1 && m.steps[1].parent == m.steps[0].parent
}

// unaskedExcuse returns the construct that a rule wants around a call, if the summary does not
// name it. An if never counts: a test can as well come before the call, or after it.
func (w *Words) unaskedExcuse(r rules.Rule) string {
	if len(r.NotInside) == 0 || len(r.Inside) > 0 {
		return ""
	}
	tokens := tokensOf(r.NotInside[0])
	named := func(token string) bool {
		return isWord(token) && (w.hintsAt(token) || slices.ContainsFunc(w.summary, func(x word) bool { return x.lower == token }))
	}
	if tokens[0] == "if" || !slices.ContainsFunc(tokens, named) {
		return r.NotInside[0]
	}
	return ""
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
	demands := r.NotFollowedBy[:min(len(r.NotFollowedBy), 1)] // The others are excuses.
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
