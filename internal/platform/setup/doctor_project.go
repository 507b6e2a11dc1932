package setup

import (
	"context"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

func probeGit(ctx context.Context, project *checking.Project) []Probe {
	repo, err := project.Git()
	if err != nil {
		return []Probe{{"git", Broken, err.Error(), "Run lore in a clone, or name one with -C."}}
	}
	out, err := repo.Output(ctx, "version")
	version := Probe{Name: "git", State: OK, Detail: strings.TrimSpace(string(out))}
	var major, minor int
	if _, scanErr := fmt.Sscanf(version.Detail, "git version %d.%d", &major, &minor); err != nil || scanErr != nil || major*100+minor < 230 {
		version.State, version.Fix = Broken, "Install git 2.30 or later."
	}

	clone := Probe{Name: "clone", State: OK}
	branch, err := repo.DefaultBranch(ctx)
	if shallow, _ := repo.Shallow(ctx); shallow {
		clone.State, clone.Detail = Missing, "the clone is shallow: a check has to fetch its base, and discovery sees little"
		clone.Fix = "Run `git fetch --unshallow`."
	} else if err != nil {
		clone.State, clone.Detail = Missing, "there is no default branch to compare with"
		clone.Fix = "Run `git remote set-head origin --auto`, or give `lore check` a --base."
	} else {
		clone.Detail = "full history; changes are compared with " + branch.String()
	}
	return []Probe{version, clone}
}

// probeConventions also returns the conventions, or an empty book if they do not load.
func probeConventions(ctx context.Context, project *checking.Project) (*rules.Book, Probe) {
	const name = "conventions"
	book, err := project.Rulebook(ctx)
	if err != nil {
		return &rules.Book{Config: rules.DefaultConfig()}, Probe{name, Broken, err.Error(), "Mend each file at the place given."}
	}
	running := len(slices.DeleteFunc(slices.Clone(book.Conventions), func(c rules.Convention) bool {
		_, muted := book.Memory.Muted(c, book.Config.Feedback.MuteBelow)
		return muted || !c.Runs()
	}))
	switch {
	case len(book.Missing) > 0:
		return book.Book, Probe{name, Broken, book.Missing[0].Convention + ": " + book.Missing[0].Reason, "Mend extends in .lore/config.yaml."}
	case book.Starter:
		return book.Book, Probe{name, Missing, "there is no .lore folder, so only the starter set runs", "Run `lore init`."}
	case running == 0:
		return book.Book, Probe{name, Missing, "none is active or on trial and unmuted, so nothing is checked", "Run `lore discover --write` or `lore add ID`, and set a status of trial or active."}
	}
	return book.Book, Probe{name, OK, fmt.Sprintf("%d load, of which %d run", len(book.Conventions), running), ""}
}

var (
	// runsLore matches a job that includes, uses or runs lore, outside a comment.
	runsLore      = lazy.Regexp(`(?m)^[^#\n]*(\blore\.ya?ml|\blore check\b|(uses|component):.*\blore\b)`)
	onPullRequest = lazy.Regexp(`(?m)^([^#\n]*[\s\[,{])?pull_request(_target)?\b`)
	includesJob   = lazy.Regexp(`(?m)^[^#\n]*\blocal: *["']?/?` + regexp.QuoteMeta(gitLabJob))
	noSource      = lazy.Regexp(`(?m)^\s*source: ""`)
	hasRelease    = lazy.Regexp(`(?m)^\s*release(-url)?:`)
	jobImage      = lazy.Regexp(`lore\.yml\s+inputs:\s*\n(?: {4,}.*\n)*? {4,}image: *"?golang:(1\.\d+)`)
	titleTriggers = lazy.Regexp(`(?m)^[^#\n]*\bedited\b`)
)

func probeSnippet(project *checking.Project) Probe {
	const name = "CI job"
	tree := os.DirFS(project.Root)
	files, _ := doublestar.Glob(tree, "{.gitlab-ci.yml,.gitlab/ci/*.yml,.github/workflows/*.{yml,yaml}}", doublestar.WithNoFollow(), doublestar.WithFilesOnly())
	slices.Sort(files)
	wanted := goImage(read(project.Root, "go.mod"))
	_, noJob := fs.Lstat(tree, gitLabJob)
	for _, file := range files {
		if info, err := fs.Lstat(tree, file); err != nil || !info.Mode().IsRegular() {
			continue
		}
		text, _ := fs.ReadFile(tree, file) // What cannot be read runs nothing.
		onGitHub := strings.HasPrefix(file, ".github/")
		switch {
		case !runsLore().Match(text) || onGitHub && !onPullRequest().Match(text):
		case includesJob().Match(text) && noJob != nil:
			return Probe{name, Broken, file + " includes " + gitLabJob + ", which does not exist", "Run `lore init`."}
		case onGitHub && !titleTriggers().Match(text):
			return Probe{name, Missing, file + " does not run again when a title or a label changes", "List edited, labeled and unlabeled under pull_request's types."}
		case noSource().Match(text) && !hasRelease().Match(text):
			return Probe{name, Missing, file + " does not say where the job gets lore", "Set its inputs release and version, or source; or remove that line if the runner has lore on PATH."}
		case oldImage(text, wanted):
			return Probe{name, Missing, file + " runs lore with an older Go than go.mod names", "Set its input image to " + wanted + "."}
		default:
			return Probe{name, OK, file + " runs lore", ""}
		}
	}
	if noJob == nil {
		return Probe{name, Missing, ".gitlab-ci.yml does not include " + gitLabJob, "Add `- local: " + gitLabJob + "` under its include; `lore init` prints the whole entry."}
	}
	return Probe{name, Missing, "no pipeline or workflow runs lore", "Run `lore init`."}
}

// oldImage reports whether the include of lore's job names a golang image older than wanted.
func oldImage(config []byte, wanted string) bool {
	match := jobImage().FindSubmatch(config)
	return match != nil && version.Compare("go"+string(match[1]), strings.Replace(wanted, "golang:", "go", 1)) < 0
}
