package judge

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// minQuote is the fewest bytes that count as a quote, unless they are a whole line.
const minQuote = 4

// raise makes a finding of each objection that the change bears out.
func (h *hearing) raise(q *question) {
	objections := q.verdict.Objections
	if len(objections) == 0 {
		h.skipQuestion(q, check.NoModel, "the model objected without quoting the change, so its verdict was dropped")
	}
	for _, o := range objections[:min(len(objections), maxObjections)] {
		at, found := locate(q.parts, o.Quote)
		if !found {
			h.skipQuestion(q, check.NoModel, "the model quoted text that is not in the change, so its verdict was dropped")
			continue
		}
		f := at.finding(q.convention)
		if q.candidate != nil {
			f = *q.candidate
		} else if cause, found := locate(q.parts, o.Cause); !at.changed && (!found || !cause.changed || cause.part.sight != rules.SeesDiff) {
			h.skipQuestion(q, check.NoModel, "the model objected to a line that the change left alone, so its verdict was dropped")
			continue
		}
		f.Model = h.client.Model().ConfirmName
		if !h.misquotes(q, o.Reason) {
			f.Message = strings.TrimSpace(f.Message + " " + escape.Cut(escape.Line(h.client.Redact(o.Reason)), maxReason))
		}
		if at.rivals > 0 && q.candidate == nil && f.Path != "" {
			f.Message += fmt.Sprintf(" (The model's quote also fits %s of the change.)", english.Count(at.rivals, "other line"))
		}
		if !slices.ContainsFunc(h.ruling.Findings, func(g check.Finding) bool {
			return g.Convention == f.Convention && g.Path == f.Path && g.Line == f.Line && g.Commit == f.Commit &&
				g.Text == f.Text && g.Fingerprint == f.Fingerprint
		}) {
			h.ruling.Findings = append(h.ruling.Findings, f)
		}
	}
}

var speech = lazy.Regexp(`(?i)\b(said|wrote|asked|commented|noted|reviewers?|maintainers?)\b`)

// misquotes reports whether a reason puts words in someone's mouth that the model was not shown.
func (h *hearing) misquotes(q *question, reason string) bool {
	r := h.confirmRequest(q)
	return speech().MatchString(reason) && !english.QuotesFrom(reason, r.System+r.Prompt)
}

// A place is where a quote starts.
type place struct {
	part    *part
	line    line
	column  int
	changed bool // the quote touches something other than an unchanged line
	whole   bool // the quote starts its line and ends it
	rivals  int  // the other lines that it fits as well
}

// finding objects to a whole line, title or subject, so that its fingerprint
// does not depend on which words the model chose to quote.
func (at place) finding(c rules.Convention) check.Finding {
	f := check.Finding{Convention: c.ID, Message: c.Summary, Text: strings.TrimSpace(at.line.text), Source: at.line.text}
	switch at.part.sight {
	case rules.SeesDiff:
		f.Path, f.Line, f.Declaration = at.part.path, at.line.number, at.line.decl
		if at.line.mark == removed {
			f.Source = ""
		} else {
			f.Column = at.column
		}
	case rules.SeesTree:
		f.Path, f.Text, f.Source = at.line.path, "", ""
	case rules.SeesCommits:
		subject := at.part.lines[0].text
		f.Part, f.Commit, f.Text, f.Source = "commit", at.part.commit, subject, subject
	default:
		// With a text, one dismissal would clear every later change that has none.
		if f.Part = string(at.part.sight); f.Text == blank {
			f.Text, f.Source = "", ""
		}
	}
	return f
}

// locate finds a quote, whatever its white space. It forgives the marks,
// quotation marks and ellipses that models put around one, but no other word.
func locate(parts []*part, quote string) (place, bool) {
	quote = quote[:min(len(quote), maxPartSize)]
	trimmed := strings.Trim(quote, " \n\"'`“”….")
	for _, form := range []string{quote, unmark(quote), trimmed, unmark(trimmed)} {
		var places []place
		for _, p := range parts {
			places = append(places, p.find(squeeze(form))...)
		}
		if len(places) == 0 {
			continue
		}
		best := slices.MaxFunc(places, func(a, b place) int { return a.rank() - b.rank() })
		type spot struct {
			path string
			line int
		}
		equals := map[spot]bool{}
		for _, at := range places {
			if at.rank() == best.rank() {
				equals[spot{at.part.path, at.line.number}] = true
			}
		}
		best.rivals = len(equals) - 1
		return best, true
	}
	return place{}, false
}

func unmark(quote string) (bare string) {
	for l := range strings.Lines(quote) {
		bare += strings.TrimLeft(l, " +->")
	}
	return bare
}

// rank prefers, of several places, what the change wrote, and then a line that says no more than the quote.
func (at place) rank() int {
	rank := 2 * strings.IndexByte(string([]byte{unchanged, removed, prose, added}), at.line.mark)
	if at.whole {
		rank++
	}
	return rank
}

// find returns every place of a squeezed quote, in the text after the change and in the text before it.
func (p *part) find(quote string) (places []place) {
	if p.sight == "" || quote == "" {
		return nil
	}
	for _, hidden := range []byte{removed, added} {
		var text strings.Builder
		var lines []line
		var starts []int
		for _, l := range p.lines {
			if squeezed := squeeze(l.text); l.mark == gap {
				text.WriteByte('\n') // No quote reaches across a gap.
			} else if l.mark != hidden && squeezed != "" {
				lines, starts = append(lines, l), append(starts, text.Len())
				text.WriteString(squeezed)
			}
		}
		for from := 0; ; {
			i := strings.Index(text.String()[from:], quote)
			if i < 0 {
				break
			}
			first, _ := slices.BinarySearch(starts, from+i+1)
			end, _ := slices.BinarySearch(starts, from+i+len(quote))
			l := lines[first-1]
			if len(quote) >= minQuote || squeeze(l.text) == quote {
				changed := slices.ContainsFunc(lines[first-1:end], func(l line) bool { return l.mark != unchanged })
				offset := from + i - starts[first-1]
				whole := offset == 0 && len(quote) >= len(squeeze(l.text))
				places = append(places, place{part: p, line: l, column: column(l.text, offset), changed: changed, whole: whole})
			}
			from += i + len(quote)
		}
	}
	return places
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), "") }

// column turns an offset in the squeezed text into a column of the text.
func column(text string, offset int) int {
	n := 0
	for _, r := range text {
		if n++; !unicode.IsSpace(r) {
			if offset -= utf8.RuneLen(r); offset < 0 {
				break
			}
		}
	}
	return n
}
