package rules

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/platform/lazy"
)

// Folder is where a repository keeps its conventions and configuration.
const Folder = ".lore"

// A Book is the content of a .lore folder.
type Book struct {
	Config      Config
	Conventions []Convention // sorted by id

	configOrigin Origin
}

// Load reads a .lore folder, which is the root of fsys and is called label in
// messages. On bad files it returns [Problems], beside a book that holds all
// that could be read, so that the caller can look for further mistakes.
func Load(fsys fs.FS, label string) (*Book, error) {
	l := loader{fsys: fsys, label: label, book: Book{Config: DefaultConfig()}}
	l.root()
	return &l.book, l.problems.Err()
}

// LoadConventions reads a folder that holds convention files alone, as [Load] does.
func LoadConventions(fsys fs.FS, label string) ([]Convention, error) {
	l := loader{fsys: fsys, label: label}
	l.conventions(".")
	return l.book.Conventions, l.problems.Err()
}

// Problem places a message at a dotted key of the configuration, such as "extends.0".
func (b *Book) Problem(key, message string) Problem {
	return b.configOrigin.problem(b.configOrigin.File, key, "", message)
}

// Find returns the convention with an id, or an error that suggests the nearest.
func (b *Book) Find(id string) (Convention, error) {
	var ids []string
	for _, c := range b.Conventions {
		if c.ID == id {
			return c, nil
		}
		ids = append(ids, c.ID)
	}
	if near := cond.Nearest(id, ids); near != "" {
		return Convention{}, fmt.Errorf("unknown convention %q; did you mean %q?", id, near)
	}
	return Convention{}, fmt.Errorf("unknown convention %q", id)
}

type loader struct {
	fsys     fs.FS
	label    string
	book     Book
	problems Problems
}

var conventionKey = lazy.Regexp(`(?m)^summary:`)

func (l *loader) root() {
	config := ""
	for _, entry := range l.list(".") {
		name := entry.Name()
		switch stem, isYAML := yamlStem(name); {
		case name == "conventions" && entry.IsDir():
			l.conventions(name)
		case strings.EqualFold(name, "conventions"), name == "convention":
			l.fail(name, `lore reads only a real folder named "conventions"; rename or replace this`)
		case isYAML && strings.EqualFold(stem, "config") && config != "":
			l.fail(name, "the configuration is also in "+config+"; keep one")
		case isYAML && strings.EqualFold(stem, "config"):
			config = name
			if data, ok := l.read(name, entry); ok {
				var problems Problems
				l.book.Config, l.book.configOrigin, problems = parseConfig(l.shown(name), data)
				l.problems = append(l.problems, problems...)
			}
		case isYAML:
			if data, ok := l.read(name, entry); ok && conventionKey().Match(data) {
				if filepath.Base(l.label) == "conventions" {
					l.fail(name, "a convention is not read here; name the folder above, "+filepath.Dir(filepath.Clean(l.label)))
					return
				}
				l.fail(name, "a convention is not read here; move it into "+l.shown("conventions"))
			}
		}
	}
}

func (l *loader) conventions(dir string) {
	seen := map[string]string{}
	for _, entry := range l.list(dir) {
		name := path.Join(dir, entry.Name())
		stem, isYAML := yamlStem(entry.Name())
		switch ext := strings.ToLower(path.Ext(name)); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			l.fail(name, "folders are not read here; move its conventions up one level")
		case !isYAML && (ext == ".json" || ext == ".txt" || ext == ""):
			l.fail(name, "this file is not read; end its name with .yaml, or move it away")
		case isYAML:
			data, ok := l.read(name, entry)
			if !ok {
				continue
			}
			c, problems := parse(l.shown(name), data)
			if validID().MatchString(c.ID) && c.ID != strings.ToLower(stem) {
				problems = append(problems, c.Problem("id", "", fmt.Sprintf("id %q differs from the file's name; rename the file to %s.yaml, or change the id", c.ID, c.ID)))
			} else if other, twice := seen[c.ID]; twice && c.ID != "" {
				problems = append(problems, c.Problem("id", "", fmt.Sprintf("id %q is also in %s; keep one file", c.ID, other)))
			}
			seen[c.ID] = entry.Name()
			l.problems = append(l.problems, problems...)
			l.book.Conventions = append(l.book.Conventions, c)
		}
	}
	slices.SortFunc(l.book.Conventions, func(a, b Convention) int { return cmp.Compare(a.ID, b.ID) })
}

func (l *loader) list(dir string) []fs.DirEntry {
	entries, err := fs.ReadDir(l.fsys, dir)
	if err != nil {
		l.fail(dir, cause(err))
	}
	return entries
}

func (l *loader) read(name string, entry fs.DirEntry) ([]byte, bool) {
	if !entry.Type().IsRegular() {
		l.fail(name, "not a regular file; lore follows no links, so copy the content here")
		return nil, false
	}
	data, err := readBounded(l.fsys, name)
	if err != nil {
		l.fail(name, cause(err))
	}
	return data, err == nil
}

// readBounded reads just enough of a file for parsing to see that it is too large.
func readBounded(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxFileSize+1))
}

func (l *loader) fail(name, message string) {
	l.problems = append(l.problems, Problem{File: l.shown(name), Message: message})
}

// shown names a file for messages. The label may be a URL, which path.Join would spoil.
func (l *loader) shown(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(l.label, "/")+"/"+name, "/.")
}

func yamlStem(name string) (string, bool) {
	ext := path.Ext(name)
	return strings.TrimSuffix(name, ext), strings.EqualFold(ext, ".yaml") || strings.EqualFold(ext, ".yml")
}

func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return err.Error()
}
