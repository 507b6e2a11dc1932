package export

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/lang"
	"github.com/lore/lore/internal/platform/lazy"
)

// fileGlobs spells out a convention's globs as [rules.Match] reads them, without braces:
// one that can name a folder also covers what is in it.
func fileGlobs(globs []string) []string {
	var all []string
	for _, glob := range globs {
		glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
		for _, choice := range expandBraces(glob) {
			if !strings.HasSuffix(choice, "/") {
				all = append(all, choice)
			}
			if !strings.HasSuffix(glob, "*") && lang.Of(choice) == lang.None {
				all = append(all, strings.TrimSuffix(choice, "/")+"/**")
			}
		}
	}
	return all
}

// globToken matches the parts of a glob: ** where it crosses folders is told apart by its user.
var globToken = lazy.Regexp(`\*+/?|\[[!^]?\]?(?:\\.|[^\]\\])*\]|\\?.`)

func expandBraces(glob string) []string {
	var commas []int
	for _, at := range globToken().FindAllStringIndex(glob, -1) {
		switch token := glob[at[0]:at[1]]; {
		case token == "{":
			commas = []int{at[0]}
		case token == "," && commas != nil:
			commas = append(commas, at[0])
		case token == "}" && commas != nil:
			var all []string
			for i, end := range append(commas[1:], at[0]) {
				all = append(all, expandBraces(glob[:commas[0]]+glob[commas[i]+1:end]+glob[at[1]:])...)
			}
			slices.Sort(all)
			return slices.Compact(all)
		}
	}
	return []string{glob}
}

// pathRegexp returns a regular expression for the Go files that any of a convention's globs covers.
func pathRegexp(globs []string) string {
	var choices []string
	for _, glob := range fileGlobs(globs) {
		var out strings.Builder
		for _, at := range globToken().FindAllStringIndex(glob, -1) {
			token, whole := glob[at[0]:at[1]], at[0] == 0 || glob[at[0]-1] == '/'
			switch {
			case whole && token == "**/":
				out.WriteString("(?:.*/)?")
			case whole && token == "**" && at[1] == len(glob):
				out.WriteString(".*")
			case token[0] == '*':
				out.WriteString("[^/]*" + strings.TrimLeft(token, "*"))
			case token == "?":
				out.WriteString("[^/]")
			case token[0] == '[':
				out.WriteString(strings.Replace(token, "[!", "[^", 1))
			default:
				out.WriteString(regexp.QuoteMeta(strings.TrimPrefix(token, `\`)))
			}
		}
		choices = append(choices, out.String())
	}
	return "^" + group(choices...) + "$"
}
