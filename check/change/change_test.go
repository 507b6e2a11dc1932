package change

import "testing"

func TestBareTitle(t *testing.T) {
	for title, draft := range map[string]bool{
		"Draft: Fix": true, "[Draft] Fix": true, "(Draft) Fix": true, "WIP: Fix": true, "draft:[WIP] Fix": true, " Draft: Fix": true, " Fix": false,
	} {
		if got, gotDraft := (&Change{Title: title}).BareTitle(); got != "Fix" || gotDraft != draft {
			t.Errorf("BareTitle(%q) = %q, %v; want Fix, %v", title, got, gotDraft, draft)
		}
	}
	for _, title := range []string{"Drafting rules", "Draft a reply", "Wipe: the cache"} {
		if got, draft := (&Change{Title: title}).BareTitle(); got != title || draft {
			t.Errorf("BareTitle(%q) = %q, %v; want it unchanged", title, got, draft)
		}
	}
}

func TestCommitKind(t *testing.T) {
	for message, want := range map[string]Kind{
		`Revert "Add x"`: Revert, `Reapply "Add x"`: Revert, `Revert "Add x" (#12)`: Revert,
		"store: undo x\n\nThis reverts commit 0123456789abcdef.": Revert,
		"fixup! Add x": Fixup, "amend! Add x": Fixup, "squash! Add x": Fixup,
		"Revert to the old parser": Normal, `Revert "auto" mode to be the default`: Normal, "Merge the two loops": Normal,
	} {
		if got := NewCommit("", "", message, 1).Kind; got != want {
			t.Errorf("kind of %q = %s; want %s", message, got, want)
		}
	}
	if got := NewCommit("", "", "Sync", 2).Kind; got != Merge {
		t.Errorf("kind with two parents = %s; want merge", got)
	}
}

func TestCommitMessage(t *testing.T) {
	for message, want := range map[string]string{
		"Add x\n":             "Add x",
		"Add x\nWhy.\n":       "Add x\nWhy.",
		"Add x\r\n\r\nWhy.":   "Add x\n\nWhy.",
		"\nAdd x\n\n\nWhy.\n": "Add x\n\nWhy.",
	} {
		if got := NewCommit("", "", message, 1).Message(); got != want {
			t.Errorf("message of %q = %q; want %q", message, got, want)
		}
	}
}

func TestOldLine(t *testing.T) {
	f := Between(map[string]string{"f": "a\nb\nc\nd\n"}, map[string]string{"f": "new\na\nc\nD\n"}).Files[0]
	for line, want := range map[int]int{1: 0, 2: 1, 3: 3, 4: 0} {
		if got, kept := f.OldLine(line); got != want || kept != (want > 0) {
			t.Errorf("OldLine(%d) = %d, %v; want %d", line, got, kept, want)
		}
	}
}
