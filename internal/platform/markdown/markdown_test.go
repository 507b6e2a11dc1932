package markdown

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const guide = "---\ntitle: Hacking\nstatus: accepted\n---\nRead on.\n\n# Code\n\n## Errors {#errors}\n\n- Wrap them,\n  always.\n  - Once.\n\n```go\n# no heading\n```\n\n# Flags\n\n| a | b |\n|---|---|\n| c | d |\n\n<!--\nTick it.\n-->\n"

func TestParse(t *testing.T) {
	want := Document{Title: "Hacking", Status: "accepted", Sections: []Section{
		{Line: 1, Blocks: []Block{{Line: 5, EndLine: 5, Text: "Read on."}}},
		{Headings: []string{"Code"}, Line: 7},
		{Headings: []string{"Code", "Errors"}, Line: 9, Blocks: []Block{
			{Kind: Item, Line: 11, EndLine: 12, Text: "Wrap them,\n  always.", Depth: 1},
			{Kind: Item, Line: 13, EndLine: 13, Text: "Once.", Depth: 2},
			{Kind: Code, Line: 16, EndLine: 16, Text: "# no heading", Info: "go"},
		}},
		{Headings: []string{"Flags"}, Line: 19, Blocks: []Block{
			{Kind: Row, Line: 21, EndLine: 21, Text: "| a | b |"},
			{Kind: Row, Line: 23, EndLine: 23, Text: "| c | d |"},
			{Kind: HTML, Line: 25, EndLine: 27, Text: "<!--\nTick it.\n-->"},
		}},
	}}
	for name, content := range map[string]string{"clean": guide, "saved on Windows": "\ufeff" + strings.ReplaceAll(guide, "\n", "\r\n")} {
		if diff := cmp.Diff(want, Parse("guide.md", []byte(content))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestOtherFormatsHaveHeadings(t *testing.T) {
	for name, content := range map[string]string{
		"a.rst":  "Code\n====\n\nErrors\n~~~~~~\n\nWrap them.\n",
		"a.adoc": "= Code\n\n\n== Errors\n\n\nWrap them.\n",
	} {
		want := Section{Headings: []string{"Code", "Errors"}, Line: 4, Blocks: []Block{{Line: 7, EndLine: 7, Text: "Wrap them."}}}
		got := Parse(name, []byte(content)).Sections
		if diff := cmp.Diff(want, got[len(got)-1]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func FuzzBlocksAreVerbatim(f *testing.F) {
	f.Add(guide)
	f.Add("> - a\n>   b\n\n\tcode\n#\n")
	f.Fuzz(func(t *testing.T, content string) {
		lines := strings.Split(strings.ReplaceAll(content, "\r\n", "\n"), "\n")
		for _, s := range Parse("a.md", []byte(content)).Sections {
			for _, b := range s.Blocks {
				if !strings.Contains(strings.Join(lines[b.Line-1:b.EndLine], "\n"), b.Text) {
					t.Errorf("lines %d to %d of %q do not hold %q", b.Line, b.EndLine, content, b.Text)
				}
			}
		}
	})
}
