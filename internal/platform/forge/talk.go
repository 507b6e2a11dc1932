package forge

import (
	"context"
	"errors"
	"time"
)

// A Recorder reads what was said and done on one merge request. Every time in
// its answers is from the forge's clock, never from a commit.
type Recorder interface {
	// Self returns the account that the token writes as.
	Self(ctx context.Context) (User, error)
	// Posts returns all of a merge request's comments, those of one thread in order.
	Posts(ctx context.Context, m *MergeRequest) ([]Post, error)
	// Editors returns who has edited a post; on GitLab, only the last to do so.
	// It makes no request for a post that is known to be untouched.
	Editors(ctx context.Context, p Post) ([]User, error)
	// ThumbsDown returns the 👎 reactions to a comment in a thread.
	ThumbsDown(ctx context.Context, p Post) ([]Reaction, error)
	// Pushes returns the revisions that a merge request has had, in no order.
	Pushes(ctx context.Context, m *MergeRequest) ([]Push, error)
	// Edits returns the edits to one part of a merge request, in the order they were made.
	Edits(ctx context.Context, m *MergeRequest, part Part) ([]Edit, error)
}

// A Writer writes on merge requests. What would show twice is never sent twice.
type Writer interface {
	// Say posts a comment.
	Say(ctx context.Context, m *MergeRequest, d Draft) error
	// Reword replaces the text of a comment.
	Reword(ctx context.Context, p Post, body string) error
	// Resolve resolves or reopens the thread that a comment starts.
	Resolve(ctx context.Context, p Post, resolved bool) error
	// HasLabel reports whether the project has a label of exactly this name.
	HasLabel(ctx context.Context, name string) (bool, error)
	// AddLabel labels a merge request. Both forges create a label that does not exist.
	AddLabel(ctx context.Context, number int, name string) error
	// Create opens a merge request. [Propose] is the safe way to call it.
	Create(ctx context.Context, p Proposal) (*MergeRequest, error)
	// Update sets a merge request's title and description.
	Update(ctx context.Context, number int, p Proposal) (*MergeRequest, error)
	// Close closes a merge request without merging it.
	Close(ctx context.Context, number int) error
}

// A Post is a comment as it stands now, with what it takes to ask more about it.
type Post struct {
	Comment
	Node      string // its id in the GraphQL API
	Untouched bool   // it has certainly never been edited
	Unopposed bool   // it certainly has no 👎
}

// A Reaction is one person's emoji on a comment.
type Reaction struct {
	By User
	At time.Time
}

// A Push is the moment at which a commit became the head of a merge request.
type Push struct {
	SHA  string
	Base string // the merge base at that time, if the forge kept it
	At   time.Time
}

// Part is something about a merge request that changes without a push.
type Part string

// The parts.
const (
	Title       Part = "title"
	Description Part = "description"
	Labels      Part = "labels"
)

// An Edit replaces a title, removes the label From or adds the label To. Of a description's edit only the time is known.
type Edit struct {
	At       time.Time
	From, To string
}

// A Draft is a comment to post: a reply, a thread, or with neither a plain comment.
type Draft struct {
	Body    string
	ReplyTo *Post   // the first comment of a thread
	Thread  *Anchor // starts a resolvable thread
}

// An Anchor is where a thread belongs. If the diff lacks the place, the thread
// goes on the file (GitHub) or on the merge request (GitLab), without its suggestion.
type Anchor struct {
	Commit        string
	Path, OldPath string // empty for the merge request as a whole
	Line, EndLine int    // at Commit; 0 for a whole file
	OldLine       int    // set if the change left Line alone
	Suggestion    string // whole lines to stand for Line to EndLine, if any
}

// ErrNoPlace says that the forge has nowhere to put a thread. GitHub has threads only on the diff.
var ErrNoPlace = errors.New("the diff has no place for the thread")

// A Proposal is a merge request to open from one of the project's own branches.
type Proposal struct {
	Branch, Target     string
	Title, Description string
}

// All reads every page of a listing. list returns the number of the next page, or 0.
func All[T any](list func(page int) (items []*T, next int, err error)) ([]*T, error) {
	var all []*T
	for page := 1; ; {
		items, next, err := list(page)
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			if item != nil {
				all = append(all, item)
			}
		}
		if next <= page {
			return all, nil
		}
		page = next
	}
}
