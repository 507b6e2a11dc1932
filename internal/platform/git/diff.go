package git

import (
	"bufio"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
)

// patchFlags ask for what readDiff reads. A deleted file's lines are left out,
// since git would die if they were missing.
func patchFlags() []string {
	return append(DiffFlags(), "--raw", "-z", "--no-abbrev", "--patch", "--unified=0", "--find-renames", "--irreversible-delete")
}

// diff runs one of git's diff commands on the given sides.
func (r *Repo) diff(ctx context.Context, command []string, sides ...string) ([]delta, error) {
	sides = append(sides, "--")
	run := func(flags []string, pathspecs ...string) (deltas []delta, err error) {
		err = r.Stream(ctx, func(in *bufio.Reader) (err error) {
			deltas, err = readDiff(in)
			return err
		}, slices.Concat(command, flags, sides, pathspecs)...)
		return deltas, err
	}

	deltas, err := run(patchFlags())
	if err == nil {
		return withoutUnchanged(deltas), nil
	}
	// One missing blob stops git. Listing needs none: find those files, and diff the rest.
	listed, listErr := run(append(DiffFlags(), "--raw", "-z", "--no-abbrev", "--find-renames=100%"))
	if listErr != nil {
		return nil, err
	}
	var paths []string
	for _, d := range listed {
		if r.lacks(ctx, d.oldMode, d.oldID) || r.lacks(ctx, d.newMode, d.newID) {
			paths = append(paths, d.Path, d.OldPath)
		}
	}
	paths = slices.Compact(slices.DeleteFunc(paths, func(path string) bool { return path == "" }))
	var pathspecs []string
	for _, path := range paths {
		pathspecs = append(pathspecs, ":(exclude,literal)"+path)
	}
	if deltas, err = run(patchFlags(), pathspecs...); err != nil {
		return nil, err
	}
	deltas = withoutUnchanged(deltas)
	for _, d := range listed {
		// A pathspec also excludes a folder that took the file's place.
		if slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(d.Path+"/", path+"/") }) {
			d.binary = d.oldID != d.newID
			deltas = append(deltas, d)
		}
	}
	return deltas, nil
}

func (r *Repo) lacks(ctx context.Context, m mode, id string) bool {
	if m.kind() == modeSubmodule || strings.Trim(id, "0") == "" {
		return false
	}
	_, err := r.objects.read(ctx, id)
	return errors.Is(err, ErrMissingObject)
}

// withoutUnchanged drops the files that diff-index lists only for their timestamps.
func withoutUnchanged(deltas []delta) []delta {
	return slices.DeleteFunc(deltas, func(d delta) bool { return d.Status == change.Modified && !d.patched })
}
