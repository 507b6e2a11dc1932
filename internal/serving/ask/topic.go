package ask

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

// parts are what people call each part of a change, and how a rule reads it.
var parts = []struct {
	sight rules.Sight
	read  func() *regexp.Regexp
	words string
}{
	{rules.SeesCommits, lazy.Regexp(`\bcommits?\b`), "commit message format"},
	{rules.SeesTitle, lazy.Regexp(`\btitle\b`), "merge pull request MR PR title"},
	{rules.SeesDescription, lazy.Regexp(`\bdescription\b`), "merge pull request MR PR description"},
	{"", lazy.Regexp(`\blabels\b`), "merge pull request MR PR label"},
	{"", lazy.Regexp(`\bsource_branch\b`), "branch name"},
}

var (
	literal  = lazy.Regexp("`[^`]*`|\"(?:[^\"\\\\]|\\\\.)*\"|'[^']*'")
	measures = lazy.Regexp(`\b(width|len)\((commit\.|line\.|title|#)`)
)

// topic names the parts of a change that a convention looks at. Its summary need
// not: "Do not end the subject with a period" is about commit messages.
func topic(c rules.Convention) string {
	var words []string
	code := expressions(c)
	for _, part := range parts {
		if part.read().MatchString(code) || c.Judge != nil && slices.Contains(c.Judge.Sees, part.sight) {
			words = append(words, part.words)
		}
	}
	return strings.Join(words, " ")
}

// extent returns the words that people ask for a limit with, if a convention's rule sets one.
func extent(c rules.Convention) string {
	if measures().MatchString(expressions(c)) {
		return "wide width long length maximum limit"
	}
	return ""
}

// expressions returns what a rule demands, without its strings.
func expressions(c rules.Convention) string {
	if c.Rule == nil {
		return ""
	}
	return literal().ReplaceAllString(c.Rule.Require+" "+c.Rule.Forbid, "")
}
