package mine

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/cienv"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/unidiff"
)

// addCode fills in, from git, each change's files and each thread's code. A
// change has Files once that is done; the others are tried again on every run.
func (m *miner) addCode(ctx context.Context) error {
	var due []int
	for _, number := range slices.Sorted(maps.Keys(m.changes)) {
		if c := m.changes[number]; c.Files == nil && cienv.IsCommitID(c.HeadSHA) {
			due = append(due, number)
		}
	}
	lacking, err := m.fetch(ctx, due)
	if err != nil {
		return err
	}
	m.progress.begin("reading code", "changes", len(due))
	incomplete := 0
	for _, number := range due {
		c := m.changes[number]
		c.Threads = slices.Clone(c.Threads)
		for i := range c.Threads {
			if t := &c.Threads[i]; t.Line > 0 && t.Changed == nil && cienv.IsCommitID(t.Commit) && !lacking[t.Commit] {
				m.quote(ctx, c, t)
				m.dirty = true
			}
		}
		if !slices.ContainsFunc(commits(c), func(id string) bool { return lacking[id] && !m.journal.gone[id] }) {
			m.listFiles(ctx, &c)
		}
		if err := ctx.Err(); err != nil {
			return err // what git said last may be cut short
		}
		if c.Files == nil && !m.journal.gone[c.HeadSHA] && !m.journal.gone[c.BaseSHA] {
			incomplete++
		}
		if history.Write(io.Discard, c) == nil {
			m.changes[number], m.dirty = c, m.dirty || c.Files != nil
		}
		m.progress.step()
	}
	if shallow, _ := m.Repo.Shallow(ctx); incomplete > 0 && shallow {
		m.notef("this clone is shallow, so %d changes lack their list of files; run git fetch --unshallow, then lore mine", incomplete)
	} else if incomplete > 0 {
		m.notef("%d changes lack some code, because this clone lacks their commits; the next run tries again", incomplete)
	}
	return nil
}

func commits(c history.Change) []string {
	ids := []string{c.BaseSHA, c.HeadSHA}
	for _, t := range c.Threads {
		ids = append(ids, t.Commit)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return !cienv.IsCommitID(id) })
}

// fetch brings in the commits of some changes, and returns those that the clone still lacks.
func (m *miner) fetch(ctx context.Context, numbers []int) (map[string]bool, error) {
	lacking := map[string]bool{}
	var wanted []string
	for _, number := range numbers {
		for _, id := range commits(m.changes[number]) {
			if !lacking[id] && !m.Repo.Has(ctx, id) {
				if lacking[id] = true; !m.journal.gone[id] && m.Remote != "" {
					wanted = append(wanted, id)
				}
			}
		}
	}
	m.progress.begin("fetching", "commits", len(wanted))
	for batch := range slices.Chunk(wanted, 200) {
		gone, err := m.Repo.FetchCommits(ctx, git.Source{Remote: m.Remote}, batch)
		if err != nil {
			m.notef("could not fetch the reviewed commits: %v", err)
			break
		}
		for _, id := range batch {
			lacking[id] = slices.Contains(gone, id)
			m.progress.step()
		}
		for _, id := range gone {
			if err := m.journal.add(entry{Gone: id}); err != nil {
				return nil, err
			}
		}
	}
	return lacking, ctx.Err()
}

// fork returns where a revision of the change left its target, or "" if the clone cannot tell.
func (m *miner) fork(ctx context.Context, c history.Change, revision string) string {
	if !cienv.IsCommitID(c.BaseSHA) {
		return ""
	}
	base, _ := m.Repo.MergeBase(ctx, c.BaseSHA, revision)
	return base
}

func (m *miner) listFiles(ctx context.Context, c *history.Change) {
	base := m.fork(ctx, *c, c.HeadSHA)
	if base == "" {
		return
	}
	if out, err := m.Repo.Output(ctx, "diff-tree", "-r", "-z", "-M", "--name-only", base, c.HeadSHA); err == nil {
		c.BaseSHA = base // GitHub's is some tip of the target
		c.Files = append([]string{}, strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 })...)
	}
}

// quote fills in the code that a thread is on and what became of it, as far as the clone can tell.
func (m *miner) quote(ctx context.Context, c history.Change, t *history.Thread) {
	var base string
	if t.DiffHunk == "" || t.Side == unidiff.Old {
		base = m.fork(ctx, c, t.Commit)
	}
	revision := t.Commit
	if t.Side == unidiff.Old {
		revision = base
	}
	lines, err := m.lines(ctx, revision, t.Path)
	first := cmp.Or(t.StartLine, t.Line)
	if err != nil || first < 1 || first > t.Line || t.Line > len(lines) {
		return
	}
	t.Commented = excerpt(lines[first-1 : t.Line])
	if t.DiffHunk == "" && base != "" {
		hunks, _ := m.diff(ctx, "-U3", base+":"+t.Path, t.Commit+":"+t.Path)
		if _, err := m.lines(ctx, base, t.Path); errors.Is(err, fs.ErrNotExist) {
			hunks, _ = m.diff(ctx, "-U3", base, t.Commit, "--", ":(literal)"+t.Path)
		}
		for _, h := range hunks {
			if h, ok := h.UpTo(t.Side, t.Line); ok {
				t.DiffHunk = hunkText(h)
			}
		}
	}
	if t.Side == unidiff.New && c.State == history.Merged && m.Repo.Has(ctx, c.HeadSHA) {
		m.follow(ctx, c.HeadSHA, t, first, lines)
	}
}

// follow compares the commented lines with the merged revision.
func (m *miner) follow(ctx context.Context, head string, t *history.Thread, first int, lines []string) {
	if t.Commit == head {
		t.Changed = new(false)
		return
	}
	path := t.Path
	merged, err := m.lines(ctx, head, path)
	if errors.Is(err, fs.ErrNotExist) {
		if path = m.renamed(ctx, t.Commit, head, path); path == "" {
			t.Changed, t.Before = new(true), t.Commented
			return
		}
		merged, err = m.lines(ctx, head, path)
	}
	if err != nil {
		return
	}
	hunks, err := m.diff(ctx, "-U0", t.Commit+":"+t.Path, head+":"+path)
	if err != nil {
		return
	}
	hunks = slices.DeleteFunc(hunks, func(h unidiff.Hunk) bool {
		last := h.LastLine(unidiff.Old)
		if last < h.OldStart { // An insertion next to the lines counts: that is how a missing comment or check is added.
			return h.OldStart < first || h.OldStart > t.Line+1
		}
		return h.OldStart > t.Line || last < first
	})
	if t.Changed = new(len(hunks) > 0); len(hunks) == 0 {
		return
	}
	from, to := hunks[0], hunks[len(hunks)-1]
	before, after := lines[from.OldStart-1:to.LastLine(unidiff.Old)], merged[from.NewStart-1:to.LastLine(unidiff.New)]
	// Half a pair would read as an insertion or a deletion.
	if (len(before) == 0 || excerpt(before) != "") && (len(after) == 0 || excerpt(after) != "") {
		t.Before, t.After = excerpt(before), excerpt(after)
	}
}

// renamed returns the later path of a file, or "" if it was deleted.
func (m *miner) renamed(ctx context.Context, from, to, path string) string {
	out, _ := m.Repo.Output(ctx, "diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-status", from, to)
	for row := range slices.Chunk(strings.Split(string(out), "\x00"), 3) {
		if len(row) == 3 && row[1] == path {
			return row[2]
		}
	}
	return ""
}

func (m *miner) diff(ctx context.Context, args ...string) ([]unidiff.Hunk, error) {
	out, err := m.Repo.Output(ctx, slices.Concat([]string{"diff", "--text"}, git.DiffFlags(), args)...)
	return unidiff.Parse(string(out)), err
}

// lines returns a text file's lines without their ends.
func (m *miner) lines(ctx context.Context, commit, path string) ([]string, error) {
	data, err := fs.ReadFile(m.Repo.Tree(ctx, commit), path)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("a binary file")
	}
	var lines []string
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines, nil
}
