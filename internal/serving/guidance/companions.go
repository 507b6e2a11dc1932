package guidance

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/lore/lore/internal/platform/git"
)

// A Companion is a file that tends to change in the same commit as the paths that were asked about.
type Companion struct {
	Path     string `json:"path"`
	Together int    `json:"together"`
	Commits  int    `json:"commits"` // of the paths
}

// A commit is one that touched the paths.
type commit struct {
	reviewedBy []string
	files      []string
}

const (
	lastCommits = 100
	maxPaths    = 50 // a larger change has no few companions, and its paths may not fit a command line
	// A commit of more files is a sweep, such as a rename, and says nothing of what belongs together.
	sweepFiles = 30

	leastTogether, leastShare = 3, 0.25
	maxCompanions             = 5
)

// commitsOn returns the last commits that touched some paths. A repository with no commit yet has none.
func commitsOn(ctx context.Context, repo *git.Repo, paths []string) []commit {
	if len(paths) > maxPaths {
		return nil
	}
	args := []string{"log", "-z", "--no-merges", "--no-renames", "--full-diff", "--name-only", "--max-count=" + strconv.Itoa(lastCommits),
		"--format=%x01%(trailers:key=Reviewed-by,valueonly,unfold)%x02", "HEAD", "--"}
	for _, path := range paths {
		args = append(args, ":(top,literal)"+strings.TrimPrefix(path, "./"))
	}
	out, err := repo.Output(ctx, args...)
	if err != nil {
		return nil
	}
	var commits []commit
	for _, entry := range strings.Split(string(out), "\x01")[1:] {
		trailers, files, _ := strings.Cut(entry, "\x02")
		c := commit{files: strings.FieldsFunc(files, func(r rune) bool { return r == 0 || r == '\n' })}
		for line := range strings.Lines(trailers) {
			name, _, _ := strings.Cut(line, "<")
			c.reviewedBy = append(c.reviewedBy, strings.TrimSpace(name))
		}
		if len(c.files) <= sweepFiles {
			commits = append(commits, c)
		}
	}
	return commits
}

func companions(commits []commit, paths, tracked []string) []Companion {
	together := map[string]int{}
	for _, c := range commits {
		for _, file := range c.files {
			together[file]++
		}
	}
	var list []Companion
	for _, file := range byCount(together) {
		often := together[file] >= leastTogether && float64(together[file]) >= leastShare*float64(len(commits))
		if often && len(list) < maxCompanions && !under(paths, file) && slices.Contains(tracked, file) {
			list = append(list, Companion{file, together[file], len(commits)})
		}
	}
	return list
}

// under reports whether a file is one of some paths, or lies in one of them.
func under(paths []string, file string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return path == "./" || within(file, path) })
}

// byCount returns the keys, the greatest count first.
func byCount(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}
