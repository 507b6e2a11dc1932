// Package mine downloads a project's closed merge requests into a history file.
//
// Every reply goes into a journal in the cache before it is used, and the
// history is only ever replaced whole. So a run that is killed or rate-limited
// loses at most the request in flight, and the next one carries on from there.
package mine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/connect"
	"github.com/lore/lore/internal/platform/git"
)

// Options say what to mine and where to keep it.
type Options struct {
	Project forge.Project
	Access  forge.Access

	Repo   *git.Repo // the source of file contents
	Remote string    // where to fetch the commits that Repo lacks; empty for nowhere

	File     string // the history to create or update
	CacheDir string

	Since   time.Time // leave out changes opened earlier
	Reviews int       // GitHub: of how many of the last changes to read the summaries of reviews too, at a request each
	Now     time.Time

	Progress io.Writer
	Terminal bool // Progress is one
}

// A Summary says what a run left in the history.
type Summary struct {
	Changes, Threads int // in the whole file
	Added, Updated   int // changes, by this run
	Notes            []string
}

// Run brings the history up to date. After an error the summary still counts what was saved.
func Run(ctx context.Context, o Options) (Summary, error) {
	m := &miner{Options: o, progress: &progress{w: o.Progress, terminal: o.Terminal}, changes: map[int]history.Change{}}
	defer m.progress.end()
	o.Access.Sparing, o.Access.Waiting = true, m.progress.waiting
	var err error
	if m.client, err = connect.To(o.Project, o.Access); err != nil {
		return m.summary, err
	}
	if m.journal, err = openJournal(ctx, o.CacheDir, o.Project, o.Since, m.progress); err != nil {
		return m.summary, err
	}
	defer m.journal.close()
	if err := m.load(ctx); err != nil {
		return m.summary, err
	}
	// Until the listings are whole, any change may lack comments.
	if err := m.list(ctx); err != nil {
		return m.summary, m.advise(err)
	}
	err = m.assemble(ctx)
	err = errors.Join(m.advise(err), m.addCode(ctx), m.save())
	return m.summary, err
}

type miner struct {
	Options
	client   forge.Client
	journal  *journal
	progress *progress

	changes    map[int]history.Change
	summarised map[int]bool // the changes that Reviews covers
	dirty      bool         // changes differs from the file
	noRoles    bool         // the token may not ask for them
	summary    Summary
}

func (m *miner) load(ctx context.Context) error {
	err := history.Scan(ctx, m.File, func(c history.Change) error {
		switch {
		case c.Repo == "" || strings.EqualFold(c.Repo, m.Project.Path):
			m.changes[c.Number] = c
		case history.InCache(m.File, m.CacheDir): // The project has moved, and a scheduled job must carry on.
			m.dirty = true
		default:
			return fmt.Errorf("%s is the history of %q, not of %s; name another file with --history", m.File, c.Repo, m.Project.Path)
		}
		return nil
	})
	m.count()
	if errors.Is(err, fs.ErrNotExist) || history.IsDamagedCache(err, m.CacheDir) {
		m.dirty = true
		return nil
	}
	return err
}

func (m *miner) list(ctx context.Context) error {
	m.progress.begin("listing activity", "pages", -1)
	for {
		page, err := m.client.Activity(ctx, m.journal.since, m.journal.cursor)
		if err != nil {
			return err
		}
		if !page.Last && page.Cursor == m.journal.cursor {
			return errors.New("the forge keeps sending the same page")
		}
		if err := m.journal.add(entry{Page: page}); err != nil {
			return err
		}
		if page.Note != "" {
			m.notef("%s", page.Note)
		}
		m.progress.step()
		if page.Last {
			return nil
		}
	}
}

func (m *miner) save() error {
	m.count()
	if !m.dirty {
		return nil
	}
	return history.Save(m.File, slices.SortedFunc(maps.Values(m.changes), func(a, b history.Change) int {
		return cmp.Compare(a.Number, b.Number)
	}))
}

func (m *miner) count() {
	m.summary.Changes, m.summary.Threads = len(m.changes), 0
	for _, c := range m.changes {
		m.summary.Threads += len(c.Threads)
	}
}

func (m *miner) notef(format string, args ...any) {
	m.summary.Notes = append(m.summary.Notes, fmt.Sprintf(format, args...))
}

// advise adds the way out to a forge's error.
func (m *miner) advise(err error) error {
	switch {
	case err == nil:
		return nil
	case forge.Limited(err) && m.Access.Token == "":
		return fmt.Errorf("%w; set LORE_TOKEN for a higher limit, and run lore mine again to carry on", err)
	case forge.Limited(err):
		return fmt.Errorf("%w; run lore mine again then to carry on, or pass --wait 1h", err)
	case forge.Denied(err):
		return fmt.Errorf("%w; set LORE_TOKEN to a token that may read %s", err, m.Project.Path)
	}
	return fmt.Errorf("%w; run lore mine again to carry on", err)
}
