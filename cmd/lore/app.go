package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"time"

	"golang.org/x/term"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/escape"
)

// The linker sets these in a release: its version, and the address of the repository that publishes it.
var version, home string

// An app is what commands get from the outside world.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	now            func() time.Time

	dir      string    // -C
	rulesDir string    // --rules, for the commands that take it
	dryRun   io.Writer // with --dry-run, where the requests to the model go
}

// open finds the project. The caller must close it.
func (a *app) open(ctx context.Context) (*checking.Project, error) {
	if info, err := os.Stat(a.dir); err != nil || !info.IsDir() {
		return nil, usagef("-C %s: no such folder", a.dir)
	}
	project, err := checking.Open(ctx, a.dir, a.rulesDir)
	if err == nil {
		project.CachePacks(a.cacheDir())
	}
	return project, err
}

// withRulebook runs a command on the project and its conventions as they are on disk.
func (a *app) withRulebook(ctx context.Context, run func(*checking.Project, *checking.Rulebook) error) error {
	project, err := a.open(ctx)
	if err != nil {
		return err
	}
	defer project.Close()
	book, err := project.Rulebook(ctx)
	if err != nil {
		return err
	}
	for _, skip := range book.Missing {
		fmt.Fprintln(a.stderr, escape.Line("lore: left out "+skip.Convention+": "+skip.Reason))
	}
	for _, note := range book.PassedOver(nil) {
		fmt.Fprintln(a.stderr, escape.Line("lore: "+note))
	}
	return run(project, book)
}

// path resolves a path from the command line against -C.
func (a *app) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(a.dir, name)
}

// cacheDir returns the folder for what is always safe to delete.
func (a *app) cacheDir() string {
	if dir := a.getenv("LORE_CACHE_DIR"); dir != "" {
		return a.path(dir)
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "lore")
	}
	return filepath.Join(os.TempDir(), "lore-cache-"+strconv.Itoa(os.Getuid()))
}

// isTerminal reports whether one of the app's streams is a person's terminal.
func isTerminal[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// color reports whether standard output may be coloured.
func (a *app) color() bool {
	return a.getenv("NO_COLOR") == "" && a.getenv("TERM") != "dumb" && isTerminal(a.stdout)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "devel")
	}
	return cmp.Or(version, "devel")
}
