//go:build unix

package git

import (
	"os/exec"
	"syscall"
)

// detach takes the terminal away from git, so that ssh cannot prompt on it, and
// makes cancelling stop git's own children too. SIGTERM lets git remove its lock files.
func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
}
