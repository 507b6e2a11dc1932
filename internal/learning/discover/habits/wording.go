package habits

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
	"github.com/lore/lore/rules/catalog"
)

// A shape is something that titles or commit messages may keep to.
type shape struct {
	ids    []string // in the catalogue; the first that holds stands for them all
	option string   // the one to fit
	proof  proof
	worth  float64 // how much it says of a project
	covers string  // a lesser shape that says nothing new beside it
}

// A proof is what shows that a rule is kept on purpose.
type proof int

const (
	effort proof = iota // nobody keeps it without trying
	cliff               // a limit: many come close to it, and few go over
	reform              // most projects keep it by chance, so this one must have broken it once
)

func shapes() []shape {
	return []shape{
		{ids: []string{"title-conventional", "commit-conventional"}, option: "types", worth: 1, covers: "title-prefix"},
		{ids: []string{"title-prefix", "commit-subject-prefix"}, option: "prefix", worth: 1},
		{ids: []string{"title-ticket", "commit-ticket"}, option: "ticket", worth: 0.95},
		{ids: []string{"commit-signed-off"}, worth: 0.9},
		{ids: []string{"commit-trailer"}, option: "trailer", worth: 0.95},
		{ids: []string{"commit-body-required"}, worth: 0.6},
		{ids: []string{"title-lowercase", "commit-subject-lowercase"}, worth: 0.55},
		{ids: []string{"title-capitalized", "commit-subject-capitalized"}, worth: 0.55},
		{ids: []string{"title-length", "commit-subject-length"}, option: "width", proof: cliff, worth: 0.6},
		{ids: []string{"commit-body-wrap"}, option: "width", proof: cliff, worth: 0.6},
		{ids: []string{"title-no-period", "commit-subject-no-period"}, proof: reform, worth: 0.35},
		{ids: []string{"title-imperative", "commit-subject-imperative"}, proof: reform, worth: 0.4},
	}
}

// wording finds the habits of titles and commit messages.
func (p *project) wording(ctx context.Context) ([]Habit, error) {
	var habits []Habit
	covered := map[string]bool{}
	for _, s := range shapes() {
		for _, id := range s.ids {
			if covered[s.ids[0]] {
				break
			}
			h, ok, err := s.fit(ctx, id, p.people)
			if err == nil && ok {
				err = spareBots(ctx, &h, p.robots[:min(len(p.robots), 100)])
				habits, covered[s.ids[0]], covered[s.covers] = append(habits, h), true, true
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return habits, nil
}

// fit returns the strictest form of a catalogue convention that the changes keep.
func (s shape) fit(ctx context.Context, id string, changes []*change.Change) (Habit, bool, error) {
	base, ok := catalog.Get(id)
	if !ok {
		return Habit{}, false, fmt.Errorf("the catalogue has no %s", id)
	}
	now := changes[:min(len(changes), recent)]
	variants := s.variants(base, now)
	// Most shapes are plainly not kept, and a few changes show it.
	records, err := measure(ctx, variants, now[:min(len(now), 50)])
	if err != nil || !slices.ContainsFunc(records, record.mayHold) {
		return Habit{}, false, err
	}
	if records, err = measure(ctx, variants, now); err != nil {
		return Habit{}, false, err
	}
	// A habit may be younger than the window.
	for _, window := range []int{recent, 200, 100} {
		window = min(window, len(now))
		for i, c := range variants {
			r := records[i].within(window)
			// Where most changes do not show their titles or their commits, the rest are not a fair sample.
			if !r.holds(max(fewestChanges, window/2)) {
				continue
			}
			if looser := records[len(records)-1].within(window); s.proof == effort && s.option != "trailer" && looser.rate()-r.rate() > 0.02 {
				continue
			}
			basis, ok, err := s.deliberate(ctx, c, r, changes, window)
			if err != nil || ok {
				c.Examples = append(realExamples(c, r), c.Examples...)
				return r.habit(c, basis, s.worth), ok, err
			}
		}
	}
	return Habit{}, false, nil
}

// deliberate reports whether a record is more than chance, and words it.
func (s shape) deliberate(ctx context.Context, c rules.Convention, r record, changes []*change.Change, window int) (string, bool, error) {
	basis := r.basis("changes")
	if len(r) < window*9/10 && c.Rule.Each == rules.EachCommit {
		basis = r.basis("changes that were not squashed")
	} else if len(r) < window*9/10 {
		basis = r.basis("merge requests")
	}
	switch s.proof {
	case cliff:
		width, _ := strconv.Atoi(string(c.Rule.Options[s.option])) // The catalogue's widths are numbers.
		tighter, err := measure(ctx, []rules.Convention{withOption(c, s.option, width-10)}, changes[:window])
		return basis, err == nil && r.rate() >= 0.95 && tighter[0].broken() >= max(6*r.broken(), len(r)/6), err
	case reform:
		if r.rate() < 0.98 || window < min(recent, len(changes)/2) {
			return "", false, nil
		}
		earlier, err := measure(ctx, []rules.Convention{c}, changes[max(window, len(changes)-recent):])
		if err != nil || len(earlier[0]) < 100 {
			return "", false, err
		}
		basis += fmt.Sprintf(", up from %d%%", int(100*earlier[0].rate()))
		return basis, earlier[0].rate() <= 0.9, nil
	}
	// The rules on case say nothing of a subject without a prefix, or of one that starts with a name.
	if strings.HasSuffix(c.ID, "-lowercase") || strings.HasSuffix(c.ID, "-capitalized") {
		shown := regexp.MustCompile(`^([^ :]+: )?[A-Z][a-z]+ `)
		if strings.HasSuffix(c.ID, "-lowercase") {
			shown = regexp.MustCompile(`^[^ :]+: [a-z]+ `)
		}
		n := len(slices.DeleteFunc(slices.Clone(r), func(o occasion) bool { return !shown.MatchString(o.sample.Source) }))
		return basis, 10*n >= 7*len(r) && r.rate() >= 0.95, nil
	}
	return basis, true, nil
}

// spareBots exempts bots from a habit that people keep and they do not, as they would be flagged every day.
func spareBots(ctx context.Context, h *Habit, robots []*change.Change) error {
	if len(robots) == 0 {
		return nil
	}
	h.Basis += ", bots aside"
	records, err := measure(ctx, []rules.Convention{h.Convention}, robots)
	if err != nil || records[0].broken() == 0 || records[0].holds(1) {
		return err
	}
	rule, author := *h.Convention.Rule, "author"
	if rule.Each == rules.EachCommit {
		author = "commit.author"
	}
	if rule.When != "" {
		rule.When += " && "
	}
	rule.When += fmt.Sprintf("not (%s matches `%s`)", author, bots)
	h.Convention.Rule = &rule
	return nil
}

// realExamples returns a title or a message that keeps a rule, and the newest that broke it.
func realExamples(c rules.Convention, r record) []rules.Example {
	var example rules.Example
	for _, o := range r {
		text := o.sample.Source
		if c.Rule.Each == rules.EachCommit {
			text = withoutPeople(o.sample.Text)
		}
		switch sample := (&rules.Sample{Snippet: text}); {
		case text == "" || len(text) > 400:
		case o.broken && example.Bad == nil:
			example.Bad = sample
		case !o.broken && example.Good == nil && (strings.Contains(text, "\n") || !strings.Contains(c.Rule.Forbid, "commit.body")):
			example.Good = sample
		}
	}
	// They are unrelated, so they must not pass for a before and after pair.
	return slices.DeleteFunc([]rules.Example{{Good: example.Good}, {Bad: example.Bad}}, func(e rules.Example) bool { return e == rules.Example{} })
}
