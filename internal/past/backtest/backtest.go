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
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/past/replay"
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
	set         *replay.Set
	tip         string

	mu      sync.Mutex // guards the rest
	matcher *matcher
	result  Repository
}

// Run replays conventions, whatever their status.
func Run(ctx context.Context, conventions []rules.Convention, options Options) (*Report, error) {
	b := &backtest{Options: options, conventions: slices.Clone(conventions)}
	slices.SortFunc(b.conventions, func(a, b rules.Convention) int { return cmp.Compare(a.ID, b.ID) })
	var err error
	if b.set, err = replay.Compile(b.conventions, b.Check.Judge != nil); err != nil {
		return nil, err
	}
	if b.matcher, err = newMatcher(b.conventions); err != nil {
		return nil, err
	}
	if b.tip, err = landed.Tip(ctx, b.Repo); err != nil {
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
	if b.Shard.first() {
		if err := b.surveyToday(ctx); err != nil {
			return err
		}
	}
	return replay.Each(ctx, len(pasts), b.Check, func(ctx context.Context, i int) error {
		r, err := b.replay(ctx, pasts[i])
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

// surveyToday runs the rules on the whole default branch. The model is never asked about a whole tree.
func (b *backtest) surveyToday(ctx context.Context) error {
	set, err := replay.Compile(b.conventions, false)
	if err != nil {
		return err
	}
	tree, err := b.Repo.All(ctx, b.tip)
	if err != nil {
		return err
	}
	outcomes, err := set.Find(ctx, tree, b.Check)
	if err != nil {
		return err
	}
	for i, today := range outcomes {
		record := &b.result.Conventions[i]
		record.Surveyed = today.Applied
		for _, f := range today.Findings {
			record.Today.add(Sample{}.at(f))
		}
		for _, skip := range today.Unchecked {
			record.TodayUnchecked.add(Sample{Path: skip.Path, Reason: skip.Reason})
		}
	}
	return nil
}
