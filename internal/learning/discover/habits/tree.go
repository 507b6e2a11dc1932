package habits

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

const (
	fewestPlaces = 10
	// CI files are few, and each is written with care.
	fewestInCI = 4
	// A rule with more occasions in a file than this is about every line, and is kept by chance.
	mostPerFile = 12
)

// inTree finds the rules that the default branch had many occasions to break, and nearly always keeps.
// A rule counts if the places that keep it can be found: an expression with a condition, or a pattern with a fix.
func (p *project) inTree(ctx context.Context) ([]Habit, error) {
	tree, err := p.repo.All(ctx, p.tip())
	if err != nil {
		return nil, err
	}
	tree.Files = slices.DeleteFunc(slices.Clone(tree.Files), func(f change.File) bool { return borrowed(f.Path) || isBundle(tree.Head, f.Path) })
	candidates := slices.DeleteFunc(catalog.All(), func(c rules.Convention) bool {
		covered := func(f change.File) bool { return c.Covers(f.Path) }
		return !countable(c) || !slices.ContainsFunc(tree.Files, covered)
	})
	candidates = append(candidates, aliases(tree)...)
	all, fixed := slices.Clone(candidates), map[int]int{}
	for i, c := range candidates {
		all[i].Rule = withoutFix(*c.Rule)
		if twin, ok := asFixed(c); ok {
			fixed[i] = len(all)
			all = append(all, twin)
		}
	}
	set, err := replay.Compile(all, false)
	if err != nil {
		return nil, err
	}
	outcomes, err := set.Check(ctx, tree, check.Options{})
	if err != nil {
		return nil, err
	}
	var habits []Habit
	for i, c := range candidates {
		o := outcomes[i]
		if twin, ok := fixed[i]; ok {
			o.Kept = outcomes[twin].Findings
		}
		if h, ok := treeHabit(c, o); ok {
			habits = append(habits, h)
		}
	}
	return habits, nil
}

// isBundle reports whether a script is so large that it must be a copy of a library. Parsing one takes hundreds of MiB.
func isBundle(files fs.FS, name string) bool {
	const largest = 256 << 10
	if !lang.JavaScript.Has(name) {
		return false
	}
	info, err := fs.Stat(files, name)
	return err == nil && info.Size() > largest
}

// withoutFix is for counting findings. A fix is parsed again with the code around it, which in a minified file takes seconds.
func withoutFix(r rules.Rule) *rules.Rule {
	r.Fix, r.UnsafeFix = nil, false
	return &r
}

func countable(c rules.Convention) bool {
	r := c.Rule
	if c.Tier() != rules.Mechanical || !r.OnFiles() || len(catalog.Hints(c.ID).Options) > 0 {
		return false
	}
	return r.Kind() == rules.ExprRule && r.When != "" && r.Require != "" || r.Kind() == rules.PatternRule && len(r.Fix) > 0
}

// A fix that names no module, as `$a == $b` and `$d.get($k)` do not, is found in code that the rule is not about.
var namesSomething = lazy.Regexp(`^\w+\.\w+\(`)

// asFixed returns the rule that finds the code which a pattern's fix would have written.
func asFixed(c rules.Convention) (rules.Convention, bool) {
	r := c.Rule
	if r.Kind() != rules.PatternRule || slices.ContainsFunc(r.Fix, func(fix string) bool { return !namesSomething().MatchString(fix) }) {
		return c, false
	}
	c.ID, c.Rule = c.ID+"-kept", &rules.Rule{Language: r.Language, Imports: r.Imports, Pattern: slices.Compact(slices.Sorted(slices.Values(r.Fix)))}
	_, err := check.Compile([]rules.Convention{c})
	return c, err == nil
}

// treeHabit makes the case for a rule in the whole tree, or else in the one top folder that keeps it, as src may and tests may not.
func treeHabit(c rules.Convention, o replay.Outcome) (Habit, bool) {
	if len(o.Unchecked) > len(o.Kept)/10 {
		return Habit{}, false
	}
	if h, ok := keptIn(c, o.Kept, o.Findings); ok {
		return h, true
	}
	folders := map[string]int{}
	for _, f := range o.Kept {
		folder, _, _ := strings.Cut(f.Path, "/")
		folders[folder]++
	}
	chief := commonest(folders, len(o.Kept)*3/4+1)
	if len(chief) == 0 || len(c.Paths) != 1 || !strings.HasPrefix(c.Paths[0], "**/") {
		return Habit{}, false
	}
	folder := chief[0]
	c.Paths, c.Examples = []string{path.Join(folder, c.Paths[0])}, slices.Clone(c.Examples)
	for i, e := range c.Examples {
		if e.Path != "" {
			c.Examples[i].Path = path.Join(folder, e.Path)
		}
	}
	outside := func(f check.Finding) bool { return !strings.HasPrefix(f.Path, folder+"/") }
	return keptIn(c, slices.DeleteFunc(slices.Clone(o.Kept), outside), slices.DeleteFunc(slices.Clone(o.Findings), outside))
}

func keptIn(c rules.Convention, kept, broken []check.Finding) (Habit, bool) {
	files := len(slices.CompactFunc(slices.Clone(kept), func(a, b check.Finding) bool { return a.Path == b.Path }))
	places, fewest, worth := len(kept)+len(broken), fewestPlaces, 0.45
	if len(kept) > 0 && strings.HasPrefix(kept[0].Path, ".git") {
		fewest, worth = fewestInCI, 0.8
	}
	if len(kept) < fewest || files < fewestFiles || len(kept) > mostPerFile*files || !graduate.Kept(places, 2*len(broken)) {
		return Habit{}, false
	}
	h := Habit{Convention: c, Kept: len(kept), inTree: true, Strength: worth * min(1, math.Log(float64(len(kept)))/math.Log(20))}
	h.Basis = fmt.Sprintf("kept in %d of %d places on the default branch, in %s", len(kept), places, english.Count(files, "file"))
	if sample := kept[len(kept)/2]; sample.Source != "" {
		h.Path, h.After = sample.Path, sample.Source
	}
	return h, true
}

var aliased = lazy.Regexp(`(?m)^import ([\w.]+) as (\w+)\r?$`)

// aliases returns a candidate for each Python module that many files import under one other name.
func aliases(tree *change.Change) []rules.Convention {
	counts := map[string]int{}
	for _, f := range tree.Files {
		if lang.Python.Has(f.Path) {
			data, _ := fs.ReadFile(tree.Head, f.Path) // The check reports a file that cannot be read.
			for _, line := range aliased().FindAllString(string(data), -1) {
				counts[strings.TrimSpace(line)]++
			}
		}
	}
	var candidates []rules.Convention
	for _, line := range commonest(counts, fewestPlaces) {
		m := aliased().FindStringSubmatch(line)
		module := regexp.QuoteMeta(m[1])
		candidates = append(candidates, rules.Convention{
			ID: "import-" + english.ID(m[1]) + "-as-" + strings.ToLower(strings.ReplaceAll(m[2], "_", "")), Summary: fmt.Sprintf("Import %s as %s.", m[1], m[2]),
			Why: "One name for a module lets it be read and searched for the same way in every file.", Severity: rules.Warning, Paths: []string{lang.Python.Glob()},
			Rule: &rules.Rule{
				Each: rules.EachLine, When: "line.code matches `^\\s*(import " + module + "( |$)|from " + module + " import )`",
				Require: fmt.Sprintf("trim(line.code) == %q", line),
			},
			Examples: []rules.Example{{Path: "example.py", Bad: &rules.Sample{Snippet: "import " + m[1]}, Good: &rules.Sample{Snippet: line}}},
		})
	}
	return candidates
}
