// Package silencer reads the comments and annotations that turn a linter's rule
// off: noqa, pylint: disable, eslint-disable, NOLINT, nolint and SuppressWarnings.
package silencer

import (
	"bytes"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/lang/syntax"
)

// A Linter is a tool whose rules can be silenced.
type Linter string

// The linters. Ruff stands for flake8 too, whose codes it shares.
const (
	Golangci   Linter = "golangci-lint"
	Ruff       Linter = "ruff"
	Pylint     Linter = "pylint"
	ESLint     Linter = "ESLint"
	Checkstyle Linter = "Checkstyle"
	ClangTidy  Linter = "clang-tidy"
)

// A Silencer turns some rules of one linter off for some lines.
type Silencer struct {
	Linter   Linter
	Rules    []string // as written; none means all
	Text     string   // the silencer as written
	Line     int      // where it stands
	From, To int      // the lines that it covers
}

// endOfFile is the last line of a silencer that nothing ends.
const endOfFile = math.MaxInt

// Parse returns the silencers of a file, in order.
func Parse(name string, content []byte) []Silencer {
	var words []string
	var read func(*reader)
	switch lang.Of(name) {
	case lang.Go:
		words, read = []string{"nolint"}, (*reader).golangci
	case lang.Python:
		words, read = []string{"noqa", "NOQA", "pylint:"}, (*reader).python
	case lang.JavaScript, lang.TypeScript:
		words, read = []string{"lint-disable"}, (*reader).eslint
	case lang.Java:
		words, read = []string{"SuppressWarnings", "CHECKSTYLE"}, (*reader).checkstyle
	case lang.C, lang.CPP:
		words, read = []string{"NOLINT"}, (*reader).clangTidy
	}
	if !slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(content, []byte(word)) }) {
		return nil
	}
	r := &reader{lines: lexical.Read(name, syntax.View(content))}
	for r.number = 1; r.number <= r.lines.Len(); r.number++ {
		read(r)
	}
	return r.found
}

// Covers reports whether the silencer reaches a line.
func (s Silencer) Covers(line int) bool { return s.From <= line && line <= s.To }

// Names reports whether the silencer turns off a rule of its linter.
func (s Silencer) Names(rule string) bool {
	if len(s.Rules) == 0 {
		return rule != "nolintlint" // That one is about the silencer itself.
	}
	return slices.ContainsFunc(s.Rules, func(written string) bool {
		switch s.Linter {
		case ESLint: // Plugins take rules over under a prefix, as in @typescript-eslint/no-unused-vars.
			return path.Base(written) == path.Base(rule)
		case Checkstyle:
			return strings.EqualFold(strings.TrimSuffix(strings.TrimPrefix(written, "checkstyle:"), "Check"), rule)
		}
		matches, _ := path.Match(written, rule) // clang-tidy takes globs. A malformed one names nothing.
		return matches
	})
}
