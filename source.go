// Package lore holds the part of lore's own source that exported analyzers
// carry with them. It stands at the root because a package can embed only what
// lies below it.
//
// The command is in cmd/lore; the library starts at packages rules and check.
package lore

import (
	"embed"
	"io/fs"
)

//go:embed LICENSE analyzers/*.go analyzers/cond/*.go analyzers/pattern/*.go analyzers/source/*.go internal/lang/options/*.go
//go:embed internal/platform/codetext/*.go internal/platform/lazy/*.go
var source embed.FS

// Source returns the licence and the Go files under analyzers, with the packages that those need, by their paths in the repository.
func Source() fs.FS { return source }
