package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

const (
	maxLineLength = 1000    // code points of a line of code
	maxTextSize   = 8 << 10 // bytes of a description or a commit message
	maxListed     = 200     // files in the list of changed files
)

// blank stands for an empty text, so that the model has something to quote.
const blank = "(empty)"

// A part is one section of a prompt. Its text has no line numbers and no commit
// ids, so that a rebase does not change what is judged.
type part struct {
	sight   rules.Sight // empty for facts, which cannot be quoted
	heading string
	lines   []line
	path    string
	commit  string
	omitted string // what of it the model does not see
}

// A line is shown behind its mark, so that no text can pass for a heading.
type line struct {
	mark   byte
	text   string
	number int    // at head; for a removed line, of the line that follows it
	path   string // in the list of changed files
	decl   string // the enclosing Go declaration
}

// The marks. Prose and lists are quoted as in mail.
const (
	added     = '+'
	removed   = '-'
	unchanged = ' '
	gap       = '@'
	prose     = '>'
)

func render(parts []*part) string {
	var b strings.Builder
	for _, p := range parts {
		b.WriteString("## " + escape.Line(p.heading) + "\n")
		for _, l := range p.lines {
			b.WriteByte(l.mark)
			if l.mark == prose && l.text != "" {
				b.WriteByte(' ')
			}
			b.WriteString(l.text + "\n")
		}
	}
	return b.String()
}

func size(parts []*part) (n int) {
	for _, p := range parts {
		n += len(p.heading)
		for _, l := range p.lines {
			n += len(l.text) + 2
		}
	}
	return n
}

// union keeps the order, and each part once.
func union(a, b []*part) []*part {
	all := slices.Clone(a)
	for _, p := range b {
		if !slices.Contains(all, p) {
			all = append(all, p)
		}
	}
	return all
}

// fit returns the longest run of parts, from the first, that stays within a size.
func fit(parts []*part, limit int) []*part {
	for i := range parts {
		if limit -= size(parts[i : i+1]); limit < 0 {
			return parts[:i]
		}
	}
	return parts
}

// readMetadata prepares the parts that all conventions share. Git words merges,
// reverts and fixups, so their messages are not judged.
func (h *hearing) readMetadata() {
	h.metadata = map[rules.Sight][]*part{}
	if title, _ := h.change.BareTitle(); h.change.Unknown&change.Title == 0 {
		h.metadata[rules.SeesTitle] = []*part{h.textPart(rules.SeesTitle, "Title", title)}
	}
	if h.change.Unknown&change.Description == 0 {
		h.metadata[rules.SeesDescription] = []*part{h.textPart(rules.SeesDescription, "Description", h.change.Description)}
	}
	for _, commit := range h.change.Commits {
		if commit.Kind == change.Normal {
			h.metadata[rules.SeesCommits] = append(h.metadata[rules.SeesCommits], h.commitPart(commit))
		}
	}
}

func (h *hearing) commitPart(commit change.Commit) *part {
	p := h.textPart(rules.SeesCommits, "Commit message", commit.Subject+"\n\n"+commit.Body)
	p.commit = commit.SHA
	return p
}

func (h *hearing) textPart(sight rules.Sight, heading, text string) *part {
	p := &part{sight: sight, heading: heading}
	// Cutting comes last, or half a secret would no longer look like one.
	text = h.client.Redact(strings.TrimSpace(text[:min(len(text), 2*maxTextSize)]))
	if len(text) > maxTextSize {
		text = text[:maxTextSize]
		p.omitted = fmt.Sprintf("the model saw only the first %d KiB of a %s", maxTextSize>>10, strings.ToLower(heading))
	}
	if text == "" {
		text = blank
	}
	for _, l := range splitLines(text) {
		p.lines = append(p.lines, line{mark: prose, text: clean(l)})
	}
	return p
}

func (h *hearing) treePart(files []change.File) *part {
	p := &part{sight: rules.SeesTree, heading: "Changed files"}
	for _, f := range files[:min(len(files), maxListed)] {
		p.lines = append(p.lines, line{mark: prose, text: escape.Line(f.Path) + " (" + status(f) + ")", path: f.Path})
	}
	if len(files) > maxListed {
		p.heading += fmt.Sprintf(" (the first %d of %d)", maxListed, len(files))
		p.omitted = fmt.Sprintf("the model saw the names of only %d of the %d changed files", maxListed, len(files))
	}
	return h.shared(p)
}

// shared returns the first part that reads like p, so that a screen holds it once.
func (h *hearing) shared(p *part) *part {
	text := render([]*part{p})
	if h.made[text] == nil {
		h.made[text] = p
	}
	return h.made[text]
}

func status(f change.File) string {
	if f.Status == change.Renamed {
		return "renamed from " + escape.Line(f.OldPath)
	}
	return string(f.Status)
}

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(strings.TrimPrefix(text, "\ufeff"), "\n"), "\n")
}

// clean makes a line valid UTF-8 that is one line for every reader, with its columns where they were.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || r == '\u0085' || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, strings.TrimSuffix(text, "\r"))
}
