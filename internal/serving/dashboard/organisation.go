package dashboard

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A Member is one repository of an [Organisation].
type Member struct {
	Name, Dir string // Dir is as the user typed it, for the commands that the page suggests
	Options
}

// An Organisation is the page on several repositories.
type Organisation struct {
	Names  []string
	Rows   []*Row
	Shared []*Row // those that several found on their own, and no pack has
}

// A Row is one convention, whatever each repository calls it.
type Row struct {
	rules.Convention          // as the first repository that has it words it
	Cells            []string // by repository; empty where it is absent
	FoundBy          []string // the repositories that came upon it without a pack
	Command          string   // writes it into a pack

	adopted, packed bool
}

// Compare sets the conventions of several repositories side by side, with what discovery finds in each.
func Compare(ctx context.Context, members []Member) (*Organisation, error) {
	o := &Organisation{}
	var stemmer english.Stemmer
	for column, m := range members {
		o.Names = append(o.Names, m.Name)
		enter := func(c rules.Convention, saved bool) {
			i := slices.IndexFunc(o.Rows, func(r *Row) bool { return r.Cells[column] == "" && same(r.Convention, c, &stemmer) })
			if i < 0 {
				i = len(o.Rows)
				o.Rows = append(o.Rows, &Row{Convention: c, Cells: make([]string, len(members))})
			}
			o.Rows[i].enter(column, m, c, saved)
		}
		for _, c := range m.Book.Conventions {
			if !m.Book.Starter {
				enter(c, true)
			}
		}
		found, err := discover.Find(ctx, discover.Options{Repo: m.Project.Repo, History: m.History, Existing: m.Book.Conventions, Progress: m.Progress})
		if err != nil {
			return nil, fmt.Errorf("in %s: %w", m.Dir, err)
		}
		for _, p := range found.Proposals {
			if !p.Saved || m.Book.Starter {
				enter(p.Convention, false)
			}
		}
	}
	// What discovery finds in one repository alone belongs on that one's own page.
	o.Rows = slices.DeleteFunc(o.Rows, func(r *Row) bool { return !r.adopted && len(r.FoundBy) < 2 })
	slices.SortStableFunc(o.Rows, func(a, b *Row) int { return cmp.Or(a.absent()-b.absent(), cmp.Compare(a.ID, b.ID)) })
	o.Shared = slices.DeleteFunc(slices.Clone(o.Rows), func(r *Row) bool { return r.packed || len(r.FoundBy) < 2 })
	return o, nil
}

func (r *Row) enter(column int, m Member, c rules.Convention, saved bool) {
	cell := "found"
	if saved {
		cell = string(c.EffectiveStatus())
	}
	switch {
	case c.Origin.Override != nil:
		cell += ", pack, overridden"
	case c.Origin.Pack != "":
		cell += ", pack"
	case c.Status != rules.Retired && !isStarter(c):
		r.FoundBy = append(r.FoundBy, m.Name)
		command := fmt.Sprintf("lore -C %s pack --out-dir PACK %s", m.Dir, c.ID)
		if !saved {
			command = fmt.Sprintf("lore -C %s accept %s && %s", m.Dir, c.ID, command)
		}
		if r.Command == "" || saved && !r.adopted {
			r.Command = command
		}
	}
	if c.ID != r.ID {
		cell += ", as " + c.ID
	}
	r.Cells[column] = cell
	r.adopted = r.adopted || saved
	r.packed = r.packed || c.Origin.Pack != ""
}

// isStarter reports whether a convention is one that `lore init` gives every project, and nothing in this one speaks for.
func isStarter(c rules.Convention) bool {
	return len(c.Evidence) == 0 && c.Taught == nil && slices.ContainsFunc(catalog.Starter(), func(s rules.Convention) bool { return s.ID == c.ID && s.Severity == c.Severity })
}

func (r *Row) absent() int {
	return len(slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell != "" }))
}

// same reports whether two repositories' conventions ask for one thing: they have one id, one rule, or one summary.
// Summaries that are only alike do not count, since "Use tabs, not spaces" is like its opposite.
func same(a, b rules.Convention, stemmer *english.Stemmer) bool {
	if a.ID == b.ID {
		return true
	}
	if a.Rule != nil && b.Rule != nil {
		x, _ := json.Marshal(a.Rule) // A rule always encodes.
		y, _ := json.Marshal(b.Rule)
		if bytes.Equal(x, y) {
			return true
		}
	}
	return slices.EqualFunc(english.Words(a.Summary), english.Words(b.Summary), func(x, y string) bool { return stemmer.Stem(x) == stemmer.Stem(y) })
}

// HTML returns the page as [Page.HTML] does.
func (o *Organisation) HTML() ([]byte, error) { return renderHTML("organisation.html.tmpl", o) }

// Markdown returns the page as [Page.Markdown] does.
func (o *Organisation) Markdown() ([]byte, error) { return renderMarkdown("organisation.md.tmpl", o) }
