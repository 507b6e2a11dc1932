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
	modes := make([]os.FileMode, len(o.Files))
	for i, f := range o.Files {
		info, err := tree.Lstat(f.Path)
		if err != nil {
			return fmt.Errorf("fix %s: %w", f.Path, err)
		}
		if current, err := tree.ReadFile(f.Path); err != nil || !info.Mode().IsRegular() || !bytes.Equal(current, f.Before) {
			return fmt.Errorf("%s changed while it was being checked, so nothing was fixed; run the command again", f.Path)
		}
		modes[i] = info.Mode().Perm()
	}
	for i, f := range o.Files {
		if err := disk.Write(root, f.Path, f.After, modes[i]); err != nil {
			return fmt.Errorf("fix %s: %w", f.Path, err)
		}
	}
	return nil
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
