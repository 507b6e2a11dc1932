package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// A scratch folder holds a lock file beside the caller's files. The lock ends
// with its process, which is how a later run tells that the folder was abandoned.
const (
	scratchPrefix = "lore-scratch-"
	scratchLock   = "lock"
)

// Scratch makes an empty folder under parent, or under the system's temporary
// folder if that is "". If the process is killed before remove, [Sweep] removes it.
func Scratch(parent string) (dir string, remove func(), err error) {
	if parent != "" { // Every command sweeps the system's folder as it starts.
		Sweep(parent)
	}
	for {
		outer, err := os.MkdirTemp(parent, scratchPrefix)
		if err != nil {
			return "", nil, err
		}
		lock := flock.New(filepath.Join(outer, scratchLock))
		_ = lock.Lock() // On a file system without locks, nothing is swept either.
		remove = func() {
			_ = lock.Unlock()
			_ = os.RemoveAll(outer)
		}
		dir = filepath.Join(outer, "files")
		err = os.Mkdir(dir, 0o700)
		if err == nil {
			return dir, remove, nil
		}
		remove()
		if !errors.Is(err, fs.ErrNotExist) { // Otherwise another run swept it before it was locked.
			return "", nil, err
		}
	}
}

// Sweep removes the scratch folders under parent whose processes have ended.
// It leaves whatever it may not touch, such as another user's.
func Sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		outer := filepath.Join(parent, entry.Name())
		lock := flock.New(filepath.Join(outer, scratchLock))
		if abandoned, _ := lock.TryLock(); abandoned {
			_ = os.RemoveAll(outer)
			_ = lock.Unlock()
			_ = os.RemoveAll(outer) // Windows keeps a file while it is open.
		}
	}
}
