// Package connect picks the client for a project's forge.
package connect

import (
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/internal/platform/forge/github"
	"github.com/lore/lore/internal/platform/forge/gitlab"
)

// To returns a client of the project. It makes no request.
func To(p forge.Project, access forge.Access) (forge.Client, error) {
	if p.Kind == forge.GitLab {
		return gitlab.New(p, access)
	}
	return github.New(p, access)
}
