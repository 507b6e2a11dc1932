package check

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/codetext"
	"github.com/lore/lore/rules"
)

// findGone looks for the findings that the change took out of files in which it left none of their kind.
func (m *matcher) findGone(ctx context.Context, conventions []*convention) {
	marks := m.landmarks()
	for _, c := range conventions {
		if c.each(rules.EachLine) {
			env := m.factsAtBase(c)
			for _, f := range m.files {
				if m.mayHaveLost(c, f) && ctx.Err() == nil {
					f.gone = append(f.gone, m.linesAtBase(c, env, f, f.removed)...)
				}
			}
		}
	}
	// Analysing a file may take its types, so only those are tried that lost something like a finding's surroundings.
	m.eachFile(ctx, func(f *file) {
		active := slices.DeleteFunc(slices.Clone(conventions), func(c *convention) bool { return !c.onCode() || !m.mayHaveLost(c, f) })
		if len(active) == 0 {
			return
		}
		lost := m.lostWords(f)
		active = slices.DeleteFunc(active, func(c *convention) bool { return !slices.ContainsFunc(marks[c], lost.cover) })
		if len(active) > 0 {
			old := m.analyzeOld(ctx, m.atBase(f), active).found
			f.gone = append(f.gone, slices.DeleteFunc(old, func(x found) bool { return !f.removed(x.Line) })...)
		}
	})
}

func (m *matcher) mayHaveLost(c *convention, f *file) bool {
	return (f.Removed > 0 || f.Status == change.Deleted) && !f.Special && !slices.Contains(f.compared, c) && m.sawAtBase(c, f)
}

// A wordSet holds the words of some lines.
type wordSet map[string]bool

// cover reports whether the set has at least half of some words: the others may have been renamed.
func (set wordSet) cover(words []string) bool {
	n := 0
	for _, word := range words {
		if set[word] {
			n++
		}
	}
	return 2*n >= len(words)
}

// landmarks returns, for each convention, the words on the first line of each finding that is left, and the name of its declaration.
func (m *matcher) landmarks() map[*convention][][]string {
	marks := map[*convention][][]string{}
	for _, f := range m.files {
		for _, x := range f.found {
			if x.convention.onCode() {
				first, _, _ := strings.Cut(cut(x.Text, maxText), "\n")
				words := slices.DeleteFunc(codetext.Tokens(first), func(word string) bool { return !hasWord().MatchString(word) })
				if len(words) < 3 { // So few words may all have changed.
					words = codetext.Tokens(cut(x.Source, maxText))
				}
				marks[x.convention] = append(marks[x.convention], words, []string{ownName(x.Declaration)})
			}
		}
	}
	return marks
}

func (m *matcher) lostWords(f *file) wordSet {
	content, _ := fs.ReadFile(m.change.Base, f.OldPath) // Without it, nothing is excused.
	set, number := wordSet{}, 0
	for line := range strings.Lines(shared(content)) {
		number++
		if f.removed(number) {
			for _, word := range codetext.Tokens(line) {
				set[word] = true
			}
		}
	}
	return set
}

// forgivePackages drops the findings about a Go package as a whole that it had before. Such
// a finding stands on the package clause of whichever file, and the change may have added that one.
func (r *run) forgivePackages(ctx context.Context) {
	type question struct {
		convention *convention
		dir, name  string
	}
	answers := map[question]bool{}
	for _, f := range r.files {
		f.found = slices.DeleteFunc(f.found, func(x found) bool {
			if !x.aboutPackage() || r.change.All {
				return false
			}
			q := question{x.convention, path.Dir(f.Path), x.Text}
			if _, asked := answers[q]; !asked {
				answers[q] = slices.ContainsFunc(r.foldersAtBase(q.dir), func(dir string) bool { return r.packageHad(ctx, dir, x) })
			}
			return answers[q]
		})
	}
}

func (x found) aboutPackage() bool {
	return x.convention.analyzer != nil && lang.Go.Has(x.Path) && isName(x.Text) && strings.HasPrefix(normalText(x.Source), "package "+x.Text)
}

// foldersAtBase returns the folder that a folder was: itself or, if it is new, those that are gone and gave it files.
func (r *run) foldersAtBase(dir string) (dirs []string) {
	if hasGo(r.change.Base, dir) {
		return []string{dir}
	}
	names := map[string]bool{}
	for _, f := range r.files {
		names[path.Base(f.Path)] = names[path.Base(f.Path)] || path.Dir(f.Path) == dir
	}
	for _, f := range r.files {
		// Git does not see that a small file was renamed if its package clause changed too.
		gave := f.Status == change.Renamed && path.Dir(f.Path) == dir || f.Status == change.Deleted && names[path.Base(f.Path)]
		if old := path.Dir(f.OldPath); gave && !slices.Contains(dirs, old) && !hasGo(r.change.Head, old) {
			dirs = append(dirs, old)
		}
	}
	return dirs
}

func hasGo(tree fs.FS, dir string) bool {
	entries, _ := fs.ReadDir(tree, dir)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return lang.Go.Has(e.Name()) })
}

// packageHad reports whether any file of a folder had, at base, a finding about its package like x.
func (r *run) packageHad(ctx context.Context, dir string, x found) bool {
	entries, _ := fs.ReadDir(r.change.Base, dir)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		name := path.Join(dir, e.Name())
		f := r.newFile(change.File{Path: name, OldPath: name, Status: change.Deleted})
		if !lang.Go.Has(name) || !r.sawAtBase(x.convention, f) {
			return false
		}
		return slices.ContainsFunc(r.analyzeOld(ctx, r.atBase(f), []*convention{x.convention}).found, func(old found) bool {
			return old.aboutPackage() && (old.Text == x.Text || !x.convention.judgesNames())
		})
	})
}
