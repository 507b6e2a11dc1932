package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/platform/escape"
)

// A skipGroup is the skips that have one cause. A file that does not parse is
// one line in a report, however many conventions it stops.
type skipGroup struct {
	code        check.SkipCode
	reason      string
	blocks      bool
	conventions []string
	paths       []string
}

// skips groups the skips, those that block first.
func (v view) skips() []skipGroup {
	var groups []skipGroup
	index := map[check.Skip]int{}
	for _, s := range v.Result.Skipped {
		cause := check.Skip{Code: s.Code, Reason: s.Reason, Blocks: s.Blocks}
		if _, seen := index[cause]; !seen {
			index[cause] = len(groups)
			groups = append(groups, skipGroup{code: s.Code, reason: escape.Cut(s.Reason, maxMessage), blocks: s.Blocks})
		}
		g := &groups[index[cause]]
		if s.Convention != "" {
			g.conventions = append(g.conventions, s.Convention)
		}
		if s.Path != "" {
			g.paths = append(g.paths, s.Path)
		}
	}
	var blocking, others []skipGroup
	for _, g := range groups {
		if g.conventions, g.paths = unique(g.conventions), unique(g.paths); g.blocks {
			blocking = append(blocking, g)
		} else {
			others = append(others, g)
		}
	}
	if len(blocking) == 0 && v.Result.Verdict != check.Pass && v.Result.Verdict != check.Fail {
		reason := cmp.Or(strings.Join(v.Result.Notes, "; "), "the check could not finish")
		blocking = []skipGroup{{code: check.CouldNotCheck, reason: escape.Cut(reason, maxMessage), blocks: true}}
	}
	return append(blocking, others...)
}

// gaps returns the skips that make the check incomplete.
func (v view) gaps() []skipGroup {
	return slices.DeleteFunc(v.skips(), func(g skipGroup) bool { return !g.blocks })
}

// what names the conventions.
func (g skipGroup) what() string { return cmp.Or(some(g.conventions, 12), "the change") }

// why gives the reason, after the files unless it names them itself.
func (g skipGroup) why() string {
	if len(g.paths) == 0 || len(g.paths) == 1 && strings.Contains(g.reason, g.paths[0]) {
		return g.reason
	}
	return some(g.paths, 5) + ": " + g.reason
}

func (g skipGroup) String() string { return "could not check " + g.what() + ": " + g.why() }

// gapFile is where a format that needs a path shows a group.
func (v view) gapFile(g skipGroup) string {
	return v.file(cmp.Or(g.paths...), cmp.Or(g.conventions...))
}

func some(list []string, limit int) string {
	if len(list) <= limit {
		return strings.Join(list, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(list[:limit], ", "), len(list)-limit)
}
