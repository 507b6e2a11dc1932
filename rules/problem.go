package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Problem is a mistake in a file, with its place and the way out.
type Problem struct {
	File         string
	Line, Column int
	Message      string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
}

// Problems is every mistake found in one run.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns the problems in file order, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return ps
}

// An Origin says where a convention came from.
type Origin struct {
	File string // as shown to the user; empty for a convention built in memory
	Pack string // the pack that supplied it, if any

	// Override is how the project changed a pack's convention, if it did.
	Override *Override

	places map[string]place
}

// A place is where the value of a key starts.
type place struct {
	line, column int
	verbatim     bool // the value's first line stands unescaped from here
	negated      bool // the value is unquoted after a lone !, of which the YAML library leaves no trace
	cut          bool // the value is unquoted and a comment follows it
}

// Problem places a message in the convention's file. key is a dotted path such
// as "rule.pattern.1"; before is the part of its value that precedes the mistake.
func (c Convention) Problem(key, before, message string) Problem {
	if c.Origin.places[key].cut && (strings.Contains(message, "EOF") || strings.Contains(message, "not terminated")) {
		message += "; YAML reads # as a comment, so put the value between single quotes"
	}
	return c.Origin.problem(cmp.Or(c.Origin.File, c.ID), key, before, message)
}

func (o Origin) problem(file, key, before, message string) Problem {
	at, found := o.places[key]
	for !found && key != "" {
		key = key[:max(strings.LastIndexByte(key, '.'), 0)]
		at, found = o.places[key]
	}
	if at.verbatim {
		at.line += strings.Count(before, "\n")
		at.column += len([]rune(before[strings.LastIndexByte(before, '\n')+1:]))
	}
	return Problem{File: file, Line: at.line, Column: at.column, Message: message}
}
