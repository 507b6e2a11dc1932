package git

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/rules"
)

// A comparison works out what git's diff of the repository leaves open: the
// lines of files that an attribute calls binary, of deleted and of untracked
// files, and which untracked files are deleted ones under a new name.
type comparison struct {
	repo       *Repo
	base, head files
	findMoves  bool

	done          []change.File
	scratch       string // a folder of copies for git diff --no-index, made on demand
	removeScratch func()
	copied        []change.File // the file behind each copy, by its number
}

func (c *comparison) add(f change.File) error {
	f.Hunks = nil
	before, oldErr := text(c.base, f.OldPath, f.Status != change.Added)
	after, newErr := text(c.head, f.Path, f.Status != change.Deleted)
	switch {
	case newErr != nil || oldErr != nil:
		if f.Status != change.Deleted {
			// With no hunk, the file would pass for one in which nothing was written.
			f.Hunks = []change.Hunk{{OldStart: 1, NewStart: 1, NewLines: 1}}
		}
		if newErr == nil {
			c.head.unreadable[f.Path] = fmt.Errorf("its base version: %w", errors.Unwrap(oldErr))
		}
	case len(before) > 0 && len(after) > 0:
		return c.copy(f, before, after)
	case len(before)+len(after) == 0:
	case c.findMoves && (f.Status == change.Added || f.Status == change.Deleted):
		return c.copy(f, before, after)
	default:
		f.Hunks = whole(before, after)
	}
	c.done = append(c.done, f)
	return nil
}

// text returns one side of a file. An absent, binary or special side has none.
func text(tree fs.FS, path string, present bool) ([]byte, error) {
	if !present {
		return nil, nil
	}
	data, err := fs.ReadFile(tree, path)
	if errors.Is(err, ErrSymlink) || errors.Is(err, errNotFile) {
		return nil, nil
	}
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) { // UTF-16 is text too.
		if decoded, err := rules.Text(data); err == nil {
			return decoded, nil
		}
	}
	if bytes.IndexByte(data[:min(len(data), 8000)], 0) >= 0 { // Git's own test.
		return nil, nil
	}
	return data, err
}

// whole is the hunk that replaces all of one text with another.
func whole(before, after []byte) []change.Hunk {
	return []change.Hunk{{OldStart: 1, OldLines: countLines(before), NewStart: 1, NewLines: countLines(after)}}
}

func countLines(text []byte) int {
	n := bytes.Count(text, []byte("\n"))
	if len(text) > 0 && text[len(text)-1] != '\n' {
		n++
	}
	return n
}

// copy writes a file's sides as old/N/NAME and new/N/NAME. Git pairs equal files by their names.
func (c *comparison) copy(f change.File, before, after []byte) (err error) {
	if c.scratch == "" {
		if c.scratch, c.removeScratch, err = disk.Scratch(""); err != nil {
			return fmt.Errorf("compare %s: %w; set TMPDIR to a writable folder", f.Path, err)
		}
		if err := errors.Join(os.Mkdir(filepath.Join(c.scratch, "old"), 0o700), os.Mkdir(filepath.Join(c.scratch, "new"), 0o700)); err != nil {
			return err
		}
	}
	name := strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, filepath.Base(f.Path))
	for side, data := range map[string][]byte{"old": before, "new": after} {
		if len(data) == 0 {
			continue
		}
		dir := filepath.Join(c.scratch, side, strconv.Itoa(len(c.copied)))
		if err := errors.Join(os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(dir, "_"+name), data, 0o600)); err != nil {
			return fmt.Errorf("compare %s: %w", f.Path, err)
		}
	}
	if len(before) == 0 || len(after) == 0 {
		f.Hunks = whole(before, after)
	}
	c.copied = append(c.copied, f)
	return nil
}

// finish diffs the copies and returns every file that was added to the comparison.
func (c *comparison) finish(ctx context.Context) ([]change.File, error) {
	if len(c.copied) == 0 {
		return c.done, nil
	}
	cmd := c.repo.command(ctx, append(append([]string{"diff", "--no-index", "--text"}, patchFlags()...), "old", "new")...)
	cmd.Dir = c.scratch
	cmd.Env = append(environment(false), "GIT_DIR="+os.DevNull) // No repository's attributes apply.
	var deltas []delta
	err := stream(ctx, cmd, func(in *bufio.Reader) (err error) {
		if deltas, err = readRaw(in); err != nil {
			return err
		}
		for i, d := range deltas {
			if _, rest, _ := strings.Cut(d.Path, "/"); d.Status == change.Modified { // The record names one side only.
				deltas[i].OldPath, deltas[i].Path = "old/"+rest, "new/"+rest
			}
		}
		return readPatch(in, deltas)
	})
	if err != nil && (!exitedWith(err, 1) || len(deltas) == 0) {
		return nil, err
	}
	moved := map[int]bool{}
	for _, d := range deltas {
		if d.Status == change.Added || d.Status == change.Deleted {
			continue
		}
		from, fromOK := c.number(d.OldPath)
		to, toOK := c.number(d.Path)
		if !fromOK || !toOK {
			return nil, unexpected(d.Path)
		}
		c.copied[to].Hunks = d.Hunks
		if from != to {
			c.copied[to].Status, c.copied[to].OldPath, moved[from] = change.Renamed, c.copied[from].Path, true
		}
	}
	for i, f := range c.copied {
		if !moved[i] {
			c.done = append(c.done, f)
		}
	}
	return c.done, nil
}

func (c *comparison) number(path string) (int, bool) {
	_, rest, _ := strings.Cut(path, "/")
	digits, _, _ := strings.Cut(rest, "/")
	n, err := strconv.Atoi(digits)
	return n, err == nil && n >= 0 && n < len(c.copied)
}

func (c *comparison) close() {
	if c.scratch != "" {
		c.removeScratch()
	}
}
