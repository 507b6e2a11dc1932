package habits

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lore/lore/analyzers/source"
	"github.com/lore/lore/internal/lang"
)

const (
	censuses    = 8 // of the past, beside today's and the one that shows that an API has stayed out
	lookBack    = 8 * 365 * 24 * time.Hour
	stayedOut   = 180 * 24 * time.Hour
	fewestUses  = 8
	fewestFiles = 3
	maxTraced   = 60
)

var errTooLarge = errors.New("too many source files")

// A decline is an API that was in wide use and has all but gone.
type decline struct {
	api
	peak, gone *census  // when it was used most, and the first census after which it stayed away
	edits      []edit   // how it left some files
	successors []string // the packages that took its place, the commonest first; none if plain syntax did
}

// migrations finds the APIs that the project has replaced. Reading every
// diff would take minutes, so it counts uses at a few points in time, and
// searches the log only for the edits that removed what has gone.
func (p *project) migrations(ctx context.Context) ([]Habit, error) {
	c := &counter{project: p, blobs: map[string]map[api]int{}}
	var taken []*census // newest first
	for _, landing := range p.censusDays() {
		one, err := c.take(ctx, landing)
		if errors.Is(err, errTooLarge) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		if taken = append(taken, one); len(taken[0].present) == 0 {
			return nil, nil
		}
	}
	t := &tracer{project: p, taken: taken}
	var replaced []*decline
	declines := p.declines(ctx, taken)
	for _, d := range declines[:min(len(declines), maxTraced)] {
		if t.trace(ctx, d) {
			replaced = append(replaced, d)
		}
	}
	return p.proposeMigrations(ctx, replaced, taken[0]), ctx.Err()
}

// censusDays returns the landings to count at: the newest, a recent one, and some spread evenly over the last years.
func (p *project) censusDays() []int {
	oldest := len(p.landings) - 1
	for oldest > fewestChanges && p.landings[0].CommitDate.Sub(p.landings[oldest].CommitDate) > lookBack {
		oldest--
	}
	// In a quiet project, fifty changes ago may be years.
	lately := min(50, max(5, oldest/10))
	for lately > 5 && p.landings[0].CommitDate.Sub(p.landings[lately].CommitDate) > stayedOut {
		lately--
	}
	days := []int{0, lately}
	for i := 1; i <= censuses; i++ {
		if day := oldest * i / censuses; day > days[len(days)-1] {
			days = append(days, day)
		}
	}
	return days
}

// declines returns what has gone and could come back, the most used first.
func (p *project) declines(ctx context.Context, taken []*census) []*decline {
	peaks := map[api]*census{}
	for _, c := range taken[2:] {
		for a, n := range c.uses {
			if n >= fewestUses && len(c.files[a]) >= fewestFiles && (peaks[a] == nil || n > peaks[a].uses[a]) {
				peaks[a] = c
			}
		}
	}
	away := func(a api, c *census) bool { return peaks[a] != nil && c.uses[a] <= leftovers(a, peaks[a].uses[a]) }
	var declines []*decline
	for _, a := range slices.SortedFunc(maps.Keys(peaks), func(a, b api) int {
		return cmp.Or(cmp.Compare(peaks[b].uses[b], peaks[a].uses[a]), cmp.Compare(a.path, b.path), cmp.Compare(a.name, b.name), cmp.Compare(a.language, b.language))
	}) {
		today := taken[0]
		if !away(a, today) || !away(a, taken[1]) || today.uses[a] > taken[1].uses[a] || a.name != "" && away(a.whole(), today) || !p.available(ctx, a, taken) {
			continue
		}
		last := slices.IndexFunc(taken, func(c *census) bool { return !away(a, c) })
		declines = append(declines, &decline{api: a, peak: peaks[a], gone: taken[last-1]})
	}
	return declines
}

// leftovers is how many uses of an API may remain for it to count as gone. Outside Go
// a use is often a whole file's import, and a few old files or fixtures stay behind.
func leftovers(a api, peak int) int {
	if a.language != lang.Go && a.name == "" {
		return min(peak/10, 10)
	}
	return min(peak/15, 2)
}

// available reports whether someone could still use an API. What no longer exists needs no rule: the compiler refuses it.
func (p *project) available(ctx context.Context, a api, taken []*census) bool {
	today := taken[0]
	if a.language != lang.Go {
		return !slices.ContainsFunc(taken, func(c *census) bool { return c.holds(a) })
	}
	if len(source.StandardNames(a.path)) > 0 {
		return a.name == "" || source.StandardExports(a.path, a.name)
	}
	dir, own := today.folder(a.path)
	if !own {
		// A module may drop a name from one version to the next, and only a use shows that it has not.
		wasOwn := slices.ContainsFunc(taken, func(c *census) bool { _, own := c.folder(a.path); return own })
		return !wasOwn && (a.name == "" || today.uses[a] > 0)
	}
	declared := regexp.MustCompile(`(?m)^(func|type|var|const) ` + regexp.QuoteMeta(a.name) + `\b`)
	for name := range today.present {
		if path.Dir(name) == dir && lang.Go.Has(name) && !strings.HasSuffix(name, "_test.go") {
			if data, _ := fs.ReadFile(p.repo.Tree(ctx, p.tip()), name); a.name == "" || declared.Match(data) {
				return true
			}
		}
	}
	return false
}
