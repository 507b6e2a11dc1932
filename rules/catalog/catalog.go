// Package catalog holds the conventions that are built into lore. They are
// written in the same format as a project's own, and none is in force until a
// project copies it.
package catalog

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/rules"
)

//go:embed conventions/*.yaml
var files embed.FS

// starter lists the conventions that almost nobody would dispute.
var starter = []string{"no-conflict-markers", "no-fixup-commits", "no-ioutil", "no-private-keys", "use-errorf"}

// All returns every convention, sorted by id.
func All() []rules.Convention {
	entries, _ := fs.ReadDir(files, "conventions") // The folder is embedded.
	conventions := make([]rules.Convention, len(entries))
	for i, entry := range entries {
		conventions[i], _ = Get(strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	slices.SortFunc(conventions, func(a, b rules.Convention) int { return strings.Compare(a.ID, b.ID) })
	return conventions
}

// Get returns one convention, or false if the catalogue has none with that id.
func Get(id string) (rules.Convention, bool) {
	data, err := files.ReadFile("conventions/" + id + ".yaml")
	if err != nil {
		return rules.Convention{}, false
	}
	c, err := rules.Parse("catalogue/"+id+".yaml", withLists(data))
	if err != nil {
		panic(err) // The tests parse every file.
	}
	if c.Rule != nil && len(c.Rule.Language) > 0 && len(c.Paths) == 0 {
		c.Paths = []string{globOf(lang.ForRule(c.Rule.Language, nil))}
	}
	return c, true
}

// Starter returns the conventions for a project that has none yet, as warnings.
func Starter() []rules.Convention {
	conventions := make([]rules.Convention, len(starter))
	for i, id := range starter {
		conventions[i], _ = Get(id)
		conventions[i].Severity = rules.Warning
	}
	return conventions
}
