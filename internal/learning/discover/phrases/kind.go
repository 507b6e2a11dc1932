package phrases

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

//go:embed kinds
var kindFiles embed.FS

// A Kind of request is something that reviewers everywhere ask for, with the ways in which they put it.
type Kind struct {
	ID string
	// Catalogue lists the conventions whose rules may decide it; the default is the one of the same id.
	Catalogue []string
	// Summary words it for a model to judge, in any language, where none of those rules fits.
	Summary string
	Sees    []rules.Sight // set where it is about the change as a whole, wherever the comments were left
	// Finder finds the lines that such a model need look at.
	Finder *rules.Rule
	cues   []cue
	wants  bool     // it asks for something to be there, so "don't" or "remove" before its words asks the opposite
	yields []string // narrower kinds, which keep a comment for themselves
}

// A cue is one of the ways to put a request. Every part of it that is set must hold.
type cue struct {
	says, with, unless []phrase
	on                 []review.Place
	at, notAt          *regexp.Regexp // the commented lines
	in, notIn          *regexp.Regexp // the file's path
	short              bool           // the comment is about one sentence
	against            bool           // it asks for the opposite
	fires              bool           // the convention's rule fires on the commented lines
}

// ShortWords is the length of a comment of about one sentence.
const ShortWords = 20

// fits reports whether a comment that says one of the cue's phrases has the rest of it, the rule aside.
func (c *cue) fits(r *review.Comment, t text) bool {
	return (len(c.on) == 0 || slices.Contains(c.on, r.Place)) && (!c.short || r.Words <= ShortWords) &&
		(len(c.with) == 0 || t.has(c.with)) && !t.has(c.unless) &&
		(c.in == nil || c.in.MatchString(r.Path)) && (c.notIn == nil || !c.notIn.MatchString(r.Path)) &&
		(c.at == nil || r.Place != review.OnChange && c.at.MatchString(r.Lines)) && (c.notAt == nil || !c.notAt.MatchString(r.Lines))
}

// classes is kinds/words.yaml.
type classes struct {
	Words, Code, Files map[string]string
}

type kindSource struct {
	ID, Summary, Against string
	Finder               string // a kind of code
	FinderIf             string `yaml:"finder_if"` // an expression
	Sees                 []rules.Sight
	Wants                bool
	Catalogue, Yields    []string
	Cues                 []struct {
		Says, With, Unless, At, In string
		NotAt                      string `yaml:"not_at"`
		NotIn                      string `yaml:"not_in"`
		On                         []review.Place
		Short, Fires               bool
	}
}

func loadKinds(stem func(string) string) ([]Kind, error) {
	var names classes
	problems := []error{decode("words", &names)}
	phrases := func(source string) []phrase {
		parsed, err := parsePhrases(source, names.Words, stem)
		problems = append(problems, err)
		return parsed
	}
	class := func(among map[string]string, name string) *regexp.Regexp {
		if name == "" {
			return nil
		}
		if among[name] == "" {
			problems = append(problems, fmt.Errorf("no class %q", name))
		}
		compiled, err := regexp.Compile(among[name])
		problems = append(problems, err)
		return compiled
	}
	var kinds []Kind
	for _, file := range []string{"process", "text", "code", "go", "languages"} {
		var sources []kindSource
		problems = append(problems, decode(file, &sources))
		for _, source := range sources {
			a := Kind{ID: source.ID, Summary: source.Summary, Sees: source.Sees, Catalogue: source.Catalogue, yields: source.Yields, wants: source.Wants}
			if lines := class(names.Code, source.Finder); lines != nil {
				forbid := "line.text matches `" + strings.TrimPrefix(lines.String(), "(?m)") + "`"
				a.Finder = &rules.Rule{Each: rules.EachLine, When: source.FinderIf, Forbid: forbid}
			}
			if a.Catalogue == nil {
				a.Catalogue = []string{a.ID}
			}
			a.cues = append(a.cues, cue{says: phrases(source.Against), against: true})
			for _, c := range source.Cues {
				a.cues = append(a.cues, cue{
					says: phrases(c.Says), with: phrases(c.With), unless: phrases(c.Unless),
					at: class(names.Code, c.At), notAt: class(names.Code, c.NotAt),
					in: class(names.Files, c.In), notIn: class(names.Files, c.NotIn),
					on: c.On, short: c.Short, fires: c.Fires,
				})
			}
			kinds = append(kinds, a)
		}
	}
	return kinds, errors.Join(problems...)
}

func decode[T any](name string, into *T) error {
	data, err := kindFiles.ReadFile("kinds/" + name + ".yaml")
	if err != nil {
		return err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("kinds/%s.yaml: %w", name, err)
	}
	return nil
}
