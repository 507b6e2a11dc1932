package git

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/internal/platform/disk"
)

// A Draft is a commit to be made without the index or the working tree.
type Draft struct {
	Parent      string
	Files       map[string][]byte // to add or replace, by path from the root
	Message     string
	Name, Email string
}

// Commit stores a draft and returns its id. No branch moves.
func (r *Repo) Commit(ctx context.Context, d Draft) (string, error) {
	scratch, remove, err := disk.Scratch("")
	if err != nil {
		return "", err
	}
	defer remove()
	run := func(stdin []byte, args ...string) string {
		if err != nil {
			return ""
		}
		cmd := r.command(ctx, args...)
		cmd.Stdin, cmd.Env = bytes.NewReader(stdin), append(cmd.Env, "GIT_INDEX_FILE="+filepath.Join(scratch, "index"))
		for _, role := range []string{"GIT_AUTHOR_", "GIT_COMMITTER_"} {
			cmd.Env = append(cmd.Env, role+"NAME="+d.Name, role+"EMAIL="+d.Email)
		}
		var out []byte
		out, err = output(ctx, cmd)
		return strings.TrimSpace(string(out))
	}
	run(nil, "read-tree", d.Parent)
	for _, path := range slices.Sorted(maps.Keys(d.Files)) {
		blob := run(d.Files[path], "hash-object", "-w", "--no-filters", "--stdin")
		run(nil, "update-index", "--add", "--cacheinfo", "100644", blob, path)
	}
	id := run([]byte(d.Message), "commit-tree", "--no-gpg-sign", "-p", d.Parent, run(nil, "write-tree", "--missing-ok"))
	r.objects.refresh()
	return id, err
}

// Push moves a branch of another repository to a commit, provided that it is
// still at the commit expected; "" expects no branch.
func (r *Repo) Push(ctx context.Context, to Source, commit, branch, expected string) error {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(to.Timeout, 5*time.Minute))
	defer cancel()
	ref := "refs/heads/" + branch
	return to.run(ctx, r.command(ctx, "push", "--quiet", "--no-verify", "--no-follow-tags", "--no-signed",
		"--force-with-lease="+ref+":"+expected, "--", to.Remote, commit+":"+ref))
}
