package disk_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/lore/lore/internal/platform/disk"
)

func TestSweepRemovesOnlyAbandonedScratchFolders(t *testing.T) {
	parent := t.TempDir()
	live, remove, err := disk.Scratch(parent)
	if err != nil {
		t.Fatal(err)
	}
	// A copy of a scratch folder is what a killed run leaves: the same files, and nobody holds the lock.
	abandoned, foreign := filepath.Dir(live)+"0", filepath.Join(parent, "lore-notes")
	for _, dir := range []string{abandoned, foreign} {
		if err := os.CopyFS(dir, os.DirFS(filepath.Dir(live))); err != nil {
			t.Fatal(err)
		}
	}
	disk.Sweep(parent)
	for dir, want := range map[string]bool{live: true, abandoned: false, foreign: true} {
		if _, err := os.Stat(dir); (err == nil) != want {
			t.Errorf("%s: %v; want it to exist: %v", dir, err, want)
		}
	}
	remove()
	if left, _ := os.ReadDir(parent); len(left) != 1 {
		t.Errorf("left %v; want only the foreign folder", left)
	}
}
