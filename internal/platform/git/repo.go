// Package git is lore's only way to the git command, 2.30 or later.
//
// What it returns depends on the repository alone, not on personal settings or
// on a change's own attributes. It runs no hook, filter or diff program, and
// never writes to the index, the working tree or a branch.
package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
)

// ErrNotRepository is returned by [Open] for a folder outside any repository.
var ErrNotRepository = errors.New("not in a git repository")

// A Repo is an open repository. It is safe for concurrent use.
type Repo struct {
	Root string // the absolute path of the working tree; empty in a bare repository

	dir       string // where commands run
	env       []string
	emptyTree string
	work      *os.Root
	objects   *objects
	differs   differs
	prepared  atomic.Pointer[survey]
}

// Open finds the repository that holds dir. The caller must close it.
func Open(ctx context.Context, dir string) (_ *Repo, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	r := &Repo{dir: dir, env: environmentFor(ctx, dir)}
	r.objects = &objects{repo: r, trees: map[string][]entry{}}
	// Nearly every caller reads objects, and that process can load while the next one runs. If git cannot start, the next one says why.
	_ = r.objects.start()
	defer func() {
		if err != nil {
			r.objects.close()
		}
	}()
	args := []string{"rev-parse", "--show-object-format", "--absolute-git-dir"}
	out, err := r.Output(ctx, append(args, "--show-toplevel")...)
	if stderrHas(err, "must be run in a work tree") {
		out, err = r.Output(ctx, args...)
	}
	if err != nil {
		return nil, explainOpen(dir, err)
	}

	format, paths, _ := strings.Cut(strings.TrimSuffix(string(out), "\n"), "\n")
	switch format {
	case "sha1":
		r.emptyTree = "4b825dc642cb6eb9a060e54bf8d69288fbee4904"
	case "sha256":
		r.emptyTree = "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321"
	default:
		return nil, errors.New("this git is too old; install git 2.30 or later")
	}
	gitDir, root, _ := strings.Cut(paths, "\n")
	if root != "" {
		r.Root = filepath.FromSlash(root)
		if r.work, err = os.OpenRoot(r.Root); err != nil {
			return nil, fmt.Errorf("open the working tree: %w", err)
		}
		// An inherited GIT_DIR may be relative to the folder that commands now leave.
		if lookup(r.env, "GIT_DIR") != "" {
			r.env = append(r.env, "GIT_DIR="+gitDir, "GIT_WORK_TREE="+root)
		}
		r.dir = r.Root
	}
	return r, nil
}

// InitBare opens the bare repository at dir, creating it if need be, as a place to fetch into.
func InitBare(ctx context.Context, dir string) (*Repo, error) { return create(ctx, dir, "--bare") }

// Init is like [InitBare], for a repository with a working tree.
func Init(ctx context.Context, dir string) (*Repo, error) { return create(ctx, dir) }

func create(ctx context.Context, dir string, flags ...string) (*Repo, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	r := &Repo{dir: dir, env: environment(false)}
	if _, err := r.Output(ctx, append([]string{"init", "--quiet", "--template="}, flags...)...); err != nil {
		return nil, explainOpen(dir, err)
	}
	return Open(ctx, dir)
}

// Close ends the repository's background process. Its file systems stop working.
func (r *Repo) Close() error {
	r.objects.close()
	r.differs.close()
	if r.work == nil {
		return nil
	}
	return r.work.Close()
}

func explainOpen(dir string, err error) error {
	var failed *Error
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("git is not on PATH; install git 2.30 or later")
	case !errors.As(err, &failed):
		return err
	case strings.Contains(failed.Stderr, "safe.directory"):
		// Git's own advice names the root, quoted for a shell.
		_, root, _ := strings.Cut(failed.Stderr, "--add safe.directory ")
		return fmt.Errorf("git does not trust %s because another user owns it; if you do, run: git config --global --add safe.directory %s", dir, root)
	case strings.Contains(failed.Stderr, "not a git repository"):
		return fmt.Errorf("%s is %w; run lore in a clone, or name one with -C", dir, ErrNotRepository)
	}
	return err
}
