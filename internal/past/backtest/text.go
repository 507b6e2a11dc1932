package backtest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/lore/lore/internal/platform/escape"
	"github.com/lore/lore/rules"
)

// Text words the report for a terminal or a job log: for each repository the samples, and then a table.
func (r *Report) Text() string {
	var parts []string
	for _, repo := range r.Repositories {
		var out strings.Builder
		if len(r.Repositories) > 1 {
			fmt.Fprintf(&out, "== %s\n\n", escape.Line(repo.Name))
		}
		for _, c := range repo.Conventions {
			c.writeSamples(&out, repo.Source)
		}
		repo.writeTable(&out)
		repo.writeSummary(&out)
		parts = append(parts, out.String())
	}
	return escape.Text(strings.Join(parts, "\n"))
}

func (c Record) writeSamples(out *strings.Builder, source Source) {
	if !slices.ContainsFunc(c.tallies(), func(t *Tally) bool { return len(t.Samples) > 0 }) {
		return
	}
	merged := "Merged with no comment about it"
	if source == FromLog {
		merged = "Merged"
	}
	fmt.Fprintln(out, escape.Line(c.ID))
	c.Preempted.write(out, "  ", "Comments that it would have made first")
	c.Missed.write(out, "  ", "Evidence that it missed")
	c.Untested.write(out, "  ", "Evidence that could not be replayed")
	c.Fixed.write(out, "  ", "Fixed before the merge")
	c.MergedAnyway.write(out, "  ", "Merged in spite of a comment")
	c.Unremarked.write(out, "  ", merged)
	c.Unchecked.write(out, "  ", "Changes not checked in full")
	c.Today.write(out, "  ", "On the default branch today")
	c.TodayUnchecked.write(out, "  ", "Not checked on the default branch")
	fmt.Fprintln(out)
}

func (t Tally) write(out *strings.Builder, indent, heading string) {
	if t.Count == 0 {
		return
	}
	fmt.Fprintf(out, "%s%s: %d\n", indent, heading, t.Count)
	for _, s := range t.Samples {
		place := cmp.Or(s.Path, s.Part)
		if s.Line > 0 {
			place += ":" + strconv.Itoa(s.Line)
		}
		lines := []string{joinKnown(": ", joinKnown(" ", s.Change, place), cmp.Or(s.Reason, escape.Cut(s.Text, 100)))}
		if s.Quote != "" {
			lines = append(lines, "  "+joinKnown(": ", s.Reviewer, `"`+strings.Join(strings.Fields(s.Quote), " ")+`"`), "  "+s.URL)
		}
		for i, line := range lines {
			if line = escape.Line(strings.TrimSpace(line)); line != "" {
				fmt.Fprintf(out, "%s%s%s\n", indent, strings.Repeat("  ", min(i, 1)+1), line)
			}
		}
	}
}

func joinKnown(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func (r Repository) writeTable(out *strings.Builder) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if r.Source == FromLog {
		fmt.Fprintln(table, "CONVENTION\tFLAGGED\tFINDINGS\tTODAY")
	} else {
		fmt.Fprintln(table, "CONVENTION\tFLAGGED\tSAID FIRST\tMISSED\tFIXED\tUNREMARKED\tTODAY")
	}
	for _, c := range r.Conventions {
		if c.WithoutModel && c.Tier == rules.Judgment {
			continue
		}
		id, today := escape.Line(c.ID), "-"
		if c.WithoutModel {
			id += "*"
		}
		if c.Surveyed {
			today = strconv.Itoa(c.Today.Count)
		}
		if c.Surveyed && c.Tier == rules.Structural && !c.WithoutModel {
			today += " unconfirmed"
		}
		if n := c.TodayUnchecked.Count; n > 0 {
			today += fmt.Sprintf(" (%d unchecked)", n)
		}
		fmt.Fprintf(table, "%s\t%d of %d", id, c.Flagged, c.Applied)
		if n := c.Unchecked.Count; n > 0 {
			fmt.Fprintf(table, " (%d unchecked)", n)
		}
		if r.Source == FromHistory {
			fmt.Fprintf(table, "\t%d\t%d of %d\t%d", c.Preempted.Count, c.Missed.Count, c.Missed.Count+c.EvidenceCaught, c.Fixed.Count)
		}
		fmt.Fprintf(table, "\t%d\t%s\n", c.Unremarked.Count, today)
	}
	_ = table.Flush() // A strings.Builder does not fail.
	fmt.Fprintln(out)
}

func (r Repository) writeSummary(out *strings.Builder) {
	say := func(format string, args ...any) { fmt.Fprintln(out, escape.Line(fmt.Sprintf(format, args...))) }
	from, replayed := "the review history", r.Changes-r.NotReplayed.Count
	if r.Source == FromLog {
		from = "the git log"
	}
	if r.From != "" {
		from += ", " + r.From + " to " + r.To
	}
	say("Replayed %d of %d changes from %s.", replayed, r.Changes, from)
	if r.Shard.Of > 0 {
		say("This is shard %d/%d only; join the shards' JSON with --merge.", r.Shard.Part, r.Shard.Of)
	}
	if r.Older > 0 {
		say("Older changes left out: %d; --limit 0 takes them all.", r.Older)
	}
	if replayed > 0 {
		say("Findings per change: median %d, most %d.", r.median(), r.most())
	}
	if r.Source == FromLog {
		say("The log has no comments, descriptions or labels; `lore mine` downloads them.")
	} else {
		say("Reviewers' requests that a convention would have made first: %d of %d.", r.Preempted, r.Comments)
	}
	var unjudged []string
	for _, c := range r.Conventions {
		if c.WithoutModel && c.Tier == rules.Judgment {
			unjudged = append(unjudged, c.ID)
		}
	}
	if slices.ContainsFunc(r.Conventions, func(c Record) bool { return c.WithoutModel && c.Tier == rules.Structural }) {
		say("* The rule's candidates, which no model has confirmed; --budget USD lets one.")
	}
	if len(unjudged) > 0 {
		say("Not replayed without a model and --budget USD: %s.", strings.Join(unjudged, ", "))
	}
	r.NotReplayed.write(out, "", "Changes that could not be replayed")
	r.RevisionsNotReplayed.write(out, "", "Reviewed revisions that could not be replayed")
	if r.Shallow {
		say("This clone is shallow; run git fetch --unshallow to replay more.")
	} else if r.Source == FromHistory && r.NotReplayed.Count+r.RevisionsNotReplayed.Count > 0 {
		say("Reviewed commits are often on no branch; fetch the forge's refs/pull/*, refs/merge-requests/* or refs/changes/*.")
	}
}

func (r Repository) median() int {
	left := (r.Changes - r.NotReplayed.Count) / 2
	for _, bar := range r.PerChange {
		if left -= bar.Changes; left < 0 {
			return bar.Findings
		}
	}
	return 0
}

func (r Repository) most() int {
	most := 0
	for _, bar := range r.PerChange {
		most = max(most, bar.Findings)
	}
	return most
}
