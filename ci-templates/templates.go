// Package citemplates embeds the CI templates, so that lore init can copy them into a project.
package citemplates

import (
	"embed"
	"io/fs"
)

//go:embed gitlab/*.yml github/*.yml
var files embed.FS

// Files returns the gitlab and github folders.
func Files() fs.FS { return files }
