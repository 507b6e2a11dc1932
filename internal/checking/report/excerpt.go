package report

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
)

const (
	tab          = "    "
	excerptWidth = 120 // terminal cells
	excerptLead  = 40  // of those, what is kept before the marker on a longer line
)

// excerpt returns a finding's line as a terminal should show it, and the cell
// and width of the marker under it. Without a column, it marks the whole line.
func excerpt(f check.Finding) (line string, indent, width int) {
	source, _, _ := strings.Cut(f.Source, "\n")
	source = strings.TrimRight(source, " \t\r")
	if source == "" {
		return "", 0, 0
	}
	// A very long line comes cut, perhaps before the finding.
	if text, _, _ := strings.Cut(f.Text, "\n"); text != "" && strings.HasSuffix(source, "…") && offset(source, f.Column+1) == len(source) {
		source, f = "…"+text+"…", check.Finding{Column: 2, EndColumn: 2 + utf8.RuneCountInString(text)}
	}
	start, end := len(source)-len(strings.TrimLeft(source, " \t")), len(source)
	if f.Column > 0 {
		start = offset(source, f.Column)
		if f.EndLine <= f.Line {
			end = max(offset(source, f.EndColumn), offset(source, f.Column+1))
		}
	}
	// Escaping changes widths, so the prefixes are measured after it.
	line = display(source)
	start = len(display(source[:start]))
	end = max(len(display(source[:end])), start)

	if cells(line) > excerptWidth {
		if lead := cells(line[:start]); cells(line[:end]) > excerptWidth && lead > excerptLead {
			drop := len(fit(line[:start], lead-excerptLead))
			shift := drop - len("…")
			line, start, end = "…"+line[drop:], start-shift, end-shift
		}
		if kept := fit(line, excerptWidth); kept != line {
			line, start, end = kept+"…", min(start, len(kept)), min(end, len(kept))
		}
	}
	return line, cells(line[:start]), max(cells(line[start:end]), 1)
}

// offset turns a column into a byte offset; an invalid byte counts as one column.
func offset(s string, column int) int {
	for i := range s {
		if column--; column <= 0 {
			return i
		}
	}
	return len(s)
}

func display(s string) string { return escape.Text(strings.ReplaceAll(s, "\t", tab)) }

func cells(s string) int { return uniseg.StringWidth(s) }

// fit returns the longest prefix of s that takes at most width cells.
func fit(s string, width int) string {
	rest, state := s, -1
	for rest != "" {
		_, after, w, next := uniseg.FirstGraphemeClusterInString(rest, state)
		if width -= w; width < 0 {
			break
		}
		rest, state = after, next
	}
	return s[:len(s)-len(rest)]
}
