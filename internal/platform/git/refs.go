package git

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The errors that callers branch on.
var (
	ErrUnknownRef      = errors.New("no such commit, branch or tag")
	ErrAmbiguousRef    = errors.New("names more than one commit")
	ErrNoMergeBase     = errors.New("no merge base")
	ErrNoDefaultBranch = errors.New("no default branch found")
)

// Resolve returns the full id of the commit that ref names. If there is none,
// as for HEAD before the first commit, the error wraps [ErrUnknownRef].
func (r *Repo) Resolve(ctx context.Context, ref string) (string, error) {
	if ref == "" || strings.ContainsAny(ref, "\x00\r\n") {
		return "", fmt.Errorf("%q: %w", ref, ErrUnknownRef)
	}
	if err := r.unambiguous(ctx, ref); err != nil {
		return "", err
	}
	commit, err := r.objects.read(ctx, ref+"^{commit}")
	if errors.Is(err, ErrMissingObject) {
		return "", fmt.Errorf("%q: %w", ref, ErrUnknownRef)
	}
	return commit.id, err
}

// unambiguous refuses a short name, such as that of both a tag and a branch, for which git would silently pick one.
func (r *Repo) unambiguous(ctx context.Context, ref string) error {
	name, _, _ := strings.Cut(ref, "~")
	name, _, _ = strings.Cut(name, "^")
	if isID(name) || strings.HasPrefix(name, "refs/") || name == "HEAD" || strings.Contains(name, "@{") {
		return nil
	}
	var refs, commits []string
	for _, prefix := range []string{"refs/heads/", "refs/tags/", "refs/remotes/"} {
		if commit, err := r.objects.read(ctx, prefix+name+"^{commit}"); err == nil {
			refs, commits = append(refs, prefix+name), append(commits, commit.id)
		}
	}
	if len(slices.Compact(commits)) > 1 {
		return fmt.Errorf("%q %w; write %s", name, ErrAmbiguousRef, strings.Join(refs, " or "))
	}
	return nil
}

// isID reports whether a name is the full id of an object.
func isID(name string) bool { return len(name) >= 40 && strings.Trim(name, "0123456789abcdef") == "" }

// MergeBase returns the commit from which two refs diverged. The error wraps
// [ErrUnknownRef] or [ErrNoMergeBase] where one of them is the cause.
func (r *Repo) MergeBase(ctx context.Context, a, b string) (string, error) {
	idA, err := r.Resolve(ctx, a)
	if err != nil {
		return "", err
	}
	idB, err := r.Resolve(ctx, b)
	if err != nil || idA == idB {
		return idB, err
	}
	if r.isFirstParent(ctx, idA, idB) {
		return idA, nil
	}
	out, err := r.Output(ctx, "merge-base", idA, idB)
	if !exitedWith(err, 1) {
		return strings.TrimSpace(string(out)), err
	}
	if shallow, _ := r.Shallow(ctx); shallow {
		return "", fmt.Errorf("%w of %s and %s in this shallow clone; run git fetch --unshallow", ErrNoMergeBase, a, b)
	}
	return "", fmt.Errorf("%w: %s and %s share no history", ErrNoMergeBase, a, b)
}

// isFirstParent takes the full ids of two commits, and starts no process.
func (r *Repo) isFirstParent(ctx context.Context, parent, child string) bool {
	id, err := r.Resolve(ctx, child+"^")
	return err == nil && id == parent
}

// Shallow reports whether part of the history was left out of the clone.
func (r *Repo) Shallow(ctx context.Context) (bool, error) {
	out, err := r.Output(ctx, "rev-parse", "--is-shallow-repository")
	return string(out) == "true\n", err
}

// CurrentBranch returns the name of the branch that is checked out, or "" if HEAD is detached.
func (r *Repo) CurrentBranch(ctx context.Context) (string, error) {
	out, err := r.Output(ctx, "symbolic-ref", "--quiet", "HEAD")
	if exitedWith(err, 1) {
		return "", nil
	}
	return strings.TrimPrefix(strings.TrimSpace(string(out)), "refs/heads/"), err
}

// A Branch is a local or remote-tracking branch.
type Branch struct {
	Name   string // such as "main"
	Remote string // empty for a local branch
	Commit string
}

// String returns the name that a person would type, such as "origin/main".
func (b Branch) String() string { return strings.TrimPrefix(b.Remote+"/"+b.Name, "/") }

// DefaultBranch finds, with no network, the branch that changes are merged
// into: a remote's HEAD, else its branch of a usual name, else a local one.
func (r *Repo) DefaultBranch(ctx context.Context) (Branch, error) {
	names := []string{"HEAD", "main", "master", "trunk", "develop"}
	args := []string{"for-each-ref", "--format=%(objectname) %(refname) %(symref)"}
	for _, name := range names {
		args = append(args, "refs/remotes/*/"+name, "refs/heads/"+name)
	}
	out, err := r.Output(ctx, args...)
	if err != nil {
		return Branch{}, err
	}
	best, ranks, remotes := map[string]Branch{}, map[string]int{}, []string{"origin", "upstream"}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		b, named := branchOf(fields[len(fields)-1]), branchOf(fields[1])
		rank := slices.Index(names, named.Name)
		if old, seen := ranks[named.Remote]; rank >= 0 && (!seen || rank < old) {
			b.Commit = fields[0]
			best[named.Remote], ranks[named.Remote] = b, rank
		}
		if named.Remote != "" {
			remotes = append(remotes, named.Remote)
		}
	}
	// In a fork's clone, origin's copy of the branch is often far behind.
	if up, own := best["upstream"], best["origin"]; up.Commit != "" && own.Commit != "" && r.ahead(ctx, up) < r.ahead(ctx, own) {
		return up, nil
	}
	for _, remote := range append(remotes, "") {
		if b, ok := best[remote]; ok {
			return b, nil
		}
	}
	return Branch{}, ErrNoDefaultBranch
}

func branchOf(ref string) Branch {
	if rest, ok := strings.CutPrefix(ref, "refs/remotes/"); ok {
		remote, name, _ := strings.Cut(rest, "/")
		return Branch{Name: name, Remote: remote}
	}
	return Branch{Name: strings.TrimPrefix(ref, "refs/heads/")}
}

// ahead counts the commits of HEAD that b lacks; without a HEAD there are none.
func (r *Repo) ahead(ctx context.Context, b Branch) int {
	out, _ := r.Output(ctx, "rev-list", "--count", b.Commit+"..HEAD", "--")
	n, _ := strconv.Atoi(strings.TrimSpace(string(out)))
	return n
}
