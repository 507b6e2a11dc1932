// Package lang is the one place that knows about programming languages: which
// paths are in which, how to parse a file, how to complete a fragment, which
// declaration holds an offset, and which names a file uses.
//
// It does no I/O and knows nothing of conventions.
package lang

import (
	"path"
	"slices"
	"strings"
)

// A Language is one that patterns can be written in, by the name that a rule gives it.
type Language string

// The languages.
const (
	None Language = "" // of a file that lore can only read as text
	Go   Language = "go"
)

// facts is one row of the table of languages.
type facts struct {
	language   Language
	title      string
	extensions []string // the usual one first
	parse      func(f *File) error
	complete   func(f Fragment) (Completed, error)
}

func table() []facts {
	return []facts{
		{Go, "Go", []string{".go"}, parseGo, completeGo},
	}
}

func (l Language) facts() facts {
	for _, row := range table() {
		if row.language == l {
			return row
		}
	}
	return facts{}
}

// All returns every language, Go first.
func All() []Language {
	var all []Language
	for _, row := range table() {
		all = append(all, row.language)
	}
	return all
}

// Of returns the language of the file at a path, or [None].
func Of(name string) Language {
	extension := path.Ext(name)
	for _, row := range table() {
		if slices.Contains(row.extensions, extension) {
			return row.language
		}
	}
	return None
}

// Has reports whether the file at a path is in the language.
func (l Language) Has(name string) bool { return slices.Contains(l.Extensions(), path.Ext(name)) }

// Title returns the language's name as a sentence has it.
func (l Language) Title() string { return l.facts().title }

// Extensions returns the endings of the language's files, with their dots and the usual one first.
func (l Language) Extensions() []string { return l.facts().extensions }

// Glob returns the glob for all of the language's files, such as "**/*.go".
func (l Language) Glob() string {
	extensions := l.Extensions()
	if len(extensions) == 1 {
		return "**/*" + extensions[0]
	}
	return "**/*.{" + strings.ReplaceAll(strings.Join(extensions, ","), ".", "") + "}"
}
