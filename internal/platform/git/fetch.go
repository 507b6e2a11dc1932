package git

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/internal/platform/disk"
)

// A Source is a repository to fetch from.
type Source struct {
	Remote string // the name of a remote, or a URL

	// Header, such as "Authorization: Basic …", is sent only to addresses under
	// HeaderURL, and redirects from there are refused. It is never an argument.
	Header, HeaderURL string

	Timeout time.Duration // for each fetch; the default is five minutes
}

// Fetch brings in one full ref ("refs/heads/main") or commit id, and returns
// its commit. A shallow or empty repository gets that commit without its
// history. No branch, tag or FETCH_HEAD changes: it is kept under refs/lore.
func (r *Repo) Fetch(ctx context.Context, from Source, ref string) (string, error) {
	if ref == "" || strings.ContainsAny(ref, ":*^ \r\n") {
		return "", fmt.Errorf("%q: %w", ref, ErrUnknownRef)
	}
	defer r.takeTurn(ctx)()
	shallow, err := r.Shallow(ctx)
	if err != nil {
		return "", err
	}
	// A hash cannot clash as "a" and "a/b" would.
	local := fmt.Sprintf("refs/lore/%.8x", sha256.Sum256([]byte(ref)))
	// A depth would cut off the history that another check has fetched for this ref, and may be reading.
	var flags []string
	if _, never := r.Resolve(ctx, local); shallow && never != nil || r.empty(ctx) {
		flags = []string{"--depth=1"}
	}
	if err := r.fetch(ctx, from, flags, "+"+ref+":"+local); err != nil {
		return "", fmt.Errorf("fetch %s: %w", ref, err)
	}
	return r.Resolve(ctx, local)
}

// takeTurn waits until no other lore is fetching into the clone, which git would refuse.
// If the lock cannot be had, the fetch is tried all the same, and says what is wrong.
func (r *Repo) takeTurn(ctx context.Context) (done func()) {
	out, err := r.Output(ctx, "rev-parse", "--git-common-dir")
	dir := strings.TrimSuffix(string(out), "\n")
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(r.dir, dir)
	}
	if err == nil {
		done, err = disk.Lock(ctx, filepath.Join(dir, "lore-fetch.lock"), func() {})
	}
	if err != nil {
		return func() {}
	}
	r.objects.refresh()
	return done
}

// IsGone reports whether a fetch failed because the remote no longer has the commit or ref.
func IsGone(err error) bool {
	return stderrHas(err, "not our ref") || stderrHas(err, "couldn't find remote ref")
}

func (r *Repo) empty(ctx context.Context) bool {
	out, err := r.Output(ctx, "rev-list", "--all", "--max-count=1")
	return err == nil && len(out) == 0
}

// Deepen returns the merge base of two commits that the repository holds,
// fetching as much of a shallow clone's history as it takes to be sure of it.
func (r *Repo) Deepen(ctx context.Context, from Source, target, head string) (_ string, err error) {
	if target, err = r.Resolve(ctx, target); err != nil {
		return "", err
	}
	if head, err = r.Resolve(ctx, head); err != nil {
		return "", err
	}
	defer r.takeTurn(ctx)()
	const everything = 1<<31 - 1 // Git's own number for it.
	for _, depth := range []int{64, 512, 4096, everything} {
		base, err := r.MergeBase(ctx, target, head)
		if err != nil && !errors.Is(err, ErrNoMergeBase) {
			return "", err
		}
		if shallow, _ := r.Shallow(ctx); !shallow || err == nil && r.reaches(ctx, base, target, head) {
			return base, err
		}
		flags := []string{"--depth=" + strconv.Itoa(depth)}
		fetchErr := r.fetch(ctx, from, flags, target, head)
		if stderrHas(fetchErr, "not our ref") { // The head was made here and never pushed.
			fetchErr = r.fetch(ctx, from, []string{"--deepen=" + strconv.Itoa(depth)}, target)
		}
		if fetchErr != nil {
			if err == nil && r.reaches(ctx, base, head) {
				return base, nil // All of the change's own commits are here.
			}
			return "", fmt.Errorf("%w in this shallow clone, and fetching more failed: %w", ErrNoMergeBase, fetchErr)
		}
	}
	return r.MergeBase(ctx, target, head)
}

// reaches reports whether the history between base and the tips is whole. Where
// it is cut, a nearer merge base may be hidden, and others' commits would count as the change's.
func (r *Repo) reaches(ctx context.Context, base string, tips ...string) bool {
	out, err := r.Output(ctx, append(append([]string{"rev-list", "--max-parents=0", "^" + base}, tips...), "--")...)
	for id := range strings.FieldsSeq(string(out)) {
		commit, err := r.objects.read(ctx, id)
		if header, _, _ := strings.Cut(string(commit.data), "\n\n"); err != nil || strings.Contains(header, "\nparent ") {
			return false
		}
	}
	return err == nil
}

func (r *Repo) fetch(ctx context.Context, from Source, flags []string, refspecs ...string) error {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(from.Timeout, 5*time.Minute))
	defer cancel()
	// Protocol 2 lets a commit be asked for by its id.
	args := append([]string{
		"-c", "protocol.version=2", "-c", "fetch.writeCommitGraph=false", "fetch", "--quiet", "--no-tags", "--no-prune",
		"--no-recurse-submodules", "--no-write-fetch-head", "--refmap=",
	}, flags...)
	defer r.objects.refresh()
	return from.run(ctx, r.command(ctx, append(append(args, "--", from.Remote), refspecs...)...))
}

// run runs a command that talks to the source, with its credentials.
func (s Source) run(ctx context.Context, cmd *exec.Cmd) error {
	if s.Header != "" {
		parameters, err := s.parameters(cmd.Env)
		if err != nil {
			return err
		}
		cmd.Env = append(cmd.Env, parameters)
	}
	_, err := output(ctx, cmd)
	if failed, ok := errors.AsType[*Error](err); ok && s.Header != "" {
		// A server may echo what it was sent.
		failed.Stderr = strings.ReplaceAll(failed.Stderr, s.Header[strings.LastIndexByte(s.Header, ' ')+1:], "***")
	}
	return err
}

// parameters returns the variable that hands git the header. GIT_CONFIG_COUNT would need git 2.31.
func (s Source) parameters(env []string) (string, error) {
	if !strings.HasPrefix(s.HeaderURL, "http") || strings.ContainsAny(s.HeaderURL, "=*") || strings.ContainsAny(s.Header, "\r\n") {
		return "", errors.New("credentials need a plain HTTP URL to be sent to, and a token of one line")
	}
	const name = "GIT_CONFIG_PARAMETERS"
	var list []string
	if inherited := lookup(env, name); inherited != "" {
		list = []string{inherited}
	}
	// The empty value drops a header that the checkout left behind; two would be refused.
	for _, setting := range []string{"extraHeader=", "extraHeader=" + s.Header, "followRedirects=false"} {
		list = append(list, "'"+strings.ReplaceAll("http."+s.HeaderURL+"."+setting, "'", `'\''`)+"'")
	}
	return name + "=" + strings.Join(list, " "), nil
}
