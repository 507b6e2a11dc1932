package mine

import (
	"fmt"
	"strings"

	"github.com/lore/lore/internal/platform/unidiff"
)

// The most code that a thread keeps in one field. The byte limit is for minified files.
const (
	maxLines = 40
	maxBytes = 16 << 10
)

// hunkText writes the hunk's last lines, with a header that fits them.
func hunkText(h unidiff.Hunk) string {
	cut := max(len(h.Lines)-maxLines, 0)
	dropped, kept := unidiff.Hunk{Lines: h.Lines[:cut]}, unidiff.Hunk{Lines: h.Lines[cut:]}
	span := func(side string, first int) string {
		before, _ := dropped.Side(side)
		lines, _ := kept.Side(side)
		if first += len(before); len(lines) == 0 {
			first = max(first-1, 0)
		}
		return fmt.Sprintf("%d,%d", first, len(lines))
	}
	body := excerpt(kept.Lines)
	if body == "" {
		return ""
	}
	return fmt.Sprintf("@@ -%s +%s @@\n%s", span(unidiff.Old, h.OldStart), span(unidiff.New, h.NewStart), body)
}

// excerpt joins lines, or returns "" if they are too many or too long to keep.
func excerpt(lines []string) string {
	text := strings.Join(lines, "\n")
	if len(lines) > maxLines || len(text) > maxBytes {
		return ""
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
