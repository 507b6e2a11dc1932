package derive

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/platform/codetext"
)

// A touch is an edit, narrowed to the lines that were objected to.
type touch struct {
	Edit
	index         int
	before, after []line
	objected      []*line // in before
	gone          []*line // those of before that the edit changed there, the objected ones included
	came          []*line // what it wrote there
}

// A line is one line of a text, as a rule on lines sees it.
type line struct {
	lexical.Line
	text    string
	number  int
	changed bool
	prose   bool  // it is a line of a document
	movedTo int   // its number after the edit, if it did not change
	became  *line // the line that it was touched up into, if it was not rewritten
}

// maxObjected bounds the lines of one edit that rules are derived from.
const maxObjected = 12

func newTouch(index int, e Edit) *touch {
	t := &touch{Edit: e, index: index, before: linesOf(e.Path, e.Before), after: linesOf(e.Path, e.After)}
	var hunks []change.Hunk
	if !e.Unknown {
		hunks = change.Diff(ended(e.Before), ended(e.After))
	}
	for _, h := range hunks {
		// An insertion lies between two lines, and belongs to both.
		near := h.OldStart <= e.End && e.Start < h.OldStart+h.OldLines || h.OldLines == 0 && h.OldStart >= e.Start && h.OldStart <= e.End+1
		if e.Start == 0 || near {
			t.gone = append(t.gone, changedLines(t.before, h.OldStart, h.OldLines)...)
			t.came = append(t.came, changedLines(t.after, h.NewStart, h.NewLines)...)
		}
	}
	for i := range t.before {
		l := &t.before[i]
		if e.Start == 0 && (l.changed || len(t.gone) == 0) || e.Start <= l.number && l.number <= e.End {
			t.objected = append(t.objected, l)
		}
	}
	t.objected = t.objected[:min(len(t.objected), maxObjected)]
	for _, l := range t.objected {
		if l.changed {
			l.became = t.counterpart(l)
		}
		l.movedTo = l.number
		for _, h := range hunks {
			if h.OldStart+h.OldLines <= l.number {
				l.movedTo += h.NewLines - h.OldLines
			}
		}
	}
	return t
}

func ended(text string) string {
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(text, "\n") + "\n"
}

func linesOf(path, text string) []line {
	var lines []line
	views := lexical.Lines(path, ended(text))
	for whole := range strings.Lines(ended(text)) {
		l := line{text: strings.TrimRight(whole, "\r\n"), number: len(lines) + 1, prose: has(".md .mdx .rst .txt .adoc", filepath.Ext(path))}
		if len(lines) < len(views) {
			l.Line = views[len(lines)]
		}
		lines = append(lines, l)
	}
	return lines
}

func changedLines(lines []line, start, n int) []*line {
	var changed []*line
	for i := max(start-1, 0); i < min(start-1+n, len(lines)); i++ {
		lines[i].changed = true
		changed = append(changed, &lines[i])
	}
	return changed
}

// counterpart returns the written line that is most like a line, if about half of it stayed.
func (t *touch) counterpart(l *line) *line {
	own := codetext.Tokens(strings.ToLower(l.text))
	var best *line
	most := 0.45
	if len(t.gone) == 1 && len(t.came) == 1 {
		most = 0.25 // There is nothing else that it could have become.
	}
	for _, other := range t.came[:min(len(t.came), 200)] {
		theirs := codetext.Tokens(strings.ToLower(other.text))
		gone, _ := codetext.Difference(own, theirs)
		likeness := 2 * float64(len(own)-len(gone)) / float64(max(len(own)+len(theirs), 1))
		if squeeze(l.text) == squeeze(other.text) {
			likeness = 1
		}
		if likeness > most {
			best, most = other, likeness
		}
	}
	return best
}

// changedCode reports whether an edit changed more than layout, comments and what strings hold.
func (t *touch) changedCode() bool {
	code := func(lines []*line) string {
		var out strings.Builder
		for _, l := range lines {
			out.WriteString(squeeze(l.Code))
		}
		return strings.NewReplacer(`"`, "", "'", "", `\`, "", "(", "", ")", "", ";", "", ",", "").Replace(out.String())
	}
	return code(t.gone) != code(t.came)
}

// align returns, for each of a, the index of the same item in b under a longest common subsequence, or -1.
func align(a, b []string) []int {
	partner := slices.Repeat([]int{-1}, len(a))
	width := len(b) + 1
	common := make([]int32, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			common[i*width+j] = max(common[(i+1)*width+j], common[i*width+j+1])
			if a[i] == b[j] {
				common[i*width+j] = common[(i+1)*width+j+1] + weight(a[i])
			}
		}
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] == b[j]:
			partner[i] = j
			i, j = i+1, j+1
		case common[(i+1)*width+j] >= common[i*width+j+1]:
			i++
		default:
			j++
		}
	}
	return partner
}

// weight makes a name worth more than the punctuation that any two lines share.
func weight(token string) int32 {
	if token != "" && isWordByte(token[0]) {
		return 3
	}
	return 1
}
