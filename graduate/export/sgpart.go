package export

import (
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/pattern"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/rules"
)

func newTranslator() *sgTranslator {
	return &sgTranslator{utils: map[string]*sgRule{"code": and(metavar("$_"), not(is("comment")))}, holes: map[string]*sgRule{}}
}

// translate returns the matcher for a rule's patterns, relations and condition.
func (t *sgTranslator) translate(l sgLanguage, patterns []*pattern.Node, relations []sgRelation, where []*condition) *sgRule {
	all := slices.Clone(patterns)
	for _, r := range relations {
		all = append(all, r.patterns...)
	}
	var runs []string
	for n := range walk(&pattern.Node{Children: all}) {
		if isRun(n) {
			runs = append(runs, n.Text)
		}
	}
	around := t.where(l, where, runs)
	var choices []*sgRule
	for _, p := range patterns {
		if t.err == nil {
			choices = append(choices, t.match(l, p, relations))
		}
	}
	return inOrder(or(choices...), around) // That is asked last, because it looks at the whole file.
}

func goPart(c rules.Convention, compiled *pattern.Rule) (sgPart, error) {
	c, where, err := conditions(c, compiled.Condition())
	if err != nil {
		return sgPart{}, err
	}
	var patterns []*pattern.Node
	for i := range c.Rule.Pattern {
		patterns = append(patterns, compiled.Syntax(i))
	}
	var relations []sgRelation
	for _, r := range c.Rule.Relations() {
		relations = append(relations, sgRelation{r.Key, compiled.RelatedSyntax(r.Key)})
	}
	t := newTranslator()
	rule := t.translate(sgGo{t}, patterns, relations, where)
	if !slices.Contains(c.Include, rules.Generated) {
		marker := &sgRule{Regex: `^// Code generated .* DO NOT EDIT\.\r?$`, Precedes: and(toEnd(), is("package_clause"))}
		rule = inOrder(rule, not(t.util("generated", func() *sgRule { return inside(toEnd(), is("source_file"), has(is("comment"), marker)) })))
	}
	part := sgPart{convention: c, language: lang.Go, extensions: lang.Go.Extensions(), file: sgFile{Language: "go"}}
	part.file.Rule.value, part.file.Utils.value = rule, t.utils
	return part, t.err
}

func otherParts(c rules.Convention, compiled *match.Rule) ([]sgPart, error) {
	c, where, err := conditions(c, compiled.Condition())
	if err != nil {
		return nil, err
	}
	var parts []sgPart
	for _, language := range compiled.Languages() {
		patterns, err := compiled.Outlines(language, "pattern")
		if err != nil {
			return nil, err
		}
		var relations []sgRelation
		for _, r := range c.Rule.Relations() {
			related, err := compiled.Outlines(language, r.Key)
			if err != nil {
				return nil, err
			}
			relations = append(relations, sgRelation{r.Key, related})
		}
		for _, grammar := range language.Grammars() {
			own, others := sgExtensions(language, grammar.Name())
			if !mayCover(c.Paths, own) {
				continue
			}
			t := &sgTree{sgTranslator: newTranslator(), language: language, grammar: grammar, imports: c.Rule.Imports, kindNames: grammar.Kinds()}
			t.utils["code"] = metavar("$_")
			part := sgPart{convention: c, language: language, extensions: own, file: sgFile{Language: grammar.Name()}}
			part.file.Rule.value, part.file.Utils.value = t.translate(t, patterns, relations, where), t.utils
			for _, extension := range others {
				part.file.Ignores = append(part.file.Ignores, "**/*"+extension)
			}
			if t.err != nil {
				return nil, t.err
			}
			parts = append(parts, part)
		}
	}
	return parts, nil
}

// sgExtensions returns the endings of a language's files that ast-grep reads with a grammar, and those of the other files that it reads with it.
func sgExtensions(language lang.Language, grammar string) (own, others []string) {
	without := func(l lang.Language, extensions ...string) []string {
		return slices.DeleteFunc(slices.Clone(l.Extensions()), func(e string) bool { return slices.Contains(extensions, e) })
	}
	scripts := without(lang.JavaScript, ".vue")
	switch {
	case language == lang.JavaScript:
		return scripts, []string{".tsx"}
	case grammar == "tsx":
		return []string{".tsx"}, scripts
	case language == lang.CPP:
		return without(language, ".h"), nil
	}
	return without(language, ".tsx", ".vue"), nil
}

// mayCover is false only if every glob ends in some other extension.
func mayCover(paths, extensions []string) bool {
	return len(paths) == 0 || slices.ContainsFunc(fileGlobs(paths), func(glob string) bool {
		return lang.Of(glob) == lang.None || slices.ContainsFunc(extensions, func(e string) bool { return strings.HasSuffix(glob, e) })
	})
}
