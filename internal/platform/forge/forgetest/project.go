package forgetest

import (
	"net/http"

	"github.com/lore/lore/internal/platform/forge"
)

// project describes the project, with the caller's permissions.
func (s *Server) project(w http.ResponseWriter, r *http.Request) {
	writes, level := s.admit(r, writer) == http.StatusOK, 20
	if writes {
		level = 30
	}
	permissions := object{"pull": true, "push": writes}
	if s.Project.Kind == forge.GitLab {
		permissions = object{"project_access": object{"access_level": level}, "group_access": nil}
	}
	reply(w, http.StatusOK, object{"permissions": permissions})
}
