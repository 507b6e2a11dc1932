package derive

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/lazy"
)

// A Variant is a bad example, written in another way.
type Variant struct {
	Edit int    // the index of the edit whose Before it varies
	How  string // such as "with other names"
	Text string
}

// eitherQuote matches a string that means the same between single and double quotes.
var eitherQuote = lazy.Regexp(`^["'][^"'#\\]*["']$`)

// Disguises returns variants that mean what the bad examples do, so that a rule must still fire on them.
func (l Lesson) Disguises() []Variant {
	var variants []Variant
	shared := l.commonSubwords()
	for i, m := range l.exampleMends() {
		if m == nil || len(m.steps) == 0 {
			continue // Where the layout was at fault, no other layout means the same.
		}
		add := func(how, text string) {
			if _, err := m.old.language.Complete(lang.Fragment{Code: text}); err == nil && text != m.old.own() {
				variants = append(variants, Variant{i, how, lang.Dedent(text)}) // The frame may have indented it.
			}
		}
		add("with other names", m.renamed(func(n *node, subword string) bool {
			return isVariable(n) && !m.takes(m.old.Text(n)) && !shared[strings.ToLower(subword)] && !l.Words.says(subword) && len(m.old.Text(n)) > 0
		}))
		if old := m.steps[0].old; old.Is(syntax.String) && has("python javascript typescript ruby", string(m.old.language)) && eitherQuote().MatchString(m.old.Text(old)) {
			add("in other quotes", strings.Replace(m.old.own(), m.old.Text(old), strings.NewReplacer("'", `"`, `"`, "'").Replace(m.old.Text(old)), 1))
		}
		if option := m.steps[0].old; option.Is(syntax.Keyword) && option.Parent == argumentsOf(option.Parent.Parent) {
			other := ", otherq" + m.old.Text(option)[option.Children[0].End-option.Start:]
			add("with another option after it", string(m.old.Content[m.old.from:option.End])+other+string(m.old.Content[option.End:m.old.to]))
		}
		statement := m.culprit()
		if statement == nil {
			continue
		}
		add("with its lines wrapped", m.wrapped(statement))
		if before, opening, closing := fillers(m.old.language); m.isOrdinary(statement) {
			add("after another statement", m.framed(statement, before+"\n", "", ""))
			// A statement that lacks what should follow it cannot be moved away from the rest.
			if !slices.ContainsFunc(m.steps, func(s step) bool { return s.old == nil && s.parent == nil }) {
				add("nested more deeply", m.framed(statement, opening+"\n", "    ", closing))
			}
		}
	}
	return variants
}

// Decoys returns variants that only look like the bad examples, so that a rule must leave them alone.
func (l Lesson) Decoys() []Variant {
	var variants []Variant
	l.twins = twinsOf(l.Edits)
	mends := l.exampleMends()
	shared := l.sharedTokens(slices.DeleteFunc(slices.Clone(mends), func(m *mend) bool { return m == nil }), func(m *mend) []string { return normals(m.old, m.leaves()) })
	for i, m := range mends {
		if m == nil || len(m.steps) == 0 {
			continue
		}
		comment, assignment := quotations(m.old.language)
		if !m.changedCode() {
			if old := m.steps[0].old; old != nil && old.Above(syntax.Import) != nil && l.Words.says("import") {
				variants = append(variants, Variant{i, "outside an import", strings.Replace(assignment, `"%s"`, m.old.Text(old), 1)})
			}
			continue
		}
		text := strings.TrimSpace(m.Before)
		variants = append(variants, Variant{i, "in a comment", comment + strings.ReplaceAll(text, "\n", "\n"+comment) + "\n" + fmt.Sprintf(assignment, "")})
		quoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "#{", "{").Replace(text)
		variants = append(variants, Variant{i, "in a string", fmt.Sprintf(assignment, quoted)})
		other := m.renamed(func(n *node, _ string) bool {
			return n.Is(syntax.Name) && shared[m.old.Text(n)] && l.Words.spells(m.old.Text(n)) && len(m.old.Text(n)) > 1 && l.Words.bans(m.old.Text(n))
		})
		if other != m.old.own() {
			variants = append(variants, Variant{i, "without what the summary names", other})
		}
	}
	return variants
}

// exampleMends parses the edits that are snippets of code. The others are nil.
func (l Lesson) exampleMends() []*mend {
	mends := make([]*mend, len(l.Edits))
	for i, e := range l.Edits {
		if language := lang.Of(e.Path); e.Part == InFile && e.Start == 0 && language != lang.None {
			mends[i] = newMend(newTouch(i, e), language)
		}
	}
	return mends
}

// commonSubwords returns the parts of names that two examples have. They may be the point, as the Error of KeyError is.
func (l Lesson) commonSubwords() map[string]bool {
	edits := map[string][]int{}
	for i, e := range l.Edits {
		for _, part := range subwords(e.Before) {
			edits[strings.ToLower(part)] = appendNew(edits[strings.ToLower(part)], i)
		}
	}
	shared := map[string]bool{}
	for part, in := range edits {
		shared[part] = len(in) > 1
	}
	return shared
}

// own returns the text without its frame.
func (c *code) own() string { return string(c.Content[c.from:c.to]) }

// renamed returns the old text with a letter added to some parts of its names, which keeps their case.
func (m *mend) renamed(rename func(name *node, subword string) bool) string {
	var out strings.Builder
	at := m.old.from
	for _, n := range m.leaves() {
		if !n.Is(syntax.Name) || !m.old.owns(n) {
			continue
		}
		out.Write(m.old.Content[at:n.Start])
		out.WriteString(subword().ReplaceAllStringFunc(m.old.Text(n), func(part string) string {
			switch {
			case isNumber(part) || !rename(n, part) || m.old.language == lang.Go && isGoBuiltin(m.old.Text(n)):
				return part
			case part == strings.ToUpper(part):
				return part + "Q"
			}
			return part + "q"
		}))
		at = n.End
	}
	return out.String() + string(m.old.Content[at:m.old.to])
}

// culprit returns the statement that the edit was about.
func (m *mend) culprit() *node {
	for _, s := range slices.Backward(m.steps) {
		if at := s.place(); at != nil && at.Named && !holdsStatements(at) && m.old.owns(statementOf(at)) {
			return statementOf(at)
		}
		if at := s.place(); at != nil && !at.Named && !holdsStatements(at.Parent) && m.old.owns(statementOf(at)) {
			return statementOf(at)
		}
	}
	return nil
}

// isOrdinary reports whether a statement means the same among others and in a block. A declaration may
// not, nor a lone keyword such as pass, whose point is that nothing else is there.
func (m *mend) isOrdinary(statement *node) bool {
	declares := statement.Is(syntax.Function|syntax.Class|syntax.Import) || statement.Parent.Parent.Is(syntax.Class) || isGoCase(statement) ||
		strings.Contains(statement.Kind, "export") || strings.Contains(statement.Kind, "definition") || statement.Kind == "GenDecl"
	alone := m.old.lineStart(m.old.lines.At(statement.Start)-m.old.offset) >= m.old.from &&
		strings.TrimSpace(string(m.old.Content[m.old.lines[m.old.lines.At(statement.Start)-1]:statement.Start])) == ""
	whole := !slices.ContainsFunc(m.steps, func(s step) bool { return s.old != nil && s.old != statement && within(statement, s.old) })
	return !declares && alone && whole && slices.ContainsFunc(leavesOf(statement), func(n *node) bool { return n.Is(syntax.Name) })
}

// framed returns the old text with lines put before and after a statement, which is indented further.
func (m *mend) framed(statement *node, before, indent, after string) string {
	start := m.old.lines[m.old.lines.At(statement.Start)-1]
	margin := string(m.old.Content[start:statement.Start])
	text := margin + before + indent + margin + strings.ReplaceAll(m.old.Text(statement), "\n", "\n"+indent)
	if after != "" {
		text += "\n" + margin + after
	}
	return string(m.old.Content[m.old.from:start]) + text + string(m.old.Content[statement.End:m.old.to])
}

// wrapped returns the old text with each argument of a statement on a line of its own.
func (m *mend) wrapped(statement *node) string {
	var out strings.Builder
	at := m.old.from
	for _, n := range leavesOf(statement) {
		if (n.Kind == "(" || n.Kind == ",") && isBracketed(n.Parent) && n.Parent.Children[0].Kind == "(" && len(n.Parent.Parts()) > 0 {
			out.Write(m.old.Content[at:n.End])
			out.WriteString("\n        ")
			at = n.End
		}
	}
	return out.String() + string(m.old.Content[at:m.old.to])
}
