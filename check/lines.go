package check

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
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

// lexOnce gives the code and the comments of a file's lines to all of its line rules, and reads it only if one asks.
func (r *run) lexOnce(f *file) func() []lexical.Line {
	return sync.OnceValue(func() []lexical.Line {
		content, _ := r.read(f) // The rule has seen it read.
		return lexical.Lines(f.Path, shared(content))
	})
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
func (r *run) checkLines(c *convention, env *cond.Env, f *file, lexed func() []lexical.Line) ([]found, error) {
	content, err := r.read(f)
	if isUTF16(content) {
		return nil, errUTF16
	}
	if err == nil && isBinary(content) && r.wasText(f) {
		return nil, errNUL
	}
	if err != nil || isBinary(content) {
		return nil, err
	}
	wanted := f.Wrote
	if !r.sawAtBase(c, f) || c.readsByPath(f) {
		wanted = everyLine
	}
	return c.findLines(env, shared(content), lexed, wanted)
}

func everyLine(int) bool { return true }

// readsByPath reports whether a line rule may read a file's old lines otherwise because it was renamed.
func (c *convention) readsByPath(f *file) bool {
	retyped := path.Ext(f.Path) != path.Ext(f.OldPath) && c.reads("line.code", "line.comment")
	return f.Status == change.Renamed && (retyped || c.reads("file.path"))
}

// findLines runs a line rule on the wanted lines of env's file.
func (c *convention) findLines(env *cond.Env, text string, lexed func() []lexical.Line, wanted func(number int) bool) ([]found, error) {
	var findings []found
	number, end := 0, 0
	makeLine := c.lineMaker(lexed)
	for whole := range strings.Lines(text) {
		number++
		end += len(whole)
		if !wanted(number) {
			continue
		}
		line := makeLine(number, whole)
		env.Line = line
		violated, err := c.violated(env)
		if err != nil {
			return findings, fmt.Errorf("line %d: %w", number, err)
		}
		if !violated {
			continue
		}
		x := found{Finding: c.finding(), convention: c, normal: normalText(line.Text), start: end - len(whole), end: end, objection: c.locate.matches(line)}
		x.Path, x.Text, x.Source = env.File.Path, line.Text, line.Text
		x.Line, x.EndLine = number, number
		x.Column, x.EndColumn = c.locate.columns(line)
		if c.fix != nil {
			x.Fix = c.fixLine(env, whole, x.start)
		}
		x.tidy()
		findings = append(findings, x)
	}
	return findings, nil
}

// newLines sets aside the findings of a line rule whose lines broke it before, and gives the rest their fingerprints.
// gone is nil if the base was not looked at.
func (r *run) newLines(c *convention, atBase *cond.Env, f *file, findings []found) (gone, left []found) {
	left = findings
	if len(findings) > 0 && r.sawAtBase(c, f) {
		wanted := f.removed
		if c.readsByPath(f) {
			wanted = everyLine
		}
		gone, left = introduced(f.File, r.linesAtBase(c, atBase, f, wanted), findings)
		gone = orEmpty(gone)
	}
	seen := fingerprinter{}
	for i := range left {
		seen.mark(&left[i].Finding, left[i].normal)
	}
	return gone, left
}

// linesAtBase runs a line rule on a file as it was, without what its ignores silenced. What cannot be checked there excuses nothing.
func (r *run) linesAtBase(c *convention, env *cond.Env, f *file, wanted func(number int) bool) []found {
	env.File = r.fileAtBase(r.fileFact(f))
	text, err := env.File.Read()
	if err != nil || isBinary([]byte(text[:min(len(text), 8000)])) {
		return nil
	}
	findings, _ := c.findLines(env, text, sync.OnceValue(func() []lexical.Line { return lexical.Lines(f.OldPath, text) }), wanted)
	if len(findings) == 0 {
		return nil
	}
	ignores := parseIgnores(f.OldPath, []byte(text))
	return slices.DeleteFunc(findings, func(x found) bool { return ignores.silence(c, x.Line) })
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
