package git

import (
	"context"
	"path"
	"slices"
	"strings"
	"sync"
)

// An index is the staged files, laid out as a tree so that they are read like a commit's.
type index struct {
	*tree
	absent map[string]bool // the files and folders that a sparse checkout may leave off the disk
}

// readIndex reads the index without writing any tree object. Files in conflict are left out.
func (r *Repo) readIndex(ctx context.Context) (*index, error) {
	out, err := r.Output(ctx, "ls-files", "-z", "--stage", "-t")
	if err != nil {
		return nil, err
	}
	root := entry{name: ".", mode: modeTree, id: "."}
	x := &index{
		tree:   &tree{ctx: ctx, objects: r.objects, folders: map[string][]entry{".": nil}, root: sync.OnceValues(func() (entry, error) { return root, nil })},
		absent: map[string]bool{},
	}
	for record := range strings.SplitSeq(string(out), "\x00") {
		header, name, _ := strings.Cut(record, "\t")
		fields := strings.Fields(header) // tag, mode, id and stage
		if len(fields) != 4 || fields[3] != "0" {
			continue
		}
		m, err := parseMode(fields[1])
		if err != nil {
			return nil, unexpected(record)
		}
		x.add(name, m, fields[2])
		for ; fields[0] == "S" && name != "." && !x.absent[name]; name = path.Dir(name) {
			x.absent[name] = true
		}
	}
	for _, entries := range x.folders {
		slices.SortFunc(entries, byName)
	}
	return x, nil
}

// add enters a file or folder, and the folders above it. A folder's id is its path.
func (x *index) add(name string, m mode, id string) {
	dir := path.Dir(name)
	if _, known := x.folders[dir]; !known {
		x.add(dir, modeTree, dir)
	}
	x.folders[dir] = append(x.folders[dir], entry{path.Base(name), m, id})
}
