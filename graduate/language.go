package graduate

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// findSnippets decides what kind of file the examples that have no path stand in.
// A snippet such as print(x) parses in many languages, so the paths decide, and failing those the project.
func (g *graduation) findSnippets() {
	c := g.convention
	g.snippetPath = "example.go"
	languages := slices.DeleteFunc(lang.All(), func(l lang.Language) bool { return !l.MayMatch(c.Paths) })
	switch {
	case len(languages) == len(lang.All()) && !g.namesFile():
		if language := g.commonestLanguage(); language != lang.Go && language != lang.None {
			g.snippetPath, g.snippetGlob = "example"+language.Extensions()[0], language.Glob()
		}
	case len(languages) > 0 && !g.namesFile():
		best := max(slices.IndexFunc(languages, g.parsesSnippets), 0)
		g.snippetPath = "example" + languages[best].Extensions()[0]
	default:
		c.Rule = &rules.Rule{Each: rules.EachLine}
		if sample, err := check.SampleChange(c, rules.Sample{Snippet: "x"}, ""); err == nil && len(sample.Files) == 1 {
			g.snippetPath = sample.Files[0].Path
		}
	}
}

// namesFile reports whether the paths name files without an extension, which a glob alone could not tell from folders.
func (g *graduation) namesFile() bool {
	return len(g.convention.Paths) > 0 && !slices.ContainsFunc(g.convention.Paths, func(glob string) bool {
		name := path.Base(glob)
		known := slices.ContainsFunc([]string{"Dockerfile", "Containerfile", "Makefile", "Jenkinsfile", "Gemfile"}, func(file string) bool { return strings.Contains(name, file) })
		return lang.Of(name) != lang.None || !known && !slices.ContainsFunc(g.treePaths(), func(file string) bool { return path.Base(file) == name })
	})
}

func (g *graduation) treePaths() []string {
	if g.Tree == nil {
		return nil
	}
	paths := make([]string, len(g.Tree.Files))
	for i, f := range g.Tree.Files {
		paths[i] = f.Path
	}
	return paths
}

// commonestLanguage returns the language of most of the project's files that the convention covers, among those that its snippets parse in.
func (g *graduation) commonestLanguage() lang.Language {
	if !slices.ContainsFunc(g.convention.Examples, func(e rules.Example) bool { return e.Path == "" }) {
		return lang.None
	}
	files := map[lang.Language]int{}
	for _, name := range g.treePaths() {
		if g.convention.Covers(name) {
			files[lang.Of(name)]++
		}
	}
	languages := slices.DeleteFunc(lang.All(), func(l lang.Language) bool { return files[l] == 0 })
	if len(languages) == 0 {
		return lang.None
	}
	slices.SortStableFunc(languages, func(a, b lang.Language) int { return files[b] - files[a] })
	return languages[max(slices.IndexFunc(languages, g.parsesSnippets), 0)]
}

func (g *graduation) parsesSnippets(language lang.Language) bool {
	for _, e := range g.convention.Examples {
		for _, sample := range []*rules.Sample{e.Bad, e.Good} {
			if sample == nil || sample.Snippet == "" || e.Path != "" {
				continue
			}
			if _, err := language.Complete(lang.Fragment{Code: sample.Snippet}); err != nil {
				return false
			}
		}
	}
	return true
}

// place gives a derived candidate its paths, and its language where the paths do not say it.
func (g *graduation) place(e *candidate, paths []string, language lang.Language) {
	if len(e.Paths) == 0 {
		e.Paths = paths
	}
	if len(e.Paths) == 0 && e.Rule.OnFiles() && g.snippetGlob != "" {
		e.Paths = []string{g.snippetGlob}
	}
	if e.Rule.Kind() != rules.PatternRule {
		return
	}
	language = cmp.Or(language, lang.Go)
	kin := map[lang.Language]lang.Language{lang.JavaScript: lang.TypeScript, lang.TypeScript: lang.JavaScript, lang.C: lang.CPP, lang.CPP: lang.C}
	implied := lang.ForRule(nil, e.Paths)
	if !slices.Contains(implied, language) || slices.ContainsFunc(implied, func(l lang.Language) bool { return l != language && l != kin[language] }) {
		e.Rule.Language = rules.Strings{string(language)}
	}
}
