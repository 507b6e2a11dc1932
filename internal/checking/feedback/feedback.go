// Package feedback reads what maintainers told lore on a merge request: the
// commands /lore skip, dismiss, teach and retire, and 👎 on lore's own threads.
//
// [Read] decides whose commands count and which findings each covers, for a
// check and for lore learn alike. Whatever the forge cannot confirm does not
// count, and comes back with the reason. The package stores and posts nothing.
package feedback

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
)

// Verb is what a command asks for.
type Verb string

// The verbs. All but Teach name a convention and clear its findings.
const (
	Skip    Verb = "skip"    // not this time
	Dismiss Verb = "dismiss" // wrong here
	Teach   Verb = "teach"   // a new convention
	Retire  Verb = "retire"  // the project has dropped it
)

// A Command is one instruction, with who gave it and what it covers.
type Command struct {
	Verb       Verb
	Convention string // empty for Teach
	Reason     string // for Teach, the sentence

	Key      string // unique in a project, and the same at every reading
	Number   int    // of the merge request
	Thread   string
	By       string
	At       time.Time
	URL      string
	Reaction bool // it is a 👎, and covers only its thread's finding

	Revision string          // the head commit that it was written on
	Change   *change.Change  // the merge request as it was then, if it was replayed
	Findings []check.Finding // those that it covers
	Unjudged bool            // there was no model, so Findings has only a rule's candidates, if any
	Gap      string          // why Findings may be incomplete, if it may
}

// Ignored is a command that does not count.
type Ignored struct {
	Command
	Why   string
	Retry bool // the forge could not be asked, so the answer may change
}

// A Ledger is all the commands on a merge request, oldest first.
type Ledger struct {
	Commands []Command
	Ignored  []Ignored
}

// Options say which merge request to read, and how to replay it.
type Options struct {
	Client      forge.Client
	Request     *forge.MergeRequest // as it is now
	MinRole     rules.Role
	Conventions []rules.Convention

	Change func(context.Context, forge.Push) (*change.Change, error) // as from [FromGit]
	Check  check.Options

	// Seen, if set, names the commands to leave out, by their keys.
	Seen func(key string) bool

	// Today, if set, asks only which of its findings each command covers. That takes no model.
	Today *Checked
}

// Checked is a change and what a check found in it.
type Checked struct {
	Change   *change.Change
	Findings []check.Finding
}

// Read returns the commands on a merge request. It fails only if the comments cannot be listed.
func Read(ctx context.Context, o Options) (*Ledger, error) {
	posts, err := o.Client.Posts(ctx, o.Request)
	if err != nil {
		return nil, err
	}
	r := newReader(ctx, o)
	for _, p := range posts {
		if mark, marked := ReadMark(p.Body); !marked {
			r.readCommands(ctx, p)
		} else if mark.Fingerprint != "" {
			r.readReactions(ctx, p, mark)
		}
	}
	slices.SortStableFunc(r.ledger.Commands, func(a, b Command) int { return a.At.Compare(b.At) })
	slices.SortStableFunc(r.ledger.Ignored, func(a, b Ignored) int { return a.At.Compare(b.At) })
	return &r.ledger, ctx.Err()
}

// String names a command in a report.
func (c Command) String() string {
	text := "a 👎 for " + c.Convention
	if !c.Reaction {
		text = "`" + spell(c.Verb, escape.Cut(c.Convention, maxID)) + "`"
	}
	if c.By != "" {
		text += " by " + c.By
	}
	if address := escape.URL(c.URL); address != "" {
		text += fmt.Sprintf(" (%s)", address)
	}
	return text
}
