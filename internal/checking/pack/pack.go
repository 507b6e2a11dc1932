// Package pack reads and writes packs: folders of conventions that several
// repositories share. A pack's own packs and settings are not followed.
package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// Name says which pack this is, for messages. It holds no credentials.
func Name(p rules.Pack) string {
	if p.Git == "" {
		return path.Clean(p.Path)
	}
	name := fmt.Sprintf("%s@%.12s", credentials().ReplaceAllString(p.Git, "://"), p.Commit)
	if dir := path.Clean(p.Path); dir != "." {
		name += ":" + dir
	}
	return name
}

var credentials = lazy.Regexp(`://[^/]*@`)

// Read returns the conventions of the pack in a tree. Its folder is laid out
// like .lore, or holds a .lore, or holds the convention files themselves.
// Mistakes in the files are [rules.Problems]; any other error means that the pack is not there.
func Read(tree fs.FS, p rules.Pack) ([]rules.Convention, error) {
	dir, label := path.Clean(p.Path), Name(p)
	isDir := func(name string) bool {
		info, err := fs.Lstat(tree, name)
		return err == nil && info.IsDir()
	}
	if !isDir(dir) {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	for _, inner := range []string{"conventions", rules.Folder + "/conventions"} {
		if isDir(path.Join(dir, inner)) {
			dir, label = path.Join(dir, inner), label+"/"+inner
			break
		}
	}
	folder, err := fs.Sub(tree, dir)
	if err != nil {
		return nil, err
	}
	conventions, err := rules.LoadConventions(folder, label)
	if err == nil && len(conventions) == 0 {
		return nil, errors.New("it holds no convention")
	}
	for i := range conventions {
		conventions[i].Origin.Pack = Name(p)
	}
	return conventions, err
}

// Merge adds the conventions of a book's packs to its own, which take their
// place where the ids are the same, and applies the overrides. complete says
// that every pack was read, so that an override of an unknown id is a mistake.
func Merge(book *rules.Book, shared []rules.Convention, complete bool) rules.Problems {
	var problems rules.Problems
	offered := &rules.Book{}
	for _, c := range shared {
		_, notOwn := book.Find(c.ID)
		if other, err := offered.Find(c.ID); err == nil && notOwn != nil {
			problems = append(problems, book.Problem("extends", fmt.Sprintf(
				"%s is in both %s and %s; drop one pack, or copy the version that you want into the project", c.ID, other.Origin.Pack, c.Origin.Pack)))
		}
		offered.Conventions = append(offered.Conventions, c)
	}
	own := &rules.Book{Conventions: slices.Clone(book.Conventions)}
	for _, c := range offered.Conventions {
		switch mine, notOwn := own.Find(c.ID); {
		case notOwn != nil:
			book.Conventions = append(book.Conventions, override(c, book.Config.Overrides))
		case c.Locked:
			problems = append(problems, mine.Problem("id", "", fmt.Sprintf("%s is locked by %s, and cannot be replaced; delete this file, or give it another id", c.ID, c.Origin.Pack)))
		}
	}
	slices.SortStableFunc(book.Conventions, func(a, b rules.Convention) int { return strings.Compare(a.ID, b.ID) })

	for _, id := range slices.Sorted(maps.Keys(book.Config.Overrides)) {
		c, err := offered.Find(id)
		if err != nil && complete {
			problems = append(problems, book.Problem("overrides."+id, fmt.Sprintf("overrides are for a pack's conventions: %v", err)))
		} else if why := refusal(c, book.Config.Overrides[id]); err == nil && why != "" {
			problems = append(problems, book.Problem("overrides."+id, why))
		}
	}
	return problems
}

// Anonymous returns a convention without what reviewers said, who they are and where they said it.
func Anonymous(c rules.Convention) rules.Convention {
	c.Evidence, c.Scorecard = nil, nil
	c.Examples = slices.Clone(c.Examples)
	for i, e := range c.Examples {
		if e.Dismissed != "" {
			c.Examples[i].Dismissed = "in the pack's project"
		}
	}
	if c.Taught != nil {
		taught := *c.Taught
		taught.By, c.Taught = "", &taught
	}
	if c.Retired != nil {
		r := c.Retired
		c.Retired = &rules.Retirement{Since: r.Since, Until: r.Until, ReplacedBy: r.ReplacedBy}
	}
	return c
}
