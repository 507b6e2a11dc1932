package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
)

// maxRevisions is how many of a change's first pushes are replayed.
const maxRevisions = 3

// countFixes records the clean firings of the latest merged changes: a rule
// fired on an earlier push, and the change was merged without any finding of it.
func (r *run) countFixes(ctx context.Context) error {
	conventions := slices.DeleteFunc(slices.Clone(r.book.Conventions), func(c rules.Convention) bool { return !c.Runs() || c.Judge != nil })
	set, err := replay.Compile(conventions, false)
	if err != nil || len(conventions) == 0 {
		return err
	}
	var events []memory.Event
	unreplayed := 0
	for _, h := range history.LastMerged(r.changes, r.Recent) {
		fixed, err := r.fixedIn(ctx, set, h)
		if stop := halt(ctx, err); stop != nil {
			return stop
		} else if err != nil {
			unreplayed++
		}
		for _, c := range conventions {
			// The changes that a rule was derived from say nothing of how it does on others.
			if key := fmt.Sprintf("fixed:%s:%d", c.ID, h.Number); fixed[c.ID] > 0 && !memory.Cites(c, h.Number) && !r.book.Memory.Has(key) {
				events = append(events, memory.Event{Key: key, Kind: memory.Fixed, Convention: c.ID, Date: rules.DateOf(h.Time()), Change: h.Number, Count: fixed[c.ID]})
			}
		}
	}
	if unreplayed > 0 {
		r.postpone("the pushes of %s could not be replayed, so what was fixed there is not counted", english.Count(unreplayed, "merged change"))
	}
	for _, c := range conventions {
		var refs []string
		for _, e := range events {
			if e.Convention == c.ID {
				refs = append(refs, r.Kind.Ref(e.Change))
			}
		}
		if len(refs) > 0 {
			r.tell(Lesson{Convention: c.ID, What: string(memory.Fixed), Detail: "authors mended its findings before the merge in " + strings.Join(refs, ", ")})
		}
	}
	return r.book.Memory.Note(r.Project.Dir, events...)
}

// fixedIn counts, by convention, the findings that a merged change once had and no longer did.
func (r *run) fixedIn(ctx context.Context, set *replay.Set, h history.Change) (map[string]int, error) {
	earlier, err := r.earlier(ctx, h)
	if err != nil || len(earlier) == 0 {
		return nil, err
	}
	final, err := landed.Revision(ctx, r.Project.Repo, h, h.HeadSHA)
	if err != nil {
		return nil, err
	}
	merged, err := set.Find(ctx, final, r.ruleOptions())
	if err != nil {
		return nil, err
	}
	fixed, seen := map[string]int{}, map[string]bool{}
	for _, c := range earlier {
		outcomes, err := set.Find(ctx, c, r.ruleOptions())
		if err != nil {
			return nil, err
		}
		for k, end := range merged {
			// An ignore says that the finding was wrong, not that it was mended.
			mended := end.Applied && !end.Broken() && len(end.Unchecked) == 0 && !end.Ignored
			for _, f := range outcomes[k].Findings {
				if mended && !seen[f.Fingerprint] {
					fixed[f.Convention]++
				}
				seen[f.Fingerprint] = true
			}
		}
	}
	return fixed, nil
}

// earlier returns a merged change as it was at its first pushes, and under its first title.
func (r *run) earlier(ctx context.Context, h history.Change) ([]*change.Change, error) {
	request, err := r.Client.MergeRequest(ctx, h.Number)
	if err != nil {
		return nil, err
	}
	pushes, err := r.Client.Pushes(ctx, request)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(pushes, func(a, b forge.Push) int { return a.At.Compare(b.At) })
	pushes = slices.DeleteFunc(pushes, func(p forge.Push) bool { return p.SHA == h.HeadSHA })
	var revisions []*change.Change
	for _, push := range pushes[:min(len(pushes), maxRevisions)] {
		c, err := feedback.FromGit(r.Project.Repo, r.Source, request)(ctx, push)
		if err != nil {
			return nil, err
		}
		revisions = append(revisions, c)
	}
	if len(h.TitleEdits) > 0 {
		h.Title = h.TitleEdits[0].From
		c, err := landed.Revision(ctx, r.Project.Repo, h, h.HeadSHA)
		if err != nil {
			return nil, err
		}
		revisions = append(revisions, c)
	}
	return revisions, nil
}
