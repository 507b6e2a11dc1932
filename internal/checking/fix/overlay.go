package fix

import (
	"cmp"
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/lore/lore/check/change"
)

// withFiles returns the change as it would be with the fixed files at head.
func withFiles(c *change.Change, files map[string]File) (*change.Change, error) {
	fixed, head := *c, overlay{c.Head, fstest.MapFS{}}
	fixed.Head, fixed.Files = head, slices.Clone(c.Files)
	for path, f := range files {
		info, err := fs.Stat(c.Head, path)
		if err != nil {
			return nil, err
		}
		head.top[path] = &fstest.MapFile{Data: f.After, Mode: info.Mode()}
	}
	for i := range fixed.Files {
		f := &fixed.Files[i]
		edited, ok := files[f.Path]
		if !ok || c.All {
			continue
		}
		var base []byte
		if f.Status != change.Added {
			var err error
			if base, err = fs.ReadFile(c.Base, cmp.Or(f.OldPath, f.Path)); err != nil {
				return nil, err
			}
		}
		f.Hunks, f.Added, f.Removed = change.Diff(string(base), string(edited.After)), 0, 0
		for _, h := range f.Hunks {
			f.Added, f.Removed = f.Added+h.NewLines, f.Removed+h.OldLines
		}
	}
	fixed.Elsewhere = nil
	for _, compare := range c.Elsewhere {
		fixed.Elsewhere = append(fixed.Elsewhere, func() (*change.Change, error) {
			other, err := compare()
			if err != nil {
				return nil, err
			}
			return withFiles(other, files)
		})
	}
	return &fixed, nil
}

// An overlay is a tree in which some files have other contents.
type overlay struct {
	under fs.FS
	top   fstest.MapFS
}

func (o overlay) holder(name string) fs.FS {
	if o.top[name] != nil {
		return o.top
	}
	return o.under
}

func (o overlay) Open(name string) (fs.File, error)     { return o.holder(name).Open(name) }
func (o overlay) ReadFile(name string) ([]byte, error)  { return fs.ReadFile(o.holder(name), name) }
func (o overlay) Stat(name string) (fs.FileInfo, error) { return fs.Stat(o.holder(name), name) }

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(o.under, name) }
