package forgetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/lore/lore/internal/platform/forge"
)

// State is all that a fake knows, in the same shape for both forges.
//
// Users need only a login: the fake derives their ids, and every URL. A comment
// without a Thread stands alone.
type State struct {
	MergeRequests []forge.MergeRequest `json:"merge_requests"`
	Comments      []forge.Comment      `json:"comments"`
	Reviews       []forge.Comment      `json:"reviews"` // the summaries of GitHub's reviews
	Renames       []forge.Rename       `json:"renames"`
	Hidden        []int64              `json:"hidden"`    // GitLab: comments that the token may not read
	Roles         map[string]string    `json:"roles"`     // by login: read, write, maintain or admin
	Pipelines     map[int64]string     `json:"pipelines"` // GitLab: the commit of each pipeline
	Children      []int64              `json:"children"`  // GitLab: the pipelines that another one triggered
	Statuses      []Status             `json:"statuses"`

	Pushes    []Push     `json:"pushes"`
	Edits     []Edit     `json:"edits"`
	Reactions []Reaction `json:"reactions"`
	Events    []Event    `json:"events"`
	Labels    []string   `json:"labels"` // those that the project has
	Forked    []int      `json:"forked"` // GitHub: the pull requests that come from ForkPath

	OutsideDiff   []string  `json:"outside_diff"`   // where no thread may go, as PATH or PATH:LINE
	CannotResolve bool      `json:"cannot_resolve"` // GitHub: the token lacks contents: write
	Hasty         bool      `json:"hasty"`          // GitHub: new review comments are refused as spam
	NoIssues      bool      `json:"no_issues"`      // GitHub: the token lacks issues: read
	SlowAbove     int       `json:"slow_above"`     // GitHub: if set, a larger page of all review comments is a 502
	GhostEdits    bool      `json:"ghost_edits"`    // GitLab: as in older releases, a reaction reads as an edit by the ghost user
	Now           time.Time `json:"now,omitzero"`   // dates what is posted; by default, the real time

	Private   bool `json:"private"`    // anonymous reads are 404
	OldServer bool `json:"old_server"` // GitLab: job tokens read nothing, title edits are Markdown, editors unknown. GitHub: no activity
	PageSize  int  `json:"page_size"`  // caps per_page below the usual 100

	Quota  *Quota  `json:"quota"`
	Faults []Fault `json:"faults"`
}

// A Status is a commit status that a fake accepted.
type Status struct {
	SHA         string `json:"sha"`
	Name        string `json:"name"`
	State       string `json:"state"`
	Description string `json:"description"`
	URL         string `json:"url"`
	Project     string `json:"project"`  // GitLab
	Pipeline    int64  `json:"pipeline"` // GitLab: 0 if it started a pipeline of its own
}

// requested finds the merge request that a request's path names, and answers 404 if there is none.
func (s *Server) requested(w http.ResponseWriter, r *http.Request) *forge.MergeRequest {
	for i, m := range s.state.MergeRequests {
		if strconv.Itoa(m.Number) == r.PathValue("number") {
			return &s.state.MergeRequests[i]
		}
	}
	fail(w, http.StatusNotFound, "")
	return nil
}

// pageURL returns the web page of a merge request.
func (s *Server) pageURL(number int) string {
	if s.Project.Kind == forge.GitLab {
		return fmt.Sprintf("%s/%s/-/merge_requests/%d", s.URL, Path, number)
	}
	return fmt.Sprintf("%s/%s/pull/%d", s.URL, Path, number)
}

func userID(login string) int64 {
	var id int64
	for _, c := range []byte(login) {
		id = (id*31 + int64(c)) % 1_000_000_007
	}
	return id + 1
}

// listed returns the merge requests that pass keep, in the order asked for.
func (s *Server) listed(byUpdate, ascending bool, keep func(forge.MergeRequest) bool) []forge.MergeRequest {
	list := slices.DeleteFunc(slices.Clone(s.state.MergeRequests), func(m forge.MergeRequest) bool { return !keep(m) })
	sortByDate(list, ascending, func(m forge.MergeRequest) time.Time {
		if byUpdate {
			return updated(m.CreatedAt, m.UpdatedAt)
		}
		return m.CreatedAt
	})
	return list
}

func sortByDate[V any](list []V, ascending bool, date func(V) time.Time) {
	slices.SortStableFunc(list, func(a, b V) int { return date(a).Compare(date(b)) })
	if !ascending {
		slices.Reverse(list)
	}
}

func updated(created, changed time.Time) time.Time { return cmp.Or(changed, created) }

// orNull sends a zero value as null, as the forges do.
func orNull[V comparable](v V) *V {
	var zero V
	if v == zero {
		return nil
	}
	return &v
}

// dateFilter reads a date from the query; an absent one is the zero time.
func dateFilter(r *http.Request, name string) time.Time {
	t, _ := time.Parse(time.RFC3339, r.URL.Query().Get(name))
	return t
}

// paged cuts out the page asked for and sets the forge's headers. Totals are
// left out, as GitLab does for a long list.
func paged[V any](s *Server, w http.ResponseWriter, r *http.Request, list []V) []V {
	query := r.URL.Query()
	size, _ := strconv.Atoi(query.Get("per_page"))
	number, _ := strconv.Atoi(query.Get("page"))
	size, number = min(cmp.Or(size, 20), cmp.Or(s.state.PageSize, 100)), max(number, 1)
	if number*size < len(list) {
		next := strconv.Itoa(number + 1)
		query.Set("page", next)
		w.Header().Set("Link", fmt.Sprintf(`<%s%s?%s>; rel="next"`, s.URL, r.URL.EscapedPath(), query.Encode()))
		if s.Project.Kind == forge.GitLab {
			w.Header().Set("X-Next-Page", next)
		}
	}
	return list[min((number-1)*size, len(list)):min(number*size, len(list))]
}

// replyPage answers with one page of a list.
func replyPage[V any](s *Server, w http.ResponseWriter, r *http.Request, list []V, spell func(V) object) {
	objects := []object{}
	for _, v := range paged(s, w, r, list) {
		objects = append(objects, spell(v))
	}
	reply(w, http.StatusOK, objects)
}
