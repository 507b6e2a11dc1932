package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lore/lore/internal/learning/discover/catalogued"
	"github.com/lore/lore/internal/learning/discover/group"
	"github.com/lore/lore/internal/learning/discover/phrases"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/past/review"
)

// A project is one labelled history.
type project struct {
	name  string
	space *group.Space
	pairs [][2]int32
	label []string        // by comment; "" for none
	size  map[string]int  // by label, its threads
	own   map[string]bool // the labels that are peculiar to the project

	grouping *group.Grouping // under the weights fitted so far on the other projects
	groups   []*group.Group
}

func load(ctx context.Context, base string, withPhrases bool) (*project, error) {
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
	reading, err := catalogued.Read(ctx, nil, comments, matcher, vocabulary)
	if err != nil {
		return nil, err
	}
	p := &project{name: filepath.Base(base), space: group.NewSpace(comments, vocabulary, reading.Hints)}
	p.pairs = p.space.Pairs()
	return p, p.readLabels(base + ".labels.jsonl")
}

func (p *project) readLabels(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	p.size, p.own = map[string]int{}, map[string]bool{}
	byThread := map[string]string{}
	for line := range strings.Lines(string(data)) {
		var label struct {
			ID, Scope string
			Threads   []string
		}
		if err := json.Unmarshal([]byte(line), &label); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		p.size[label.ID] = len(label.Threads)
		if label.Scope == "own" {
			p.own[label.ID] = true
		}
		for _, thread := range label.Threads {
			byThread[thread] = label.ID
		}
	}
	for _, r := range p.space.Comments {
		p.label = append(p.label, byThread[r.Thread])
	}
	return nil
}

// match returns the label that half of a group's comments, from two changes, have, or "".
func (p *project) match(g *group.Group) (best string) {
	byLabel := map[string][]int{}
	for _, i := range g.Members {
		byLabel[p.label[i]] = append(byLabel[p.label[i]], i)
	}
	for label, members := range byLabel {
		if 2*len(members) >= len(g.Members) && review.Changes(p.space.CommentsOf(members)) >= 2 {
			best = max(best, label)
		}
	}
	return best
}

// report prints a row of figures for the first 150 groups.
func (p *project) report(list bool) {
	const limit, top = 150, 20
	p.grouping.Rank(p.groups)
	found, ever := map[string]bool{}, map[string]bool{}
	var first, own, quotes, fitting int
	for rank, g := range p.groups {
		label := p.match(g)
		chance := map[int]float64{}
		for _, i := range g.Members {
			chance[i] = p.grouping.Belongs(p.space.Comments[i], g)
		}
		best := slices.SortedFunc(slices.Values(g.Members), func(i, j int) int { return cmp.Compare(chance[j], chance[i]) })[:2]
		if list && rank < limit {
			fmt.Printf("%3d %.2f %3d %-30s %.60q %.60q\n", rank+1, g.Confidence*g.Novelty, len(g.Members), label, p.space.Comments[best[0]].Prose, p.space.Comments[best[1]].Prose)
		}
		if label != "" {
			ever[label] = true
		}
		if label == "" || rank >= limit {
			continue
		}
		quotes += len(best)
		fitting += count(p.label[best[0]] == label) + count(p.label[best[1]] == label)
		first += count(!found[label] && rank < top)
		own += count(!found[label] && p.own[label])
		found[label] = true
	}
	fmt.Printf("| %s | %d | %s | %s | %s | %s | %s |\n", p.name, len(p.groups),
		share(len(found), len(p.size)), share(own, len(p.own)), share(first, top), share(fitting, quotes), share(len(ever), len(p.size)))
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func share(part, whole int) string {
	if whole == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f", float64(part)/float64(whole))
}
