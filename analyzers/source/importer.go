package source

import (
	"go/importer"
	"go/token"
	"go/types"
)

// importerFor finds a package among those that root depends on, and otherwise reads it from source.
func importerFor(root *types.Package) func(string) (*types.Package, error) {
	fallback := importer.ForCompiler(token.NewFileSet(), "source", nil)
	return func(path string) (*types.Package, error) {
		seen := map[*types.Package]bool{root: true}
		for queue := []*types.Package{root}; len(queue) > 0; queue = queue[1:] {
			if queue[0].Path() == path && queue[0].Complete() {
				return queue[0], nil
			}
			for _, next := range queue[0].Imports() {
				if !seen[next] {
					seen[next] = true
					queue = append(queue, next)
				}
			}
		}
		return fallback.Import(path)
	}
}
