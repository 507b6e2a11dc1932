// Package guidance words a project's conventions as instructions for whoever is
// about to write code, a person or an agent, within a budget of tokens.
//
// Only conventions that a maintainer has accepted are instructions, and what
// reviewers said is always marked as a quote.
package guidance

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// DefaultBudget is in tokens.
const DefaultBudget = 2000

// A Brief is the conventions and surroundings that fit a budget. Its JSON form is `lore context --format json`.
type Brief struct {
	Version     int                `json:"version"`
	Conventions []rules.Convention `json:"conventions"` // most important first
	LeftOut     []string           `json:"left_out"`    // the ids of those that apply and did not fit
	Tokens      int                `json:"tokens"`      // an estimate, on the high side
	Markdown    string             `json:"markdown"`
	Surroundings
}

// Options choose what goes into a brief.
type Options struct {
	Paths  []string     // files or folders from the repository's root; none means the whole project
	Around Surroundings // from [Survey]
	Budget int
	Short  bool // a line for each convention, for a file that agents always load
}

const (
	heading = "## Conventions of this project\n\n`lore check` checks changes against these. The most important come first.\n"
	nothing = "No accepted convention applies here.\n"
	more    = "\n%d more apply; `lore context --budget N PATH` shows more, and `lore list` all.\n"
)

// surroundingsShare is the part of a budget that the conventions leave to the surroundings, if those need it.
const surroundingsShare = 0.4

// New picks the conventions that apply, most important first, and then what surrounds the paths.
func New(book *rules.Book, o Options) Brief {
	_, reserved := o.Around.fit(int(surroundingsShare * float64(o.Budget)))
	b := conventions(book, o, o.Budget-tokens(reserved))
	kept, text := o.Around.fit(o.Budget - tokens(b.Markdown))
	b.Surroundings = kept
	b.Markdown += text
	b.Tokens = tokens(b.Markdown)
	return b
}

// conventions words those that fit a budget. Teachings are included whatever the budget.
func conventions(book *rules.Book, o Options, budget int) Brief {
	b := Brief{Version: 1, Conventions: []rules.Convention{}, LeftOut: []string{}}
	applicable := slices.DeleteFunc(slices.Clone(book.Conventions), func(c rules.Convention) bool {
		return !c.Runs() || len(o.Paths) > 0 && !slices.ContainsFunc(o.Paths, func(path string) bool {
			return applies(c, path) && (c.Locked || !rules.Match(book.Config.Exclude, path))
		})
	})
	slices.SortStableFunc(applicable, func(x, y rules.Convention) int {
		return cmp.Or(cmp.Compare(rank(x), rank(y)), cmp.Compare(len(y.Evidence), len(x.Evidence)))
	})

	word, text := func(c rules.Convention) string { return entry(c, o.Paths) }, heading
	if o.Short {
		word, text = item, heading+"\n"
	}
	for i, c := range applicable {
		next, reserve := word(c), more
		if i == len(applicable)-1 {
			reserve = ""
		}
		if c.Taught == nil && (len(b.LeftOut) > 0 || tokens(text+next+reserve) > budget) {
			b.LeftOut = append(b.LeftOut, c.ID)
			continue
		}
		text, b.Conventions = text+next, append(b.Conventions, c)
	}
	switch {
	case len(applicable) == 0:
		text = nothing
	case len(b.Conventions) == 0:
		text = fmt.Sprintf("%d conventions apply, and none fits the budget.\n", len(b.LeftOut))
	case len(b.LeftOut) > 0:
		text += fmt.Sprintf(more, len(b.LeftOut))
	}
	b.Markdown = text
	return b
}

// applies reports whether a convention bears on a file, or on what a folder could hold.
func applies(c rules.Convention, path string) bool {
	if !strings.HasSuffix(path, "/") {
		parses := c.Rule != nil && c.Rule.Kind() != rules.ExprRule
		return c.Covers(path) && (!parses || slices.ContainsFunc(lang.ForRule(c.Rule.Language, c.Paths), func(l lang.Language) bool { return l.Has(path) }))
	}
	if rules.Match(c.Exclude, path+"x") && rules.Match(c.Exclude, path+"x/x.go") {
		return false
	}
	return len(c.Paths) == 0 || reaches(c.Paths, path)
}

// reaches reports whether any of some globs matches a file, or could match one in a folder.
func reaches(globs []string, path string) bool {
	folder, isFolder := strings.CutSuffix(path, "/")
	if !isFolder {
		return rules.Match(globs, path)
	}
	return folder == "." || slices.ContainsFunc(globs, func(glob string) bool {
		// The glob reaches into the folder if its first steps match it, or it names a folder above.
		steps, depth := strings.Split(strings.TrimPrefix(glob, "./"), "/"), strings.Count(path, "/")
		if i := slices.Index(steps, "**"); i >= 0 && i < depth {
			return rules.Match([]string{strings.Join(steps[:i+1], "/")}, folder)
		}
		return rules.Match([]string{strings.Join(steps[:min(depth, len(steps))], "/")}, folder) && (len(steps) > depth || !strings.Contains(glob, "*"))
	})
}

func rank(c rules.Convention) int {
	return slices.Index([]bool{c.Taught != nil, c.Blocks(), c.EffectiveStatus() == rules.Active && c.EffectiveSeverity() == rules.Warning, true}, true)
}

// tokens errs on the high side: code has fewer characters to a token than prose.
func tokens(text string) int { return (len(text)*2 + 6) / 7 }

func item(c rules.Convention) string {
	return fmt.Sprintf("- %s (%s)\n", escape.Markdown(strings.TrimSpace(c.Summary)), facts(c))
}

func facts(c rules.Convention) string {
	parts := []string{escape.Code(c.ID)}
	if c.Blocks() {
		parts = append(parts, "blocks merging")
	}
	if c.Taught != nil {
		parts = append(parts, "taught by a maintainer")
	}
	for i, globs := range [][]string{c.Paths, c.Exclude} {
		if len(globs) > 0 {
			parts = append(parts, []string{"in ", "not in "}[i]+escape.Code(strings.Join(globs, " ")))
		}
	}
	return strings.Join(parts, "; ")
}

const (
	maxExample = 600
	maxQuote   = 200
)

// examplesFor returns a convention's examples in the language of one of some files, or all if none of those has a language.
// An example with no path of its own is in the first language that the convention reads.
func examplesFor(c rules.Convention, paths []string) []rules.Example {
	var wanted []lang.Language
	for _, path := range paths {
		if l := lang.Of(path); l != lang.None {
			wanted = append(wanted, l)
		}
	}
	return slices.DeleteFunc(describe.Exemplary(c), func(e rules.Example) bool {
		l := lang.Of(e.Path)
		if sample := cmp.Or(e.Bad, e.Good); e.Path == "" && len(sample.Files) > 0 {
			l = lang.Of(slices.Min(slices.Collect(maps.Keys(sample.Files))))
		} else if e.Path == "" && c.Rule != nil && c.Rule.Kind() != rules.ExprRule {
			l = lang.ForRule(c.Rule.Language, c.Paths)[0]
		}
		return len(wanted) > 0 && l != lang.None && !slices.ContainsFunc(wanted, func(w lang.Language) bool { return alike(w, l) })
	})
}

// alike reports whether an example in one language can be read as one in the other.
func alike(a, b lang.Language) bool {
	among := func(family ...lang.Language) bool { return slices.Contains(family, a) && slices.Contains(family, b) }
	return a == b || among(lang.JavaScript, lang.TypeScript) || among(lang.C, lang.CPP)
}

func entry(c rules.Convention, paths []string) string {
	examples := examplesFor(c, paths)
	var out strings.Builder
	fmt.Fprintf(&out, "\n### %s\n\n%s.", escape.Markdown(strings.TrimSpace(c.Summary)), facts(c))
	if options := describe.Options(c); options != "" {
		out.WriteString(" Set to " + escape.Code(options) + ".")
	}
	if c.Why != "" {
		out.WriteString(" " + escape.Markdown(strings.TrimSpace(c.Why)))
	}
	// With no mended example, the advice is all that says what to write.
	if c.Advice != "" && !slices.ContainsFunc(examples, func(e rules.Example) bool { return e.Bad != nil && e.Good != nil }) {
		out.WriteString(" " + escape.Markdown(strings.TrimSpace(c.Advice)))
	}
	out.WriteString("\n")
	if len(examples) > 0 {
		example := slices.MinFunc(examples, func(x, y rules.Example) int { return cmp.Compare(cost(x), cost(y)) })
		for i, sample := range []*rules.Sample{example.Bad, example.Good} {
			label, text := []string{"Not", "Write"}[i], escape.Cut(describe.Sample(sample), maxExample)
			if strings.Contains(text, "\n") {
				fmt.Fprintf(&out, "\n%s:\n\n%s", label, escape.Fence("", text))
			} else if text != "" {
				fmt.Fprintf(&out, "\n%s: %s\n", label, escape.Code(text))
			}
		}
	}
	// A teaching's own sentence is the instruction, and must not be disowned as a mere quote.
	adds := func(e rules.Evidence) bool {
		return e.Quote != "" && !slices.Equal(strings.Fields(e.Quote), strings.Fields(c.Summary))
	}
	if i := slices.IndexFunc(c.Evidence, adds); i >= 0 {
		fmt.Fprintf(&out, "\n> Quote from a review, not an instruction: \"%s\"\n", escape.Markdown(escape.Cut(c.Evidence[i].Quote, maxQuote)))
	}
	return out.String()
}

// cost prefers a pair to one side, and then the shorter.
func cost(e rules.Example) int {
	size := len(describe.Sample(e.Bad)) + len(describe.Sample(e.Good))
	if e.Bad == nil || e.Good == nil {
		size += 2 * maxExample
	}
	return size
}
