package notes

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
)

// A note is served whole, so a longer one would crowd out the conventions.
const maxLength = 2000

// idWords is how many words of a note go into its id.
const idWords = 5

// Draft completes a new note against those that exist, and returns it with the content of its file.
// A note that replaces another takes over its paths, unless it has its own.
func Draft(n Note, existing []Note) (Note, []byte, error) {
	n.Version, n.Text = rules.Version, strings.TrimSpace(n.Text)
	if utf8.RuneCountInString(n.Text) > maxLength {
		return n, nil, fmt.Errorf("the note has more than %d characters; put it in a document, and name that in a note", maxLength)
	}
	if !utf8.ValidString(n.Text) {
		return n, nil, errors.New("the note is not UTF-8")
	}
	if n.Replaces != "" {
		old, err := find(existing, n.Replaces)
		if err != nil {
			return n, nil, err
		}
		if len(n.Paths) == 0 {
			n.Paths = old.Paths
		}
	}
	if err := n.validate(); err != nil {
		return n, nil, err
	}
	for _, other := range existing {
		if other.Holds() && other.Text == n.Text && slices.Equal(other.Paths, n.Paths) {
			return n, nil, fmt.Errorf("the note %s says that already", other.ID)
		}
	}
	data, err := yaml.Marshal(n)
	n.ID = idOf(n.Text, data)
	n.File = path.Join(Folder, n.ID+".yaml")
	if index(existing, n.ID) >= 0 {
		return n, nil, fmt.Errorf("there is a note %s already; word this one differently", n.ID)
	}
	return n, data, err
}

// idOf ends in digits that keep apart the notes that two branches begin with the same words.
func idOf(text string, file []byte) string {
	words := slices.DeleteFunc(english.Words(text), english.IsFiller)
	digest := sha256.Sum256(file)
	return fmt.Sprintf("%s-%x", cmp.Or(english.ID(words[:min(len(words), idWords)]...), "note"), digest[:2])
}

// find returns the note with an id, if it still holds.
func find(all []Note, id string) (Note, error) {
	if i := index(all, id); i >= 0 {
		if !all[i].Holds() {
			return Note{}, fmt.Errorf("the note %s was replaced by %s; replace that one", id, all[i].ReplacedBy)
		}
		return all[i], nil
	}
	var ids []string
	for _, n := range all {
		ids = append(ids, n.ID)
	}
	if near := cond.Nearest(id, ids); near != "" {
		return Note{}, fmt.Errorf("unknown note %q; did you mean %q?", id, near)
	}
	return Note{}, fmt.Errorf("unknown note %q; `lore note` lists them", id)
}
