package rules

import (
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Match reports whether any of the globs matches path. Globs start at the
// repository's root; one that names a folder also matches what is in it.
func Match(globs []string, path string) bool {
	for _, glob := range globs {
		glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
		// The usual glob, such as **/*.go, is asked about every file for every convention.
		if ending, ok := strings.CutPrefix(glob, "**/*"); ok && ending != "" && !strings.ContainsAny(ending, `*?[]{}\/`) {
			if strings.HasSuffix(path, ending) || strings.Contains(path, ending+"/") {
				return true
			}
			continue
		}
		folder := strings.TrimSuffix(glob, "/")
		if doublestar.MatchUnvalidated(glob, path) {
			return true
		}
		// A trailing * stays on its own level: "docs/*" does not reach into docs/api.
		if !strings.HasSuffix(glob, "*") && doublestar.MatchUnvalidated(folder+"/**/*", path) {
			return true
		}
	}
	return false
}
