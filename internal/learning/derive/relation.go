package derive

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

// linkHole names the variable that an addition shares with the code that needed it, as the t of "defer t.Stop()".
const linkHole = "v"

// guessAdded reads an addition as something that was missing: from a call or a declaration, or after a statement.
func (g *guesser) guessAdded(s step) {
	// Beside a replacement in the same list, an addition is a part of that.
	if s.parent != nil && !holdsStatements(s.parent) && slices.ContainsFunc(g.steps, func(other step) bool { return other.parent == s.parent && other.old != nil }) {
		return
	}
	missing, link := g.addition(s.now)
	if s.parent == nil || holdsStatements(s.parent) {
		if core := g.coreOf(s.now); core != nil {
			pattern, link := g.addition(core)
			g.guessUnfollowed(s, pattern, link)
		}
		g.guessUnfollowed(s, missing, link)
	}
	if s.parent == nil {
		return
	}
	site := g.lift(s.parent, true)
	if site == nil {
		return
	}
	header := g.pick(func(n *node) bool {
		return within(n, site) && statementOf(n) == statementOf(site) && g.isShared(n) && g.says(n)
	})
	pattern := func() *sketch {
		sk := g.filled(site, append(slices.Clone(header), s.parent))
		sk.exact = nil
		return sk
	}
	origin := g.find(link, nil)
	switch {
	case missing == "":
	case link == "" && g.isFreeArgument(s):
	case link == "" && g.mayBePositional(s):
		before := len(g.guesses)
		g.add(readAdded, site, pattern(), rules.Rule{Lacks: rules.Strings{missing}})
		for i := range g.guesses[before:] {
			rule := &g.guesses[before+i].rule
			if callee, ok := strings.CutSuffix(rule.Pattern[0], "($*_)"); ok {
				rule.Pattern = rules.Strings{callee + "()", callee + "($_=$_, $*_)"}
			}
		}
	case link == "":
		g.add(readAdded, site, pattern(), rules.Rule{Lacks: rules.Strings{missing}})
	case origin != nil && within(origin, site):
		sk := pattern()
		sk.named = map[*node]string{origin: linkHole}
		g.add(readAdded, site, sk, rules.Rule{Lacks: rules.Strings{missing}})
	case origin != nil && g.old.owns(g.lift(common([]*node{origin, site}), true)):
		around := g.lift(common([]*node{origin, site}), true)
		inside := (&sketch{code: g.old, named: map[*node]string{origin: linkHole}}).draw(around).String()
		before := len(g.guesses)
		switch {
		case !isLeaf(s.now):
		case s.parent == argumentsOf(s.parent.Parent):
			g.add(readAdded, site, pattern(), rules.Rule{Inside: rules.Strings{inside}, Lacks: rules.Strings{g.passing(s.parent.Parent)}})
		case s.parent == site && len(site.Parts()) == 1:
			// A clause was added, as in "raise x from e". It is missing wherever the statement has that shape,
			// even with no variable in reach, unless the statement is about the variable itself.
			sk := pattern()
			sk.named = map[*node]string{site.Parts()[0]: linkHole}
			anywhere := g.outline(g.old, around, site, nil)
			g.add(readAdded, site, sk, rules.Rule{Inside: rules.Strings{anywhere}, NotInside: rules.Strings{inside}})
		}
		g.add(readAdded, site, pattern(), rules.Rule{Inside: rules.Strings{inside}, Lacks: rules.Strings{missing}})
		for i := range g.guesses[before:] {
			g.guesses[before+i].bare = false
		}
	}
	alone := count(g.steps, func(other step) bool { return other.parent == s.parent }) == 1
	if alone && !holdsStatements(s.parent) && !s.now.Is(syntax.Keyword) {
		// With nothing to name it by, what is missing shows in the count: an argument, or a return type.
		sk := pattern()
		sk.exact = []*node{s.parent}
		g.add(readCounted, site, sk, rules.Rule{})
	}
}

// mayBePositional reports whether a step gave a Python call its first argument, by a keyword
// that the next caller may leave out, as in datetime.now(UTC). Nobody passes a flag that way.
func (g *guesser) mayBePositional(s step) bool {
	if g.old.language != lang.Python || !s.now.Is(syntax.Keyword) || s.parent != argumentsOf(s.parent.Parent) || len(s.parent.Parts()) > 0 {
		return false
	}
	return !has("True False", g.now.Text(s.now.Children[len(s.now.Children)-1]))
}

// passing returns a pattern for a call of the same shape that has the linked variable as an argument.
func (g *guesser) passing(call *node) string {
	pattern := (&sketch{code: g.old, kept: []*node{call}}).draw(call).String()
	return strings.Replace(pattern, "($*_)", "($*_, $"+linkHole+", $*_)", 1)
}

// coreOf returns the call in an added statement such as "defer f.Close()", unless the summary asks for the keyword too.
func (g *guesser) coreOf(added *node) *node {
	keyword, parts := keywordOf(added), added.Parts()
	if keyword == "" || g.words.says(keyword) || len(parts) != 1 || argumentsOf(parts[0]) == nil {
		return nil
	}
	return parts[0]
}

// isFreeArgument reports whether a step added an argument whose value the summary leaves open, as "a Locale" does Locale.ROOT.
func (g *guesser) isFreeArgument(s step) bool {
	named := func(n *node) bool {
		name := g.now.Text(n)
		// The clock of "pass the clock" may have any name. Only beside other arguments is that name needed to tell it.
		return !n.Named || g.words.says(name) && (name != strings.ToLower(name) || !isVariable(n) || len(s.parent.Parts()) > 0)
	}
	return s.parent == argumentsOf(s.parent.Parent) && !s.now.Is(syntax.Keyword) && s.now.Kind != "pair" && !all(leavesOf(s.now), named)
}

// addition returns a pattern for what an edit added, and the variable of the old code that it uses, if any.
func (g *guesser) addition(added *node) (pattern, link string) {
	s := &sketch{code: g.now, named: map[*node]string{}, kept: []*node{added}, literal: true}
	concrete := false
	for _, n := range leavesOf(added) {
		text := g.now.Text(n)
		variable := n.Is(syntax.Name) && !n.Is(syntax.Member) && g.Imports[text] == "" && !g.words.spells(text)
		switch {
		case variable && g.declares(text) && (link == "" || link == text) && !isValueOfKeyword(n, added):
			link, s.named[n] = text, linkHole
			concrete = concrete || len(leavesOf(added)) <= 4 // By itself it is enough only in the likes of "defer cancel()".
		case !g.sharedNew[g.now.Normal(n)] || n.Is(syntax.Bracket) || isSeparator(n):
		case n.Is(syntax.String|syntax.Literal) && !g.words.says(text), isVariable(n) && !g.words.says(text), isValueOfKeyword(n, added) && !g.words.says(text):
		default:
			s.kept = append(s.kept, n)
			concrete = concrete || isWordByte(text[0])
		}
	}
	if !concrete {
		return "", ""
	}
	return s.draw(added).String(), link
}

// isValueOfKeyword reports whether a token is in the value of an added key=value, which may be anything.
func isValueOfKeyword(n, added *node) bool {
	return (added.Is(syntax.Keyword) || added.Kind == "pair") && !within(n, added.Children[0])
}

// declares reports whether the old code has a variable of that name, other than as what something is called on.
func (g *guesser) declares(name string) bool {
	n := g.find(name, nil)
	return n != nil && (isVariable(n) || !g.isShared(n))
}

// find returns the first use of a name in a node, or with none in all that was objected to.
func (g *guesser) find(name string, in *node) *node {
	for _, n := range g.objectedTo {
		if n.Is(syntax.Name) && !n.Is(syntax.Member) && g.text(n) == name && (in == nil || within(n, in)) {
			return n
		}
	}
	return nil
}

// guessUnfollowed reads an added statement as owed to an earlier call: a Stop to a NewTicker, an Unlock to a Lock.
func (g *guesser) guessUnfollowed(s step, missing, link string) {
	if missing == "" || s.previous == nil {
		return
	}
	statement := s.previous
	if origin := g.find(link, nil); origin != nil {
		statement = statementOf(origin)
	}
	i := slices.IndexFunc(g.objectedTo, func(n *node) bool {
		call := callOf(n)
		return within(n, statement) && call != nil && slices.Contains(g.callee(call), n) && slices.Index(calleeOf(call), n) == len(calleeOf(call))-1
	})
	if i < 0 {
		return
	}
	call := callOf(g.objectedTo[i])
	sk, site := &sketch{code: g.old, kept: g.callee(call)}, call
	if origin := g.find(link, statement); origin != nil {
		if arguments := argumentsOf(call); within(origin, arguments) {
			sk.exact = []*node{arguments}
		}
		sk.named, site = map[*node]string{origin: linkHole}, common([]*node{origin, call})
	} else if link != "" {
		return
	}
	if site = g.lift(site, true); site != nil {
		g.add(readAdded, site, sk, rules.Rule{NotFollowedBy: rules.Strings{missing}})
	}
}

// guessMoved looks for a call that the edit kept, and put into something (not_inside) or took out of something (inside).
func (g *guesser) guessMoved() {
	for _, name := range g.pick(func(n *node) bool { return n.Is(syntax.Name) && g.isShared(n) }) {
		call := callOf(name)
		if call == nil || calleeOf(call)[len(calleeOf(call))-1] != name {
			continue
		}
		pattern := func() *sketch {
			s := &sketch{code: g.old, kept: g.callee(call)}
			if arguments := argumentsOf(call); len(arguments.Parts()) == 0 && g.isCommonMethod(call, s.kept[max(len(s.kept)-1, 0):]) {
				s.exact = []*node{arguments}
			}
			return s
		}
		twin := g.twinOf(call)
		if twin == nil {
			continue
		}
		old, now := surroundings(g.old, call), surroundings(g.now, twin)
		for _, around := range now {
			if !slices.ContainsFunc(old, func(n *node) bool { return n.Kind == around.Kind && keywordOf(n) == keywordOf(around) }) {
				if outline := g.outline(g.now, around, twin, g.sharedNew); outline != "" {
					g.add(readAdded, call, pattern(), rules.Rule{NotInside: rules.Strings{outline}})
				}
			}
		}
		for _, around := range old {
			if !slices.ContainsFunc(now, func(n *node) bool { return n.Kind == around.Kind }) {
				if inside := g.insideOf(around, call); len(inside) > 0 {
					g.add(readMoved, call, pattern(), rules.Rule{Inside: inside})
				}
			}
		}
	}
}

// guessDiscarded finds a call that was a statement by itself, and whose result the edit used. Only a final semicolon can say that in a pattern.
func (g *guesser) guessDiscarded() {
	if !has("c cpp java rust", string(g.old.language)) || !g.words.saysAny("check handle ignore discard test") {
		return
	}
	for _, name := range g.pick(func(n *node) bool { return n.Is(syntax.Name) && g.says(n) }) {
		call := callOf(name)
		if call == nil || call.Parent.Kind != "expression_statement" || calleeOf(call)[len(calleeOf(call))-1] != name {
			continue
		}
		if twin := g.twinOf(call); twin != nil && twin.Parent.Kind != "expression_statement" {
			g.add(readDiscarded, call, &sketch{code: g.old, kept: append(g.qualifiers(name), name)}, rules.Rule{})
		}
	}
}

// guessUnconfigured is for a decorator or an annotation that was given an option, which may have been its first.
func (g *guesser) guessUnconfigured() {
	for _, n := range g.added() {
		key, decorator := g.now.Text(n), n.Above(syntax.Decorator)
		if decorator == nil || len(n.Parent.Children) != 3 || n.Parent.Children[0] != n || n.Parent.Children[1].Kind != "=" || !g.words.says(key) {
			continue
		}
		name, _, _ := strings.Cut(g.now.Text(decorator), "(")
		if !g.words.says(name[strings.LastIndexAny(name, "@.")+1:]) {
			continue
		}
		rule := rules.Rule{Pattern: rules.Strings{name, name + "($*_)"}, Lacks: rules.Strings{key + "=$_"}}
		g.guesses = append(g.guesses, guess{rule: rule, reading: readAdded, named: true})
	}
}

// guessEmptied is for a named call that lost all its arguments, as Python's super does.
func (g *guesser) guessEmptied(s step) {
	if s.parent == nil || s.parent != argumentsOf(s.parent.Parent) || g.became[s.parent] == nil || len(g.became[s.parent].Parts()) > 0 || s.old != s.parent.Parts()[0] {
		return
	}
	call := s.parent.Parent
	if callee := g.callee(call); len(callee) > 0 && g.says(callee[len(callee)-1]) && g.words.bans("argument") {
		g.add(readCounted, call, &sketch{code: g.old, kept: callee, named: map[*node]string{s.old: "_"}}, rules.Rule{})
	}
}

// twinOf returns the call in the new code that calls the same as an old one.
func (g *guesser) twinOf(call *node) *node {
	want := normals(g.old, calleeOf(call))
	for _, root := range g.written {
		for i := root.Index; i < root.After; i++ {
			if n := &g.now.Nodes[i]; argumentsOf(n) != nil && slices.Equal(normals(g.now, calleeOf(n)), want) {
				return n
			}
		}
	}
	return nil
}

// surroundings returns the calls, and the constructs with a keyword, that a node lies in, from the innermost.
func surroundings(c *code, n *node) []*node {
	var found []*node
	for above := n.Parent; c.owns(above); above = above.Parent {
		if arguments := argumentsOf(above); keywordOf(above) != "" && keywordOf(above) != "as" && !holdsStatements(above) || arguments != nil && within(n, arguments) {
			found = append(found, above)
		}
	}
	return found
}

func keywordOf(n *node) string {
	for _, child := range n.Children {
		if !child.Named && child.Kind != "" && isWordByte(child.Kind[0]) && !child.Is(syntax.Bracket) {
			return child.Kind
		}
	}
	return ""
}

// outline returns a pattern for a construct around a node, with no more than its keywords and the names that count.
func (g *guesser) outline(c *code, around, inner *node, shared map[string]bool) string {
	s := &sketch{code: c, kept: []*node{around}}
	for _, n := range leavesOf(around) {
		ownCall := callOf(n) == around && shared[c.Normal(n)]
		inHeader := statementOf(n) == statementOf(around) || n.Parent == around
		if !within(n, inner) && (ownCall || inHeader && g.words.places(c.Text(n))) {
			s.kept = append(s.kept, n)
		}
	}
	if keywordOf(around) == "" && len(s.kept) == 1 {
		return ""
	}
	// Python's except may name no exception at all.
	return strings.Replace(s.draw(around).String(), "except $_:", "except $*_:", 1)
}

func (g *guesser) insideOf(around, inner *node) rules.Strings {
	if isLoop(g.old, around) {
		return loops(g.old.language)
	}
	if around.Kind == "GoStmt" || around.Kind == "DeferStmt" {
		return rules.Strings{keywordOf(around) + " $_($*_)"}
	}
	if outline := g.outline(g.old, around, inner, g.shared); outline != "" {
		return rules.Strings{outline}
	}
	return nil
}

// inPlace returns a guess that holds only in the place that the summary names, if the edit was in such a place.
func (g *guesser) inPlace(wide guess) (guess, bool) {
	if len(wide.rule.Inside) > 0 {
		return guess{}, false
	}
	for _, around := range surroundings(g.old, wide.site) {
		named := slices.ContainsFunc(around.Children, func(child *node) bool {
			return !within(wide.site, child) && !holdsStatements(child) && slices.ContainsFunc(leavesOf(child), func(n *node) bool {
				return g.words.places(g.text(n)) && (!isVariable(n) || n.Parent == around)
			})
		})
		if named || isLoop(g.old, around) && g.words.places("loop") {
			placed := wide
			placed.reading, placed.wider, placed.fixed = readPlaced, &wide.rule, [2]string{}
			placed.rule.Inside = g.insideOf(around, wide.site)
			// A function that is only named in a place is called somewhere else, as in run_in_executor(None, time.sleep).
			if call := wide.site.Parent; isAccess(wide.site) && argumentsOf(call) != nil && call.Children[0] == wide.site && len(wide.rule.Pattern) == 1 {
				placed.rule.Pattern = rules.Strings{wide.rule.Pattern[0] + "($*_)"}
			}
			return placed, len(placed.rule.Inside) > 0
		}
	}
	return guess{}, false
}
