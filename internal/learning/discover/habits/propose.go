package habits

import (
	"cmp"
	"fmt"
	"go/format"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// proposeMigrations makes one convention of the packages of one module, or the names of one package, that went the same way.
func (p *project) proposeMigrations(declines []*decline, today *census) []Habit {
	var groups [][]*decline
	for _, d := range declines {
		i := slices.IndexFunc(groups, func(g []*decline) bool {
			if d.name != "" || g[0].name != "" {
				return d.name != "" && g[0].name != "" && d.path == g[0].path && d.successors[0] == g[0].successors[0]
			}
			return origin(d.path) == origin(g[0].path) && origin(d.successors[0]) == origin(g[0].successors[0])
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], d)
	}
	var habits []Habit
	for _, group := range groups {
		h := p.migration(group, today)
		if slices.ContainsFunc(habits, func(other Habit) bool { return other.Convention.ID == h.Convention.ID }) {
			h.Convention.ID = english.ID("no", group[0].path, group[0].name)
		}
		habits = append(habits, h)
	}
	return habits
}

// origin returns the repository of an import path; a standard package is its own.
func origin(importPath string) string {
	parts := strings.Split(importPath, "/")
	switch {
	case !strings.Contains(parts[0], "."):
		return importPath
	case slices.Contains([]string{"github.com", "gitlab.com", "bitbucket.org", "golang.org"}, parts[0]):
		return path.Join(parts[:min(len(parts), 3)]...)
	}
	return path.Join(parts[:min(len(parts), 2)]...)
}

const forgotten = 4 * 365 * 24 * time.Hour

var majorVersion = regexp.MustCompile(`[/.-]v\d[\w.]*`)

func (p *project) migration(group []*decline, today *census) Habit {
	first := group[0]
	c := rules.Convention{Severity: rules.Warning, Paths: []string{"**/*.go"}, Exclude: []string{"**/testdata/**"}}
	var (
		edits     []edit
		old, next []string
		peak, now int
	)
	for _, d := range group {
		edits, old = append(edits, d.edits...), append(old, d.String())
		peak, now = peak+first.peak.uses[d.api], now+today.uses[d.api]
		for _, successor := range d.replacements() {
			if !slices.Contains(next, successor) {
				next = append(next, successor)
			}
		}
	}
	if first.name == "" && len(group) > 1 {
		old, next = []string{commonPath(old)}, []string{commonPath(slices.DeleteFunc(next, func(path string) bool { return origin(path) != origin(first.successors[0]) }))}
		c.ID, c.Rule = english.ID("no", shortName(old[0])), importRule(group)
	} else if first.name == "" {
		c.ID, c.Rule = english.ID("no", shortName(first.path)), importRule(group)
	} else {
		c.ID, c.Rule = english.ID("no", first.String()), nameRule(group)
	}
	c.Summary = fmt.Sprintf("Use %s, not %s.", listed(next), listed(old))
	landing := p.landings[slices.MinFunc(edits, func(a, b edit) int { return cmp.Compare(a.landing, b.landing) }).landing]
	where := fmt.Sprintf("%.10s", landing.SHA)
	c.Why = fmt.Sprintf("The project has moved away from it, as in %s (%q), and a new use would bring back two ways to do one thing.", where, cmp.Or(landing.Title, landing.Subject))
	c.Advice, c.Examples = adviceOf(edits, c.Summary), examplesOf(edits)
	if known, ok := catalog.Get(c.ID); ok && first.name == "" && known.Rule != nil && strings.Contains(known.Summary, first.path) {
		known.Examples = append(c.Examples, known.Examples...)
		c = known
	}

	left := "none"
	if now > 0 {
		left = strconv.Itoa(now)
	}
	month := func(c *census) string { return p.landings[c.landing].CommitDate.UTC().Format("2006-01") }
	h := Habit{Convention: c, Kept: peak - now, Migration: true, Strength: 0.4 + 0.45*min(1, math.Log(float64(peak)/fewestUses+1)/math.Log(40))}
	h.Basis = fmt.Sprintf("went from %d uses in %s to %s today; replaced in %s, %s", peak, month(first.peak), left, where, landing.CommitDate.UTC().Format("2006-01"))
	// Few would go back to a module's older version, so that rule is worth less.
	if first.name == "" && majorVersion.ReplaceAllString(first.path, "") == majorVersion.ReplaceAllString(first.successors[0], "") {
		h.Strength /= 2
	}
	// So is one on a module that went years ago.
	if len(source.StandardNames(first.path)) == 0 && today.uses[first.api] == 0 && p.landings[0].CommitDate.Sub(landing.CommitDate) > forgotten {
		h.Strength *= 0.7
	}
	return h
}

// replacements returns the packages that took a package's place, or the name that most often took a name's.
func (d *decline) replacements() []string {
	if d.name == "" {
		return d.successors
	}
	names := map[string]int{}
	for _, e := range d.edits {
		if e.new.path == d.successors[0] {
			names[e.new.name]++
		}
	}
	return []string{api{d.successors[0], commonest(names, 1)[0]}.String()}
}

func importRule(group []*decline) *rules.Rule {
	replace, paths := map[string]string{}, []string{}
	for _, d := range group {
		replace[d.path], paths = d.successors[0], append(paths, d.path)
	}
	// A finding names the replacement only if there is just one.
	if slices.ContainsFunc(group, func(d *decline) bool { return len(d.successors) > 1 }) {
		return &rules.Rule{Analyzer: "forbiddenimport", Options: rules.SetOption(nil, "imports", paths)}
	}
	return &rules.Rule{Analyzer: "forbiddenimport", Options: rules.SetOption(nil, "replace", replace)}
}

// commonPath returns the longest import path that others start with.
func commonPath(paths []string) string {
	common := paths[0]
	for _, p := range paths {
		for common != "." && !strings.HasPrefix(p+"/", common+"/") {
			common = path.Dir(common)
		}
	}
	return common
}

// nameRule has no fix: that the old lines were mended by a new name does not show that every line can be.
func nameRule(group []*decline) *rules.Rule {
	rule := &rules.Rule{Imports: map[string]string{source.PackageName(group[0].path): group[0].path}}
	for _, d := range group {
		rule.Pattern = append(rule.Pattern, d.String())
	}
	return rule
}

// shortName tells a package from others of its name: pkg-errors, but ioutil.
func shortName(importPath string) string {
	parts := strings.Split(importPath, "/")
	if !strings.Contains(parts[0], ".") {
		return source.PackageName(importPath)
	}
	if parts = parts[1:]; len(parts) > 3 {
		parts = []string{parts[1], parts[len(parts)-1]}
	}
	return path.Join(parts...)
}

func listed(items []string) string {
	switch {
	case len(items) > 3:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:2], ", "), len(items)-2)
	case len(items) > 1:
		return strings.Join(items[:len(items)-1], ", ") + " or " + items[len(items)-1]
	}
	return items[0]
}

// adviceOf lists the commonest replacements that changed a name.
func adviceOf(edits []edit, otherwise string) string {
	counts := map[string]int{}
	for _, e := range edits {
		if e.old.String() != e.new.String() {
			counts[e.old.String()+" became "+e.new.String()]++
		}
	}
	if common := commonest(counts, 2); len(common) > 0 {
		return "Elsewhere in the project, " + strings.Join(common[:min(len(common), 4)], ", ") + "."
	}
	return otherwise
}

const mostExamples = 6

// examplesOf turns the shortest edit of each name into a before and after pair.
func examplesOf(edits []edit) []rules.Example {
	counts := map[[2]api]int{}
	for _, e := range edits {
		counts[[2]api{e.old.api, e.new.api}]++
	}
	slices.SortStableFunc(edits, func(a, b edit) int {
		return cmp.Or(cmp.Compare(counts[[2]api{b.old.api, b.new.api}], counts[[2]api{a.old.api, a.new.api}]), cmp.Compare(len(a.before), len(b.before)))
	})
	var examples []rules.Example
	shown := map[api]bool{}
	for _, e := range edits {
		if shown[e.old.api] || len(examples) == mostExamples {
			continue
		}
		if bad, good := fileOf(e.before, e.old), fileOf(e.after, e.new); bad != "" && good != "" {
			shown[e.old.api] = true
			examples = append(examples, rules.Example{Bad: &rules.Sample{Snippet: bad}, Good: &rules.Sample{Snippet: good}})
		}
	}
	return examples
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// fileOf puts a line into the least that makes it a Go file, or returns "".
func fileOf(line string, u use) string {
	spec := strconv.Quote(u.path)
	if u.qualifier != source.PackageName(u.path) {
		spec = u.qualifier + " " + spec
	}
	for _, frame := range []string{
		"func _() {\n%s\n}", "func _() {\n%s\n}\n}", "func _() {\n%s\n})\n}", "%s\n}", "type _ struct {\n%s\n}",
		"func _(\n%s\n) {}", "var _ = T{\n%s\n}", "var _ = T{\n%s\n},\n}",
	} {
		file, err := format.Source(fmt.Appendf(nil, "package p\n\nimport %s\n\n"+frame+"\n", spec, line))
		// In the wrong frame a line may parse too, as `log *Logger` does in a function, but is spaced anew.
		if err == nil && len(line) <= 200 && strings.Contains(squeeze(string(file)), squeeze(line)) {
			return string(file)
		}
	}
	return ""
}
