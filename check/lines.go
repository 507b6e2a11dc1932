package check

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/check/change"
)

var (
	errUTF16 = errors.New("git takes a UTF-16 file for binary, and so does lore; save it as UTF-8 to have it checked")
	errNUL   = errors.New("it was text and now has a NUL byte, so git takes it for binary; remove the byte to have it checked")
)

func isUTF16(content []byte) bool {
	return bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff"))
}

// checkLines returns, with an error, what it found on the lines before.
func (r *run) checkLines(c *convention, env *cond.Env, f *file) ([]found, error) {
	content, err := r.read(f)
	text := shared(content)
	if isUTF16(content) {
		return nil, errUTF16
	}
	if err == nil && isBinary(content) && r.wasText(f) {
		return nil, errNUL
	}
	if err != nil || isBinary(content) {
		return nil, err
	}
	var findings []found
	seen, number := fingerprinter{}, 0
	removed := sync.OnceValue(func() removedLines { return r.removedLines(c, f) })
	for whole := range strings.Lines(text) {
		if number++; !f.Wrote(number) {
			continue
		}
		line := bareLine(whole)
		env.Line = cond.Line{Text: line, Number: number}
		violated, err := c.violated(env)
		if err != nil {
			return findings, fmt.Errorf("line %d: %w", number, err)
		}
		if !violated || removed().excuses(c, env, whole) {
			continue
		}
		start, end := c.locate.span(line)
		finding := c.finding()
		finding.Path, finding.Text, finding.Source = f.Path, line, line
		finding.Line, finding.Column, finding.EndLine, finding.EndColumn = number, column(line[:start]), number, column(line[:end])
		seen.mark(&finding, normalText(line))
		finding.tidy()
		findings = append(findings, found{Finding: finding, convention: c})
	}
	return findings, nil
}

// removedLines holds the lines that a change took out of a file, by their gist.
type removedLines map[string][]cond.Line

func (r *run) removedLines(c *convention, f *file) removedLines {
	if f.Status != change.Renamed && f.Status != change.Modified {
		return nil
	}
	old, _ := fs.ReadFile(r.change.Base, f.OldPath) // Without it, nothing is excused.
	lines, removed := slices.Collect(strings.Lines(shared(old))), removedLines{}
	for _, h := range f.Hunks {
		for number := max(h.OldStart, 1); number < h.OldStart+h.OldLines && number <= len(lines); number++ {
			key := c.gist(lines[number-1])
			removed[key] = append(removed[key], cond.Line{Text: bareLine(lines[number-1]), Number: number})
		}
	}
	return removed
}

// excuses reports whether a line was only moved or indented, and broke the rule before. Each old line is tried once.
func (removed removedLines) excuses(c *convention, env *cond.Env, whole string) bool {
	for key := c.gist(whole); len(removed[key]) > 0; {
		env.Line, removed[key] = removed[key][0], removed[key][1:]
		if violated, _ := c.violated(env); violated { // One that cannot be checked excuses nothing.
			return true
		}
	}
	return false
}

// gist is a line without the space around it. Its end counts if the rule can see it, which is through the file.
func (c *convention) gist(whole string) string {
	gist := strings.Trim(bareLine(whole), " \t")
	if c.reads("file.content") {
		gist += whole[len(strings.TrimSuffix(strings.TrimSuffix(whole, "\n"), "\r")):]
	}
	return gist
}
