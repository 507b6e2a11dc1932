package discover

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/lore/lore/internal/discover/written"
)

// maxDocumented is how many sentences of the guides are shown for one proposal.
const maxDocumented = 2

// markWritten notes which proposals the project's guides already state, and which its linters already enforce.
func (d *discovery) markWritten(proposals []Proposal, statements []written.Statement, tree fs.FS) {
	linters, err := written.ReadLinters(tree)
	if err != nil {
		d.note("What golangci-lint enforces is not marked: %v", err)
	}
	mentions, stems := make([][]string, len(statements)), make([][]string, len(statements))
	for i, s := range statements {
		mentions[i], stems[i] = d.listener.Mentions(s.Text), d.vocabulary.Stems(strings.ToLower(s.Text))
	}
	for i := range proposals {
		p := &proposals[i]
		p.EnforcedBy = linters.Enforcing(p.Convention)
		summary, _, _ := strings.Cut(p.Summary, ", as in ")
		wanted := d.vocabulary.Stems(strings.ToLower(summary))
		for j, s := range statements {
			shared := 0
			for _, stem := range wanted {
				if slices.Contains(stems[j], stem) {
					shared++
				}
			}
			restates := shared >= 3 && 4*shared >= 3*len(wanted) || shared == 2 && len(wanted) == 2 && len(stems[j]) <= 8
			if (restates || slices.Contains(mentions[j], p.ID)) && len(p.Documented) < maxDocumented && !slices.Contains(p.Documented, s) {
				p.Documented = append(p.Documented, s)
			}
		}
	}
}
