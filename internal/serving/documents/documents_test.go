package documents

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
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

func TestARecordReadsAlikeHoweverItWasSaved(t *testing.T) {
	const clean = "---\nstatus: deprecated\n---\n# A\n\nRun `lint.sh`\ntwice.\n\nSupersedes ADR 1.\n"
	records := func(text string) []Document { return read(files{"adr/0001-a.md": "a", "adr/0002-b.md": text}) }
	loneCR := strings.ReplaceAll(clean, "\n", "\r")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, c := range map[string]struct{ saved, want string }{
		"lone CR":              {loneCR, clean},
		"lone CR in Mac Roman": {loneCR + "Ren\x8e", clean + "Ren\ufffd"},
		"BOM and CRLF":         {"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), clean},
		"a stray NUL":          {clean + "\x00", clean + "\ufffd"},
		"UTF-16":               {wide, clean},
	} {
		if diff := cmp.Diff(records(c.want), records(c.saved), cmp.AllowUnexported(Document{})); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestARecordSaysThatItEnded(t *testing.T) {
	for text, want := range map[string]string{
		"# A\n\n## Status\n\nRejected\n":                                "Rejected",
		"# A\n\n## Status\n\nAccepted\n\nSuperseded by ADR 2\n":         "Superseded by ADR 2",
		"---\nstatus: deprecated\n---\n# A\n":                           "deprecated",
		"---\nsuperseded_by: ADR-2\n---\n# A\n":                         "superseded_by: ADR-2",
		"# A\r\n\r\n* **Status:** ~~Accepted~~ Superseded\r\n":          "Superseded",
		"# A\n\n| Field | Value |\n|---|---|\n| Status | Withdrawn |\n": "Withdrawn",
		"# A\n\n> This decision was superseded by ADR 2.\n":             "This decision was superseded by ADR 2.",

		"# A\n\nStatus: accepted\n\nDeprecated calls are logged.\n":          "",
		"# A\n\n- Status: accepted\n- Superseded by: N/A\n":                  "",
		"# A\n\n## Status\n\nAccepted\n\n**Superseded by:** —\n":             "",
		"# A\n\nStatus: accepted\n\n## A pool\n\nStatus: rejected\n":         "",
		"---\nstatus: accepted\n---\n# A\n\n## A pool\n\nStatus: rejected\n": "",
		"# A\n\nThe old client was long ago\nsuperseded by the new one.\n":   "",
	} {
		if got := read(files{"adr/0001-a.md": text})[0].Superseded; got != want {
			t.Errorf("%q: got %q; want %q", text, got, want)
		}
	}
}

func TestANewerRecordEndsOthers(t *testing.T) {
	for text, want := range map[string]string{
		"Supersedes ADR 1.":                     "a",
		"**Supersedes:** ADR-0001 and ADR-0002": "a b",
		"Supersedes: 1, 2":                      "a b",
		"Status: accepted, supersedes ADR 2":    "b",
		"This ADR replaces [Keep each upload in 2 files on disk](0001-a.md).": "a",
		"Status: superseded by ADR 4\n\nSupersedes ADR 1.":                    "a",
		"## Status\n\nProposed in May.\nAccepted in June.\nSupersedes ADR 1.": "a",

		"- Replaces 2 caches with one.":         "",
		"Replaces the retry loop of ADR 1.":     "",
		"Partly supersedes ADR 1.":              "",
		"Status: proposed\n\nSupersedes ADR 1.": "",
		"Status: rejected\n\nSupersedes ADR 1.": "",
	} {
		var got []string
		for _, d := range read(files{"adr/0001-a.md": "a", "adr/0002-b.md": "b", "adr/0003-c.md": text, "x/adr/0001-d.md": "d"}) {
			if d.Superseded == "Superseded by adr/0003-c.md" {
				got = append(got, d.Quote(1, 1))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q ends %q; want %q", text, got, want)
		}
	}
}
