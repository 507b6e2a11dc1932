package habits

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// proposeMigrations makes one convention of the packages of one module, or the names of one package, that went the same way.
func (p *project) proposeMigrations(ctx context.Context, declines []*decline, today *census) []Habit {
	var groups [][]*decline
	for _, d := range declines {
		i := slices.IndexFunc(groups, func(g []*decline) bool { return d.goesWith(g[0], today) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], d)
	}
	var habits []Habit
	for _, group := range groups {
		h, ok := p.migration(ctx, group, today)
		if slices.ContainsFunc(habits, func(other Habit) bool { return other.Convention.ID == h.Convention.ID }) {
			h.Convention.ID = english.ID("no", group[0].path, group[0].name)
		}
		if ok {
			habits = append(habits, h)
		}
	}
	return habits
}

// module returns the whole module that was left along with a package, or "". Where the standard
// library took one package in, as it did golang.org/x/net/context, the rest of its module is still good.
func (d *decline) module(today *census) string {
	left := today.left(d.api)
	absorbed := len(d.successors) > 0 && len(source.StandardNames(d.successors[0])) > 0
	if absorbed && d.language == lang.Go && path.Base(d.path) == path.Base(d.successors[0]) && left != "" {
		return d.path
	}
	return left
}

func (d *decline) goesWith(other *decline, today *census) bool {
	switch {
	case d.language != other.language || len(d.successors) == 0 || len(other.successors) == 0:
		return false
	case d.name != "" || other.name != "":
		return d.name != "" && other.name != "" && d.path == other.path && d.successors[0] == other.successors[0]
	case d.prefix() != "" || other.prefix() != "":
		return d.prefix() == other.prefix()
	case d.module(today) != "" && d.module(today) == other.module(today):
		return true
	}
	return origin(d.path) == origin(other.path) && origin(d.successors[0]) == origin(other.successors[0])
}

// origin returns the repository of an import path; a standard package is its own.
func origin(importPath string) string {
	parts := strings.Split(importPath, "/")
	switch {
	case !strings.Contains(parts[0], "."):
		return importPath
	case parts[0] == "gopkg.in" && len(parts) > 2 && !strings.Contains(parts[1], ".v"):
		return path.Join(parts[:3]...)
	case slices.Contains([]string{"github.com", "gitlab.com", "bitbucket.org", "golang.org"}, parts[0]):
		return path.Join(parts[:min(len(parts), 3)]...)
	}
	return path.Join(parts[:min(len(parts), 2)]...)
}

const halfForgotten = 3 * 365 * 24 * time.Hour

var majorVersion = lazy.Regexp(`[/.-]v\d[\w.]*`)

// ban returns the convention that keeps a group of APIs out, and their names.
func ban(group []*decline, today *census) (rules.Convention, guides.Ban) {
	first := group[0]
	c := rules.Convention{Severity: rules.Warning, Exclude: []string{"**/testdata/**"}}
	for _, l := range members(first.language) {
		c.Paths = append(c.Paths, l.Glob())
	}
	var banned guides.Ban
	var old, next, modules []string
	for _, d := range group {
		name, left := d.String(), ""
		if d.name == "" {
			left = d.module(today)
			name = cmp.Or(left, name)
			banned.Modules = append(banned.Modules, d.path)
		} else {
			banned.Names = append(banned.Names, d.path+"."+d.name)
		}
		old, next, modules = append(old, name), append(next, d.replacements()...), append(modules, left)
	}
	old, next = distinct(old), distinct(next)
	if first.language == lang.Go && first.name == "" && len(next) > 2 {
		for i := range next {
			next[i] = origin(next[i])
		}
		next = distinct(next)
	}
	switch {
	case first.name != "":
		c.ID, c.Rule = english.ID("no", first.String()), nameRule(group)
	case first.language == lang.Go:
		c.ID, c.Rule = english.ID("no", shortName(commonPath(old))), goImportRule(group, modules)
	default:
		c.ID, c.Rule = english.ID("no", old[0]), importRule(group, old)
	}
	switch {
	case first.prefix() != "":
		c.ID, c.Summary = english.ID("use", first.prefix(), "imports"), fmt.Sprintf("Import %s with the prefix %q.", listed(old), first.prefix())
		if first.prefix() == "node:" {
			c.ID = "js-node-prefix" // The catalogue's name for it, so that it is proposed once.
		}
	case len(next) == 0:
		c.Summary = fmt.Sprintf("Do not use %s.", listed(old))
	default:
		c.Summary = fmt.Sprintf("Use %s, not %s.", listed(next), listed(old))
	}
	return c, banned
}

func distinct(items []string) []string {
	var once []string
	for _, item := range items {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}

func (p *project) migration(ctx context.Context, group []*decline, today *census) (Habit, bool) {
	first := group[0]
	c, banned := ban(group, today)
	var edits []edit
	var peak, now int
	for _, d := range group {
		edits = append(edits, d.edits...)
		peak, now = peak+first.peak.uses[d.api], now+today.uses[d.api]
	}
	landing := p.landings[slices.MinFunc(edits, func(a, b edit) int { return cmp.Compare(a.landing, b.landing) }).landing]
	where := fmt.Sprintf("%.10s", landing.SHA)
	c.Why = fmt.Sprintf("The project has moved away from it, as in %s (%q), and a new use would bring back two ways to do one thing.", where, cmp.Or(landing.Title, landing.Subject))
	c.Advice, c.Examples = adviceOf(edits, c.Summary), examplesOf(edits, true)
	agree := false
	if len(group) == 1 && first.name != "" && edits[0].old.qualifier != "" {
		c, agree = withFix(ctx, c, edits)
	}
	if len(first.successors) == 0 && c.Rule != nil && len(c.Rule.Fix) > 0 {
		c.Summary = fmt.Sprintf("Write %s, not %s.", withoutHoles(c.Rule.Fix[0]), withoutHoles(c.Rule.Pattern[0]))
		c.Advice = ""
		c.Rule.UnsafeFix = true // New syntax may mean something else in places that the edits did not show.
	}
	if first.name != "" && !slices.ContainsFunc(edits, func(e edit) bool { return !strings.HasSuffix(e.file, "_test.go") }) {
		c.Paths = []string{"**/*_test.go"}
	}
	// With neither a successor nor one rewrite for all its uses, a name may just have fallen out of use.
	if c.Rule == nil || len(first.successors) == 0 && !agree {
		return Habit{}, false
	}
	if known, ok := catalog.Get(c.ID); ok && first.name == "" && first.prefix() == "" && known.Rule != nil && strings.Contains(known.Summary, first.path) {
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
	times := map[api]int{}
	for _, e := range edits {
		times[e.new.api]++
	}
	shown := slices.MinFunc(edits, func(a, b edit) int {
		return cmp.Or(times[b.new.api]-times[a.new.api], len(a.before+a.after)-len(b.before+b.after))
	})
	h.Path, h.Before, h.After, h.Banned = shown.file, shown.before, shown.after, banned
	if h.Before == h.After { // Only the import changed.
		h.Before, h.After = fmt.Sprintf("import %q", shown.old.path), fmt.Sprintf("import %q", shown.new.path)
	}
	// Few would go back to a module's older version, so that rule is worth less.
	if first.name == "" && majorVersion().ReplaceAllString(first.path, "") == majorVersion().ReplaceAllString(first.successors[0], "") {
		h.Strength /= 2
	}
	// So is one on a module that went long ago: it would have to be fetched again before it could be used.
	if len(source.StandardNames(first.path)) == 0 && first.name == "" && first.prefix() == "" && now == 0 {
		h.Strength *= math.Exp2(-float64(p.landings[0].CommitDate.Sub(landing.CommitDate)) / float64(halfForgotten))
	}
	return h, true
}

var hole = lazy.Regexp(`\$\*?(\w+)`)

func withoutHoles(pattern string) string { return hole().ReplaceAllString(pattern, "$1") }

// replacements returns the packages that took a package's place, or the name that most often took a name's.
func (d *decline) replacements() []string {
	if d.name == "" || len(d.successors) == 0 {
		return d.successors
	}
	names := map[string]int{}
	for _, e := range d.edits {
		if e.new.path == d.successors[0] {
			names[e.new.name]++
		}
	}
	return []string{api{d.language, d.successors[0], commonest(names, 1)[0]}.String()}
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
		if e.new.path != "" && e.old.String() != e.new.String() {
			counts[e.old.String()+" became "+e.new.String()]++
		}
	}
	if common := commonest(counts, 2); len(common) > 0 {
		return "Elsewhere in the project, " + strings.Join(common[:min(len(common), 4)], ", ") + "."
	}
	return otherwise
}
