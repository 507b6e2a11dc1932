package mine

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/internal/platform/forge"
)

const journalVersion = 1

// A journal is all that has been downloaded from one project, as JSON Lines
// that are only appended to. A page and the cursor after it share a line, so
// the journal is consistent wherever it is cut.
type journal struct {
	file   *os.File
	unlock func()

	since  time.Time
	cursor string
	whole  bool // the listings have been read to the end at least once

	requests   map[int]forge.MergeRequest
	comments   map[int]map[commentKey]forge.Comment
	renames    map[int]map[int64]forge.Rename
	remainders map[int]remainder
	roles      map[string]role
	gone       map[string]bool
}

// An entry is one line of a journal. The first has Version and Since, and the others one of the rest.
type entry struct {
	Version   int         `json:"version,omitempty"`
	Since     time.Time   `json:"since,omitzero"`
	Page      *forge.Page `json:"page,omitempty"`
	Remainder *remainder  `json:"remainder,omitempty"`
	Role      *role       `json:"role,omitempty"`
	Gone      string      `json:"gone,omitempty"` // a commit that the remote no longer has
}

// GitHub numbers its kinds of comment apart.
type commentKey struct {
	thread string
	id     int64
}

// A remainder is what was asked about one merge request, when it was last updated at UpdatedAt.
type remainder struct {
	Number    int       `json:"number"`
	UpdatedAt time.Time `json:"updated_at"`
	BaseSHA   string    `json:"base_sha,omitempty"`
	forge.Page
}

type role struct {
	Login string     `json:"login"`
	Role  forge.Role `json:"role"`
	At    time.Time  `json:"at"`
}

// openJournal waits until no other process mines the project, and reads its journal.
func openJournal(ctx context.Context, cacheDir string, p forge.Project, since time.Time, progress *progress) (*journal, error) {
	path := filepath.Join(cacheDir, "mine", fmt.Sprintf("%.8x.jsonl", sha256.Sum256([]byte(p.API+" "+p.Path))))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("make the cache folder: %w; set LORE_CACHE_DIR to a writable one", err)
	}
	unlock, err := disk.Lock(ctx, path+".lock", func() { progress.say("waiting for another lore that is mining this project") })
	if err != nil {
		return nil, err
	}
	j := &journal{unlock: unlock}
	if j.file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600); err == nil {
		err = j.replay(since)
	}
	if err != nil {
		j.close()
		return nil, fmt.Errorf("open the download journal: %w", err)
	}
	return j, nil
}

// replay reads the journal up to the first damaged line, and cuts it there.
// It starts afresh if the journal was begun for other dates.
func (j *journal) replay(since time.Time) error {
	j.reset()
	var good int64
	for lines := bufio.NewReader(j.file); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		var e entry
		if err != nil || json.Unmarshal(line, &e) != nil || good == 0 && e.Version != journalVersion {
			break
		}
		j.apply(e)
		good += int64(len(line))
	}
	if since.Before(j.since) || since.After(j.since) && !j.whole {
		j.reset()
		good = 0
	}
	if err := j.file.Truncate(good); err != nil {
		return err
	}
	if _, err := j.file.Seek(good, io.SeekStart); err != nil || good > 0 {
		return err
	}
	return j.add(entry{Version: journalVersion, Since: since})
}

func (j *journal) reset() {
	*j = journal{
		file: j.file, unlock: j.unlock,
		requests: map[int]forge.MergeRequest{}, comments: map[int]map[commentKey]forge.Comment{}, renames: map[int]map[int64]forge.Rename{},
		remainders: map[int]remainder{}, roles: map[string]role{}, gone: map[string]bool{},
	}
}

func (j *journal) add(e entry) error {
	line, err := json.Marshal(e)
	if err == nil {
		_, err = j.file.Write(append(line, '\n'))
	}
	if err != nil {
		return fmt.Errorf("write the download journal: %w", err)
	}
	j.apply(e)
	return nil
}

func (j *journal) apply(e entry) {
	switch {
	case e.Version != 0:
		j.since = e.Since
	case e.Remainder != nil:
		j.remainders[e.Remainder.Number] = *e.Remainder
	case e.Role != nil:
		j.roles[e.Role.Login] = *e.Role
	case e.Gone != "":
		j.gone[e.Gone] = true
	case e.Page != nil:
		j.cursor, j.whole = e.Page.Cursor, j.whole || e.Page.Last
		for _, m := range e.Page.MergeRequests {
			j.requests[m.Number] = m
		}
		for _, c := range e.Page.Comments {
			put(j.comments, c.Number, commentKey{c.Thread, c.ID}, c)
		}
		for _, r := range e.Page.Renames {
			put(j.renames, r.Number, r.ID, r)
		}
	}
}

func put[K comparable, V any](byNumber map[int]map[K]V, number int, key K, value V) {
	if byNumber[number] == nil {
		byNumber[number] = map[K]V{}
	}
	byNumber[number][key] = value
}

func (j *journal) close() {
	_ = j.file.Close() // every write was checked
	j.unlock()
}
