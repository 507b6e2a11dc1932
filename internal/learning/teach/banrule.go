package teach

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// rule gives a convention the rule, the paths and the examples for a ban. spoken are the project's languages, commonest first.
func (b ban) rule(c rules.Convention, s scope, spoken []lang.Language) (rules.Convention, bool) {
	if s.documents {
		return b.inProse(c, s)
	}
	if len(s.languages) > 0 {
		// JavaScript is also said for TypeScript, by a project that writes it.
		if slices.Contains(s.languages, lang.JavaScript) && slices.Contains(spoken, lang.TypeScript) && !slices.Contains(s.languages, lang.TypeScript) {
			s.languages = append(slices.Clone(s.languages), lang.TypeScript)
		}
		spoken = s.languages
	} else if b.isStandardGo() {
		spoken = []lang.Language{lang.Go}
	}
	// The name is taken for one of the commonest language that can have it, and of those that spell it the same.
	var spelled []spelling
	s.languages = nil
	for _, l := range spoken {
		all, ok := b.spell(l)
		same := func(a, b spelling) bool { return a.line == b.line && slices.Equal(a.patterns, b.patterns) }
		if ok && (spelled == nil || slices.EqualFunc(spelled, all, same)) {
			s.languages = append(s.languages, l)
			if spelled == nil {
				spelled = all
			}
		}
	}
	if spelled == nil {
		return c, false
	}
	c.Rule = ruleFor(spelled, s)
	if c.Rule == nil || !s.limit(&c) {
		return c, false
	}
	first := s.languages[0]
	for _, one := range spelled {
		example := rules.Example{Path: s.file(first.Extensions()[0]), Bad: &rules.Sample{Snippet: one.example}}
		if s.loops {
			example.Good = example.Bad
			example.Bad = &rules.Sample{Snippet: strings.Replace(loopsIn(first).example, "…", one.example, 1)}
		}
		c.Examples = append(c.Examples, example)
	}
	return c, !b.bansReplacement(first, spelled)
}

func (b ban) isStandardGo() bool {
	qualifier, member, _ := strings.Cut(b.names[0].text, ".")
	return slices.ContainsFunc(source.StandardPaths(qualifier), func(path string) bool { return source.StandardExports(path, member) })
}

func (b ban) spell(l lang.Language) ([]spelling, bool) {
	var all []spelling
	for _, n := range b.names {
		// In "Use pathlib instead of os.path" or "Use `dayjs`, not moment", code beside a word shows that the word is code.
		n.marked = n.marked || slices.ContainsFunc(b.instead, func(other name) bool { return other.kind == module })
		s, ok := n.spell(l)
		if !ok {
			return nil, false
		}
		for _, pattern := range slices.Clone(s.patterns) {
			known := func(other string) bool { return slices.Contains(s.patterns, other) }
			s.patterns = append(s.patterns, slices.DeleteFunc(derive.OtherSpellings(l, pattern), known)...)
		}
		all = append(all, s)
	}
	return all, true
}

// bansReplacement reports whether the sentence recommends a part of what it bans, such as one package of a module.
func (b ban) bansReplacement(l lang.Language, spelled []spelling) bool {
	for i, n := range b.names {
		alone := l == lang.Go && !strings.HasSuffix(spelled[i].goImport, "...")
		for _, other := range b.instead {
			if rest, ok := strings.CutPrefix(other.text, n.text); ok && (rest == "" || strings.ContainsAny(rest[:1], "./:(") && !alone || rest[0] == '(') {
				return true
			}
		}
	}
	return false
}

// ruleFor joins spellings into one rule, or returns nil if no one kind of rule takes them all.
func ruleFor(spelled []spelling, s scope) *rules.Rule {
	var patterns, lines, imports []string
	allPatterns := true
	for _, one := range spelled {
		patterns = append(patterns, one.patterns...)
		allPatterns = allPatterns && len(one.patterns) > 0
		if one.line != "" {
			lines = append(lines, one.line)
		}
		if one.goImport != "" {
			imports = append(imports, one.goImport)
		}
	}
	switch {
	case allPatterns:
		rule := &rules.Rule{Pattern: patterns}
		if s.loops {
			rule.Inside = loopsIn(s.languages[0]).patterns
		}
		return rule
	case s.loops:
		return nil
	case len(imports) == len(spelled):
		return &rules.Rule{Analyzer: "forbiddenimport", Options: rules.SetOption(nil, "imports", imports)}
	case len(lines) == len(spelled):
		return &rules.Rule{Each: rules.EachLine, Forbid: strings.Join(lines, " || ")}
	}
	return nil
}

// loopsIn returns the patterns for any loop, and an example with … for its body.
func loopsIn(l lang.Language) spelling {
	switch l {
	case lang.Go:
		return spelling{patterns: []string{"for $*_ { $*_ }"}, example: "for {\n\t…\n}"}
	case lang.Python:
		return spelling{patterns: []string{"for $_ in $_: $*_", "while $_: $*_"}, example: "while busy:\n    …"}
	case lang.Rust:
		return spelling{patterns: []string{"for $_ in $_ { $*_ }", "while $_ { $*_ }", "loop { $*_ }"}, example: "loop {\n    …\n}"}
	}
	return spelling{patterns: []string{"for ($*_) $_", "while ($_) $_", "do $_ while ($_);"}, example: "while (busy) {\n    …\n}"}
}

// inProse makes the rule for words that a project keeps out of its documents.
func (b ban) inProse(c rules.Convention, s scope) (rules.Convention, bool) {
	const mostWords = 2 // A longer phrase is an illustration, and not the thing itself.
	phrases := map[string]bool{}
	for _, n := range b.names {
		phrase := strings.TrimRight(n.text, ",")
		if strings.Count(phrase, ".") == 1 {
			phrase = strings.TrimSuffix(phrase, ".")
		}
		within := func(other name) bool { return strings.Contains(strings.ToLower(other.text), strings.ToLower(phrase)) }
		if b.described || !n.quoted || !plainPhrase().MatchString(phrase) || strings.Count(phrase, " ") >= mostWords || slices.ContainsFunc(b.instead, within) {
			return c, false
		}
		phrases[regexp.QuoteMeta(phrase)] = true
		c.Examples = append(c.Examples, rules.Example{Path: s.file(".md"), Bad: &rules.Sample{Snippet: "It says " + phrase + " here."}})
	}
	// Not in a link, a path or inline code.
	expression := `(?i)(^|[ (])(` + strings.Join(slices.Sorted(maps.Keys(phrases)), "|") + `)($|[ ,.;:)])`
	c.Rule = &rules.Rule{Each: rules.EachLine, Forbid: "line.text matches `" + expression + "`"}
	return c, !s.loops && s.limit(&c)
}

var plainPhrase = lazy.Regexp(`^\w[\w .-]*$`)

func (b ban) id(s scope) string {
	words := []string{"no", b.names[0].text}
	if s.loops {
		words = append(words, "in-loops")
	}
	return english.ID(words...)
}

// summary words a ban by its names alone, since a guide's sentence leans on the text around it.
func (b ban) summary() string {
	var names []string
	for _, n := range b.names {
		names = append(names, "`"+n.text+"`")
	}
	return "Do not use " + strings.Join(names, " or ") + "."
}
