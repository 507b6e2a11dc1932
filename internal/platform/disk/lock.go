package disk

import (
	"context"
	"fmt"
	"time"

	"github.com/gofrs/flock"
)

// Lock waits until no other process holds the lock at a path, and returns the way
// to let the next one in. It calls waiting if it has to wait. A lock ends with its process.
func Lock(ctx context.Context, path string, waiting func()) (unlock func(), err error) {
	lock := flock.New(path)
	held, err := lock.TryLock()
	if err == nil && !held {
		waiting()
		_, err = lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return func() { _ = lock.Unlock() }, nil // Exiting unlocks it anyway.
}
