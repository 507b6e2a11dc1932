package rules

import (
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
)

// Match reports whether any of the globs matches path. Globs start at the
// repository's root; one that names a folder also matches what is in it.
func Match(globs []string, path string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		return slices.ContainsFunc(choicesOf(glob), func(c choice) bool { return c.matches(path) })
	})
}

// A choice is one of the globs that a glob with braces stands for. Every file is
// asked about for every convention, so most answers must come without the matcher.
type choice struct {
	glob     string
	within   string // the glob for what is in a folder of that name, if that counts
	literal  string // what any match contains
	isEnding bool   // the glob is **/* and then the literal
}

func (c choice) matches(path string) bool {
	switch {
	case !strings.Contains(path, c.literal):
		return false
	case c.isEnding:
		return strings.HasSuffix(path, c.literal) || strings.Contains(path, c.literal+"/")
	}
	return doublestar.MatchUnvalidated(c.glob, path) || c.within != "" && doublestar.MatchUnvalidated(c.within, path)
}

var globChoices sync.Map // by glob

func choicesOf(written string) []choice {
	if known, ok := globChoices.Load(written); ok {
		return known.([]choice)
	}
	var all []choice
	for _, glob := range expandBraces(strings.TrimPrefix(strings.TrimPrefix(written, "./"), "/")) {
		c := choice{glob: glob}
		// A trailing * stays on its own level: "docs/*" does not reach into docs/api.
		if !strings.HasSuffix(written, "*") {
			c.within = strings.TrimSuffix(glob, "/") + "/**/*"
		}
		if !strings.ContainsAny(glob, `[]{}\`) {
			for run := range strings.FieldsFuncSeq(glob, func(r rune) bool { return strings.ContainsRune("*?/", r) }) {
				if len(run) > len(c.literal) {
					c.literal = run
				}
			}
			c.isEnding = c.literal != "" && glob == "**/*"+c.literal
		}
		all = append(all, c)
	}
	globChoices.Store(written, all)
	return all
}

// expandBraces spells out a glob that has one plain list in braces, and leaves any other to the matcher.
func expandBraces(glob string) []string {
	before, rest, _ := strings.Cut(glob, "{")
	list, after, closed := strings.Cut(rest, "}")
	items := strings.Split(list, ",")
	// Spelled out, an item that may be empty or end in a slash would reach into more folders.
	mayBeFolder := func(item string) bool { return strings.Trim(item, "*") == "" || strings.Contains(item, "/") }
	if !closed || strings.ContainsAny(before+list+after, `[]{}\`) || slices.ContainsFunc(items, mayBeFolder) {
		return []string{glob}
	}
	var globs []string
	for _, item := range items {
		globs = append(globs, before+item+after)
	}
	return globs
}
