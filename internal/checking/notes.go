package checking

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/platform/disk"
	"github.com/lore/lore/rules"
)

// Notes reads the project's notes. A check does not, so a broken note never fails one.
func (p *Project) Notes(book *Rulebook) ([]notes.Note, error) {
	all, problems := notes.Load(book.Folder, p.FromRoot(""))
	return all, problems.Err()
}

// FromRoot returns the path that people know a file of the conventions' folder by.
func (p *Project) FromRoot(name string) string {
	full := filepath.Join(p.Dir, name)
	if rel, err := filepath.Rel(p.Root, full); err == nil && filepath.IsLocal(rel) {
		full = rel
	}
	return filepath.ToSlash(full)
}

// AddNote saves a note under the name that git knows the user by. A note that
// cannot be kept as it is gives [rules.Problems].
func (p *Project) AddNote(ctx context.Context, book *Rulebook, note notes.Note) (notes.Note, error) {
	existing, err := p.Notes(book)
	if err != nil {
		return note, err
	}
	if p.Repo != nil && note.Author == "" {
		name, _ := p.Repo.Output(ctx, "config", "user.name") // Not set, which is reported below.
		note.Author = strings.TrimSpace(string(name))
	}
	refuse := func(message string) error { return rules.Problems{{File: p.FromRoot(notes.Folder), Message: message}} }
	if note.Author == "" && !note.Agent {
		return note, refuse("a note needs an author; set git's user.name, or give --author")
	}
	note, data, err := notes.Draft(note, existing)
	if err != nil {
		return note, refuse(err.Error())
	}
	if err := p.KeepStarter(book); err != nil {
		return note, err
	}
	if err := disk.Write(filepath.Dir(p.Dir), filepath.Base(p.Dir)+"/"+note.File, data, 0o644); err != nil {
		return note, fmt.Errorf("save the note: %w", err)
	}
	return note, nil
}
