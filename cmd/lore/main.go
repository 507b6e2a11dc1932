// Lore finds a project's conventions in its review history, checks every merge
// request against them, and turns them into rules that need no model.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second Ctrl-C ends the process at once.
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, getenv: os.Getenv}
	// Most checks allocate little and end soon. This is never touched, so it takes
	// no memory, but it puts off the garbage collector as if the heap were that large.
	ballast := make([]byte, 40<<20)
	code := a.run(ctx, os.Args[1:])
	runtime.KeepAlive(ballast)
	os.Exit(code)
}
