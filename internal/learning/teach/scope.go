package teach

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// A scope is where a sentence says that it holds, as far as paths and syntax can tell.
type scope struct {
	languages []lang.Language
	folder    string
	outside   []string // globs
	tests     bool
	documents bool
	loops     bool
}

const (
	testWords   = `(?:the |our )?(?:unit )?(?:tests?|test (?:code|files?))`
	folderName  = "(?:the )?`?((?:[\\w.-]+/)+(?:[\\w.-]+`)?)(?:\\*\\*)?`?(?: (?:folder|directory|package))?"
	butNotIn    = `,? ?\b(?:outside(?: of)?|except(?: in| for| under)?|other than in|but not in) `
	within      = `,? ?\b(?:in|inside|within|under) `
	phraseEnd   = `(,? |[,.;:]|$)`
	languageSet = `(go|python|javascript|typescript|java|c\+\+|c|rust|ruby)`
)

// scopePhrases pairs each way to limit a sentence with its effect. The first group, if there are two, is its argument.
var scopePhrases = []struct {
	words func() *regexp.Regexp
	apply func(s *scope, argument string)
}{
	{phrase(butNotIn + testWords), func(s *scope, _ string) { s.outside = append(s.outside, lang.TestGlobs("")...) }},
	{phrase(within + `(?:production|non-test) (?:code|files)`), func(s *scope, _ string) { s.outside = append(s.outside, lang.TestGlobs("")...) }},
	{phrase(butNotIn + folderName), func(s *scope, name string) { s.outside = append(s.outside, strings.Trim(name, "/`")+"/**") }},
	{phrase(within + testWords), func(s *scope, _ string) { s.tests = true }},
	{phrase(within + folderName), func(s *scope, name string) { s.folder = strings.Trim(name, "/`") }},
	{phrase(within + `(?:the )?(?:docs|documentation|markdown(?: files)?)`), func(s *scope, _ string) { s.documents = true }},
	{phrase(within + `(?:a )?loops?`), func(s *scope, _ string) { s.loops = true }},
	{phrase(within + languageSet + `(?: code| files| sources)?`), func(s *scope, name string) {
		s.languages = append(s.languages, lang.Language(strings.Replace(strings.ToLower(name), "c++", "cpp", 1)))
	}},
	// A check reports only what is new in any case.
	{phrase(within + `(?:new code|(?:this|the|our) (?:codebase|code base|code|project|repository|repo))`), func(*scope, string) {}},
}

func phrase(words string) func() *regexp.Regexp { return lazy.Regexp(`(?i)` + words + phraseEnd) }

// cutScope returns a sentence without the phrases that say where it holds.
func cutScope(sentence string, s scope) (string, scope) {
	for _, p := range scopePhrases {
		m := p.words().FindStringSubmatch(sentence)
		if m == nil {
			continue
		}
		p.apply(&s, m[1])
		sentence = strings.TrimLeft(strings.Replace(sentence, m[0], m[len(m)-1], 1), ", ")
	}
	return sentence, s
}

// limit narrows a convention's paths to the scope, and reports whether globs can say it.
func (s scope) limit(c *rules.Convention) bool {
	c.Exclude = slices.Concat(c.Exclude, s.outside)
	if s.documents {
		c.Paths = []string{"**/*.{md,mdx,rst,adoc}"}
	} else if len(s.languages) > 0 {
		c.Paths = globsOf(s.languages)
	}
	if c.Rule != nil && slices.Equal(lang.ForRule(c.Rule.Language, c.Paths), []lang.Language{lang.Rust}) && !s.fitsInlineTests(c) {
		return false
	}
	if len(c.Paths) == 0 && (s.tests || s.folder != "") {
		c.Paths = []string{"**/*"}
	}
	var paths []string
	for _, glob := range c.Paths {
		ending, anywhere := strings.CutPrefix(glob, "**/*")
		switch {
		case !anywhere && (s.tests || s.folder != ""):
			return false
		case s.tests:
			for _, test := range lang.TestGlobs(ending) {
				paths = append(paths, path.Join(s.folder, test))
			}
		default:
			paths = append(paths, path.Join(s.folder, glob))
		}
	}
	c.Paths = paths
	return true
}

// fitsInlineTests reports whether a rule can keep to the scope in Rust, whose tests are in the files that they test.
func (s scope) fitsInlineTests(c *rules.Convention) bool {
	if !slices.Contains(s.outside, lang.TestGlobs("")[0]) {
		return !s.tests
	}
	if c.Rule.Kind() != rules.PatternRule {
		return false
	}
	rule := *c.Rule
	rule.NotInside = slices.Concat(rule.NotInside, rules.Strings{"#[cfg(test)] mod $_ { $*_ }", "#[test] fn $_() { $*_ }"})
	c.Rule = &rule
	return true
}

// file returns the path of a file in the scope, for an example to stand in.
func (s scope) file(extension string) string {
	if s.tests {
		return path.Join(s.folder, "example_test"+extension)
	}
	return path.Join(s.folder, "example"+extension)
}

func (s scope) narrows() bool {
	return len(s.languages)+len(s.outside) > 0 || s.folder != "" || s.tests || s.documents || s.loops
}

func globsOf(languages []lang.Language) []string {
	var globs []string
	for _, l := range languages {
		globs = append(globs, l.Glob())
	}
	return globs
}

// conditional matches the words that make a sentence hold only sometimes, which no derived rule tests.
var conditional = lazy.Regexp(`(?i)\b(unless|except\w*|when(ever)?|if|only|where(ver)?|while|until|but|however|sparingly|possible|necessary|` +
	`usually|generally|typically|mostly|normally|ideally|sometimes|roughly|about|fine|ok|okay|acceptable|may|hot paths?)\b|~\d`)
