package check

import (
	"context"
	"io/fs"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// A matcher pairs the findings that are left in the whole change with those that are
// gone from it, after each file has paired those whose text and place stayed the same.
type matcher struct {
	*run
	sides   map[sideKey]*side
	numbers map[string]int
	kin     map[kinship]bool
}

type sideKey struct {
	file *file
	old  bool
}

// A trace is a finding that has no counterpart yet.
type trace struct {
	*found
	side   *side
	old    bool
	words  []string
	shape  string
	alone  map[string]int // see declares
	paired bool
}

// forgiveEdits drops the findings that the change only moved, respaced or renamed something in.
func (r *run) forgiveEdits(ctx context.Context) {
	if !slices.ContainsFunc(r.files, func(f *file) bool { return f.Status != change.Added }) {
		return
	}
	var left []found
	for _, f := range r.files {
		f.found = slices.DeleteFunc(f.found, func(x found) bool { return x.inText() && f.ignores.silence(x.convention, x.Line) })
		left = append(left, slices.DeleteFunc(slices.Clone(f.found), func(x found) bool { return !x.inText() })...)
	}
	if len(left) == 0 {
		return
	}
	m := &matcher{run: r, sides: map[sideKey]*side{}, numbers: map[string]int{}, kin: map[kinship]bool{}}
	conventions := conventionsOf(left)
	m.findGone(ctx, conventions)
	for _, c := range conventions {
		if ctx.Err() == nil {
			m.pair(c)
		}
	}
	for _, f := range r.files {
		f.found = slices.DeleteFunc(f.found, func(x found) bool { return x.forgiven })
	}
}

// inText reports whether a finding is about some text, and not about a whole file.
func (x found) inText() bool { return !x.convention.each(rules.EachFile) }

// pair pairs one convention's findings, the nearest first.
func (m *matcher) pair(c *convention) {
	gone := m.traces(c, true)
	if len(gone) == 0 {
		return
	}
	left := m.traces(c, false)
	names := &renamings{matcher: m, convention: c, traces: map[*side][]*trace{}, words: wordSet{}, around: map[scope]usage{}}
	for _, t := range slices.Concat(gone, left) {
		names.traces[t.side] = append(names.traces[t.side], t)
		for _, word := range t.words {
			names.words[word] = true
		}
	}
	same := func(old, x *trace) bool { return slices.Equal(old.words, x.words) }
	pairAt := func(at func(*trace) site) {
		shaped := func(t *trace) site { return at(t).with(t.shape) }
		pairOff(gone, left, shaped, same)
		pairOff(gone, left, shaped, names.alike)
	}
	for _, at := range []func(*trace) site{
		(*trace).inDeclarationAndHunk, (*trace).inDeclaration, (*trace).inNamesake, (*trace).belowSameLine, (*trace).aboveSameLine, m.inLikeDeclaration,
	} {
		pairAt(at)
	}
	// The diff comes late, since it readily lines up two functions that only look alike.
	pairOff(gone, left, (*trace).onLine, func(old, x *trace) bool { return old.Column == x.Column || same(old, x) })
	pairOff(gone, left, func(t *trace) site { return site{number: 1}.with(t.shape) }, func(old, x *trace) bool {
		return m.akin(old, x) && names.alike(old, x)
	})
	pairAt((*trace).inHunk)
	pairOff(gone, left, func(t *trace) site { return site{file: t.side.file}.with(t.shape) }, func(old, x *trace) bool {
		return m.extracted(old, x) && same(old, x)
	})
	pairOff(gone, left, func(t *trace) site { return t.inHunk().with(t.objection) }, reworded)
}

// maxTries bounds the findings at base that one at head is compared with, so that time stays linear.
const maxTries = 100

// pairOff pairs findings that have the same site and match. Findings
// mostly keep their order, so each search starts where the last one ended.
func pairOff(gone, left []*trace, at func(*trace) site, match func(old, x *trace) bool) {
	type queue struct {
		traces []*trace
		next   int
	}
	if !slices.ContainsFunc(left, func(x *trace) bool { return !x.forgiven }) {
		return
	}
	queues := map[site]*queue{}
	for _, old := range gone {
		if old.paired {
			continue
		}
		if s := at(old); s != (site{}) {
			if queues[s] == nil {
				queues[s] = &queue{}
			}
			queues[s].traces = append(queues[s].traces, old)
		}
	}
	for _, x := range left {
		if x.forgiven || len(queues) == 0 {
			continue
		}
		q := queues[at(x)]
		for try := 0; q != nil && try < min(len(q.traces), maxTries); try++ {
			i := (q.next + try) % len(q.traces)
			// What was in a test excuses nothing outside the tests; see promoted.
			if old := q.traces[i]; (x.side.isTest || !old.side.isTest) && match(old, x) {
				old.paired, x.forgiven = true, true
				q.traces, q.next = slices.Delete(q.traces, i, i+1), i
				break
			}
		}
	}
}

// traces returns a convention's findings that are gone from the base, or left at head, in order.
func (m *matcher) traces(c *convention, old bool) (traces []*trace) {
	for _, f := range m.files {
		findings, sideOf := f.found, m.sideAtHead
		if old {
			findings, sideOf = f.gone, m.sideAtBase
		}
		for i := range findings {
			if x := &findings[i]; x.convention == c {
				t := &trace{found: x, side: sideOf(f), old: old}
				t.words = t.side.words(x)
				t.shape = shapeOf(t.words)
				traces = append(traces, t)
			}
		}
	}
	return traces
}

func (m *matcher) sideAtHead(f *file) *side {
	key := sideKey{f, false}
	if m.sides[key] == nil {
		content, _ := m.read(f) // A file that cannot be read has no findings.
		m.sides[key] = readSide(f, f.Path, content)
	}
	return m.sides[key]
}

func (m *matcher) sideAtBase(f *file) *side {
	key := sideKey{f, true}
	if m.sides[key] == nil {
		content, _ := fs.ReadFile(m.change.Base, f.OldPath) // An added file has none.
		m.sides[key] = readSide(f, f.OldPath, content)
	}
	return m.sides[key]
}
