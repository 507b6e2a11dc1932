package guidance

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/internal/serving/documents"
	"github.com/lore/lore/rules"
)

// Surroundings are what a project knows of some paths, beside its conventions.
type Surroundings struct {
	Notes       []notes.Note `json:"notes"`
	Documents   []Excerpt    `json:"documents"`
	ChangesWith []Companion  `json:"changes_with"`
	Reviewers   []Reviewer   `json:"reviewers"`
}

// An Excerpt is a passage of a decision record or another document that cites a path.
type Excerpt struct {
	Path       string `json:"path"`
	Line       int    `json:"line"`
	Section    string `json:"section"`
	Quote      string `json:"quote"` // verbatim
	Decision   bool   `json:"decision"`
	Superseded string `json:"superseded,omitempty"`
}

// Survey gathers the surroundings of some paths. With none, it has only the notes.
// history is the path of a review history, or "".
func Survey(ctx context.Context, project *checking.Project, book *checking.Rulebook, paths []string, history string) (Surroundings, error) {
	all, err := project.Notes(book)
	if err != nil {
		return Surroundings{}, err
	}
	s := Surroundings{Notes: notesOn(all, paths)}
	if len(paths) == 0 || project.Repo == nil {
		return s, nil
	}
	read, err := project.Documents(ctx)
	if err != nil {
		return s, err
	}
	tracked, err := project.Tracked(ctx)
	if err != nil {
		return s, err
	}
	commits := commitsOn(ctx, project.Repo, paths)
	s.Documents, s.ChangesWith = excerpts(read, paths), companions(commits, paths, tracked)
	s.Reviewers, err = reviewers(ctx, project, commits, paths, history)
	return s, err
}

// notesOn returns the notes that hold for some paths, those that name them before those on the whole project.
func notesOn(all []notes.Note, paths []string) []notes.Note {
	var named, general []notes.Note
	for _, n := range all {
		switch {
		case !n.Holds():
		case len(n.Paths) == 0:
			general = append(general, n)
		case len(paths) == 0 || slices.ContainsFunc(paths, func(path string) bool { return reaches(n.Paths, path) }):
			named = append(named, n)
		}
	}
	return append(named, general...)
}

// NoteFacts says who wrote a note, when, for which files, and what replaced it. It is not yet escaped.
func NoteFacts(n notes.Note) string {
	facts := fmt.Sprintf("by %s, %s", n.By(), n.Date)
	if len(n.Paths) > 0 {
		facts += "; on " + strings.Join(n.Paths, " ")
	}
	if !n.Holds() {
		facts += fmt.Sprintf("; replaced on %s by %s", n.Until, n.ReplacedBy)
	}
	return facts
}

// NoteSaved says where a new note is, and what its author may not expect. It is not yet escaped.
func NoteSaved(ctx context.Context, project *checking.Project, book *checking.Rulebook, n notes.Note) []string {
	lines := []string{"Saved " + project.FromRoot(n.File) + ". Commit it, so that others get it."}
	if book.Starter {
		lines = append(lines, "The starter conventions are saved beside it, so that they keep running; delete those that you do not want.")
	}
	tracked, _ := project.Tracked(ctx) // Outside git, there is no telling.
	for _, glob := range n.Paths {
		if len(tracked) > 0 && !slices.ContainsFunc(tracked, func(name string) bool { return rules.Match([]string{glob}, name) }) {
			lines = append(lines, "No tracked file matches "+glob+" yet. A note's paths start at the repository's root.")
		}
	}
	return lines
}

const (
	maxExcerpts = 5
	maxExcerpt  = 400 // characters
)

// excerpts returns, of each document, the block that cites the paths most closely: decisions first, and superseded ones last.
func excerpts(all []documents.Document, paths []string) []Excerpt {
	type ranked struct {
		Excerpt
		rank int
	}
	var found []ranked
	for i := range all {
		d := &all[i]
		var best ranked
		for _, section := range d.Sections {
			for _, block := range section.Blocks {
				if rank := closeness(d, block, paths); rank > best.rank {
					quote := escape.Cut(d.Quote(block.Line, block.EndLine), maxExcerpt)
					best = ranked{Excerpt{d.Path, block.Line, strings.Join(section.Headings, " > "), quote, d.Role == documents.Decision, d.Superseded}, rank}
				}
			}
		}
		if best.rank > 0 && !slices.Contains(paths, d.Path) {
			found = append(found, best)
		}
	}
	standing := func(r ranked) int { return slices.Index([]bool{r.Superseded != "", !r.Decision, true}, true) }
	slices.SortStableFunc(found, func(a, b ranked) int {
		if standing(a) != standing(b) {
			return standing(b) - standing(a)
		}
		return b.rank - a.rank
	})
	var list []Excerpt
	for _, r := range found[:min(len(found), maxExcerpts)] {
		list = append(list, r.Excerpt)
	}
	return list
}

// onlyLinks matches an entry in a table of contents or a row of badges, which says nothing of what it links to.
var onlyLinks = lazy.Regexp(`^(\PL|\[(!\[[^\]]*\]\([^)]*\)|[^\]])*\]\([^)]*\))*$`)

// closeness is the length of the longest file or folder that a block cites and that holds one of the paths.
// The opening of a folder's own README or guide counts as citing that folder.
func closeness(d *documents.Document, block markdown.Block, paths []string) int {
	if block.Kind == markdown.Code || block.Kind == markdown.HTML || onlyLinks().MatchString(block.Text) {
		return 0
	}
	var cited []string
	if d.Role == documents.Guide || strings.HasPrefix(strings.ToLower(path.Base(d.Path)), "readme") {
		cited = append(cited, path.Dir(d.Path))
	}
	for _, c := range documents.Cited(d.Path, block) {
		cited = append(cited, c.Targets...)
	}
	longest := 0
	for _, name := range cited {
		if slices.ContainsFunc(paths, func(p string) bool { return within(p, name) }) {
			longest = max(longest, len(name))
		}
	}
	return longest
}

// within reports whether a path is a file or folder, or lies in that folder. Either may end in a slash.
func within(name, folder string) bool {
	return strings.HasPrefix(name+"/", strings.TrimSuffix(folder, "/")+"/")
}

// fit words as much of the surroundings as a budget allows, and returns that part of them.
func (s Surroundings) fit(budget int) (kept Surroundings, text string) {
	// Room is held for this, so that no note is left out in silence.
	const leftOut = "\nNotes that did not fit: %d; `lore note` lists all.\n"
	held := 0
	if len(s.Notes) > 0 {
		held = tokens(fmt.Sprintf(leftOut, len(s.Notes)))
	}
	room := func(heading, line string) bool {
		if !strings.Contains(text, heading) {
			line = heading + line
		}
		if tokens(text+line)+held > budget {
			return false
		}
		text += line
		return true
	}
	kept.Notes = keep(s.Notes, func(n notes.Note) bool {
		return room("\n## Notes\n\nWhat people and agents found out. These are not rules, and nothing checks them.\n\n",
			fmt.Sprintf("- %s (%s; %s)\n", escape.Markdown(n.Text), escape.Code(n.ID), escape.Markdown(NoteFacts(n))))
	})
	held = 0
	if left := len(s.Notes) - len(kept.Notes); left > 0 {
		room("", fmt.Sprintf(leftOut, left))
	}
	kept.Documents = keep(s.Documents, func(e Excerpt) bool { return room("\n## Decisions and documents\n\n", e.item()) })
	kept.ChangesWith = keep(s.ChangesWith, func(c Companion) bool {
		return room("\n## Files that change with it\n\n", fmt.Sprintf("- %s, in %d of its last %d commits\n", escape.Code(c.Path), c.Together, c.Commits))
	})
	kept.Reviewers = keep(s.Reviewers, func(r Reviewer) bool {
		return room("\n## Who reviews it\n\n", fmt.Sprintf("- %s: %s\n", escape.Code(r.Name), escape.Markdown(r.Basis)))
	})
	return kept, text
}

// keep returns the items that pass, and never nil, which JSON would write as null.
func keep[T any](items []T, passes func(T) bool) []T {
	return slices.DeleteFunc(append([]T{}, items...), func(item T) bool { return !passes(item) })
}

func (e Excerpt) item() string {
	label := escape.Code(fmt.Sprintf("%s:%d", e.Path, e.Line))
	if e.Section != "" {
		label += ", " + escape.Markdown(e.Section)
	}
	if e.Superseded != "" {
		label += " (no longer holds: " + escape.Markdown(e.Superseded) + ")"
	}
	return fmt.Sprintf("- %s: \"%s\"\n", label, escape.Markdown(e.Quote))
}
