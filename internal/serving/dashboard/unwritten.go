package dashboard

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/discover"
	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/rules"
)

// Unwritten is what reviewers enforce and a contributor can read nowhere.
type Unwritten struct {
	Total  int
	Most   []Custom // those asked for most
	Method string
	Empty  string // why there are none
}

// A Custom is one such convention.
type Custom struct {
	ID, Summary string
	Comments    int
	Proposed    bool // it has a file that awaits a decision, and so an entry
	Quotes      []Quote
}

const maxCustoms = 8

// leastOccasions is how often something without a file must have come up: two may be coincidence.
const leastOccasions = 3

func unwritten(live []*Entry, proposals []discover.Proposal, project *checking.Project, past *reviews) Unwritten {
	if len(past.changes) == 0 {
		return Unwritten{Empty: noHistory}
	}
	stated := func(p discover.Proposal) bool { return len(p.Documented)+len(p.EnforcedBy) > 0 }
	var customs []Custom
	for _, e := range live {
		if e.Status == rules.Proposed && e.found.Support.Threads > 0 && !stated(e.found) {
			customs = append(customs, Custom{ID: e.ID, Summary: e.Summary, Comments: len(e.asked), Proposed: true, Quotes: quotes(e.Evidence, 1)})
		}
	}
	for _, p := range proposals {
		if !p.Saved && p.Support.Occasions >= leastOccasions && !stated(p) {
			customs = append(customs, Custom{ID: p.ID, Summary: p.Summary, Comments: p.Support.Threads, Quotes: quotes(p.Evidence, 1)})
		}
	}
	slices.SortStableFunc(customs, func(a, b Custom) int { return cmp.Compare(b.Comments, a.Comments) })
	u := Unwritten{Total: len(customs), Most: customs[:min(len(customs), maxCustoms)]}
	if len(customs) == 0 {
		u.Empty = "Nothing that reviewers keep asking for was found to be unwritten."
	}
	u.Method = "Asked for again and again, but not an accepted convention, not enforced by golangci-lint, and " + readGuides(project) + "."
	return u
}

func readGuides(project *checking.Project) string {
	var files []string
	for _, s := range guides.Statements(os.DirFS(project.Root)) {
		files = append(files, s.File)
	}
	if len(files) == 0 {
		return "in no guide: the project has no CONTRIBUTING, AGENTS.md or CLAUDE.md"
	}
	return "not found in " + strings.Join(slices.Compact(files), " or ") + ". A guide that says it in other words can be missed, and wikis are not read"
}
