package graduate

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// byPath leaves out the kind of file, or else the folder, in which a counterexample lies.
func (g *graduation) byPath(e candidate) []candidate {
	if !e.Rule.OnFiles() {
		return nil
	}
	written, dismissed := g.counterexamplePaths(e.Convention)
	var kinds, folders []string
	for _, name := range union(written, dismissed) {
		for _, glob := range []string{"**/*_test.go", "**/testdata/**", "**/examples/**", "**/cmd/**", "**/main.go"} {
			if rules.Match([]string{glob}, name) {
				kinds = union(kinds, []string{glob})
				break
			}
		}
		// Whoever writes an example chooses its folder. One dismissal says nothing of the product's other files.
		dir := path.Dir(name)
		meant := slices.Contains(written, name) || isAuxiliary(dir) || count(dismissed, func(other string) bool { return path.Dir(other) == dir }) > 1
		if meant && dir != "." && isLiteral(dir) && !g.holdsMost(e.Convention, dir+"/**") {
			folders = union(folders, []string{dir + "/**"})
		}
	}
	options := [][]string{kinds, folders, union(kinds, folders)}
	for _, glob := range slices.Backward(union(kinds, folders)) {
		options = slices.Insert(options, 0, []string{glob})
	}
	var candidates []candidate
	for _, globs := range slices.CompactFunc(options, slices.Equal) {
		if len(globs) > 0 && len(globs) <= maxTests && len(candidates) < maxDerived {
			narrower := e
			narrower.Exclude = union(e.Exclude, globs)
			candidates = append(candidates, narrower)
		}
	}
	return candidates
}

// byFile is the last resort for a rule in force: it leaves out just the files in which it was dismissed.
func (g *graduation) byFile() []candidate {
	e := g.with(*g.convention.Rule, "its own rule, narrowed")
	_, files := g.counterexamplePaths(e.Convention)
	files = slices.DeleteFunc(files, func(name string) bool { return !e.Covers(name) || !isLiteral(name) })
	if !e.Rule.OnFiles() || len(files) == 0 || len(files) > maxTests {
		return nil
	}
	e.Exclude = union(e.Exclude, files)
	return []candidate{e}
}

// counterexamplePaths returns where the good examples that a person wrote lie, and where findings were dismissed.
func (g *graduation) counterexamplePaths(c rules.Convention) (written, dismissed []string) {
	for _, example := range c.Examples {
		if example.Bad != nil || example.Good == nil {
			continue
		}
		paths := append(slices.Collect(maps.Keys(example.Good.Files)), example.Path)
		if example.Dismissed == "" {
			written = append(written, paths...)
		} else {
			dismissed = append(dismissed, paths...)
		}
	}
	for _, d := range g.Dismissed {
		dismissed = append(dismissed, d.Path)
	}
	set := func(paths []string) []string {
		slices.Sort(paths)
		return slices.DeleteFunc(slices.Compact(paths), func(name string) bool { return name == "" })
	}
	return set(written), set(dismissed)
}

// holdsMost reports whether excluding a glob would turn a rule off for most of the files that it checks.
func (g *graduation) holdsMost(c rules.Convention, glob string) bool {
	if g.Tree == nil {
		return false
	}
	inside := count(g.Tree.Files, func(f change.File) bool { return g.checks(c, f.Path) && rules.Match([]string{glob}, f.Path) })
	return 2*inside > count(g.Tree.Files, func(f change.File) bool { return g.checks(c, f.Path) })
}

// checks reports whether a convention's rule looks at a file of the project.
func (g *graduation) checks(c rules.Convention, name string) bool {
	return c.Covers(name) && !rules.Match(g.Check.Exclude, name) && !strings.Contains("/"+name, "/vendor/") &&
		(c.Rule.Kind() != rules.PatternRule || slices.Contains(lang.ForRule(c.Rule.Language, c.Paths), lang.Of(name))) && (c.Rule.Analyzer == "" || lang.Of(name) != lang.None)
}

// isAuxiliary reports whether a folder's name says that its code serves the developers, not the users.
func isAuxiliary(dir string) bool {
	return slices.ContainsFunc(strings.Fields("bench benchmark benchmarks test tests e2e tools scripts hack"), func(name string) bool {
		return strings.Contains("/"+dir+"/", "/"+name+"/")
	})
}

func isLiteral(name string) bool { return !strings.ContainsAny(name, `*?[]{}\`) }
