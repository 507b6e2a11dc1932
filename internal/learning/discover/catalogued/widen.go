package catalogued

import (
	"context"
	"maps"
	"path"
	"slices"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang/lexical"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// A kind of file keeps a rule if it has at least fewestKept files, and a sample of up to mostSampled has no finding.
const fewestKept, mostSampled = 5, 8

// widened returns the paths of a rule on text that was fitted to the most commented kinds of file. They gain any kind in
// which an author mended it on request, and the kinds of source that the catalogue lists and in which the project keeps it unasked.
func (f Fitter) widened(ctx context.Context, fitted, listed rules.Convention, comments []*review.Comment) ([]string, error) {
	if fitted.Paths == nil || namesFiles(fitted.Paths) {
		return fitted.Paths, nil
	}
	for _, r := range comments {
		if r.Path != "" && !rules.Match(fitted.Paths, r.Path) && slices.Contains(f.Hints[r].Mended, listed.ID) {
			fitted.Paths = withKindOf(fitted.Paths, r.Path)
		}
	}
	if f.Project.Tree == nil {
		return fitted.Paths, nil
	}
	others := map[string][]change.File{}
	for _, file := range f.Project.Tree.Files {
		if ext := path.Ext(file.Path); ext != "" && !file.Special && lexical.Knows(file.Path) && listed.Covers(file.Path) && !rules.Match(fitted.Paths, file.Path) {
			others[ext] = append(others[ext], file)
		}
	}
	wide := fitted
	wide.Paths, wide.Examples = listed.Paths, nil
	paths := slices.Clone(fitted.Paths)
	for _, ext := range slices.Sorted(maps.Keys(others)) {
		if len(others[ext]) < fewestKept {
			continue
		}
		sample := *f.Project.Tree
		sample.Files = spread(others[ext], mostSampled)
		tried, err := graduate.Fit(ctx, wide, nil, nil, []graduate.Case{{Change: &sample}})
		if err != nil {
			return nil, err
		}
		if len(tried.Noise) == 0 {
			paths = withKindOf(paths, sample.Files[0].Path)
		}
	}
	return paths, nil
}

// withKindOf adds the glob for files like one. A language's glob may take in one that is there already.
func withKindOf(paths []string, file string) []string {
	for _, kind := range derive.Kinds([]string{file}) {
		paths = append(slices.DeleteFunc(slices.Clone(paths), func(glob string) bool { return glob == kind || rules.Match([]string{kind}, glob) }), kind)
	}
	return paths
}

// spread returns at most n files, evenly spaced.
func spread(files []change.File, n int) []change.File {
	picked := make([]change.File, min(n, len(files)))
	for i := range picked {
		picked[i] = files[i*len(files)/len(picked)]
	}
	return picked
}
