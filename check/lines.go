package check

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/lexical"
)

// Why a file that a person takes for text has no lines to check.
var (
	errUTF16 = errors.New("git takes a UTF-16 file for binary, and so does lore; save it as UTF-8 to have it checked")
	errNUL   = errors.New("it was text and now has a NUL byte, so git takes it for binary; remove the byte to have it checked")
)

func isUTF16(content []byte) bool {
	return bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff"))
}

// lexedLines gives the code and the comments of a file's lines, at head and at base.
type lexedLines struct{ head, base func() []lexical.Line }

// lexOnce reads a file for all of its line rules, and only if one asks.
func (r *run) lexOnce(f *file) lexedLines {
	return lexedLines{
		head: sync.OnceValue(func() []lexical.Line {
			content, _ := r.read(f) // The rule has seen it read.
			return lexical.Lines(f.Path, shared(content))
		}),
		base: sync.OnceValue(func() []lexical.Line {
			content, _ := fs.ReadFile(r.change.Base, f.OldPath)
			return lexical.Lines(f.OldPath, shared(content))
		}),
	}
}

// lineMaker returns a function that makes the `line` of a number and a whole line, with only the parts that the rule reads.
func (c *convention) lineMaker(lexed func() []lexical.Line) func(number int, whole string) cond.Line {
	wantsParts := c.reads("line.code", "line.comment")
	return func(number int, whole string) cond.Line {
		line := cond.Line{Text: bareLine(whole), Number: number}
		if wantsParts && number <= len(lexed()) {
			parts := lexed()[number-1]
			line.Code, line.Comment = parts.Code, parts.Comment
		}
		return line
	}
}

// checkLines returns, with an error, what it found on the lines before.
func (r *run) checkLines(c *convention, env *cond.Env, f *file, lexed lexedLines) ([]found, error) {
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
	seen, number, end := fingerprinter{}, 0, 0
	removed := sync.OnceValue(func() removedLines { return r.removedLines(c, f, lexed) })
	makeLine := c.lineMaker(lexed.head)
	for whole := range strings.Lines(text) {
		number++
		end += len(whole)
		if !f.Wrote(number) {
			continue
		}
		line := makeLine(number, whole)
		env.Line = line
		violated, err := c.violated(env)
		if err != nil {
			return findings, fmt.Errorf("line %d: %w", number, err)
		}
		if !violated || removed().excuses(c, env, whole) {
			continue
		}
		finding := c.finding()
		finding.Path, finding.Text, finding.Source = f.Path, line.Text, line.Text
		finding.Line, finding.EndLine = number, number
		finding.Column, finding.EndColumn = c.locate.columns(line)
		if c.fix != nil {
			env.Line = line
			finding.Fix = c.fixLine(env, whole, end-len(whole))
		}
		seen.mark(&finding, normalText(line.Text))
		finding.tidy()
		findings = append(findings, found{Finding: finding, convention: c})
	}
	return findings, nil
}

// fixLine returns the fix for env's line, which is whole with its line end and begins at an offset.
func (c *convention) fixLine(env *cond.Env, whole string, offset int) *Fix {
	old := env.Line.Text
	start := offset + strings.Index(whole, old) // past any byte order mark
	next, err := c.fix.Value(env)
	switch {
	case err != nil:
		return &Fix{Text: "none, since the rule's fix failed: " + err.Error(), Edits: []Edit{}}
	case next.Nil:
		return &Fix{Text: "delete the line", Edits: []Edit{{Start: start, End: offset + len(whole)}}}
	case next.Text == old:
		return nil
	}
	text := next.Text
	if strings.HasSuffix(whole, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	shown := cmp.Or(valid(cut(strings.TrimSpace(next.Text), maxText)), "leave the line empty")
	return &Fix{Text: shown, Edits: []Edit{{Start: start, End: start + len(old), Text: text}}}
}

// removedLines holds the lines that a change took out of a file, by their gist.
type removedLines map[string][]cond.Line

func (r *run) removedLines(c *convention, f *file, lexed lexedLines) removedLines {
	if f.Status != change.Renamed && f.Status != change.Modified {
		return nil
	}
	old, _ := fs.ReadFile(r.change.Base, f.OldPath) // Without it, nothing is excused.
	lines, removed := slices.Collect(strings.Lines(shared(old))), removedLines{}
	makeLine := c.lineMaker(lexed.base)
	for _, h := range f.Hunks {
		for number := max(h.OldStart, 1); number < h.OldStart+h.OldLines && number <= len(lines); number++ {
			key := c.gist(lines[number-1])
			removed[key] = append(removed[key], makeLine(number, lines[number-1]))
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
