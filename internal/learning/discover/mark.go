package discover

import (
	"io/fs"
	"slices"

	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
)

// maxDocumented is how many sentences of the guides are shown for one proposal.
const maxDocumented = 2

// markWritten notes which proposals the project's guides restate and which its linters enforce, and gives each an edit to show.
func (d *discovery) markWritten(proposals []Proposal, statements []guides.Statement, tree fs.FS) {
	linters, err := guides.ReadLinters(tree)
	if err != nil {
		d.note("What some linters enforce is not marked: %v", err)
	}
	comments := map[string]*review.Comment{}
	for _, c := range d.comments {
		comments[c.Thread] = c
	}
	var stemmer english.Stemmer
	stems := make([][]string, len(statements))
	for i, s := range statements {
		if s.IsRule() {
			stems[i] = stemmer.Stems(s.Text)
		}
	}
	for i := range proposals {
		p := &proposals[i]
		p.EnforcedBy = linters.Enforcing(p.Convention, p.Preview.banned)
		if p.Preview.Edit == (Edit{}) {
			p.Preview.Edit = editOf(p.Evidence, comments)
		}
		wanted := stemmer.Stems(p.Summary)
		for j, s := range statements {
			if restates(stems[j], wanted) && negation().MatchString(s.Text) == negation().MatchString(p.Summary) {
				p.document(s)
			}
		}
	}
}

var negation = lazy.Regexp(`(?i)\b(not|never|no|avoid|instead of|rather than)\b|n't\b`)

// restates reports whether a sentence has every word of a summary, and few others.
func restates(sentence, summary []string) bool {
	missing := func(stem string) bool { return !slices.Contains(sentence, stem) }
	return len(summary) >= 3 && len(sentence) <= 2*len(summary) && !slices.ContainsFunc(summary, missing)
}

func (p *Proposal) document(s guides.Statement) {
	cited := func(other guides.Statement) bool { return other.File == s.File && other.Line == s.Line }
	if len(p.Documented) < maxDocumented && !slices.ContainsFunc(p.Documented, cited) {
		p.Documented = append(p.Documented, s)
	}
}
