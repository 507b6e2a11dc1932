package history

import (
	"cmp"
	"strings"
	"time"
)

// Counts reports whether a comment on the change may stand as evidence: it
// says something, and neither a bot nor the change's author wrote it.
func (c Change) Counts(comment Comment) bool {
	return comment.Role != Bot &&
		!strings.HasSuffix(comment.Author, "[bot]") &&
		!strings.EqualFold(comment.Author, c.Author) &&
		strings.TrimSpace(comment.Body) != ""
}

// Request returns the first comment of a thread that counts as evidence.
func (c Change) Request(t Thread) (Comment, bool) {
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
