package match

import (
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// takeName matches a name in the code with the pattern's word, or with the
// dotted path that it was imported by: system with os.system. got includes the name.
func (a *attempt) takeName(i int, n *syntax.Node, got extent) bool {
	t, name := &a.tokens[i], a.code[n.Start:n.End]
	if class := a.inJavaLang(n); class != nil && a.code[class.Start:class.End] == t.text && t.alias == "" {
		return a.step(i+1, class.After, got.with(class.Index, class.After))
	}
	rest := func(next int) bool { return a.step(next, n.After, got) }
	_, imported := a.file.Imports[name]
	qualified := separator(a.tokens, i+1) > 0
	if name != t.text && name != t.alias && !imported && !qualified {
		next, ok := a.spells(i, name) // as in JavaScript's a$b
		return ok && rest(next)
	}
	if isMember(n) && !isGlobalScope(n.Previous()) || n.Is(syntax.Binds) && len(a.tokens) > 1 && !qualified || n.Above(syntax.Import) != nil {
		return name == t.text && rest(i+1) || name == t.alias && rest(i+t.spans)
	}
	if !imported && name != t.text && name != t.alias && !a.file.HasWildcards() {
		return false
	}
	matched := a.takeMeaning(i, name, a.file.Resolve(name, n), rest)
	// A word that is neither imported nor a builtin matches itself wherever it is declared.
	if matched && (imported || t.known || t.alias != "" || name != t.text) {
		a.relyOn(name)
	}
	return matched
}

// takeMeaning matches what a name refers to with the tokens from i on.
func (a *attempt) takeMeaning(i int, name string, meaning lang.Meaning, rest func(next int) bool) bool {
	t := &a.tokens[i]
	_, imported := a.file.Imports[name]
	switch {
	case meaning.Local != nil:
		return name == t.text && !t.known && !imported && t.alias == "" && rest(i+1)
	case t.alias != "" && meaning.Path == nil && (name == t.alias && rest(i+t.spans) || name == t.text && rest(i+1)):
		return true
	case t.alias == "" && name == t.text && !a.hidesBuiltin(name, meaning) && rest(i+1):
		return true
	}
	// Without imports, a pattern may begin anywhere in the path: mock.Mock is unittest.mock.Mock.
	for from := 0; from < len(meaning.Path) && (from == 0 || t.alias == ""); from++ {
		// The last step alone was tried above, and is never a builtin.
		decided := from == len(meaning.Path)-1 && t.alias == "" && (name == t.text || t.known && from > 0)
		if !decided && a.takePath(i, meaning.Path[from:], true, rest) {
			return true
		}
	}
	for _, path := range meaning.Guesses {
		for from := 0; from < len(path)-1 && (from == 0 || t.alias == ""); from++ {
			if a.takePath(i, path[from:], false, rest) {
				return true
			}
		}
	}
	return false
}

// inJavaLang returns the System of a java.lang.System that begins at a name, or nil. Java imports that package by itself.
func (a *attempt) inJavaLang(n *syntax.Node) *syntax.Node {
	const nodes = 4 // java . lang .
	if a.language != lang.Java || n.Index+nodes >= a.limit || isMember(n) {
		return nil
	}
	if class := &a.nodes[n.Index+nodes]; a.code[n.Start:class.Start] == "java.lang." {
		return class
	}
	return nil
}

// hidesBuiltin reports whether a builtin's name was imported from elsewhere, as in "from gzip import open".
func (a *attempt) hidesBuiltin(name string, meaning lang.Meaning) bool {
	path := meaning.Path
	if path == nil || !a.language.IsBuiltin(name) {
		return false
	}
	return path[0] != name && path[0] != "builtins" && path[0] != "java"
}

// takePath matches the steps of an import's path with the tokens from i on.
func (a *attempt) takePath(i int, steps []string, holes bool, rest func(next int) bool) bool {
	t := at(a.tokens, i)
	more := func() bool {
		if len(steps) == 1 {
			return rest(i + 1)
		}
		n := separator(a.tokens, i+1)
		return n > 0 && a.takePath(i+1+n, steps[1:], holes, rest)
	}
	if t.kind == hole {
		return holes && a.bind(t.text, bound{text: steps[0]}, more)
	}
	return t.kind == word && t.text == steps[0] && more()
}
