package check

import (
	"bytes"
	"regexp"
	"strings"
)

func isVendored(path string) bool { return vendorFolder(path) != "" }

// vendorFolder returns the folder of vendored code that holds a path, or "".
func vendorFolder(path string) string {
	for _, name := range []string{"vendor", "node_modules"} {
		if i := strings.Index("/"+path, "/"+name+"/"); i >= 0 {
			return path[:i+len(name)]
		}
	}
	return ""
}

var (
	// generatedMarker is https://go.dev/s/generatedcode, in any comment syntax.
	generatedMarker = regexp.MustCompile(`^(//|#|--|;|/\*|<!--) Code generated .* DO NOT EDIT\.( ?\*/| ?-->)?$`)
	commentLine     = regexp.MustCompile(`^\s*(//|#|--|;|<!--|$)`)
)

// isGenerated looks for the marker above the first line that is not a comment.
func isGenerated(content []byte) bool {
	if !bytes.Contains(content[:min(len(content), 64<<10)], []byte(" DO NOT EDIT.")) {
		return false
	}
	inBlock := false
	for line := range bytes.Lines(bytes.TrimPrefix(content, []byte("\ufeff"))) {
		line = bytes.TrimRight(line, "\r\n")
		switch {
		case generatedMarker.Match(line):
			return true
		case inBlock || bytes.HasPrefix(bytes.TrimSpace(line), []byte("/*")):
			inBlock = !bytes.Contains(line, []byte("*/"))
		case !commentLine.Match(line):
			return false
		}
	}
	return false
}

// isBinary is git's test.
func isBinary(content []byte) bool {
	return bytes.IndexByte(content[:min(len(content), 8000)], 0) >= 0
}
