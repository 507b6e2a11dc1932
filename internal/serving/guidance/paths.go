package guidance

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking"
)

// Paths turns paths as typed in dir into paths from the project's root, where a
// folder ends with a slash. A file need not exist yet, but must be inside the project.
func Paths(project *checking.Project, dir string, typed []string) ([]string, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	root, rootErr := filepath.EvalSymlinks(project.Root)
	if err = errors.Join(err, rootErr); err != nil {
		return nil, err
	}
	var paths []string
	for _, name := range typed {
		full := name
		if !filepath.IsAbs(name) {
			full = filepath.Join(dir, name)
		}
		full = enter(root, filepath.Clean(full))
		rel, err := filepath.Rel(root, full)
		if err != nil || !filepath.IsLocal(rel) {
			return nil, fmt.Errorf("%s is outside the repository; give a path inside %s", name, project.Root)
		}
		rel = filepath.ToSlash(rel)
		if info, err := os.Lstat(full); err == nil && info.IsDir() || name != "" && os.IsPathSeparator(name[len(name)-1]) {
			rel += "/"
		}
		paths = append(paths, rel)
	}
	return paths, nil
}

// Glob returns the glob from the project's root that someone in dir means. That is what they typed, unless
// it is plainly a path as the shell knows it: an absolute one, one that starts with a dot, or one that exists only from dir.
func Glob(project *checking.Project, dir, typed string) string {
	exists := func(folder string) bool {
		_, err := os.Lstat(filepath.Join(folder, typed))
		return err == nil
	}
	first, _, _ := strings.Cut(filepath.ToSlash(typed), "/")
	if !filepath.IsAbs(typed) && first != "." && first != ".." && (exists(project.Root) || !exists(dir)) {
		return typed
	}
	paths, err := Paths(project, dir, []string{typed})
	switch {
	case err != nil:
		return typed // The note refuses it.
	case paths[0] == "./":
		return "**"
	}
	return paths[0]
}

// enter rewrites a path that reaches root through a link, as every path in /tmp does on macOS.
func enter(root, path string) string {
	for above := path; above != filepath.Dir(above); above = filepath.Dir(above) {
		if resolved, err := filepath.EvalSymlinks(above); err == nil && resolved == root {
			return filepath.Join(root, path[len(above):])
		}
	}
	return path
}

// ChangedPaths returns the files of the current change. Where there is none, or
// no telling, it returns nil, which stands for the whole project.
func ChangedPaths(ctx context.Context, project *checking.Project) []string {
	c, err := project.Change(ctx, checking.Request{})
	if err != nil {
		return nil
	}
	var paths []string
	for _, f := range c.Files {
		if f.Status != change.Deleted {
			paths = append(paths, f.Path)
		}
	}
	return paths
}
