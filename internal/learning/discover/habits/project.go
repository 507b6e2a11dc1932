package habits

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/internal/past/landed"
	"github.com/lore/lore/internal/platform/git"
	"github.com/lore/lore/internal/platform/lazy"
)

// How much of the log is read, in changes.
const (
	fewestChanges = 20
	recent        = 500  // show what the project does now
	withFiles     = 1500 // new files and pairs of files are rarer, and need more
	worded        = 2500 // show whether it used to do otherwise
	maxLandings   = 10_000
	maxCommits    = 30_000
)

// bots matches the names of accounts that no convention binds.
const bots = `(?i)\bbot\b|renovate|dependabot|github-actions`

// release matches the subject of a commit that only cuts a release. A script makes those, whoever runs it.
var release = lazy.Regexp(`(?i)^(\[[\w-]*release[\w-]*\]|(chore\()?release\)?:|((chore|build)(\(\w+\))?: )?` +
	`(((prepare|cut|start|bump|update)( for| to| the)* )?((release|version) )*(to )?v?\d+\.\d+\S*( release)?$|(prepare|bump)( for| the)* (next )?(development|release|version)\b))`)

// A project is the log of the default branch.
type project struct {
	repo     *git.Repo
	landings []landed.Landing // newest first

	// The newest changes with their titles and commits and no files, those of people apart from those of bots.
	people, robots []*change.Change
	scripted       map[string]bool // the commits of the landings of bots and releases
}

func readProject(ctx context.Context, repo *git.Repo, tip string, until time.Time) (*project, error) {
	landings, err := landed.Landings(ctx, repo, git.LogOptions{Head: tip, Until: until, Limit: maxLandings})
	return &project{repo: repo, landings: landings, scripted: map[string]bool{}}, err
}

func (p *project) tip() string { return p.landings[0].SHA }

func (p *project) readMessages(ctx context.Context) error {
	landings := p.landings[:min(len(p.landings), worded)]
	log, err := p.repo.Log(ctx, git.LogOptions{Head: p.tip(), Base: landings[len(landings)-1].Parents[0], Limit: maxCommits})
	if err != nil {
		return err
	}
	unclaimed := map[string]git.Commit{}
	for _, c := range log {
		unclaimed[c.SHA] = c
	}
	bot := regexp.MustCompile(bots)
	var merges, single int
	// A commit belongs to the oldest landing that reaches it.
	for _, l := range slices.Backward(landings) {
		var commits []change.Commit
		for queue := []string{l.SHA}; len(queue) > 0; queue = queue[1:] {
			if c, ok := unclaimed[queue[0]]; ok {
				delete(unclaimed, c.SHA)
				commits, queue = append(commits, c.Commit), append(queue, c.Parents...)
			}
		}
		if l.Way == landed.Merged && l.Title == "" && len(commits) > maxBranch {
			continue
		}
		slices.Reverse(commits)
		c := change.Between(nil, nil)
		l.Describe(c, commits)
		if l.Way == landed.Direct {
			c.Unknown |= change.Title // Its merge request, if it had one, may have been called anything.
		}
		if release().MatchString(cmp.Or(l.Title, l.Subject)) {
			p.scripted[l.SHA] = true
			continue
		}
		if bot.MatchString(c.Author) {
			p.robots, p.scripted[l.SHA] = append(p.robots, c), true
			continue
		}
		p.people = append(p.people, c)
		if l.Way == landed.Merged {
			merges++
			if squashedFirst(c) {
				single++
			}
		}
	}
	// A forge that squashes before it merges writes those commits itself.
	if 10*single > 9*merges {
		for _, c := range p.people {
			if squashedFirst(c) {
				c.Commits = nil
			}
		}
	}
	slices.Reverse(p.people)
	slices.Reverse(p.robots)
	return nil
}

// A merge of more commits than this that no forge made joins two long-lived branches.
const maxBranch = 30

func squashedFirst(c *change.Change) bool {
	return c.Unknown&change.Title == 0 && len(c.Commits) == 1 && c.Commits[0].Subject == c.Title && c.Commits[0].Body == ""
}

// inFiles finds the habits that show in which files change, and in how new ones begin.
func (p *project) inFiles(ctx context.Context) ([]Habit, error) {
	landings, err := landed.Landings(ctx, p.repo, git.LogOptions{Head: p.tip(), Limit: withFiles, Files: true})
	if err != nil {
		return nil, err
	}
	landings = slices.DeleteFunc(landings, func(l landed.Landing) bool { return p.scripted[l.SHA] })
	for i := range landings {
		landings[i].Files = slices.DeleteFunc(landings[i].Files, func(f change.File) bool { return f.Special || borrowed(f.Path) })
	}
	headers, err := p.headers(ctx, landings)
	if err != nil {
		return nil, err
	}
	pairs, err := p.together(ctx, landings)
	return append(headers, pairs...), err
}

// changeOf returns a landing narrowed to some of its files, with no diff: for rules on paths and on new files.
func (p *project) changeOf(ctx context.Context, l landed.Landing, files []change.File) *change.Change {
	c := &change.Change{Base: p.repo.Tree(ctx, l.Parents[0]), Head: p.repo.Tree(ctx, l.SHA), Files: slices.Clone(files)}
	l.Describe(c, nil)
	for i := range c.Files {
		c.Files[i].Added = 1
	}
	slices.SortFunc(c.Files, func(a, b change.File) int { return strings.Compare(a.Path, b.Path) })
	return c
}

// borrowed reports whether a file is someone else's or a test's input, and so shows no habit of the project's.
func borrowed(path string) bool {
	for folder := range strings.SplitSeq(path, "/") {
		switch folder {
		case "vendor", "node_modules", "third_party", "testdata", "Godeps":
			return true
		}
	}
	return false
}
