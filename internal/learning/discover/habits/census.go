package habits

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
)

// A census is the use of every API at one landing.
type census struct {
	landing int
	uses    map[api]int
	files   map[api][]string
	present map[string]bool // the source files
	modules []module
}

type module struct{ path, dir string }

// A counter takes censuses, and reads no content twice.
type counter struct {
	*project
	blobs map[string]map[api]int
}

// maxFiles bounds a census of a very large repository.
const maxFiles = 20_000

func (c *counter) take(ctx context.Context, landing int) (*census, error) {
	commit := c.landings[landing].SHA
	listing, err := c.repo.Output(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return nil, err
	}
	tree := c.repo.Tree(ctx, commit)
	now := &census{landing: landing, uses: map[api]int{}, files: map[api][]string{}, present: map[string]bool{}}
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		blob, name, _ := strings.Cut(entry, "\t")
		if path.Base(name) == "go.mod" && !borrowed(name) {
			data, _ := fs.ReadFile(tree, name) // Then its packages pass for someone else's.
			now.modules = append(now.modules, module{modfile.ModulePath(data), path.Dir(name)})
		}
		if lang.Of(name) == lang.None || borrowed(name) {
			continue
		}
		now.present[name] = true
		if len(now.present) > maxFiles {
			return nil, errTooLarge
		}
		if c.blobs[blob] == nil {
			data, _ := fs.ReadFile(tree, name) // Only huge files are missing, and those are generated.
			c.blobs[blob] = map[api]int{}
			for _, u := range scan(name, data) {
				c.blobs[blob][u.api]++
				if u.name != "" {
					c.blobs[blob][u.whole()]++
				}
			}
		}
		for a, n := range c.blobs[blob] {
			now.uses[a] += n
			now.files[a] = append(now.files[a], name)
		}
	}
	return now, ctx.Err()
}

// folder returns where one of the project's own packages lies.
func (c *census) folder(importPath string) (dir string, own bool) {
	longest := 0
	for _, m := range c.modules {
		if rest, ok := strings.CutPrefix(importPath+"/", m.path+"/"); ok && len(m.path) > longest {
			dir, longest = path.Join(m.dir, rest), len(m.path)
		}
	}
	return dir, longest > 0
}

// holds reports whether a module of Python or Java is the project's own.
func (c *census) holds(a api) bool {
	top, _, _ := strings.Cut(a.path, ".")
	ending := "/" + strings.ReplaceAll(a.path, ".", "/")
	for name := range c.present {
		folder := strings.TrimSuffix(name[:strings.LastIndexByte(name, '/')+1], "/") // Git's paths need no cleaning, which is slow.
		switch a.language {
		case lang.Python:
			// A module inside a package is not imported by its bare name, as src/app/typing.py is not.
			isPackage := path.Base(name) == "__init__.py" && path.Base(folder) == top && !c.present[path.Join(path.Dir(folder), "__init__.py")]
			if isPackage || name == top+".py" {
				return true
			}
		case lang.Java:
			if strings.HasSuffix(folder, ending) || folder == ending[1:] {
				return true
			}
		}
	}
	return false
}

// within reports whether a module is a parent one or lies under it.
func within(module, parent string) bool {
	rest, ok := strings.CutPrefix(module, parent)
	return ok && (rest == "" || rest[0] == '/' || rest[0] == '.')
}

// left returns the widest module around a package that the project does not use at all, or "".
func (c *census) left(a api) string {
	for _, module := range enclosing(a) {
		used := false
		for other := range c.uses {
			used = used || other.language == a.language && within(other.path, module)
		}
		if !used {
			return module
		}
	}
	return ""
}

// enclosing returns the modules that a package may be part of, the widest first.
func enclosing(a api) []string {
	switch a.language {
	case lang.Go:
		if len(source.StandardNames(a.path)) > 0 {
			return nil
		}
		return []string{origin(a.path), a.path}
	case lang.Java:
		// One word is a domain, and with two it may still be a company.
		parts := strings.Split(a.path, ".")
		least := 2
		if slices.Contains([]string{"com", "org", "io", "net", "java"}, parts[0]) {
			least = 3
		}
		return []string{strings.Join(parts[:min(least, len(parts))], "."), a.path}
	case lang.Python:
		top, _, _ := strings.Cut(a.path, ".")
		return []string{top, a.path}
	}
	if top, _, _ := strings.Cut(a.path, "/"); a.language == lang.JavaScript && top[0] != '@' {
		return []string{top, a.path}
	}
	return []string{a.path}
}
