package describe

import (
	"fmt"
	"strings"

	"github.com/lore/lore/check"
	"github.com/lore/lore/internal/lang/syntax"
	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

var failures = map[check.TrialOutcome]string{
	check.Missed: "missed: nothing fired on this bad example",
	check.Noisy:  "noisy: the convention fired on this good example",
	check.Broken: "this example could not be checked",
}

// Failed reports whether a trial shows a fault in its convention.
func Failed(t check.Trial) bool { return failures[t.Outcome] != "" }

// Trials returns each example that failed, at its place in its file, and a summary.
func Trials(conventions []rules.Convention, trials []check.Trial) string {
	var (
		out                                  strings.Builder
		failed, undecided, unparsed, excused int
		bare                                 []string
		byID                                 = map[string]rules.Convention{}
	)
	for _, c := range conventions {
		if byID[c.ID] = c; len(c.Examples) == 0 {
			bare = append(bare, c.ID)
		}
	}
	for _, t := range trials {
		switch {
		case t.Outcome == check.Undecided && t.Detail == syntax.ErrNoParser.Error():
			unparsed++
		case t.Outcome == check.Undecided:
			undecided++
		case t.Outcome == check.Excused:
			excused++
		}
		if !Failed(t) {
			continue
		}
		failed++
		c := byID[t.Convention]
		side, sample := "good", c.Examples[t.Example].Good
		if t.Bad {
			side, sample = "bad", c.Examples[t.Example].Bad
		}
		message := strings.TrimSuffix(failures[t.Outcome]+": "+t.Detail, ": ")
		fmt.Fprintf(&out, "%v [%s]\n", c.Problem(fmt.Sprintf("examples.%d.%s", t.Example, side), "", message), c.ID)
		fmt.Fprintf(&out, "  | %s\n\n", strings.ReplaceAll(Sample(sample), "\n", "\n  | "))
	}
	if len(bare) > 0 {
		fmt.Fprintf(&out, "No examples: %s\n", strings.Join(bare, ", "))
	}
	fmt.Fprintf(&out, "Examples: %d held, %d failed", len(trials)-failed-undecided-unparsed-excused, failed)
	if excused > 0 {
		fmt.Fprintf(&out, ", %d dismissed and still flagged", excused)
	}
	if undecided > 0 {
		fmt.Fprintf(&out, ", %d not run for want of a model", undecided)
	}
	if unparsed > 0 {
		fmt.Fprintf(&out, ", %d not run, since this lore was built without cgo and parses only Go", unparsed)
	}
	return escape.Text(out.String() + ".\n")
}
