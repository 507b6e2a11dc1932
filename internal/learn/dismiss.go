package learn

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/feedback"
	"github.com/lore/lore/internal/graduation"
	"github.com/lore/lore/internal/inert"
	"github.com/lore/lore/internal/memory"
	"github.com/lore/lore/rules"
)

const (
	maxExamples = 3   // from one command
	maxText     = 300 // of what was flagged
)

// dismiss remembers the findings that a command covers, keeps them as good examples, and narrows the rule.
func (r *run) dismiss(ctx context.Context, command feedback.Command) error {
	c, err := r.book.Find(command.Convention)
	if err != nil {
		return nil // It has been deleted since.
	}
	findings := command.Findings
	if len(findings) == 0 {
		// A model need not answer twice alike, and the maintainer's word stands without the finding.
		if c.Judge == nil && !corrected(c, command) || command.Change == nil {
			if command.Gap != "" {
				r.notef("%v on %s will be tried again: %s", command, r.Kind.Ref(command.Number), command.Gap)
			}
			return nil
		}
		findings = []check.Finding{standIn(c, command)}
	}
	lesson := Lesson{Convention: c.ID, What: "dismissed", URL: command.URL, Detail: fmt.Sprintf("by %s on %s: %s", command.By, r.Kind.Ref(command.Number), command.Reason)}
	r.tell(lesson)
	if c.Origin.Pack == "" && c.Status != rules.Retired {
		if err := r.correct(ctx, c, command, findings); err != nil {
			return err
		}
	}
	var dismissals []memory.Dismissal
	for _, f := range findings {
		dismissals = append(dismissals, memory.Dismissal{
			Key: command.Key, Convention: c.ID, By: command.By, Date: day(command.At), Reason: command.Reason, Change: command.Number, URL: command.URL,
			Tier: f.Tier, Fingerprint: f.Fingerprint, Path: f.Path, Line: f.Line, Text: inert.Cut(f.Text, maxText),
		})
	}
	return r.book.Memory.Dismiss(r.Project.Dir, dismissals...)
}

// corrected reports whether a run that was killed has already taken a command into a convention's file.
func corrected(c rules.Convention, command feedback.Command) bool {
	return command.URL != "" && slices.ContainsFunc(c.Examples, func(e rules.Example) bool { return e.Dismissed == command.URL })
}

// standIn is the finding of a judged convention that could not be had again.
func standIn(c rules.Convention, command feedback.Command) check.Finding {
	f := check.Finding{Convention: c.ID, Tier: c.Tier()}
	if c.Judge != nil && slices.Contains(c.Judge.Sights(), rules.SeesTitle) {
		f.Part = "title"
		f.Text, _ = command.Change.BareTitle()
	}
	return f
}

func (r *run) correct(ctx context.Context, c rules.Convention, command feedback.Command, findings []check.Finding) error {
	next := c
	next.Examples = slices.Clone(c.Examples)
	var cases []graduate.Case
	for i, f := range findings {
		cases = append(cases, graduate.Case{Change: command.Change, Path: f.Path, Start: f.Line, End: f.Line})
		if i >= maxExamples {
			continue
		}
		example, ok := exampleOf(ctx, c, command.Change, f, r.ruleOptions())
		example.Dismissed = cmp.Or(command.URL, r.Kind.Ref(command.Number))
		if ok && !slices.ContainsFunc(next.Examples, func(e rules.Example) bool { return reflect.DeepEqual(e.Good, example.Good) }) {
			next.Examples = append(next.Examples, example)
		}
	}
	// With a judge, a rule is meant to be broad: the model's correction is the example.
	if c.Tier() == rules.Mechanical {
		options := r.graduation()
		options.Dismissed = map[string][]graduate.Case{c.ID: cases}
		narrowed, ok, err := graduation.Narrow(ctx, next, options)
		switch {
		case err != nil:
			return err
		case !ok:
			r.notef("the rule of %s could not be narrowed; the dismissed findings stay cleared, and others like them will not", c.ID)
		case !reflect.DeepEqual(narrowed, next):
			next = narrowed
			r.tell(Lesson{Convention: c.ID, What: "narrowed", Detail: "its rule is now silent on what was dismissed, and still fires on its bad examples"})
		}
	}
	return r.save(ctx, next)
}

func (r *run) graduation() graduation.Options {
	return graduation.Options{Book: r.book.Book, Repo: r.Project.Repo, History: r.History, Types: r.Services.Types, Model: r.Model}
}
