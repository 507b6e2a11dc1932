// Package change describes what a check looks at: a merge request's metadata,
// its commits, and the files before and after it.
//
// It knows nothing of git or forges, so that CI, local runs, backtests and
// examples all reach the engine by one path.
package change

import (
	"errors"
	"io/fs"
	"sort"
)

// A Change is one merge request, commit range or working tree, against its base.
type Change struct {
	Title        string // as typed, with any draft prefix
	Draft        bool   // the forge's own flag; a prefix in Title counts too
	Description  string
	Labels       []string
	Author       string
	SourceBranch string
	TargetBranch string
	Year         int

	// Unknown marks the fields above that do not exist yet. A rule that reads one is skipped.
	Unknown Fact

	Commits []Commit // oldest first
	Files   []File   // sorted by path

	// Base and Head are the whole tree before and after, from the repository's
	// root. They are safe for concurrent use and never follow symbolic links.
	Base, Head fs.FS

	// Elsewhere compares Head with other commits that may already have part of the
	// change, such as the target branch's tip after a parent branch was squashed
	// into it. A violation that one of them has is not new. Each is called only if needed.
	Elsewhere []func() (*Change, error)

	// All says that Files lists the whole tree as added, without counts or hunks.
	All bool
}

// A Fact is a set of a change's metadata fields.
type Fact uint

// The metadata that a change may lack.
const (
	Title Fact = 1 << iota
	Description
	Labels
	Author
	SourceBranch
	TargetBranch
	Year
)

// MaxFileSize is the largest file, in bytes, that Base and Head hand out.
const MaxFileSize = 16 << 20

// ErrTooLarge is what reading a file over [MaxFileSize] returns.
var ErrTooLarge = errors.New("larger than 16 MiB")

// A File is one path that a change touches.
type File struct {
	Path    string // at head; for a deleted file, at base
	OldPath string // at base; empty for an added file
	Status  Status

	Added, Removed int    // line counts
	Hunks          []Hunk // without context, in order; may be empty for an added or deleted file

	Special bool // a symbolic link or a submodule: it has no text to check
}

// Status says what a change did to a file.
type Status string

// The statuses of a file.
const (
	Added    Status = "added"
	Modified Status = "modified"
	Renamed  Status = "renamed"
	Deleted  Status = "deleted"
)

// A Hunk replaces OldLines lines from OldStart with NewLines lines from
// NewStart. Lines count from 1. Unlike in a patch, the start of an empty side
// is the line that follows the gap.
type Hunk struct {
	OldStart, OldLines int
	NewStart, NewLines int
}

// OldLine returns the base line that a head line was carried over from, or
// false if the change wrote that line.
func (f File) OldLine(line int) (int, bool) {
	if f.Status == Added {
		return 0, false
	}
	i := sort.Search(len(f.Hunks), func(i int) bool { return f.Hunks[i].NewStart > line })
	if i == 0 {
		return line, true
	}
	h := f.Hunks[i-1]
	if line < h.NewStart+h.NewLines {
		return 0, false
	}
	return line - (h.NewStart + h.NewLines) + h.OldStart + h.OldLines, true
}

// Wrote reports whether the change added or rewrote a head line.
func (f File) Wrote(line int) bool {
	_, kept := f.OldLine(line)
	return !kept
}
