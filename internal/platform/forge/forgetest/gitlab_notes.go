package forgetest

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/forge"
)

func (s *Server) glDiscussions(w http.ResponseWriter, r *http.Request) {
	m := s.requested(w, r)
	if m == nil {
		return
	}
	var ids []string
	notes := map[string][]object{}
	for _, c := range s.state.Comments {
		if c.Number != m.Number {
			continue
		}
		id := cmp.Or(c.Thread, fmt.Sprintf("%040x", c.ID))
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
		if !slices.Contains(s.state.Hidden, c.ID) {
			notes[id] = append(notes[id], glNote(m, s.dated(c)))
		}
	}
	for _, e := range s.state.Renames {
		if id := fmt.Sprintf("%040x", e.ID); e.Number == m.Number {
			ids, notes[id] = append(ids, id), []object{s.glRenameNote(e)}
		}
	}
	for i, at := range s.described(m.Number) {
		id := fmt.Sprint("described-", i)
		ids, notes[id] = append(ids, id), []object{{"body": "changed the description", "system": true, "resolvable": false, "created_at": at}}
	}
	// GitLab pages first and drops unreadable notes afterwards.
	list := []object{}
	for _, id := range paged(s, w, r, ids) {
		if len(notes[id]) > 0 {
			list = append(list, object{"id": id, "individual_note": notes[id][0]["resolvable"] == false, "notes": notes[id]})
		}
	}
	reply(w, http.StatusOK, list)
}

func glNote(m *forge.MergeRequest, c forge.Comment) object {
	note := object{
		"id": c.ID, "type": nil, "body": c.Body, "author": glUser(c.Author), "system": false, "resolvable": false,
		"created_at": orNull(c.CreatedAt), "updated_at": orNull(updated(c.CreatedAt, c.UpdatedAt)),
	}
	if c.Thread != "" || c.Position != nil {
		note["type"], note["resolvable"], note["resolved"] = "DiscussionNote", true, c.Resolved != nil && *c.Resolved
	}
	if p := c.Position; p != nil {
		side := "new_line"
		if p.Old {
			side = "old_line"
		}
		position := object{
			"base_sha": m.BaseSHA, "start_sha": m.BaseSHA, "head_sha": p.Commit, "position_type": "text",
			"old_path": p.Path, "new_path": p.Path, side: orNull(p.Line),
		}
		if p.Line == 0 {
			position["position_type"] = "file"
		}
		if p.StartLine > 0 {
			position["line_range"] = object{"start": object{side: p.StartLine}, "end": object{side: p.Line}}
		}
		note["type"], note["position"] = "DiffNote", position
	}
	return note
}

// glRenameNote writes the system note of a title edit, with the changed run marked.
func (s *Server) glRenameNote(e forge.Rename) object {
	var same string
	for word := range strings.SplitAfterSeq(e.From, " ") {
		if !strings.HasPrefix(e.To, same+word) {
			break
		}
		same += word
	}
	from, to := e.From[len(same):], e.To[len(same):]
	body := fmt.Sprintf("changed title from **%s{-%s-}** to **%[1]s{+%[3]s+}**", same, from, to)
	if !s.state.OldServer {
		body = fmt.Sprintf(`<p>changed title from <code class="idiff">%s<span class="idiff left right deletion">%s</span></code>`+
			` to <code class="idiff">%[1]s<span class="idiff left right addition">%[3]s</span></code></p>`,
			html.EscapeString(same), html.EscapeString(from), html.EscapeString(to))
	}
	return object{"id": e.ID, "body": body, "author": glUser(e.By), "system": true, "resolvable": false, "created_at": orNull(e.At)}
}
