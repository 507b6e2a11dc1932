package history

import (
	"cmp"
	"strings"
	"time"
)

// OwnMark is how the comments that lore posts begin.
const OwnMark = "<!-- lore:1 "

// Counts reports whether a comment on the change may stand as evidence: it
// says something other than a command to lore, and neither a bot nor the change's author wrote it.
func (c Change) Counts(comment Comment) bool {
	return comment.Role != Bot &&
		!strings.HasSuffix(comment.Author, "[bot]") &&
		!strings.EqualFold(comment.Author, c.Author) &&
		strings.TrimSpace(comment.Body) != "" &&
		!strings.HasPrefix(strings.TrimSpace(comment.Body), "/lore ")
}

// Request returns the first comment of a thread that counts as evidence. A thread that
// lore started has none, whichever account it wrote as: a finding is no evidence for itself.
func (c Change) Request(t Thread) (Comment, bool) {
	if len(t.Comments) > 0 && strings.HasPrefix(t.Comments[0].Body, OwnMark) {
		return Comment{}, false
	}
	for _, comment := range t.Comments {
		if c.Counts(comment) {
			return comment, true
		}
	}
	return Comment{}, false
}

// Link returns the nearest address of a comment: its own, or else the change's.
func (c Change) Link(comment Comment) string { return cmp.Or(comment.URL, c.URL) }

// Time returns when the change was merged, or else when it was opened.
func (c Change) Time() time.Time {
	if c.MergedAt.IsZero() {
		return c.CreatedAt
	}
	return c.MergedAt
}
