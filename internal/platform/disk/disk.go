// Package disk writes files so that a kill or a full disk leaves the old
// content or the new, and so that no link or ".." leads out of a folder.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/moby/sys/atomicwriter"
)

// Write replaces the file at the slash-separated path rel under root, making
// its folders as needed. An existing file keeps its mode; a new one gets perm.
func Write(root, rel string, data []byte, perm fs.FileMode) error {
	name, err := Join(root, rel)
	if err != nil {
		return err
	}
	if info, err := os.Stat(name); err == nil {
		perm = info.Mode().Perm()
	}
	if err = os.MkdirAll(filepath.Dir(name), 0o755); err == nil {
		err = atomicwriter.WriteFile(name, data, perm)
	}
	if err != nil {
		return fmt.Errorf("write %s: %w", name, err)
	}
	return nil
}

// WriteNamed writes to a path that the user gave, which may be a device or a
// pipe such as /dev/stdout. A relative path starts at dir.
func WriteNamed(dir, name string, data []byte) error {
	if filepath.IsLocal(name) { // The folder may be a checkout, whose links a change chose.
		return Write(dir, filepath.ToSlash(name), data, 0o644)
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(name, data, 0o644)
	}
	return Write(filepath.Dir(name), filepath.Base(name), data, 0o644)
}

// Join returns the path of rel under root, if no step of it is a link or leads out.
func Join(root, rel string) (string, error) {
	local := filepath.FromSlash(rel)
	if !filepath.IsLocal(local) {
		return "", fmt.Errorf("%q leads out of %s; use a path inside it", rel, root)
	}
	name := root
	for step := range strings.SplitSeq(filepath.Clean(local), string(filepath.Separator)) {
		name = filepath.Join(name, step)
		info, err := os.Lstat(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
		if err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return "", fmt.Errorf("%s is a link, which lore does not follow; replace it with what it points to", name)
		}
	}
	return name, nil
}
