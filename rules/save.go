package rules

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/moby/sys/atomicwriter"
	"gopkg.in/yaml.v3"
)

// Save writes a convention into a .lore folder and returns the path of its file.
// An existing file is edited as [Format] describes, and replaced in one step.
func Save(dir string, c Convention) (string, error) {
	folder := filepath.Join(dir, "conventions")
	if !validID().MatchString(c.ID) {
		return "", fmt.Errorf("save convention: bad id %q; want lower-case words joined by hyphens", c.ID)
	}
	name := filepath.Join(folder, fileName(folder, c.ID))
	for _, step := range []string{dir, folder, name} {
		if info, err := os.Lstat(step); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return "", fmt.Errorf("save %s: %s is a link, which lore does not follow; replace it with what it points to", c.ID, step)
		}
	}
	previous, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("save %s: %w", c.ID, err)
	}
	data, err := Format(c, previous)
	if err != nil || bytes.Equal(data, previous) {
		return name, err
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	if err = os.MkdirAll(folder, 0o755); err == nil {
		err = atomicwriter.WriteFile(name, data, mode)
	}
	if err != nil {
		return "", fmt.Errorf("save %s: %w", c.ID, err)
	}
	return name, nil
}

// fileName returns the name that a convention's file has, or else should have.
func fileName(folder, id string) string {
	entries, _ := os.ReadDir(folder) // A missing folder has no such file.
	for _, entry := range entries {
		if stem, isYAML := yamlStem(entry.Name()); isYAML && strings.EqualFold(stem, id) {
			return entry.Name()
		}
	}
	return id + ".yaml"
}

// Format returns the file for a convention. Given the previous file, it leaves
// the keys whose values are the same as they were typed, and keeps every
// comment and the order of keys. It refuses to write what [Parse] would not read.
func Format(c Convention, previous []byte) ([]byte, error) {
	name := c.ID + ".yaml"
	if len(previous) == 0 {
		c.Version = Version
	}
	want := nodeOf(c)
	fresh, err := render(want)
	if err != nil {
		return nil, fmt.Errorf("write %s: %w", name, err)
	}
	wanted, err := Parse(name, fresh)
	if err != nil || len(previous) == 0 {
		return fresh, err
	}
	old, err := Parse(name, previous)
	if err != nil {
		return nil, err
	}
	have, want := nodeOf(old), nodeOf(wanted)
	if equal(have, want) {
		return previous, nil
	}
	text, _ := Text(previous) // Parse has read it.
	for _, edit := range []func(text string, have, want *yaml.Node) (string, error){editKeys, editWhole} {
		edited, err := edit(string(text), have, want)
		if got, problems := parse(name, []byte(edited)); err != nil || len(problems) > 0 || !equal(nodeOf(got), want) {
			continue
		}
		if bytes.Contains(previous, []byte("\r\n")) {
			edited = strings.ReplaceAll(edited, "\n", "\r\n")
		}
		return []byte(edited), nil
	}
	return nil, fmt.Errorf("%s cannot be edited without changing its meaning; write out its YAML aliases and try again", name)
}
