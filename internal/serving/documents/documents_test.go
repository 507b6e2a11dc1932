package documents

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func read(all files) []Document {
	tree := fstest.MapFS{}
	for name, text := range all {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Read(tree, slices.Sorted(maps.Keys(all)))
}

func TestGuidesComeFirstAndCopiesAreLeftOut(t *testing.T) {
	var got []string
	for _, d := range read(files{
		"README.md": "a", "docs/adr/1.md": "b", "docs/development.md": "c", "AGENTS.md": "d", "CLAUDE.md": "d",
		"CHANGELOG.md": "e", "vendor/x/README.md": "f", "main.go": "g",
	}) {
		got = append(got, d.Path)
	}
	if diff := cmp.Diff([]string{"AGENTS.md", "docs/development.md", "docs/adr/1.md", "README.md"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheGeneratedBlockIsBlankedAndKeepsItsLines(t *testing.T) {
	d := read(files{"AGENTS.md": "<!-- lore:begin -->\r\nWrap errors.\r\n<!-- lore:end -->\r\n\r\nRun make.\r\n"})[0]
	if first := d.Sections[0].Blocks[0]; first.Line != 5 || d.Quote(1, 5) != "Run make." {
		t.Errorf("the first block is on line %d, and the text is %q", first.Line, d.Quote(1, 5))
	}
}

func TestSuperseded(t *testing.T) {
	got := files{}
	for _, d := range read(files{
		"adr/0001-a.md":   "# A\n",
		"adr/0002-b.md":   "# B\n\nSupersedes ADR 1.\n",
		"adr/0003-c.md":   "# C\n\n## Status\n\nRejected\n",
		"adr/0004-d.md":   "---\nstatus: deprecated\n---\n# D\n\nSupersedes ADR 2.\n",
		"adr/0005-e.md":   "# E\n\nStatus: accepted\n\nDeprecated calls are logged.\n",
		"x/adr/0001-f.md": "# F\n",
	}) {
		if d.Superseded != "" {
			got[d.Path] = d.Superseded
		}
	}
	want := files{"adr/0001-a.md": "Superseded by adr/0002-b.md", "adr/0003-c.md": "Rejected", "adr/0004-d.md": "deprecated"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
