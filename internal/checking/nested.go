package checking

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// nestedFolders returns the .lore folders in or above some folders of a tree, other than the root's.
// Those of test data and of vendored code are not the project's.
func nestedFolders(tree fs.FS, dirs ...string) []string {
	seen := map[string]bool{}
	for _, dir := range dirs {
		for ; dir != "." && !seen[dir]; dir = path.Dir(dir) {
			seen[dir] = true
		}
	}
	foreign := func(name string) bool { return name == "testdata" || name == "vendor" || name == "node_modules" }
	var folders []string
	for _, dir := range slices.Sorted(maps.Keys(seen)) {
		if slices.ContainsFunc(strings.Split(dir, "/"), foreign) {
			continue
		}
		if info, err := fs.Lstat(tree, path.Join(dir, rules.Folder)); err == nil && info.IsDir() {
			folders = append(folders, path.Join(dir, rules.Folder))
		}
	}
	return folders
}

// PassedOver names each .lore folder whose conventions someone may expect to run, and which lore
// does not read: those around the folder that it was started in, and around the files of c, if given.
func (b *Rulebook) PassedOver(c *change.Change) (notes []string) {
	if b.named {
		return nil
	}
	folders := b.nested
	if c != nil && c.Head != nil {
		var dirs []string
		for _, f := range c.Files {
			if !rules.Match(b.Config.Exclude, f.Path) {
				dirs = append(dirs, path.Dir(f.Path))
			}
		}
		folders = slices.Concat(folders, nestedFolders(c.Head, dirs...))
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		if !slices.ContainsFunc(b.Config.Extends, func(p rules.Pack) bool { return p.Git == "" && strings.HasPrefix(path.Clean(p.Path), folder) }) {
			notes = append(notes, fmt.Sprintf("%s was not used: lore reads only the %s at the repository's root; "+
				"move its conventions there and give them paths, or run lore from the root with --rules %[1]s", folder, rules.Folder))
		}
	}
	return notes
}
