package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/match"
	"github.com/lore/lore/internal/lang/syntax"
)

// A treeRule is a pattern or an analyzer for the languages other than Go.
type treeRule interface {
	MayMatch(path string, content []byte) bool
	MayMatchIn(file *lang.File, start, end int) bool
}

func (c *convention) treeRule() treeRule {
	if c.treeAnalyzer != nil {
		return c.treeAnalyzer
	}
	return c.treePattern
}

// analyzeTree runs rules on a revision that is not Go. It parses the file only if it has some rule's words.
func (r *run) analyzeTree(rev *revision, active []*convention) analyzed {
	content, err := rev.read()
	if err != nil {
		return failAll(active, err)
	}
	if !syntax.Available {
		return failAll(active, syntax.ErrNoParser)
	}
	a := analyzed{failed: map[*convention]error{}, path: rev.path, content: content}
	// A file that was renamed, as from .js to .ts, is read at base in the language that it has now.
	path := rev.file.Path
	active = slices.DeleteFunc(slices.Clone(active), func(c *convention) bool { return !c.treeRule().MayMatch(path, content) })
	if len(active) == 0 {
		return a
	}
	var patterns []*match.Rule
	for _, c := range active {
		if c.treeAnalyzer == nil {
			patterns = append(patterns, c.treePattern)
		}
	}
	scan := match.Scan
	if len(patterns) < len(active) {
		scan = match.ScanWhole // An analyzer looks everywhere.
	}
	parsed, results, err := scan(patterns, path, content, rev.env(content))
	if err != nil {
		return failAll(active, err)
	}
	for _, c := range active {
		var err error
		if c.treeAnalyzer != nil {
			err = a.runTreeAnalyzer(c, parsed)
		} else {
			for _, m := range results[0].Matches {
				a.record(c, hitOf(parsed, m, c.Summary))
			}
			err, results = cmp.Or(results[0].Err, rev.unreadMacro(content, results[0].Unread)), results[1:]
		}
		if err = cmp.Or(err, rev.damage(parsed, c.treeRule())); err != nil {
			a.failed[c] = err
		}
	}
	return a
}

func (a *analyzed) runTreeAnalyzer(c *convention, parsed *lang.File) error {
	found, err := c.treeAnalyzer.Find(parsed)
	for _, h := range found {
		a.record(c, hitOf(parsed, h.Match, h.Message))
	}
	return err
}

func hitOf(parsed *lang.File, m match.Match, message string) hit {
	h := hit{start: m.Start, end: m.End, message: message, normal: m.Normal}
	if d, ok := parsed.Enclosing(m.Start); ok {
		h.declaration = d.Name
	}
	if m.Fix != nil {
		h.fix = &Fix{Text: m.Fix.Text, Edits: []Edit{}}
		for _, edit := range m.Fix.Edits {
			h.fix.Edits = append(h.fix.Edits, Edit{Start: edit.Start, End: edit.End, Text: edit.Text})
		}
	}
	return h
}

// damage returns an error if a rule could match in a declaration that does not parse.
// At head, one that the change left alone has nothing new, and so is no loss.
func (rev *revision) damage(parsed *lang.File, rule treeRule) error {
	if len(parsed.Damage) == 0 {
		return nil
	}
	lines := lang.LinesOf(parsed.Content)
	for _, d := range parsed.Damage {
		if (rev.old || touches(rev.file.File, lines.At(d.Start), lines.At(d.End))) && rule.MayMatchIn(parsed, d.Start, d.End) {
			return fmt.Errorf("does not parse: line %d; lines %d to %d were not checked", lines.At(d.At), lines.At(d.Start), lines.At(max(d.End-1, d.Start)))
		}
	}
	return nil
}

// unreadMacro returns an error if the change touched a macro that a rule could not see into.
func (rev *revision) unreadMacro(content []byte, unread []lang.Damage) error {
	if rev.old || len(unread) == 0 {
		return nil
	}
	lines := lang.LinesOf(content)
	for _, d := range unread {
		if first, last := lines.At(d.Start), lines.At(d.End-1); touches(rev.file.File, first, last) {
			return fmt.Errorf("a macro does not parse as code; lines %d to %d were not checked", first, last)
		}
	}
	return nil
}

// touches reports whether a change wrote any of some lines at head, or removed lines between them.
func touches(f change.File, first, last int) bool {
	return f.Status == change.Added || slices.ContainsFunc(f.Hunks, func(h change.Hunk) bool {
		return h.NewStart <= last && h.NewStart+h.NewLines > first
	})
}
