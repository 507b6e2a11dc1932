// Package fix applies the fixes of a check's findings.
//
// It works on a copy of the change in memory, and checks that again until
// nothing fixable is left. Only [Outcome.Write] touches the working tree.
package fix

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
)

// Fixes that overlap take a round each. Those that need more rounds than this,
// or swell a file by more than maxGrowth beyond twice its size, feed on their own output.
const (
	maxRounds = 10
	maxGrowth = 64 << 10
)

// A Checker checks a change.
type Checker func(context.Context, *change.Change) (*check.Result, error)

// An Outcome is what fixing would do.
type Outcome struct {
	Files  []File        // sorted by path
	Fixed  int           // the number of fixes applied
	Result *check.Result // of the fixed change
	Notes  []string      // about the fixes that were left out
}

// A File is one file before and after its fixes.
type File struct {
	Path          string
	Before, After []byte
}

// Plan works out the fixes for a change, given the result of checking it.
func Plan(ctx context.Context, c *change.Change, result *check.Result, recheck Checker) (*Outcome, error) {
	p := &planner{change: c, recheck: recheck, endless: map[string]bool{}}
	for {
		outcome, restless, err := p.attempt(ctx, result)
		if err != nil {
			return nil, err
		}
		if len(restless) == 0 {
			for id := range p.endless {
				outcome.Notes = append(outcome.Notes, fmt.Sprintf("the fix of %s was not applied: it keeps producing code that needs fixing", id))
			}
			slices.Sort(outcome.Notes)
			outcome.Notes = slices.Compact(outcome.Notes)
			return outcome, nil
		}
		for _, f := range restless {
			p.endless[f.Convention] = true
		}
	}
}

type planner struct {
	change  *change.Change
	recheck Checker
	endless map[string]bool // the conventions whose fixes do not converge
}

// attempt fixes in rounds, from the start. If that does not come to an end, it returns the findings that were still being fixed.
func (p *planner) attempt(ctx context.Context, result *check.Result) (_ *Outcome, restless []check.Finding, _ error) {
	outcome, files := &Outcome{Result: result}, map[string]File{}
	for round := 0; ; round++ {
		var applied []check.Finding
		outcome.Notes = nil
		fixable := p.fixable(outcome.Result)
		for _, path := range slices.Sorted(maps.Keys(fixable)) {
			f, ok := files[path]
			if !ok {
				content, err := fs.ReadFile(p.change.Head, path)
				if err != nil {
					return nil, nil, err
				}
				f = File{path, content, content}
			}
			done, notes := f.fix(fixable[path])
			if len(f.After) > 2*len(f.Before)+maxGrowth {
				return nil, done, nil
			}
			files[path], applied, outcome.Notes = f, append(applied, done...), append(outcome.Notes, notes...)
		}
		if len(applied) == 0 {
			break
		}
		if round == maxRounds {
			return nil, applied, nil
		}
		outcome.Fixed += len(applied)
		fixed, err := withFiles(p.change, files)
		if err != nil {
			return nil, nil, err
		}
		if outcome.Result, err = p.recheck(ctx, fixed); err != nil {
			return nil, nil, err
		}
	}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		if f := files[path]; !slices.Equal(f.Before, f.After) {
			outcome.Files = append(outcome.Files, f)
		}
	}
	return outcome, nil, nil
}

// fixable returns the findings that have edits, by path.
func (p *planner) fixable(result *check.Result) map[string][]check.Finding {
	byPath := map[string][]check.Finding{}
	for _, f := range result.Findings {
		if f.Fix != nil && len(f.Fix.Edits) > 0 && !p.endless[f.Convention] {
			byPath[f.Path] = append(byPath[f.Path], f)
		}
	}
	return byPath
}

// fix applies as many fixes as go together, and returns their findings. If the
// result is not sound Go, it settles for the first fix that is sound alone.
func (f *File) fix(findings []check.Finding) (applied []check.Finding, notes []string) {
	try := func(findings []check.Finding) error {
		edited, chosen := edit(f.After, findings)
		tidied, err := tidy(f.Path, f.After, edited)
		if err == nil && !slices.Equal(tidied, f.After) {
			f.After, applied = tidied, chosen
		}
		return err
	}
	if try(findings) == nil && len(applied) > 0 {
		return applied, nil
	}
	for _, finding := range findings {
		if err := try([]check.Finding{finding}); err != nil {
			notes = append(notes, fmt.Sprintf("%s:%d: the fix of %s was not applied: %v", f.Path, finding.Line, finding.Convention, err))
		} else if len(applied) > 0 {
			break
		}
	}
	return applied, notes
}
