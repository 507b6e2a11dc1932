package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/git"
)

// A project is one labelled history, or a slice of one.
type project struct {
	labels
	owner, name string
	thin        bool // it is a slice, which stands for a young project
	space       *group.Space
	pairs       [][2]int32
	reading     *catalogued.Reading

	// Under the weights fitted so far on the other owners' projects:
	weights  group.Weights
	grouping *group.Grouping
	hearing  *catalogued.Hearing
	requests []catalogued.Request
	groups   []*group.Group
}

// labels are a history's conventions, each by its id.
type labels struct {
	label map[string]string   // by thread
	size  map[string]int      // its threads
	own   map[string]bool     // it is peculiar to the project
	rules map[string][]string // the catalogue's that check it
	// asked holds, by thread, the rules that it asks for although its label, if it has one, does not say so.
	asked map[string][]string
}

// The lengths, in comments, of the slices.
var thinHistories = []int{30, 80, 300}

// load returns a history and its slices.
func load(ctx context.Context, base, clones string, withPhrases bool) ([]*project, error) {
	vocabulary := review.NewVocabulary()
	var comments []*review.Comment
	err := history.Scan(ctx, base+".jsonl.gz", func(c history.Change) error {
		vocabulary.Learn(c.Title + "\n" + c.Description)
		comments = append(comments, review.Of(c)...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	comments = review.Order(comments)
	matcher := &phrases.Matcher{} // It knows no phrase.
	if withPhrases {
		matcher, err = phrases.NewMatcher(vocabulary.Stem)
		if err != nil {
			return nil, err
		}
	}
	known, err := readLabels(base + ".labels.jsonl")
	if err != nil {
		return nil, err
	}
	if known.asked, err = readRequests(base + ".requests.txt"); err != nil {
		return nil, err
	}
	owner, name, _ := strings.Cut(filepath.Base(base), "__")
	repo, err := git.Open(ctx, filepath.Join(clones, name)) // It is read until the fit ends.
	if err != nil {
		return nil, err
	}
	parts := [][]*review.Comment{comments}
	for i, n := range thinHistories {
		if from := i * len(comments) / len(thinHistories); from+n < len(comments) {
			parts = append(parts, comments[from:from+n])
		}
	}
	var projects []*project
	for i, part := range parts {
		own := *vocabulary
		own.Stemmer = english.Stemmer{} // It remembers, and the parts are worked on at the same time.
		reading, err := catalogued.Read(ctx, repo, part, matcher, &own)
		if err != nil {
			return nil, err
		}
		space := group.NewSpace(part, &own, reading.Hints)
		projects = append(projects, &project{labels: known, owner: owner, name: name, thin: i > 0, space: space, pairs: space.Pairs(), reading: reading})
	}
	return projects, nil
}

func readLabels(file string) (labels, error) {
	l := labels{label: map[string]string{}, size: map[string]int{}, own: map[string]bool{}, rules: map[string][]string{}}
	data, err := os.ReadFile(file)
	if err != nil {
		return l, err
	}
	for line := range strings.Lines(string(data)) {
		var label struct {
			ID, Scope      string
			Threads, Rules []string
		}
		if err := json.Unmarshal([]byte(line), &label); err != nil {
			return l, fmt.Errorf("%s: %w", file, err)
		}
		l.size[label.ID] = len(label.Threads)
		if label.Scope == "own" {
			l.own[label.ID] = true
		}
		if len(label.Rules) > 0 {
			l.rules[label.ID] = label.Rules
		}
		for _, thread := range label.Threads {
			l.label[thread] = label.ID
		}
	}
	return l, nil
}

// readRequests reads lines of a rule's id and then its threads. A history need not have the file.
func readRequests(file string) (map[string][]string, error) {
	data, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	asked := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		rule, threads, _ := strings.Cut(line, " ")
		for _, thread := range strings.Fields(threads) {
			asked[thread] = append(asked[thread], rule)
		}
	}
	return asked, nil
}

func (p *project) labelOf(comment int) string { return p.label[p.space.Comments[comment].Thread] }

// match returns the label that half of a group's comments, from two changes, have, or "".
func (p *project) match(g *group.Group) (best string) {
	byLabel := map[string][]int{}
	for _, i := range g.Members {
		byLabel[p.labelOf(i)] = append(byLabel[p.labelOf(i)], i)
	}
	for label, members := range byLabel {
		if 2*len(members) >= len(g.Members) && review.Changes(p.space.CommentsOf(members)) >= 2 {
			best = max(best, label)
		}
	}
	return best
}
