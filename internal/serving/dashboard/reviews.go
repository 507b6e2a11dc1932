package dashboard

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

const noHistory = "No review history was read. `lore mine` downloads it, or `--history` names a file."

// reviews is as much of a history as the page needs.
type reviews struct {
	repo        string
	changes     []time.Time
	requests    map[thread]*request
	perChange   map[int]int // the number of requests, for the changes that have any
	first, last time.Time
}

type thread struct {
	change int
	id     string
}

// A request is a thread in which a reviewer asked for something.
type request struct {
	change   int
	reviewer string
	at       time.Time
	waited   time.Duration // until the author replied, or else until the merge; 0 if unknown
}

func readReviews(ctx context.Context, path string) (*reviews, error) {
	r := &reviews{requests: map[thread]*request{}, perChange: map[int]int{}}
	if path == "" {
		return r, nil
	}
	return r, history.Scan(ctx, path, func(c history.Change) error {
		r.add(c)
		return nil
	})
}

func (r *reviews) add(c history.Change) {
	r.repo = cmp.Or(r.repo, c.Repo)
	r.changes = append(r.changes, c.Time())
	r.cover(c.Time())
	comments := map[string][]history.Comment{}
	for _, t := range c.Threads {
		comments[t.ID] = t.Comments
	}
	for _, said := range review.Of(c) {
		key := thread{c.Number, said.Thread}
		if r.requests[key] != nil {
			continue
		}
		answered := c.MergedAt
		for _, reply := range comments[said.Thread] {
			if reply.Author == c.Author && reply.CreatedAt.After(said.Date) {
				answered = reply.CreatedAt
				break
			}
		}
		asked := &request{change: c.Number, reviewer: said.Reviewer, at: said.Date}
		if !said.Date.IsZero() && answered.After(said.Date) {
			asked.waited = answered.Sub(said.Date)
		}
		r.requests[key] = asked
		r.perChange[c.Number]++
		r.cover(said.Date)
	}
}

func (r *reviews) cover(t time.Time) {
	if t.IsZero() {
		return
	}
	if r.first.IsZero() || t.Before(r.first) {
		r.first = t.UTC()
	}
	if t.After(r.last) {
		r.last = t.UTC()
	}
}

// behind returns the requests that evidence cites, each once. Evidence from another history has none.
func (r *reviews) behind(evidence []rules.Evidence) []*request {
	var found []*request
	seen := map[*request]bool{nil: true}
	for _, e := range evidence {
		if asked := r.requests[thread{e.Change, e.Thread}]; !seen[asked] {
			seen[asked], found = true, append(found, asked)
		}
	}
	return found
}

func (r *reviews) basis() string {
	if len(r.changes) == 0 {
		return noHistory
	}
	text := fmt.Sprintf("From %s on %s", count(len(r.requests), "review comment"), count(len(r.changes), "change"))
	if !r.first.IsZero() {
		text += fmt.Sprintf(", %s to %s", r.first.Format("2 Jan 2006"), r.last.Format("2 Jan 2006"))
	}
	return text + "."
}

// silence says why no comment stands behind any convention.
func (r *reviews) silence() string {
	if len(r.changes) == 0 {
		return noHistory
	}
	return "No comment in the history asks for one of these conventions."
}

// askedFor returns the requests behind entries. One that asks for two conventions is there once.
func askedFor(entries []*Entry) []*request {
	var all []*request
	seen := map[*request]bool{}
	for _, e := range entries {
		for _, r := range e.asked {
			if !seen[r] {
				seen[r], all = true, append(all, r)
			}
		}
	}
	return all
}
