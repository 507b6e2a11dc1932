//go:build unix

// Bench times lore beside danger, ast-grep and golangci-lint on one change of a
// Go repository, and prints a Markdown table.
//
//	go run ./scripts/bench -lore ./lore CLONE BASE HEAD
//
// It works on a copy of the clone. Each tool gets the same rules, and the run
// fails if the tools do not find the same number of matches. docs/speed.md has the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
)

type options struct {
	lore              string
	runs              int
	cold              bool
	clone, base, head string
}

func main() {
	var o options
	flag.StringVar(&o.lore, "lore", "lore", "the lore `binary`")
	flag.IntVar(&o.runs, "runs", 3, "how often to time each command; the median counts")
	flag.BoolVar(&o.cold, "cold", false, "also run golangci-lint with empty caches, which takes minutes")
	flag.Parse()
	if flag.NArg() != 3 || o.runs < 1 {
		fmt.Fprintln(os.Stderr, "usage: bench [flags] CLONE BASE HEAD")
		flag.PrintDefaults()
		os.Exit(2)
	}
	o.clone, o.base, o.head = flag.Arg(0), flag.Arg(1), flag.Arg(2)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}
