package escape

import (
	"net/url"
	"strings"
)

// gap is a zero-width space. Forges find mentions and addresses after they have
// undone backslash escapes, so only a character in between stops them.
const gap = "&#8203;"

// Markdown makes s one line of plain text in GitHub's and GitLab's Markdown: no
// HTML, link, image, mention, reference or quick action. It may start a line or
// fill a table cell. Simple `code spans` are kept.
func Markdown(s string) string {
	s = strings.TrimSpace(visible(oneLine(s)))
	var out strings.Builder
	for i := 0; i < len(s); i++ {
		c, before, after := s[i], s[:i], s[i+1:]
		if c == '`' && !strings.HasSuffix(before, "`") {
			if code, _, closed := strings.Cut(after, "`"); closed && code != "" && !strings.ContainsAny(code, "<@|") {
				out.WriteString("`" + code + "`")
				i += len(code) + 1
				continue
			}
		}
		switch {
		case c == '<':
			out.WriteString("&lt;")
		case c == '>':
			out.WriteString("&gt;")
		case c == '&':
			out.WriteString("&amp;")
		case c == '_' && i > 0 && after != "" && isWord(s[i-1]) && isWord(after[0]): // No emphasis starts inside a word.
			out.WriteByte(c)
		case strings.IndexByte("\\`*_[]|~#$", c) >= 0,
			i == 0 && strings.IndexByte("/-+=:", c) >= 0,
			(c == '.' || c == ')') && i > 0 && i < 10 && strings.Trim(before, "0123456789") == "":
			out.WriteString(`\` + string(c))
		default:
			out.WriteByte(c)
		}
		switch {
		case c == '@',
			strings.IndexByte("#!&%$", c) >= 0 && after != "" && isDigit(after[0]),
			c == ':' && strings.HasPrefix(after, "//"),
			strings.HasPrefix(after, ".") && strings.EqualFold(s[max(i-2, 0):i+1], "www"):
			out.WriteString(gap)
		}
	}
	return NoCommands(out.String())
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isWord(c byte) bool  { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z' }

// Code returns s as a code span of one line. It is not safe in a table cell.
func Code(s string) string {
	if s = Line(s); strings.TrimSpace(s) == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestTicks(s)+1)
	if len(ticks) > 1 || s[0] == ' ' && s[len(s)-1] == ' ' {
		s = " " + s + " "
	}
	return ticks + s + ticks
}

// Fence returns s as a fenced block, ending in a line break. The caller puts a
// blank line before it, and vouches for the language.
func Fence(language, s string) string {
	s = Text(strings.TrimSuffix(strings.TrimSuffix(s, "\n"), "\r"))
	ticks := strings.Repeat("`", max(longestTicks(s)+1, 3))
	block := ticks + language + "\n" + s + "\n" + ticks
	// Older GitLab finds quick actions at the start of any line of a block that it
	// fails to recognise. Markdown takes a fence's indent off its content again.
	for line := range strings.Lines(s) {
		if len(line) > 1 && line[0] == '/' && isWord(line[1]) {
			return " " + strings.ReplaceAll(block, "\n", "\n ") + "\n"
		}
	}
	return block + "\n"
}

func longestTicks(s string) int {
	longest, run := 0, 0
	for _, c := range []byte(s) {
		if run++; c != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// Link returns a Markdown link, or only the label if address is not a [URL].
func Link(label, address string) string {
	if address = URL(address); address == "" {
		return Markdown(label)
	}
	return "[" + Markdown(label) + "](" + address + ")"
}

// URL returns an HTTP address without credentials, and with whatever could end
// a link or a line percent-encoded. For anything else it returns "".
func URL(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" {
		return ""
	}
	u.User = nil
	var out []byte
	for _, c := range []byte(u.String()) {
		if c <= ' ' || c > '~' || strings.IndexByte("\"'()<>[\\]`|", c) >= 0 {
			const digits = "0123456789ABCDEF"
			out = append(out, '%', digits[c>>4], digits[c&15])
		} else {
			out = append(out, c)
		}
	}
	return string(out)
}
