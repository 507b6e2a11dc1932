package check

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"unsafe"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/generated"
	"github.com/lore/lore/rules"
)

// A file is one path of the change, and what has been learned of it.
type file struct {
	change.File
	excluded, vendored, generated bool
	goMarked                      bool // generated, by Go's marker
	generatedAtBase               func() bool

	mu      sync.Mutex // guards the three fields below: any where may read any file
	loaded  bool
	content []byte
	err     error

	opened   bool
	landed   bool // the target branch has it already, as it is at head
	ignores  ignores
	found    []found
	gone     []found       // at base, and with no counterpart in this file at head
	compared []*convention // those whose findings at base have been looked for
	skips    []Skip
}

func (r *run) listFiles() {
	r.baseAttributes, r.headAttributes = generated.AttributesOf(r.change.Base), generated.AttributesOf(r.change.Head)
	for _, f := range r.change.Files {
		r.files = append(r.files, r.newFile(f))
	}
}

func (r *run) newFile(changed change.File) *file {
	f := &file{File: changed, excluded: rules.Match(r.Exclude, changed.Path), vendored: isVendored(changed.Path)}
	f.generatedAtBase = sync.OnceValue(func() bool { return f.lostMarker() && r.wasGenerated(f) })
	return f
}

// checked reports whether conventions that include these kinds of file see this one.
func (f *file) checked(include []rules.Exempt) bool {
	return (!f.excluded || slices.Contains(include, excludedByProject)) &&
		(!f.vendored || slices.Contains(include, rules.Vendored)) &&
		(!f.generated || slices.Contains(include, rules.Generated))
}

// applies reports whether the convention looks at a file.
func (c *convention) applies(f *file) bool {
	switch {
	case !f.counted(c.Include), !f.checked(c.Include) && !c.each(rules.EachChange, rules.EachCommit):
		return false
	case c.onCode() && !c.parses(f.Path):
		return false
	case c.onCode() || c.each(rules.EachLine):
		return f.Status != change.Deleted && !f.Special && c.Covers(f.Path)
	case c.each(rules.EachFile) && f.Status == change.Deleted && !c.reads("file.status"):
		return false
	case c.each(rules.EachChange, rules.EachCommit) && f.Status == change.Renamed && c.Covers(f.OldPath):
		return true // Moving a file away changes its folder as much as deleting it.
	}
	return c.Covers(f.Path)
}

// wanted reports whether any convention needs to know what is in a file.
func (r *run) wanted(f *file) bool {
	return slices.ContainsFunc(r.conventions, func(c *convention) bool {
		return (c.needsFiles() || c.sees(rules.SeesDiff)) && c.applies(f)
	})
}

// open reads a file's generated marker and its ignores.
func (r *run) open(f *file) {
	if f.opened || f.vendored && !r.wanted(f) {
		return
	}
	f.opened = true
	content, _ := r.read(f) // Each rule that needs the content reports the error.
	if f.Status == change.Deleted && !f.Special {
		content, _ = fs.ReadFile(r.change.Base, f.Path)
	}
	f.generated, f.goMarked = isGenerated(r.headAttributes, f.Path, content), generated.ByGoMarker(content)
	if f.Status != change.Deleted {
		f.ignores = parseIgnores(f.Path, content)
	}
}

// read returns a file's content at head, which is empty if it has none.
func (r *run) read(f *file) ([]byte, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.loaded && f.Status != change.Deleted && !f.Special {
		f.loaded = true
		if f.content, f.err = fs.ReadFile(r.change.Head, f.Path); f.err != nil {
			f.err = fmt.Errorf("%w; add it to exclude if it need not be checked", f.err)
		}
	}
	return f.content, f.err
}

// untouched reports whether only the file's name or mode changed.
func (r *run) untouched(f *file) bool {
	if f.Status != change.Renamed && f.Status != change.Modified || len(f.Hunks) > 0 || f.Added+f.Removed > 0 {
		return false
	}
	content, err := r.read(f)
	if err != nil || !isBinary(content) {
		return err == nil
	}
	old, err := fs.ReadFile(r.change.Base, f.OldPath) // A binary file has no hunks, edited or not.
	return err == nil && bytes.Equal(old, content)
}

// wasText reports whether a file had lines at base.
func (r *run) wasText(f *file) bool {
	if f.Status != change.Renamed && f.Status != change.Modified {
		return false
	}
	old, err := fs.ReadFile(r.change.Base, f.OldPath)
	return err == nil && len(old) > 0 && !isBinary(old)
}

// text is read as expressions see it.
func (r *run) text(f *file) (string, error) {
	content, err := r.read(f)
	return shared(content), err
}

// shared views part of a file as a string without a copy, which a rule that
// reads file.content for each line would make quadratic. Nothing writes to content.
func shared(content []byte) string { return unsafe.String(unsafe.SliceData(content), len(content)) }

// release lets go of a file's content when the change is the whole tree, which may not fit in memory.
func (r *run) release(f *file) {
	if r.change.All {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.loaded, f.content = false, nil
	}
}
