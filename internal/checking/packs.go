package checking

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/pack"
	"github.com/lore/lore/rules"
)

// CachePacks keeps fetched packs under dir, unless that is in the checkout, where a change could plant one.
func (p *Project) CachePacks(dir string) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return
	}
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	if rel, err := filepath.Rel(p.Root, dir); err != nil || !filepath.IsLocal(rel) {
		p.Packs.Dir = dir
	}
}

// extend takes the packs that a book names into it. Local ones are read from tree.
// It returns a skip for each pack that could not be fetched.
func (p *Project) extend(ctx context.Context, tree fs.FS, book *rules.Book) (missing []check.Skip, problems rules.Problems) {
	var shared []rules.Convention
	for i, source := range book.Config.Extends {
		var (
			conventions []rules.Convention
			err         error
		)
		if source.Git == "" {
			conventions, err = pack.Read(tree, source)
		} else {
			conventions, err = p.Packs.Load(ctx, source)
		}
		shared = append(shared, conventions...)
		mistakes, inFiles := errors.AsType[rules.Problems](err)
		switch {
		case err == nil || inFiles:
			problems = append(problems, mistakes...)
		case source.Git == "":
			problems = append(problems, book.Problem(fmt.Sprintf("extends.%d.path", i), fmt.Sprintf("no pack here: %v; give a folder of conventions, from the repository's root", err)))
		default:
			missing = append(missing, check.Skip{
				Convention: "pack " + pack.Name(source), Code: check.CouldNotCheck, Blocks: true,
				Reason: fmt.Sprintf("the pack could not be had (%v); check its URL, commit and path under extends, and that git can read it from here", err),
			})
		}
	}
	return missing, append(problems, pack.Merge(book, shared, len(missing)+len(problems) == 0)...)
}
