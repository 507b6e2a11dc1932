package git

import (
	"bufio"
	"cmp"
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/check/change"
)

// A Commit is one entry of the log.
type Commit struct {
	change.Commit
	Parents    []string // none at the edge of a shallow clone
	AuthorDate time.Time
	CommitDate time.Time

	// Files has no counts or hunks, and only exact renames. A merge has
	// files only in a first-parent log, where they are all that it brought in.
	Files []change.File
}

// LogOptions select commits.
type LogOptions struct {
	Head        string    // where to start; the default is HEAD
	Base        string    // leave out this commit and its ancestors
	Limit       int       // at most this many, if positive
	Until       time.Time // leave out what was committed then or later, if set
	FirstParent bool      // follow only the branch itself
	NoMerges    bool
	Files       bool // fill in Commit.Files
}

// Log lists commits, newest first and never a parent before its child.
func (r *Repo) Log(ctx context.Context, o LogOptions) ([]Commit, error) {
	head, err := r.Resolve(ctx, cmp.Or(o.Head, "HEAD"))
	if err != nil {
		return nil, err
	}
	args := []string{"log", "-z", "--no-notes", "--no-decorate", "--no-mailmap", commitFormat, head}
	if o.Base != "" {
		base, err := r.Resolve(ctx, o.Base)
		if err != nil {
			return nil, err
		}
		args = append(args, "^"+base)
	}
	if o.Limit > 0 {
		args = append(args, "--max-count="+strconv.Itoa(o.Limit))
	}
	if !o.Until.IsZero() {
		args = append(args, "--min-age="+strconv.FormatInt(o.Until.Unix()-1, 10))
	}
	if o.FirstParent {
		args = append(args, "--first-parent")
	} else {
		args = append(args, "--date-order")
	}
	if o.NoMerges {
		args = append(args, "--no-merges")
	}
	if o.Files {
		args = append(append(args, DiffFlags()...), "--raw", "--no-abbrev", "--find-renames=100%")
		if o.FirstParent {
			args = append(args, "-m")
		}
	}
	var commits []Commit
	err = r.Stream(ctx, func(in *bufio.Reader) (err error) {
		commits, err = readLog(in)
		return err
	}, append(args, "--")...)
	return commits, err
}

func readLog(in *bufio.Reader) (commits []Commit, err error) {
	for {
		if _, err := in.Peek(1); err != nil {
			return commits, nil
		}
		c, err := readCommit(in)
		if err != nil {
			return nil, err
		}
		deltas, err := readRaw(in)
		if err != nil {
			return nil, err
		}
		for _, d := range deltas {
			c.Files = append(c.Files, d.File)
		}
		commits = append(commits, c)
	}
}

const commitFormat = "--format=%H%x00%P%x00%an%x00%aI%x00%cI%x00%B"

// readCommit reads one commit in commitFormat.
func readCommit(in *bufio.Reader) (_ Commit, err error) {
	var fields [6]string
	for i := range fields {
		if fields[i], err = readField(in); err != nil {
			return Commit{}, err
		}
	}
	c := Commit{Parents: strings.Fields(fields[1])}
	c.Commit = change.NewCommit(fields[0], fields[2], fields[5], len(c.Parents))
	// Old imports hold dates that git itself cannot print; those stay zero.
	c.AuthorDate, _ = time.Parse(time.RFC3339, fields[3])
	c.CommitDate, _ = time.Parse(time.RFC3339, fields[4])
	skipByte(in, '\n')
	return c, nil
}
