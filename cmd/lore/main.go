// Lore finds a project's conventions in its review history, checks every merge
// request against them, and turns them into rules that need no model.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/lore/lore/internal/platform/disk"
)

// grace is how long an interrupted command has to tidy up. Some steps, such as
// analysing one huge file, cannot be cancelled; every write survives being cut off.
const grace = 5 * time.Second

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv, now: time.Now}
	context.AfterFunc(ctx, func() {
		stop() // A second Ctrl-C ends the process at once.
		time.Sleep(grace)
		os.Exit(a.exit(context.Canceled))
	})
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	disk.Sweep(os.TempDir())
	os.Exit(a.run(ctx, os.Args[1:]))
}
