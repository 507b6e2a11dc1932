package evidence

import (
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
)

// complete makes a file of lines that begin and end anywhere, with as much of
// the context above as will parse. start is where lines begin in it.
func complete(path, above, lines, below string) (source string, start int, ok bool) {
	for _, context := range contexts(above) {
		text, start := join(context, lines, below)
		if file, err := lang.CompleteAt(path, lang.Fragment{Code: text, Cut: true}); err == nil {
			return file.Text, file.Line + start - 1, true
		}
	}
	return "", 0, false
}

// contexts returns the tails of above that are worth trying, longest first.
func contexts(above string) []string {
	lines := strings.Split(above, "\n")
	from := 0
	for i, line := range lines {
		if strings.HasPrefix(line, "package ") {
			break
		}
		if line == "}" || line == ")" || strings.HasPrefix(line, "<script") {
			from = i + 1 // An earlier declaration ends here, or a Vue file's script begins.
		}
	}
	return slices.Compact([]string{
		strings.Join(lines[from:], "\n"),
		strings.Join(lines[max(from, len(lines)-4):], "\n"),
		"",
	})
}
