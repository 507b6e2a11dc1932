package git

import (
	"context"
	"slices"
	"strings"
)

// Has reports whether the clone holds the commit with a full id. It is much
// cheaper than [Repo.Resolve], for callers that ask about thousands.
func (r *Repo) Has(ctx context.Context, id string) bool {
	if !isID(id) {
		return false
	}
	_, err := r.objects.read(ctx, id)
	return err == nil
}

// Message returns the message of the commit with a full id, or false if the clone lacks it. It is as cheap as [Repo.Has].
func (r *Repo) Message(ctx context.Context, id string) (string, bool) {
	if !isID(id) {
		return "", false
	}
	commit, err := r.objects.read(ctx, id)
	_, message, _ := strings.Cut(string(commit.data), "\n\n")
	return message, err == nil
}

// FetchCommits brings in many commits by their full ids, and returns those that
// the remote no longer has. No ref keeps them, so git gc drops them in time.
func (r *Repo) FetchCommits(ctx context.Context, from Source, ids []string) (gone []string, err error) {
	defer r.takeTurn(ctx)()
	shallow, err := r.Shallow(ctx)
	if err != nil {
		return nil, err
	}
	var flags []string
	if shallow {
		flags = []string{"--depth=1"}
	}
	// The server refuses the whole request for one commit, and names it.
	for ids = slices.Clone(ids); len(ids) > 0; {
		err := r.fetch(ctx, from, flags, ids...)
		i := slices.IndexFunc(ids, func(id string) bool { return stderrHas(err, "not our ref "+id) })
		if i < 0 {
			return gone, err
		}
		gone, ids = append(gone, ids[i]), slices.Delete(ids, i, i+1)
	}
	return gone, nil
}
