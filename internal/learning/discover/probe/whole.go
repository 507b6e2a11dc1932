package probe

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// A Look names the conventions to run on all that one reviewer saw.
type Look struct {
	Comment *review.Comment
	IDs     []string
}

// RunWhole is [Probe.Run] on whole files and messages, for the rules that cannot tell from a
// fragment. A file costs as much as a hundred fragments, so only some comments get a look.
func (p *Probe) RunWhole(ctx context.Context, conventions []rules.Convention, looks []Look) ([]Signs, error) {
	k, err := newKit(conventions, func(c rules.Convention) bool {
		return slices.ContainsFunc(looks, func(look Look) bool { return slices.Contains(look.IDs, c.ID) })
	})
	if err != nil {
		return nil, err
	}
	signs := make([]Signs, len(looks))
	return signs, replay.Each(ctx, len(looks), check.Options{}, func(ctx context.Context, i int) (err error) {
		signs[i], err = p.look(ctx, k, looks[i])
		return err
	})
}

func (p *Probe) look(ctx context.Context, k kit, look Look) (Signs, error) {
	r := look.Comment
	record := evidence.Record(ctx, p.repo, []*review.Comment{r})
	if len(record.Comments) == 0 {
		return Signs{}, nil
	}
	seen, merged := record.Comments[0].Seen, record.Comments[0].Merged
	options, ofTheChange := check.Options{Muted: map[string]string{}}, false
	for _, c := range k.conventions {
		if !slices.Contains(look.IDs, idOf(c.ID)) {
			options.Muted[c.ID] = "it was not asked for"
		} else if readsStatus(*c.Rule) {
			ofTheChange = true
		}
	}
	// A check leaves old code alone, so where the reviewer pointed at some, the whole file counts as new.
	if whole, inClone := evidence.Revision(ctx, p.repo, r); inClone && r.Old && !ofTheChange {
		seen, merged = whole, nil
	}
	before, err := k.set.Run(ctx, seen.Change, options)
	if err != nil {
		return Signs{}, err
	}
	found := slices.DeleteFunc(before.Findings, func(f check.Finding) bool { return !startsAt(seen, f) })
	signs := Signs{Fired: ids(readingsOf(found))}
	if len(found) == 0 || merged == nil {
		return signs, nil
	}
	after, err := k.set.Run(ctx, merged.Change, options)
	if err != nil {
		return Signs{}, err
	}
	signs.Mended = ids(readingsOf(slices.DeleteFunc(found, func(f check.Finding) bool {
		return slices.ContainsFunc(after.Findings, func(later check.Finding) bool {
			return later.Convention == f.Convention && later.Source == f.Source
		})
	})))
	return signs, nil
}

// startsAt leaves out a finding that reaches the place only by being long, as one on a whole function does.
func startsAt(c graduate.Case, f check.Finding) bool {
	f.EndLine = f.Line
	return c.Holds(f)
}

// readsStatus reports whether a rule asks if a file is new, which a fragment always seems to be.
func readsStatus(rule rules.Rule) bool { return strings.Contains(rule.When, "file.status") }

func readingsOf(findings []check.Finding) []string {
	var readings []string
	for _, f := range findings {
		readings = append(readings, f.Convention)
	}
	return readings
}
