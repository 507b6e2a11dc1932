// Lore finds a project's conventions in its review history, checks every merge
// request against them, and turns them into rules that need no model.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	if os.Getenv("GOGC") == "" {
		paceCollector()
	}
	os.Exit(a.run(ctx, os.Args[1:]))
}
