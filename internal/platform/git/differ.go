package git

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/lore/lore/check/change"
)

// compareCommit is the quick way to a change of one commit. Starting git twice for each would take longer than
// checking it, so one process tells of both the commit and its files, and stays for the next. ok is false
// for any other change and after any failure: the usual way copes with missing files, and reports the rest.
func (r *Repo) compareCommit(ctx context.Context, base, head string) (_ []delta, _ Commit, ok bool) {
	if !r.isFirstParent(ctx, base, head) {
		return nil, Commit{}, false
	}
	if _, err := r.Resolve(ctx, head+"^2"); err == nil {
		return nil, Commit{}, false
	}
	commit, deltas, err := r.differs.show(ctx, r, head)
	// The process may still think that a shallow history ends at this commit.
	return withoutUnchanged(deltas), commit, err == nil && slices.Equal(commit.Parents, []string{base})
}

// differs keeps the git diff-tree processes that are not in use. The zero value is ready.
type differs struct {
	mu   sync.Mutex
	idle []*differ
}

type differ struct {
	*process
	end []byte // a line that git echoes, and that no commit has
}

// maxAnswer is the size of patch beyond which it is streamed from a process of its own.
const maxAnswer = 8 << 20

func (ds *differs) show(ctx context.Context, r *Repo, id string) (Commit, []delta, error) {
	d, err := ds.take(r)
	if err != nil {
		return Commit{}, nil, err
	}
	keep := context.AfterFunc(ctx, d.stop)
	answer, err := d.ask(id)
	if !keep() || err != nil {
		d.close()
		return Commit{}, nil, errors.Join(err, ctx.Err())
	}
	ds.mu.Lock()
	ds.idle = append(ds.idle, d)
	ds.mu.Unlock()

	in := bufio.NewReaderSize(bytes.NewReader(answer), 16<<10)
	commit, err := readCommit(in)
	if err != nil {
		return Commit{}, nil, err
	}
	deltas, err := readDiff(in)
	return commit, deltas, err
}

func (ds *differs) take(r *Repo) (*differ, error) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	if last := len(ds.idle) - 1; last >= 0 {
		d := ds.idle[last]
		ds.idle = ds.idle[:last]
		return d, nil
	}
	p, err := r.startProcess(slices.Concat([]string{"diff-tree", "--stdin", "--always", "-r", commitFormat}, patchFlags())...)
	if err != nil {
		return nil, err
	}
	return &differ{p, []byte("#" + rand.Text() + "\n")}, nil
}

func (d *differ) ask(id string) ([]byte, error) {
	_, _ = fmt.Fprintf(d.in, "%s\n%s", id, d.end) // A dead process shows in the reply.
	var answer []byte
	for !bytes.HasSuffix(answer, d.end) {
		line, err := d.out.ReadSlice('\n')
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, err
		}
		answer = append(answer, line...)
		if len(answer) > maxAnswer {
			return nil, change.ErrTooLarge
		}
	}
	return answer[:len(answer)-len(d.end)], nil
}

func (ds *differs) close() {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	for _, d := range ds.idle {
		d.close()
	}
	ds.idle = nil
}
