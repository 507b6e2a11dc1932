package history

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/escape"
)

// DefaultPath returns where lore mine keeps the history of the clone at root,
// and where other commands look for it. It is a download and other people's
// words, so it lives in the cache and not in the repository.
func DefaultPath(cacheDir, root string) string {
	if resolved, err := filepath.EvalSymlinks(root); err == nil {
		root = resolved
	}
	sum := sha256.Sum256([]byte(filepath.Clean(root)))
	return filepath.Join(cacheDir, "history", fmt.Sprintf("%x.jsonl.gz", sum[:8]))
}

// InCache reports whether a path is a [DefaultPath], whose history can be mined again.
func InCache(path, cacheDir string) bool {
	return filepath.Dir(path) == filepath.Join(cacheDir, "history")
}

// IsDamagedCache reports whether an error is about the content of such a history.
func IsDamagedCache(err error, cacheDir string) bool {
	bad, ok := errors.AsType[*FormatError](err)
	return ok && InCache(bad.Name, cacheDir)
}

// Save replaces the file at path, gzipped if its name ends in .gz, and makes
// its folder. A kill or a full disk leaves the old file or the new one.
func Save(path string, changes []Change) error {
	var (
		data bytes.Buffer
		err  error
	)
	if strings.EqualFold(filepath.Ext(path), ".gz") {
		zipped := gzip.NewWriter(&data)
		err = errors.Join(Write(zipped, changes...), zipped.Close())
	} else {
		err = Write(&data, changes...)
	}
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return fmt.Errorf("write history %s: %w", path, err)
	}
	return disk.Write(filepath.Dir(path), filepath.Base(path), data.Bytes(), 0o600)
}

// Write writes changes as plain JSON Lines, each with the format's version.
// It refuses a change that [Read] would refuse for its size.
func Write(w io.Writer, changes ...Change) error {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	for _, c := range changes {
		c.Version = Version
		c.Threads = append([]Thread{}, c.Threads...)
		for i := range c.Threads {
			if c.Threads[i].Comments == nil {
				c.Threads[i].Comments = []Comment{}
			}
		}
		line.Reset()
		if err := encoder.Encode(c); err != nil {
			return fmt.Errorf("change %d: %w", c.Number, err)
		}
		if line.Len() > MaxLine || escape.HasMoreValues(line.Bytes(), maxValues) {
			return fmt.Errorf("change %d is over the limit of %d MiB or 500,000 values", c.Number, MaxLine>>20)
		}
		if _, err := w.Write(line.Bytes()); err != nil {
			return err
		}
	}
	return nil
}
