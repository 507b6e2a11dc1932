package fix

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang"
)

// Finding the harmful fixes of a unit takes a trial for each halving. A trial costs
// about as much as the unit's files are large, so small units get more of them.
const (
	minTrials, maxTrials = 40, 1000
	trialBytes           = 8 << 20
)

var errTooMany = errors.New("too many fixes in its package do harm to try each; fix some by hand and run again")

// unitOf names the files that must stay sound together: a Go file's folder, or any other file alone.
func unitOf(name string) string {
	if lang.Go.Has(name) {
		return path.Dir(name) + "/"
	}
	return name
}

// A trial is the files of one unit with some fixes made.
type trial struct {
	contents map[string][]byte
	applied  []check.Finding
}

// fixUnit applies as many of a unit's fixes as do no harm. It tries them all
// together, and splits each batch that does harm until the fixes to blame stand alone.
func (p *planner) fixUnit(ctx context.Context, files map[string]File, findings []check.Finding) (applied []check.Finding) {
	current, size := map[string][]byte{}, 1
	for name, f := range files {
		if unitOf(name) == unitOf(findings[0].Path) {
			current[name], size = f.After, size+len(f.After)
		}
	}
	best, allowed := trial{contents: current}, min(max(trialBytes/size, minTrials), maxTrials)
	for queue := [][]check.Finding{findings}; len(queue) > 0 && ctx.Err() == nil; queue, allowed = queue[1:], allowed-1 {
		batch := queue[0]
		next, err := trial{}, errTooMany
		if allowed > 0 {
			next, err = p.try(ctx, current, slices.Concat(best.applied, batch))
		}
		switch {
		case err == nil:
			best = next
		case len(batch) > 1 && allowed > 0:
			queue = append(queue, split(batch)...)
		default:
			for _, f := range batch {
				p.refused[f.Fingerprint] = err
			}
		}
	}
	for name, content := range best.contents {
		files[name] = File{name, files[name].Before, content}
	}
	return best.applied
}

// split divides findings by convention or, if they have but one, in halves.
func split(findings []check.Finding) [][]check.Finding {
	if parts := groupBy(findings, func(f check.Finding) string { return f.Convention }); len(parts) > 1 {
		return parts
	}
	return slices.Collect(slices.Chunk(findings, (len(findings)+1)/2))
}

// groupBy returns the findings that share each key, in the order of the keys.
func groupBy(findings []check.Finding, key func(check.Finding) string) (groups [][]check.Finding) {
	byKey := map[string][]check.Finding{}
	for _, f := range findings {
		byKey[key(f)] = append(byKey[key(f)], f)
	}
	for _, k := range slices.Sorted(maps.Keys(byKey)) {
		groups = append(groups, byKey[k])
	}
	return groups
}

// try makes some fixes in a copy of a unit's files. Its error says what harm they do.
func (p *planner) try(ctx context.Context, current map[string][]byte, findings []check.Finding) (trial, error) {
	t := trial{contents: maps.Clone(current)}
	for _, inFile := range groupBy(findings, func(f check.Finding) string { return f.Path }) {
		name := inFile[0].Path
		edited, applied := edit(current[name], inFile)
		tidied, err := tidy(name, current[name], edited)
		if err != nil {
			return t, err
		}
		if !slices.Equal(tidied, current[name]) {
			t.contents[name], t.applied = tidied, append(t.applied, applied...)
		}
	}
	if name := findings[0].Path; len(t.applied) > 0 && lang.Go.Has(name) && p.GoErrors != nil {
		return t, p.builds(ctx, path.Dir(name), t.contents)
	}
	return t, nil
}

// builds returns an error if a folder has a type error with the edited files that it did not have before any fix.
func (p *planner) builds(ctx context.Context, dir string, edited map[string][]byte) error {
	after, err := p.GoErrors(ctx, dir, edited)
	if _, known := p.oldErrors[dir]; err == nil && len(after) > 0 && !known {
		p.oldErrors[dir], err = p.GoErrors(ctx, dir, nil)
	}
	if err != nil {
		return fmt.Errorf("its package could not be type-checked: %w", err)
	}
	old := map[string]int{}
	for _, message := range p.oldErrors[dir] {
		old[message]++
	}
	for _, message := range after {
		old[message]--
		if old[message] < 0 {
			return fmt.Errorf("it would break the build: %s", message)
		}
	}
	return nil
}
