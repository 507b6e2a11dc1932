package documents

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/lore/lore/check/change"
)

type files = map[string]string

func TestStale(t *testing.T) {
	const dial = "package store\n\nfunc Dial() {}\n"
	for name, c := range map[string]struct {
		guide      string
		base, head files
		want       string
	}{
		"a deleted file":            {"Run `tools/lint.sh`.", files{"tools/lint.sh": "x"}, nil, "tools/lint.sh no longer exists"},
		"the end of its path":       {"See `lint.sh`.", files{"tools/lint.sh": "x"}, nil, "lint.sh no longer exists"},
		"another file of that name": {"See `lint.sh`.", files{"tools/lint.sh": "x"}, files{"ci/lint.sh": "y"}, ""},
		"an emptied folder":         {"See `tools/`.", files{"tools/a": "x"}, nil, "tools/ no longer exists"},
		"a folder with files left":  {"See `tools/`.", files{"tools/a": "x", "tools/b": "y"}, files{"tools/b": "y"}, ""},
		"the reader's folder":       {"Mount `/tmp`.", files{"tmp/a": "x"}, nil, ""},
		"a link from the root":      {"See [it](/tmp).", files{"tmp/a": "x"}, nil, "/tmp no longer exists"},
		"what a build now makes":    {"It reads `web/static`.", files{"web/static/a": "x"}, files{".gitignore": "/web/static\n"}, ""},
		"ignored in its own folder": {"It reads `web/a.js`.", files{"web/a.js": "x"}, files{"web/.gitignore": "*.js\n"}, ""},
		"taken back from ignoring":  {"It reads `web/a.js`.", files{"web/a.js": "x"}, files{".gitignore": "*.js\n!a.js\n"}, "web/a.js no longer exists"},
		"a link to what is built":   {"See [it](a.js).", files{"a.js": "x"}, files{".gitignore": "*.js\n"}, "a.js no longer exists"},

		"an exported name":     {"Call `store.Dial`.", files{"store/a.go": dial}, nil, "the name store.Dial is gone from store/a.go"},
		"a role of Sphinx":     {"Call :func:`~store.dial_up`.", files{"store.py": "def dial_up():\n    pass\n"}, nil, "the name store.dial_up is gone from store.py"},
		"a name that moved":    {"Call `store.Dial`.", files{"store/a.go": dial}, files{"store/b.go": dial + "\nfunc Open() {}\n"}, ""},
		"another package's":    {"Call `net.Dial`.", files{"store/a.go": dial}, nil, ""},
		"a vendored name":      {"Set it to `Dial`.", files{"vendor/store/a.go": dial}, nil, ""},
		"a line on the past":   {"In v1 there was `store.Dial`.", files{"store/a.go": dial}, nil, ""},
		"a flag":               {"Pass `--dry-run`.", files{"a.go": `var x = flag.Bool("dry-run", false, "")`}, nil, "the flag --dry-run is gone from a.go"},
		"a flag with hyphens":  {"Pass `--dry-run`.", files{"a.py": `p.add_argument("--dry-run")`}, nil, "the flag --dry-run is gone from a.py"},
		"another program's":    {"Run `docker build --build-arg X`.", files{"a.go": `var x = run("--build-arg", "X")`}, nil, ""},
		"one among its others": {"Run `git push --force`.", files{"a.go": `var flags = append(flags, "--force")`}, nil, ""},
	} {
		base, head := files{"CONTRIBUTING.md": c.guide}, files{"CONTRIBUTING.md": c.guide}
		maps.Copy(base, c.base)
		maps.Copy(head, c.head)
		if got := staleBetween(t, base, head); got != c.want {
			t.Errorf("%s: got %q; want %q", name, got, c.want)
		}
	}
}

func TestWhichDocumentsGoStale(t *testing.T) {
	const cites = "Run `tools/lint.sh`.\n"
	for _, c := range []struct {
		path, text string
		stale      bool
	}{
		{"docs/adr/0001-lint.md", cites, true},
		{"docs/adr/0001-lint.md", "Status: superseded\n\n" + cites, false},
		{"docs/migration.md", cites, false},
		{"CHANGELOG.md", cites, false},
		{".lore/notes/lint.yaml", "text: tools/lint.sh is slow.\nauthor: a\ndate: 2025-01-02\n", true},
	} {
		if got := staleBetween(t, files{c.path: c.text, "tools/lint.sh": "x"}, files{c.path: c.text}); (got != "") != c.stale {
			t.Errorf("%s with %q: got %q; want stale to be %v", c.path, c.text, got, c.stale)
		}
	}
}

func TestAStaleNoteIsReportedWhereItsFileSaysIt(t *testing.T) {
	const name, note = ".lore/notes/a.yaml", "text: >\n  It is slow to\n  run lint.sh twice.\ndate: 2025-01-02\npaths:\n  - web/**\n"
	c := change.Between(files{name: note, "lint.sh": "x", "web/a.js": "y"}, files{name: note})
	corpus, err := Collect(t.Context(), c.Head)
	if err != nil {
		t.Fatal(err)
	}
	found, err := corpus.Stale(t.Context(), LossesOf(c))
	var got []string
	for _, s := range found {
		got = append(got, fmt.Sprintf("%d:%s", s.Line, s.Source))
	}
	if want := []string{"3:  run lint.sh twice.", "6:  - web/**"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func staleBetween(t *testing.T, base, head files) string {
	t.Helper()
	c := change.Between(base, head)
	corpus, err := Collect(t.Context(), c.Head)
	if err != nil {
		t.Fatal(err)
	}
	found, err := corpus.Stale(t.Context(), LossesOf(c))
	if err != nil {
		t.Fatal(err)
	}
	var messages []string
	for _, s := range found {
		messages = append(messages, s.Message())
	}
	return strings.Join(messages, "; ")
}
