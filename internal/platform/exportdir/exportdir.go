// Package exportdir keeps a folder in step with an export.
//
// It overwrites and removes only files that bear the mark of an export to the
// same target, so the folder may hold anything else.
package exportdir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/lore/lore/graduate/export"
	"github.com/lore/lore/internal/platform/disk"
)

// A Plan is what it takes to bring a folder up to date.
type Plan struct {
	Write  []export.File // missing or different
	Remove []string      // generated, and no longer wanted

	dir string
}

// A ForeignError lists files that are in the way and that lore did not generate.
type ForeignError struct{ Paths []string }

func (e *ForeignError) Error() string {
	return fmt.Sprintf("%s would be overwritten, and this export did not write it; move it, or choose another --out-dir", strings.Join(e.Paths, " and "))
}

// maxSize is well above any generated file.
const maxSize = 32 << 20

// Compare reads the folder, which need not exist, and changes nothing.
func Compare(dir string, target export.Target, result *export.Result) (*Plan, error) {
	plan, foreign := &Plan{dir: dir}, &ForeignError{}
	for _, file := range result.Files {
		data, mode, err := read(dir, file.Path)
		marked := data
		if file.Path == "go.sum" { // It can hold no comment, so it belongs to whoever wrote go.mod.
			marked, _, _ = read(dir, "go.mod")
		}
		// A checkout may have given the file CRLF line ends.
		same := bytes.Equal(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), file.Data)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			plan.Write = append(plan.Write, file)
		case err != nil:
			return nil, err
		case same && (!file.Executable || mode&0o100 != 0 || runtime.GOOS == "windows"):
		case !target.Wrote(marked):
			foreign.Paths = append(foreign.Paths, filepath.Join(dir, file.Path))
		default:
			plan.Write = append(plan.Write, file)
		}
	}
	if len(foreign.Paths) > 0 {
		return nil, foreign
	}
	for _, folder := range result.Folders {
		entries, _ := os.ReadDir(filepath.Join(dir, folder)) // What cannot be listed holds nothing of ours.
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			if slices.ContainsFunc(result.Files, func(f export.File) bool { return f.Path == name }) {
				continue
			}
			if data, _, err := read(dir, name); err == nil && target.Wrote(data) {
				plan.Remove = append(plan.Remove, name)
			}
		}
	}
	return plan, nil
}

// read gives no data for what is not a plain file of a likely size.
func read(dir, name string) ([]byte, fs.FileMode, error) {
	full, err := disk.Join(dir, name)
	if err != nil {
		return nil, 0, err
	}
	info, err := os.Lstat(full)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxSize {
		return nil, 0, err
	}
	data, err := os.ReadFile(full)
	return data, info.Mode(), err
}

// Apply carries out the plan. Each file is replaced atomically.
func (p *Plan) Apply() error {
	if err := os.MkdirAll(p.dir, 0o755); err != nil {
		return err
	}
	for _, file := range p.Write {
		mode := fs.FileMode(0o644)
		if file.Executable {
			mode = 0o755
		}
		if err := disk.Write(p.dir, file.Path, file.Data, mode); err != nil {
			return err
		}
		if file.Executable { // Write keeps the mode of a file that was there.
			if err := os.Chmod(filepath.Join(p.dir, file.Path), mode); err != nil {
				return err
			}
		}
	}
	for _, name := range p.Remove {
		if err := os.Remove(filepath.Join(p.dir, name)); err != nil {
			return err
		}
		_ = os.Remove(filepath.Join(p.dir, path.Dir(name))) // It goes only if it is empty.
	}
	return nil
}
