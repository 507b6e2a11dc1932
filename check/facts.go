package check

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/lore/lore/analyzers/cond"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// lacks says what the convention reads and the change does not have, or returns "".
func (c *convention) lacks(ch *change.Change) string {
	unknown := func(fact change.Fact) bool { return ch.Unknown&fact != 0 }
	switch {
	case unknown(change.Title) && (c.reads("title", "draft") || c.sees(rules.SeesTitle)):
		return "there is no title yet; give one with --title"
	case unknown(change.Description) && (c.reads("description") || c.sees(rules.SeesDescription)):
		return "there is no description yet; give one with --description"
	case unknown(change.Labels) && c.reads("labels"):
		return "there are no labels yet; give them with --label"
	case unknown(change.Author) && c.reads("author"):
		return "the author is not known"
	case unknown(change.SourceBranch) && c.reads("source_branch"):
		return "the source branch is not known"
	case unknown(change.TargetBranch) && c.reads("target_branch"):
		return "the target branch is not known"
	case ch.All && (c.each(rules.EachCommit) || c.reads("commits", "year", "file.added", "file.removed", "staleCitations") ||
		c.each(rules.EachChange) && c.reads("files")):
		return "it is about a change, not the whole tree"
	case unknown(change.Year) && c.reads("year"):
		return "the change has no date until it is committed"
	case len(ch.Commits) == 0 && (c.each(rules.EachCommit) || c.reads("commits") || c.sees(rules.SeesCommits)):
		return "the change has no commits yet"
	}
	return ""
}

// gatherFacts fills in what every expression may read.
func (r *run) gatherFacts() {
	c := r.change
	r.facts = cond.Env{
		Description: c.Description, Labels: c.Labels, Author: c.Author,
		SourceBranch: c.SourceBranch, TargetBranch: c.TargetBranch, Year: c.Year,
		Exists: existsIn(c), ReadFile: readIn(c), FromYAML: fromYAML, FromTOML: fromTOML,
	}
	r.facts.Title, r.facts.Draft = c.BareTitle()
	for _, commit := range c.Commits {
		r.facts.Commits = append(r.facts.Commits, cond.Commit{
			SHA: commit.SHA, Subject: commit.Subject, Body: commit.Body, Message: commit.Message(),
			Author: commit.Author, Kind: string(commit.Kind),
		})
	}
	r.facts.Files = r.fileFacts(nil)
}

// factsFor returns a fresh Env for a convention. Its paths decide whether it
// runs, and do not narrow `files`: a rule on api/** may ask for CHANGELOG.md.
func (r *run) factsFor(c *convention) *cond.Env {
	env := r.facts
	if len(c.Include) > 0 {
		env.Files = r.fileFacts(c.Include)
	}
	return &env
}

func (r *run) fileFacts(include []rules.Exempt) []cond.File {
	var facts []cond.File
	for _, f := range r.files {
		if f.counted(include) {
			facts = append(facts, r.fileFact(f))
		}
	}
	return facts
}

func (r *run) fileFact(f *file) cond.File {
	return cond.File{
		Path: f.Path, OldPath: f.OldPath, Status: string(f.Status), Added: f.Added, Removed: f.Removed,
		Read: func() (string, error) { return r.text(f) },
		Mode: func() (string, error) {
			if f.Status == change.Deleted {
				return modeIn(r.change.Base, f.Path)
			}
			return modeIn(r.change.Head, f.Path)
		},
	}
}

// factsAtBase returns a convention's facts with the files as they were before the change.
func (r *run) factsAtBase(c *convention) *cond.Env {
	env, base := r.factsFor(c), &change.Change{Head: r.change.Base}
	env.Exists, env.ReadFile = existsIn(base), readIn(base)
	env.Files = slices.DeleteFunc(slices.Clone(env.Files), func(f cond.File) bool { return f.OldPath == "" })
	for i := range env.Files {
		env.Files[i] = r.fileAtBase(env.Files[i])
	}
	return env
}

func (r *run) fileAtBase(f cond.File) cond.File {
	f.Path = f.OldPath
	f.Read = sync.OnceValues(func() (string, error) {
		content, err := fs.ReadFile(r.change.Base, f.OldPath)
		return shared(content), err
	})
	f.Mode = func() (string, error) { return modeIn(r.change.Base, f.OldPath) }
	return f
}

// existsIn returns exists() for a change. It remembers its answers, as a rule may ask for each line.
func existsIn(c *change.Change) func(string) (bool, error) {
	var answers sync.Map
	found := errors.New("found")
	tracked := trackedIn(c)
	visit := func(name string, _ fs.DirEntry) error {
		if tracked(name) {
			return found
		}
		return nil
	}
	return func(glob string) (bool, error) {
		if answer, known := answers.Load(glob); known {
			return answer.(bool), nil
		}
		err := doublestar.GlobWalk(c.Head, glob, visit, doublestar.WithNoFollow())
		if err != nil && !errors.Is(err, found) {
			return false, err
		}
		answers.Store(glob, err != nil)
		return err != nil, nil
	}
}

// trackedIn tells the project's files at head from those that git ignores. A
// working tree holds these too, but they are neither at base nor in the change.
func trackedIn(c *change.Change) func(name string) bool {
	brought := sync.OnceValue(func() map[string]bool { return pathsAtHead(c.Files) })
	return func(name string) bool {
		if c.Base == nil || brought()[name] {
			return true
		}
		_, err := fs.Lstat(c.Base, name)
		return !errors.Is(err, fs.ErrNotExist)
	}
}

// pathsAtHead returns the files that a change leaves in place, and the folders above them.
func pathsAtHead(files []change.File) map[string]bool {
	paths := map[string]bool{}
	for _, f := range files {
		for name := f.Path; f.Status != change.Deleted && !paths[name]; name = path.Dir(name) {
			paths[name] = true
		}
	}
	return paths
}

// needsFiles reports whether the convention has nothing to say unless a file that it applies to changed.
func (c *convention) needsFiles() bool {
	if c.Rule == nil && !slices.ContainsFunc([]rules.Sight{rules.SeesTitle, rules.SeesDescription, rules.SeesCommits}, c.sees) {
		return true
	}
	return c.onCode() || c.each(rules.EachFile, rules.EachLine) || len(c.Paths)+len(c.Exclude) > 0
}
