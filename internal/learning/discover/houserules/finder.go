package houserules

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/past/review"
	"github.com/lore/lore/internal/platform/codetext"
)

// commonRun returns the run of tokens that most
// commented lines have and other code rarely has, with the comments that have it.
func commonRun(comments, others []*review.Comment) (common string, behind []*review.Comment) {
	holders := map[string][]*review.Comment{}
	var order []string
	for _, r := range comments {
		for _, run := range runs(r.Lines) {
			if holders[run] == nil {
				order = append(order, run)
			}
			if !slices.Contains(holders[run], r) {
				holders[run] = append(holders[run], r)
			}
		}
	}
	var ordinary []string
	best := 0.0
	for _, run := range order {
		held := holders[run]
		if 5*len(held) < 3*len(comments) || review.Changes(held) < 2 {
			continue
		}
		for _, r := range others[len(ordinary):] {
			ordinary = append(ordinary, " "+strings.Join(codetext.Tokens(r.Above), " ")+" ")
		}
		elsewhere := 0.5
		for _, hunk := range ordinary {
			if strings.Contains(hunk, " "+run+" ") {
				elsewhere++
			}
		}
		// Of two runs that are equally rare, the longer is the safer.
		if merit := float64(len(held))*math.Log(float64(len(others)+1)/elsewhere) + float64(len(run))/1000; merit > best {
			best, common, behind = merit, run, held
		}
	}
	return common, behind
}

// runs returns the runs of up to six tokens in each line that hold a word worth searching for.
func runs(lines string) []string {
	var all []string
	for line := range strings.Lines(lines) {
		tokens := codetext.Tokens(line)
		for i := range min(len(tokens), 30) {
			for j := i + 1; j <= min(i+6, len(tokens)); j++ {
				run := strings.Join(tokens[i:j], " ")
				worded := slices.ContainsFunc(tokens[i:j], func(token string) bool { return len(token) >= 3 && codetext.IsWord(token) })
				if worded && (j > i+1 || len(run) >= 6) && !strings.Contains(run, "`") {
					all = append(all, run)
				}
			}
		}
		if len(all) > 600 {
			break
		}
	}
	return all
}

func expression(run string) string {
	tokens := strings.Fields(run)
	pattern := strings.ReplaceAll(regexp.QuoteMeta(run), " ", `\s*`)
	if isLetter(rune(run[0])) {
		pattern = `\b` + pattern
	}
	if last := tokens[len(tokens)-1]; isLetter(rune(last[len(last)-1])) {
		pattern += `\b`
	}
	return pattern
}

// telling reports whether a good part of all comments on lines with a run of tokens are the ones behind it.
func telling(run string, behind, all []*review.Comment) bool {
	line, err := regexp.Compile(expression(run))
	if err != nil {
		return false
	}
	longest := slices.MaxFunc(strings.Fields(run), func(a, b string) int { return len(a) - len(b) })
	matching := 0
	for _, r := range all {
		if strings.Contains(r.Lines, longest) && line.MatchString(r.Lines) {
			matching++
		}
	}
	return 4*len(behind) >= matching
}
