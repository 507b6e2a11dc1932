package review

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Lock waits until no other process is updating the project, and returns the way to let the next one in.
// The lock is in the git folder, and ends with its process.
func (p *Project) Lock(ctx context.Context, progress io.Writer) (unlock func(), err error) {
	repo, err := p.Git()
	if err != nil {
		return nil, err
	}
	dir, err := repo.Output(ctx, "rev-parse", "--absolute-git-dir")
	if err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(strings.TrimSpace(string(dir)), "lore.lock"))
	held, err := lock.TryLock()
	if err == nil && !held {
		fmt.Fprintln(progress, "Waiting for another lore to finish")
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("lock %s: %w", lock.Path(), err)
	}
	return func() { _ = lock.Unlock() }, nil // Exiting unlocks it anyway.
}
