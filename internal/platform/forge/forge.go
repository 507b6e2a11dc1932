// Package forge holds what GitLab and GitHub have in common: the records that
// lore reads and writes, and an HTTP client that keeps a token on its own host.
//
// The clients are in the gitlab and github packages, and connect picks one.
package forge

import (
	"context"
	"strconv"
	"time"
)

// Kind is a family of forges with one API.
type Kind string

// The kinds of forge. Gitea counts as GitHub, whose status call it takes.
const (
	GitLab Kind = "gitlab"
	GitHub Kind = "github"
)

// Name returns the forge's name as its makers write it.
func (k Kind) Name() string {
	if k == GitLab {
		return "GitLab"
	}
	return "GitHub"
}

// Ref writes a merge request's number as the forge does: !7 or #7.
func (k Kind) Ref(number int) string {
	if k == GitLab {
		return "!" + strconv.Itoa(number)
	}
	return "#" + strconv.Itoa(number)
}

// HeadRef returns the git ref under which the forge keeps a merge request's head.
func (k Kind) HeadRef(number int) string {
	if k == GitLab {
		return "refs/merge-requests/" + strconv.Itoa(number) + "/head"
	}
	return "refs/pull/" + strconv.Itoa(number) + "/head"
}

// A Project is one repository on a forge.
type Project struct {
	Kind Kind
	API  string // the root of the REST API; the only origin that gets a token
	Path string // group/project or owner/name
	ID   string // GitLab's numeric id, if known; it outlives a rename
}

// A Client talks to one project.
type Client interface {
	Recorder
	Writer

	// MergeRequest returns a merge request as it is now.
	MergeRequest(ctx context.Context, number int) (*MergeRequest, error)
	// OpenFrom returns the open merge request of one of the project's own branches, or nil.
	OpenFrom(ctx context.Context, branch string) (*MergeRequest, error)
	// PostStatus posts a final commit status. Posting it again is harmless.
	PostStatus(ctx context.Context, s Status) error
	// Role asks for a user's permission today. A stranger or a deleted account has NoRole.
	Role(ctx context.Context, u User) (Role, error)
	// OwnRole returns the role of the token's account, or false if the forge does not say.
	OwnRole(ctx context.Context) (Role, bool, error)
	// Activity returns the next page of what happened since a date. The cursor
	// is empty at first, and then the one of the page before, even a last page.
	Activity(ctx context.Context, since time.Time, cursor string) (*Page, error)
	// Remainder returns the part of a merge request's review that Activity leaves out.
	Remainder(ctx context.Context, m *MergeRequest) (*Page, error)
}

// A MergeRequest is a GitLab merge request or a GitHub pull request.
type MergeRequest struct {
	Number       int       `json:"number"`
	URL          string    `json:"url,omitempty"`
	Title        string    `json:"title"`
	Description  string    `json:"description,omitempty"`
	Draft        bool      `json:"draft,omitempty"`
	Labels       []string  `json:"labels,omitempty"`
	Author       User      `json:"author"`
	SourceBranch string    `json:"source_branch,omitempty"`
	TargetBranch string    `json:"target_branch,omitempty"`
	BaseSHA      string    `json:"base_sha,omitempty"`
	HeadSHA      string    `json:"head_sha,omitempty"`
	MergeSHA     string    `json:"merge_sha,omitempty"` // GitLab: the merge or squash commit on the target, if there is one
	State        State     `json:"state"`
	CreatedAt    time.Time `json:"created_at,omitzero"`
	UpdatedAt    time.Time `json:"updated_at,omitzero"`
	MergedAt     time.Time `json:"merged_at,omitzero"`
}

// State says where a merge request stands.
type State string

// The states of a merge request.
const (
	Open   State = "open"
	Merged State = "merged"
	Closed State = "closed"
)

// A User is an account. A deleted one has no Login.
type User struct {
	ID    int64  `json:"id,omitempty"`
	Login string `json:"login,omitempty"`
	Bot   bool   `json:"bot,omitempty"`
}

// Role is a user's permission on a project. Compare roles with >=.
type Role int

// The roles, least first. Write is GitLab's Developer, and Admin its Owner.
const (
	NoRole Role = iota
	Read
	Write
	Maintain
	Admin
)

// A Comment is one message on a merge request.
type Comment struct {
	ID        int64     `json:"id"`
	Number    int       `json:"number"` // of the merge request
	Thread    string    `json:"thread"` // shared by the comments of one conversation
	Author    User      `json:"author"`
	Body      string    `json:"body"`
	URL       string    `json:"url,omitempty"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	UpdatedAt time.Time `json:"updated_at,omitzero"`
	Resolved  *bool     `json:"resolved,omitempty"`
	Position  *Position `json:"position,omitempty"`
}

// A Position is the place in a diff where a comment was written.
type Position struct {
	Commit    string `json:"commit"` // the revision commented on
	Path      string `json:"path"`
	Old       bool   `json:"old,omitempty"`        // the lines are the base's, which the change removes
	StartLine int    `json:"start_line,omitempty"` // set for a range of lines
	Line      int    `json:"line,omitempty"`       // 0 for a whole file
	DiffHunk  string `json:"diff_hunk,omitempty"`  // GitHub only
}

// A Rename is one edit of a merge request's title.
type Rename struct {
	ID     int64     `json:"id"`
	Number int       `json:"number"`
	At     time.Time `json:"at"`
	By     User      `json:"by"`
	From   string    `json:"from"`
	To     string    `json:"to"`
}

// A Page is a part of a project's activity. A record may recur on a later page, in a newer state.
type Page struct {
	MergeRequests []MergeRequest `json:"merge_requests,omitempty"`
	Comments      []Comment      `json:"comments,omitempty"`
	Renames       []Rename       `json:"renames,omitempty"`
	Cursor        string         `json:"cursor,omitempty"`
	Last          bool           `json:"last,omitempty"` // there is nothing more for now
	Note          string         `json:"-"`              // what was left out, and why
}
