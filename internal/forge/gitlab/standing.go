package gitlab

import (
	"context"

	gl "gitlab.com/gitlab-org/api/client-go"

	"github.com/lore/lore/internal/forge"
)

// OwnRole returns the role of the token's account, or false if GitLab does not say.
func (c *Client) OwnRole(ctx context.Context) (forge.Role, bool, error) {
	p, _, err := c.api.Projects.GetProject(c.project, nil, gl.WithContext(ctx))
	if err != nil || p == nil || p.Permissions == nil {
		return forge.NoRole, false, forge.Wrap(err, "read the project")
	}
	var level gl.AccessLevelValue
	if direct := p.Permissions.ProjectAccess; direct != nil {
		level = direct.AccessLevel
	}
	if group := p.Permissions.GroupAccess; group != nil {
		level = max(level, group.AccessLevel)
	}
	// Access through a shared group is in neither field.
	return roleOf(level), level > gl.NoPermissions, nil
}

func roleOf(level gl.AccessLevelValue) forge.Role {
	switch {
	case level >= gl.OwnerPermissions:
		return forge.Admin
	case level >= gl.MaintainerPermissions:
		return forge.Maintain
	case level >= gl.DeveloperPermissions:
		return forge.Write
	}
	return forge.Read
}
