package check

import (
	"slices"

	"github.com/lore/lore/rules"
)

// excludedByProject is the kind of file that [Options.Exclude] leaves out. No convention's file can name it.
const excludedByProject rules.Exempt = "excluded"

// overruling makes a locked convention see the files that the project excludes,
// or one line of configuration would switch it off. It still leaves out
// lore's own files, which quote what is forbidden.
func overruling(c rules.Convention) rules.Convention {
	if c.Locked {
		c.Include = append(slices.Clone(c.Include), excludedByProject)
		c.Exclude = append(slices.Clone(c.Exclude), rules.Folder+"/**")
		if c.Origin.File != "" {
			c.Exclude = append(c.Exclude, c.Origin.File)
		}
	}
	return c
}
