package judge

import (
	"fmt"
	"slices"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

// The bounds on what one convention puts to the model. Sizes are in bytes, about four to a token.
const (
	maxQuestionSize = 24 << 10 // commits, diffs and their facts in one question
	maxQuestions    = 8
	maxCandidates   = 50
	maxNamedSkips   = 20 // further files are counted, not listed
)

// plan turns a case into questions, and lists what they leave out.
func (h *hearing) plan(c check.Case) {
	if c.Convention.Tier() == rules.Structural {
		h.planCandidates(c)
		return
	}
	skips := len(h.ruling.Skipped)
	sets := h.divide(c, maxQuestions)
	for _, parts := range sets {
		h.ask(&question{convention: c.Convention, parts: parts})
	}
	if len(sets) == 0 && len(h.ruling.Skipped) == skips {
		h.skip(c.Convention, check.NotApplicable, "", "the change has nothing of what its judge sees")
	}
}

func (h *hearing) ask(q *question) {
	for _, p := range q.parts {
		if p.omitted != "" {
			h.skip(q.convention, check.NoModel, p.path, p.omitted)
		}
	}
	h.questions = append(h.questions, q)
}

// divide spreads what a convention sees over at most limit sets of parts. The
// title, the description and the list of files are in every set.
func (h *hearing) divide(c check.Case, limit int) [][]*part {
	var common []*part
	var sets [][]*part
	add := func(parts ...*part) bool {
		if n := len(sets); n > 0 && size(union(sets[n-1], parts)) <= maxQuestionSize {
			sets[n-1] = union(sets[n-1], parts)
		} else if n < limit {
			sets = append(sets, parts)
		} else {
			return false
		}
		return true
	}

	var files []change.File
	if sees(c.Convention, rules.SeesDiff) || sees(c.Convention, rules.SeesTree) {
		files = h.sendable(c)
	}
	for _, sight := range []rules.Sight{rules.SeesTitle, rules.SeesDescription} {
		if sees(c.Convention, sight) {
			common = append(common, h.metadata[sight]...)
		}
	}
	if commits := h.metadata[rules.SeesCommits]; sees(c.Convention, rules.SeesCommits) {
		if i := slices.IndexFunc(commits, func(p *part) bool { return !add(p) }); i >= 0 {
			h.skip(c.Convention, check.NoModel, "", fmt.Sprintf("the change is too large: its last %d commits were not judged", len(commits)-i))
		}
	}
	if sees(c.Convention, rules.SeesDiff) {
		h.addDiffs(c.Convention, files, add)
	}
	if len(files) > 0 && (sees(c.Convention, rules.SeesTree) || len(sets) > 1 && !h.NoFacts) {
		common = append(common, h.treePart(files))
		if !sees(c.Convention, rules.SeesDiff) && !h.NoFacts {
			common = union(common, h.folderParts(files))
		}
	}
	if len(sets) > 1 {
		common = append(common, h.shared(listPart("Fact: this is one piece of a larger change", []string{"What seems to be missing may be in another piece."})))
	}
	if len(sets) == 0 && len(common) > 0 {
		return [][]*part{common}
	}
	for i := range sets {
		sets[i] = union(common, sets[i])
	}
	return sets
}

// addDiffs offers the files' diffs to add until it has no more room. Deleted files come last.
func (h *hearing) addDiffs(c rules.Convention, files []change.File, add func(...*part) bool) {
	deleted := func(f change.File) bool { return f.Status == change.Deleted }
	files = append(slices.DeleteFunc(slices.Clone(files), deleted), slices.DeleteFunc(slices.Clone(files), func(f change.File) bool { return !deleted(f) })...)
	for i, f := range files {
		diff := h.diff(f)
		if diff.err != nil {
			h.skip(c, check.CouldNotCheck, f.Path, diff.err.Error())
		}
		for _, p := range diff.parts {
			if !add(append([]*part{p}, diff.facts...)...) {
				h.skipFiles(c, check.NoModel, files[i:], "the change is too large for the model to see all of it")
				return
			}
		}
	}
}

// sendable returns the files of a case that may leave the machine, and skips the others.
func (h *hearing) sendable(c check.Case) []change.File {
	var files, withheld []change.File
	for _, f := range c.Files {
		if h.withheld(f) {
			withheld = append(withheld, f)
		} else {
			files = append(files, f)
		}
	}
	h.skipFiles(c.Convention, check.NotApplicable, withheld, withheldReason)
	return files
}

const withheldReason = "model.exclude keeps it from the model"

func (h *hearing) withheld(f change.File) bool {
	globs := h.client.Model().Exclude
	return rules.Match(globs, f.Path) || f.OldPath != "" && rules.Match(globs, f.OldPath)
}

func (h *hearing) skipFiles(c rules.Convention, code check.SkipCode, files []change.File, reason string) {
	for _, f := range files[:min(len(files), maxNamedSkips)] {
		h.skip(c, code, f.Path, reason)
	}
	if len(files) > maxNamedSkips {
		h.skip(c, code, "", fmt.Sprintf("%d more files: %s", len(files)-maxNamedSkips, reason))
	}
}

// planCandidates makes a question of each candidate. The rule has done the screen's work.
func (h *hearing) planCandidates(c check.Case) {
	for i, candidate := range c.Candidates {
		if i == maxCandidates {
			h.skip(c.Convention, check.NoModel, "", fmt.Sprintf("%d candidates after the first %d were not judged", len(c.Candidates)-i, i))
			return
		}
		q := &question{convention: c.Convention, candidate: &candidate, screened: true, suspect: true}
		q.parts = h.candidateParts(c, candidate)
		if len(q.parts) > 0 {
			h.ask(q)
		}
	}
}

// candidateParts returns nothing only after recording why.
func (h *hearing) candidateParts(c check.Case, candidate check.Finding) []*part {
	if candidate.Path == "" {
		return h.metadataCandidate(c, candidate)
	}
	f := change.File{Path: candidate.Path, OldPath: candidate.Path, Status: change.Modified}
	if i := slices.IndexFunc(h.change.Files, func(f change.File) bool { return f.Path == candidate.Path }); i >= 0 {
		f = h.change.Files[i]
	}
	if h.withheld(f) {
		h.skip(c.Convention, check.NotApplicable, f.Path, withheldReason)
		return nil
	}
	diff := h.excerpt(f, candidate.Line, candidate.EndLine)
	if diff.err != nil {
		h.skip(c.Convention, check.CouldNotCheck, f.Path, diff.err.Error())
		return nil
	}
	var parts []*part
	for _, sight := range c.Convention.Judge.Sights() {
		parts = append(parts, fit(h.metadata[sight], maxQuestionSize/2)...)
	}
	shown := fit(diff.parts, maxQuestionSize)
	if len(shown) < len(diff.parts) {
		h.skip(c.Convention, check.NoModel, f.Path, "the change is too large for the model to see all of it")
	}
	if sees(c.Convention, rules.SeesTree) {
		parts = append(parts, h.treePart(slices.DeleteFunc(slices.Clone(c.Files), h.withheld)))
	} else if len(shown) == 0 {
		parts = append(parts, h.treePart([]change.File{f}))
	}
	return slices.Concat(parts, shown, diff.facts)
}

// metadataCandidate shows a candidate that is on one commit, or on the change as a whole.
func (h *hearing) metadataCandidate(c check.Case, candidate check.Finding) []*part {
	var own []*part
	if candidate.Part == "commit" {
		for _, commit := range h.change.Commits {
			if commit.SHA == candidate.Commit && (commit.SHA != "" || commit.Subject == candidate.Source) {
				own = []*part{h.commitPart(commit)}
			}
		}
		others := slices.DeleteFunc(slices.Clone(c.Convention.Judge.Sights()), func(s rules.Sight) bool { return s == rules.SeesCommits })
		if len(own) > 0 && (len(others) == 0 || len(c.Convention.Judge.Sees) == 0) {
			return own
		}
		c.Convention.Judge = &rules.Judge{Sees: others}
	} else {
		own = h.metadata[rules.Sight(candidate.Part)]
	}
	parts := union(own, slices.Concat(h.divide(c, 1)...))
	if len(parts) == 0 {
		h.skip(c.Convention, check.NotApplicable, "", "the change has nothing of what its judge sees")
	}
	return parts
}

func sees(c rules.Convention, sight rules.Sight) bool {
	return slices.Contains(c.Judge.Sights(), sight)
}
