package discover

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/lore/lore/rules"
)

// Show says how a result is put before a maintainer.
type Show struct {
	Limit int       // the most open proposals to list or save
	Out   io.Writer // nil lists nothing

	// Save, if set, writes the proposals. Refresh also updates the evidence of what the project already has.
	Save    func(rules.Convention) (string, error)
	Refresh bool
	// Answers, if set along with Save, is where a maintainer accepts or rejects each.
	Answers io.Reader
}

// Present lists the best open proposals, and saves them if asked.
func (r *Result) Present(ctx context.Context, show Show) (Saved, error) {
	if show.Out == nil {
		show.Out = io.Discard
	}
	best := r.Best(show.Limit)
	var decide Decider
	if show.Save != nil && show.Answers != nil {
		decide = ask(show.Answers, show.Out)
	} else {
		list(show.Out, best)
	}
	if show.Save == nil {
		fmt.Fprint(show.Out, r.summary(len(best), show.Limit))
		if slices.ContainsFunc(best, func(p Proposal) bool { return !p.Saved }) {
			fmt.Fprintln(show.Out, "`lore accept ID` turns one on, and `lore reject ID` turns it down for good. `lore discover --write` saves them all.")
		}
		return Saved{}, nil
	}
	var chosen []Proposal
	for _, p := range r.Proposals {
		listed := slices.ContainsFunc(best, func(b Proposal) bool { return b.ID == p.ID })
		if p.Saved && show.Refresh || !p.Saved && listed {
			chosen = append(chosen, p)
		}
	}
	if asking := decide; asking != nil {
		decide = func(ctx context.Context, p Proposal) (rules.Status, error) {
			if !slices.ContainsFunc(best, func(b Proposal) bool { return b.ID == p.ID }) {
				return p.Status, nil
			}
			return asking(ctx, p)
		}
	}
	saved, err := Save(ctx, chosen, decide, show.Save)
	if err == nil {
		fmt.Fprint(show.Out, r.summary(len(best), show.Limit))
	} else {
		fmt.Fprintln(show.Out)
	}
	fmt.Fprint(show.Out, saved.summary())
	return saved, err
}
