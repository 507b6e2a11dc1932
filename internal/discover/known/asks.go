package known

import "github.com/lore/lore/internal/discover/remark"

// Asks returns the ids of the conventions that a remark's words ask for. Some
// words are enough only where the convention's rule fires, which the caller must know.
func (l *Listener) Asks(r *remark.Remark) []string {
	var ids []string
	for _, h := range narrowest(l.hear(r)) {
		if !h.against {
			ids = append(append(ids, h.ask.id), h.ask.catalogue...)
		}
	}
	return ids
}
