package feedback

import (
	"fmt"
	"slices"

	"github.com/lore/lore/check"
)

// maxIgnored keeps a flood of outsiders' commands from filling a report.
const maxIgnored = 10

// Clear moves the findings that a command covers to the result's Dismissed, and settles the result.
func (l *Ledger) Clear(result *check.Result) {
	by := map[string]*Command{}
	for i, c := range l.Commands {
		for _, f := range c.Findings {
			by[f.Fingerprint] = &l.Commands[i] // The last word stands.
		}
	}
	result.Findings = slices.DeleteFunc(result.Findings, func(f check.Finding) bool {
		c := by[f.Fingerprint]
		if c != nil {
			result.Dismissed = append(result.Dismissed, check.Dismissed{Finding: f, Command: string(c.Verb), By: c.By, Reason: c.Reason, URL: c.URL})
		}
		return c != nil
	})
	result.Settle()
}

// Notes explains each command that does less than its writer may expect, given the findings that still stand.
func (l *Ledger) Notes(standing []check.Finding) (notes []string) {
	for _, c := range l.Ignored[max(len(l.Ignored)-maxIgnored, 0):] {
		notes = append(notes, fmt.Sprintf("ignored %s: %s", c.Command, c.Why))
	}
	if more := len(l.Ignored) - maxIgnored; more > 0 {
		notes = append(notes, fmt.Sprintf("ignored %d earlier commands as well", more))
	}
	explained := map[string]bool{}
	for _, c := range slices.Backward(l.Commands) {
		if c.Reaction || explained[c.Convention] || len(ofConvention(standing, c.Convention)) == 0 {
			continue
		}
		if explained[c.Convention] = true; c.Gap != "" {
			notes = append(notes, fmt.Sprintf("%s was not applied to the findings that remain: %s", c, c.Gap))
		} else {
			notes = append(notes, fmt.Sprintf("%s does not cover the findings that came after it; write it again for those", c))
		}
	}
	return notes
}
