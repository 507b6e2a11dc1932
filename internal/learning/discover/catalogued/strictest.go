package catalogued

import (
	"encoding/json"
	"maps"

	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// probed returns the catalogue's conventions whose rules can be run on any project's comments.
func probed() []rules.Convention {
	return only(catalog.All(), func(c rules.Convention) bool { return c.Rule != nil && c.ID != trailerRule })
}

// strictest returns the catalogue's rules with their strictest options. A rule
// comes once more for each other style or indentation that it can ask for, since none is stricter than another.
func strictest() []rules.Convention {
	var all []rules.Convention
	for _, c := range probed() {
		candidates := catalog.Hints(c.ID).Options
		for name, values := range candidates {
			c = withOption(c, name, values[0])
		}
		all = append(all, c)
		for _, name := range []string{"style", "width"} {
			for i, value := range candidates[name] {
				if i > 0 && (name == "style" || c.Rule.Analyzer != "") {
					all = append(all, withOption(c, name, value))
				}
			}
		}
	}
	return all
}

func withOption(c rules.Convention, name string, value json.RawMessage) rules.Convention {
	rule := *c.Rule
	rule.Options = rules.Options{}
	maps.Copy(rule.Options, c.Rule.Options)
	rule.Options[name] = value
	c.Rule = &rule
	return c
}
