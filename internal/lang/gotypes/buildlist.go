package gotypes

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

// A buildList gathers what the main modules require.
type buildList struct {
	members  map[string]provider
	required map[string]string // path to highest version
	summed   map[string]string // likewise, of the modules whose files go.sum covers
	sums     map[module.Version]string
	replaced map[module.Version]provider
}

func newBuildList() *buildList {
	return &buildList{map[string]provider{}, map[string]string{}, map[string]string{}, map[module.Version]string{}, map[module.Version]provider{}}
}

func (b *buildList) add(fsys fs.FS, dir string, file *modfile.File) {
	b.members[file.Module.Mod.Path] = provider{path: file.Module.Mod.Path, dir: dir}
	for _, r := range file.Require {
		b.required[r.Mod.Path] = highest(b.required[r.Mod.Path], r.Mod.Version)
	}
	b.replace(dir, file.Replace)
	b.readSums(fsys, path.Join(dir, "go.sum"))
}

func (b *buildList) replace(dir string, replaces []*modfile.Replace) {
	for _, r := range replaces {
		if r.New.Version == "" {
			b.replaced[r.Old] = provider{dir: inTree(dir, r.New.Path)}
		} else {
			b.replaced[r.Old] = provider{cached: pinned{path: r.New.Path, version: r.New.Version}}
		}
	}
}

func (b *buildList) readSums(fsys fs.FS, name string) {
	data, _ := fs.ReadFile(fsys, name) // Without it, nothing is downloaded.
	for line := range strings.Lines(string(data)) {
		if f := strings.Fields(line); len(f) == 3 {
			b.sums[module.Version{Path: f[0], Version: f[1]}] = f[2]
			if !strings.HasSuffix(f[1], "/go.mod") {
				b.summed[f[0]] = highest(b.summed[f[0]], f[1])
			}
		}
	}
}

func (b *buildList) providers() map[string]provider {
	versions := map[string]string{}
	for old := range b.replaced {
		if old.Version == "" {
			versions[old.Path] = ""
		}
	}
	maps.Copy(versions, b.summed)
	maps.Copy(versions, b.required)
	providers := map[string]provider{}
	for path, v := range versions {
		p := cmp.Or(b.replaced[module.Version{Path: path, Version: v}], b.replaced[module.Version{Path: path}],
			provider{cached: pinned{path: path, version: v}})
		p.path = path
		p.cached.sum = b.sums[module.Version{Path: p.cached.path, Version: p.cached.version}]
		p.cached.modSum = b.sums[module.Version{Path: p.cached.path, Version: p.cached.version + "/go.mod"}]
		providers[path] = p
	}
	maps.Copy(providers, b.members)
	return providers
}

func highest(a, b string) string {
	if semver.Compare(a, b) > 0 {
		return a
	}
	return b
}
