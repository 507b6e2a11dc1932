// Package review turns review threads into what discovery reasons about: one
// reviewer's comment, the code that it was about, and the edit that followed.
// It reads only the history, so it works where the clone lacks the commits.
package review

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/unidiff"
)

// A Comment is the first thing that a reviewer said in one thread.
type Comment struct {
	Change   int
	Thread   string
	URL      string
	Reviewer string
	Author   string // of the change
	Date     time.Time
	// Occasion is shared by the comments on one change, and on one author's stack of changes.
	Occasion int

	Body  string // verbatim
	Prose string // lower case, one line, without quoted text, code blocks and links
	Words int    // in Prose
	// Replies is the start of what others, and the reviewer, said later in the thread, as Prose.
	Replies string

	Place      Place
	Path       string // empty unless the place is a file
	Commit     string // the revision commented on, if known
	Merged     string // the revision that was merged, if known
	Start, End int    // the commented lines; 0 for the whole file
	Lines      string // their text
	Above      string // the lines of the hunk before them
	Below      string // some that follow, each after a line break; only a clone has them
	NewFile    bool
	Old        bool   // the change wrote none of the commented lines
	Title      string // of the change, as the reviewer saw it

	Edit     Edit
	Complied bool // the author changed the lines, or said so
	Declined bool // the author changed nothing and argued
}

// Place is what a comment is attached to.
type Place string

// The places of a comment. The last three are in a file.
const (
	OnChange  Place = "change"
	OnMessage Place = "message"
	OnCode    Place = "code"
	OnComment Place = "comment"
	OnText    Place = "text" // documentation
)

// Of returns the comments of one change. Threads in which no reviewer asks for anything yield none.
func Of(c history.Change) []*Comment {
	var comments []*Comment
	for _, t := range c.Threads {
		first, ok := c.Request(t)
		if !ok {
			continue
		}
		r := &Comment{
			Change: c.Number, Thread: t.ID, URL: c.Link(first), Reviewer: first.Author, Author: c.Author,
			Date: cmp.Or(first.CreatedAt, c.Time()), Body: first.Body, Prose: prose(first.Body), Commit: t.Commit,
		}
		if pointer().MatchString(r.Prose) {
			r.Prose = Ditto
		}
		r.Words = len(strings.Fields(r.Prose))
		r.Title = titleAt(c, r.Date)
		if c.State == history.Merged {
			r.Merged = c.HeadSHA
		}
		r.locate(t)
		r.Edit = editOf(r, t)
		if r.isChatter() {
			continue
		}
		r.readReplies(c, t)
		comments = append(comments, r)
	}
	return comments
}

func titleAt(c history.Change, at time.Time) string {
	for _, edit := range c.TitleEdits {
		if edit.At.After(at) {
			return edit.From
		}
	}
	return c.Title
}

// How many lines of a hunk are kept: enough to parse the statement or declaration that it ends in.
const maxAbove, maxLines = 60, 40

func (r *Comment) locate(t history.Thread) {
	switch t.Path {
	case "":
		r.Place = OnChange
		return
	case history.CommitMessage:
		r.Place = OnMessage
	default:
		r.Place, r.Path = OnCode, t.Path
	}
	hunk, _ := unidiff.Last("@@ -1 +1 @@\n" + t.DiffHunk) // A history may leave the header out.
	side, _ := hunk.Side(t.Side)
	count := 1
	switch {
	case t.Commented != "":
		count = strings.Count(t.Commented, "\n") + 1
	case t.StartLine > 0 && t.Line > t.StartLine:
		count = t.Line - t.StartLine + 1
	}
	split := max(len(side)-count, 0)
	r.Lines = firstLines(cmp.Or(t.Commented, strings.Join(side[split:], "\n")), maxLines)
	r.Above = joinLines(side[max(split-maxAbove, 0):split])
	r.Old = len(hunk.Lines) > 0 && !slices.ContainsFunc(hunk.Lines[max(len(hunk.Lines)-count, 0):], func(line string) bool { return line[0] != ' ' })
	r.NewFile = strings.HasPrefix(t.DiffHunk, "@@ -0,0 ")
	if t.Side == unidiff.Old {
		r.Commit = "" // Those lines are not in the revision.
	} else if t.Line > 0 {
		r.Start, r.End = min(cmp.Or(max(t.StartLine, 0), t.Line), t.Line), t.Line
	}
	switch {
	case r.Place == OnMessage:
	case isText(r.Path):
		r.Place = OnText
	case IsComment(r.Lines):
		r.Place = OnComment
	}
}

func firstLines(text string, n int) string {
	lines := strings.SplitN(text, "\n", n+1)
	return joinLines(lines[:min(len(lines), n)])
}

// joinLines cuts each line short, so that a minified file costs no more than a page of code.
func joinLines(lines []string) string {
	const maxLine = 1000
	for i, line := range lines {
		if len(line) > maxLine {
			lines[i] = strings.Clone(strings.ToValidUTF8(line[:maxLine], ""))
		}
	}
	return strings.Join(lines, "\n")
}

func isText(file string) bool {
	return slices.Contains([]string{".md", ".markdown", ".rst", ".adoc", ".mdx"}, strings.ToLower(path.Ext(file)))
}

// IsComment reports whether lines begin as a comment does in the common languages.
func IsComment(lines string) bool {
	line := strings.TrimSpace(lines)
	for _, mark := range []string{"//", "/*", "* ", "*/", "# ", "-- ", ";; ", `"""`} {
		if strings.HasPrefix(line+" ", mark) {
			return true
		}
	}
	return false
}

var (
	agrees  = lazy.Regexp(`^\W*(done|fixed|ack|acknowledged|addressed|changed|updated|removed|added|applied|will do|good (point|catch|idea|call)|nice catch|thanks|oops|agreed?|sure|yes|yep|ok|okay)\b`)
	refuses = lazy.Regexp(`\b(i (disagree|prefer|don't think|would rather)|i'd (rather|prefer)|intentional|on purpose|deliberate|won't fix|(leave|keep) (it|this) as)\b`)
)

const maxReplies = 300 // bytes

func (r *Comment) readReplies(c history.Change, t history.Thread) {
	changed := t.Changed != nil && *t.Changed
	r.Complied = changed
	for _, reply := range t.Comments {
		if reply.Body != r.Body && reply.Role != history.Bot && len(r.Replies) < maxReplies {
			r.Replies += prose(reply.Body[:min(len(reply.Body), maxReplies)]) + " "
		}
		if reply.Author != c.Author {
			continue
		}
		said := strings.ToLower(reply.Body[:min(len(reply.Body), 300)])
		r.Complied = r.Complied || agrees().MatchString(said)
		r.Declined = r.Declined || refuses().MatchString(said)
	}
	r.Declined = r.Declined && !r.Complied
}

// stackWindow is how far apart the comments on one stack of changes may lie.
const stackWindow = 3 * 24 * time.Hour

// Order sorts comments by date, drops repeats of a thread, and numbers the
// occasions. One reviewer going through one author's changes within a few days
// is one occasion, however many changes that covers.
func Order(comments []*Comment) []*Comment {
	slices.SortStableFunc(comments, func(a, b *Comment) int {
		return cmp.Or(a.Date.Compare(b.Date), cmp.Compare(a.Change, b.Change), cmp.Compare(a.Thread, b.Thread))
	})
	type pair struct{ author, reviewer string }
	type key struct {
		change int
		thread string
	}
	opened, byChange, seen := map[pair]*Comment{}, map[int]int{}, map[key]bool{}
	return slices.DeleteFunc(comments, func(r *Comment) bool {
		if seen[key{r.Change, r.Thread}] {
			return true
		}
		seen[key{r.Change, r.Thread}] = true
		if byChange[r.Change] == 0 {
			who := pair{r.Author, r.Reviewer}
			if first := opened[who]; first != nil && r.Author != "" && !r.Date.IsZero() && r.Date.Sub(first.Date) < stackWindow {
				byChange[r.Change] = first.Occasion
			} else {
				byChange[r.Change], opened[who] = len(byChange)+1, r
			}
		}
		r.Occasion = byChange[r.Change]
		return false
	})
}

// Distinct counts the different values of key among comments.
func Distinct[K comparable](comments []*Comment, key func(*Comment) K) int {
	seen := map[K]bool{}
	for _, r := range comments {
		seen[key(r)] = true
	}
	return len(seen)
}

// Occasions counts the separate occasions among comments.
func Occasions(comments []*Comment) int {
	return Distinct(comments, func(r *Comment) int { return r.Occasion })
}

// Changes counts the changes among comments.
func Changes(comments []*Comment) int {
	return Distinct(comments, func(r *Comment) int { return r.Change })
}
