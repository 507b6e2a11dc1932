package git

import (
	"bytes"
	"context"
	"encoding/hex"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Tree returns the files of a commit; "" stands for the empty tree. Nothing is
// read until it is asked for, and reads fail once ctx is done. Stat describes a
// symbolic link itself, and a submodule is an empty folder.
func (r *Repo) Tree(ctx context.Context, commit string) fs.FS {
	return files{store: r.tree(ctx, commit)}
}

func (r *Repo) tree(ctx context.Context, commit string) *tree {
	return &tree{ctx: ctx, objects: r.objects, root: sync.OnceValues(func() (entry, error) {
		root := entry{name: ".", mode: modeTree, id: r.emptyTree}
		if commit == "" {
			return root, nil
		}
		id, err := r.Resolve(ctx, commit)
		if err != nil {
			return root, err
		}
		obj, err := r.objects.read(ctx, id+"^{tree}")
		root.id = obj.id
		return root, err
	})}
}

type tree struct {
	ctx     context.Context // fs.FS has no other way to take one
	objects *objects
	root    func() (entry, error)
	folders map[string][]entry // of the index, which has no tree objects; nil for a commit
}

// A mode is the kind and permissions of a tree entry; zero means that there is no entry.
type mode uint32

const (
	modeTree      mode = 0o040000
	modeSymlink   mode = 0o120000
	modeSubmodule mode = 0o160000
)

func parseMode(octal string) (mode, error) {
	m, err := strconv.ParseUint(octal, 8, 32)
	return mode(m), err
}

func (m mode) kind() mode    { return m & 0o170000 }
func (m mode) special() bool { return m.kind() == modeSymlink || m.kind() == modeSubmodule }

type entry struct {
	name string
	mode mode
	id   string
}

func parseTree(data []byte, idSize int) ([]entry, error) {
	var entries []entry
	for len(data) > 0 {
		header, rest, _ := bytes.Cut(data, []byte{0})
		octal, name, _ := strings.Cut(string(header), " ")
		m, err := parseMode(octal)
		if err != nil || len(rest) < idSize {
			return nil, unexpected(string(header))
		}
		if !reserved(name) {
			entries = append(entries, entry{name, m, hex.EncodeToString(rest[:idSize])})
		}
		data = rest[idSize:]
	}
	slices.SortFunc(entries, byName)
	return entries, nil
}

func byName(a, b entry) int { return strings.Compare(a.name, b.name) }

func (t *tree) find(name string) (entry, error) {
	at, err := t.root()
	if err != nil || name == "." {
		return at, err
	}
	for part := range strings.SplitSeq(name, "/") {
		if at.mode.kind() == modeSymlink {
			return entry{}, ErrSymlink
		}
		entries, err := t.children(at)
		if err != nil {
			return entry{}, err
		}
		i, found := slices.BinarySearchFunc(entries, part, func(e entry, name string) int { return strings.Compare(e.name, name) })
		if !found {
			return entry{}, fs.ErrNotExist
		}
		at = entries[i]
	}
	return at, nil
}

func (t *tree) children(e entry) ([]entry, error) {
	if e.mode.kind() != modeTree {
		return nil, nil
	}
	if t.folders != nil {
		return t.folders[e.id], nil
	}
	return t.objects.tree(t.ctx, e.id)
}

func (t *tree) lstat(name string) (fs.FileInfo, error) {
	e, err := t.find(name)
	if err != nil {
		return nil, err
	}
	return entryInfo{e, t}, nil
}

func (t *tree) content(name string) ([]byte, error) {
	e, err := t.find(name)
	if err != nil {
		return nil, err
	}
	obj, err := t.objects.read(t.ctx, e.id)
	return obj.data, err
}

func (t *tree) list(name string) ([]fs.DirEntry, error) {
	e, err := t.find(name)
	if err != nil {
		return nil, err
	}
	entries, err := t.children(e)
	list := make([]fs.DirEntry, len(entries))
	for i, e := range entries {
		list[i] = fs.FileInfoToDirEntry(entryInfo{e, t})
	}
	return list, err
}

type entryInfo struct {
	entry
	tree *tree
}

func (i entryInfo) Name() string       { return i.name }
func (i entryInfo) IsDir() bool        { return i.Mode().IsDir() }
func (i entryInfo) ModTime() time.Time { return time.Time{} }
func (i entryInfo) Sys() any           { return nil }

func (i entryInfo) Mode() fs.FileMode {
	switch i.mode.kind() {
	case modeTree, modeSubmodule:
		return fs.ModeDir | 0o755
	case modeSymlink:
		return fs.ModeSymlink | 0o777
	}
	return fs.FileMode(i.mode).Perm()
}

// Size costs a read, so that listing a folder does not. It is 0 for missing content.
func (i entryInfo) Size() int64 {
	if i.IsDir() {
		return 0
	}
	obj, _ := i.tree.objects.read(i.tree.ctx, i.id)
	return obj.size
}
