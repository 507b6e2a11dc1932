// Package probe lets rules gather their own evidence. It runs them on the code
// that each reviewer commented on, and on what that code became.
//
// It mostly runs them on fragments of files, so it is fast and needs no clone. What
// it finds is a sign and not a proof: the gates run a rule on the whole files.
package probe

import (
	"context"
	"errors"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/rules"
)

// Signs are what some conventions say of one comment. Both lists hold their ids.
type Signs struct {
	Fired  []string // on the commented lines
	Mended []string // on those, and not on what they became
}

// A kit is the rules that read one thing: lines as text, syntax, or commit messages.
type kit struct {
	conventions []rules.Convention
	set         *check.Set // for rules on files it is blind to paths: see [everywhere]
}

// A Probe holds a history's comments, so that each fragment is made to parse once, however often rules are run.
type Probe struct {
	repo     *git.Repo
	comments []*review.Comment
	sites    []func() site // in step with comments, as parsed is
	parsed   []scene
}

// A scene returns the commented lines as a change, if they make one.
type scene func() (graduate.Case, bool)

// New returns the probe of some comments. It reads commit messages, and the lines around a comment, from repo, which may be nil.
func New(ctx context.Context, repo *git.Repo, comments []*review.Comment) *Probe {
	p := &Probe{repo: repo, comments: comments}
	for _, r := range comments {
		s := sync.OnceValue(func() site { return siteOf(ctx, repo, r) })
		p.sites = append(p.sites, s)
		p.parsed = append(p.parsed, sync.OnceValues(func() (graduate.Case, bool) { return evidence.Before(excerpt(s().seen, syntaxContext)) }))
	}
	return p
}

// Run returns the signs of each comment, in order. Conventions may share an id, as
// the readings of one rule do. Each must have a rule, and judges are not asked.
func (p *Probe) Run(ctx context.Context, conventions []rules.Convention) ([]Signs, error) {
	// Each kind of file gets only the rules that can cover it, or matching globs would cost as much as parsing.
	paths := map[string][]string{}
	for _, r := range p.comments {
		if kind := path.Ext(r.Path); r.Start > 0 && r.Path != "" && !slices.Contains(paths[kind], r.Path) {
			paths[kind] = append(paths[kind], r.Path)
		}
	}
	text, syntax := map[string]kit{}, map[string]kit{}
	message, err := newKit(conventions, func(c rules.Convention) bool { return c.Rule.Scope() == rules.EachCommit })
	problems := []error{err}
	for kind, commented := range paths {
		covers := func(c rules.Convention) bool { return slices.ContainsFunc(commented, c.Covers) }
		text[kind], err = newKit(conventions, func(c rules.Convention) bool {
			return c.Rule.Kind() == rules.ExprRule && c.Rule.Scope() == rules.EachLine && covers(c)
		})
		problems = append(problems, err)
		syntax[kind], err = newKit(conventions, func(c rules.Convention) bool {
			return c.Rule.Kind() != rules.ExprRule && lang.Of(commented[0]) != lang.None && covers(c)
		})
		problems = append(problems, err)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	signs := make([]Signs, len(p.comments))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, r := range p.comments {
		workers.Go(func() error {
			if r.Place == review.OnMessage {
				return message.addMessage(ctx, &signs[i], p.repo, r)
			}
			if r.Start == 0 {
				return nil
			}
			kind := path.Ext(r.Path)
			s := p.sites[i]()
			return errors.Join(text[kind].addText(ctx, &signs[i], s), syntax[kind].addLines(ctx, &signs[i], s, syntaxContext, p.parsed[i]))
		})
	}
	return signs, workers.Wait()
}

// newKit compiles the bare rules of the conventions that are wanted. Each id gets a dot and a number.
func newKit(conventions []rules.Convention, wanted func(rules.Convention) bool) (kit, error) {
	var bare, running []rules.Convention
	for i, c := range conventions {
		if wanted(c) {
			one := rules.Convention{ID: c.ID + "." + strconv.Itoa(i), Summary: c.Summary, Paths: c.Paths, Exclude: c.Exclude, Rule: c.Rule}
			bare, running = append(bare, one), append(running, everywhere(one))
		}
	}
	set, err := check.Compile(running)
	return kit{bare, set}, err
}

// everywhere frees a rule on files of its globs. Few rules fire, and matching only theirs afterwards costs far less.
func everywhere(c rules.Convention) rules.Convention {
	if c.Rule.Scope() == rules.EachCommit {
		return c
	}
	c.Exclude = nil
	// A rule on syntax that names no language takes it from its paths.
	if c.Rule.Kind() == rules.ExprRule || len(c.Rule.Language) > 0 {
		c.Paths = nil
	}
	return c
}

// addText is add for rules that need nothing parsed.
func (k kit) addText(ctx context.Context, signs *Signs, s site) error {
	return k.addLines(ctx, signs, s, textContext, func() (graduate.Case, bool) {
		return evidence.Commented(*k.conventions[0].Rule, excerpt(s.seen, textContext))
	})
}

// addLines is add for the lines of a site, with some lines above them.
func (k kit) addLines(ctx context.Context, signs *Signs, s site, context int, commented scene) error {
	return k.add(ctx, signs, s.seen, commented, func() (graduate.Case, bool) { return s.after(*k.conventions[0].Rule, context) })
}

// addMessage is add for a commit message. The history has it only down to the commented line, and not what it became.
func (k kit) addMessage(ctx context.Context, signs *Signs, repo *git.Repo, r *review.Comment) error {
	seen, ok := evidence.Revision(ctx, repo, r)
	if !ok {
		return k.addText(ctx, signs, site{seen: r})
	}
	merged := *r
	merged.Commit = r.Merged
	return k.add(ctx, signs, r, func() (graduate.Case, bool) { return seen, true }, func() (graduate.Case, bool) { return evidence.Revision(ctx, repo, &merged) })
}

// add puts into signs what the kit's rules say of a comment.
func (k kit) add(ctx context.Context, signs *Signs, r *review.Comment, commented, became scene) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !slices.ContainsFunc(k.conventions, func(c rules.Convention) bool { return r.Path == "" || c.Covers(r.Path) }) {
		return nil
	}
	before, ok := commented()
	if !ok {
		return nil
	}
	broken, err := k.firing(ctx, before)
	broken = slices.DeleteFunc(broken, func(reading string) bool {
		return !r.NewFile && slices.ContainsFunc(k.conventions, func(c rules.Convention) bool { return c.ID == reading && readsStatus(*c.Rule) })
	})
	signs.Fired = append(signs.Fired, ids(broken)...)
	if err != nil || len(broken) == 0 {
		return err
	}
	after, ok := became()
	if !ok {
		return nil
	}
	still, err := k.firing(ctx, after)
	signs.Mended = append(signs.Mended, ids(slices.DeleteFunc(broken, func(reading string) bool { return slices.Contains(still, reading) }))...)
	return err
}

// after returns what the commented lines became. A rule that reads text needs no file that parses.
func (s site) after(rule rules.Rule, context int) (graduate.Case, bool) {
	if s.merged != nil {
		return evidence.Commented(rule, excerpt(s.merged, context))
	}
	r := excerpt(s.seen, context)
	// Deleting a block of code ends every finding in it, and so says nothing of any one.
	if strings.TrimSpace(r.Edit.After) == "" && r.Place != review.OnComment && strings.Count(strings.TrimSpace(r.Edit.Before), "\n") > 1 {
		return graduate.Case{}, false
	}
	if rule.Kind() != rules.ExprRule || !r.Edit.Known || r.Path == "" {
		return evidence.After(r)
	}
	later := *r
	later.Lines = r.Edit.After
	return evidence.Commented(rule, &later)
}

// firing returns the readings that fire on a case's lines.
func (k kit) firing(ctx context.Context, c graduate.Case) ([]string, error) {
	result, err := k.set.Run(ctx, c.Change, check.Options{})
	if err != nil {
		return nil, err
	}
	var fired []string
	for _, f := range result.Findings {
		// A fragment is not a file, so what is said of the whole file does not count.
		if c.Holds(f) && (f.Line > 0 || c.Path == "") {
			fired = append(fired, f.Convention)
		}
	}
	for _, s := range result.Skipped {
		// A rule that asks for types has found its shape, which is as much as a fragment can show.
		if s.Code == check.CouldNotCheck && strings.Contains(s.Reason, "type") {
			fired = append(fired, s.Convention)
		}
	}
	return slices.DeleteFunc(fired, func(reading string) bool {
		i := slices.IndexFunc(k.conventions, func(c rules.Convention) bool { return c.ID == reading })
		return c.Path != "" && i >= 0 && !k.conventions[i].Covers(c.Path)
	}), nil
}

func ids(readings []string) []string {
	var all []string
	for _, reading := range readings {
		all = append(all, idOf(reading))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func idOf(reading string) string { return reading[:strings.LastIndexByte(reading, '.')] }
