package backtest

import (
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/replay"
	"github.com/lore/lore/rules"
)

// tally adds one replayed change to the result.
func (b *backtest) tally(r *replayed) {
	total := &b.result
	total.Changes++
	for _, rev := range r.revisions {
		if rev.err == nil {
			continue
		}
		s := r.sample()
		if s.Reason = rev.err.Error(); rev == r.final {
			total.NotReplayed.add(s)
		} else if rev.commit != r.final.commit {
			total.RevisionsNotReplayed.add(s)
		}
	}
	if r.final.err == nil {
		findings := replay.Record(r.final.outcomes).Findings()
		total.PerChange = addBars(total.PerChange, []Bar{{Findings: len(findings), Changes: 1}})
	}
	raised := map[string]bool{}
	for i, c := range b.conventions {
		if c.Rule == nil && b.Check.Judge == nil {
			continue
		}
		record := &total.Conventions[i]
		t := trial{replayed: r, index: i, Convention: c, record: record, atEnd: r.final.outcome(i), remarked: map[string]bool{}}
		t.hear(b.matcher, raised)
		t.count()
		if len(record.Unremarked.Samples)+len(record.Fixed.Samples) > 4*b.Samples+1000 {
			record.trim(b.Samples)
		}
	}
	total.Comments += len(r.comments)
	total.Preempted += len(raised)
}

// A trial is one convention on one change.
type trial struct {
	*replayed
	rules.Convention
	record   *Record
	index    int // of the convention
	atEnd    replay.Outcome
	remarked map[string]bool // the fingerprints, at the end, of findings that drew a comment
}

// hear sorts the comments into those that the convention would have made first and evidence that it missed.
func (t *trial) hear(m *matcher, raised map[string]bool) {
	heard := map[string]bool{}
	var rest []comment
	askers := map[string]bool{}
	for _, c := range t.comments {
		heard[c.Thread] = true
		if t.preempts(m, c, false) {
			raised[c.Thread], askers[c.Reviewer] = true, true
		} else {
			rest = append(rest, c)
		}
	}
	for _, c := range rest {
		if askers[c.Reviewer] && t.preempts(m, c, true) {
			raised[c.Thread] = true
		} else if m.cites(t.ID, t.Number, c.Thread) {
			t.miss(c)
		}
	}
	for _, thread := range t.Threads {
		if !heard[thread.ID] && m.cites(t.ID, t.Number, thread.ID) {
			s := t.sample()
			s.Thread, s.Reason = thread.ID, "no reviewer asks for anything in this thread"
			t.record.Untested.add(s)
		}
	}
}

// preempts records a comment if a finding on the revision that it was made on says the same.
func (t *trial) preempts(m *matcher, c comment, askedElsewhere bool) bool {
	seen := c.seen.outcome(t.index).Findings
	fates, found := follow(seen, t.atEnd.Findings), false
	for i, f := range seen {
		if c.titleOnly && f.Part != "title" {
			continue
		}
		grounds := m.grounds(t.ID, c.Comment, f, fates[i] == "" && t.sawEnd(f), askedElsewhere)
		if grounds == "" {
			continue
		}
		t.remarked[fates[i]] = true
		if !found {
			s := t.sample().of(c.Comment).at(f)
			s.Grounds, found = grounds, true
			t.record.Preempted.add(s)
			if grounds == ByEvidence {
				t.record.EvidenceCaught++
			}
		}
	}
	return found
}

// miss records evidence that no finding matches. It is a miss only if the convention had its chance.
func (t *trial) miss(c comment) {
	s, seen := t.sample().of(c.Comment), c.seen.outcome(t.index)
	readsTitle := t.Rule != nil && t.Rule.Scope() == rules.EachChange && strings.Contains(t.Rule.Require+t.Rule.Forbid, "title")
	onFiles := t.Rule == nil || t.Rule.OnFiles()
	switch {
	case c.seen.err != nil:
		s.Reason = c.seen.err.Error()
	case c.titleOnly && !readsTitle:
		s.Reason = "the history does not say which revision the reviewer saw"
	case !seen.Applied && !onFiles && len(t.Paths) == 0:
		s.Reason = "the history lacks what the rule reads, as the reviewer saw it"
	default:
		s.Reason = seen.Blind(c.Path)
	}
	if s.Reason != "" {
		t.record.Untested.add(s)
		return
	}
	s.Reason = seen.Idle
	t.record.Missed.add(s)
}

// sawEnd reports whether the change was merged and checked at a finding's place, so that its absence means something.
func (t *trial) sawEnd(f check.Finding) bool {
	return t.State == history.Merged && t.final.err == nil && t.atEnd.Blind(f.Path) == ""
}

// count records what became of the findings.
func (t *trial) count() {
	if t.atEnd.Occasion || len(t.atEnd.Unchecked) > 0 {
		t.record.Applied++
	}
	if len(t.atEnd.Findings) > 0 {
		t.record.Flagged++
	}
	if len(t.atEnd.Unchecked) > 0 {
		s := t.sample()
		s.Path, s.Reason = t.atEnd.Unchecked[0].Path, t.atEnd.Unchecked[0].Reason
		t.record.Unchecked.add(s)
	}
	if t.State != history.Merged {
		return
	}
	for _, f := range t.atEnd.Findings {
		if t.remarked[f.Fingerprint] {
			t.record.MergedAnyway.add(t.sample().at(f))
		} else {
			t.record.Unremarked.add(t.sample().at(f))
		}
	}
	// One violation may be reworded from revision to revision, so each file counts only the revision that had most.
	most := map[string][]check.Finding{}
	for _, rev := range t.revisions[1:] {
		seen, gone := rev.outcome(t.index).Findings, map[string][]check.Finding{}
		for i, fate := range follow(seen, t.atEnd.Findings) {
			if f := seen[i]; fate == "" && t.sawEnd(f) {
				gone[f.Path] = append(gone[f.Path], f)
			}
		}
		for path, findings := range gone {
			if len(findings) > len(most[path]) {
				most[path] = findings
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(most)) {
		for _, f := range most[path] {
			t.record.Fixed.add(t.sample().at(f))
		}
	}
}

// follow returns the fingerprint that each earlier finding has at the end, or "" if it is gone.
// Code that was edited or moved and still breaks the convention is not gone.
func follow(earlier, final []check.Finding) []string {
	fates := make([]string, len(earlier))
	taken := map[string]bool{}
	for _, key := range []func(check.Finding) string{
		func(f check.Finding) string { return f.Fingerprint },
		func(f check.Finding) string { return f.Text },
		func(f check.Finding) string { return f.Path },
	} {
		free := map[string][]string{}
		for _, f := range final {
			if !taken[f.Fingerprint] {
				free[key(f)] = append(free[key(f)], f.Fingerprint)
			}
		}
		for i, f := range earlier {
			if same := free[key(f)]; fates[i] == "" && len(same) > 0 {
				fates[i], taken[same[0]], free[key(f)] = same[0], true, same[1:]
			}
		}
	}
	return fates
}
