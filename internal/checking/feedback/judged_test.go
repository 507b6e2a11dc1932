package feedback

import (
	"testing"
	"testing/fstest"

	"github.com/lore/lore/check"
	"github.com/lore/lore/check/change"
)

// revision is a change that rewrites line 2 of a.txt, after so many lines that the target gained.
func revision(title, sha, body, before, written string, shift int) *change.Change {
	tree := func(line string) fstest.MapFS {
		return fstest.MapFS{"a.txt": {Data: []byte(before + "kept\n" + line + "\n")}}
	}
	hunk := change.Hunk{OldStart: 2 + shift, OldLines: 1, NewStart: 2 + shift, NewLines: 1}
	return &change.Change{
		Title: title, Commits: []change.Commit{{SHA: sha, Subject: "Work", Body: body}}, Base: tree("removed"), Head: tree(written),
		Files: []change.File{{Path: "a.txt", OldPath: "a.txt", Status: change.Modified, Hunks: []change.Hunk{hunk}}},
	}
}

func TestAlreadyThere(t *testing.T) {
	then := revision("Fix", "old", "", "", "written", 0)
	rebased := revision("Fix", "new", "", "upstream\n", "\twritten", 1)
	reworked := revision("Fix it", "new", "More.", "upstream\n", "rewritten", 1)
	for name, f := range map[string]check.Finding{
		"title":     {Part: "title"},
		"commit":    {Part: "commit", Commit: "new"},
		"written":   {Path: "a.txt", Line: 3, Text: "written", Source: "written"},
		"untouched": {Path: "a.txt", Line: 2, Text: "kept", Source: "kept"},
		"removed":   {Path: "a.txt", Line: 3, Text: "removed"},
	} {
		if len(alreadyThere([]check.Finding{f}, then, rebased)) != 1 {
			t.Errorf("%s: not covered after a rebase", name)
		}
		if len(alreadyThere([]check.Finding{f}, then, reworked)) != 0 {
			t.Errorf("%s: covered although it changed afterwards", name)
		}
	}
	if len(alreadyThere([]check.Finding{{Path: "a.txt"}}, &change.Change{}, rebased)) != 0 {
		t.Error("a file that came later is covered")
	}
}
