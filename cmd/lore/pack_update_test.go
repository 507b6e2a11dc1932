package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/lore/lore/internal/platform/git/gittest"
)

func TestPackUpdateHoweverTheConfigWasSaved(t *testing.T) {
	pack := gittest.New(t)
	const rule = "id: no-xxx\nsummary: Leave no XXX.\nrule: {each: line, forbid: 'line.text contains \"XXX\"'}\n"
	old := pack.Commit("Start", map[string]string{"conventions/no-xxx.yaml": rule})
	next := pack.Commit("Later", nil)
	clean := "# Café\nextends:\n  - git: file:///" + strings.TrimPrefix(filepath.ToSlash(pack.Dir), "/") + "\n    commit: " + old + " # ours\n"
	windows := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(windows)
	for name, c := range map[string]struct{ saved, want string }{
		"BOM and CRLF": {windows, windows},
		"UTF-16":       {wide, clean},
		"lone CR":      {strings.ReplaceAll(clean, "\n", "\r"), clean},
	} {
		repo := gittest.New(t)
		repo.Commit("Start", map[string]string{".lore/config.yaml": c.saved})
		out, code := runLore(t, repo.Dir, "pack", "update")
		if resaved := c.saved != c.want; code != 0 || strings.Contains(out, "now saved as UTF-8") != resaved {
			t.Errorf("%s: exit %d; want 0, and a word on UTF-8 to be %v\n%s", name, code, resaved, out)
		}
		got, err := os.ReadFile(filepath.Join(repo.Dir, ".lore", "config.yaml"))
		if want := strings.Replace(c.want, old, next, 1); err != nil || string(got) != want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
		}
	}
}
