package match

import (
	"errors"
	"slices"
	"sort"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/lang/syntax"
)

// errGap says that a rule needs to see code that was not parsed.
var errGap = errors.New("the file must be parsed whole")

// A Result is what [Rule.Find] returned.
type Result struct {
	Matches []Match
	Unread  []lang.Damage // the parts of macros that have a pattern's words and do not parse as code
	Err     error

	reliedOn []string // see search
}

// ScanWhole parses a file and runs some rules on it.
func ScanWhole(rules []*Rule, path string, content []byte, env *cond.Env) (*lang.File, []Result, error) {
	file, err := lang.Parse(path, content)
	if err != nil {
		return nil, nil, err
	}
	return file, findAll(rules, file, env), nil
}

// Scan gives the same matches as [ScanWhole], but parses no more than the rules need. The file that it returns may have gaps.
func Scan(rules []*Rule, path string, content []byte, env *cond.Env) (*lang.File, []Result, error) {
	n := needs{code: syntax.View(content), Focus: lang.Focus{Narrow: true, Expressions: true}}
	for _, r := range rules {
		n.add(r, path)
	}
	// What the first try learns of imports and names may call for a second.
	for try := 0; try < 2 && !n.all; try++ {
		slices.Sort(n.Places)
		slices.Sort(n.Names)
		file, err := lang.ParseAround(path, content, n.Focus)
		if err != nil {
			return nil, nil, err
		}
		results := findAll(rules, file, env)
		if len(file.Gaps) == 0 || n.areMet(file, results) {
			return file, results, nil
		}
	}
	return ScanWhole(rules, path, content, env)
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
	lang.Focus
	all bool

	code            string
	anchors, placed []string // the rarest words, and the names whose offsets are in Places
	declared        []string // the names whose offsets are in Names
}

func (n *needs) add(r *Rule, path string) {
	for _, d := range r.dialects {
		for _, f := range d.forms {
			if d.language.Has(path) && n.addShape(f.shape) && f.fix != nil {
				n.Narrow = false // A fix looks at the imports, and at the statements beside it.
			}
		}
		for _, related := range d.relations {
			for _, s := range related.shapes {
				if d.language.Has(path) {
					n.addShape(s)
				}
			}
		}
	}
}

// addShape reports whether the file has a pattern's words.
func (n *needs) addShape(s *shape) bool {
	if !s.mayMatch(n.code) {
		return false
	}
	n.Narrow = n.Narrow && !s.several
	for _, t := range s.tokens {
		n.Narrow = n.Narrow && !t.is("{ :") // It may spell the statements of a block.
		if t.head {
			n.Words = append(n.Words, t.text)
		}
		if t.known {
			n.addName(t.text) // This saves a second try.
		}
	}
	if s.key != "inside" && s.key != "not_inside" { // What is around a match is parsed anyway.
		anchor, places := s.rarest(n.code)
		n.anchors, n.Places, n.all = append(n.anchors, anchor.word), append(n.Places, places...), n.all || anchor.word == ""
		n.Words, n.Strings = append(n.Words, anchor.word), n.Strings || anchor.quoted
		n.Expressions = n.Expressions && s.isExpression()
	}
	return true
}

// addName asks for the statements that may declare a name, and returns the offsets that this adds.
func (n *needs) addName(name string) []int {
	if slices.Contains(n.declared, name) {
		return nil
	}
	offsets := slices.DeleteFunc(occurrences(n.code, name, 0), func(at int) bool { return strings.HasPrefix(n.code[at+len(name):], ".") })
	n.declared, n.Names = append(n.declared, name), append(n.Names, offsets...)
	return offsets
}

// areMet reports whether a file's gaps made no difference to the results. If they may have, it adds what was lacking.
func (n *needs) areMet(file *lang.File, results []Result) bool {
	gaps := slices.SortedFunc(slices.Values(file.Gaps), func(a, b lang.Gap) int { return a.Start - b.Start })
	gapAt := func(offset int) *lang.Gap {
		if i := sort.Search(len(gaps), func(i int) bool { return gaps[i].End > offset }); i < len(gaps) && gaps[i].Start <= offset {
			return &gaps[i]
		}
		return nil
	}
	met := true
	for _, word := range n.anchors {
		names, anyName := file.NamesFor(word)
		n.all = n.all || anyName
		for _, alias := range names[1:] {
			if !slices.Contains(n.placed, alias) {
				offsets := occurrences(n.code, alias, 0)
				n.placed, n.Places = append(n.placed, alias), append(n.Places, offsets...)
				met = met && !slices.ContainsFunc(offsets, func(at int) bool { return gapAt(at) != nil })
			}
		}
	}
	for _, r := range results {
		n.all = n.all || errors.Is(r.Err, errGap)
		for _, name := range r.reliedOn {
			hidden := slices.ContainsFunc(n.addName(name), func(at int) bool { return gapAt(at) != nil && gapAt(at).Statements })
			met = met && !hidden
		}
	}
	return met && !n.all
}

// look notes that the nodes in a range decide something, which they cannot if a block among them has a gap.
func (s *search) look(from, to int) {
	gaps := s.file.Gaps
	if i := sort.Search(len(gaps), func(i int) bool { return gaps[i].Opener >= from }); i < len(gaps) && gaps[i].Opener < to {
		s.metGap = true
	}
}

// relyOn notes that something was decided by where the file declares a name.
func (s *search) relyOn(name string) {
	if !slices.Contains(s.reliedOn, name) {
		s.reliedOn = append(s.reliedOn, name)
	}
}
