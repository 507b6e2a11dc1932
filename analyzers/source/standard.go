package source

import (
	"slices"
	"strings"
	"sync"
)

// standard maps each path in standardAPI to its exported names, separated by spaces.
var standard = sync.OnceValue(func() map[string]string {
	packages := map[string]string{}
	for line := range strings.Lines(standardAPI) {
		path, names, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		packages[path] = names
	}
	return packages
})

// IsStandard reports whether an import path is under a folder of the standard
// library, or is "C". A module's path need not have a dot.
func IsStandard(importPath string) bool {
	root, _, _ := strings.Cut(importPath, "/")
	return standardRoots()[root]
}

var standardRoots = sync.OnceValue(func() map[string]bool {
	roots := map[string]bool{"C": true, "uuid": true} // uuid is newer than the table.
	for path := range standard() {
		root, _, _ := strings.Cut(path, "/")
		roots[root] = true
	}
	return roots
})

// StandardPaths returns, in order, the standard packages that go by a name:
// crypto/rand, math/rand and math/rand/v2 for rand.
func StandardPaths(name string) []string {
	var paths []string
	for path := range standard() {
		if strings.Contains(path, name) && PackageName(path) == name {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// StandardNames returns the top-level names that a standard package exports.
// It has none for syscall, whose names depend on the system.
func StandardNames(path string) []string { return strings.Fields(standard()[path]) }

// StandardExports reports whether a standard package exports a top-level name,
// as far as the Go release that lore was made with knows.
func StandardExports(path, name string) bool {
	return path == "syscall" || strings.Contains(" "+standard()[path]+" ", " "+name+" ")
}
