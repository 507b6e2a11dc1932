package describe

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// RuleLine says what a rule does in a line. Where it has options, those are what was fitted to the project.
func RuleLine(r rules.Rule) string {
	var options []string
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		value := string(r.Options[name])
		_ = json.Unmarshal(r.Options[name], &value) // A string reads better unquoted; the rest stays JSON.
		if name != "problem" {                      // It is the finding's message.
			options = append(options, name+": "+value)
		}
	}
	slices.SortStableFunc(options, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	switch settings := strings.Join(options, ", "); {
	case r.Analyzer != "":
		return strings.TrimSuffix("analyzer "+r.Analyzer+" with "+settings, " with ")
	case settings != "":
		return "with " + settings
	case len(r.Pattern) > 0 && len(r.Fix) > 0:
		return r.Pattern[0] + " → " + r.Fix[0]
	case len(r.Pattern) > 0:
		text := "no " + strings.Join(r.Pattern, ", no ")
		for _, relation := range r.Relations() {
			text += ", " + relation.Key + ": " + strings.Join(relation.Patterns, " or ")
		}
		return text
	case r.Forbid != "":
		return "forbid " + r.Forbid
	}
	return "require " + r.Require
}
