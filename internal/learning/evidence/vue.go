package evidence

import (
	"path"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// The tags that stand for the start of a block whose own tag is out of sight.
const templateTag, scriptTag, styleTag = "<template>", `<script lang="ts">`, `<style lang="scss">`

var (
	blockTag = lazy.Regexp(`^</?(template|script|style)\b`) // Those within a template are indented.

	markupLine = lazy.Regexp(`(?m)^\s*(</?[A-Za-z!]|/?>\s*$|\{\{|[:@#]?[\w.:-]+="[^"]*"\s*/?>?\s*$)`)
	styleLine  = lazy.Regexp(`(?m)^\s*([$a-z-]+:[^=]*;\s*$|[.#&:][^(=]*[{,]\s*$|@(import|use|include|media|extend)\b)`)
	typedLine  = lazy.Regexp(`(?m): *(string|number|boolean|any)\b|\b(const|let|this|return|interface)\b`)
)

// BlockTag returns the tag that opens the block of a Vue file in which some lines end, or "" if they do not show it.
func BlockTag(name string, lines []string) string {
	if path.Ext(name) != ".vue" {
		return ""
	}
	if i := lastBlockTag(lines); i >= 0 && lines[i][1] != '/' {
		return lines[i]
	}
	return ""
}

func lastBlockTag(lines []string) int {
	for i, line := range slices.Backward(lines) {
		if blockTag().MatchString(line) {
			return i
		}
	}
	return -1
}

// inBlock returns the context of some lines of a Vue file, beginning with the tag of their block. Without it, styles
// would be read as markup and markup as a script. script reports whether the lines are code, after that tag.
func inBlock(name, above, lines string) (context string, script bool) {
	if path.Ext(name) != ".vue" {
		return above, false
	}
	all := strings.Split(above, "\n")
	switch i := lastBlockTag(all); {
	case blockTag().MatchString(lines) && lines[1] != '/', i >= 0 && all[i][1] == '/':
		return above, false // The lines are between blocks, or open their own.
	case i >= 0:
		context = strings.Join(all[i:], "\n")
	case above == "":
		context = likeliestTag(lines)
	default:
		context = likeliestTag(above+"\n"+lines) + "\n" + above
	}
	return context, strings.HasPrefix(context, "<script")
}

func likeliestTag(text string) string {
	switch {
	case strings.Contains(text, "\n</script"):
		return scriptTag
	case strings.Contains(text, "\n</style"):
		return styleTag
	case markupLine().MatchString(text):
		return templateTag
	case styleLine().MatchString(text) && !typedLine().MatchString(text):
		return styleTag
	}
	return scriptTag
}
