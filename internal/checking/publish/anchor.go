package publish

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
)

const maxSuggestion = 4000 // bytes

// anchor says where in the diff a finding is.
func (p *publisher) anchor(f check.Finding) *forge.Anchor {
	at := &forge.Anchor{Commit: p.Request.HeadSHA}
	i := slices.IndexFunc(p.Change.Files, func(file change.File) bool { return file.Path == f.Path })
	if i < 0 {
		return at
	}
	file := p.Change.Files[i]
	if at.Path, at.OldPath = file.Path, file.OldPath; f.Line == 0 || file.Status == change.Deleted {
		return at
	}
	at.Line = f.Line
	at.OldLine, _ = file.OldLine(f.Line)
	if f.Fix != nil && len(f.Fix.Edits) > 0 {
		if content, err := fs.ReadFile(p.Change.Head, f.Path); err == nil {
			at.Suggestion, at.EndLine = suggest(string(content), f)
		}
	}
	return at
}

// suggest returns a finding's lines as its fix leaves them, and the last of those
// lines. There is none for a fix that also edits elsewhere, as in adding an
// import: half of it would not compile.
func suggest(content string, f check.Finding) (text string, last int) {
	var start, end int
	for line := range strings.Lines(content) {
		if last++; last <= f.Line {
			start = end
		}
		if end += len(line); last >= max(f.Line, f.EndLine) {
			break
		}
	}
	for _, e := range slices.SortedStableFunc(slices.Values(f.Fix.Edits), func(a, b check.Edit) int { return cmp.Compare(a.Start, b.Start) }) {
		if e.Start < start || e.End < e.Start || e.End > end {
			return "", 0
		}
		text, start = text+content[start:e.Start]+e.Text, e.End
	}
	// What a comment cannot show exactly must not be applied from one.
	if text += content[start:end]; last < f.Line || len(text) > maxSuggestion || escape.Text(text) != text {
		return "", 0
	}
	return text, last
}
