package disk

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWriteKeepsTheMode(t *testing.T) {
	root := t.TempDir()
	if err := Write(root, "a/hook", []byte("old"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := Write(root, "a/hook", []byte("new"), 0o644); err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(root, "a", "hook")
	data, _ := os.ReadFile(name)
	info, err := os.Stat(name)
	if err != nil || string(data) != "new" || info.Mode().Perm() != 0o755 {
		t.Errorf("got %q, %v, %v; want new content with the old mode", data, info, err)
	}
}

func TestWriteStaysInside(t *testing.T) {
	root, outside := t.TempDir(), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(root, "link")); err != nil {
		t.Skip(err)
	}
	for _, rel := range []string{"link/x", "../" + filepath.Base(outside) + "/x", filepath.Join(outside, "x")} {
		if err := Write(root, rel, nil, 0o644); err == nil {
			t.Errorf("Write(%q) succeeded", rel)
		}
	}
	if err := WriteNamed(root, "link/x", nil); err == nil {
		t.Error("WriteNamed followed a link in the folder")
	}
	if entries, _ := os.ReadDir(outside); len(entries) > 0 {
		t.Errorf("wrote %v outside", entries)
	}
}
