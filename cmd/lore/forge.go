package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/learn"
	"github.com/lore/lore/internal/past/mine"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
	"github.com/lore/lore/internal/platform/git"
)

// forgeFlags name a project where neither CI nor the remote does.
type forgeFlags struct{ kind, project, remote string }

// locateForge returns the clone's project, which in CI is the job's, and the name of the remote that has its commits.
func (a *app) locateForge(ctx context.Context, repo *git.Repo, flags forgeFlags) (p forge.Project, remoteName string, err error) {
	kind, err := forge.ParseKind(flags.kind)
	if err != nil {
		return p, "", usagef("--forge: %w", err)
	}
	remotes, err := repo.Remotes(ctx)
	if err != nil {
		return p, "", err
	}
	var remote git.Remote
	// In a fork's clone, the reviews are upstream.
	if i := slices.IndexFunc(remotes, func(r git.Remote) bool { return r.Name == cmp.Or(flags.remote, "upstream") }); i >= 0 {
		remote = remotes[i]
	} else if flags.remote != "" {
		return p, "", usagef("--remote %s: no such remote; `git remote` lists them", flags.remote)
	} else if len(remotes) > 0 {
		remote = remotes[0]
	}
	job, err := cienv.Detect(a.getenv)
	if err != nil {
		return p, "", err
	}
	if job != nil && flags == (forgeFlags{}) {
		return job.Project, cmp.Or(job.Remote, remote.Name), nil
	}
	named := forge.ParseRemote(remote.URL)
	if p, err = forge.Locate(named, a.getenv("LORE_FORGE_URL"), kind, flags.project); err != nil {
		return p, "", usageError{err}
	}
	if named.Host != "" && !strings.HasSuffix(strings.ToLower(named.Path), strings.ToLower(p.Path)) {
		return p, "", nil // The remote is another project's.
	}
	return p, remote.Name, nil
}

// destination says where lore learn --open pushes. The token goes with the push only if the remote is on its forge.
func (a *app) destination(ctx context.Context, mining mine.Options, access forge.Access) (to learn.Destination, err error) {
	remotes, err := mining.Repo.Remotes(ctx)
	if err != nil {
		return to, err
	}
	i := slices.IndexFunc(remotes, func(r git.Remote) bool { return r.Name == mining.Remote })
	if i < 0 {
		return to, usagef("--open needs a remote of %s to push to; name it with --remote", mining.Project.Path)
	}
	server := forge.WebRoot(mining.Project.API)
	if job, _ := cienv.Detect(a.getenv); job != nil { // Mining has reported any error.
		server, to.Target = cmp.Or(job.Server, server), job.DefaultBranch
	}
	if to.Remote = checking.Authorize(server, access, remotes[i].URL); to.Remote.Header != "" {
		to.Remote.Remote = remotes[i].URL // The remote's own address may hold the job's token, which cannot push.
	} else {
		to.Remote.Remote = mining.Remote
	}
	if to.Target == "" {
		branch, err := mining.Repo.DefaultBranch(ctx)
		if err != nil {
			return to, fmt.Errorf("%w; run `git remote set-head %s --auto`", err, mining.Remote)
		}
		to.Target = branch.Name
	}
	to.Client, err = connect.To(mining.Project, access)
	return to, err
}
