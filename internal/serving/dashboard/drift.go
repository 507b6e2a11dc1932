package dashboard

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lore/lore/internal/past/backtest"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Drift is whether merged changes still keep the conventions.
type Drift struct {
	Broken  []backtest.Trend // of the conventions that some change broke, those that drift first
	Summary string
	Method  string
}

// driftWindow is the number of changes in each of the two spans.
const driftWindow = 50

func (o Options) drift(ctx context.Context, live []*Entry) Drift {
	if o.Project.Repo == nil {
		return Drift{Summary: "Not measured: this is not a git repository."}
	}
	conventions, entries := make([]rules.Convention, len(live)), map[string]*Entry{}
	for i, e := range live {
		conventions[i], entries[e.ID] = e.Convention, e
	}
	merged, err := landed.Recent(ctx, o.Project.Repo, git.LogOptions{Limit: 2 * driftWindow})
	if err != nil {
		return Drift{Summary: "Not measured: " + err.Error()}
	}
	slices.Reverse(merged)
	trends, err := backtest.Drift(ctx, conventions, merged, o.ruleOptions())
	switch {
	case err != nil:
		return Drift{Summary: "Not measured: " + err.Error()}
	case len(trends) == 0:
		return Drift{Summary: "Not measured: only a mechanical convention that is active or on trial can be replayed, and there is none."}
	}
	var d Drift
	measured, drifting := 0, 0
	for _, t := range trends {
		if t.Recent.Applied == 0 || t.Earlier.Applied == 0 {
			continue
		}
		measured++
		e := entries[t.Convention]
		e.note("drift", t.String())
		if e.Drifting = t.Drifting; t.Drifting {
			drifting++
		}
		if t.Recent.Broke+t.Earlier.Broke > 0 {
			d.Broken = append(d.Broken, t)
		}
	}
	if measured == 0 {
		return Drift{Summary: "Not measured: the git log has too few changes that the rules apply to."}
	}
	slices.SortStableFunc(d.Broken, func(a, b backtest.Trend) int {
		if a.Drifting == b.Drifting {
			return cmp.Compare(b.Recent.Broke, a.Recent.Broke)
		} else if a.Drifting {
			return -1
		}
		return 1
	})
	d.Summary = fmt.Sprintf("Of %s replayed, %d drifting and %d never broken.", count(measured, "convention"), drifting, measured-len(d.Broken))
	if rest := len(live) - measured; rest > 0 {
		d.Summary += fmt.Sprintf(" Not measured: %d, being proposed, judged by the model, or applied too seldom.", rest)
	}
	d.Method = fmt.Sprintf("Rules are replayed on the default branch's last %d changes, and the later half is set against the earlier. "+
		"A convention drifts when three or more of the later break it, at twice the earlier rate or more.", 2*driftWindow)
	return d
}
