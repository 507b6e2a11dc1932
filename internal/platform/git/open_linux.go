package git

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// openIn is [os.Root.Open] in one system call, where that takes two for each folder on the way.
// A local path with no link in it cannot leave the root.
func openIn(root *os.Root, name string) (*os.File, error) {
	if filepath.IsLocal(name) {
		how := unix.OpenHow{Flags: unix.O_RDONLY | unix.O_CLOEXEC, Resolve: unix.RESOLVE_NO_SYMLINKS}
		if fd, err := unix.Openat2(unix.AT_FDCWD, filepath.Join(root.Name(), name), &how); err == nil {
			return os.NewFile(uintptr(fd), name), nil
		}
	}
	return root.Open(name) // Kernels before 5.6, and some sandboxes, lack the call.
}
