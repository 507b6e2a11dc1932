package derive

import (
	"go/types"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/rules"
)

// loops returns a pattern for each way that a language writes a loop.
func loops(language lang.Language) rules.Strings {
	switch language {
	case lang.Go:
		return rules.Strings{"for $*_ { $*_ }"}
	case lang.Python:
		return rules.Strings{"for $_ in $_: $*_", "while $_: $*_"}
	case lang.Rust:
		return rules.Strings{"for $_ in $_ { $*_ }", "while $_ { $*_ }", "loop { $*_ }"}
	case lang.Ruby:
		return rules.Strings{"$_.each do $*_ end", "$_.each { $*_ }", "$_.times do $*_ end", "loop do $*_ end", "while $_\n$*_\nend", "for $_ in $_\n$*_\nend"}
	default:
		return rules.Strings{"for ($*_) $_", "while ($_) $_", "do $_ while ($_)"}
	}
}

func isLoop(c *code, n *node) bool {
	if c.language == lang.Ruby && n.Child("block") != nil {
		return has("each times loop", c.Text(n.Child("method")))
	}
	return has("for while loop", keywordOf(n)) && !strings.Contains(n.Kind, "clause") || n.Kind == "do_statement"
}

// respell returns a pattern with the other ways to write the same thing, which two edits will rarely all show.
func (g *guesser) respell(r reading, site *node, pattern string) rules.Strings {
	patterns := rules.Strings{pattern}
	switch keyword, rest, _ := strings.Cut(pattern, " "); {
	case g.old.language == lang.Go && site.Kind == "AssignStmt" && strings.Contains(pattern, " := "):
		patterns = append(patterns, strings.Replace(pattern, " := ", " = ", 1))
	case g.old.language == lang.Python && site.Is(syntax.Import) && keyword == "from" && strings.Contains(rest, " import $name"):
		module, _, _ := strings.Cut(rest, " import ")
		patterns = nil
		for _, names := range []string{"$*_, $name, $*_", "($*_, $name, $*_)", "$*_, $name as $_, $*_", "($*_, $name as $_, $*_)"} {
			patterns = append(patterns, "from "+module+" import "+names)
		}
	case site.Kind == "lexical_declaration" && keyword == "const" && !g.says(site.Children[0]) && !g.touched[site.Children[0]]:
		patterns = append(patterns, "let "+rest)
	case r == readDiscarded:
		patterns = rules.Strings{pattern + ";"}
	case r == readBanned && pattern == "new $_($*_)" && g.old.language == lang.CPP:
		patterns = rules.Strings{"new $*_"}
	case g.old.language == lang.Ruby && site.Kind == "call" && strings.HasPrefix(pattern, "$_.") && isWordByte(pattern[len(pattern)-1]):
		arguments := "($*_)"
		renamed := len(g.steps) == 1 && g.steps[0].old == site.Child("method")
		if len(subwords(pattern[strings.LastIndexByte(pattern, '.'):])) < 2 && !renamed {
			arguments = "(&$_)" // With arguments, a one-word method such as first is another thing. A block is no argument.
		}
		patterns = append(patterns, pattern+arguments)
	case r == readCounted && has("python javascript typescript ruby", string(g.old.language)):
		// A call that lacks its third argument may lack the second too.
		for strings.HasSuffix(pattern, "$_, $_)") {
			pattern = strings.TrimSuffix(pattern, ", $_)") + ")"
			patterns = append(patterns, pattern)
		}
	case r == readCounted:
	case site.Is(syntax.Class) && strings.HasSuffix(pattern, "$name { $*_ }"):
		patterns = rules.Strings{strings.Replace(pattern, "$name {", "$name $*_ {", 1)} // whatever it extends
	case site.Is(syntax.Class) && pattern == "class $name: $*_":
		patterns = append(patterns, "class $name($*_): $*_")
	case site.Is(syntax.Function) && strings.Count(pattern, "($*_)") == 1:
		results := map[lang.Language]string{lang.Python: " -> $_", lang.Rust: " -> $_", lang.TypeScript: ": $_", lang.Java: " throws $*_", lang.Go: " $*_"}
		if result := results[g.old.language]; result != "" {
			patterns = append(patterns, strings.Replace(pattern, "($*_)", "($*_)"+result, 1))
		}
	case site.Kind == "if_statement" && site.Child("alternative") == nil && g.old.language != lang.Python && strings.HasSuffix(pattern, "$value"):
		patterns = append(patterns, pattern+" else $_")
	}
	return patterns
}

// goImports returns the import paths that a Go pattern needs: those of its qualifiers that are not the standard library's.
func (g *guesser) goImports(pattern string) map[string]string {
	var imports map[string]string
	tokens := wordOrMark().FindAllString(pattern, -1)
	for i, name := range tokens[:len(tokens)-1] {
		path := g.Imports[name]
		if path == "" || tokens[i+1] != "." || i > 0 && has("$ .", tokens[i-1]) || slices.Equal(source.StandardPaths(name), []string{path}) {
			continue
		}
		if imports == nil {
			imports = map[string]string{}
		}
		imports[name] = path
	}
	return imports
}

// fillers returns a statement that does nothing of note, and the two ends of a block.
func fillers(language lang.Language) (statement, opening, closing string) {
	switch language {
	case lang.Go:
		return "tick++", "if ready {", "}"
	case lang.Python:
		return "tick += 1", "if ready:", ""
	case lang.Ruby:
		return "tick += 1", "if ready", "end"
	case lang.Rust:
		return "tick += 1;", "if ready {", "}"
	default:
		return "tick += 1;", "if (ready) {", "}"
	}
}

// quotations returns what opens a comment, and a format for a statement that holds a string.
func quotations(language lang.Language) (comment, assignment string) {
	switch language {
	case lang.Python, lang.Ruby:
		return "# ", `note = "%s"`
	case lang.Go:
		return "// ", `note = "%s"`
	default:
		return "// ", `note = "%s";`
	}
}

func isGoBuiltin(name string) bool { return types.Universe.Lookup(name) != nil }
