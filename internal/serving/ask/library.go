// Package ask answers questions about a project from its conventions,
// maintainers' corrections, documents, notes and review history.
//
// Every citation is something that the search retrieved, and a question that
// the evidence does not cover is refused.
package ask

import (
	"context"
	"fmt"
	"math"
	"path"
	"strings"

	"github.com/lore/lore/internal/checking/describe"
	"github.com/lore/lore/internal/learning/memory"
	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/llm"
	"github.com/lore/lore/internal/platform/markdown"
	"github.com/lore/lore/internal/serving/documents"
	"github.com/lore/lore/rules"
)

// Sources are what there is to search in one repository.
type Sources struct {
	Repository  string // its name, where several are searched
	Documents   []documents.Document
	Notes       []notes.Note
	Private     []string // globs of the files that a model is never shown
	NotesFolder string   // the .lore folder, from the repository's root
	Conventions []rules.Convention
	Corrections []memory.Dismissal
	History     string // the path of a review history, if there is one
	Retired     bool   // search retired conventions and replaced notes too
}

// Kind says what a [Passage] is.
type Kind string

// The kinds of passage.
const (
	OfConvention Kind = "convention"
	OfCorrection Kind = "correction"
	OfReview     Kind = "review"
	OfDocument   Kind = "document"
	OfNote       Kind = "note"
)

// A Passage is one thing that can be retrieved and cited.
type Passage struct {
	Kind       Kind              `json:"kind"`
	Convention string            `json:"convention"` // empty for a review comment that no convention cites
	URL        string            `json:"url"`
	Summary    string            `json:"summary,omitempty"` // of a convention; for a correction, what was flagged
	Why        string            `json:"why,omitempty"`
	Options    string            `json:"options,omitempty"` // of its rule, such as "width = 88"
	Status     rules.Status      `json:"status,omitempty"`
	Retired    *rules.Retirement `json:"retired,omitempty"`
	Quote      string            `json:"quote,omitempty"` // verbatim
	By         string            `json:"by,omitempty"`
	Date       rules.Date        `json:"date,omitempty"`

	Repository string `json:"repository,omitempty"` // where several were searched
	Path       string `json:"path,omitempty"`       // of a document or a note
	Line       int    `json:"line,omitempty"`       // where Quote starts
	Section    string `json:"section,omitempty"`    // the headings that it stands under
	Superseded string `json:"superseded,omitempty"` // why a decision or a note no longer holds

	change  int
	private bool
	support float64 // the share by which its score is raised
}

// A Library is the sources, indexed.
type Library struct {
	passages []Passage
	index    *index
	prose    shelf
	model    *llm.Client
}

// Open reads and indexes the sources of one repository or more. The model may be nil.
func Open(ctx context.Context, model *llm.Client, repositories ...Sources) (*Library, error) {
	l := &Library{index: newIndex(), model: model}
	for _, s := range repositories {
		first := len(l.passages)
		if err := l.addRecords(ctx, s); err != nil {
			return nil, err
		}
		for i := first; i < len(l.passages); i++ {
			l.passages[i].Repository = s.Repository
		}
		l.addProse(s)
	}
	return l, nil
}

func (l *Library) addProse(s Sources) {
	for _, n := range s.Notes {
		p := Passage{Kind: OfNote, Repository: s.Repository, Path: path.Join(s.NotesFolder, n.File), Line: n.Line, Quote: n.Text, By: n.By(), Date: n.Date}
		p.private = rules.Match(s.Private, p.Path)
		if !n.Holds() {
			p.Superseded = fmt.Sprintf("Replaced by %s on %s", n.ReplacedBy, n.Until)
		}
		if n.Holds() || s.Retired {
			note := section{forUs: true, outdated: !n.Holds(), cite: func(int) Passage { return p }}
			l.prose.add(note, []string{strings.Join(n.Paths, " "), ""}, []markdown.Block{{Text: n.Text}})
		}
	}
	for i := range s.Documents {
		l.prose.addDocument(&s.Documents[i], Passage{Repository: s.Repository, private: rules.Match(s.Private, s.Documents[i].Path)})
	}
}

// addRecords indexes the conventions, the corrections and the review comments.
func (l *Library) addRecords(ctx context.Context, s Sources) error {
	// What was said for a retired convention no longer speaks for the project either.
	hidden, cites := map[string]bool{}, map[string]string{}
	for _, c := range s.Conventions {
		hidden[c.ID] = c.Status == rules.Retired && !s.Retired
		for _, e := range c.Evidence {
			cites[e.Thread] = c.ID
		}
		if !hidden[c.ID] {
			l.addConvention(c)
		}
	}
	delete(cites, "")
	for _, c := range s.Corrections {
		if !hidden[c.Convention] {
			p := Passage{Kind: OfCorrection, Convention: c.Convention, URL: c.URL, Summary: c.Text, Quote: c.Reason, By: c.By, Date: c.Date}
			l.add(p, document{title: c.Reason, body: c.Text + " " + c.Convention})
		}
	}
	if s.History == "" {
		return nil
	}
	return history.Scan(ctx, s.History, func(c history.Change) error {
		for _, r := range review.Of(c) {
			p := Passage{Kind: OfReview, Convention: cites[r.Thread], URL: r.URL, Quote: r.Quote(""), By: r.Reviewer, Date: rules.DateOf(r.Date), change: r.Change}
			if !hidden[p.Convention] {
				l.add(p, document{title: p.Quote}) // Only what would be shown can match.
			}
		}
		return nil
	})
}

func (l *Library) addConvention(c rules.Convention) {
	p := Passage{Kind: OfConvention, Convention: c.ID, Summary: c.Summary, Why: c.Why, Status: c.EffectiveStatus(), Retired: c.Retired}
	p.Options, p.support = describe.Options(c), support(c)
	body := []string{c.Why, c.Advice, extent(c)}
	if c.Judge != nil {
		body = append(body, c.Judge.Question)
	}
	if c.Rule != nil {
		body = append(append(body, c.Rule.Pattern...), c.Rule.Fix...)
	}
	for _, e := range c.Evidence {
		if body = append(body, e.Quote); p.Quote == "" && p.URL == "" {
			p.URL, p.Quote, p.By, p.Date = e.URL, e.Quote, e.Reviewer, e.Date
		}
	}
	l.add(p, document{title: c.ID + " " + c.Summary, body: strings.Join(body, " "), topic: topic(c)})
}

// support prefers, of two conventions that match about as well, the one that is in force or that more reviews asked for.
func support(c rules.Convention) float64 {
	const most, plenty = 0.5, 20 // threads
	if status := c.EffectiveStatus(); status == rules.Active || status == rules.Trial {
		return most
	}
	return most * min(1, math.Log1p(float64(len(c.Evidence)))/math.Log1p(plenty))
}

func (l *Library) add(p Passage, d document) {
	l.passages = append(l.passages, p)
	l.index.add(d, p.Kind != OfReview)
}

// text is what the model is shown of a passage, and what is embedded.
func (p Passage) text() string {
	return strings.Join(strings.Fields(p.Section+" "+p.Summary+" "+p.Why+" "+p.Quote), " ")
}
