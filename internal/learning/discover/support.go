package discover

import (
	"fmt"
	"slices"

	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/rules"
)

// Support returns the events that record what speaks for newly saved conventions, beyond the
// five threads in each file. Without them, one asked for 50 times would be as sure as one asked for five.
func (r *Result) Support(saved Saved, today rules.Date) []memory.Event {
	var events []memory.Event
	for _, p := range r.Proposals {
		if !slices.Contains(saved.Proposed, p.ID) && !slices.Contains(saved.Accepted, p.ID) {
			continue
		}
		add := func(kind memory.Kind, n int) {
			events = append(events, memory.Event{Key: fmt.Sprintf("%s:%s:%d", kind, p.ID, n), Kind: kind, Convention: p.ID, Date: today, Count: n})
		}
		if asked := memory.Occasions(p.Evidence); asked > memory.Occasions(p.File().Evidence) {
			add(memory.Asked, asked)
		}
		if p.Kept > 0 {
			add(memory.Kept, p.Kept)
		}
	}
	return events
}
