package forgetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/lore/lore/internal/platform/forge"
)

// ghGraph tells queries apart by a field that each names. Failures have the status 200.
func (s *Server) ghGraph(w http.ResponseWriter, r *http.Request) {
	in, ok := decode[query](w, r)
	if !ok {
		return
	}
	refuse := func(kind, message string) {
		reply(w, http.StatusOK, object{"data": nil, "errors": []object{{"type": kind, "message": message}}})
	}
	answer := func(data object) { reply(w, http.StatusOK, object{"data": data}) }
	kind, id, _ := strings.Cut(in.Variables.ID, "_")
	switch c, has := s.comment(id), func(field string) bool { return strings.Contains(in.Query, field) }; {
	case has("viewer"):
		answer(object{"viewer": object{"login": s.Self().Login}})
	case has("reviewThreads"):
		answer(object{"repository": object{"pullRequest": object{"reviewThreads": s.ghThreads(in)}}})
	case has("lastEditedAt") && kind == "PR":
		number, _ := strconv.Atoi(id)
		last := slices.MaxFunc(append(s.described(number), time.Time{}), time.Time.Compare)
		answer(object{"node": object{"lastEditedAt": orNull(last)}})
	case has("lastEditedAt") && kind == "C" && c != nil:
		answer(object{"node": s.ghEdited(*c)})
	case has("resolveReviewThread") && (s.state.CannotResolve || s.admit(r, writer) != http.StatusOK):
		refuse("FORBIDDEN", "Resource not accessible by integration")
	case has("resolveReviewThread") && kind == "T" && c != nil:
		c.Resolved = new(!has("unresolveReviewThread"))
		answer(object{})
	default:
		refuse("NOT_FOUND", "Could not resolve to a node with the global id of '"+in.Variables.ID+"'")
	}
}

func (s *Server) ghEdited(c forge.Comment) object {
	edits := []object{}
	for _, login := range s.editors(c.ID) {
		editor := object{"__typename": "User", "login": login}
		if app, ok := strings.CutSuffix(login, "[bot]"); ok {
			editor = object{"__typename": "Bot", "login": app}
		}
		edits = append(edits, object{"editor": editor})
	}
	node := object{"lastEditedAt": nil, "editor": nil, "userContentEdits": object{"nodes": edits}}
	if len(edits) > 0 {
		node["lastEditedAt"], node["editor"] = s.dated(c).UpdatedAt, edits[0]["editor"]
	}
	return node
}

func (s *Server) ghThreads(in query) object {
	threads, seen := []object{}, map[string]bool{}
	for _, c := range s.state.Comments {
		if c.Number == in.Variables.Number && c.Position != nil && (c.Thread == "" || !seen[c.Thread]) {
			seen[c.Thread] = true
			threads = append(threads, object{
				"id": fmt.Sprint("T_", c.ID), "isResolved": c.Resolved != nil && *c.Resolved,
				"comments": object{"nodes": []object{{"id": fmt.Sprint("C_", c.ID)}}},
			})
		}
	}
	from, _ := strconv.Atoi(in.Variables.After)
	to := min(from+cmp.Or(s.state.PageSize, 100), len(threads))
	return object{"nodes": threads[from:to], "pageInfo": object{"hasNextPage": to < len(threads), "endCursor": strconv.Itoa(to)}}
}
