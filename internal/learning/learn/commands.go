package learn

import (
	"context"
	"slices"
	"time"

	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/learning/teach"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// ignoredNews is how long the report mentions a command that was ignored. Its author may
// hear of it nowhere else, because a check that passes does not read comments.
const ignoredNews = 30 * 24 * time.Hour

// takeCommands carries out the commands that the memory does not have yet, oldest first.
func (r *run) takeCommands(ctx context.Context) error {
	r.earlierDismissals = slices.Clone(r.book.Memory.Dismissals)
	var commands []feedback.Command
	for _, number := range r.withCommands() {
		ledger, err := r.read(ctx, number)
		if stop := halt(ctx, err); stop != nil {
			return stop
		}
		if err != nil {
			r.postpone("%s could not be read, and will be tried again: %v", r.Kind.Ref(number), err)
			continue
		}
		commands = append(commands, ledger.Commands...)
		for _, ignored := range ledger.Ignored {
			if ignored.Retry {
				r.postpone("%v on %s will be tried again: %s", ignored.Command, r.Kind.Ref(number), ignored.Why)
			} else if ignored.Verb != feedback.Skip && r.Now.Sub(ignored.At) < ignoredNews {
				r.notef("%v on %s was ignored: %s", ignored.Command, r.Kind.Ref(number), ignored.Why)
			}
		}
	}
	slices.SortStableFunc(commands, func(a, b feedback.Command) int { return a.At.Compare(b.At) })
	for _, command := range commands {
		take := map[feedback.Verb]func(context.Context, feedback.Command) error{
			feedback.Dismiss: r.dismiss, feedback.Teach: r.teach, feedback.Retire: r.retire,
		}[command.Verb]
		if take == nil { // A skip teaches nothing.
			continue
		}
		if err := take(ctx, command); err != nil {
			return err
		}
	}
	return nil
}

var teaches = lazy.Regexp(`(?i)/lore\s+(dismiss|teach|retire)\b`)

// withCommands lists the merge requests that are worth asking the forge about:
// those with a command that is not remembered, and the latest that may have a 👎.
func (r *run) withCommands() []int {
	taken := map[string]bool{}
	for _, d := range r.book.Memory.Dismissals {
		taken[d.URL] = true
	}
	for _, e := range r.book.Memory.Events {
		taken[e.URL] = true
	}
	delete(taken, "")
	var commanded, marked []int
	for _, c := range r.changes {
		has := func(test func(history.Comment) bool) bool {
			return slices.ContainsFunc(c.Threads, func(t history.Thread) bool { return slices.ContainsFunc(t.Comments, test) })
		}
		// A comment with several commands is read again, since the last run may have been killed between two of them.
		if has(func(m history.Comment) bool {
			_, own := feedback.ReadMark(m.Body) // lore's summary spells the commands out.
			found := len(teaches().FindAllString(m.Body, 2))
			return !own && (found > 1 || found == 1 && !taken[m.URL])
		}) {
			commanded = append(commanded, c.Number)
		} else if has(func(m history.Comment) bool {
			mark, ok := feedback.ReadMark(m.Body)
			return ok && mark.Convention != ""
		}) {
			marked = append(marked, c.Number)
		}
	}
	slices.Sort(marked)
	return append(commanded, marked[max(len(marked)-r.Recent, 0):]...)
}

func (r *run) read(ctx context.Context, number int) (*feedback.Ledger, error) {
	request, err := r.Client.MergeRequest(ctx, number)
	if err != nil {
		return nil, err
	}
	// The model has to repeat the finding that was dismissed, so it must not see the dismissals made since.
	naive := *r.book
	naive.Memory = &memory.Memory{}
	return feedback.Read(ctx, feedback.Options{
		Client: r.Client, Request: request, MinRole: r.book.Config.Feedback.MinRole, Conventions: r.book.Conventions,
		Change: feedback.FromGit(r.Project.Repo, r.Source, request), Check: naive.Options(r.Services), Seen: r.book.Memory.Has,
	})
}

func (r *run) teach(ctx context.Context, command feedback.Command) error {
	past, err := evidence.Project(ctx, r.Project.Repo, time.Time{})
	if err != nil {
		return err
	}
	past.Check = r.ruleOptions()
	learned, err := teach.Teach(ctx, r.book.Book, teach.Lesson{Said: rules.Evidence{
		Change: command.Number, Thread: command.Thread, URL: command.URL, Reviewer: command.By, Date: rules.DateOf(command.At), Quote: command.Reason,
	}}, past, r.Model)
	if err != nil {
		r.notef("%v on %s was left out: %v", command, r.Kind.Ref(command.Number), err)
		return ctx.Err()
	}
	if err := r.save(ctx, append(learned.Retired, learned.Convention)...); err != nil {
		return err
	}
	r.report.Notes = append(r.report.Notes, learned.Notes...)
	for _, old := range learned.Retired {
		r.tell(Lesson{Convention: old.ID, What: string(memory.Retired), Detail: "contradicted by " + learned.Convention.ID, URL: command.URL})
	}
	return r.record(eventOf(command, memory.Taught, learned.Convention.ID))
}

func (r *run) retire(ctx context.Context, command feedback.Command) error {
	c, err := r.book.Find(command.Convention)
	switch {
	case err != nil:
		return nil // It has been deleted since.
	case c.Origin.Pack != "" && c.Status != rules.Retired:
		r.notef("%s", teach.OptOut(c))
	case c.Status != rules.Retired:
		if err := r.save(ctx, teach.Retire(c, rules.Retirement{Until: rules.DateOf(command.At), By: command.By, Reason: command.Reason, URL: command.URL})); err != nil {
			return err
		}
	}
	return r.record(eventOf(command, memory.Retired, c.ID))
}

func eventOf(command feedback.Command, kind memory.Kind, id string) memory.Event {
	return memory.Event{
		Key: command.Key, Kind: kind, Convention: id, Date: rules.DateOf(command.At), Change: command.Number, URL: command.URL,
		Detail: "by " + command.By + ": " + command.Reason,
	}
}
