// Package generated tells which files a tool wrote: by a marker in their opening
// comments, by their names, or by what .gitattributes says of them.
package generated

import (
	"bytes"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// maxHeader bounds how far into a file a marker may stand.
const maxHeader = 64 << 10

var (
	// goMarker is https://go.dev/s/generatedcode, in any comment syntax.
	goMarker = lazy.Regexp(`^(//|#|--|;|/\*|<!--) Code generated .* DO NOT EDIT\.( ?\*/| ?-->)?$`)

	commentLine = lazy.Regexp(`^\s*(//|#|--|;|<!--|<\?(xml|php)\b|$)`)
	tag         = lazy.Regexp(`(^|[\s*/#])(@generated\b|<auto-?generated\b)`)

	// A claim is about the file itself. "Keys are generated at start-up" is none.
	claim = lazy.Regexp(`(?i)^\W*((warning|note|important|do not (edit|modify))\W+)*` +
		`((this|the following) (file|code|class|module)( is| was| has been)?|this is an?|file|code)? ?` +
		`(automatically |auto-? ?|machine[- ])?generated\b`)
	warning = lazy.Regexp(`(?i)\b(do not|don't|never) (manually |directly )?(edit|modify|change)\b|changes .*will be (lost|overwritten)`)
)

// ByGoMarker reports whether the opening comments hold Go's marker, "Code generated … DO NOT EDIT."
func ByGoMarker(content []byte) bool {
	if !bytes.Contains(content[:min(len(content), maxHeader)], []byte(" DO NOT EDIT.")) {
		return false
	}
	for line := range header(content) {
		if goMarker().Match(line) {
			return true
		}
	}
	return false
}

// ByOtherMarker reports whether a file is marked as other ecosystems do it: it is
// minified, or its opening comments say @generated, or that it is generated and
// must not be edited. A Go file has Go's marker or none.
//
// A lock file never counts, since rules are written about what it lists.
func ByOtherMarker(name string, content []byte) bool {
	switch {
	case path.Ext(name) == ".go" || isLockFile(name):
		return false
	case slices.ContainsFunc([]string{".min.js", ".min.mjs", ".min.css", ".js.map", ".css.map"}, func(end string) bool { return strings.HasSuffix(name, end) }):
		return true
	}
	start := content[:min(len(content), 4<<10)]
	if !bytes.Contains(start, []byte("enerated")) && !bytes.Contains(start, []byte("ENERATED")) {
		return false
	}
	claimed, warned := false, false
	for line := range header(start) {
		if tag().Match(line) {
			return true
		}
		claimed = claimed || claim().Match(line)
		warned = warned || warning().Match(line)
	}
	return claimed && warned
}

func isLockFile(name string) bool {
	base := path.Base(name)
	return strings.HasSuffix(base, ".lock") || strings.Contains(base, "-lock.") || base == "go.sum"
}

// header yields the lines above the first that is not a comment.
func header(content []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		inBlock := false
		for line := range bytes.Lines(bytes.TrimPrefix(content, []byte("\ufeff"))) {
			line = bytes.TrimRight(line, "\r\n")
			if inBlock || bytes.HasPrefix(bytes.TrimSpace(line), []byte("/*")) {
				inBlock = !bytes.Contains(line, []byte("*/"))
			} else if !commentLine().Match(line) {
				return
			}
			if !yield(line) {
				return
			}
		}
	}
}
