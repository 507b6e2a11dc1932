package learn

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/checking/feedback"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

const (
	maxExamples = 3   // from one command
	maxText     = 300 // of what was flagged
)

// dismiss remembers the findings that a command covers, and keeps them as good examples.
func (r *run) dismiss(ctx context.Context, command feedback.Command) error {
	c, err := r.book.Find(command.Convention)
	if err != nil {
		return nil // It has been deleted since.
	}
	findings := command.Findings
	if len(findings) == 0 {
		// A model may not repeat its finding. The dismissal is remembered all the same.
		if c.Judge == nil || command.Change == nil {
			if command.Gap != "" {
				r.postpone("%v on %s will be tried again: %s", command, r.Kind.Ref(command.Number), command.Gap)
			}
			return nil
		}
		findings = []check.Finding{standIn(c, command)}
	}
	lesson := Lesson{Convention: c.ID, What: "dismissed", URL: command.URL, Detail: fmt.Sprintf("by %s on %s: %s", command.By, r.Kind.Ref(command.Number), command.Reason)}
	r.tell(lesson)
	if c.Origin.Pack == "" && c.Status != rules.Retired {
		if err := r.addExamples(ctx, c, command, findings); err != nil {
			return err
		}
	}
	var dismissals []memory.Dismissal
	for _, f := range findings {
		dismissals = append(dismissals, memory.Dismissal{
			Key: command.Key, Convention: c.ID, By: command.By, Date: rules.DateOf(command.At), Reason: command.Reason, Change: command.Number, URL: command.URL,
			Tier: f.Tier, Fingerprint: f.Fingerprint, Path: f.Path, Line: f.Line, Text: escape.Cut(f.Text, maxText),
		})
	}
	return r.book.Memory.Dismiss(r.Project.Dir, dismissals...)
}

// standIn makes a finding to record a dismissal under, when the model did not repeat the dismissed one.
func standIn(c rules.Convention, command feedback.Command) check.Finding {
	f := check.Finding{Convention: c.ID, Tier: c.Tier()}
	if c.Judge != nil && slices.Contains(c.Judge.Sights(), rules.SeesTitle) {
		f.Part = "title"
		f.Text, _ = command.Change.BareTitle()
	}
	return f
}

func (r *run) addExamples(ctx context.Context, c rules.Convention, command feedback.Command, findings []check.Finding) error {
	c.Examples = slices.Clone(c.Examples)
	for i, f := range findings {
		r.dismissed[c.ID] = append(r.dismissed[c.ID], graduate.Case{Change: command.Change, Path: f.Path, Start: f.Line, End: f.Line})
		if i >= maxExamples {
			continue
		}
		example, ok := exampleOf(ctx, c, command.Change, f, r.ruleOptions())
		example.Dismissed = cmp.Or(command.URL, r.Kind.Ref(command.Number))
		if ok && !slices.ContainsFunc(c.Examples, func(e rules.Example) bool { return reflect.DeepEqual(e.Good, example.Good) }) {
			c.Examples = append(c.Examples, example)
		}
	}
	return r.save(ctx, c)
}

// narrow tightens each rule that still fires on something dismissed. It runs after all the
// commands, because a narrowed rule would no longer give the findings that later commands dismiss.
func (r *run) narrow(ctx context.Context) error {
	for _, c := range slices.Clone(r.book.Conventions) {
		dismissed := len(r.dismissed[c.ID]) > 0 || slices.ContainsFunc(c.Examples, func(e rules.Example) bool { return e.Dismissed != "" })
		// With a judge, a rule is meant to be broad, and the example corrects the model.
		if !dismissed || c.Tier() != rules.Mechanical || !c.Runs() || c.Origin.Pack != "" {
			continue
		}
		narrowed, ok, err := evidence.Narrow(ctx, c, r.graduation())
		switch {
		case err != nil:
			return err
		case !ok:
			r.notef("the rule of %s could not be narrowed; the dismissed findings stay cleared, and others like them will not", c.ID)
		case !reflect.DeepEqual(narrowed, c):
			r.tell(Lesson{Convention: c.ID, What: "narrowed", Detail: narrowing(c, narrowed)})
			if err := r.save(ctx, narrowed); err != nil {
				return err
			}
		}
	}
	return nil
}

// narrowing says what a rule has given up, which a maintainer must know before merging.
func narrowing(old, c rules.Convention) string {
	switch added := slices.DeleteFunc(slices.Clone(c.Exclude), func(glob string) bool { return slices.Contains(old.Exclude, glob) }); {
	case len(added) > 0:
		return "it no longer checks " + strings.Join(added, ", ") + " at all"
	case c.Rule.Where != old.Rule.Where:
		return "its rule now fires only where " + c.Rule.Where
	}
	options, _ := json.Marshal(c.Rule.Options) // They are JSON already.
	return "its rule now has the options " + string(options)
}

func (r *run) graduation() evidence.Options {
	// Dismissals from this run come with their whole change. Of earlier ones, only the flagged text was stored.
	dismissed := evidence.Dismissed(r.earlierDismissals, r.book.Conventions)
	for id, cases := range r.dismissed {
		dismissed[id] = append(dismissed[id], cases...)
	}
	return evidence.Options{Book: r.book.Book, Repo: r.Project.Repo, History: r.History, Types: r.Services.Types, Model: r.Model, Dismissed: dismissed}
}
