package derive

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

// A guess is a pattern rule that one edit suggests.
type guess struct {
	rule    rules.Rule
	reading reading
	site    *node // the code that the pattern was made from
	anchors []string
	fixed   [2]string // the pattern with names for its holes, and its fix; empty if the edit gave none
	wider   *rules.Rule

	named, bare bool
}

// A reading is one way to understand an edit. They are listed from the likeliest.
type reading int

const (
	readPlaced    reading = iota // the words say where a thing is wrong: "in a loop"
	readBanned                   // the words forbid a name, and say no more
	readDiscarded                // a result was thrown away
	readAdded                    // something was missing
	readCounted                  // something was missing that has no name
	readShaped                   // a name or a literal had the wrong form
	readReplaced                 // what the edits took out was wrong
	readMoved                    // it was right, but not there
	readAround                   // what they took out was wrong in the statement around it
)

// A guesser makes the guesses of one edit.
type guesser struct {
	*mend
	words      *Words
	shared     map[string]bool // the tokens that several occasions objected to
	sharedNew  map[string]bool // those that several occasions wrote
	guesses    []guess
	unqualify  bool // leave out what a named method is called on
	objectedTo []*node
}

func (g *guesser) text(n *node) string { return g.old.Text(n) }

func (g *guesser) isShared(n *node) bool { return g.shared[g.old.Normal(n)] }

// says reports whether the summary names a token, or for a string what it holds.
func (g *guesser) says(n *node) bool { return g.saying(n, g.words.says) }

func (g *guesser) saying(n *node, says func(string) bool) bool {
	if n.Kind == "simple_symbol" {
		return says(g.text(n)[1:])
	}
	if !n.Is(syntax.String) {
		return says(g.text(n))
	}
	_, inside := syntax.Unquote(g.text(n))
	tokens := slices.DeleteFunc(wordOrMark().FindAllString(inside, -1), func(token string) bool { return !isWordByte(token[0]) })
	return g.words.passes(inside) || len(tokens) > 0 && !strings.Contains(inside, " ") && all(tokens, says)
}

// telling reports whether a token can anchor a pattern. A variable cannot, since the next author names it otherwise.
func (g *guesser) telling(n *node) bool {
	text := g.text(n)
	if isVariable(n) {
		return len(text) > 1 && g.words.spells(text) || g.isShared(n) && (unicode.IsUpper(rune(text[0])) || strings.HasPrefix(text, "__"))
	}
	return !n.Is(syntax.Bracket) && !isSeparator(n) && !has(". :: -> : =", n.Kind) && n.Parent.Kind != "block_parameters"
}

func (g *guesser) pick(ok func(*node) bool) []*node {
	return slices.DeleteFunc(slices.Clone(g.objectedTo), func(n *node) bool { return !g.telling(n) || !ok(n) })
}

// guessAll tries every reading of the edit.
func (g *guesser) guessAll() []guess {
	g.objectedTo = g.leaves()
	for _, g.unqualify = range []bool{false, true} {
		g.guessBanned()
		g.guessReplaced()
		g.guessMoved()
		g.guessDiscarded()
		g.guessUnconfigured()
		for _, s := range g.steps {
			if s.old == nil {
				g.guessAdded(s)
			} else if s.now != nil {
				g.guessShaped(s)
			} else {
				g.guessEmptied(s)
			}
		}
	}
	return g.guesses
}

// guessReplaced keeps what the edits took out, and what the words name beside it.
func (g *guesser) guessReplaced() {
	taken := g.pick(func(n *node) bool { return g.touched[n] && (g.isShared(n) || g.saying(n, g.words.bans)) })
	for _, anchors := range byStatement(taken) {
		statement := statementOf(anchors[0])
		anchors = appendNew(anchors, g.pick(func(n *node) bool {
			return statementOf(n) == statement && g.isShared(n) && (n.Named || isWord(n.Kind) && !isFunctionWord(n.Kind)) && g.saying(n, g.words.bans)
		})...)
		site := g.lift(common(anchors), true)
		if site == nil {
			continue
		}
		s := g.filled(site, anchors)
		bare := g.add(readReplaced, site, s, rules.Rule{})
		if bare {
			g.guessFamily(site, anchors)
		}
		if outer := g.lift(site.Parent, true); outer != nil && site != statement && (bare || !slices.ContainsFunc(anchors, g.says)) {
			g.add(readAround, outer, g.filled(outer, append(anchors, site)), rules.Rule{})
		}
	}
}

// filled returns a sketch that keeps, beside its anchors, what gives them their meaning.
func (g *guesser) filled(site *node, anchors []*node) *sketch {
	s := &sketch{code: g.old, kept: append(slices.Clone(anchors), site)}
	// If a statement's own keyword went, the edit was about the whole of it.
	rewritten := keywordOf(site) != "try" && slices.ContainsFunc(site.Children, func(n *node) bool { return g.touched[n] && !n.Named && isWordByte(n.Kind[0]) && !n.Is(syntax.Optional) }) &&
		slices.ContainsFunc(site.Children, func(n *node) bool { return n.Is(syntax.Block) && g.became[n] == nil })
	for i := site.Index; i < site.After; i++ {
		n := &g.old.Nodes[i]
		arguments := argumentsOf(n)
		switch {
		case rewritten && n.Is(syntax.Block) && (!g.words.bans(keywordOf(site)) || slices.ContainsFunc(leavesOf(n), g.isSharedInBody)):
			s.exact = append(s.exact, n)
		case rewritten && isLeaf(n) && g.isShared(n) && (g.telling(n) || n.Kind == "="):
			s.kept = append(s.kept, n)
		case arguments != nil && s.opens(n):
			s.kept = append(s.kept, g.calleeAround(n, anchors)...)
			if g.countsArguments(s, n, n == site) {
				s.exact = append(s.exact, arguments)
			}
		case isLeaf(n) && n.Is(syntax.Literal) && g.isShared(n) && n.Parent.Is(syntax.Operator|syntax.Keyword) && s.opens(n.Parent),
			isLeaf(n) && n.Is(syntax.Literal) && g.isShared(n) && n.Parent.Kind == "BinaryExpr" && s.opens(n.Parent),
			n.Is(syntax.Member) && g.isShared(n) && s.opens(n.Parent) && !isAccess(n.Parent):
			s.kept = append(s.kept, n) // as the None of "== None", and the shell of "shell=True"
		case n.Is(syntax.Member) && slices.Contains(anchors, n):
			s.kept = append(s.kept, g.qualifiers(n)...)
		}
	}
	return s
}

// isSharedInBody reports whether a token of a block is a part of what was wrong, and not the keyword that opens the block.
func (g *guesser) isSharedInBody(n *node) bool {
	return g.isShared(n) && (g.telling(n) || n.Kind == "=") && !holdsStatements(n.Parent)
}

// countsArguments reports whether a call with more arguments would be another thing.
func (g *guesser) countsArguments(s *sketch, call *node, outermost bool) bool {
	arguments := argumentsOf(call)
	parts := arguments.Parts()
	if len(parts) == 0 {
		empty := g.became[call] != nil && has("{} [] ()", g.now.Text(g.became[call])) // as dict() is, and dict(pairs) is not
		return !outermost || g.isCommonMethod(call, s.kept) || s.opens(arguments) || empty
	}
	last := parts[len(parts)-1]
	return s.opens(last) && !last.Is(syntax.Keyword) && arguments.Kind != "elements" &&
		!slices.ContainsFunc(normals(g.old, calleeOf(call)), isTestWord) // An assertion may have a message too.
}

// callee returns the names of what a call calls that the edits share or the words name.
func (g *guesser) callee(call *node) []*node {
	names := calleeOf(call)
	if len(names) == 0 {
		return nil
	}
	last := names[len(names)-1]
	kept := g.qualifiers(last)
	if g.isShared(last) || g.words.spells(g.text(last)) {
		kept = append(kept, last)
	}
	return kept
}

// calleeAround is [guesser.callee] for a call that holds anchors. A keyword argument means
// the same to the other functions of a module, so the one that the edits happen to share is left out.
func (g *guesser) calleeAround(call *node, anchors []*node) []*node {
	names := calleeOf(call)
	last := len(names) - 1
	if last < 1 || !hasKeywordArgument(call, anchors) || !all(names, g.isShared) || g.touched[names[last]] || g.words.hintsAt(g.text(names[last])) {
		return g.callee(call)
	}
	return names[:last]
}

// hasKeywordArgument reports whether one of some tokens is the key or the value of a call's key=value.
func hasKeywordArgument(call *node, tokens []*node) bool {
	return slices.ContainsFunc(tokens, func(n *node) bool { return n.Parent.Is(syntax.Keyword) && n.Parent.Parent == argumentsOf(call) })
}

// qualifiers returns the names before a member, such as the os.path of os.path.join, unless they are somebody's variable.
func (g *guesser) qualifiers(member *node) []*node {
	if !isAccess(member.Parent) || member.Parent.Children[0] == member {
		return nil
	}
	chain := leavesOf(member.Parent.Children[0])
	if !all(chain, func(n *node) bool { return n.Named && !n.Is(syntax.String|syntax.Literal) || has(". ::", n.Kind) }) {
		return nil
	}
	chain = slices.DeleteFunc(chain, func(n *node) bool { return !n.Named })
	first := g.text(chain[0])
	known := g.Imports[first] != "" || g.words.spells(first) && len(first) > 1 || g.isShared(chain[0]) && unicode.IsUpper(rune(first[0]))
	// A long name that the summary gives by itself, such as iterrows, means the same on anything.
	name := g.text(member)
	standsAlone := g.words.says(name) && !g.words.says(first) && (len(subwords(name)) > 1 || len(name) > 5)
	if known && all(chain, func(n *node) bool { return g.isShared(n) || g.says(n) }) || all(chain, g.isShared) && standsAlone == g.unqualify {
		return chain
	}
	return nil
}

// lift returns the smallest node around n that can stand as a pattern: a name
// with what it is a member of, an argument with its call. It is nil if that is not the edit's own.
func (g *guesser) lift(n *node, calls bool) *node {
	for g.old.owns(n) {
		parent := n.Parent
		called := argumentsOf(parent) != nil && n.End <= argumentsOf(parent).Start && argumentsOf(n) == nil
		switch {
		case n.Is(syntax.Decorator):
			return n
		case holdsStatements(n):
			if !g.old.owns(parent) {
				return nil
			}
		case n.Above(syntax.Import) != nil, !n.Named, n.Is(syntax.List | syntax.Signature | syntax.Optional | syntax.Binds), isBracketed(n):
		case n.Is(syntax.Keyword), n.Is(syntax.String | syntax.Literal), isFragment(n):
		case isLeaf(n) && (isAccess(parent) || called || n.Is(syntax.Member) || parent.Is(syntax.Decorator)):
		case called && (calls || !isAccess(n) || !g.isModule(n)):
		default:
			return n
		}
		n = parent
	}
	return nil
}

// isModule reports whether a.b has a fixed a, so that it is wrong even where it is not called.
func (g *guesser) isModule(access *node) bool {
	first := leavesOf(access)[0]
	return g.says(first) && first.Is(syntax.Name) && len(g.text(first)) > 1
}

// isFragment reports whether a node is a part of a declaration, which would read as something else by itself.
func isFragment(n *node) bool {
	kind := strings.ToLower(n.Kind)
	return strings.Contains(kind, "parameter") || strings.Contains(kind, "declarator") || has("field modifiers valuespec typespec", kind)
}

// add records a guess, and the same in the place that the words name. It reports whether the pattern is only keywords.
func (g *guesser) add(r reading, site *node, s *sketch, rule rules.Rule) (bare bool) {
	if g.old.language == lang.Go && site.Is(syntax.Import) {
		return false // An analyzer bans Go's imports.
	}
	site = g.withKeyword(site, s)
	if parent := site.Parent; g.words.bans("assign") && len(parent.Children) > 2 && parent.Children[0] == site && parent.Children[1].Kind == "=" {
		site = parent
	}
	if name := declaredName(site); name != nil && rule.Where == "" && !s.opens(name) {
		// "Every test" is about the functions whose names begin so.
		if parts := subwords(g.text(name)); len(parts) > 1 && g.words.says(parts[0]) {
			s = &sketch{code: s.code, kept: s.kept, exact: s.exact, named: merge(s.named, map[*node]string{name: formHole})}
			rule.Where = formHole + ".text startsWith " + Quote(parts[0])
		}
	}
	for i := site.Index; i < site.After && (g.words.bans("empty") || strings.Contains(g.words.text, "{}")); i++ {
		if n := &g.old.Nodes[i]; n.Is(syntax.Block) && len(n.Parts()) == 0 {
			s.exact = append(s.exact, n)
		}
	}
	s.kept = append(s.kept, site)
	if strings.Contains(s.draw(site).String(), "$_$_") {
		return false // Nothing says where one hole ends and the next begins.
	}
	one := guess{reading: r, site: site, bare: len(s.named) == 0 || strings.HasPrefix(rule.Where, "not ")}
	for _, n := range s.kept {
		if isLeaf(n) && within(n, site) {
			one.anchors = appendNew(one.anchors, g.text(n))
			one.bare = one.bare && (!n.Named || n.Is(syntax.Optional) || !g.telling(n))
			one.named = one.named || g.saying(n, g.words.Names)
		}
	}
	if names := calleeOf(site); len(names) > 1 && !s.opens(names[len(names)-1]) && !one.named && !hasKeywordArgument(site, s.kept) {
		one.bare = true // Two functions of a module say nothing of its others.
	}
	rule.Pattern = g.respell(r, site, s.String())
	if became := g.became[site]; became != nil && rule.Where == "" && len(rule.Relations()) == 0 && len(rule.Pattern) == 1 && g.holdsEdit(site) {
		if pattern, fix, ok := s.withFix(g.now, became); ok && pattern != fix && !g.inventsVariable(became) {
			one.fixed = [2]string{pattern, fix}
		}
	}
	if g.old.language == lang.Go {
		rule.Imports = g.goImports(strings.Join(rule.Pattern, " "))
	}
	one.rule = rule
	if placed, ok := g.inPlace(one); ok {
		g.guesses = append(g.guesses, placed)
	}
	g.guesses = append(g.guesses, one)
	return one.bare
}

// inventsVariable reports whether new code uses a variable that the old did not, and that the next place need not have.
func (g *guesser) inventsVariable(became *node) bool {
	return g.old.language != lang.Go && slices.ContainsFunc(leavesOf(became), func(n *node) bool {
		name := g.now.Text(n)
		return isVariable(n) && unicode.IsLower(rune(name[0])) && g.find(name, nil) == nil && !g.words.says(name) && !g.old.language.IsBuiltin(name)
	})
}

// withKeyword widens a site that has no name to the keyword before it, such as throw or export.
func (g *guesser) withKeyword(site *node, s *sketch) *node {
	parent := site.Parent
	nameless := !slices.ContainsFunc(s.kept, func(n *node) bool { return isLeaf(n) && n.Named })
	if keyword := parent.Children[0]; nameless && g.old.owns(parent) && len(parent.Parts()) == 1 && keywordOf(parent) == keyword.Kind && g.isShared(keyword) {
		s.kept = append(s.kept, site, keyword)
		return parent
	}
	return site
}

// holdsEdit reports whether all that the edit did to a statement lies in a part of it, so that a fix of that part is enough.
func (g *guesser) holdsEdit(site *node) bool {
	return all(g.steps, func(s step) bool {
		return s.place() == nil || within(s.place(), site) || !within(s.place(), statementOf(site))
	})
}

// byStatement groups tokens by the innermost statement that each is in.
func byStatement(tokens []*node) [][]*node {
	var groups [][]*node
	for _, n := range tokens {
		i := slices.IndexFunc(groups, func(group []*node) bool { return statementOf(group[0]) == statementOf(n) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], n)
	}
	return groups
}
