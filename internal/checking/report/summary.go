package report

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

const nothingRan = "No convention ran, so nothing was checked"

// Status returns the description of the commit status: the summary and, where
// there is room, what blocks. It keeps to GitHub's 140 characters without emoji.
func Status(r Report) string {
	const limit = 140
	v := newView(r)
	text := v.summary()
	var blocking []string
	for _, f := range r.Result.Findings {
		if f.Blocks {
			blocking = append(blocking, f.Convention)
		}
	}
	if gaps := v.gaps(); len(blocking) > 0 {
		text += " See " + strings.Join(unique(blocking), ", ")
	} else if len(gaps) > 0 {
		text += " " + gaps[0].reason
	}
	return escape.Cut(strings.Map(func(r rune) rune {
		if r > 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, escape.Line(text)), limit)
}

// summary is the last line of a report: the verdict, the counts and the score.
func (v view) summary() string {
	r := v.Result
	levels, trials := map[rules.Severity]int{}, 0
	for _, f := range r.Findings {
		if f.Severity == rules.Error && !f.Blocks {
			trials++
		} else {
			levels[f.Severity]++
		}
	}
	var skipped []string
	for _, s := range r.Skipped {
		skipped = append(skipped, s.Convention)
	}
	var counts []string
	add := func(n int, text string) {
		if n > 0 {
			counts = append(counts, text)
		}
	}
	for _, severity := range []rules.Severity{rules.Error, rules.Warning, rules.Note} {
		add(levels[severity], english.Count(levels[severity], string(severity)))
	}
	add(trials, fmt.Sprintf("%d on trial", trials))
	add(len(r.Dismissed), fmt.Sprintf("%d dismissed", len(r.Dismissed)))
	add(len(r.Exemptions), english.Count(len(r.Exemptions), "exemption"))

	skips := ""
	if n := len(unique(skipped)); n > 0 {
		skips = fmt.Sprintf(", %d skipped", n)
	}
	found := cmp.Or(strings.Join(counts, ", "), "no findings")
	ran := english.Count(v.ran, "convention") + " ran" + skips
	switch {
	case v.idle() && skips != "":
		return fmt.Sprintf("%s (%s).", nothingRan, skips[2:])
	case v.idle():
		return nothingRan + "."
	case r.Verdict == check.Pass:
		return fmt.Sprintf("Passed: %s. %s. Score %d/100.", found, ran, r.Score)
	case r.Verdict == check.Fail:
		return fmt.Sprintf("Failed: %s. %s. Score %d/100.", found, ran, r.Score)
	case v.ran == 0:
		return "Incomplete: no convention ran."
	}
	return fmt.Sprintf("Incomplete: %s so far. %s. Score at most %d/100.", found, ran, r.Score)
}

func exemption(e check.Exemption) (where, what string) {
	what = string(e.Kind)
	if e.Convention != "" {
		what += " " + e.Convention
	}
	if e.Reason != "" {
		what += ": " + escape.Cut(e.Reason, maxMessage)
	}
	return place(check.Finding{Path: e.Path, Line: e.Line}), what
}

func dismissal(d check.Dismissed) string {
	text := d.Command + " by " + d.By
	if d.Reason != "" {
		text += ": " + escape.Cut(d.Reason, maxMessage)
	}
	return text
}
