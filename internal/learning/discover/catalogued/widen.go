package catalogued

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/derive"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// It takes fewestKept files to show that a kind of file keeps a rule. Up to mostSampled of each kind are looked at.
const fewestKept, mostSampled = 3, 12

// widened takes a rule on text, which was fitted to the most commented kinds of file, to the others that the catalogue
// means it for. Reviewers have not spoken of those yet, so the tree decides: a kind is left out if it breaks the rule clearly
// more than the commented ones do. A rule for any text then names only the kinds that are left out.
func (f Fitter) widened(ctx context.Context, fitted, listed rules.Convention, comments []*review.Comment) (rules.Convention, error) {
	if fitted.Paths == nil || namesFiles(fitted.Paths) {
		return fitted, nil
	}
	for _, r := range comments {
		if r.Path != "" && !rules.Match(fitted.Paths, r.Path) && slices.Contains(f.Hints[r].Mended, listed.ID) {
			fitted.Paths = withKind(fitted.Paths, kindOf(r.Path))
		}
	}
	keeping, breaking, err := f.otherKinds(ctx, fitted, listed)
	if err != nil {
		return fitted, err
	}
	if isForOneFamily(listed) {
		keeping = append(keeping, breaking...)
	}
	for _, kind := range keeping {
		fitted.Paths = withKind(fitted.Paths, kind)
	}
	if listed.Paths == nil && f.Project.Tree != nil {
		// A kind may be wider than the commented paths, and a bare name would leave out folders too.
		breaking = slices.DeleteFunc(breaking, func(kind string) bool {
			return !strings.HasPrefix(kind, "**/*.") || slices.ContainsFunc(comments, func(r *review.Comment) bool { return kindOf(r.Path) == kind })
		})
		fitted.Paths, fitted.Exclude = nil, slices.Concat(fitted.Exclude, breaking)
	}
	// An example in a kind of file that is new to the rule may not hold for the fitted options.
	final, err := graduate.Fit(ctx, fitted, nil, nil, nil)
	return final.Convention, err
}

// isForOneFamily reports whether a rule means the same in all the files that it lists, as one on styles does
// in style sheets and components. Their old code is then debt, and no sign that the rule is unwanted there.
func isForOneFamily(listed rules.Convention) bool {
	languages := only(lang.All(), func(l lang.Language) bool {
		return slices.ContainsFunc(l.Extensions(), func(ext string) bool { return rules.Match(listed.Paths, "a"+ext) })
	})
	return listed.Paths != nil && len(languages) <= 2 && len(listed.Rule.Options) == 0
}

// otherKinds sorts the tree's kinds of file that the catalogue lists for a rule and its fitted paths do not.
func (f Fitter) otherKinds(ctx context.Context, fitted, listed rules.Convention) (keeping, breaking []string, err error) {
	const leeway = 0.2
	if f.Project.Tree == nil {
		return nil, nil, nil
	}
	const commented = "" // No kind has this glob.
	files := map[string][]change.File{}
	for _, file := range f.Project.Tree.Files {
		switch kind := kindOf(file.Path); {
		case file.Special || rules.Match(fitted.Exclude, file.Path):
		case rules.Match(fitted.Paths, file.Path):
			files[commented] = append(files[commented], file)
		case kind != commented && listed.Covers(file.Path):
			files[kind] = append(files[kind], file)
		}
	}
	anywhere := fitted
	anywhere.Paths, anywhere.Examples = nil, nil
	broken := map[string]float64{}
	for _, kind := range slices.Sorted(maps.Keys(files)) {
		sample := singly(f.Project.Tree, spread(files[kind], mostSampled))
		tried, err := graduate.Fit(ctx, anywhere, nil, nil, sample)
		if err != nil {
			return nil, nil, err
		}
		broken[kind] = float64(len(tried.Noise)) / float64(len(sample))
		switch {
		case kind == commented:
		case len(tried.Noise) > 1 && broken[kind] > broken[commented]+leeway:
			breaking = append(breaking, kind)
		case len(files[kind]) >= fewestKept:
			keeping = append(keeping, kind)
		}
	}
	return keeping, breaking, nil
}

// kindOf returns the glob for files like one, or "".
func kindOf(file string) string {
	if kinds := derive.Kinds([]string{file}); len(kinds) > 0 {
		return kinds[0]
	}
	return ""
}

// withKind adds the glob of a kind of file. A language's glob may take in one that is there already.
func withKind(paths []string, kind string) []string {
	if kind == "" {
		return paths
	}
	return append(slices.DeleteFunc(slices.Clone(paths), func(glob string) bool { return glob == kind || rules.Match([]string{kind}, glob) }), kind)
}

// singly returns each of some files of a change as a change by itself.
func singly(from *change.Change, files []change.File) []graduate.Case {
	cases := make([]graduate.Case, len(files))
	for i, file := range files {
		one := *from
		one.Files = []change.File{file}
		cases[i].Change = &one
	}
	return cases
}

// spread returns at most n files, evenly spaced.
func spread(files []change.File, n int) []change.File {
	picked := make([]change.File, min(n, len(files)))
	for i := range picked {
		picked[i] = files[i*len(files)/len(picked)]
	}
	return picked
}
