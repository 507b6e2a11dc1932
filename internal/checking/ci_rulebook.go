package checking

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// rulebook picks the conventions that a change is held to. They are the
// target's, so that a change cannot weaken its own check.
func (s *CI) rulebook(ctx context.Context, p *Project, at span, c *change.Change) (book *Rulebook, err error) {
	defer func() { s.configure(book) }()
	p.Packs.Authorize = s.authorize
	if p.Named() {
		return p.Rulebook(ctx)
	}
	target, err := p.RulebookAt(ctx, p.Repo.Tree(ctx, at.tip))
	if broken, ok := errors.AsType[rules.Problems](err); ok {
		return s.repaired(ctx, p, p.Repo.Tree(ctx, at.tip), c, broken)
	} else if err != nil {
		return nil, err
	}
	if target.Starter {
		if book, err = p.RulebookAt(ctx, c.Head); err == nil && !book.Starter {
			s.notef("the target branch has no %s folder yet, so the change's own was used", rules.Folder)
		}
		return book, err
	}
	s.configure(target)
	// A folder that the change leaves alone is not its author's to mend.
	if editsConventions(c, target.Config) {
		own, err := p.RulebookAt(ctx, c.Head)
		if err != nil {
			return nil, err
		}
		target.Missing = append(target.Missing, own.Missing...)
		s.notef("this change edits the conventions; it is checked against the target's, and its edits apply once it is merged")
	}
	return target, nil
}

// repaired returns the change's conventions if it mends a broken target. A change
// that merely began before the mistake mends nothing, and may lack newer conventions.
func (s *CI) repaired(ctx context.Context, p *Project, tip fs.FS, c *change.Change, broken rules.Problems) (*Rulebook, error) {
	if _, baseErr := p.RulebookAt(ctx, c.Base); baseErr != nil {
		book, err := p.RulebookAt(ctx, c.Head)
		if err == nil {
			s.notef("the target branch's %s is broken, and this change repairs it, so the repaired files were used", rules.Folder)
			// Where the mistake lies in a pack or between two files, only the change's whole folder loads.
			if mended, err := p.load(ctx, tip, patched(tip, c, broken), rules.Folder); err == nil {
				return mended, nil
			}
			s.notef("the rest of %s was the change's too, so read its edits there with care", rules.Folder)
		}
		if err == nil || editsConventions(c, rules.Config{}) {
			return book, err
		}
	}
	return nil, fmt.Errorf("the target branch's %s is broken; mend it in a change that starts from the target's tip:\n%w", rules.Folder, broken)
}

// patched returns the target's .lore folder with the change's version of each broken file, and the conventions that it adds.
func patched(tip fs.FS, c *change.Change, broken rules.Problems) fs.FS {
	files := map[string]string{}
	take := func(tree fs.FS, name string) {
		inside, ok := strings.CutPrefix(name, rules.Folder+"/")
		if data, err := fs.ReadFile(tree, name); ok && err == nil {
			files[inside] = string(data)
		} else {
			delete(files, inside)
		}
	}
	_ = fs.WalkDir(tip, rules.Folder, func(name string, _ fs.DirEntry, _ error) error { // It has just been read.
		take(tip, name)
		return nil
	})
	for _, f := range c.Files {
		if _, err := fs.Lstat(tip, f.Path); err != nil && path.Dir(f.Path) == rules.Folder+"/conventions" {
			take(c.Head, f.Path)
		}
	}
	for _, problem := range broken {
		take(c.Head, problem.File)
	}
	return change.Between(nil, files).Head
}

// editsConventions reports whether a change touches .lore or a pack in the repository.
func editsConventions(c *change.Change, config rules.Config) bool {
	folders := []string{rules.Folder}
	for _, pack := range config.Extends {
		if pack.Git == "" {
			folders = append(folders, path.Clean(pack.Path))
		}
	}
	return slices.ContainsFunc(c.Files, func(f change.File) bool {
		return slices.ContainsFunc(folders, func(dir string) bool {
			return dir == "." || strings.HasPrefix(f.Path+"/", dir+"/") || strings.HasPrefix(f.OldPath+"/", dir+"/")
		})
	})
}

// configure takes the settings of the conventions in force, if they could be loaded.
func (s *CI) configure(book *Rulebook) {
	if book != nil && !book.Config.Publish.Status {
		s.withheld = "publish.status is off"
	}
}
