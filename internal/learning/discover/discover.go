// Package discover proposes a project's conventions from what it does and from
// what its reviewers keep asking for.
//
// [Find] merges every source into one ranked list and changes nothing; [Save]
// writes proposals into the project. Both work with no model and no network.
package discover

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"
	"testing/fstest"
	"time"

	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// Options say what to read. Any of them may be left out.
type Options struct {
	Repo    *git.Repo // it need not have the history's commits
	History string    // the path of a review history
	Until   time.Time // what came at or after this moment is left out

	// Existing are the project's conventions, whatever their status. A retired one is never proposed again.
	Existing []rules.Convention

	Model    *llm.Client
	Progress io.Writer
}

// A discovery is the state of one run.
type discovery struct {
	Options
	vocabulary *review.Vocabulary
	matcher    *phrases.Matcher
	comments   []*review.Comment
	changes    []history.Change                 // without their threads
	project    func() (graduate.Options, error) // the default branch and its last changes, read once
	result     Result
}

// Find returns every proposal, best first.
func Find(ctx context.Context, options Options) (*Result, error) {
	d := &discovery{Options: options, vocabulary: review.NewVocabulary(), result: Result{Version: 1, Notes: []string{}}}
	if d.Progress == nil {
		d.Progress = io.Discard
	}
	var err error
	if d.matcher, err = phrases.NewMatcher(d.vocabulary.Stem); err != nil {
		return nil, err
	}
	if err := d.read(ctx); err != nil {
		return nil, err
	}
	defer syntax.Remember()()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	fromLog := d.startHabits(ctx)
	d.project = sync.OnceValues(func() (graduate.Options, error) { return evidence.Project(ctx, d.Repo, d.Until, d.changes...) })

	var tree fs.FS = fstest.MapFS{}
	if d.Repo != nil && d.Repo.Root != "" {
		tree = d.Repo.WorkTree()
	}
	statements := guides.Statements(tree)
	assistant := d.assistant(statements)
	proposals, err := d.fromReviews(ctx, assistant)
	if err != nil {
		return nil, err
	}
	habitual, err := fromLog()
	if err != nil {
		return nil, err
	}
	proposals = merge(proposals, habitual)
	if proposals, err = d.fromGuides(ctx, assistant, proposals, statements); err != nil {
		return nil, err
	}
	if proposals, err = d.fromStated(ctx, proposals, statements, tree); err != nil {
		return nil, err
	}
	slices.SortStableFunc(proposals, func(a, b Proposal) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.ID, b.ID)) })
	d.markWritten(proposals, statements, tree)
	d.result.Proposals = finish(reconcile(proposals, d.Existing))
	if assistant != nil {
		d.result.Model = d.Model.Spent()
		d.result.Notes = slices.Concat(d.result.Notes, assistant.Notes(), d.Model.Notes())
	}
	return &d.result, nil
}

// thin is the number of requests under which few conventions can have recurred.
const thin = 200

func (d *discovery) read(ctx context.Context) error {
	if d.History == "" {
		d.note("No review history was read. `lore mine` downloads it, and then what reviewers ask for is proposed too.")
		return nil
	}
	late := func(t time.Time) bool { return !d.Until.IsZero() && !t.Before(d.Until) }
	err := history.Scan(ctx, d.History, func(c history.Change) error {
		if !late(c.Time()) {
			d.result.Read.Changes++
			d.vocabulary.Learn(c.Title + "\n" + c.Description)
			d.comments = append(d.comments, slices.DeleteFunc(review.Of(c), func(r *review.Comment) bool { return late(r.Date) })...)
			c.Threads, c.Files = nil, nil
			d.changes = append(d.changes, c)
		}
		return nil
	})
	if err != nil {
		return err
	}
	d.comments = review.Order(d.comments)
	d.result.Read.Requests = len(d.comments)
	read := fmt.Sprintf("%s in %s", english.Count(len(d.comments), "review request"), english.Count(d.result.Read.Changes, "change"))
	fmt.Fprintf(d.Progress, "Read %s.\n", read)
	if len(d.comments) < thin {
		d.note("The review history is thin: %s. A convention must recur to be found, so expect few from it.", read)
	}
	return nil
}

func (d *discovery) note(format string, args ...any) {
	d.result.Notes = append(d.result.Notes, fmt.Sprintf(format, args...))
}

// finish fills in what follows from the rest, and leaves no list null.
func finish(proposals []Proposal) []Proposal {
	for i := range proposals {
		p := &proposals[i]
		p.Tier = p.Convention.Tier()
		p.Contradictions = append([]rules.Evidence{}, p.Contradictions...)
		p.Documented = append([]guides.Statement{}, p.Documented...)
	}
	return append([]Proposal{}, proposals...)
}
