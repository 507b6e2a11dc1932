package review

import (
	"strings"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/internal/platform/lazy"
)

// An Edit is what the commented code became, or what the reviewer suggested it become.
type Edit struct {
	Known     bool
	Suggested bool
	// Before and After are the whole run of changed lines, which may hold unrelated work.
	Before, After string
	// Became is the part of After that stands where the commented lines stood.
	// Aligned is false when the run was rewritten beyond recognition.
	Became  string
	Aligned bool
}

var suggestion = lazy.Regexp("(?s)```suggestion[^\n]*\n(.*?)\r?\n?[ \t]*```")

func editOf(r *Comment, t history.Thread) Edit {
	if m := suggestion().FindStringSubmatch(r.Body); m != nil {
		after := firstLines(strings.ReplaceAll(m[1], "\r\n", "\n"), maxLines)
		return Edit{Known: true, Suggested: true, Before: r.Lines, After: after, Became: after, Aligned: true}
	}
	if t.Before == "" && t.After == "" {
		return Edit{}
	}
	e := Edit{Known: true, Before: firstLines(t.Before, maxLines), After: firstLines(t.After, maxLines)}
	if e.After == "" || e.Small() {
		e.Became, e.Aligned = e.After, true
	}
	if strings.Contains(e.Before, "\n") && !strings.Contains(r.Lines, "\n") {
		if line, ok := nearestLine(r.Lines, e.After); ok {
			e.Became, e.Aligned = line, true
		}
	}
	return e
}

// Small reports whether the edit is so short that it is unlikely to hold unrelated work.
func (e Edit) Small() bool {
	return e.Known && strings.Count(e.Before, "\n") < 6 && strings.Count(e.After, "\n") < 6
}

// nearestLine returns the line of text that shares the most tokens with line, if it shares more than half.
func nearestLine(line, text string) (nearest string, ok bool) {
	want := codetext.Tokens(line)
	best := 0.5
	for other := range strings.SplitSeq(text, "\n") {
		got := codetext.Tokens(other)
		gone, _ := codetext.Difference(want, got)
		if share := 2 * float64(len(want)-len(gone)) / float64(len(want)+len(got)+1); share > best {
			best, nearest, ok = share, other, true
		}
	}
	return nearest, ok
}

// Narrow returns the smallest part of the edit that is known to hold the commented lines.
func (e Edit) Narrow(commented string) (before, after string) {
	if e.Aligned && e.Became != e.After {
		return commented, e.Became
	}
	return e.Before, e.After
}
