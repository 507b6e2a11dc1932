package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
)

// A process is a git command that answers one request after another, and so outlives any one of them.
type process struct {
	cmd  *exec.Cmd
	stop context.CancelFunc
	in   io.Writer
	out  *bufio.Reader
}

func (r *Repo) startProcess(args ...string) (*process, error) {
	ctx, stop := context.WithCancel(context.Background())
	cmd := r.command(ctx, args...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	err := errors.Join(inErr, outErr)
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		stop()
		return nil, fmt.Errorf("git %s: %w", args[0], err)
	}
	return &process{cmd, stop, in, bufio.NewReaderSize(out, 64<<10)}, nil
}

func (p *process) close() {
	p.stop()
	_ = p.cmd.Wait() // It was killed.
}
