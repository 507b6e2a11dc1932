// Package history reads and writes review histories: JSON Lines, plain or
// gzipped, one closed change a line. What is not known is left out.
package history

import "time"

// A Change is one closed merge request with its review.
type Change struct {
	Version     int         `json:"version,omitempty"`
	Forge       string      `json:"forge,omitempty"`
	Repo        string      `json:"repo,omitempty"`
	Number      int         `json:"number"`
	URL         string      `json:"url,omitempty"`
	Title       string      `json:"title,omitempty"`
	Description string      `json:"description,omitempty"`
	Author      string      `json:"author,omitempty"`
	Labels      []string    `json:"labels,omitzero"`
	State       State       `json:"state,omitempty"`
	CreatedAt   time.Time   `json:"created_at,omitzero"`
	UpdatedAt   time.Time   `json:"updated_at,omitzero"` // tells lore mine whether the change is up to date
	MergedAt    time.Time   `json:"merged_at,omitzero"`
	BaseSHA     string      `json:"base_sha,omitempty"`
	HeadSHA     string      `json:"head_sha,omitempty"`
	Files       []string    `json:"files,omitzero"`
	TitleEdits  []TitleEdit `json:"title_edits,omitzero"`
	Threads     []Thread    `json:"threads"`
}

// State says how a change ended.
type State string

// The states of a change.
const (
	Merged State = "merged"
	Closed State = "closed"
)

// A TitleEdit is one rewrite of a change's title.
type TitleEdit struct {
	At   time.Time `json:"at,omitzero"`
	By   string    `json:"by,omitempty"`
	From string    `json:"from"`
	To   string    `json:"to"`
}

// CommitMessage is the Path of a thread on the commit message.
const CommitMessage = "/COMMIT_MSG"

// A Thread is one conversation, on the change as a whole or on a file.
type Thread struct {
	ID       string    `json:"id"`
	Comments []Comment `json:"comments"`
	Resolved *bool     `json:"resolved,omitempty"`
	Commit   string    `json:"commit,omitempty"` // the revision commented on

	Path      string `json:"path,omitempty"`
	Side      string `json:"side,omitempty"`
	StartLine int    `json:"start_line,omitempty"`
	Line      int    `json:"line,omitempty"`
	DiffHunk  string `json:"diff_hunk,omitempty"` // ends at the commented line
	Commented string `json:"commented,omitempty"` // the commented lines
	Changed   *bool  `json:"changed,omitempty"`   // they differ in what was merged
	Before    string `json:"before,omitempty"`
	After     string `json:"after,omitempty"`
}

// A Comment is one message in a thread.
type Comment struct {
	ID        string    `json:"id,omitempty"`
	Author    string    `json:"author,omitempty"`
	Role      Role      `json:"role,omitempty"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	Body      string    `json:"body"`
	URL       string    `json:"url,omitempty"`
}

// Role is a commenter's standing in the project.
type Role string

// The roles of a commenter.
const (
	Maintainer  Role = "maintainer"
	Contributor Role = "contributor"
	Bot         Role = "bot"
)
