// Package probe lets rules gather their own evidence. It runs them on the code
// that each reviewer commented on, and on what that code became.
//
// It reads only the history's fragments, so it is fast and needs no clone. What
// it finds is a sign and not a proof: the gates run a rule on the whole files.
package probe

import (
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/lore/lore/check"
	"github.com/lore/lore/graduate"
	"github.com/lore/lore/internal/learning/evidence"
	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/rules"
)

// Signs are what some conventions say of one comment. Both lists hold their ids.
type Signs struct {
	Fired  []string // on the commented lines
	Mended []string // on those, and not on what they became
}

// contextLines is how much of the code above a comment the rules are shown.
const contextLines = 10

// Run returns the signs of each comment, in order. Conventions may share an id, as
// the readings of one rule do. Each must have a rule, and judges are not asked.
func Run(ctx context.Context, conventions []rules.Convention, comments []*review.Comment) ([]Signs, error) {
	var onFiles, onMessages []rules.Convention
	for i, c := range conventions {
		bare := rules.Convention{ID: c.ID + "." + strconv.Itoa(i), Summary: c.Summary, Paths: c.Paths, Exclude: c.Exclude, Rule: c.Rule}
		if c.Rule.OnFiles() {
			onFiles = append(onFiles, bare)
		} else if c.Rule.Scope() == rules.EachCommit {
			onMessages = append(onMessages, bare)
		}
	}
	files, err := check.Compile(onFiles)
	if err != nil {
		return nil, err
	}
	messages, err := check.Compile(onMessages)
	if err != nil {
		return nil, err
	}
	signs := make([]Signs, len(comments))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, r := range comments {
		set := files
		if r.Place == review.OnMessage {
			set = messages
		} else if r.Start == 0 || !slices.ContainsFunc(onFiles, func(c rules.Convention) bool { return c.Covers(r.Path) }) {
			continue
		}
		workers.Go(func() (err error) {
			signs[i], err = signsOf(ctx, set, *r)
			return err
		})
	}
	return signs, workers.Wait()
}

func signsOf(ctx context.Context, set *check.Set, r review.Comment) (Signs, error) {
	if r.Place != review.OnMessage {
		above := strings.Split(r.Above, "\n")
		r.Above = strings.Join(above[max(len(above)-contextLines, 0):], "\n")
	}
	before, ok := evidence.Before(&r)
	if !ok {
		return Signs{}, nil
	}
	broken, err := firing(ctx, set, before)
	signs := Signs{Fired: ids(broken)}
	// Deleting code ends every finding in it, and so says nothing of any one.
	deleted := strings.TrimSpace(r.Edit.After) == "" && r.Place != review.OnComment && strings.TrimSpace(r.Lines) != ""
	if err != nil || len(broken) == 0 || deleted {
		return signs, err
	}
	after, ok := evidence.After(&r)
	if !ok {
		return signs, nil
	}
	still, err := firing(ctx, set, after)
	signs.Mended = ids(slices.DeleteFunc(broken, func(reading string) bool { return slices.Contains(still, reading) }))
	return signs, err
}

// firing returns the readings that fire on a case's lines.
func firing(ctx context.Context, set *check.Set, c graduate.Case) ([]string, error) {
	result, err := set.Run(ctx, c.Change, check.Options{})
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
	return fired, nil
}

func ids(readings []string) []string {
	var all []string
	for _, reading := range readings {
		all = append(all, reading[:strings.LastIndexByte(reading, '.')])
	}
	slices.Sort(all)
	return slices.Compact(all)
}
