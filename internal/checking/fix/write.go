package fix

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/english"
)

// Write saves the fixed files under a working tree's root, each one atomically.
// It saves none if any has been edited since it was checked.
func (o *Outcome) Write(root string) error {
	tree, err := os.OpenRoot(root)
	if err != nil {
		return err
	}
	defer tree.Close()
	modes, contents := make([]os.FileMode, len(o.Files)), make([][]byte, len(o.Files))
	for i, f := range o.Files {
		info, err := tree.Lstat(f.Path)
		if err != nil {
			return fmt.Errorf("fix %s: %w", f.Path, err)
		}
		current, err := tree.ReadFile(f.Path)
		content, same := f.onDisk(current)
		if err != nil || !info.Mode().IsRegular() || !same {
			return fmt.Errorf("%s on disk is not what was checked, so nothing was fixed; save or stage it and run the command again", f.Path)
		}
		modes[i], contents[i] = info.Mode().Perm(), content
	}
	for i, f := range o.Files {
		if err := disk.Write(root, f.Path, contents[i], modes[i]); err != nil {
			return fmt.Errorf("fix %s: %w", f.Path, err)
		}
	}
	return nil
}

// onDisk returns the fixed content with the line ends of the copy on disk, which
// may be CRLF where git holds LF. It also reports whether that copy is what was checked.
func (f File) onDisk(current []byte) (content []byte, same bool) {
	if bytes.Equal(current, f.Before) {
		return f.After, true
	}
	lf, crlf := []byte("\n"), []byte("\r\n")
	return bytes.ReplaceAll(f.After, lf, crlf), bytes.Equal(bytes.ReplaceAll(current, crlf, lf), f.Before)
}

// Diff returns the fixes as a patch for git apply.
func (o *Outcome) Diff() string {
	var patch strings.Builder
	for _, f := range o.Files {
		patch.WriteString(udiff.Unified(label("a/"+f.Path), label("b/"+f.Path), string(f.Before), string(f.After)))
	}
	return patch.String()
}

// label quotes a path, as git does, if it would not survive as the rest of a line.
func label(path string) string {
	var quoted strings.Builder
	for _, c := range []byte(path) {
		if c < ' ' || c == 0x7f || c == '"' || c == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, c)
		} else {
			quoted.WriteByte(c)
		}
	}
	if quoted.Len() == len(path) {
		return path
	}
	return `"` + quoted.String() + `"`
}

// Summary says what was fixed, or would be, and which fixes were left out.
func (o *Outcome) Summary(written bool) string {
	var text strings.Builder
	for _, note := range o.Notes {
		fmt.Fprintln(&text, note)
	}
	switch {
	case len(o.Files) == 0:
		fmt.Fprintln(&text, "Nothing can be fixed automatically.")
	case written:
		fmt.Fprintf(&text, "Applied %s in %s.\n", english.Count(o.Fixed, "fix"), english.Count(len(o.Files), "file"))
	default:
		fmt.Fprintf(&text, "`lore check --fix` would apply %s in %s, and leave %s.\n",
			english.Count(o.Fixed, "fix"), english.Count(len(o.Files), "file"), english.Count(len(o.Result.Findings), "finding"))
	}
	return text.String()
}
