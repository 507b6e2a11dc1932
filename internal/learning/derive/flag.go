package derive

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
	"github.com/lore/lore/rules"
)

var commandFlag = lazy.Regexp(`^--?[A-Za-z][\w-]*$`)

// flags derives rules that require a flag which the edits gave to a command, such as the -y of "apt-get install -y". The summary must name both.
func (l Lesson) flags(touches []*touch) []Candidate {
	edits := map[string][]int{} // by command and flag
	for _, t := range touches {
		for _, old := range t.objected {
			if t.Part == InFile && old.became != nil {
				for _, use := range l.Words.addedFlags(old.text, old.became.text) {
					edits[use] = appendNew(edits[use], t.index)
				}
			}
		}
	}
	var candidates []Candidate
	for _, use := range slices.Sorted(maps.Keys(edits)) {
		if l.occasions(edits[use]) < 2 {
			continue
		}
		at := strings.LastIndexByte(use, ' ')
		command, subject := `(^|[^\w./-])`+strings.ReplaceAll(regexp.QuoteMeta(use[:at]), " ", ` +(-\S+ +)*`)+" ", "line.code"
		if first := touches[edits[use][0]]; first.objected[0].prose || !slices.ContainsFunc(first.objected, func(l *line) bool { return strings.Contains(l.Code, use[:at]) }) {
			subject = "line.text"
		}
		// A command that is continued may have the flag on its next line.
		rule := rules.Rule{Each: rules.EachLine, When: subject + " matches " + Quote(command), Require: "line.text matches " + Quote(flagExpr(use[at+1:])+`|\\$`)}
		candidates = append(candidates, Candidate{Rule: rule, Paths: l.pathsOf(edits[use]), Edits: edits[use], Named: true, Plain: true})
	}
	return candidates
}

// addedFlags returns each flag that only the new line has, after the words before it that the summary names.
func (w *Words) addedFlags(old, now string) []string {
	said := strings.FieldsFunc(w.text, func(r rune) bool { return strings.ContainsRune(" `\"'“”,;.", r) })
	isSaid := func(field string) bool { return slices.Contains(said, field) }
	var uses, command []string
	named := false
	for field := range strings.FieldsSeq(now) {
		switch {
		case commandFlag().MatchString(field):
			if len(command) > 0 && isSaid(field) && !slices.Contains(strings.Fields(old), field) && strings.Contains(old, command[0]) {
				uses = append(uses, strings.Join(command, " ")+" "+field)
			}
		case !isSaid(field) || isFunctionWord(field):
			named = false
		case named:
			command = append(command, field)
		default:
			command, named = []string{field}, true
		}
	}
	return uses
}

// flagExpr matches a flag. One of a single letter may be written together with others.
func flagExpr(flag string) string {
	if len(flag) == 2 {
		return ` -[A-Za-z]*` + flag[1:]
	}
	return " " + flag + `\b`
}
