package derive

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

// formHole names the hole whose form was wrong.
const formHole = "name"

// guessShaped reads a replacement as a change of form: a name respelled, a string's start, a number for a constant.
func (g *guesser) guessShaped(s step) {
	conditions := g.forms(s)
	site := g.lift(s.old.Parent, true)
	// A literal that every edit had and the summary names was wrong itself, and not for its form.
	if len(conditions) == 0 || site == nil || s.old.Is(syntax.String|syntax.Literal) && g.isShared(s.old) && g.says(s.old) {
		return
	}
	hole := formHole
	if !s.old.Is(syntax.Name) {
		hole = "value"
	}
	for _, condition := range conditions {
		header := g.pick(func(n *node) bool {
			return within(n, site) && !within(n, s.old) && statementOf(n) == statementOf(site) && g.isShared(n) && g.says(n)
		})
		sk := g.filled(site, append(header, s.old.Parent))
		sk.exact, sk.named = nil, map[*node]string{s.old: hole}
		sk.kept = slices.DeleteFunc(sk.kept, func(n *node) bool { return within(n, s.old) })
		before := len(g.guesses)
		g.add(readShaped, site, sk, rules.Rule{Where: strings.Replace(condition, "HOLE", hole, 1)})
		for i := range g.guesses[before:] {
			one := &g.guesses[before+i]
			one.bare = one.bare || !slices.ContainsFunc(sk.kept, func(n *node) bool { return isLeaf(n) && n.Named })
		}
	}
}

// forms returns conditions that hold of a step's old node and not of its new one.
func (g *guesser) forms(s step) []string {
	before, after := g.text(s.old), g.now.Text(s.now)
	var having, lacking []string
	switch {
	case s.old.Is(syntax.Name) && s.now.Is(syntax.Name):
		for _, shape := range respellings(before, after) {
			having = append(having, anchoredShape(shape))
		}
		for _, shape := range respellings(after, before) {
			if len(after) > len(before) && len(having) == 0 && !g.isShared(s.old) {
				lacking = append(lacking, anchoredShape(shape))
			}
		}
	case s.old.Is(syntax.String) && s.now.Is(syntax.String):
		having, lacking = stringForms(before, after)
	case s.now.Is(syntax.Block) && !s.old.Is(syntax.Block):
		lacking = []string{`^\{`}
	case s.old.Is(syntax.String) && stringOpening(before) == plainString && g.words.bans("string"):
		having = []string{anyString}
	case s.old.Is(syntax.String):
		having = []string{stringOpening(before)}
	case isNumber(before):
		having = []string{`^-?\d`}
	case (before[0] == '[' || before[0] == '{') && s.old.Above(syntax.Import) == nil:
		having = []string{`^[\[{]`}
	}
	var conditions []string
	for _, shape := range having {
		if re, err := regexp.Compile(shape); err == nil && re.MatchString(before) && !re.MatchString(after) {
			conditions = append(conditions, "HOLE.text matches "+Quote(shape))
		}
	}
	for _, shape := range lacking {
		conditions = append(conditions, "not (HOLE.text matches "+Quote(shape)+")")
	}
	return conditions
}

func anchoredShape(shape string) string {
	return strings.TrimSuffix(strings.TrimPrefix("^"+shape+"$", `^\w*`), `\w*$`)
}

// How strings open.
const (
	plainString = `^["']`
	anyString   = `^\w*["'\x60]`
)

// stringOpening matches the strings of one kind: those that interpolate, as f"…" and `…` do, or the plain ones.
func stringOpening(literal string) string {
	switch prefix, _ := syntax.Unquote(literal); {
	case prefix != "":
		return "^" + regexp.QuoteMeta(prefix) + `["']`
	case literal[0] == '`':
		return "^`"
	}
	return plainString
}

// stringForms returns what a string had that it should not, or lacked, if the edit only touched it up.
func stringForms(before, after string) (having, lacking []string) {
	if stringOpening(before) != stringOpening(after) {
		return []string{stringOpening(before)}, nil
	}
	_, old := syntax.Unquote(before)
	_, now := syntax.Unquote(after)
	const opens, closes = anyString, `["'\x60]$`
	oldPieces, nowPieces := piece().FindAllString(old, maxPieces), piece().FindAllString(now, maxPieces)
	switch {
	case old == "" || now == "":
	case strings.HasSuffix(now, old):
		lacking = []string{opens + regexp.QuoteMeta(strings.TrimSuffix(now, old))}
	case strings.HasPrefix(now, old):
		lacking = []string{regexp.QuoteMeta(strings.TrimPrefix(now, old)) + closes}
	case strings.HasSuffix(old, now):
		having = []string{opens + regexp.QuoteMeta(strings.TrimSuffix(old, now))}
	case strings.HasPrefix(old, now):
		having = []string{regexp.QuoteMeta(strings.TrimPrefix(old, now)) + closes}
	case strings.EqualFold(strings.Join(subwords(old), ""), strings.Join(subwords(now), "")):
		having = []string{opens + `[A-Z][a-z]`, opens + `[a-z]`, ` `, `[A-Z]`, `_`, `-`}
	case len(oldPieces) > 1 && len(oldPieces) == len(nowPieces) && slices.Equal(oldPieces[1:], nowPieces[1:]):
		having = []string{opens + regexp.QuoteMeta(oldPieces[0]+oldPieces[1])}
	}
	return having, lacking
}

// guessFamily is for a pattern that is only a keyword, such as return. It adds what the keyword
// stood before in every edit: the same call, or one of a family of names, such as ValueError and KeyError.
func (g *guesser) guessFamily(site *node, anchors []*node) {
	i := slices.IndexFunc(g.objectedTo, func(n *node) bool { return within(n, site) && callOf(n) != nil })
	if i < 0 {
		return
	}
	call := callOf(g.objectedTo[i])
	last := calleeOf(call)[len(calleeOf(call))-1]
	if name := g.text(last); len(subwords(name)) > 1 {
		for _, shape := range []string{suffixShape(name), prefixShape(name)} {
			sk := &sketch{code: g.old, kept: slices.Clone(anchors), named: map[*node]string{last: formHole}}
			g.add(readAround, site, sk, rules.Rule{Where: formHole + ".text matches " + Quote(anchoredShape(shape))})
		}
	}
	if g.isShared(last) {
		g.add(readAround, site, &sketch{code: g.old, kept: slices.Concat(anchors, g.callee(call))}, rules.Rule{})
	}
}
