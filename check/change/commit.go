package change

import (
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// A Commit is one commit of a change.
type Commit struct {
	SHA     string
	Subject string // the message's first line
	Body    string // the rest, without the blank lines around it
	Author  string
	Kind    Kind
	RunsOn  bool // no blank line follows the subject, so git takes the next line for part of it
}

// Message returns the subject and the body, with a blank line between them if the author left one.
func (c Commit) Message() string {
	switch {
	case c.Body == "":
		return c.Subject
	case c.RunsOn:
		return c.Subject + "\n" + c.Body
	}
	return c.Subject + "\n\n" + c.Body
}

// Kind tells commits that a person worded from those that git worded.
type Kind string

// The kinds of commit.
const (
	Normal Kind = "normal"
	Merge  Kind = "merge"
	Revert Kind = "revert"
	Fixup  Kind = "fixup"
)

var (
	fixupSubject  = lazy.Regexp(`^(fixup|squash|amend)! `)
	revertSubject = lazy.Regexp(`^(Revert|Reapply) ".*"( \([#!]\d+\))?$`)
	revertBody    = lazy.Regexp(`(?m)^This reverts (commit [0-9a-f]{7,}|merge request !\d+)`)
	draftPrefix   = lazy.Regexp(`(?i)^(\s*(draft\s*:|wip\s*:|\[(draft|wip)\]:?|\((draft|wip)\):?|(draft|wip) - ))+`)
)

// NewCommit splits a commit message and works out its kind.
func NewCommit(sha, author, message string, parents int) Commit {
	message = strings.TrimLeft(strings.ReplaceAll(message, "\r\n", "\n"), "\n")
	subject, body, _ := strings.Cut(message, "\n")
	c := Commit{SHA: sha, Author: author, Subject: subject, Body: strings.Trim(body, "\n"), Kind: Normal}
	second, _, _ := strings.Cut(body, "\n")
	c.RunsOn = strings.TrimSpace(second) != ""
	switch {
	case parents > 1:
		c.Kind = Merge
	case fixupSubject().MatchString(subject):
		c.Kind = Fixup
	case revertSubject().MatchString(subject), revertBody().MatchString(body):
		c.Kind = Revert
	}
	return c
}

// BareTitle returns the title without draft prefixes and surrounding space,
// and whether the change is a draft.
func (c *Change) BareTitle() (title string, draft bool) {
	prefix := draftPrefix().FindString(c.Title)
	return strings.TrimSpace(c.Title[len(prefix):]), c.Draft || prefix != ""
}
