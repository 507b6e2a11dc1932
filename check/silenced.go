package check

import (
	"slices"

	"github.com/lore/lore/internal/lang/silencer"
	"github.com/lore/lore/rules/catalog"
)

// A usedSilencer is a linter's silencer in a file, with the conventions whose findings it has covered.
type usedSilencer struct {
	silencer.Silencer
	conventions []string
}

func parseSilencers(path string, content []byte) []*usedSilencer {
	var all []*usedSilencer
	for _, s := range silencer.Parse(path, content) {
		all = append(all, &usedSilencer{Silencer: s})
	}
	return all
}

// silencedByLinter reports whether a line turns off a linter's rule that does the convention's job, and notes it.
func (all ignores) silencedByLinter(c *convention, line int) bool {
	for _, s := range all.silencers {
		if !s.Covers(line) || !c.Ignorable() || !slices.ContainsFunc(equivalents(c.ID, s.Linter), s.Names) {
			continue
		}
		if !slices.Contains(s.conventions, c.ID) {
			s.conventions = append(s.conventions, c.ID)
		}
		return true
	}
	return false
}

// equivalents returns the rules of a linter that do the job of the catalogue's convention with that id.
func equivalents(id string, linter silencer.Linter) []string {
	hint := catalog.Hints(id)
	return map[silencer.Linter][]string{
		silencer.Golangci: hint.Linters, silencer.Ruff: hint.Ruff, silencer.Pylint: hint.Pylint,
		silencer.ESLint: hint.ESLint, silencer.Checkstyle: hint.Checkstyle, silencer.ClangTidy: hint.ClangTidy,
	}[linter]
}

// listSilencers lists the silencers that the change wrote and that kept a finding out of the report.
func (r *run) listSilencers(f *file) {
	for _, s := range f.ignores.silencers {
		if !f.Wrote(s.Line) {
			continue
		}
		for _, id := range s.conventions {
			r.result.Exemptions = append(r.result.Exemptions, Exemption{
				Kind: Ignored, Path: f.Path, Line: s.Line, Convention: id, Reason: cut(valid(s.Text), maxText),
			})
		}
	}
}
