// Package notes keeps what a project knows and cannot check: a decision, an
// approach that failed, a trap in a folder.
//
// Each note is one file under .lore/notes, which is never edited: a newer note
// names the one that it replaces, so two branches that add notes do not conflict.
package notes

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"gopkg.in/yaml.v3"

	"github.com/lore/lore/rules"
)

// Folder is where the notes are, under .lore.
const Folder = "notes"

// A Note is one thing to know. Its JSON form is part of `lore note` and `lore context`.
type Note struct {
	Version  int        `json:"-" yaml:"version,omitempty"`
	ID       string     `json:"id" yaml:"-"` // the name of its file
	Text     string     `json:"text" yaml:"text"`
	Paths    []string   `json:"paths,omitempty" yaml:"paths,omitempty,flow"` // none means the whole project
	Author   string     `json:"author" yaml:"author"`
	Agent    bool       `json:"agent,omitempty" yaml:"agent,omitempty"`
	Date     rules.Date `json:"date" yaml:"date"`
	Replaces string     `json:"replaces,omitempty" yaml:"replaces,omitempty"`

	// ReplacedBy and Until come from the note that names this one.
	ReplacedBy string     `json:"replaced_by,omitempty" yaml:"-"`
	Until      rules.Date `json:"until,omitempty" yaml:"-"`

	File string `json:"-" yaml:"-"` // from the .lore folder
	Line int    `json:"-" yaml:"-"` // where Text starts
}

// Load reads the notes of a .lore folder, which is called label in messages,
// newest first. It returns the sound ones beside the mistakes in the others.
func Load(folder fs.FS, label string) ([]Note, rules.Problems) {
	if folder == nil {
		return nil, nil
	}
	entries, err := fs.ReadDir(folder, Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, rules.Problems{{File: path.Join(label, Folder), Message: err.Error()}}
	}
	var (
		all      []Note
		problems rules.Problems
	)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		note, err := read(folder, entry)
		if err != nil {
			problems = append(problems, rules.Problem{File: path.Join(label, Folder, entry.Name()), Message: err.Error()})
			continue
		}
		all = append(all, note)
	}
	slices.SortFunc(all, func(a, b Note) int { return cmp.Or(cmp.Compare(b.Date, a.Date), cmp.Compare(a.ID, b.ID)) })
	for _, newer := range all {
		if i := index(all, newer.Replaces); i >= 0 {
			all[i].ReplacedBy, all[i].Until = newer.ID, newer.Date
		}
	}
	return all, problems
}

func index(all []Note, id string) int {
	return slices.IndexFunc(all, func(n Note) bool { return n.ID == id })
}

func read(folder fs.FS, entry fs.DirEntry) (Note, error) {
	ext := path.Ext(entry.Name())
	note := Note{ID: strings.TrimSuffix(entry.Name(), ext), File: path.Join(Folder, entry.Name())}
	if !entry.Type().IsRegular() || !strings.EqualFold(ext, ".yaml") && !strings.EqualFold(ext, ".yml") {
		return note, errors.New("not a note; `lore note` writes one, as a .yaml file")
	}
	data, err := fs.ReadFile(folder, note.File)
	if err != nil {
		return note, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&note); err != nil {
		return note, fmt.Errorf("%s; a note has the keys text, paths, author, agent, date and replaces", strings.Join(strings.Fields(err.Error()), " "))
	}
	var place struct{ Text yaml.Node }
	if err := yaml.Unmarshal(data, &place); err != nil {
		return note, err
	}
	note.Text, note.Line = strings.TrimSpace(note.Text), place.Text.Line
	if place.Text.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		note.Line++
	}
	return note, note.validate()
}

func (n Note) validate() error {
	_, badDate := time.Parse(time.DateOnly, string(n.Date))
	switch {
	case n.Version > rules.Version:
		return fmt.Errorf("the note has format version %d; upgrade lore to read it", n.Version)
	case n.Text == "":
		return errors.New("the note has no text")
	case badDate != nil:
		return fmt.Errorf("the date is %q; want YYYY-MM-DD", n.Date)
	case n.Replaces != "" && n.Replaces == n.ID:
		return errors.New("the note replaces itself; remove the key replaces")
	}
	for _, glob := range n.Paths {
		if glob == "" || !doublestar.ValidatePattern(glob) || strings.Contains(glob, `\`) || path.IsAbs(glob) || slices.Contains(strings.Split(glob, "/"), "..") {
			return fmt.Errorf("the path %q is no glob from the repository's root, such as store/**", glob)
		}
	}
	return nil
}

// Holds reports whether no other note has replaced this one.
func (n Note) Holds() bool { return n.ReplacedBy == "" }

// By names the author, and says so if an agent wrote the note.
func (n Note) By() string {
	if n.Agent {
		return "an agent, for " + cmp.Or(n.Author, "someone unnamed")
	}
	return cmp.Or(n.Author, "someone unnamed")
}
