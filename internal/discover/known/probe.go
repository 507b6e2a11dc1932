package known

import (
	"context"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/discover/remark"
	"github.com/lore/lore/internal/discover/scene"
	"github.com/lore/lore/internal/git"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A prober runs the catalogue's rules on what reviewers commented on.
type prober struct {
	repo    *git.Repo
	remarks []*remark.Remark
	all     *check.Set          // every rule that can tell from a few lines
	byAsk   map[*ask]*check.Set // an ask's rules
	commits []graduate.Case     // merged messages, once read
}

func newProber(repo *git.Repo, remarks []*remark.Remark) (*prober, error) {
	var local []rules.Convention
	for _, c := range catalog.All() {
		if c.Rule != nil && scene.OnFiles(*c.Rule) {
			local = append(local, strictest(c))
		}
	}
	all, err := check.Compile(local)
	return &prober{repo: repo, remarks: remarks, all: all, byAsk: map[*ask]*check.Set{}}, err
}

// strictest returns the bare rule with the options under which it fires most.
func strictest(c rules.Convention) rules.Convention {
	rule := *c.Rule
	rule.Options = rules.Options{}
	for name, value := range c.Rule.Options {
		rule.Options[name] = value
	}
	for name, values := range catalog.Hints(c.ID).Options {
		rule.Options[name] = values[0]
	}
	return rules.Convention{ID: c.ID, Summary: c.Summary, Paths: c.Paths, Exclude: c.Exclude, Rule: &rule}
}

// confirm drops the hearings whose words are not enough and whose rule does not fire.
func (p *prober) confirm(ctx context.Context, hearings []hearing) ([]hearing, error) {
	var kept []hearing
	for _, h := range hearings {
		if h.unsure {
			fires, err := p.fires(ctx, h.ask, h.remark)
			if err != nil {
				return nil, err
			}
			if !fires {
				continue
			}
		}
		kept = append(kept, h)
	}
	return kept, ctx.Err()
}

func (p *prober) fires(ctx context.Context, a *ask, r *remark.Remark) (bool, error) {
	if p.byAsk[a] == nil {
		var bare []rules.Convention
		for _, c := range a.conventions() {
			if c.Rule != nil {
				bare = append(bare, strictest(c))
			}
		}
		set, err := check.Compile(bare)
		if err != nil {
			return false, err
		}
		p.byAsk[a] = set
	}
	before, ok := scene.Before(r)
	if !ok || r.Place == remark.OnChange {
		return false, nil
	}
	ids, err := firing(ctx, p.byAsk[a], before)
	return len(ids) > 0, err
}

// mended returns the conventions that the commented lines break and their edit keeps.
func (p *prober) mended(ctx context.Context, r *remark.Remark) ([]string, error) {
	if r.Words > shortWords || !r.Edit.Small() || strings.TrimSpace(r.Edit.After) == "" && r.Place != remark.OnComment {
		return nil, nil // Deleting code ends every finding in it.
	}
	before, ok := scene.Before(r)
	if !ok || r.Path == "" {
		return nil, nil
	}
	broken, err := firing(ctx, p.all, before)
	if err != nil || len(broken) == 0 {
		return nil, err
	}
	after, ok := scene.After(r)
	if !ok {
		return nil, nil
	}
	still, err := firing(ctx, p.all, after)
	return slices.DeleteFunc(broken, func(id string) bool { return slices.Contains(still, id) }), err
}

func firing(ctx context.Context, set *check.Set, c graduate.Case) ([]string, error) {
	result, err := set.Run(ctx, c.Change, check.Options{})
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, f := range result.Findings {
		if c.Holds(f) && !slices.Contains(ids, f.Convention) {
			ids = append(ids, f.Convention)
		}
	}
	return ids, nil
}
