package catalogued

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A prober runs the catalogue's rules on what reviewers commented on.
type prober struct {
	repo     *git.Repo
	comments []*review.Comment
	all      *check.Set                   // every rule that can tell from a few lines
	byKind   map[*phrases.Kind]*check.Set // the rules of one kind of request
	commits  []graduate.Case              // merged messages, once read
}

func newProber(repo *git.Repo, comments []*review.Comment) (*prober, error) {
	var local []rules.Convention
	for _, c := range catalog.All() {
		if c.Rule != nil && c.Rule.OnFiles() {
			local = append(local, readings(c)...)
		}
	}
	all, err := check.Compile(local)
	return &prober{repo: repo, comments: comments, all: all, byKind: map[*phrases.Kind]*check.Set{}}, err
}

// readings returns the bare rule with its strictest options, and once more for
// each other style that it can ask for, since no style is stricter than another.
// Their ids are the convention's, a dot and a number.
func readings(c rules.Convention) []rules.Convention {
	candidates := catalog.Hints(c.ID).Options
	with := func(options rules.Options, name string, value json.RawMessage) rules.Options {
		next := rules.Options{}
		maps.Copy(next, options)
		next[name] = value
		return next
	}
	settings := []rules.Options{c.Rule.Options}
	for name, values := range candidates {
		settings[0] = with(settings[0], name, values[0])
	}
	for _, value := range candidates["style"][min(len(candidates["style"]), 1):] {
		settings = append(settings, with(settings[0], "style", value))
	}
	var all []rules.Convention
	for i, options := range settings {
		rule := *c.Rule
		rule.Options = options
		all = append(all, rules.Convention{ID: c.ID + "." + strconv.Itoa(i), Summary: c.Summary, Paths: c.Paths, Exclude: c.Exclude, Rule: &rule})
	}
	return all
}

// confirm drops the matchs whose words are not enough and whose rule does not fire.
func (p *prober) confirm(ctx context.Context, matches []phrases.Match) ([]phrases.Match, error) {
	var kept []phrases.Match
	for _, h := range matches {
		if h.Unsure {
			fires, err := p.fires(ctx, h.Kind, h.Comment)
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

func (p *prober) fires(ctx context.Context, a *phrases.Kind, r *review.Comment) (bool, error) {
	if p.byKind[a] == nil {
		var bare []rules.Convention
		for _, c := range a.Conventions() {
			if c.Rule != nil {
				bare = append(bare, readings(c)...)
			}
		}
		set, err := check.Compile(bare)
		if err != nil {
			return false, err
		}
		p.byKind[a] = set
	}
	before, ok := evidence.Before(r)
	if !ok || r.Place == review.OnChange {
		return false, nil
	}
	ids, _, err := firing(ctx, p.byKind[a], before)
	return len(ids) > 0, err
}

// mended returns the conventions that the commented lines break and their edit keeps.
func (p *prober) mended(ctx context.Context, r *review.Comment) ([]string, error) {
	if r.Path == "" || r.Words > phrases.ShortWords || !r.Edit.Small() || strings.TrimSpace(r.Edit.After) == "" && r.Place != review.OnComment {
		return nil, nil // Deleting code ends every finding in it.
	}
	// Every rule runs on every line here, so the context is cut to what a small edit can need.
	near := *r
	above := strings.Split(r.Above, "\n")
	near.Above = strings.Join(above[max(len(above)-10, 0):], "\n")
	before, ok := evidence.Before(&near)
	if !ok {
		return nil, nil
	}
	// A rule that asks for types has found its shape, which is as much as a fragment can show.
	broken, shaped, err := firing(ctx, p.all, before)
	broken = append(broken, shaped...)
	if err != nil || len(broken) == 0 {
		return nil, err
	}
	after, ok := evidence.After(&near)
	if !ok {
		return nil, nil
	}
	still, shaped, err := firing(ctx, p.all, after)
	still = append(still, shaped...)
	var ids []string
	for _, reading := range broken {
		if id, _, _ := strings.Cut(reading, "."); !slices.Contains(still, reading) {
			ids = append(ids, id)
		}
	}
	return ids, err
}

// firing returns the rules that fire at a case's place, and those that could not check it.
func firing(ctx context.Context, set *check.Set, c graduate.Case) (fired, unchecked []string, err error) {
	result, err := set.Run(ctx, c.Change, check.Options{})
	if err != nil {
		return nil, nil, err
	}
	for _, f := range result.Findings {
		if c.Holds(f) {
			fired = append(fired, f.Convention)
		}
	}
	for _, s := range result.Skipped {
		if s.Code == check.CouldNotCheck {
			unchecked = append(unchecked, s.Convention)
		}
	}
	return fired, unchecked, nil
}
