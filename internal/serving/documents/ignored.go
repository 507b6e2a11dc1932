package documents

import (
	"io/fs"
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// isIgnored reports whether a .gitignore names a path. A build makes such a file, so a guide may cite it though git lacks it.
func isIgnored(tree fs.FS, name string) bool {
	for folder := path.Dir(name); fs.ValidPath(folder); folder = path.Dir(folder) {
		content, _ := fs.ReadFile(tree, path.Join(folder, ".gitignore")) // Most folders have none.
		named, ignored := false, false
		for line := range strings.Lines(string(content)) {
			pattern, negated := strings.CutPrefix(strings.TrimSpace(line), "!")
			if pattern != "" && pattern[0] != '#' && GitPatternCovers(pattern, strings.TrimPrefix(name, folder+"/")) {
				named, ignored = true, !negated
			}
		}
		if named || folder == "." {
			return ignored
		}
	}
	return false
}

// GitPatternCovers matches a path against a pattern of .gitignore or CODEOWNERS. As in the latter, docs/* leaves out the folders under docs.
func GitPatternCovers(pattern, name string) bool {
	glob := strings.TrimSuffix(pattern, "/")
	if !strings.Contains(glob, "/") {
		glob = "**/" + glob
	}
	glob, name = strings.TrimPrefix(glob, "/"), strings.TrimSuffix(name, "/")
	return doublestar.MatchUnvalidated(glob, name) || !strings.HasSuffix(glob, "/*") && doublestar.MatchUnvalidated(glob+"/**", name)
}
