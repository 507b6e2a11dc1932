package match

import (
	"errors"
	"slices"
	"sort"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/lang"
)

// errGap says that a rule needs to see a body that was not parsed.
var errGap = errors.New("the file must be parsed whole")

// A Result is what [Rule.Find] returned.
type Result struct {
	Matches []Match
	Unread  []lang.Damage // the parts of macros that have a pattern's words and do not parse as code
	Err     error
}

// ScanWhole parses a file and runs some rules on it.
func ScanWhole(rules []*Rule, path string, content []byte, env *cond.Env) (*lang.File, []Result, error) {
	file, err := lang.Parse(path, content)
	if err != nil {
		return nil, nil, err
	}
	return file, findAll(rules, file, env), nil
}

// Scan gives the same results as [ScanWhole], but parses no more than the rules need. The file that it returns may have gaps.
func Scan(rules []*Rule, path string, content []byte, env *cond.Env) (*lang.File, []Result, error) {
	var n needs
	for _, r := range rules {
		n.add(r, path, view(content))
	}
	if n.all {
		return ScanWhole(rules, path, content, env)
	}
	slices.Sort(n.places)
	file, err := lang.ParseAround(path, content, n.places)
	if err != nil {
		return nil, nil, err
	}
	results := findAll(rules, file, env)
	if n.hasAliasInGap(file) || slices.ContainsFunc(results, func(r Result) bool { return errors.Is(r.Err, errGap) }) {
		return ScanWhole(rules, path, content, env)
	}
	return file, results, nil
}

func findAll(rules []*Rule, file *lang.File, env *cond.Env) []Result {
	results := make([]Result, len(rules))
	for i, r := range rules {
		results[i] = r.run(file, env)
	}
	return results
}

// needs is what must be parsed: the code around the rarest word of each pattern, or all of it.
type needs struct {
	words  []string
	places []int
	all    bool
}

func (n *needs) add(r *Rule, path, code string) {
	for _, d := range r.dialects {
		var shapes []*shape
		for _, f := range d.forms {
			shapes = append(shapes, f.shape)
		}
		for _, related := range d.relations {
			if related.key != "inside" { // What is around a match is parsed anyway.
				shapes = append(shapes, related.shapes...)
			}
		}
		for _, s := range shapes {
			if d.language.Has(path) && s.mayMatch(code) {
				word, places, ok := s.rarest(code)
				n.words, n.places, n.all = append(n.words, word), append(n.places, places...), n.all || !ok
			}
		}
	}
}

// hasAliasInGap reports whether a body that was left out may have one of the words under an imported name.
func (n *needs) hasAliasInGap(file *lang.File) bool {
	inGap := func(offset int) bool {
		i := sort.Search(len(file.Gaps), func(i int) bool { return file.Gaps[i].End > offset })
		return i < len(file.Gaps) && file.Gaps[i].Start <= offset
	}
	return len(file.Gaps) > 0 && slices.ContainsFunc(n.words, func(word string) bool {
		names, anyName := file.NamesFor(word)
		return anyName || slices.ContainsFunc(names[1:], func(name string) bool {
			return slices.ContainsFunc(occurrences(view(file.Content), name, 0), inGap)
		})
	})
}

// look notes that the nodes in a range decide something, which they cannot if a body among them was left out.
func (s *search) look(from, to int) {
	gaps := s.file.Gaps
	if i := sort.Search(len(gaps), func(i int) bool { return gaps[i].Opener >= from }); i < len(gaps) && gaps[i].Opener < to {
		s.metGap = true
	}
}
