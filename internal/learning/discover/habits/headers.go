package habits

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

const (
	fewestOccasions = 10
	headerChanges   = 100 // of each kind of file
	headerFiles     = 4   // of each kind in one change
	headerLines     = 12
	maxKinds        = 8
)

// A kind is a sort of file, such as Go tests or the Markdown under docs, with the newest that were added.
type kind struct {
	glob, name string
	changes    []*change.Change
	heads      []string // how the first of each change begins
	sample     string   // a path
}

var plainName = lazy.Regexp(`^\.?\w[\w-]*$`)

// kindsOf returns the globs of the kinds that a file is of.
func kindsOf(file string) []string {
	ext := path.Ext(file)
	top, _, nested := strings.Cut(file, "/")
	switch {
	case !plainName().MatchString(ext) || ext == path.Base(file):
		return nil
	case strings.HasSuffix(file, "_test.go"):
		return []string{"**/*.go", "**/*_test.go"}
	case ext == ".md" && nested && plainName().MatchString(top):
		return []string{top + "/**/*.md"}
	}
	return []string{"**/*" + ext}
}

func (p *project) kinds(ctx context.Context, landings []landed.Landing) []*kind {
	counts, added := map[string]int{}, make([]map[string][]change.File, len(landings))
	for i, l := range landings {
		added[i] = map[string][]change.File{}
		for _, f := range l.Files {
			for _, glob := range kindsOf(f.Path) {
				if f.Status == change.Added && len(added[i][glob]) < headerFiles {
					added[i][glob] = append(added[i][glob], f)
				}
			}
		}
		for glob := range added[i] {
			counts[glob]++
		}
	}
	var kinds []*kind
	globs := commonest(counts, fewestOccasions)
	for _, glob := range globs[:min(len(globs), maxKinds)] {
		k := &kind{glob: glob, name: strings.TrimPrefix(glob, "**/*")}
		for i, l := range landings {
			if files := added[i][glob]; len(files) > 0 && len(k.changes) < headerChanges {
				c := p.changeOf(ctx, l, files)
				k.changes = append(k.changes, c)
				if len(k.heads) < 30 {
					data, _ := fs.ReadFile(c.Head, files[0].Path) // A missing file has no header to learn from.
					lines := strings.SplitN(string(data[:min(len(data), 2000)]), "\n", headerLines+1)
					k.heads = append(k.heads, strings.Join(lines[:min(len(lines), headerLines)], "\n"))
				}
			}
		}
		k.sample = strings.NewReplacer("**/", "", "*", "new").Replace(glob)
		kinds = append(kinds, k)
	}
	return kinds
}

// common returns what pattern's first group matches in most of the heads, after edit.
func (k *kind) common(pattern *regexp.Regexp, edit func(string) string) []string {
	counts := map[string]int{}
	for _, head := range k.heads {
		seen := map[string]bool{}
		for _, m := range pattern.FindAllStringSubmatch(head, -1) {
			seen[edit(m[1])] = true
		}
		for text := range seen {
			counts[text]++
		}
	}
	return commonest(counts, len(k.heads)*2/3)
}

// headers finds how new files of each kind begin.
func (p *project) headers(ctx context.Context, landings []landed.Landing) ([]Habit, error) {
	kinds := p.kinds(ctx, landings)
	habits, err := licence(ctx, kinds)
	if err != nil {
		return nil, err
	}
	for _, k := range kinds {
		c, ok := k.opening()
		if !ok {
			continue
		}
		records, err := measure(ctx, []rules.Convention{c}, k.changes)
		if err != nil {
			return nil, err
		}
		// What all Go files have needs no second rule for their tests.
		covered := slices.ContainsFunc(habits, func(h Habit) bool {
			return h.Convention.Rule.Require == c.Rule.Require && h.Convention.Covers(k.sample)
		})
		if r := records[0]; r.holds(fewestOccasions) && !covered {
			habits = append(habits, r.habit(c, r.basis("changes that added such a file"), 0.9))
		}
	}
	return habits, nil
}

var (
	notice      = lazy.Regexp(`(?m)^[\s/#*;!<-]*((?:Copyright|SPDX-License-Identifier:) [^\r\n]{3,100}?)[\s*/>-]*$`)
	holder      = lazy.Regexp(`^Copyright(?:[-\d, ©]|\([cC]\)|present)* (\D*[^\d\s,.-])`)
	constraint  = lazy.Regexp(`(?m)^(//go:build) `)
	frontMatter = lazy.Regexp(`(?m)^([a-z_]+): `)
)

// licence fits the catalogue's header to the notice of the commonest kind that has one, and to the kinds that share it.
func licence(ctx context.Context, kinds []*kind) ([]Habit, error) {
	base, _ := catalog.Get("license-header")
	year, _ := catalog.Get("copyright-year")
	var (
		header Habit
		habits []Habit
	)
	for _, k := range kinds {
		if header.Basis != "" && header.Convention.Covers(k.sample) {
			continue
		}
		variants := []rules.Convention{header.Convention}
		if header.Basis == "" {
			variants = k.licences(base)
		}
		for i := range variants {
			variants[i].Paths = []string{k.glob}
		}
		records, err := measure(ctx, variants, k.changes)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(records, func(r record) bool {
			return r.holds(fewestOccasions) && records[len(records)-1].rate()-r.rate() <= 0.05
		})
		if i < 0 {
			continue
		}
		if header.Basis != "" {
			header.Convention.Paths = append(header.Convention.Paths, k.glob)
			continue
		}
		occasions := fmt.Sprintf("changes that added a %s file", k.name)
		header = records[i].habit(variants[i], records[i].basis(occasions), 1)
		year.Paths = []string{k.glob}
		if records, err = measure(ctx, []rules.Convention{year}, k.changes); err != nil {
			return nil, err
		}
		// Within one year, a header that is merely copied is right too.
		if r := records[0]; r.holds(max(fewestOccasions, len(k.changes)/2)) && r[0].change.Year > r[len(r)-1].change.Year {
			habits = append(habits, r.habit(year, r.basis(occasions), 0.55))
		}
	}
	if header.Basis == "" {
		return nil, nil
	}
	return append(habits, header), nil
}

// licences returns the catalogue's convention with the project's own notices, and then with any notice at all.
func (k *kind) licences(base rules.Convention) []rules.Convention {
	var variants []rules.Convention
	seen := map[string]string{}
	for _, expression := range k.common(notice(), func(line string) string {
		expression := regexp.QuoteMeta(strings.ToValidUTF8(line, ""))
		if m := holder().FindStringSubmatch(strings.ToValidUTF8(line, "")); m != nil {
			expression = "Copyright.* " + regexp.QuoteMeta(m[1])
		}
		if seen[expression] == "" {
			seen[expression] = line
		}
		return expression
	}) {
		c := withOption(base, "header", expression+"|Code generated|Generated by|@generated")
		c.Advice = fmt.Sprintf("Copy the header, with %q, from a neighbouring file.", seen[expression])
		variants = append(variants, c)
	}
	for _, value := range catalog.Hints(base.ID).Options["header"] {
		variants = append(variants, withRaw(base, "header", value))
	}
	for i := range variants {
		variants[i].Examples = []rules.Example{{Path: k.sample, Bad: &rules.Sample{Snippet: "No header.\n"}}}
		for _, expression := range slices.Sorted(maps.Keys(seen)) {
			variants[i].Examples = append(variants[i].Examples, rules.Example{Path: k.sample, Good: &rules.Sample{Snippet: seen[expression] + "\n"}})
		}
	}
	return variants
}

// opening returns the convention for what else most files of the kind begin with: a build constraint, or front matter.
func (k *kind) opening() (rules.Convention, bool) {
	c := rules.Convention{
		Severity: rules.Warning, Paths: []string{k.glob}, Exclude: []string{"**/testdata/**"},
		Rule: &rules.Rule{Each: rules.EachFile, When: `file.status == "added" && file.added > 0`},
	}
	same := func(text string) string { return text }
	bad, good := "package a\n", ""
	if keys := k.common(frontMatter(), same); strings.HasSuffix(k.glob, ".md") && len(keys) > 0 {
		folder, _, _ := strings.Cut(k.glob, "/")
		where := strings.Replace(folder, "**", "the root", 1)
		slices.Sort(keys)
		c.ID, c.Summary = english.ID(strings.Trim(folder, "*"), "front-matter"), fmt.Sprintf("Start each new page under %s with front matter that sets %s.", where, strings.Join(keys, ", "))
		c.Why, c.Advice = "The pages beside it have these keys, and what publishes them may rely on that.", "Copy the front matter of a neighbouring page."
		c.Rule.Require = "all(options.keys, file.content matches `^---\\r?\\n([^\\n]*\\n){0,20}` + # + \":\")"
		c.Rule.Options = rules.SetOption(nil, "keys", keys)
		bad, good = "# Page\n", "---\n"+strings.Join(keys, ": x\n")+": x\n---\n"
	} else if strings.HasSuffix(k.glob, ".go") && len(k.common(constraint(), same)) > 0 {
		c.ID, c.Summary = english.ID(strings.TrimSuffix(k.name, ".go"), "build-constraint"), fmt.Sprintf("Give each new %s file a //go:build line.", k.name)
		c.Why, c.Advice = "A file without one is built under every set of tags, unlike the files beside it.", "Copy the line from a file of the same sort."
		c.Rule.Require = "file.content matches `(^|\\n)//go:build `"
		good = regexp.MustCompile(`(?m)^//go:build .*`).FindString(strings.Join(k.heads, "\n")) + "\n\n" + bad
	}
	c.Examples = []rules.Example{{Path: k.sample, Bad: &rules.Sample{Snippet: bad}, Good: &rules.Sample{Snippet: good}}}
	return c, good != ""
}
