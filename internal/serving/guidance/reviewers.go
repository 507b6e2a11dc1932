package guidance

import (
	"context"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/lore/lore/internal/checking"
	"github.com/lore/lore/internal/past/history"
	"github.com/lore/lore/internal/platform/english"
	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/internal/serving/documents"
)

// A Reviewer is someone who owns the paths, or has lately reviewed them.
type Reviewer struct {
	Name  string `json:"name"`
	Basis string `json:"basis"`
}

const (
	maxReviewers = 3
	lastChanges  = 30 // people move on, so older reviews do not count
)

// reviewers returns the code owners, and then those who commented in the history or, with none, signed as Reviewed-by.
func reviewers(ctx context.Context, project *checking.Project, commits []commit, paths []string, historyFile string) ([]Reviewer, error) {
	list := owners(project.Repo.WorkTree(), paths)
	reviews, err := commenters(ctx, historyFile, paths)
	if err != nil {
		return nil, err
	}
	verb, noun := "commented on ", "recent change"
	if len(reviews) == 0 {
		verb, noun = "reviewed ", "recent commit"
		for _, c := range commits[:min(len(commits), lastChanges)] {
			for _, name := range c.reviewedBy {
				reviews[name]++
			}
		}
	}
	for _, name := range byCount(reviews)[:min(len(reviews), maxReviewers)] {
		list = append(list, Reviewer{name, verb + english.Count(reviews[name], noun)})
	}
	return list, nil
}

// commenters counts, by reviewer, the last changes in which they commented on some paths.
func commenters(ctx context.Context, historyFile string, paths []string) (map[string]int, error) {
	counts := map[string]int{}
	if historyFile == "" {
		return counts, nil
	}
	byChange := map[int][]string{}
	err := history.Scan(ctx, historyFile, func(c history.Change) error {
		for _, thread := range c.Threads {
			for _, said := range thread.Comments {
				isReviewer := said.Author != "" && said.Author != c.Author && said.Role != history.Bot
				if isReviewer && thread.Path != "" && under(paths, thread.Path) && !slices.Contains(byChange[c.Number], said.Author) {
					byChange[c.Number] = append(byChange[c.Number], said.Author)
				}
			}
		}
		return nil
	})
	numbers := slices.Sorted(maps.Keys(byChange))
	for _, number := range numbers[max(len(numbers)-lastChanges, 0):] {
		for _, name := range byChange[number] {
			counts[name]++
		}
	}
	return counts, err
}

// owners reads the first CODEOWNERS file in the places where the forges look.
func owners(tree fs.FS, paths []string) []Reviewer {
	for _, file := range []string{".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"} {
		content, err := fs.ReadFile(tree, file)
		if err != nil {
			continue
		}
		text := string(documents.Text(content))
		var list []Reviewer
		for _, path := range paths[:min(len(paths), maxPaths)] {
			for _, name := range ownersOf(text, path) {
				if owner := (Reviewer{name, "named in " + file}); !slices.Contains(list, owner) {
					list = append(list, owner)
				}
			}
		}
		return list
	}
	return nil
}

// ownersSection is GitLab's [Name][2] @default-owner.
var ownersSection = lazy.Regexp(`^\^?\[[^\]]+\](?:\[\d+\])?(\s.*|$)`)

// ownersOf returns the owners on the last line that matches, in each section.
func ownersOf(content, path string) []string {
	var all, defaults, last []string
	for line := range strings.Lines(content) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
		if section := ownersSection().FindStringSubmatch(line); section != nil {
			all = append(all, last...)
			defaults, last = strings.Fields(section[1]), nil
			continue
		}
		if fields := strings.Fields(line); len(fields) > 0 && documents.GitPatternCovers(fields[0], path) {
			last = fields[1:]
			if len(last) == 0 {
				last = defaults
			}
		}
	}
	return append(all, last...)
}
