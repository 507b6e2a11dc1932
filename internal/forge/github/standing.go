package github

import (
	"context"

	"github.com/lore/lore/internal/forge"
)

// OwnRole returns the role of the token's account, or false if GitHub does not say, as for a job's token.
func (c *Client) OwnRole(ctx context.Context) (forge.Role, bool, error) {
	repository, _, err := c.api.Repositories.Get(ctx, c.owner, c.name)
	switch may := repository.GetPermissions(); {
	case may["admin"]:
		return forge.Admin, true, nil
	case may["maintain"]:
		return forge.Maintain, true, nil
	case may["push"]:
		return forge.Write, true, nil
	case may["pull"]:
		return forge.Read, true, nil
	}
	return forge.NoRole, false, forge.Wrap(err, "read the repository")
}
