package derive

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

// guessBanned keeps only the names that the summary forbids, if it forbids nothing more than those.
func (g *guesser) guessBanned() {
	banned := func(n *node) bool { return g.saying(n, g.words.bans) }
	// A ban on std::lock_guard is none on the std of std::mutex.
	stray := func(n *node) bool {
		return isAccess(n.Parent) && n.Parent.Children[0] == n && g.words.qualifies(g.text(n)) && !slices.ContainsFunc(leavesOf(n.Parent.Children[2]), banned)
	}
	for _, anchors := range byStatement(g.pick(func(n *node) bool { return banned(n) && !stray(n) })) {
		var tokens []string
		for _, n := range anchors {
			tokens = append(tokens, tokensOf(g.text(n))...)
		}
		if !g.words.bansPlainly(tokens) {
			continue
		}
		sets := tightest(g.old, anchors)
		if keywords := slices.DeleteFunc(slices.Clone(anchors), func(n *node) bool { return n.Named }); len(keywords) > len(appendNew(nil, normals(g.old, keywords)...)) {
			sets = slices.Insert(sets, 0, anchors) // If every example repeats a keyword, as "as unknown as" does, that is the point.
		}
		for _, kept := range sets {
			g.ban(kept)
		}
	}
}

// tightest returns each smallest set of the tokens that has all their texts. A name that stands twice in a statement is wrong twice.
func tightest(c *code, tokens []*node) [][]*node {
	distinct := func(nodes []*node) int { return len(appendNew(nil, normals(c, nodes)...)) }
	var sets [][]*node
	for _, n := range tokens {
		set := []*node{n}
		for above := n; distinct(set) < distinct(tokens); above = above.Parent {
			set = slices.DeleteFunc(slices.Clone(tokens), func(other *node) bool { return !within(other, above) })
		}
		if len(set) == distinct(tokens) && !slices.ContainsFunc(sets, func(other []*node) bool { return slices.Equal(other, set) }) {
			sets = append(sets, set)
		}
	}
	return sets
}

func (g *guesser) ban(anchors []*node) {
	kept := slices.Clone(anchors)
	for _, n := range anchors {
		kept = appendNew(kept, g.qualifiers(n)...)
		if name := g.text(n); isAccess(n.Parent) && g.text(n.Parent) == name+"."+name && strings.Contains(g.words.text, g.text(n.Parent)) {
			kept = appendNew(kept, leavesOf(n.Parent)[0], leavesOf(n.Parent)[2]) // time.time is one name, and not time twice.
		}
	}
	site := common(kept)
	if !site.Is(syntax.Literal) || !isWord(g.text(site)) || g.words.bans("pass") { // NULL can stand alone, but not 0, nor in "do not pass NULL".
		site = g.lift(site, false)
	}
	if site == nil {
		return
	}
	s := &sketch{code: g.old, kept: kept}
	arguments := argumentsOf(site)
	for i := site.Index; i < site.After; i++ {
		// The summary spells out Date().getTime() and range(len(x)) whole.
		if call := &g.old.Nodes[i]; argumentsOf(call) != nil && s.opens(call) && g.countsArguments(s, call, call == site) {
			s.exact = appendNew(s.exact, argumentsOf(call))
		}
	}
	if name := common(kept); site.Kind == "object_creation_expression" && name.Kind == "type_identifier" {
		// The class itself is banned, and not only its constructor, if another edit replaced it as a type.
		g.add(readReplaced, name, &sketch{code: g.old, kept: kept}, rules.Rule{})
	}
	g.add(readBanned, site, s, rules.Rule{})
	if callee := site.Child("function"); arguments != nil && isAccess(callee) && within(common(kept), callee) {
		g.add(readBanned, callee, &sketch{code: g.old, kept: kept}, rules.Rule{}) // Another edit may not call it.
	}
}

// isCommonMethod reports whether a call is of a one-word method, such as keys, on anything at all.
// Its empty parentheses are then all that tells it from others of its name.
func (g *guesser) isCommonMethod(call *node, kept []*node) bool {
	first, names := leavesOf(call)[0], calleeOf(call)
	if !first.Named || slices.Contains(kept, first) {
		return false
	}
	name := g.text(call.Child("name")) + g.text(call.Child("method"))
	if len(names) > 0 {
		name = g.text(names[len(names)-1])
	} else if leaves := leavesOf(call.Children[0]); name == "" {
		name = g.text(leaves[len(leaves)-1])
	}
	return has(overloaded, strings.ToLower(name)) || len(subwords(name)) < 2 && strings.Contains(g.words.text, name+"()")
}
