//go:build unix

// Bench times lore beside danger, ast-grep and golangci-lint on one change of a
// repository, and prints a Markdown table.
//
//	go run ./scripts/bench -lore ./lore [-language NAME [-places] | -older LORE] CLONE BASE HEAD
//
// It works on a copy of the clone, and each tool gets the same rules. For Go, the run
// fails if the tools do not find the same number of matches. docs/measurements.md has the method.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
)

type options struct {
	lore, older       string
	runs              int
	cold, places      bool
	language          string
	clone, base, head string
}

func main() {
	var o options
	flag.StringVar(&o.lore, "lore", "lore", "the lore `binary`")
	flag.StringVar(&o.older, "older", "", "time only a backtest of the default branch, beside this older `binary` of lore")
	flag.IntVar(&o.runs, "runs", 3, "how often to time each command; the median counts")
	flag.BoolVar(&o.cold, "cold", false, "also run golangci-lint with empty caches, which takes minutes")
	flag.StringVar(&o.language, "language", "go", "the language whose patterns to time: go, or one in rules/patterns.yaml")
	flag.BoolVar(&o.places, "places", false, "time nothing, and list where lore and ast-grep differ on a language other than Go")
	flag.Parse()
	if flag.NArg() != 3 || o.runs < 1 || o.places && o.language == "go" {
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
