package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// An exitCode is also an error, for a command that has already said why it fails.
type exitCode int

const (
	exitOK exitCode = iota
	exitViolated
	exitUsage
	exitIncomplete
)

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// A usageError is the user's to mend.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// exit prints a command's error and returns its exit code.
func (a *app) exit(err error) int {
	switch {
	case err == nil || is[exitCode](err):
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(a.stderr, "lore: interrupted")
	case history.IsDamagedCache(err, a.cacheDir()):
		fmt.Fprintln(a.stderr, escape.Text("lore: "+err.Error()+"\nRun `lore mine` to rebuild it."))
	case is[rules.Problems](err): // Each starts with its file and line, as editors expect.
		fmt.Fprintln(a.stderr, escape.Text(err.Error()))
	default:
		fmt.Fprintln(a.stderr, escape.Text("lore: "+err.Error()))
	}
	return int(codeOf(err))
}

func codeOf(err error) exitCode {
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return code
	}
	if is[usageError](err) || is[rules.Problems](err) || is[*history.FormatError](err) ||
		errors.Is(err, git.ErrNotRepository) || errors.Is(err, git.ErrUnknownRef) || errors.Is(err, git.ErrAmbiguousRef) {
		return exitUsage
	}
	return exitIncomplete
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
