package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"github.com/lore/lore/check/change"
)

// ErrMissingObject is the error for content that a commit names and the clone
// does not hold. It is not [fs.ErrNotExist]: the file exists and cannot be read.
var ErrMissingObject = errors.New("content is missing from this clone")

// maxCachedEntries keeps the trees of a long backtest to some tens of megabytes.
const maxCachedEntries = 300_000

// objects reads the object store through one git cat-file process, started on demand.
type objects struct {
	repo *Repo

	mu     sync.Mutex // guards the process
	batch  *process   // nil until it is needed
	closed bool

	treesMu sync.Mutex
	trees   map[string][]entry
	cached  int
}

type object struct {
	id   string
	size int64
	data []byte
}

// read returns the object that name stands for. With [change.ErrTooLarge] it still has its size.
func (o *objects) read(ctx context.Context, name string) (object, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return object{}, err
	}
	if err := o.start(); err != nil {
		return object{}, err
	}
	keep := context.AfterFunc(ctx, o.batch.stop)
	_, _ = io.WriteString(o.batch.in, name+"\n") // A dead process shows in the reply.
	obj, err := readObject(o.batch.out)
	if !keep() {
		o.end()
		return object{}, ctx.Err()
	}
	if err == nil || errors.Is(err, ErrMissingObject) {
		return obj, err
	}
	// Starting afresh is quicker than draining a huge object.
	o.end()
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		// Git dies on a corrupt object, a failed lazy fetch and some unknown names.
		err = ErrMissingObject
	}
	return obj, err
}

func readObject(out *bufio.Reader) (object, error) {
	header, err := out.ReadString('\n')
	if err != nil {
		return object{}, err
	}
	if strings.HasSuffix(header, " missing\n") || strings.HasSuffix(header, " ambiguous\n") {
		return object{}, ErrMissingObject
	}
	fields := strings.Fields(header)
	if len(fields) != 3 {
		return object{}, unexpected(header)
	}
	obj := object{id: fields[0]}
	if obj.size, err = strconv.ParseInt(fields[2], 10, 64); err != nil || obj.size < 0 {
		return object{}, unexpected(header)
	}
	if obj.size > change.MaxFileSize {
		return obj, change.ErrTooLarge
	}
	data := make([]byte, obj.size+1)
	if _, err := io.ReadFull(out, data); err != nil {
		return object{}, err
	}
	obj.data = data[:obj.size]
	return obj, nil
}

func unexpected(text string) error { return fmt.Errorf("unexpected output from git: %.80q", text) }

func (o *objects) start() error {
	if o.closed {
		return fs.ErrClosed
	}
	var err error
	if o.batch == nil {
		o.batch, err = o.repo.startProcess("cat-file", "--batch")
	}
	return err
}

func (o *objects) end() {
	if o.batch != nil {
		o.batch.close()
		o.batch = nil
	}
}

// refresh drops the process, which remembers where a shallow history ended.
func (o *objects) refresh() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.end()
}

func (o *objects) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.end()
	o.closed = true
}

// tree returns the entries of a tree object, sorted by name.
func (o *objects) tree(ctx context.Context, id string) ([]entry, error) {
	o.treesMu.Lock()
	entries, ok := o.trees[id]
	o.treesMu.Unlock()
	if ok {
		return entries, nil
	}
	obj, err := o.read(ctx, id)
	if err != nil {
		return nil, err
	}
	if entries, err = parseTree(obj.data, len(id)/2); err != nil {
		return nil, err
	}
	o.treesMu.Lock()
	defer o.treesMu.Unlock()
	if o.cached += len(entries); o.cached > maxCachedEntries {
		clear(o.trees)
		o.cached = len(entries)
	}
	o.trees[id] = entries
	return entries, nil
}
