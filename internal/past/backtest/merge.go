package backtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/lore/lore/rules"
)

const maxReportSize = 256 << 20

// Read parses the JSON form of a report.
func Read(in io.Reader) (*Report, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxReportSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxReportSize {
		return nil, errors.New("larger than 256 MiB; run the backtest with fewer --samples")
	}
	if data, err = rules.Text(data); err != nil {
		return nil, err
	}
	var r Report
	err = json.Unmarshal(data, &r)
	switch {
	case r.Version > Version:
		return nil, fmt.Errorf("a report of version %d, and this lore reads up to %d; upgrade lore", r.Version, Version)
	case err != nil:
		return nil, fmt.Errorf("not the output of lore backtest --format json: %w", err)
	case r.Version < 1 || len(r.Repositories) == 0:
		return nil, errors.New("not the output of lore backtest --format json")
	}
	return &r, nil
}

// Merge joins reports, in any order, into the one that unsharded runs would
// give. Each repository must be there exactly once: whole, or as all its shards.
func Merge(reports []*Report) (*Report, error) {
	if len(reports) == 0 {
		return nil, errors.New("no reports to merge")
	}
	byName := map[string][]Repository{}
	for _, r := range reports {
		if r.Samples != reports[0].Samples {
			return nil, errors.New("the reports were made with different --samples")
		}
		for _, repo := range r.Repositories {
			byName[repo.Name] = append(byName[repo.Name], repo)
		}
	}
	var repositories []Repository
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		whole, err := join(byName[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		repositories = append(repositories, whole)
	}
	return newReport(repositories, reports[0].Samples), nil
}

func join(shards []Repository) (Repository, error) {
	slices.SortStableFunc(shards, func(a, b Repository) int { return cmp.Compare(a.Shard.Part, b.Shard.Part) })
	whole := shards[0]
	whole.Conventions = slices.Clone(whole.Conventions)
	of := whole.Shard.Of
	for i, s := range shards {
		switch {
		case s.Input != whole.Input || !slices.EqualFunc(s.Conventions, whole.Conventions, func(a, b Record) bool { return a.ID == b.ID }):
			return whole, errors.New("the reports are of different backtests; give every shard the same conventions, history, default branch and flags")
		case s.Shard.Of != of || of != 0 && !s.Shard.valid():
			return whole, errors.New("the reports are not shards of one split; give every shard the same N")
		case i > 0 && s.Shard == shards[i-1].Shard:
			return whole, fmt.Errorf("shard %d/%d is given twice", max(s.Shard.Part, 1), max(of, 1))
		case s.Shard.Part > i+1:
			return whole, fmt.Errorf("shard %d/%d is missing", i+1, of)
		case i > 0:
			whole.add(s)
		}
	}
	if len(shards) < of {
		return whole, fmt.Errorf("shard %d/%d is missing", len(shards)+1, of)
	}
	whole.Shard = Shard{}
	return whole, nil
}

func (r *Repository) add(other Repository) {
	r.Shallow = r.Shallow || other.Shallow
	r.Changes += other.Changes
	r.Comments += other.Comments
	r.Preempted += other.Preempted
	r.NotReplayed.join(other.NotReplayed)
	r.RevisionsNotReplayed.join(other.RevisionsNotReplayed)
	r.PerChange = addBars(slices.Clone(r.PerChange), other.PerChange)
	for i, theirs := range other.Conventions {
		ours := &r.Conventions[i]
		ours.Applied += theirs.Applied
		ours.Flagged += theirs.Flagged
		ours.EvidenceCaught += theirs.EvidenceCaught
		for j, t := range theirs.tallies() {
			ours.tallies()[j].join(*t)
		}
	}
}

func (t *Tally) join(other Tally) {
	t.Count += other.Count
	t.Samples = slices.Concat(t.Samples, other.Samples)
}

func addBars(bars, more []Bar) []Bar {
	for _, bar := range more {
		if i, found := slices.BinarySearchFunc(bars, bar, func(a, b Bar) int { return cmp.Compare(a.Findings, b.Findings) }); found {
			bars[i].Changes += bar.Changes
		} else {
			bars = slices.Insert(bars, i, bar)
		}
	}
	return bars
}
