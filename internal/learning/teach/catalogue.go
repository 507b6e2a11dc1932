package teach

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

//go:embed sayings.yaml
var sayingsFile []byte

// sayings is the content of sayings.yaml, which explains its parts.
type sayings struct {
	Phrases  [][2]string
	Synonyms map[string]string
	Neutral  string
	Places   string
	Unsaid   []string
	Says     map[string][]string
}

// A saying is one way to state a convention of the catalogue.
type saying struct {
	convention rules.Convention
	needs      []string // concepts, each with its sign
	allows     []string
}

// A catalogue finds the built-in convention that a sentence states.
type catalogue struct {
	*vocabulary
	sayings []saying
}

func newCatalogue() *catalogue {
	var file sayings
	if err := yaml.Unmarshal(sayingsFile, &file); err != nil {
		panic(err) // The file is embedded, and the tests read it.
	}
	c := &catalogue{vocabulary: newVocabulary(file)}
	for _, convention := range catalog.All() {
		if slices.Contains(file.Unsaid, convention.ID) {
			continue
		}
		for _, words := range file.Says[convention.ID] {
			needs, allows, _ := strings.Cut(words, "|")
			c.sayings = append(c.sayings, saying{convention, c.listed(needs), c.listed(allows)})
		}
		whole := c.concepts(convention.Summary)
		c.sayings = append(c.sayings, saying{convention, whole, nil})
		if first := firstClause().FindString(convention.Summary); len(c.concepts(first)) >= 2 {
			c.sayings = append(c.sayings, saying{convention, c.concepts(first), whole})
		}
	}
	return c
}

var (
	firstClause = lazy.Regexp(`^.*?(;|:|, not\b|, as in\b|, such as\b)`)
	// A reason or an illustration adds nothing that a rule must test.
	aside    = lazy.Regexp(`(?i),? (because|since|so that|in order to|to (satisfy|avoid|prevent|ensure|help|allow|comply|simplify)|as in|for example|e\.g\.) .*| \([^()]*\)|: "[^"]*" not .*`)
	ruledOut = lazy.Regexp(`(?i)\b(not|never|instead of|rather than|over) .*`)
	number   = lazy.Regexp(`\b\d+\b`)
)

// find returns the conventions that say what a sentence says, no more and no less, with their options fitted.
// The headings above a sentence may supply what it is about, as "Subject" does for "No period at the end".
func (c *catalogue) find(sentence string, headings []string) []rules.Convention {
	if slices.ContainsFunc(aside().FindAllString(sentence, -1), conditional().MatchString) {
		return nil
	}
	sentence = aside().ReplaceAllString(sentence, "")
	said, above := c.concepts(sentence), c.placesIn(headings)
	var found []rules.Convention
	for _, s := range c.sayings {
		missing := func(concept string) bool { return !slices.Contains(said, concept) && !slices.Contains(above, concept) }
		extra := func(concept string) bool {
			return !slices.Contains(s.needs, concept) && !slices.Contains(s.allows, concept)
		}
		if len(said) == 0 || slices.ContainsFunc(s.needs, missing) || slices.ContainsFunc(said, extra) {
			continue
		}
		if fitted, ok := fit(s.convention, sentence, said); ok {
			found = append(found, fitted)
		}
	}
	return found
}

// fit sets a convention's limit to the sentence's number, and its kinds of declaration to those that the sentence names.
func fit(c rules.Convention, sentence string, said []string) (rules.Convention, bool) {
	c.Origin, c.Severity = rules.Origin{}, rules.Warning // A sentence alone does not make a check fail.
	if c.Rule == nil {
		return c, true
	}
	rule := *c.Rule
	c.Rule = &rule
	if numbers := number().FindAllString(sentence, -1); len(numbers) > 0 && !strings.Contains(c.Summary, numbers[0]) {
		limits := slices.DeleteFunc(slices.Collect(maps.Keys(rule.Options)), func(name string) bool {
			_, err := strconv.Atoi(string(rule.Options[name]))
			return err != nil
		})
		limit, err := strconv.Atoi(numbers[0])
		if len(limits) != 1 || len(numbers) != 1 || err != nil {
			return c, false
		}
		rule.Options = rules.SetOption(rule.Options, limits[0], limit)
		c.Examples = limitExamples(c, limit)
	}
	for _, style := range catalog.Hints(c.ID).Options["style"] {
		if slices.Contains(english.Words(ruledOut().ReplaceAllString(sentence, "")), strings.Trim(string(style), `"`)) {
			rule.Options = rules.SetOption(rule.Options, "style", strings.Trim(string(style), `"`))
		}
	}
	var kinds, named []string
	if json.Unmarshal(rule.Options["kinds"], &kinds) == nil && slices.Contains(kinds, "func") {
		for _, kind := range [][2]string{{"function", "func"}, {"function", "method"}, {"method", "method"}, {"type", "type"}} {
			if slices.Contains(said, kind[0]) && !slices.Contains(named, kind[1]) {
				named = append(named, kind[1])
			}
		}
	}
	if len(named) > 0 {
		rule.Options = rules.SetOption(rule.Options, "kinds", named)
	}
	c.Summary = catalog.Summary(c)
	return c, true
}

// maxExample bounds the length of an example that is made to break a limit.
const maxExample = 1000

// limitExamples adds an example that is too long for any width, since the catalogue's may fit the new one.
// Those that no longer hold are dropped later.
func limitExamples(c rules.Convention, limit int) []rules.Example {
	if c.Rule.Options["width"] == nil || len(c.Examples) == 0 || limit > maxExample {
		return c.Examples
	}
	long := "word" + strings.Repeat(" word", limit/5+1)
	if c.Rule.Each == rules.EachCommit {
		long += "\n\n" + long
	}
	return append(slices.Clone(c.Examples), rules.Example{Path: c.Examples[0].Path, Bad: &rules.Sample{Snippet: long}})
}
