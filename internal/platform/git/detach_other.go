//go:build !unix

package git

import "os/exec"

// detach does nothing where there are no sessions: the environment alone turns prompts off.
func detach(*exec.Cmd) {}
