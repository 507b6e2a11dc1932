package gotypes

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"go/build"
	"go/version"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// modules says which module provides each import path, as seen from one main module.
//
// A tidy go.mod lists the selected version of every module that its packages
// need (before Go 1.17, go.sum lists the rest), so no module graph is loaded.
type modules struct {
	main      provider
	goVersion string
	providers map[string]provider // by module path
	vendor    string              // the vendor folder, if it is in use
	key       [sha256.Size]byte   // equal for equal providers
	cacheKey  [sha256.Size]byte   // likewise, for those in the module cache
}

// A provider is where a module's source is: in the tree, or in the module cache.
type provider struct {
	path   string
	dir    string // in the tree; it may lead out of it
	cached pinned
}

// modulesFor returns the modules seen from a folder. Without a go.mod there are none.
func (t *Tree) modulesFor(dir string) (*modules, error) {
	root, ok := t.above(dir, "go.mod")
	if !ok {
		return &modules{}, nil
	}
	return remember(t.modules, root, func() (*modules, error) { return t.readModules(root) })
}

// above finds the nearest folder, at or above dir, that holds a file.
func (t *Tree) above(dir, name string) (string, bool) {
	for ; ; dir = path.Dir(dir) {
		if _, err := fs.Stat(t.fsys, path.Join(dir, name)); err == nil {
			return dir, true
		}
		if dir == "." {
			return "", false
		}
	}
}

func (t *Tree) readModules(root string) (*modules, error) {
	main, err := t.readGoMod(root)
	if err != nil {
		return nil, err
	}
	m := &modules{main: provider{path: main.Module.Mod.Path, dir: root}, goVersion: "go1.16"}
	if main.Go != nil {
		m.goVersion = "go" + main.Go.Version
	}
	// go/types refuses a later version outright. Code that uses what is new in it fails as any type error does.
	if version.Compare(version.Lang(m.goVersion), ownRelease()) >= 0 {
		m.goVersion = ownRelease()
	}
	top, work, err := t.workspace(root)
	if err != nil {
		return nil, err
	}
	list := newBuildList()
	for _, use := range work.Use {
		dir := inTree(top, use.Path)
		// A member that cannot be read matters only if it is imported, which then fails.
		if member, err := t.readGoMod(dir); err == nil && dir != root {
			list.add(t.fsys, dir, member)
		}
	}
	list.add(t.fsys, root, main)
	list.replace(top, work.Replace)
	list.readSums(t.fsys, path.Join(top, "go.work.sum"))
	m.providers = list.providers()
	if _, err := fs.Stat(t.fsys, path.Join(top, "vendor", "modules.txt")); err == nil {
		m.vendor = path.Join(top, "vendor")
	}
	m.key = sha256.Sum256(fmt.Append(nil, m.vendor, m.providers))
	cached := maps.Clone(m.providers)
	maps.DeleteFunc(cached, func(_ string, p provider) bool { return p.dir != "" })
	m.cacheKey = sha256.Sum256(fmt.Append(nil, cached))
	return m, nil
}

func (t *Tree) readGoMod(dir string) (*modfile.File, error) {
	name := path.Join(dir, "go.mod")
	data, err := fs.ReadFile(t.fsys, name)
	if err != nil {
		return nil, err
	}
	file, err := modfile.Parse(name, withoutNovelties(name, data), nil)
	if err == nil && file.Module == nil {
		err = errors.New(name + " has no module line")
	}
	return file, err
}

// ownRelease is the latest version of the language that lore can read.
func ownRelease() string { return build.Default.ReleaseTags[len(build.Default.ReleaseTags)-1] }

// withoutNovelties drops, from a go.mod or go.work for a later Go, the directives that have no
// bearing on imports, since lore may not know them. The lax parser alone would also lose replace.
func withoutNovelties(name string, data []byte) []byte {
	lax, err := modfile.ParseLax(name, data, nil)
	if err != nil || lax.Go == nil || version.Compare(version.Lang("go"+lax.Go.Version), ownRelease()) <= 0 {
		return data
	}
	lax.Syntax.Stmt = slices.DeleteFunc(lax.Syntax.Stmt, func(statement modfile.Expr) bool {
		var words []string
		switch s := statement.(type) {
		case *modfile.Line:
			words = s.Token
		case *modfile.LineBlock:
			words = s.Token
		}
		return len(words) == 0 || !slices.Contains([]string{"module", "go", "require", "replace", "use"}, words[0])
	})
	return modfile.Format(lax.Syntax)
}

// workspace returns the go.work that uses the module at root, and its folder.
// A module outside any workspace gets an empty one, in its own folder.
func (t *Tree) workspace(root string) (string, *modfile.WorkFile, error) {
	if top, ok := t.above(root, "go.work"); ok {
		name := path.Join(top, "go.work")
		data, err := fs.ReadFile(t.fsys, name)
		if err != nil {
			return "", nil, err
		}
		work, err := modfile.ParseWork(name, withoutNovelties(name, data), nil)
		if err != nil {
			return "", nil, err
		}
		for _, use := range work.Use {
			if inTree(top, use.Path) == root {
				return top, work, nil
			}
		}
	}
	return root, &modfile.WorkFile{}, nil
}

// inTree resolves a folder named in a go.mod or go.work. The result is not a valid fs path if it leaves the tree.
func inTree(from, dir string) string {
	if dir = strings.ReplaceAll(dir, `\`, "/"); path.IsAbs(dir) {
		return dir
	}
	return path.Join(from, dir)
}

// importPath returns the import path of a folder of the main module.
func (m *modules) importPath(dir string) string {
	if m.main.dir != "." {
		dir = strings.TrimPrefix(dir, m.main.dir)
	}
	return path.Join(cmp.Or(m.main.path, "example"), dir)
}
