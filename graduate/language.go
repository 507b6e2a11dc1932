package graduate

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

// otherSources are the extensions of source files in which a call can look like Go's.
const otherSources = ".c .cc .cjs .cpp .cs .dart .ex .h .hpp .java .js .jsx .kt .lua .mjs .php .py .rb .rs .scala .swift .ts .tsx"

// otherLanguages returns globs for the project's source files, if it has no Go
// and the convention does not say which files it is about. A snippet such as
// print(x) then parses as Go, but a pattern made from it would never run.
func (g *graduation) otherLanguages() []string {
	c := g.convention
	placed := func(e rules.Example) bool { return e.Path != "" || e.Bad != nil && len(e.Bad.Files) > 0 }
	if g.Tree == nil || c.Rule != nil || len(c.Paths)+len(g.Comments) > 0 || slices.ContainsFunc(c.Examples, placed) {
		return nil
	}
	sources := strings.Fields(otherSources)
	var globs []string
	for _, f := range g.Tree.Files {
		switch ext := path.Ext(f.Path); {
		case lang.Go.Has(f.Path):
			return nil
		case slices.Contains(sources, ext):
			globs = union(globs, []string{"**/*" + ext})
		}
	}
	return globs
}

// snippetsAreText reports whether examples with no path of their own are in another language than Go.
func (g *graduation) snippetsAreText() bool {
	paths := g.convention.Paths
	return len(g.otherFiles) > 0 || len(paths) > 0 && !slices.ContainsFunc(paths, func(glob string) bool {
		return lang.Go.MayMatch([]string{glob}) && !g.isFile(glob)
	})
}

// isFile reports whether a glob with no wildcard in its name is a file of the project, and not Go.
func (g *graduation) isFile(glob string) bool {
	return g.Tree != nil && !lang.Go.Has(glob) && slices.ContainsFunc(g.Tree.Files, func(f change.File) bool { return path.Base(f.Path) == path.Base(glob) })
}

// isProse reports whether a path, or a glob, is of files that hold sentences.
func isProse(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.Trim(path.Ext(name), ".{}"), ","), func(ext string) bool {
		return slices.Contains([]string{"md", "mdx", "txt", "rst", "adoc", "go", "html"}, ext) // Of Go, only comments are text.
	})
}
