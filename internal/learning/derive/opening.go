package derive

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// openings derives rules that require a line which the edits added at the top of a file, such as "use strict".
func (l Lesson) openings(touches []*touch) []Candidate {
	edits := map[string][]int{}
	for _, t := range touches {
		if t.Part != InFile || len(t.gone) > 0 {
			continue
		}
		old := slices.IndexFunc(t.after, func(l line) bool { return strings.TrimSpace(l.Code) != "" && !l.changed })
		for _, written := range t.came {
			text, atTop := strings.TrimSpace(written.text), old < 0 || written.number-1 <= old
			if atTop && text != "" && !strings.Contains(t.Before, text) {
				edits[text] = appendNew(edits[text], t.index)
			}
		}
	}
	var candidates []Candidate
	for _, text := range slices.Sorted(maps.Keys(edits)) {
		if l.occasions(edits[text]) < 2 || !slices.ContainsFunc(tokensOf(text), l.Words.Names) {
			continue
		}
		expr := strings.NewReplacer(`"`, `["']`, `'`, `["']`).Replace(regexp.QuoteMeta(strings.TrimSuffix(text, ";")))
		rule := rules.Rule{Each: rules.EachFile, OnlyNew: true, When: `trim(file.content) != ""`, Require: "file.content matches " + Quote(`(?m)^\s*`+expr)}
		candidates = append(candidates, Candidate{Rule: rule, Paths: l.pathsOf(edits[text]), Edits: edits[text], Named: true, Bare: true})
	}
	return candidates
}
