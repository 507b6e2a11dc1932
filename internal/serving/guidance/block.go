package guidance

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/internal/platform/disk"
)

const (
	blockStart = "<!-- lore:begin"
	blockEnd   = "<!-- lore:end -->"
	blockNote  = ": generated from .lore by `lore context --update`; edit the conventions, not this block -->"
)

// Update puts text between lore's markers in a file of the project, or appends
// it with them, and touches nothing else. It reports whether the file differed.
func Update(root, rel, text string, write bool) (stale bool, err error) {
	// CLAUDE.md is often a link to AGENTS.md.
	if root, err = filepath.EvalSymlinks(root); err != nil {
		return false, err
	}
	if target, err := filepath.EvalSymlinks(filepath.Join(root, rel)); err == nil {
		if rel, err = filepath.Rel(root, target); err != nil {
			return false, err
		}
	}
	if top, _, _ := strings.Cut(filepath.ToSlash(rel), "/"); strings.EqualFold(top, ".git") {
		return false, fmt.Errorf("%s is git's own file; name one of the project's, such as AGENTS.md", rel)
	}
	name, err := disk.Join(root, rel)
	if err != nil {
		return false, err
	}
	old, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	updated, err := splice(old, text)
	if err != nil {
		return false, fmt.Errorf("%s: %w", rel, err)
	}
	if stale = !bytes.Equal(old, updated); stale && write {
		err = disk.Write(root, rel, updated, 0o644)
	}
	return stale, err
}

func splice(file []byte, text string) ([]byte, error) {
	if bytes.IndexByte(file, 0) >= 0 {
		return nil, errors.New("the file is UTF-16 or not text; save it as UTF-8")
	}
	lineEnd := "\n"
	if bytes.Contains(file, []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	block := strings.ReplaceAll(blockStart+blockNote+"\n"+text+blockEnd, "\n", lineEnd)

	// Only a marker that starts its line outside a code fence counts, so that the file can mention one.
	var starts, ends []int
	fenced := false
	offset := len(file) - len(bytes.TrimPrefix(file, []byte("\ufeff")))
	for line := range strings.Lines(string(file[offset:])) {
		switch trimmed := strings.TrimSpace(line); {
		case strings.HasPrefix(trimmed, "```") && !strings.Contains(strings.TrimLeft(trimmed, "`"), "`"), strings.HasPrefix(trimmed, "~~~"):
			fenced = !fenced
		case fenced:
		case strings.HasPrefix(line, blockStart):
			starts = append(starts, offset)
		case strings.HasPrefix(line, blockEnd):
			ends = append(ends, offset+len(blockEnd))
		}
		offset += len(line)
	}
	switch {
	case len(starts) == 1 && len(ends) == 1 && starts[0] < ends[0]:
		return []byte(string(file[:starts[0]]) + block + string(file[ends[0]:])), nil
	case len(starts)+len(ends) > 0:
		return nil, fmt.Errorf("want one line %s … --> and after it one line %s; mend the markers, or delete the block", blockStart, blockEnd)
	case fenced:
		return nil, errors.New("a code fence is never closed, and would hide the block; close it")
	case len(file) == 0:
		return []byte(block + lineEnd), nil
	case bytes.HasSuffix(file, []byte("\n")):
		return []byte(string(file) + lineEnd + block + lineEnd), nil
	}
	return []byte(string(file) + lineEnd + lineEnd + block + lineEnd), nil
}
