package teach

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// A Reading is the convention that a statement amounts to. It has a rule that passed the gates, a judge, or both.
type Reading struct {
	Convention rules.Convention
	Catalogued bool            // its id is the catalogue's
	Hits       []check.Finding // of its rule, on the default branch
	Refusal    string          // why a rule that was tried does not decide alone
}

// Interpret returns a reading for each statement. It looks in the catalogue, then
// for a plain ban, and then for a rule in the statement's code blocks. It uses no model.
func Interpret(ctx context.Context, statements []guides.Statement, project graduate.Options) ([]Reading, error) {
	in := newInterpreter(project.Tree)
	readings := make([]Reading, len(statements))
	var given, sought batch
	for i, s := range statements {
		readings[i].Convention = judged(s)
		c, catalogued, ok := in.candidate(s)
		if ok && c.Rule == nil {
			readings[i] = Reading{Convention: c, Catalogued: true}
		} else if ok {
			examples, err := replay.TrueExamples(ctx, c)
			if err != nil {
				return nil, err
			}
			c.Examples, readings[i].Catalogued = append(examples, illustrations(c, s)...), catalogued
			given.add(i, c)
		} else if len(s.Context.Examples) > 0 {
			sought.add(i, readings[i].Convention)
		}
	}
	if err := given.decide(ctx, graduate.Prove, project, readings); err != nil {
		return nil, err
	}
	return readings, sought.decide(ctx, graduate.Search, project, readings)
}

// A batch is claims that go through the gates together, with the index of each one's statement.
type batch struct {
	claims []graduate.Claim
	index  []int
}

func (b *batch) add(i int, c rules.Convention) {
	b.claims = append(b.claims, graduate.Claim{Convention: c, Source: "the sentence", Exact: c.Rule != nil, Stated: true})
	b.index = append(b.index, i)
}

type gates func(context.Context, []graduate.Claim, graduate.Options) ([]graduate.Proposal, error)

func (b *batch) decide(ctx context.Context, through gates, project graduate.Options, readings []Reading) error {
	if len(b.claims) == 0 {
		return nil
	}
	verdicts, err := through(ctx, b.claims, project)
	for k, verdict := range verdicts {
		r := &readings[b.index[k]]
		if verdict.Next == nil {
			r.Catalogued, r.Refusal = false, verdict.Reason
			continue
		}
		r.Convention, r.Hits = *verdict.Next, verdict.Hits
		if r.Convention.Judge != nil {
			r.Refusal = verdict.Reason
		}
	}
	return err
}

// judged returns a statement as a convention for a model to judge.
func judged(s guides.Statement) rules.Convention {
	c := rules.Convention{ID: idOf(s.Text), Summary: s.Text, Paths: s.Context.Paths, Exclude: s.Context.Exclude, Examples: slices.Clone(s.Context.Examples)}
	c.Judge = &rules.Judge{Question: "Does the change keep this convention? " + s.Text, Sees: sights(s.Text)}
	if s.Context.Folder != "" {
		c.Paths = []string{s.Context.Folder + "/**"}
	}
	if l := fenced(s.Context.Language); l != lang.None && len(c.Examples) > 0 && len(c.Paths) == 0 {
		c.Paths = []string{l.Glob()}
	}
	return c
}

// illustrations returns a statement's code blocks as examples that a rule made from its words must hold on too.
func illustrations(c rules.Convention, s guides.Statement) []rules.Example {
	language := fenced(s.Context.Language)
	i := slices.IndexFunc(c.Examples, func(e rules.Example) bool {
		return language == lang.None || language.Has(cmp.Or(e.Path, "example.go"))
	})
	if i < 0 || !c.Rule.OnFiles() {
		return nil
	}
	examples := slices.Clone(s.Context.Examples)
	for k := range examples {
		examples[k].Path = c.Examples[i].Path
	}
	return examples
}

// fenced returns the language that a code fence names, by its name or by an extension.
func fenced(info string) lang.Language {
	if l := lang.Language(strings.TrimSuffix(strings.ToLower(info), "lang")); slices.Contains(lang.All(), l) {
		return l
	}
	return lang.Of("." + info)
}

// An interpreter makes candidates for one project.
type interpreter struct {
	catalogue *catalogue
	files     []change.File
	spoken    []lang.Language // commonest first
}

func newInterpreter(tree *change.Change) *interpreter {
	in := &interpreter{catalogue: newCatalogue()}
	if tree != nil {
		in.files = tree.Files
	}
	counts, total := map[lang.Language]int{}, 0
	for _, f := range in.files {
		if l := lang.Of(f.Path); l != lang.None {
			counts[l]++
			total++
		}
	}
	// A stray script does not make its language the project's.
	maps.DeleteFunc(counts, func(_ lang.Language, n int) bool { return 20*n < total })
	in.spoken = slices.SortedFunc(maps.Keys(counts), func(a, b lang.Language) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return in
}

var (
	emphasis = strings.NewReplacer("**", "", "’", "'")
	link     = lazy.Regexp(`\[([^\]]+)\]\([^)]*\)`)
	// Under these headings a rule is for some code only, which no path names.
	specialCode = lazy.Regexp(`(?i)\b(performance|hot|benchmarks?|legacy|migrations?|windows|exceptions?|concurrency)\b`)
	takesBack   = lazy.Regexp(`(?i)^\W*(except|unless|however|but|only|if you must|(the|an|one) (only )?exception)|\b(is|are) (fine|ok|okay|allowed|acceptable)\b`)
	mustInclude = lazy.Regexp("(?i)^(?:(?:every|each|all|the|an?) )?(?:(?:merge|pull) request|[MP]R)s?(?:'s)?( descriptions?)? (?:must|should) (?:include|contain|have) " +
		"(?:(?:an?|the) )?`([^`]+)`(?: (?:fenced|code|block|section|line|heading))*( in (?:the|its|their) descriptions?)?\\.?$")
)

// candidate returns the convention that a statement spells out.
func (in *interpreter) candidate(s guides.Statement) (c rules.Convention, catalogued, ok bool) {
	around := s.Context
	if conditional().MatchString(around.LeadIn) || takesBack().MatchString(around.Next) || slices.ContainsFunc(around.Headings, specialCode().MatchString) {
		return c, false, false
	}
	sentence, where := cutScope(link().ReplaceAllString(emphasis.Replace(s.Text), "$1"), in.scopeOf(s))
	for _, found := range in.catalogue.find(sentence, around.Headings) {
		if found, ok := in.place(found, where); ok {
			return reach(found, around.Reach), true, true
		}
	}
	c = rules.Convention{ID: idOf(s.Text), Summary: s.Text, Severity: rules.Warning}
	if m := mustInclude().FindStringSubmatch(sentence); m != nil && m[1]+m[3] != "" {
		c.Rule = &rules.Rule{Require: fmt.Sprintf("description contains %q", m[2])}
		c.Examples = []rules.Example{{Bad: &rules.Sample{Description: "…"}, Good: &rules.Sample{Description: m[2]}}}
		return c, false, true
	}
	b, ok := parseBan(sentence)
	if !ok {
		return c, false, false
	}
	if s.File != "" { // Nobody typed it as a name for the rule.
		c.ID = b.id(where)
		if !where.loops {
			c.Summary, c.Advice = b.summary(), emphasis.Replace(s.Text)
		}
	}
	c, ok = b.rule(c, where, in.spoken)
	return reach(c, around.Reach), false, ok
}

var aboutTests = lazy.Regexp(`(?i)^(unit |writing )?test(s|ing)\b`)

// scopeOf returns what the place of a statement says of where it holds.
func (in *interpreter) scopeOf(s guides.Statement) scope {
	where := scope{folder: s.Context.Folder, tests: slices.ContainsFunc(s.Context.Headings, aboutTests().MatchString)}
	if where.folder == "" {
		return where
	}
	documents, code := 0, 0
	for _, f := range in.files {
		switch {
		case !strings.HasPrefix(f.Path, where.folder+"/"):
		case path.Ext(f.Path) == ".md":
			documents++
		case lang.Of(f.Path) != lang.None:
			code++
		}
	}
	where.documents = documents > 5*code
	where.outside = []string{where.folder + "/{AGENTS,CLAUDE,GEMINI}.md"} // They quote what they rule out.
	return where
}

// place fits one of the catalogue's conventions to the project and to a scope, if it can apply there.
func (in *interpreter) place(c rules.Convention, where scope) (rules.Convention, bool) {
	if c.Rule == nil {
		where.tests = false // A heading on tests may well ask for them.
	}
	if c.Rule == nil || !c.Rule.OnFiles() {
		return c, !where.narrows()
	}
	covered := func(f change.File) bool { return c.Covers(f.Path) }
	if c.Rule.Kind() != rules.ExprRule {
		spoken := in.spoken
		if len(where.languages) > 0 {
			spoken = where.languages
		}
		speaks := func(l lang.Language) bool { return slices.Contains(spoken, l) }
		if where.documents || len(spoken) > 0 && !slices.ContainsFunc(lang.ForRule(c.Rule.Language, c.Paths), speaks) {
			return c, false
		}
		if len(c.Rule.Language) < 2 {
			where.languages = nil
		}
	} else if source := slices.ContainsFunc(lang.All(), func(l lang.Language) bool { return c.Covers("a" + l.Extensions()[0]) }); source && len(in.spoken) > 0 &&
		!where.documents && !slices.ContainsFunc(in.files, covered) {
		return c, false // It is for another language.
	}
	if where.loops || !where.limit(&c) {
		return c, false
	}
	if where.narrows() {
		c.Examples = slices.Clone(c.Examples)
		for i, e := range c.Examples {
			extension := cmp.Or(path.Ext(e.Path), lang.Go.Extensions()[0])
			if where.documents {
				extension = ".md"
			}
			c.Examples[i].Path = where.file(extension)
		}
	}
	return c, true
}

// reach narrows a convention to the globs that its guide is for. Globs cannot be intersected,
// so a rule keeps its own paths, and is left as it is, if the guide's are wider.
func reach(c rules.Convention, r guides.Reach) rules.Convention {
	if c.Rule == nil || !c.Rule.OnFiles() {
		return c
	}
	c.Exclude = slices.Concat(c.Exclude, r.Exclude)
	if len(r.Paths) > 0 && !slices.ContainsFunc(r.Paths, func(glob string) bool { return strings.Trim(glob, "*/") == "" }) {
		c.Paths = r.Paths
	}
	return c
}
