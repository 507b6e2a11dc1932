package check

import (
	"bytes"
	"context"
	"io/fs"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// forgiveElsewhere drops the findings that a commit other than the base already has. See [change.Change.Elsewhere].
func (r *run) forgiveElsewhere(ctx context.Context) {
	judges := slices.ContainsFunc(r.conventions, func(c *convention) bool { return c.Tier() == rules.Judgment && r.Judge != nil })
	for _, compare := range r.change.Elsewhere {
		if !judges && !slices.ContainsFunc(r.files, func(f *file) bool { return len(f.found) > 0 }) {
			return
		}
		other, err := compare()
		if err != nil {
			r.result.Notes = append(r.result.Notes, "some findings may be on the target branch already, which could not be compared: "+err.Error())
			continue
		}
		r.keepNewSince(ctx, other)
	}
}

// keepNewSince keeps the findings that are also new in another comparison with the same head.
func (r *run) keepNewSince(ctx context.Context, other *change.Change) {
	differing := map[string]int{}
	for i, f := range other.Files {
		differing[f.Path] = i
	}
	var doubted []*file
	var findings []found
	for _, f := range r.files {
		if _, differs := differing[f.Path]; !differs {
			f.found, f.landed = nil, true
		} else if len(f.found) > 0 {
			doubted, findings = append(doubted, f), append(findings, f.found...)
		}
	}
	if len(doubted) == 0 || !slices.ContainsFunc(other.Files, func(f change.File) bool { return !r.sameAtBase(other.Base, f.OldPath) }) {
		return
	}
	narrowed := *r.change
	narrowed.Base, narrowed.Files = other.Base, other.Files
	again := &run{
		Options: r.Options, set: r.set, change: &narrowed, conventions: conventionsOf(findings), facts: r.facts,
		baseTypes: r.Types.Open(other.Base), headTypes: r.headTypes,
	}
	again.listFiles()
	again.find(ctx)
	type spot struct {
		convention   *convention
		line, column int
	}
	for _, f := range doubted {
		i := differing[f.Path]
		isNew := map[spot]bool{}
		for _, x := range again.files[i].found {
			isNew[spot{x.convention, x.Line, x.Column}] = true
		}
		unchecked := map[string]bool{}
		for _, s := range slices.Concat(again.files[i].skips, again.result.Skipped) {
			unchecked[s.Convention] = unchecked[s.Convention] || s.Path == f.Path
		}
		f.found = slices.DeleteFunc(f.found, func(x found) bool {
			// A rule on whole files may ask about the change itself, which the other one is not.
			return !isNew[spot{x.convention, x.Line, x.Column}] && !unchecked[x.Convention] && !x.convention.each(rules.EachFile)
		})
	}
}

// sameAtBase reports whether another tree has a file as the base has it, so that comparing again would tell nothing.
func (r *run) sameAtBase(other fs.FS, name string) bool {
	if name == "" {
		return true
	}
	here, err := fs.ReadFile(r.change.Base, name)
	there, otherErr := fs.ReadFile(other, name)
	return (err == nil) == (otherErr == nil) && bytes.Equal(here, there)
}
