package source

import (
	"go/importer"
	"go/token"
	"go/types"
)

// lookupFrom finds a name among the packages that root depends on, and otherwise reads its package from source.
func lookupFrom(root *types.Package) func(path, name string) (types.Object, error) {
	fallback := importer.ForCompiler(token.NewFileSet(), "source", nil)
	return func(path, name string) (types.Object, error) {
		seen := map[*types.Package]bool{root: true}
		for queue := []*types.Package{root}; len(queue) > 0; queue = queue[1:] {
			if queue[0].Path() == path && queue[0].Complete() {
				return queue[0].Scope().Lookup(name), nil
			}
			for _, next := range queue[0].Imports() {
				if !seen[next] {
					seen[next] = true
					queue = append(queue, next)
				}
			}
		}
		pkg, err := fallback.Import(path)
		if err != nil {
			return nil, err
		}
		return pkg.Scope().Lookup(name), nil
	}
}
