package check

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/internal/serving/documents"
	"github.com/lore/lore/rules"
)

// staleCitations is the expressions' function of that name. It reads no document unless the change took something away.
func (r *run) staleCitations(ctx context.Context) func() ([]documents.Stale, error) {
	return sync.OnceValues(func() ([]documents.Stale, error) {
		lost := documents.LossesOf(r.change)
		if lost.None() {
			return nil, nil
		}
		corpus, err := documents.Collect(ctx, r.change.Head)
		if err != nil {
			return nil, fmt.Errorf("read the documents: %w", err)
		}
		return corpus.Stale(ctx, lost)
	})
}

// checkStale runs a rule on the change that calls staleCitations(). If it is broken, each citation is a finding of its own.
func (r *run) checkStale(c *convention, env *cond.Env, find func() ([]documents.Stale, error)) {
	var stale []documents.Stale
	env.StaleCitations = func() ([]string, error) {
		all, err := find()
		var texts []string
		stale = nil
		for _, s := range all {
			// Notes are excluded from every other rule, and are meant here.
			excluded := rules.Match(r.Exclude, s.Path) && !c.Locked && !strings.HasPrefix(s.Path, rules.Folder+"/")
			if c.Covers(s.Path) && !excluded {
				stale, texts = append(stale, s), append(texts, s.Text)
			}
		}
		return texts, err
	}
	violated, err := c.violated(env)
	if err != nil {
		r.skip(c, CouldNotCheck, "", err.Error())
	}
	if violated && len(stale) == 0 {
		r.checkChange(c, env)
	}
	if !violated {
		return
	}
	seen := fingerprinter{}
	for _, s := range stale {
		f := c.finding()
		f.Message, f.Text, f.Source = s.Message(), s.Text, s.Source
		f.Path, f.Line, f.EndLine = s.Path, s.Line, s.Line
		before, _, _ := strings.Cut(s.Source, s.Text)
		f.Column = utf8.RuneCountInString(before) + 1
		f.EndColumn = f.Column + utf8.RuneCountInString(s.Text)
		seen.mark(&f, normalText(s.Text))
		r.result.Findings = append(r.result.Findings, f)
	}
}
