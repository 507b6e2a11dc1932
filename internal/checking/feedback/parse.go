package feedback

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/lazy"
)

// The limits on one comment. Lengths are in code points.
const (
	maxCommands = 50
	maxReason   = 1000
	maxID       = 100
)

const prefix = "/lore"

// A line is one command as it was typed.
type line struct {
	verb       Verb
	convention string
	reason     string
	problem    string // why it cannot be obeyed, if so
}

// parse finds the lines that start with /lore and that a reader sees as the
// writer's own words. Where Markdown is in doubt, a line does not count.
func parse(body string) []line {
	var (
		lines []line
		page  page
	)
	if !strings.Contains(body, prefix) {
		return nil
	}
	for text := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(body), "\n") {
		bare := strings.TrimLeft(text, " ")
		if word, rest := cutWord(bare); word == prefix && strings.HasPrefix(bare, prefix) && len(text)-len(bare) < 4 && !page.hidden() {
			l := parseLine(rest)
			if page.quoting || page.ticks != "" {
				l.problem = "it runs on from a quotation or a code span; leave a blank line before it"
			}
			if lines = append(lines, l); len(lines) == maxCommands {
				break
			}
		}
		page.read(text)
	}
	return lines
}

func parseLine(text string) line {
	word, rest := cutWord(text)
	l := line{verb: Verb(strings.ToLower(word))}
	if !slices.Contains([]Verb{Skip, Dismiss, Teach, Retire}, l.verb) {
		return line{problem: "want skip, dismiss, teach or retire after /lore"}
	}
	usage := spell(l.verb, "sentence")
	if l.verb != Teach {
		usage = spell(l.verb, "ID reason")
		word, rest = cutWord(rest)
		// Reports show an id in brackets or as code, and people copy that.
		l.convention = strings.ReplaceAll(strings.Trim(strings.ToLower(word), "`[]\"':,;."), "`", "")
	}
	l.reason = escape.Cut(strings.TrimSpace(strings.ToValidUTF8(rest, "\uFFFD")), maxReason)
	if l.verb != Teach && l.convention == "" || !strings.ContainsFunc(l.reason, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		l.problem = "it is incomplete; write `" + usage + "` on one line"
	}
	return l
}

func spell(verb Verb, rest string) string {
	return strings.TrimSpace(prefix + " " + string(verb) + " " + rest)
}

func cutWord(text string) (word, rest string) {
	text = strings.TrimLeftFunc(text, unicode.IsSpace)
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// A page follows what is open at the start of each line of Markdown.
type page struct {
	fence   string // what opened a code block, or GitLab's >>> quotation
	indent  int    // of that fence
	comment bool   // in <!-- -->
	tags    int    // how many HTML quotations and code blocks are open
	quoting bool   // the paragraph is a quotation, which takes in unmarked lines
	ticks   string // what opened a code span in this paragraph
}

func (p *page) hidden() bool { return p.fence != "" || p.comment || p.tags > 0 }

var (
	opening = lazy.Regexp("^((?:[ \t]|[-*+][ \t]|[0-9]+[.)][ \t])*)(?:(`{3,})[^`]*$|(~{3,})|(>{3,})[ \t]*$|(>))")
	inline  = lazy.Regexp("(?i)\\\\.|`+|<!--|-->|</?(?:blockquote|pre|code|q|samp|kbd|tt|del|script|style|textarea)(?:[ \t>]|$)")
)

func (p *page) read(text string) {
	bare := strings.TrimSpace(text)
	if p.fence != "" {
		indent := len(strings.ReplaceAll(text[:len(text)-len(strings.TrimLeft(text, " \t"))], "\t", "    "))
		if strings.HasPrefix(bare, p.fence) && strings.Trim(bare, p.fence[:1]) == "" && indent < p.indent+4 {
			p.fence = ""
		}
		return
	}
	if bare == "" {
		p.quoting, p.ticks = false, ""
		return
	}
	if m := opening().FindStringSubmatch(text); m != nil && !p.comment {
		p.fence, p.quoting, p.ticks = m[2]+m[3]+m[4], m[5] != "", ""
		if p.indent = 0; len(m[1]) >= 4 || strings.TrimSpace(m[1]) != "" { // in a list
			p.indent = len(m[1])
		}
		return
	}
	for _, token := range inline().FindAllString(text, -1) {
		switch {
		case p.comment:
			p.comment = token != "-->"
		case p.ticks != "":
			if token == p.ticks {
				p.ticks = ""
			}
		case token[0] == '`':
			p.ticks = token
		case token == "<!--":
			p.comment = true
		case strings.HasPrefix(token, "</"):
			p.tags = max(p.tags-1, 0)
		case token[0] == '<':
			p.tags++
		}
	}
}
