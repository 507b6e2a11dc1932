package analyzers

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
)

func gofmt() kind {
	const doc = `Reports code that gofmt would change, at the first such line of each declaration.

A byte order mark and CRLF line ends are let be. The fix formats the whole file.`
	return define("gofmt", doc, noOptions{}, checkFormat)
}

func checkFormat(_ noOptions, f *file) {
	content := bytes.TrimPrefix(f.Content, []byte("\ufeff"))
	formatted, err := format.Source(content)
	if err != nil {
		f.fail(fmt.Errorf("format %s: %w", f.Path, err))
		return
	}
	if first, _, _ := bytes.Cut(content, []byte("\n")); bytes.HasSuffix(first, []byte("\r")) {
		formatted = bytes.ReplaceAll(formatted, []byte("\n"), []byte("\r\n"))
	}
	if bytes.Equal(content, formatted) {
		return
	}
	start := f.Syntax.FileStart + token.Pos(len(f.Content)-len(content))
	fix := replace(span{start, start + token.Pos(len(content))}, string(formatted))
	reported := map[ast.Decl]bool{}
	for _, line := range changedLines(content, formatted, start) {
		if decl := f.Decl(line.pos); !reported[decl] {
			reported[decl] = true
			if len(reported) > 1 && len(reported)*len(formatted) > maxFixBytes {
				f.report(line, "not formatted as gofmt would")
				continue
			}
			f.reportFix(line, "not formatted as gofmt would", "run gofmt", fix)
		}
	}
}

// maxFixBytes bounds a file's fixes together. Each holds the whole file, and any one of them mends all.
const maxFixBytes = 16 << 20

// changedLines returns the lines of content that formatted lacks or, if lines
// were only moved, added or repeated, the first at which the two part.
func changedLines(content, formatted []byte, start token.Pos) []span {
	kept := map[string]bool{}
	for line := range bytes.Lines(formatted) {
		kept[string(line)] = true
	}
	var changed []span
	var parting span
	offset, same := 0, true
	for line := range bytes.Lines(content) {
		at := span{start + token.Pos(offset), start + token.Pos(offset+len(bytes.TrimRight(line, "\r\n")))}
		if !kept[string(line)] {
			changed = append(changed, at)
		}
		if same {
			parting, same = at, bytes.HasPrefix(formatted[offset:], line)
		}
		offset += len(line)
	}
	if len(changed) == 0 {
		return []span{parting}
	}
	return changed
}
