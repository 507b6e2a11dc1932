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
	"github.com/lore/lore/internal/platform/english"
)

// Fixes that overlap take a round each. Those that need more rounds than this,
// or swell a file by more than maxGrowth beyond twice its size, feed on their own output.
const (
	maxRounds = 10
	maxGrowth = 64 << 10
)

// Options are the collaborators and settings of [Plan].
type Options struct {
	Recheck func(context.Context, *change.Change) (*check.Result, error)

	// GoErrors, if set, lists the type errors that a folder of the change's head has
	// when some of its files are edited. A fix that adds one is not applied.
	GoErrors func(ctx context.Context, dir string, edited map[string][]byte) ([]string, error)

	Unsafe bool // also apply the fixes that can change behaviour
}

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
func Plan(ctx context.Context, c *change.Change, result *check.Result, options Options) (*Outcome, error) {
	p := &planner{Options: options, change: c, endless: map[string]bool{}, refused: map[string]error{}, oldErrors: map[string][]string{}}
	for {
		outcome, restless, err := p.attempt(ctx, result)
		if err != nil {
			return nil, err
		}
		if len(restless) == 0 {
			outcome.Notes = p.explain(outcome.Result)
			return outcome, ctx.Err()
		}
		for _, f := range restless {
			p.endless[f.Convention] = true
		}
	}
}

type planner struct {
	Options
	change    *change.Change
	endless   map[string]bool     // the conventions whose fixes do not converge
	refused   map[string]error    // the harm that a finding's fix does, by fingerprint
	oldErrors map[string][]string // the type errors of each folder before any fix
}

// attempt fixes in rounds, from the start. If that does not come to an end, it returns the findings that were still being fixed.
func (p *planner) attempt(ctx context.Context, result *check.Result) (_ *Outcome, restless []check.Finding, _ error) {
	outcome, files := &Outcome{Result: result}, map[string]File{}
	clear(p.refused)
	for round := 0; ; round++ {
		fixable := slices.DeleteFunc(slices.Clone(outcome.Result.Findings), func(f check.Finding) bool { return !p.fixable(f) })
		if err := p.read(files, fixable); err != nil {
			return nil, nil, err
		}
		var applied []check.Finding
		for _, findings := range groupBy(fixable, func(f check.Finding) string { return unitOf(f.Path) }) {
			applied = append(applied, p.fixUnit(ctx, files, findings)...)
		}
		if len(applied) == 0 {
			break
		}
		if round == maxRounds {
			return nil, applied, nil
		}
		if swelling := slices.DeleteFunc(slices.Clone(applied), func(f check.Finding) bool { return !files[f.Path].swollen() }); len(swelling) > 0 {
			return nil, swelling, nil
		}
		outcome.Fixed += len(applied)
		fixed, err := withFiles(p.change, files)
		if err != nil {
			return nil, nil, err
		}
		if outcome.Result, err = p.Recheck(ctx, fixed); err != nil {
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

func (f File) swollen() bool { return len(f.After) > 2*len(f.Before)+maxGrowth }

func hasEdits(f check.Finding) bool { return f.Fix != nil && len(f.Fix.Edits) > 0 }

func (p *planner) fixable(f check.Finding) bool {
	return hasEdits(f) && (p.Unsafe || !f.Fix.Unsafe) && !p.endless[f.Convention] && p.refused[f.Fingerprint] == nil
}

// read adds the files of some findings to those that are being fixed.
func (p *planner) read(files map[string]File, findings []check.Finding) error {
	for _, f := range findings {
		if _, known := files[f.Path]; known {
			continue
		}
		content, err := fs.ReadFile(p.change.Head, f.Path)
		if err != nil {
			return err
		}
		files[f.Path] = File{f.Path, content, content}
	}
	return nil
}

// explain says why the findings that are left were not fixed, of those that have a fix.
func (p *planner) explain(result *check.Result) (notes []string) {
	for _, id := range slices.Sorted(maps.Keys(p.endless)) {
		notes = append(notes, fmt.Sprintf("the fix of %s was not applied: it keeps producing code that needs fixing", id))
	}
	unsafe := 0
	for _, f := range result.Findings {
		switch harm := p.refused[f.Fingerprint]; {
		case !hasEdits(f):
		case f.Fix.Unsafe && !p.Unsafe:
			unsafe++
		case harm != nil:
			notes = append(notes, fmt.Sprintf("%s:%d: the fix of %s was not applied: %v", f.Path, f.Line, f.Convention, harm))
		}
	}
	if unsafe > 0 {
		notes = append(notes, fmt.Sprintf("Left out %s that can change behaviour; add --unsafe-fixes to include them.", english.Count(unsafe, "fix")))
	}
	return slices.Compact(notes)
}
