package forge

import "time"

// A Mark is a place in a listing that is sorted by update time, oldest first.
// Page numbers alone would lose records: one that is edited moves to the end,
// and pulls another back onto a page that was already read.
type Mark struct {
	Since time.Time `json:"since,omitzero"`
	Page  int       `json:"page,omitempty"` // among the records of that one instant; 0 is the first
}

// Advance moves past a page whose newest record was updated at newest, which
// is zero for an empty page. more says that the listing has another page.
func (m *Mark) Advance(newest time.Time, more bool) {
	// Filters are sent in whole seconds.
	newest = newest.Truncate(time.Second)
	switch {
	case newest.After(m.Since):
		*m = Mark{Since: newest}
	case more:
		m.Page = max(m.Page, 1) + 1
	default:
		m.Page = 0
	}
}

// From returns the date to filter by. It overlaps by a second, since forges
// differ on whether the bound is inclusive.
func (m Mark) From() time.Time {
	if m.Since.IsZero() {
		return m.Since
	}
	return m.Since.Add(-time.Second).UTC()
}
