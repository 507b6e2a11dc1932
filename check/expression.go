package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/rules"
)

// checkExpressions runs the expr rules. Each has one Env, and so one allowance
// of work, for the whole change; that is also why it meets the files in order.
func (r *run) checkExpressions(ctx context.Context) {
	var perFile []*convention
	envs := map[*convention]*cond.Env{}
	baseEnvs := map[*convention]*cond.Env{} // of line rules, and of those that have only_new
	stale := r.staleCitations(ctx)
	for _, c := range r.conventions {
		switch {
		case ctx.Err() != nil:
			return
		case c.each(rules.EachChange) && c.reads("staleCitations"):
			r.checkStale(c, r.factsFor(c), stale)
		case c.each(rules.EachChange):
			r.checkChange(c, r.factsFor(c))
		case c.each(rules.EachCommit):
			r.checkCommits(c, r.factsFor(c))
		case c.each(rules.EachFile, rules.EachLine):
			perFile = append(perFile, c)
			envs[c] = r.factsFor(c)
			if c.Rule.OnlyNew || c.each(rules.EachLine) {
				baseEnvs[c] = r.factsAtBase(c)
			}
		}
	}
	for _, f := range r.files {
		active := slices.DeleteFunc(slices.Clone(perFile), func(c *convention) bool { return !c.applies(f) })
		findings, failures := make([][]found, len(active)), make([]error, len(active))
		lexed, gone := r.lexOnce(f), make([][]found, len(active))
		inParallel(ctx, len(active), func(i int) {
			c := active[i]
			envs[c].File = r.fileFact(f)
			if c.each(rules.EachLine) {
				findings[i], failures[i] = r.checkLines(c, envs[c], f, lexed)
				gone[i], findings[i] = r.newLines(c, baseEnvs[c], f, findings[i])
			} else {
				findings[i], failures[i] = r.checkFile(c, envs[c], baseEnvs[c], f)
			}
		})
		for i, c := range active {
			f.found, f.gone = append(f.found, findings[i]...), append(f.gone, gone[i]...)
			if gone[i] != nil {
				f.compared = append(f.compared, c)
			}
			if errors.Is(failures[i], errUTF16) || errors.Is(failures[i], errNUL) {
				r.skip(c, NotApplicable, f.Path, failures[i].Error())
			} else if failures[i] != nil {
				r.skip(c, CouldNotCheck, f.Path, failures[i].Error())
			}
		}
		r.release(f)
	}
}

// violated evaluates the rule on what env holds.
func (c *convention) violated(env *cond.Env) (bool, error) {
	if c.when != nil {
		if applies, err := c.when.Eval(env); err != nil || !applies {
			return false, err
		}
	}
	holds, err := c.test.Eval(env)
	return err == nil && holds == (c.Rule.Forbid != ""), err
}

func (r *run) checkChange(c *convention, env *cond.Env) {
	violated, err := c.violated(env)
	if err != nil {
		r.skip(c, CouldNotCheck, "", err.Error())
	}
	if !violated || r.brokenBefore(c) {
		return
	}
	f := c.finding()
	switch {
	case c.test.Reads("title"):
		f.Part, f.Text, f.Source = "title", env.Title, env.Title
	case c.test.Reads("description"):
		f.Part, f.Text = "description", env.Description
	case c.test.Reads("labels"):
		f.Part, f.Source = "labels", strings.Join(env.Labels, ", ")
	default:
		f.Part = "change"
	}
	fingerprinter{}.mark(&f, normalText(f.Text))
	r.result.Findings = append(r.result.Findings, f)
}

// brokenBefore reports whether a rule on the change asks only for what is new, and was broken at base.
// A rule that looks at nothing but the files that it names always asks that.
func (r *run) brokenBefore(c *convention) bool {
	onTree := c.reads("read") && !c.reads("title", "draft", "description", "labels", "author", "source_branch", "target_branch", "commits", "files")
	if !c.Rule.OnlyNew && !onTree || r.change.All || r.change.Base == nil {
		return false
	}
	violated, _ := c.violated(r.factsAtBase(c)) // What cannot be checked at base excuses nothing.
	return violated
}

func (r *run) checkCommits(c *convention, env *cond.Env) {
	seen := fingerprinter{}
	for _, commit := range env.Commits {
		env.Commit = commit
		violated, err := c.violated(env)
		if err != nil {
			r.skip(c, CouldNotCheck, "", fmt.Sprintf("commit %.10s: %v", commit.SHA, err))
		}
		if !violated {
			continue
		}
		f := c.finding()
		f.Part, f.Commit, f.Text, f.Source = "commit", commit.SHA, commit.Subject, commit.Subject
		switch {
		case c.test.Reads("commit.body") && commit.Body != "":
			f.Text += "\n\n" + commit.Body
		case c.test.Reads("commit.message"):
			f.Text = commit.Message
		}
		seen.mark(&f, normalText(f.Text))
		r.result.Findings = append(r.result.Findings, f)
	}
}

// checkFile takes the facts at base if the rule has only_new.
func (r *run) checkFile(c *convention, env, atBase *cond.Env, f *file) ([]found, error) {
	if f.Special && c.reads("file.content") {
		return nil, nil
	}
	if c.reads("file.content") {
		if content, _ := r.read(f); isUTF16(content) { // The rule reports a file that cannot be read.
			return nil, errUTF16
		}
	}
	violated, err := c.violated(env)
	if !violated {
		return nil, err
	}
	if atBase != nil && r.sawAtBase(c, f) {
		atBase.File = r.fileAtBase(env.File)
		if before, _ := c.violated(atBase); before { // What cannot be checked at base excuses nothing.
			return nil, nil
		}
	}
	// Moving a file does not make its content, its mode, or what was wrong with its name, the author's.
	if (c.reads("file.content", "file.mode") || c.reads("file.path") && !c.reads("files")) && !c.reads("file.status", "file.old_path") && r.untouched(f) && r.sawAtBase(c, f) {
		env.File.Path = f.OldPath
		env.File.Mode = r.fileAtBase(env.File).Mode
		if before, err := c.violated(env); before || err != nil {
			return nil, err
		}
		env.File = r.fileFact(f)
	}
	finding := c.finding()
	finding.Path = f.Path
	fingerprinter{}.mark(&finding, "")
	if c.at != nil || c.test.Reads("file.content") && len(c.locate) > 0 {
		err = r.point(&finding, c, env, f)
	}
	return []found{{Finding: finding, convention: c}}, err
}

// point gives a file rule's finding a line, if there is one.
func (r *run) point(finding *Finding, c *convention, env *cond.Env, f *file) error {
	content, err := r.read(f)
	if err != nil || isBinary(content) {
		return err
	}
	want, err := c.lineOf(env, f, shared(content))
	number := 0
	for whole := range strings.Lines(shared(content)) {
		number++
		if number == want {
			finding.Line, finding.EndLine, finding.Source = number, number, bareLine(whole)
			finding.Column, finding.EndColumn = locator{}.columns(cond.Line{Text: finding.Source})
			break
		}
	}
	return err
}
