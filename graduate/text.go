package graduate

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/rules"
)

// A phrase is a regular expression that an edit took out of a text, or put in.
type phrase struct {
	part     Part
	expr     string
	required bool
	rank     int // the lower, the likelier to be what was meant
}

// induceText derives rules that forbid what the edits took out of a line, or
// require what they added to a title or a message.
func induceText(pairs []Pair) []Candidate {
	behind := map[phrase][]int{}
	var counterexamples []Pair
	for i, p := range pairs {
		if p.Before == "" {
			counterexamples = append(counterexamples, p)
			continue
		}
		for _, ph := range phrasesOf(p) {
			behind[ph] = slices.Compact(append(behind[ph], i))
		}
	}
	maps.DeleteFunc(behind, func(_ phrase, chosen []int) bool { return len(chosen) < 2 })
	phrases := slices.SortedFunc(maps.Keys(behind), func(a, b phrase) int {
		return cmp.Or(a.rank-b.rank, cmp.Compare(a.expr, b.expr), int(a.part-b.part), len(behind[a])-len(behind[b]), compareBool(a.required, b.required))
	})
	var candidates []Candidate
	seen := map[string]bool{}
	for _, ph := range phrases {
		re, err := regexp.Compile(ph.expr)
		if err != nil {
			continue // bytes that are not UTF-8
		}
		chosen := slices.DeleteFunc(behind[ph], func(i int) bool {
			return ph.violations(re, pairs[i].Before) <= ph.violations(re, pairs[i].After)
		})
		if len(chosen) > 1 && !ph.required {
			ph.expr = ph.inContext(re, pairs, chosen)
			re = regexp.MustCompile(ph.expr)
		}
		if key := fmt.Sprint(ph.part, ph.required, ph.expr); seen[key] {
			continue
		} else if distinct(pairs, chosen) && !slices.ContainsFunc(counterexamples, func(p Pair) bool { return p.Part == ph.part && ph.violations(re, p.After) > 0 }) {
			seen[key] = true
			candidates = append(candidates, Candidate{Rule: ph.rule(), Paths: fileTypes(pairs, chosen), Pairs: chosen})
		}
	}
	return candidates
}

func compareBool(a, b bool) int {
	if a == b {
		return 0
	}
	if b {
		return -1
	}
	return 1
}

// subject returns the text that a phrase is looked for in. One that is tied to an end of a message means its first line.
func (ph phrase) subject(text string) string {
	if ph.part == InCommit && ph.atEdge() {
		text, _, _ = strings.Cut(text, "\n")
	}
	return text
}

func (ph phrase) atEdge() bool {
	return strings.HasPrefix(ph.expr, "^") || strings.HasSuffix(ph.expr, "$") && !strings.HasSuffix(ph.expr, `\$`)
}

func (ph phrase) violations(re *regexp.Regexp, text string) int {
	if ph.part == InFile {
		return count(strings.Split(text, "\n"), re.MatchString)
	}
	if re.MatchString(strings.TrimRight(ph.subject(text), "\n")) == ph.required {
		return 0
	}
	return 1
}

func (ph phrase) rule() rules.Rule {
	var rule rules.Rule
	subject := map[Part]string{InFile: "line.text", InTitle: "title", InDescription: "description", InCommit: `(commit.subject + "\n" + commit.body)`}[ph.part]
	switch ph.part {
	case InFile:
		rule.Each = rules.EachLine
	case InCommit:
		rule.Each, rule.When = rules.EachCommit, `commit.kind == "normal"`
		if ph.atEdge() {
			subject = "commit.subject"
		}
	}
	if condition := subject + " matches " + quote(ph.expr); ph.required {
		rule.Require = condition
	} else {
		rule.Forbid = condition
	}
	return rule
}

// fileTypes returns globs for the kinds of file that the chosen pairs come from, if all are known.
func fileTypes(pairs []Pair, chosen []int) []string {
	var globs []string
	for _, i := range chosen {
		name := path.Base(pairs[i].Path)
		if ext := path.Ext(name); ext != "" && ext != name {
			name = "*" + ext
		}
		if pairs[i].Path == "" || strings.ContainsAny(strings.TrimPrefix(name, "*"), `*?[]{}\`) {
			return nil
		}
		globs = append(globs, "**/"+name)
	}
	slices.Sort(globs)
	return slices.Compact(globs)
}

// Limits on what one pair adds to the search.
const (
	maxLines       = 40
	maxLineTokens  = 120
	maxPhraseWidth = 5
)

func phrasesOf(p Pair) []phrase {
	before, after := strings.Split(p.Before, "\n"), strings.Split(p.After, "\n")
	gone := slices.DeleteFunc(slices.Clone(before), func(line string) bool {
		return slices.Contains(after, line) || p.Focus != "" && !strings.Contains(p.Focus, line)
	})
	added := slices.DeleteFunc(slices.Clone(after), func(line string) bool { return slices.Contains(before, line) })
	gone, added = gone[:min(len(gone), maxLines)], added[:min(len(added), maxLines)]

	var phrases []phrase
	for _, line := range gone {
		phrases = append(phrases, differences(line, added, phrase{part: p.Part}, p)...)
	}
	phrases = append(phrases, links(strings.Join(gone, "\n"), strings.Join(added, "\n"), p.Part)...)
	if p.Part != InFile && p.After != "" {
		for _, line := range added {
			phrases = append(phrases, differences(line, gone, phrase{part: p.Part, required: true}, p)...)
		}
		for _, prefix := range []string{`^[\w./,*(){}!-]+: `, `^\[[^\]]+\] `} {
			phrases = append(phrases, phrase{p.Part, prefix, true, maxPhraseWidth + 1})
		}
	}
	return phrases
}
