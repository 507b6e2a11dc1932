package guidance

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/internal/learning/notes"
	"github.com/lore/lore/internal/serving/documents"
	"github.com/lore/lore/rules"
)

func TestABriefKeepsToItsBudget(t *testing.T) {
	book, around := &rules.Book{}, Surroundings{}
	for i := range 30 {
		book.Conventions = append(book.Conventions, rules.Convention{ID: fmt.Sprint("rule-", i), Summary: "Wrap each error with its context."})
		around.Notes = append(around.Notes, notes.Note{ID: fmt.Sprint("note-", i), Text: "A pool made uploads slower."})
	}
	for budget := 200; budget < 700; budget += 7 {
		b := New(book, Options{Paths: []string{"a.go"}, Around: around, Budget: budget})
		if b.Tokens > budget || len(b.Conventions) == 0 || len(b.Notes) == 0 || len(b.Conventions)+len(b.LeftOut) != 30 {
			t.Errorf("a budget of %d gave %d tokens, %d conventions, %d left out, %d notes", budget, b.Tokens, len(b.Conventions), len(b.LeftOut), len(b.Notes))
		}
		if !strings.Contains(b.Markdown, "did not fit") {
			t.Errorf("a budget of %d leaves notes out, and does not say so", budget)
		}
	}
}

func TestAGlobReachesAFolder(t *testing.T) {
	for glob, want := range map[string]bool{
		"**/*.go": true, "api/**": true, "api": true, "api/v1/a.go": true, "*/v1/*.go": true,
		"*.go": false, "api/*.go": false, "web/**": false, "api/v2/**": false,
	} {
		if got := reaches([]string{glob}, "api/v1/"); got != want {
			t.Errorf("%s reaches api/v1/: got %v", glob, got)
		}
	}
}

func TestOwners(t *testing.T) {
	const file = "* @all\n/docs/* @writers # not its folders\n*.sql @data\n/free/\n\n[Security][2] @security\nauth/\n"
	for path, want := range map[string]string{
		"a.go": "@all", "docs/a.md": "@writers", "docs/x/a.md": "@all", "docs/a.sql": "@data", "free/a.go": "", "web/auth/a.go": "@all @security",
	} {
		if got := strings.Join(ownersOf(file, path), " "); got != want {
			t.Errorf("%s: got %q; want %q", path, got, want)
		}
	}
}

func TestOwnersHoweverTheFileWasSaved(t *testing.T) {
	want := []Reviewer{{"@data", "named in CODEOWNERS"}}
	for _, file := range []string{"* @all\r*.sql @data\r", "# Ren\x8e\r*.sql @data\r", "\ufeff*.sql @data\r\n"} {
		tree := fstest.MapFS{"CODEOWNERS": {Data: []byte(file)}}
		if diff := cmp.Diff(want, owners(tree, []string{"a.sql"})); diff != "" {
			t.Errorf("%q: %s", file, diff)
		}
	}
}

func TestACompanionChangesOftenAndStillExists(t *testing.T) {
	commits := slices.Repeat([]commit{{files: []string{"a.go", "a.sql", "gone.go"}}}, 3)
	commits = append(commits, commit{files: []string{"a.go", "once.go"}})
	got := companions(commits, []string{"a.go"}, []string{"a.go", "a.sql", "once.go"})
	if diff := cmp.Diff([]Companion{{"a.sql", 3, 4}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestSplice(t *testing.T) {
	block := blockStart + blockNote + "\nnew\n" + blockEnd
	const shown = "```\n" + blockStart + " -->\n```\n"
	for old, want := range map[string]string{
		"":  block + "\n",
		"a": "a\n\n" + block + "\n",
		"a\n" + blockStart + " -->\nold\n" + blockEnd + "\nb\n": "a\n" + block + "\nb\n",
		"a\r\n":               strings.ReplaceAll("a\n\n"+block+"\n", "\n", "\r\n"),
		shown:                 shown + "\n" + block + "\n",
		blockStart + " -->\n": "", // refused, as is the next
		"```\n":               "",
	} {
		if got, err := splice([]byte(old), "new\n"); string(got) != want || (err != nil) != (want == "") {
			t.Errorf("%q became %q, %v; want %q", old, got, err, want)
		}
	}
}

func TestExcerpts(t *testing.T) {
	tree := fstest.MapFS{}
	for name, text := range map[string]string{
		"README.md":     "- [store](store) [![build](https://example.com/b.svg)](store/ci)\n",
		"AGENTS.md":     "Storage is in `store/`.\n\nNever cache in `store/a.go`.\n",
		"docs/web.md":   "See `web/a.go`.\n",
		"adr/0001-a.md": "Status: superseded\n\n`store/a.go` uses files.\n",
		"adr/0002-b.md": "[The store](../store) uses SQL.\n",
	} {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	var got []string
	for _, e := range excerpts(documents.Read(tree, slices.Sorted(maps.Keys(tree))), []string{"store/a.go"}) {
		got = append(got, fmt.Sprintf("%s:%d", e.Path, e.Line))
	}
	if diff := cmp.Diff([]string{"adr/0002-b.md:1", "AGENTS.md:3", "adr/0001-a.md:3"}, got); diff != "" {
		t.Error(diff)
	}
}
