package gotypes

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/module"
)

// A view maps import paths to packages, for one set of modules and one
// configuration. It hands each package to the widest view that can hold it: the
// standard library is shared by all, and the module cache by every tree with the
// same requirements.
type view struct {
	loader   *Loader
	tree     *Tree    // nil in a shared view
	modules  *modules // nil for the standard library
	config   config
	packages map[string]outcome[*pkg]

	// An overlay puts subject in the place of the package with that path. It has
	// its own copies of the packages that import it, and takes the rest from under.
	under   *view
	subject string
	reach   map[string]bool
}

type viewKey struct {
	modules [sha256.Size]byte
	config  config
}

func (t *Tree) view(m *modules, c config) *view {
	return viewIn(t.views, view{loader: t.loader, tree: t, modules: m, config: c})
}

func viewIn(views map[viewKey]*view, v view) *view {
	key := viewKey{config: v.config}
	if v.tree != nil {
		key.modules = v.modules.key
	} else if v.modules != nil {
		key.modules = v.modules.cacheKey
	}
	if views[key] == nil {
		v.packages = map[string]outcome[*pkg]{}
		views[key] = &v
	}
	return views[key]
}

// open finds a package and reads its outline. None of its declarations is checked yet.
func (v *view) open(ctx context.Context, importPath string) (*pkg, error) {
	return remember(v.packages, importPath, func() (*pkg, error) {
		if v.under != nil && !v.reaches(ctx, importPath) {
			return v.under.open(ctx, importPath)
		}
		if err := module.CheckImportPath(importPath); err != nil {
			return nil, err
		}
		if p, err := v.openStandard(ctx, importPath); p != nil || err != nil {
			return p, err
		}
		// The longest module path wins, if that module has the package.
		var failed error
		for prefix := importPath; v.modules != nil && prefix != "." && failed == nil; prefix = path.Dir(prefix) {
			if from, ok := v.modules.providers[prefix]; ok {
				var p *pkg
				if p, failed = v.openFrom(ctx, from, importPath); p != nil {
					return p, nil
				}
			}
		}
		switch {
		case failed != nil:
			return nil, failed
		case v.modules != nil && v.modules.main.path == "":
			return nil, errors.New("it is not in the standard library, and there is no go.mod")
		}
		return nil, fmt.Errorf("no module in go.mod has it for %s/%s", v.config.goos, v.config.goarch)
	})
}

// openStandard returns nil for a package outside the standard library.
func (v *view) openStandard(ctx context.Context, importPath string) (*pkg, error) {
	if first, _, _ := strings.Cut(importPath, "/"); strings.Contains(first, ".") {
		if v.modules != nil {
			return nil, nil
		}
		importPath = "vendor/" + importPath
	}
	installed, err := v.loader.tool.installation(ctx)
	if err != nil {
		return nil, err
	}
	root := filepath.Join(installed.GOROOT, "src")
	if v.modules == nil {
		return v.read(importPath, v.loader.readFolder(ctx, os.DirFS(root), "$GOROOT/src", folderKey{dir: importPath, config: v.config}))
	}
	if !exists(filepath.Join(root, importPath)) {
		return nil, nil
	}
	// The standard library's API is the same without cgo and under any project's tags.
	c := v.config
	c.cgo, c.tags = false, ""
	p, err := viewIn(v.loader.shared, view{loader: v.loader, config: c}).open(ctx, importPath)
	if first, _, _ := strings.Cut(importPath, "/"); err != nil && v.modules.providers[first].path != "" {
		return nil, nil // A module may be named like a folder of it, such as "database".
	}
	return p, err
}

// openFrom returns nil if the module does not have the package.
func (v *view) openFrom(ctx context.Context, from provider, importPath string) (*pkg, error) {
	within := path.Join(".", strings.TrimPrefix(importPath, from.path))
	if from.dir == "" && v.modules.vendor == "" {
		return v.openCached(ctx, from, within, importPath)
	}
	if v.tree == nil {
		return nil, errors.New("a dependency imports it without requiring its module")
	}
	if from.dir != "" && fs.ValidPath(from.dir) {
		return v.read(importPath, v.tree.folder(ctx, path.Join(from.dir, within), v.config, false))
	}
	if v.modules.vendor == "" {
		return nil, fmt.Errorf("module %s is replaced by %s, which is outside the repository", from.path, from.dir)
	}
	return v.read(importPath, v.tree.folder(ctx, path.Join(v.modules.vendor, importPath), v.config, false))
}

func (v *view) openCached(ctx context.Context, from provider, within, importPath string) (*pkg, error) {
	root, err := v.loader.tool.moduleDir(ctx, from.cached)
	if err != nil {
		return nil, err
	}
	if v.tree != nil && !v.modules.requiredBy(root) {
		return viewIn(v.loader.shared, view{loader: v.loader, modules: v.modules, config: v.config}).open(ctx, importPath)
	}
	return v.read(importPath, v.loader.readFolder(ctx, os.DirFS(root), from.cached.String(), folderKey{dir: within, config: v.config}))
}

// requiredBy reports whether a cached module requires one that is in the tree, and so differs from tree to tree.
func (m *modules) requiredBy(root string) bool {
	goMod, _ := os.ReadFile(filepath.Join(root, "go.mod")) // Without one it requires nothing.
	for _, p := range m.providers {
		if p.dir != "" && bytes.Contains(goMod, []byte(p.path+" v")) {
			return true
		}
	}
	return false
}

// read makes a package of a folder, or returns nil if there is none in it.
func (v *view) read(importPath string, f *folder) (*pkg, error) {
	name := packageName(f.files)
	if name == "" {
		if len(f.files) > 0 {
			return nil, f.files[0].err
		}
		return nil, f.err
	}
	return newPackage(v, importPath, name, inPackage(f.files, name), nil), nil
}
