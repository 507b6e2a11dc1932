package git

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/check/change"
)

var errBare = errors.New("a bare repository has no working tree; name a commit with --head")

// WorkTree returns the files on disk, ignored ones included, under the rules
// of [Repo.Tree]. It never leaves the root and never shows .git.
func (r *Repo) WorkTree() fs.FS { return files{store: workTree{root: r.work}} }

type workTree struct {
	root    *os.Root
	folders *sync.Map // those that were seen to be no links; nil if the tree is in use for long enough to change
}

func (w workTree) lstat(name string) (fs.FileInfo, error) {
	if w.root == nil {
		return nil, errBare
	}
	if !filepath.IsLocal(name) {
		return nil, fs.ErrNotExist
	}
	if slash := strings.LastIndexByte(name, '/'); slash >= 0 {
		if err := w.checkFolder(name[:slash]); err != nil {
			return nil, err
		}
	}
	// os.Root would follow a link that stays inside the root, and it opens every folder above each one that it is asked about.
	return os.Lstat(filepath.Join(w.root.Name(), name))
}

// checkFolder returns an error unless a path leads through no link to a folder.
func (w workTree) checkFolder(name string) error {
	if w.folders != nil {
		if _, seen := w.folders.Load(name); seen {
			return nil
		}
	}
	switch info, err := w.lstat(name); {
	case err != nil:
		return err
	case info.Mode()&fs.ModeSymlink != 0:
		return ErrSymlink
	case !info.IsDir():
		return fs.ErrNotExist
	}
	if w.folders != nil {
		w.folders.Store(name, true)
	}
	return nil
}

func (w workTree) content(name string) ([]byte, error) {
	f, err := openIn(w.root, name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > change.MaxFileSize {
		return nil, change.ErrTooLarge
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if n, err := data.ReadFrom(io.LimitReader(f, change.MaxFileSize+1)); n <= change.MaxFileSize {
		return data.Bytes(), err
	}
	return nil, change.ErrTooLarge
}

func (w workTree) list(name string) ([]fs.DirEntry, error) {
	f, err := w.root.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	entries, err := f.ReadDir(-1)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return reserved(e.Name()) }), err
}

// A survey is what a change to the working tree needs, whatever its base.
type survey struct {
	*checkout
	untracked func() ([]change.File, error)
}

// Prepare starts, in the background, the part of the next [Repo.Change] to the
// working tree that needs no base. Call it before looking for one.
func (r *Repo) Prepare(ctx context.Context) {
	if r.work != nil {
		r.prepared.Store(r.survey(ctx))
	}
}

func (r *Repo) survey(ctx context.Context) *survey {
	if s := r.prepared.Swap(nil); s != nil {
		return s
	}
	c := r.checkout(ctx)
	return &survey{c, background(func() ([]change.File, error) { return r.onDisk(ctx, c, "--others") })}
}

// background starts f and returns a function that waits for its result.
func background[T any](f func() (T, error)) func() (T, error) {
	wait := sync.OnceValues(f)
	go func() { _, _ = wait() }()
	return wait
}

// onDisk lists, as added, the files that ls-files selects and that the working tree holds.
func (r *Repo) onDisk(ctx context.Context, c *checkout, selection ...string) ([]change.File, error) {
	out, err := r.Output(ctx, append([]string{"ls-files", "-z", "--exclude-standard"}, selection...)...)
	if err != nil {
		return nil, err
	}
	paths := slices.Compact(strings.Split(string(out), "\x00")) // A file in conflict is listed once for each side.
	shares := slices.Collect(slices.Chunk(paths, len(paths)/runtime.GOMAXPROCS(0)+1))
	lists := make([][]change.File, len(shares))
	var workers sync.WaitGroup
	for i, share := range shares {
		workers.Go(func() { lists[i] = c.held(share) })
	}
	workers.Wait()
	return slices.Concat(lists...), nil
}

// held returns, as added, those of some files that the working tree holds.
func (c *checkout) held(paths []string) (list []change.File) {
	for _, path := range paths {
		if path == "" || strings.HasSuffix(path, "/") { // The second is a repository of its own.
			continue
		}
		info, err := c.lstat(path)
		if !errors.Is(err, fs.ErrNotExist) {
			list = append(list, change.File{Path: path, Status: change.Added, Special: err == nil && !info.Mode().IsRegular()})
		}
	}
	return list
}
