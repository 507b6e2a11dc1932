// Package accuracy scores conventions against labelled changes, through the same
// engine and judge as a check.
package accuracy

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/checking/judge"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/rules"
)

// Options describe one measurement.
type Options struct {
	File    string    // the labels
	History string    // where changes that are given by number are looked up
	Repo    *git.Repo // where their commits are; may be nil
	Only    []string  // the conventions to score; if empty, all that are labelled

	// Find returns the convention that a label names.
	Find func(id string) (rules.Convention, error)

	Check check.Options // but for its judge
	Judge judge.Judge

	Runs           int // of the whole judge; at least one
	WithoutConfirm bool
	WithoutFacts   bool

	Progress func(done, total int) // may be nil
}

// A variant is one way of running the judge.
type variant struct {
	name  string
	judge judge.Judge
}

// Run scores each convention on the changes that are labelled for it, whatever its status.
func Run(ctx context.Context, o Options) (*Report, error) {
	labels, err := Load(o.File)
	if err != nil {
		return nil, err
	}
	conventions, err := o.conventions(labels)
	if err != nil {
		return nil, err
	}
	items, err := o.items(ctx, labels)
	if err != nil {
		return nil, err
	}
	variants := o.variants(conventions)

	report := &Report{Version: Version, Notes: []string{}}
	outcomes := make([][]map[string]outcome, len(variants)) // by variant, item and convention
	var mu sync.Mutex
	done := 0
	for v, variant := range variants {
		outcomes[v] = make([]map[string]outcome, len(items))
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(4)
		for i, item := range items {
			group.Go(func() error {
				result, err := o.check(ctx, item, conventions, variant.judge)
				if err != nil {
					return err
				}
				mu.Lock()
				defer mu.Unlock()
				outcomes[v][i] = outcomesOf(result, item)
				report.Notes = append(report.Notes, result.Notes...)
				report.Model = llm.Add(report.Model, result.Model.Spend)
				if done++; o.Progress != nil {
					o.Progress(done, len(variants)*len(items))
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
	}
	for _, c := range conventions {
		report.Conventions = append(report.Conventions, o.score(c, items, variants, outcomes))
	}
	if partial := len(slices.DeleteFunc(items, func(i item) bool { return !i.partial })); partial > 0 {
		report.Notes = append(report.Notes, fmt.Sprintf("the repository lacks the commits of %d of the changes, so only their titles, descriptions and labels were checked", partial))
	}
	slices.Sort(report.Notes)
	report.Notes = slices.Compact(report.Notes)
	return report, nil
}

// conventions returns those to score, by id and made active.
func (o Options) conventions(labels []Label) ([]rules.Convention, error) {
	firstLine := map[string]int{}
	for _, label := range slices.Backward(labels) {
		for id := range label.Violates {
			firstLine[id] = label.Line
		}
	}
	var conventions []rules.Convention
	var problems rules.Problems
	ids := o.Only
	if len(ids) == 0 {
		ids = slices.Collect(maps.Keys(firstLine))
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		c, err := o.Find(id)
		if err == nil && firstLine[id] == 0 {
			err = fmt.Errorf("no change is labelled for %q", id)
		}
		if err != nil {
			problems = append(problems, rules.Problem{File: o.File, Line: firstLine[id], Column: 1, Message: err.Error()})
		}
		c.Status = rules.Active
		conventions = append(conventions, c)
	}
	if len(ids) == 0 {
		problems = append(problems, rules.Problem{File: o.File, Message: "every label is null; want true or false"})
	}
	return conventions, problems.Err()
}

// variants starts with the runs of the whole judge. The others share the first run's answers where they ask the same.
func (o Options) variants(conventions []rules.Convention) []variant {
	variants := []variant{{"run 1", o.Judge}}
	if !slices.ContainsFunc(conventions, func(c rules.Convention) bool { return c.Judge != nil }) {
		return variants
	}
	add := func(name string, alter func(*judge.Judge)) {
		j := o.Judge
		alter(&j)
		variants = append(variants, variant{name, j})
	}
	for n := 1; n < o.Runs; n++ {
		add(fmt.Sprint("run ", n+1), func(j *judge.Judge) { j.Sample = n })
	}
	if o.WithoutConfirm {
		add("without confirming", func(j *judge.Judge) { j.NoConfirm = true })
	}
	if o.WithoutFacts {
		add("without facts", func(j *judge.Judge) { j.NoFacts = true })
	}
	return variants
}

func (o Options) check(ctx context.Context, item item, conventions []rules.Convention, j judge.Judge) (*check.Result, error) {
	set, err := check.Compile(slices.DeleteFunc(slices.Clone(conventions), func(c rules.Convention) bool {
		_, labelled := item.Violates[c.ID]
		return !labelled
	}))
	if err != nil {
		return nil, err
	}
	o.Check.Judge = j
	return set.Run(ctx, item.change, o.Check)
}

// An outcome is what a check made of one convention on one change.
type outcome struct {
	flagged    bool
	unanswered string // why, if it was neither flagged nor passed
}

func outcomesOf(result *check.Result, item item) map[string]outcome {
	outcomes := map[string]outcome{}
	for _, s := range result.Skipped {
		if s.Code != check.NotApplicable {
			outcomes[s.Convention] = outcome{unanswered: s.Reason}
		} else if item.partial {
			outcomes[s.Convention] = outcome{unanswered: "the repository lacks the change's commits"}
		}
	}
	for _, f := range result.Findings {
		outcomes[f.Convention] = outcome{flagged: true}
	}
	return outcomes
}
