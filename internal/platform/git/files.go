package git

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// ErrSymlink is the error for reading a symbolic link, or a path through one.
var ErrSymlink = errors.New("is a symbolic link, which lore does not follow")

var (
	errNotFile   = errors.New("is not a regular file")
	errNotFolder = errors.New("is not a folder")
)

// A store holds a tree of files. Its methods are given valid paths only.
type store interface {
	lstat(name string) (fs.FileInfo, error)
	content(name string) ([]byte, error)     // of a regular file
	list(name string) ([]fs.DirEntry, error) // of a folder, sorted
}

// files makes a store an [fs.FS], so that commits and the working tree follow the same rules.
type files struct {
	store
	unreadable map[string]error // files that could not be compared with their base
}

func (f files) Stat(name string) (fs.FileInfo, error) {
	// Unlike fs.ValidPath, this lets through the names that are not UTF-8.
	if name != "." && slices.ContainsFunc(strings.Split(name, "/"), reserved) {
		return nil, pathError(name, fs.ErrNotExist)
	}
	info, err := f.lstat(name)
	return info, pathError(name, err)
}

// reserved reports whether no file in a repository can have this name.
func reserved(name string) bool {
	return name == "" || name == "." || name == ".." || strings.EqualFold(name, ".git") || strings.ContainsAny(name, "/\x00")
}

func (f files) ReadFile(name string) ([]byte, error) {
	info, err := f.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case info.Mode()&fs.ModeSymlink != 0:
		return nil, pathError(name, ErrSymlink)
	case !info.Mode().IsRegular():
		return nil, pathError(name, errNotFile)
	case f.unreadable[name] != nil:
		return nil, pathError(name, f.unreadable[name])
	}
	data, err := f.content(name)
	return data, pathError(name, err)
}

func (f files) ReadDir(name string) ([]fs.DirEntry, error) {
	info, err := f.Stat(name)
	switch {
	case err != nil:
		return nil, err
	case info.Mode()&fs.ModeSymlink != 0:
		return nil, pathError(name, ErrSymlink)
	case !info.IsDir():
		return nil, pathError(name, errNotFolder)
	}
	entries, err := f.list(name)
	return entries, pathError(name, err)
}

func (f files) Open(name string) (fs.File, error) {
	info, err := f.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		entries, err := f.ReadDir(name)
		if err != nil {
			return nil, err
		}
		return &openFolder{opened{info}, entries}, nil
	}
	data, err := f.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return openFile{opened{info}, bytes.NewReader(data)}, nil
}

func pathError(name string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &fs.PathError{Op: "read", Path: name, Err: err}
}

type opened struct{ info fs.FileInfo }

func (o opened) Stat() (fs.FileInfo, error) { return o.info, nil }
func (o opened) Close() error               { return nil }

type openFile struct {
	opened
	*bytes.Reader
}

type openFolder struct {
	opened
	rest []fs.DirEntry
}

func (d *openFolder) Read([]byte) (int, error) { return 0, pathError(d.info.Name(), errNotFile) }

func (d *openFolder) ReadDir(n int) ([]fs.DirEntry, error) {
	if n > 0 && len(d.rest) == 0 {
		return nil, io.EOF
	}
	if n <= 0 || n > len(d.rest) {
		n = len(d.rest)
	}
	entries := d.rest[:n:n]
	d.rest = d.rest[n:]
	return entries, nil
}
