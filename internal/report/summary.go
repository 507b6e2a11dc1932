package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/english"
	"github.com/lore/lore/internal/inert"
	"github.com/lore/lore/rules"
)

const nothingRan = "No convention ran, so nothing was checked"

// Summary returns the last line of a report: the verdict, the counts and the score.
func Summary(r Report) string { return newView(r).summary() }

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
	return inert.Cut(strings.Map(func(r rune) rune {
		if r > 0xffff {
			return unicode.ReplacementChar
		}
		return r
	}, inert.Line(text)), limit)
}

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

// A skipGroup is the skips that have one cause. A file that does not parse is
// one line in a report, however many conventions it stops.
type skipGroup struct {
	code        check.SkipCode
	reason      string
	blocks      bool
	conventions []string
	paths       []string
}

// skips groups the skips, those that block first.
func (v view) skips() []skipGroup {
	var groups []skipGroup
	index := map[check.Skip]int{}
	for _, s := range v.Result.Skipped {
		cause := check.Skip{Code: s.Code, Reason: s.Reason, Blocks: s.Blocks}
		if _, seen := index[cause]; !seen {
			index[cause] = len(groups)
			groups = append(groups, skipGroup{code: s.Code, reason: inert.Cut(s.Reason, maxMessage), blocks: s.Blocks})
		}
		g := &groups[index[cause]]
		if s.Convention != "" {
			g.conventions = append(g.conventions, s.Convention)
		}
		if s.Path != "" {
			g.paths = append(g.paths, s.Path)
		}
	}
	var blocking, others []skipGroup
	for _, g := range groups {
		if g.conventions, g.paths = unique(g.conventions), unique(g.paths); g.blocks {
			blocking = append(blocking, g)
		} else {
			others = append(others, g)
		}
	}
	if len(blocking) == 0 && v.Result.Verdict != check.Pass && v.Result.Verdict != check.Fail {
		reason := cmp.Or(strings.Join(v.Result.Notes, "; "), "the check could not finish")
		blocking = []skipGroup{{code: check.CouldNotCheck, reason: inert.Cut(reason, maxMessage), blocks: true}}
	}
	return append(blocking, others...)
}

// gaps returns the skips that make the check incomplete.
func (v view) gaps() []skipGroup {
	return slices.DeleteFunc(v.skips(), func(g skipGroup) bool { return !g.blocks })
}

// what names the conventions.
func (g skipGroup) what() string { return cmp.Or(some(g.conventions, 12), "the change") }

// why gives the reason, after the files unless it names them itself.
func (g skipGroup) why() string {
	if len(g.paths) == 0 || len(g.paths) == 1 && strings.Contains(g.reason, g.paths[0]) {
		return g.reason
	}
	return some(g.paths, 5) + ": " + g.reason
}

func (g skipGroup) String() string { return "could not check " + g.what() + ": " + g.why() }

// gapFile is where a format that needs a path shows a group.
func (v view) gapFile(g skipGroup) string {
	return v.file(cmp.Or(g.paths...), cmp.Or(g.conventions...))
}

func some(list []string, limit int) string {
	if len(list) <= limit {
		return strings.Join(list, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(list[:limit], ", "), len(list)-limit)
}

func exemption(e check.Exemption) (where, what string) {
	what = string(e.Kind)
	if e.Convention != "" {
		what += " " + e.Convention
	}
	if e.Reason != "" {
		what += ": " + inert.Cut(e.Reason, maxMessage)
	}
	return place(check.Finding{Path: e.Path, Line: e.Line}), what
}

func dismissal(d check.Dismissed) string {
	text := d.Command + " by " + d.By
	if d.Reason != "" {
		text += ": " + inert.Cut(d.Reason, maxMessage)
	}
	return text
}

func spend(s check.Spend) string {
	return fmt.Sprintf("%s, %d tokens in, %d out, $%.4f", english.Count(s.Calls, "call"), s.InputTokens, s.OutputTokens, s.CostUSD)
}
