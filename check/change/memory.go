package change

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Between returns the change that turns one set of files into another. Both map
// paths to contents. The caller fills in the metadata.
func Between(base, head map[string]string) *Change {
	c := &Change{Base: inMemory(base), Head: inMemory(head)}
	paths := slices.AppendSeq(slices.Collect(maps.Keys(base)), maps.Keys(head))
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		before, inBase := base[path]
		after, inHead := head[path]
		f := File{Path: path, OldPath: path, Status: Modified, Hunks: Diff(before, after)}
		switch {
		case !inBase:
			f.Status, f.OldPath = Added, ""
		case !inHead:
			f.Status = Deleted
		case before == after:
			continue
		}
		for _, h := range f.Hunks {
			f.Added += h.NewLines
			f.Removed += h.OldLines
		}
		c.Files = append(c.Files, f)
	}
	return c
}

// Diff returns the hunks that turn one text into another.
func Diff(before, after string) []Hunk {
	var hunks []Hunk
	for _, d := range lcs.DiffLines(slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))) {
		hunks = append(hunks, Hunk{d.Start + 1, d.End - d.Start, d.ReplStart + 1, d.ReplEnd - d.ReplStart})
	}
	return hunks
}

func inMemory(files map[string]string) fs.FS {
	tree := fstest.MapFS{}
	for path, content := range files {
		tree[path] = &fstest.MapFile{Data: []byte(content)}
	}
	return tree
}
