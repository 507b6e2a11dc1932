package discover

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/guides"
	"github.com/lore/lore/internal/past/review"
)

// maxDocumented is how many sentences of the guides are shown for one proposal.
const maxDocumented = 2

// markWritten notes which proposals the project's guides already state, and which its linters already enforce.
func (d *discovery) markWritten(proposals []Proposal, statements []guides.Statement, tree fs.FS) {
	linters, err := guides.ReadLinters(tree)
	if err != nil {
		d.note("What golangci-lint enforces is not marked: %v", err)
	}
	mentions, stems := make([][]string, len(statements)), make([][]string, len(statements))
	for i, s := range statements {
		mentions[i], stems[i] = d.matcher.Mentions(s.Text), d.vocabulary.Stems(strings.ToLower(s.Text))
	}
	places := d.vocabulary.Stems(review.PlaceWords)
	for i := range proposals {
		p := &proposals[i]
		p.EnforcedBy = linters.Enforcing(p.Convention)
		summary, _, _ := strings.Cut(p.Summary, ", as in ")
		wanted := d.vocabulary.Stems(strings.ToLower(summary))
		for j, s := range statements {
			shared, telling := 0, 0
			for _, stem := range wanted {
				if slices.Contains(stems[j], stem) {
					shared++
					if !slices.Contains(places, stem) {
						telling++
					}
				}
			}
			restates := shared >= 3 && 4*shared >= 3*len(wanted) || shared == 2 && len(wanted) == 2 && len(stems[j]) <= 8
			// A reviewer's phrase is plain beside the code. In a guide it is not enough:
			// the shared words must be a good part of the summary, or of the sentence.
			speaksOf := slices.Contains(mentions[j], p.ID) && telling > 0 && (shared >= 2 && 2*shared >= len(wanted) || 4*telling >= len(stems[j]))
			if (restates || speaksOf) && len(p.Documented) < maxDocumented && !slices.Contains(p.Documented, s) {
				p.Documented = append(p.Documented, s)
			}
		}
	}
}
