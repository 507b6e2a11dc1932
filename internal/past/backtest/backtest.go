// Package backtest replays conventions on a project's past changes, through the
// same engine as a check, and sets the findings beside what reviewers said.
//
// It reads commits only, never the working tree. The same input gives the same
// report, however the work is split over goroutines or shards.
package backtest

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Options say what to replay. Only Repo is required.
type Options struct {
	Repo    *git.Repo
	History string // the path of a review history; without one, the git log is replayed

	Since, Until time.Time // changes from Since, up to but not including Until
	Limit        int       // only the newest so many, if positive
	Shard        Shard
	Samples      int // how many of each kind to keep

	// Without Check.Judge, a structural convention's rule runs alone and a judgment convention does not run.
	Check    check.Options
	Progress func(done, total int)
}

// A backtest is the state of one run.
type backtest struct {
	Options
	conventions []rules.Convention
	set         *check.Set
	tip         string

	mu      sync.Mutex // guards the rest
	matcher *matcher
	result  Repository
}

// Run replays conventions, whatever their status.
func Run(ctx context.Context, conventions []rules.Convention, options Options) (*Report, error) {
	b := &backtest{Options: options, conventions: slices.Clone(conventions)}
	slices.SortFunc(b.conventions, func(a, b rules.Convention) int { return cmp.Compare(a.ID, b.ID) })
	b.Check.Muted, b.Check.ModelRequired = nil, false
	var err error
	if b.set, err = compile(b.conventions, b.Check.Judge != nil); err != nil {
		return nil, err
	}
	if b.matcher, err = newMatcher(b.conventions); err != nil {
		return nil, err
	}
	if b.tip, err = Tip(ctx, b.Repo); err != nil {
		return nil, err
	}
	b.start(ctx)
	pasts, err := b.choose(ctx)
	if err != nil {
		return nil, err
	}
	if err := b.describeInput(pasts); err != nil {
		return nil, err
	}
	if err := b.replayAll(ctx, b.Shard.of(pasts)); err != nil {
		return nil, err
	}
	return newReport([]Repository{b.result}, b.Samples), nil
}

// compile makes every convention run. Without a model, only their rules do.
func compile(conventions []rules.Convention, withModel bool) (*check.Set, error) {
	var running []rules.Convention
	for _, c := range conventions {
		c.Status = rules.Active
		if !withModel {
			c.Judge = nil
		}
		if c.Rule != nil || c.Judge != nil {
			running = append(running, c)
		}
	}
	return check.Compile(running)
}

// Tip returns the newest commit of the default branch, or of HEAD where there is none.
func Tip(ctx context.Context, repo *git.Repo) (string, error) {
	branch, err := repo.DefaultBranch(ctx)
	if !errors.Is(err, git.ErrNoDefaultBranch) {
		return branch.Commit, err
	}
	tip, err := repo.Resolve(ctx, "HEAD")
	if err != nil {
		return "", fmt.Errorf("this repository has no commits to replay: %w", err)
	}
	return tip, nil
}

func (b *backtest) start(ctx context.Context) {
	b.result = Repository{Name: nameOf(ctx, b.Repo), Tip: b.tip, Source: FromLog}
	if b.History != "" {
		b.result.Source = FromHistory
	}
	if b.Shard.Of > 1 {
		b.result.Shard = b.Shard
	}
	b.result.Shallow, _ = b.Repo.Shallow(ctx) // It only explains why little was replayed.
	for _, c := range b.conventions {
		b.result.Conventions = append(b.result.Conventions, Record{
			ID: c.ID, Tier: c.Tier(), WithoutModel: c.Judge != nil && b.Check.Judge == nil,
		})
	}
}

// nameOf returns a name that every clone of a repository agrees on, whether it came by HTTPS or by SSH.
func nameOf(ctx context.Context, repo *git.Repo) string {
	remotes, _ := repo.Remotes(ctx) // The folder's name will do.
	if len(remotes) == 0 {
		return filepath.Base(repo.Root)
	}
	address := regexp.MustCompile(`^(?:[\w+]+://)?(?:[^/@]*@)?([^/:]+)(?::\d+/|[:/])`).ReplaceAllString(remotes[0].URL, "$1/")
	return strings.TrimSuffix(strings.TrimRight(address, "/"), ".git")
}

// describeInput digests all that the shards of one backtest must have in common.
func (b *backtest) describeInput(pasts []past) error {
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode(b.conventions); err != nil {
		return err
	}
	fmt.Fprintln(sum, b.tip, b.Check.Exclude, b.Check.Judge != nil)
	for _, p := range pasts {
		fmt.Fprintln(sum, p.name(), p.HeadSHA, len(p.Threads))
	}
	b.result.Input = fmt.Sprintf("%x", sum.Sum(nil)[:16])
	if len(pasts) > 0 {
		b.result.From, b.result.To = string(rules.DateOf(pasts[len(pasts)-1].Time())), string(rules.DateOf(pasts[0].Time()))
	}
	return nil
}

func (b *backtest) replayAll(ctx context.Context, pasts []past) error {
	group, ctx := errgroup.WithContext(ctx)
	// Much of the time is spent waiting for git.
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	if b.Check.Judge != nil {
		group.SetLimit(1) // The budget goes to the newest changes, and always to the same ones.
	}
	if b.Shard.first() {
		group.Go(func() error { return b.surveyToday(ctx) })
	}
	for _, p := range pasts {
		group.Go(func() error {
			r, err := b.replay(ctx, p)
			if err != nil {
				return err
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			b.tally(r)
			if b.Progress != nil {
				b.Progress(b.result.Changes, len(pasts))
			}
			return nil
		})
	}
	return group.Wait()
}

// surveyToday runs the rules on the whole default branch. The model is never asked about a whole tree.
func (b *backtest) surveyToday(ctx context.Context) error {
	set, err := compile(b.conventions, false)
	if err != nil {
		return err
	}
	tree, err := b.Repo.All(ctx, b.tip)
	if err != nil {
		return err
	}
	result, err := set.Run(ctx, tree, b.Check)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	for i, c := range b.conventions {
		record, today := &b.result.Conventions[i], outcomeOf(result, c.ID)
		record.Surveyed = today.applied
		for _, f := range today.findings {
			record.Today.add(Sample{}.at(f))
		}
		for _, skip := range today.unchecked {
			record.TodayUnchecked.add(Sample{Path: skip.Path, Reason: skip.Reason})
		}
	}
	return nil
}
