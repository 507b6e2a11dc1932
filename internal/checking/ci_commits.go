package checking

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// A span is the three commits that a check in CI needs.
type span struct {
	base, head string // the change
	tip        string // of the target, whose .lore applies
	ahead      bool   // the target has moved on since base, and lacks head
}

// locate finds the change's commits, fetching what the clone lacks. It never
// guesses a base: a wrong one blames the author for other people's code. After
// an error, the span still has the tip if that was found.
func (s *CI) locate(ctx context.Context, repo *git.Repo, request Request) (at span, err error) {
	f := s.fetcher(ctx, repo)
	if request.Head != "" {
		if at.head, err = repo.Resolve(ctx, request.Head); err != nil {
			return at, err
		}
		if at.head != s.job.Head && at.head != s.job.Status.SHA {
			s.withheld = "--head is not the job's commit"
		}
	} else if at.head, err = s.head(ctx, f); err != nil {
		return at, s.unfetchable(ctx, f, "the change's last commit is not in this clone", err)
	}
	target := s.target(ctx, repo)
	at.tip, err = s.tip(ctx, f, target)
	switch {
	case request.Base != "":
		request.Head = at.head
		at.base, _, err = findBase(ctx, repo, request)
		if at.tip == "" && err == nil {
			s.notef("the target branch could not be had, so %s is read from --base", rules.Folder)
			if at.tip, _ = repo.Resolve(ctx, request.Base); at.tip == "" {
				at.tip = at.base
			}
		}
		return at, err
	case target == "":
		return at, &BaseError{"the job names no target branch and the clone has no default one; name it with --base"}
	case err != nil:
		return at, s.unfetchable(ctx, f, fmt.Sprintf("the target branch %s is not in this clone", target), err)
	}
	if at.base, err = f.mergeBase(ctx, at.tip, at.head); err != nil {
		return at, s.unfetchable(ctx, f, fmt.Sprintf("cannot tell where the change left %s", target), err)
	}
	if at.base != at.head {
		at.ahead = at.base != at.tip
		return at, nil
	}
	// The target already has the head: this is a push to it, or a job retried after the merge.
	if s.job.Base == "" {
		s.notef("%s already has this commit, so there is no change to check", target)
		s.withheld = "there is no change"
		return at, nil
	}
	if _, err = f.commit(ctx, s.job.Base); err == nil {
		at.base, err = f.mergeBase(ctx, s.job.Base, at.head)
	}
	if s.job.Event == cienv.Push && (git.IsGone(err) || errors.Is(err, git.ErrNoMergeBase) && !f.shallow(ctx)) {
		at.base, err = s.beforeForcePush(ctx, f, at.head)
	}
	if err != nil {
		return at, s.unfetchable(ctx, f, "cannot tell where the change starts", err)
	}
	return at, nil
}

func (s *CI) head(ctx context.Context, f *fetcher) (string, error) {
	if s.job.Head == "" {
		return f.repo.Resolve(ctx, "HEAD")
	}
	head, err := f.commit(ctx, s.job.Head)
	if number := s.job.Request.Number; err != nil && number > 0 {
		// Some servers hand out no commit by its id.
		if _, refErr := f.ref(ctx, s.job.Project.Kind.HeadRef(number)); refErr == nil && f.repo.Has(ctx, s.job.Head) {
			return s.job.Head, nil
		}
	}
	return head, err
}

// target names the branch that the change is for.
func (s *CI) target(ctx context.Context, repo *git.Repo) string {
	job := s.job
	if job.Request.TargetBranch == "" && job.Protected && job.Branch != "" && !s.unread() {
		return job.Branch // a release branch is not a change to the default one
	}
	if name := cmp.Or(job.Request.TargetBranch, job.DefaultBranch); name != "" {
		return name
	}
	branch, _ := repo.DefaultBranch(ctx)
	return branch.Name
}

// tip fetches the target even if the clone has it, since a reused clone's copy
// may be old. The job's merge base is no substitute: the author picks its age.
func (s *CI) tip(ctx context.Context, f *fetcher, target string) (string, error) {
	if target == "" {
		return "", nil
	}
	tip, err := f.ref(ctx, "refs/heads/"+target)
	if err == nil || ctx.Err() != nil {
		return tip, err
	}
	copies := []string{"refs/remotes/" + f.source.Remote + "/" + target, s.job.Tip, "refs/heads/" + target}
	if s.job.Remote != "" {
		copies = []string{s.job.Tip} // a fork's branches are its owner's to change
	}
	for _, ref := range copies {
		if old, missing := f.repo.Resolve(ctx, ref); ref != "" && missing == nil {
			s.notef("used this clone's copy of %s (%.8s), which may be behind (%v)", target, old, err)
			return old, nil
		}
	}
	return "", err
}

func (s *CI) unfetchable(ctx context.Context, f *fetcher, what string, err error) error {
	fix := "set fetch-depth: 0 on actions/checkout"
	switch {
	case s.job.Remote != "":
		fix = "run the pipeline in the parent project, or set LORE_TOKEN to a token that may read its repository"
	case git.IsGone(err):
		fix = "the repository no longer has it, so check the branch's newest commit, or name another base with --base"
	case errors.Is(err, git.ErrNoMergeBase) && !f.shallow(ctx):
		fix = "rebase the change onto its target"
	case s.job.Project.Kind == forge.GitLab:
		fix = `set GIT_DEPTH: "0" in the job's variables`
	}
	return &BaseError{fmt.Sprintf("%s (%v); %s", what, err, fix)}
}

// A fetcher fetches with the clone's own credentials, and failing that with the job's token.
type fetcher struct {
	repo     *git.Repo
	source   git.Source
	fallback git.Source // has no Header if there is no token to try
}

func (s *CI) fetcher(ctx context.Context, repo *git.Repo) *fetcher {
	remote := git.Remote{Name: cmp.Or(s.job.Remote, "origin"), URL: s.job.Remote}
	if remotes, _ := repo.Remotes(ctx); s.job.Remote == "" && len(remotes) > 0 {
		remote = remotes[0]
	}
	f := &fetcher{repo: repo, source: git.Source{Remote: remote.Name}, fallback: s.authorize(remote.URL)}
	f.fallback.Remote = remote.Name
	return f
}

func (s *CI) authorize(url string) git.Source { return Authorize(s.job.Server, s.access, url) }

func (f *fetcher) try(fetch func(git.Source) (string, error)) (string, error) {
	id, err := fetch(f.source)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) && f.fallback.Header != "" && f.source != f.fallback {
		if id, err = fetch(f.fallback); err == nil {
			f.source = f.fallback
		}
	}
	return id, err
}

func (f *fetcher) ref(ctx context.Context, ref string) (string, error) {
	return f.try(func(from git.Source) (string, error) { return f.repo.Fetch(ctx, from, ref) })
}

func (f *fetcher) commit(ctx context.Context, id string) (string, error) {
	if cienv.IsCommitID(id) && f.repo.Has(ctx, id) {
		return id, nil
	}
	return f.ref(ctx, id)
}

func (f *fetcher) shallow(ctx context.Context) bool {
	shallow, _ := f.repo.Shallow(ctx) // If git cannot say, the error that led here stands.
	return shallow
}

func (f *fetcher) mergeBase(ctx context.Context, target, head string) (string, error) {
	return f.try(func(from git.Source) (string, error) { return f.repo.Deepen(ctx, from, target, head) })
}
