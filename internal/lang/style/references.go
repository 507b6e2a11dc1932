package style

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

// references tells the places where code names something from those where prose happens to have the same word.
type references struct {
	code   map[string][]*node // in order
	quoted map[string]bool    // the words of comments and strings that a tool or reflection may resolve
}

var (
	// Javadoc's links and tags, Python's type comments and doctests, and Sphinx's roles.
	resolvedProse = lazy.Regexp(`\{@(link|linkplain|value)\s[^}]*|@(see|throws|exception)[\s*]+[\w.#]+(\([^)]*)?|#\s*type:.*|(?s:>>>.*)|:\w+:` + "`[^`]*")
	// A name, a path or a type, as in getattr(a, "size"), "Store#sizes" and "list[Item] | None". A sentence has two words in a row.
	twoWords = lazy.Regexp(`\w:? +\w`)
)

func (f *file) references() *references {
	if f.referenced != nil {
		return f.referenced
	}
	r := &references{code: map[string][]*node{}, quoted: map[string]bool{}}
	quote := func(text string) {
		for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return !isWordRune(c) }) {
			r.quoted[word] = true
		}
	}
	for n := range f.nodes() {
		switch text := f.text(n); {
		case n.Named && len(n.Children) == 0 && strings.Contains(n.Kind, "identifier"):
			r.code[text] = append(r.code[text], n)
		case is(n, f.strings...) && (!twoWords().MatchString(text) || f.in(lang.Python) && strings.ContainsAny(text, "(=") && !isDocstring(n) || around(n, "annotation") != nil):
			quote(text) // Python runs code from strings, and Java's annotations hold expressions.
		case isComment(n) || is(n, f.strings...):
			quote(strings.Join(resolvedProse().FindAllString(text, -1), " "))
		}
	}
	for _, damage := range f.Damage {
		quote(f.source[damage.Start:damage.End])
	}
	f.referenced = r
	return r
}

// isQuoted reports whether a comment or a string may refer to a name. One with a $ is more than a word, so it may.
func (f *file) isQuoted(name string) bool {
	return f.references().quoted[name] || countWord(name, name) != 1
}

func isDocstring(n *node) bool { return is(n.Parent, "expression_statement", "block", "module") }

// mentions returns the other places in a scope where code has the same name.
func (f *file) mentions(name, scope *node) []*node {
	all := f.references().code[f.text(name)]
	byStart := func(n *node, offset int) int { return n.Start - offset }
	from, _ := slices.BinarySearchFunc(all, scope.Start, byStart)
	to, _ := slices.BinarySearchFunc(all, scope.End, byStart)
	return slices.DeleteFunc(slices.Clone(all[from:to]), func(n *node) bool { return n == name })
}

// variableMentions is mentions without the members of that name, as in a.size, size() in Java and f(size=1) in Python.
func (f *file) variableMentions(name, scope *node) []*node {
	return slices.DeleteFunc(f.mentions(name, scope), func(n *node) bool {
		return n.Field == "attribute" || n.Field == "field" || is(n, "property_identifier") || n.Field == "name" && is(n.Parent, "method_invocation", "keyword_argument")
	})
}

// assignmentTo returns the statement that does nothing but give a value to a name, as x = 1 and this.x = 1 do, or nil.
func assignmentTo(n *node) *node {
	if n.Field == "field" {
		n = n.Parent
	}
	assignment := n.Parent
	if n.Field != "left" || !is(assignment, "assignment", "assignment_expression") || childOf(assignment, "=") == nil || !is(assignment.Parent, "expression_statement") {
		return nil
	}
	if is(assignment.Parent.Parent, "switch_rule") {
		return nil // It may be the value of the switch.
	}
	return assignment.Parent
}

// plainAnnotation matches the annotations that neither read nor set a field, and generate no code that sets one.
var plainAnnotation = lazy.Regexp(`^@(Singleton|Component|Service|Repository|RestController|Controller|RequestMapping|Path|RunWith|ExtendWith|Slf4j|` +
	`Deprecated|Beta|VisibleForTesting|ThreadSafe|NotThreadSafe|Non[Nn]ull(ByDefault)?|Nullable|GuardedBy)$`)

// isManaged reports whether an annotation on a declaration, other than some, may make a framework or a generator use it.
func (f *file) isManaged(d declaration, except ...string) bool {
	return slices.ContainsFunc(f.modifiers(d), func(word string) bool {
		return strings.HasPrefix(word, "@") && !slices.Contains(except, word) && (!f.in(lang.Java) || !plainAnnotation().MatchString(word))
	})
}
