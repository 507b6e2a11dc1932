package rules

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"github.com/bmatcuk/doublestar/v4"
)

const typed = `# Agreed at the März meeting.
summary:   Use cmp.Or for a default.   # short on purpose
id: defaults

paths: [ "**/*.go" ]

# Until there is a rule.
judge:
  # Keep this a yes/no question.
  question: Are defaults set with cmp.Or?

examples:
  # From the server.
  - bad: |
      if a == "" {
      	a = b
      }
    good: a = cmp.Or(a, b)
  - good: {title: Add a default, labels: [bug]}
evidence:
  - {change: 318, date: 2025-03-04, quote: "cmp.Or here"} # the first
# The end.
`

var sameConvention = cmp.Options{cmpopts.IgnoreTypes(Origin{}), cmpopts.EquateEmpty()}

func mustParse(t testing.TB, text string) Convention {
	t.Helper()
	c, err := Parse("defaults.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func load(files map[string]string) (*Book, error) {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Load(fsys, ".lore")
}

func TestLoadReadsFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, bom).NewEncoder().String(typed)
		return text
	}
	for name, text := range map[string]string{
		"defaults.yaml": "\ufeff" + typed,
		"defaults.yml":  strings.ReplaceAll(typed, "\n", "\r\n"),
		"Defaults.YAML": utf16(unicode.LittleEndian, unicode.UseBOM),
		"defaults.YML":  utf16(unicode.BigEndian, unicode.IgnoreBOM),
		"DEFAULTS.yaml": "\n\n---\n" + typed + "\n---\n",
	} {
		book, err := load(map[string]string{"conventions/" + name: text, "conventions/README.md": "Ours."})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff([]Convention{mustParse(t, typed)}, book.Conventions, sameConvention); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestLoadReportsEveryProblem(t *testing.T) {
	const head = "id: a\nsummary: A.\n"
	const good = head + "rule: {require: 'true'}\n"
	bomb := good + "why: &a0 x\nexamples:\n  - &e {bad: {commits: &l [" + strings.Repeat("*a0, ", 1000) + "]}}\n" + strings.Repeat("  - *e\n", 1000)
	for _, test := range []struct{ name, text, want string }{
		{"a.yaml", good + "severity: warn\nstatsu: trial\n",
			`4:11: unknown severity "warn"; want "error", "warning" or "note"` + "\n" + `5:1: unknown key "statsu"; did you mean "status"?`},
		{"a.yaml", good + "Severity: Error\n", `4:1: unknown key "Severity"; keys are lower case: write "severity"`},
		{"a.yaml", head + "pattern: f($x)\n", `3:1: unknown key "pattern"; indent it under "rule"`},
		{"a.yaml", head + "rule:\n  patern: f($x)\n", `4:3: unknown key "patern"; did you mean "pattern"?`},
		{"a.yaml", head + "rule:\n  pattern: f($x)\n  when: 'true'\n", `5:10: "when" does not belong in this pattern rule`},
		{"a.yaml", head + "rule:\n  require: !draft\n", `4:12: YAML reads !draft as a tag`},
		{"a.yaml", head + "rule:\n  require: ! exists(\"x\")\n", `4:14: YAML reads ! as a tag`},
		{"a.yaml", good + "paths: [.]\n", `4:9: glob "." names no file`},
		{"a.yaml", head + "rule:\n  pattern: T{a: $x}\n", `4:12: not YAML: mapping values are not allowed in this context; put the value between single quotes`},
		{"a.yaml", head + "rule:\n\tpattern: f()\n", `4:1: not YAML: found character that cannot start any token; indent with spaces`},
		{"a.yaml", head + "judge: {question: Is it kept?}\n", `*has ? or # in single quotes`},
		{"a.yaml", head, `1:1: missing key "rule" or "judge"`},
		{"a.yaml", good + "summary: B.\n", `4:1: key "summary" is also on line 2`},
		{"a.yaml", good + "paths: ['!vendor/**']\n", `4:10: glob "!vendor/**" is negated`},
		{"a.yaml", good + "evidence: [{date: 4.3.2025}]\n", `4:19: bad date "4.3.2025"`},
		{"a.yaml", good + "examples: [{bad: x, path: ../x}]\n", `4:27: path "../x" leaves the repository`},
		{"a.yaml", "version: 2\nnovelty: 1\n", `1:10: version 2 is newer than this lore`},
		{"a.yaml", good + "---\n" + good, `4:1: a second YAML document`},
		{"a.yaml", good + "why: caf\xe9\n", ` line 4 is not UTF-8`},
		{"a.yaml", good + "# " + strings.Repeat("x", maxFileSize), ` the file is larger than 1 MiB`},
		{"a.yaml", bomb, `*more than 100,000 values`},
		{"a.yaml", head + "rule: {analyzer: x, options: {a: &a [*a]}}", `*nests more than`},
		{"a.yaml", "id: ../a\nsummary: A.\nrule: {require: 'true'}", `1:5: bad id "../a"`},
		{"b.yaml", good, `1:5: id "a" differs from the file's name`},
		{"a.yaml.txt", good, ` this file is not read`},
	} {
		_, err := load(map[string]string{"conventions/" + test.name: test.text})
		got, want := strings.Split(fmt.Sprint(err), "\n"), strings.Split(test.want, "\n")
		matches := len(got) == len(want)
		for i := 0; matches && i < len(want); i++ {
			anywhere, unplaced := strings.CutPrefix(want[i], "*")
			matches = strings.HasPrefix(got[i], ".lore/conventions/"+test.name+":"+want[i]) || unplaced && strings.Contains(got[i], anywhere)
		}
		if !matches {
			t.Errorf("%.200s\ngot:  %v\nwant: %s", test.text, err, test.want)
		}
	}
}

func TestLoadOfTheConventionsFolderPointsUpward(t *testing.T) {
	_, err := Load(fstest.MapFS{"a.yaml": {Data: []byte(typed)}, "b.yaml": {Data: []byte(typed)}}, "team/conventions")
	if got := fmt.Sprint(err); !strings.HasSuffix(got, "name the folder above, team") || strings.Contains(got, "\n") {
		t.Errorf("got %v; want one message that names the folder above", err)
	}
}

func TestLoadFollowsNoLinks(t *testing.T) {
	_, err := Load(fstest.MapFS{
		"secret":             {Data: []byte(typed)},
		"conventions/a.yaml": {Data: []byte("../secret"), Mode: fs.ModeSymlink},
	}, ".lore")
	if !strings.Contains(fmt.Sprint(err), "follows no links") {
		t.Errorf("got %v; want a refusal of the link", err)
	}
}

func TestConfigKeepsItsDefaults(t *testing.T) {
	book, err := load(map[string]string{"config.yml": "publish: {comments: true}\nmodel: {prices: {m: {input: 1, output: 2.5}}}\n"})
	want := DefaultConfig()
	want.Publish.Comments, want.Model.Prices = true, map[string]Price{"m": {1, 2.5}}
	if diff := cmp.Diff(want, book.Config); err != nil || diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	_, err = load(map[string]string{"config.yaml": "feedback: {mute_below: 60}\nextends: [{git: u, commit: main}]\n"})
	if got := fmt.Sprint(err); !strings.Contains(got, "1:24: mute_below is 60") || !strings.Contains(got, "pin the pack") {
		t.Errorf("got %v; want both problems", err)
	}
}

func TestMatch(t *testing.T) {
	for _, test := range []struct {
		glob, path string
		want       bool
	}{
		{"**/*.go", "a.go", true}, {"*.go", "x/a.go", false}, {"docs", "docs/a/b.md", true}, {"./docs/", "docs/b.md", true},
		{"docs/*", "docs/a/b.md", false}, {"docs", "docs2/b.md", false}, {"**/testdata", "a/testdata/b", true},
		{"**/*.go", "a/b.go/c", true}, {"**/*.go", "a/b.gox", false}, {"**/*_test.go", "a_test/b.go", false}, {"**/*.{c,h}", "a/b.h", true},
	} {
		if got := Match([]string{test.glob}, test.path); got != test.want {
			t.Errorf("Match(%q, %q) = %v", test.glob, test.path, got)
		}
	}
}

func TestMatchAgreesWithTheMatcherAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string {
		var parts []string
		for range 1 + random.IntN(3) {
			parts = append(parts, from[random.IntN(len(from))])
		}
		return strings.Join(parts, "/")
	}
	matched := 0
	for range 20_000 {
		glob := pick("**", "**", "*", "a", "*.c", "*.{c,h}", "{a,b.c}", "{*.h,a*}", "b?c", "[ab]*", "{a,{b,c}.h}", "{,a}", "{a/,b.c}", "{*,a}", "{**,a}")
		path := pick("a", "ab", "b.c", "b.h", "a.cc")
		want := doublestar.MatchUnvalidated(glob, path) || !strings.HasSuffix(glob, "*") && doublestar.MatchUnvalidated(glob+"/**/*", path)
		if Match([]string{glob}, path) != want {
			t.Fatalf("Match(%q, %q) is not %t", glob, path, want)
		}
		if want {
			matched++
		}
	}
	if matched < 2000 {
		t.Errorf("only %d of the globs matched", matched)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(typed))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Parse("a.yaml", data)
		if err != nil {
			return
		}
		if same, err := Format(c, data); err != nil || string(same) != string(data) {
			t.Fatalf("saving without a change gave %q, %v", same, err)
		}
		c.Status, c.Why = Trial, "Because."
		_, _ = Format(c, data) // It may refuse, but not panic.
	})
}
