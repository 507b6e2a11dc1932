package graduate

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/rules"
)

// maxDerived bounds the candidates that one convention's edits give.
const maxDerived = 24

// derivedCandidates generalises the examples and the earlier comments.
func (g *graduation) derivedCandidates() []candidate {
	pairs, counterexamples := g.lessons()
	lesson := g.lesson(counterexamples)
	for i, p := range pairs {
		if at := slices.IndexFunc(lesson.Edits, func(e derive.Edit) bool { return e.Occasion == p.occasion && e.Path == p.Path }); at >= 0 && p.Imports == nil {
			pairs[i].Imports = lesson.Edits[at].Imports
		}
	}
	// Without the counterexamples come rules that only their paths can narrow, or whose failure is worth telling.
	found := induce(lesson, slices.Concat(pairs, counterexamples))
	if len(counterexamples) > len(pairs) {
		lesson.Good = nil
		found = append(found, induce(lesson, pairs)...)
	}
	var candidates []candidate
	seen := map[string]bool{}
	for _, c := range found {
		if key := derive.Key(c.Rule); !seen[key] && len(candidates) < maxDerived {
			seen[key] = true
			e := g.with(c.Rule, fmt.Sprintf("generalised from %d pairs", len(c.Edits)))
			e.named, e.plain, e.bare, e.wider = c.Named, c.Plain, c.Bare, c.Wider
			g.place(&e, g.widened(c), c.Language)
			candidates = append(candidates, e)
		}
	}
	return append(g.importCandidates(pairs), candidates...)
}

// widened adds to the paths of a rule on text the other kinds of file in which reviewers objected to the same name.
func (g *graduation) widened(c derive.Candidate) []string {
	if c.Rule.Kind() != rules.ExprRule || len(c.Paths) == 0 || !g.words.Forbids(c.Rule) || g.words.Names("test") {
		return c.Paths
	}
	var paths []string
	for _, comment := range g.Comments {
		paths = append(paths, comment.Seen.Path)
	}
	return union(c.Paths, derive.Kinds(paths))
}

// lesson returns all that a rule may be derived from. The held-out comments are no part of it.
func (g *graduation) lesson(counterexamples []Pair) derive.Lesson {
	lesson := derive.Lesson{Words: g.words}
	for i, e := range g.convention.Examples {
		for _, p := range g.pairsOf(e) {
			if p.Before != "" && !g.heldOut(p) {
				lesson.Edits = append(lesson.Edits, p.edit(-1-i))
			}
		}
	}
	for _, comment := range g.Comments[:g.later] {
		if edit, ok := comment.edit(); ok {
			edit.Reviewed = true
			lesson.Edits = append(lesson.Edits, edit)
		}
	}
	for _, p := range counterexamples {
		lesson.Good = append(lesson.Good, p.edit(0))
	}
	return lesson
}

func (p Pair) edit(occasion int) derive.Edit {
	e := derive.Edit{Part: derive.Part(p.Part), Before: p.Before, After: p.After, Occasion: occasion, Imports: p.Imports}
	if p.Part != InFile {
		return e
	}
	e.Path, e.Placed = p.path(), p.Path != ""
	if above, _, found := strings.Cut(p.Before, p.Focus); found && p.Focus != "" {
		e.Start = strings.Count(above, "\n") + 1
		e.End = e.Start + strings.Count(p.Focus, "\n")
	}
	return e
}

// edit returns a comment's edit: between the reviewed file and the merged one if both are at hand, and else as the history has it.
func (c Comment) edit() (derive.Edit, bool) {
	if c.Seen.Path == "" {
		return c.messageEdit()
	}
	whole := derive.Edit{Path: c.Seen.Path, Placed: true, Whole: true, Occasion: c.Change, Before: c.Seen.content(), Imports: c.imports()}
	whole.Start, whole.End = c.commentedLines(whole.Before)
	switch {
	case whole.Start > 0 && c.Merged != nil && (c.Pair == nil || strings.Contains(c.mergedContent(), c.Pair.After)):
		whole.After = c.mergedContent()
	case c.Pair != nil && c.Pair.Before != "":
		edit := c.Pair.edit(c.Change)
		edit.Imports = whole.Imports
		if edit.Start == 0 {
			edit.Start, edit.End = 1, strings.Count(edit.Before, "\n")+1
		}
		return edit, true
	default:
		whole.Unknown = true
	}
	return whole, whole.Start > 0
}

func (c Comment) messageEdit() (derive.Edit, bool) {
	if c.Pair != nil {
		return c.Pair.edit(c.Change), c.Pair.Before != ""
	}
	return derive.Edit{}, false
}

func (c Case) content() string {
	data, _ := fs.ReadFile(c.Change.Head, c.Path) // A file that cannot be read teaches nothing.
	return string(data)
}

func (c Comment) mergedContent() string {
	return Case{Change: c.Merged.Change, Path: c.Seen.Path}.content()
}

// commentedLines returns the lines that the comment stands on. A case's own lines leave some room around those.
func (c Comment) commentedLines(content string) (start, end int) {
	lines := strings.Split(content, "\n")
	commented := strings.Split(c.Lines, "\n")
	middle := max(c.Seen.End-len(commented)+1-(c.Seen.End-c.Seen.Start+1-len(commented))/2, 1)
	for _, shift := range []int{0, -1, 1, -2, 2} {
		start = middle + shift
		end = start + len(commented) - 1
		if c.Seen.Start > 0 && start >= 1 && end <= len(lines) && strings.TrimSpace(strings.Join(lines[start-1:end], "\n")) == strings.TrimSpace(c.Lines) {
			return start, end
		}
	}
	return c.Seen.Start, c.Seen.End
}

// imports returns what the commented file imports, before the edit or else after it.
func (c Comment) imports() map[string]string {
	if c.Pair != nil && c.Pair.Imports != nil {
		return c.Pair.Imports
	}
	paths := map[string]string{}
	if !lang.Go.Has(c.Seen.Path) {
		return paths
	}
	contents := []string{c.Seen.content()}
	if c.Merged != nil {
		contents = []string{c.mergedContent(), contents[0]}
	}
	for _, content := range contents {
		if file, err := lang.Parse(c.Seen.Path, []byte(content)); err == nil {
			maps.Copy(paths, file.Imports)
		}
	}
	return paths
}
