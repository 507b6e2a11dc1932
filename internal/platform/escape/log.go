// Package escape keeps untrusted text as text. Titles, paths, code and a model's
// words pass through it on their way to a terminal, a CI log or Markdown, where
// they could otherwise move the cursor, run a command or notify people.
//
// What it changes stays visible: a control character is spelled out, not dropped.
// HTML pages are left to html/template.
package escape

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Text makes s safe for a terminal or a CI log. It keeps tabs and line breaks,
// and always returns valid UTF-8. Applying it twice changes nothing more.
func Text(s string) string {
	var out strings.Builder
	for line := range strings.Lines(visible(strings.ReplaceAll(s, "\r\n", "\n"))) {
		out.WriteString(NoCommands(line))
	}
	return out.String()
}

// Line is like [Text], but joins the lines with spaces.
func Line(s string) string { return Text(oneLine(s)) }

func oneLine(s string) string {
	if !strings.Contains(s, "\n") {
		return s
	}
	var parts []string
	for line := range strings.Lines(s) {
		if line = strings.Trim(line, " \t\r\n"); line != "" {
			parts = append(parts, line)
		}
	}
	return strings.Join(parts, " ")
}

// visible spells out invalid bytes and the characters that act on a display or
// hide from it, other than tabs and line feeds. A log needs [Text].
func visible(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case size == 1 && (r == utf8.RuneError || hidden(r)):
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case hidden(r) && r > 0xffff:
			fmt.Fprintf(&out, `\U%08x`, r)
		case hidden(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

// hidden leaves out the zero-width joiners, which Persian and emoji need.
func hidden(r rune) bool {
	switch r {
	case '\t', '\n':
		return false
	case '\u200b', '\u2028', '\u2029', '\ufeff', '\ufffe', '\uffff':
		return true
	}
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r >= 0xe0000 && r <= 0xe007f
}

// NoCommands puts a backslash into what GitHub or GitLab would take for a log
// command. It is for a finished line with colours of its own, whose parts, each
// harmless, might join into a command.
func NoCommands(line string) string {
	// GitHub reads "::" after any leading space, and "##[" anywhere.
	if rest := strings.TrimLeftFunc(line, unicode.IsSpace); strings.HasPrefix(rest, "::") {
		line = line[:len(line)-len(rest)] + `\` + rest
	}
	line = strings.ReplaceAll(line, "##[", `##\[`)
	line = strings.ReplaceAll(line, "section_start:", `section_start\:`)
	return strings.ReplaceAll(line, "section_end:", `section_end\:`)
}

// Cut shortens s to at most limit code points, the last of them an ellipsis. It
// never parts a letter from its accent, or splits an emoji.
func Cut(s string, limit int) string {
	if utf8.RuneCountInString(s) <= limit {
		return s
	}
	if limit < 1 {
		return ""
	}
	rest, state := s, -1
	for {
		cluster, after, _, next := uniseg.FirstGraphemeClusterInString(rest, state)
		if limit -= utf8.RuneCountInString(cluster); limit < 1 {
			return s[:len(s)-len(rest)] + "…"
		}
		rest, state = after, next
	}
}
