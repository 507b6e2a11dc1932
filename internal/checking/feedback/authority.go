package feedback

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/lore/lore/internal/platform/forge"
	"github.com/lore/lore/rules"
)

// A reader is the state of one [Read]. It asks the forge nothing twice, and nothing until a command needs it.
type reader struct {
	Options
	ledger Ledger

	self   func() (forge.User, error)
	pushes func() ([]forge.Push, error)
	edits  map[forge.Part]func() ([]forge.Edit, error)
	roles  map[string]func() (forge.Role, error)
	keys   map[string]bool
}

func newReader(ctx context.Context, o Options) *reader {
	r := &reader{
		Options: o, roles: map[string]func() (forge.Role, error){}, keys: map[string]bool{},
		self:   sync.OnceValues(func() (forge.User, error) { return o.Client.Self(ctx) }),
		pushes: sync.OnceValues(func() ([]forge.Push, error) { return o.Client.Pushes(ctx, o.Request) }),
		edits:  map[forge.Part]func() ([]forge.Edit, error){},
	}
	for _, part := range []forge.Part{forge.Title, forge.Description, forge.Labels} {
		r.edits[part] = sync.OnceValues(func() ([]forge.Edit, error) { return o.Client.Edits(ctx, o.Request, part) })
	}
	return r
}

// readCommands takes a comment to date from its posting, whatever its writer
// edited later: mending a typo must not stretch a command over newer pushes.
func (r *reader) readCommands(ctx context.Context, p forge.Post) {
	tampered := sync.OnceValue(func() *Ignored { return r.tampered(ctx, p) })
	for _, l := range parse(p.Body) {
		c := Command{Verb: l.verb, Convention: l.convention, Reason: l.reason, By: p.Author.Login, At: p.CreatedAt}
		subject := l.convention
		if l.verb == Teach {
			subject = fmt.Sprintf("%.6x", sha256.Sum256([]byte(l.reason)))
		}
		if l.problem != "" {
			subject += ":ignored" // so that it does not hide a second attempt
		}
		if !r.place(&c, p, subject) {
			continue
		}
		refusal := r.malformed(l)
		if refusal == nil {
			refusal = r.unauthorised(ctx, p.Author)
		}
		if refusal == nil {
			refusal = tampered()
		}
		if refusal == nil && c.Verb != Teach {
			r.cover(ctx, &c)
		}
		r.enter(c, refusal)
	}
}

func (r *reader) readReactions(ctx context.Context, p forge.Post, mark Mark) {
	if p.Unopposed || r.Today != nil && len(withFingerprint(r.Today.Findings, mark.Fingerprint)) == 0 {
		return
	}
	base := Command{Verb: Dismiss, Convention: mark.Convention, Reason: "👎 on lore's thread", Reaction: true, Number: p.Number, URL: p.URL}
	self, err := r.self()
	var reactions []forge.Reaction
	if err == nil && Same(p.Author, self) {
		reactions, err = r.Client.ThumbsDown(ctx, p)
	}
	if err != nil {
		r.enter(base, unconfirmed("whether anyone gave one", err))
		return
	}
	tampered := sync.OnceValue(func() *Ignored { return r.tampered(ctx, p) })
	for _, reaction := range reactions {
		c := base
		c.By, c.At = reaction.By.Login, reaction.At
		if !r.place(&c, p, mark.Convention+":"+c.By) {
			continue
		}
		refusal := r.malformed(line{verb: Dismiss, convention: mark.Convention})
		if refusal == nil {
			refusal = r.unauthorised(ctx, reaction.By)
		}
		if refusal == nil {
			refusal = tampered()
		}
		if refusal == nil {
			r.coverThread(ctx, &c, p, mark)
		}
		r.enter(c, refusal)
	}
}

// place says where a command stands, and reports whether it is new.
func (r *reader) place(c *Command, p forge.Post, subject string) bool {
	c.Number, c.Thread, c.URL = r.Request.Number, p.Thread, p.URL
	c.Key = fmt.Sprintf("%d:%d:%s:%s", c.Number, p.ID, c.Verb, subject)
	known := r.keys[c.Key] || r.Seen != nil && r.Seen(c.Key)
	r.keys[c.Key] = true
	return !known
}

func (r *reader) enter(c Command, refusal *Ignored) {
	if refusal == nil {
		r.ledger.Commands = append(r.ledger.Commands, c)
	} else {
		r.ledger.Ignored = append(r.ledger.Ignored, Ignored{Command: c, Why: refusal.Why, Retry: refusal.Retry})
	}
}

func (r *reader) malformed(l line) *Ignored {
	if l.problem != "" {
		return &Ignored{Why: l.problem}
	}
	if _, known := r.convention(l.convention); !known && l.verb != Teach {
		return &Ignored{Why: "no convention has that id; `lore list` shows them"}
	}
	return nil
}

func (r *reader) convention(id string) (rules.Convention, bool) {
	if i := slices.IndexFunc(r.Conventions, func(c rules.Convention) bool { return c.ID == id }); i >= 0 {
		return r.Conventions[i], true
	}
	return rules.Convention{}, false
}

// unauthorised says why someone's commands do not count, if they do not.
func (r *reader) unauthorised(ctx context.Context, u forge.User) *Ignored {
	switch {
	case u.Login == "":
		return &Ignored{Why: "the account has been deleted"}
	case u.Bot:
		return &Ignored{Why: "commands from bots do not count"}
	}
	if r.roles[u.Login] == nil {
		r.roles[u.Login] = sync.OnceValues(func() (forge.Role, error) { return r.Client.Role(ctx, u) })
	}
	least := cmp.Or(r.MinRole, rules.RoleWrite)
	needed := map[rules.Role]forge.Role{rules.RoleWrite: forge.Write, rules.RoleMaintain: forge.Maintain}[least]
	switch role, err := r.roles[u.Login](); {
	case err != nil:
		return unconfirmed("the role of "+u.Login, err)
	case role < cmp.Or(needed, forge.Admin):
		return &Ignored{Why: fmt.Sprintf("it takes the role %s or higher", least)}
	case role < forge.Maintain && Same(u, r.Request.Author):
		return &Ignored{Why: "the change's own author needs the role maintain or higher"}
	}
	return nil
}

func (r *reader) tampered(ctx context.Context, p forge.Post) *Ignored {
	switch edited, err := EditedByOthers(ctx, r.Client, p); {
	case err != nil:
		return unconfirmed("who edited the comment", err)
	case edited:
		return &Ignored{Why: "someone other than its writer edited the comment"}
	}
	return nil
}

func unconfirmed(what string, err error) *Ignored {
	return &Ignored{Why: fmt.Sprintf("%s could not be confirmed (%v)", what, err), Retry: true}
}

// EditedByOthers reports whether a comment's words may not be its author's.
func EditedByOthers(ctx context.Context, forgeAPI forge.Recorder, p forge.Post) (bool, error) {
	editors, err := forgeAPI.Editors(ctx, p)
	return slices.ContainsFunc(editors, func(u forge.User) bool { return !Same(u, p.Author) }), err
}

// Same reports whether two users are one living account.
func Same(a, b forge.User) bool { return a.Login != "" && strings.EqualFold(a.Login, b.Login) }
