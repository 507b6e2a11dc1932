package forge

import (
	"context"
	"strings"
)

// Propose makes sure that the branch has one open merge request with this title
// and description, and reports whether it had none before.
func Propose(ctx context.Context, c Client, p Proposal) (m *MergeRequest, created bool, err error) {
	if m, err = c.OpenFrom(ctx, p.Branch); err != nil {
		return nil, false, err
	}
	if created = m == nil; created {
		var refused error
		if m, refused = c.Create(ctx, p); refused == nil {
			return m, true, nil
		}
		// Another run may have come first, or only the reply may have been lost.
		if m, err = c.OpenFrom(ctx, p.Branch); err != nil || m == nil {
			return nil, false, refused
		}
	}
	if m.Title != p.Title || !SameText(m.Description, p.Description) {
		m, err = c.Update(ctx, m.Number, p)
	}
	return m, created, err
}

// SameText reports whether two texts are equal but for what a forge changes in storing one.
func SameText(a, b string) bool {
	stored := func(s string) string { return strings.TrimSpace(strings.ReplaceAll(s, "\r\n", "\n")) }
	return stored(a) == stored(b)
}
