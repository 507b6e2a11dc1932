package check

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/lang/generated"
	"github.com/lore/lore/rules"
)

// Options are the settings and collaborators of one check. The zero value runs
// every rule that needs neither a model nor types.
type Options struct {
	Exclude       []string          // globs of the files that are never checked
	Muted         map[string]string // the conventions to skip, by id, each with its reason
	Judge         Judge             // nil skips what needs a model
	ModelRequired bool              // a skip for want of the model is could_not_check
	Types         Types             // nil skips what needs types
}

// A run is the state of one check.
type run struct {
	Options
	set         *Set
	change      *change.Change
	conventions []*convention // those that run
	files       []*file       // all that the change touches
	facts       cond.Env
	result      Result

	baseTypes, headTypes TypedTree
	packages             packageRuns

	baseAttributes, headAttributes *generated.Attributes
}

// Run checks a change against the conventions that are active or on trial.
// What cannot be checked is a skip in the result; the only errors are the context's.
func (s *Set) Run(ctx context.Context, c *change.Change, options Options) (*Result, error) {
	r := &run{Options: options, set: s, change: c}
	if r.Types == nil {
		r.Types = noTypes{}
	}
	r.baseTypes, r.headTypes = r.Types.Open(c.Base), r.Types.Open(c.Head)
	r.listFiles()
	r.choose()

	// Reading decides which files are generated, which the facts depend on.
	needEarly := slices.ContainsFunc(r.conventions, func(c *convention) bool { return c.reads("files") })
	if needEarly {
		r.eachFile(ctx, func(f *file) { r.open(f); r.release(f) })
	}
	r.gatherFacts()
	r.find(ctx)
	r.forgiveElsewhere(ctx)
	r.collect()
	r.consultJudge(ctx)
	r.listExemptions()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.finish()
	return &r.result, nil
}

// find runs the rules, and leaves in each file what the change introduced.
func (r *run) find(ctx context.Context) {
	r.eachFile(ctx, func(f *file) {
		if r.wanted(f) {
			r.open(f)
			r.checkCode(ctx, f)
			r.release(f)
		}
	})
	r.dropIdle()
	r.checkExpressions(ctx)
	r.forgiveEdits(ctx)
	r.forgivePackages(ctx)
}

// choose picks the conventions that run, and skips those that cannot.
func (r *run) choose() {
	for _, c := range r.set.conventions {
		if !c.Runs() {
			continue
		}
		if reason, muted := r.Muted[c.ID]; muted {
			r.skip(c, Muted, "", reason)
		} else if reason := c.lacks(r.change); reason != "" {
			r.skip(c, NotApplicable, "", reason)
		} else {
			r.conventions = append(r.conventions, c)
		}
	}
}

// dropIdle skips the conventions that have no file to look at, so that they are not shown as passed.
func (r *run) dropIdle() {
	r.conventions = slices.DeleteFunc(r.conventions, func(c *convention) bool {
		idle := c.needsFiles() && !slices.ContainsFunc(r.files, c.applies)
		if idle {
			r.skip(c, NotApplicable, "", "no file that it applies to has changed"+r.nearMiss(c))
		}
		return idle
	})
}

// nearMiss explains a glob such as *.py that was probably meant as in .gitignore, or returns "".
func (r *run) nearMiss(c *convention) string {
	for _, glob := range c.Paths {
		missed := func(f *file) bool {
			return f.checked(c.Include) && !rules.Match(c.Paths, f.Path) && rules.Match([]string{"**/" + glob}, f.Path)
		}
		if strings.HasPrefix(glob, "*") && !strings.Contains(glob, "/") && slices.ContainsFunc(r.files, missed) {
			return fmt.Sprintf("; %s matches only in the root folder, and **/%[1]s in every folder", glob)
		}
	}
	return ""
}

// eachFile visits the files in parallel. A visit writes only to its own file.
func (r *run) eachFile(ctx context.Context, visit func(*file)) {
	inParallel(ctx, len(r.files), func(i int) {
		if f := r.files[i]; !f.excluded || r.wanted(f) {
			visit(f)
		}
	})
}

// inParallel does n pieces of work on all processors, or fewer if the context ends.
func inParallel(ctx context.Context, n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	work := func() {
		for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
}

// collect moves what was found in each file into the result.
func (r *run) collect() {
	for _, f := range r.files {
		r.result.Skipped = append(r.result.Skipped, f.skips...)
		for _, found := range f.found {
			if !f.ignores.silence(found.convention, found.Line) {
				found.markUnsafe()
				r.result.Findings = append(r.result.Findings, found.Finding)
			}
		}
	}
}

func (r *run) skip(c *convention, code SkipCode, path, reason string) {
	r.result.Skipped = append(r.result.Skipped, c.skip(code, path, reason))
}

func (c *convention) skip(code SkipCode, path, reason string) Skip {
	return Skip{Convention: c.ID, Code: code, Path: path, Reason: valid(reason), Blocks: code == CouldNotCheck && c.Blocks()}
}

func (r *run) finish() {
	passedOver := map[[2]string]bool{}
	for _, s := range r.result.Skipped {
		passedOver[[2]string{s.Convention, s.Path}] = true
	}
	for _, c := range r.conventions {
		looked := func(f *file) bool { return c.applies(f) && !passedOver[[2]string{c.ID, f.Path}] }
		if !c.needsFiles() || slices.ContainsFunc(r.files, looked) {
			r.result.Passed = append(r.result.Passed, c.ID)
		}
	}
	for i := range r.result.Findings {
		r.result.Findings[i].tidy()
	}
	r.result.Settle()
}

// byID returns a convention that runs, or nil.
func (r *run) byID(id string) *convention {
	if i := slices.IndexFunc(r.conventions, func(c *convention) bool { return c.ID == id }); i >= 0 {
		return r.conventions[i]
	}
	return nil
}

func (c *convention) sees(sight rules.Sight) bool {
	return c.Judge != nil && slices.Contains(c.Judge.Sights(), sight)
}

// Unchecked returns the result for a change that could not be had at all: every
// convention is skipped for the reason given, and the check is incomplete.
func (s *Set) Unchecked(reason string) *Result {
	result := &Result{}
	for _, c := range s.conventions {
		if c.Runs() {
			skip := c.skip(CouldNotCheck, "", reason)
			skip.Blocks = true
			result.Skipped = append(result.Skipped, skip)
		}
	}
	result.Settle()
	return result
}
