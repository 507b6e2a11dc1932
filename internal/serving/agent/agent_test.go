package agent

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/lore/lore/internal/platform/disk"
)

func TestASecondPlanIsEmpty(t *testing.T) {
	root := t.TempDir()
	edits, err := Plan(root)
	if err != nil || len(edits) != 3 {
		t.Fatalf("got %d edits, %v; want 3", len(edits), err)
	}
	for _, e := range edits {
		if err := disk.Write(root, e.Path, e.Content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if edits, err := Plan(root); err != nil || len(edits) > 0 {
		t.Errorf("got %v, %v; want no edits", edits, err)
	}
}

func TestNoImportWhereOneGuideLinksToTheOther(t *testing.T) {
	for link, file := range map[string]string{"CLAUDE.md": Guide, Guide: "CLAUDE.md"} {
		root := t.TempDir()
		if err := disk.Write(root, file, []byte("Run make.\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := os.Symlink(file, filepath.Join(root, link)); err != nil {
			t.Skip(err)
		}
		if edits, err := Plan(root); err != nil || len(edits) != 2 {
			t.Errorf("with the link %s: got %d edits, %v; want only the server and the hook", link, len(edits), err)
		}
	}
}

func TestTheHookJoinsWhatIsThere(t *testing.T) {
	old := "{\r\n\t\"model\": \"m\",\r\n\t\"hooks\": {\"Stop\": [{\"hooks\": [{\"command\": \"make\"}]}]}\r\n}\r\n"
	merged, err := withHook([]byte(old))
	if err != nil {
		t.Fatal(err)
	}
	if got := gjson.GetBytes(merged, "hooks.Stop.#.hooks.0.command").Raw; got != `["make","lore check --stop-hook"]` {
		t.Errorf("the commands are %s", got)
	}
	if !strings.HasPrefix(string(merged), "{\r\n\t\"model\"") {
		t.Errorf("the order, indent or line ends changed:\n%q", merged)
	}
}

func TestSettingsOfAnotherShapeAreRefused(t *testing.T) {
	for _, old := range []string{`[]`, `{"a": 1,}`, `{"hooks": []}`, `{"hooks": {"Stop": {}}}`} {
		if merged, err := withHook([]byte(old)); err == nil {
			t.Errorf("%s became %s", old, merged)
		}
	}
}

func TestAMistakeInSettingsHasItsLine(t *testing.T) {
	if _, err := withHook([]byte("\ufeff\n{\n  // ours\n}\n")); err == nil || !strings.Contains(err.Error(), "line 3:") {
		t.Errorf("got %v; want line 3", err)
	}
}

func TestTheImportIsAddedUnlessItIsThere(t *testing.T) {
	for old, added := range map[string]bool{
		"\ufeff@AGENTS.md": false, "Read @./AGENTS.md first.\n": false, "Never write `@AGENTS.md`.\n": true, "@web/AGENTS.md\n": true,
	} {
		if merged, err := withImport([]byte(old)); err != nil || (string(merged) != old) != added {
			t.Errorf("%q became %q, %v", old, merged, err)
		}
	}
}

func TestTheHookChecksWhereTheConventionsAre(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{".git/HEAD", ".lore/config.yaml", "worktree/.git", "worktree/.lore/config.yaml", "submodule/.git"} {
		if err := disk.Write(root, name, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for dir, want := range map[string]string{"web": "web", "worktree/web": "worktree/web", "submodule/web": "."} {
		if got := (Stop{Dir: filepath.Join(root, dir)}).Folder(root); got != filepath.Join(root, want) {
			t.Errorf("from %s: got %s; want %s", dir, got, want)
		}
	}
}

func TestTheAgentIsSentBackOnce(t *testing.T) {
	for event, blocks := range map[string]bool{`{"stop_hook_active": false}`: true, `{"stop_hook_active": true}`: false} {
		stop, err := ReadStop(strings.NewReader(event))
		if err != nil {
			t.Fatal(err)
		}
		reply := stop.Reply("a.go:1" + strings.Repeat(" more", maxReport))
		text := reply.Reason + reply.Message
		if (reply.Decision == "block") != blocks || !strings.Contains(text, "a.go:1") || len(text) > 2*maxReport {
			t.Errorf("%s: the decision is %q, with %d bytes: %.60q", event, reply.Decision, len(text), text)
		}
	}
}
