package check

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lore/lore/check/change"
	"github.com/lore/lore/rules"
)

func TestExpressionsOnCodeAndOtherFiles(t *testing.T) {
	const (
		dirname = "rule: {each: line, forbid: 'line.code contains \"__dirname\"'}\n"
		todo    = "rule: {each: line, forbid: 'line.comment startsWith \"TODO\"'}\n"
		listed  = "rule:\n  each: line\n  when: 'line.code matches `^class \\w+Error\\b`'\n" +
			"  require: 'capture(line.code, `class (\\w+)`) in captureAll(read(\"errors.rst\"), `\\w+`)'\n"
		versions = "rule: {require: 'fromTOML(read(\"p.toml\")).project.version == fromYAML(read(\"c.yaml\")).version'}\n"
		header   = "rule: {each: file, only_new: true, require: 'file.content contains \"(c)\"'}\n"
		twice    = "rule: {each: file, forbid: 'file.content contains \"\\nXX\"'}\n"
	)
	toml := func(version string) string { return "[project]\nversion = \"" + version + "\"\n" }
	for _, test := range []struct {
		name, keys string
		base, head tree
		want       string
	}{
		{"code only", dirname, nil, tree{"a.ts": "// __dirname\nf('é __dirname', `\n__dirname ${__dirname}`)\n"}, "fail a.ts:3:13"},
		{"within an old comment", dirname, tree{"a.js": "/*\n*/\n"}, tree{"a.js": "/*\n__dirname\n*/\n"}, "pass"},
		{"old code, indented", dirname, tree{"a.js": "__dirname\n"}, tree{"a.js": "  __dirname\n"}, "pass"},
		{"out of a comment, indented", dirname, tree{"a.js": "/*\n__dirname\n*/\n"}, tree{"a.js": "  __dirname\n"}, "fail a.js:1:3"},
		{"comments only", todo, nil, tree{"a.py": "x = '# TODO'\ny = 1  # TODO: go\n", "b.txt": "# TODO\n"}, "fail a.py:2:10"},

		{"listed", listed, tree{"errors.rst": "AError"}, tree{"errors.rst": "AError", "e.py": "class AError: pass\nclass BError: pass\n"}, "fail e.py:2:1"},
		{"no such file", listed, nil, tree{"e.py": "class AError: pass\n"}, "incomplete could_not_check"},
		{"same version", versions, nil, tree{"p.toml": "\ufeff" + toml("1.2.0"), "c.yaml": "\ufeffversion: 1.2.0\r\n"}, "pass"},
		{"one file bumped", versions, tree{"p.toml": toml("1.2.0"), "c.yaml": "version: 1.2.0"}, tree{"p.toml": toml("1.3.0"), "c.yaml": "version: 1.2.0"}, "fail change="},
		{"an old mismatch", versions, tree{"p.toml": toml("1.3.0"), "c.yaml": "version: 1.2.0"}, tree{"p.toml": toml("1.3.0"), "c.yaml": "version: 1.2.0", "x": "x"}, "pass"},
		{"not YAML", versions, nil, tree{"p.toml": toml("1"), "c.yaml": "a: ["}, "incomplete could_not_check"},
		{"documents, keys and dates", "rule: {each: file, require: 'let d = fromYAML(file.content); d[0][\"1\"] == \"2024-01-02\" && d[1].mode == 7'}\n",
			nil, tree{"a.yaml": "1: 2024-01-02\n---\nmode: 7\n"}, "pass"},
		{"a let may be called read", "rule: {require: 'let read = 1; read == 1'}\n", nil, tree{"a": "a"}, "pass"},
		{"and so may a hole", "rule: {pattern: 'f($read, $capture)', where: 'read.text == capture.text'}\n", nil, tree{"a.go": goFunc("f(a, a)\nf(a, b)")}, "fail a.go:4:1"},

		{"only new", header, tree{"old": "a", "kept": "(c)"}, tree{"old": "b", "kept": "b", "new": "b"}, "fail kept:0:0 new:0:0"},
		{"the line that the change wrote", twice, tree{"a": "a\nXX\nb\n"}, tree{"a": "a\nXX\nb\nXX\n"}, "fail a:4:1"},
		{"an ignore anywhere in the file", twice, nil, tree{"a": "# lore:ignore c why not\na\nXX\n"}, "pass exempt:ignore"},
		{"at a text", "rule: {each: file, require: 'fromYAML(file.content).v > 1', at: '\"v:\"'}\n", nil, tree{"a": "a: 1\nv: 1\n"}, "fail a:2:1"},
		{"at a number", "rule: {each: file, require: 'false', at: '2'}\n", nil, tree{"a": "a\n b\n", "b": "a\n"}, "fail a:2:2 b:0:0"},
	} {
		if got := outline(runOne(t, test.keys, change.Between(test.base, test.head), Options{})); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestReadDoesNotSeeWhatGitIgnores(t *testing.T) {
	ch := change.Between(nil, tree{"a": "a"})
	ch.Head.(fstest.MapFS)[".env"] = &fstest.MapFile{Data: []byte("key")}
	if got := outline(runOne(t, "rule: {forbid: 'read(\".env\") == \"key\"'}\n", ch, Options{})); got != "incomplete could_not_check" {
		t.Errorf("got %s", got)
	}
}

func TestFileMode(t *testing.T) {
	ch, err := SampleChange(rules.Convention{}, rules.Sample{Files: tree{"a": "a", "b": "b", "c": "a"}, Modes: tree{"b": "755", "c": "link"}}, "")
	if err != nil {
		t.Fatal(err)
	}
	for mode, path := range map[string]string{"644": "a", "755": "b", "link": "c"} {
		if got := outline(runOne(t, "rule: {each: file, forbid: 'file.mode == \""+mode+"\"'}\n", ch, Options{})); got != "fail "+path+":0:0" {
			t.Errorf("%s: got %s", mode, got)
		}
	}
}

func TestLineFixes(t *testing.T) {
	for _, test := range []struct{ fix, before, after string }{
		{"substitute(line.text, `X(\\d)`, \"Y${1}\")", "\ufeffX1 X2\r\nb\r\nX3", "\ufeffY1 Y2\r\nb\r\nY3"},
		{`nil`, "\ufeffX\na\nX\n", "\ufeffa\n"},
		{`"a\nb"`, "X\r\n", "a\r\nb\r\n"},
		{`line.text`, "X\n", "X\n"},
		{`split(line.text, ",")[3]`, "X\n", "X\n"},
	} {
		keys := "rule: {each: line, forbid: 'line.text contains \"X\"', fix: '" + test.fix + "'}\n"
		findings := runOne(t, keys, change.Between(nil, tree{"a": test.before}), Options{}).Findings
		got := test.before
		for _, f := range slices.Backward(findings) {
			if f.Fix != nil && len(f.Fix.Edits) > 0 {
				got = got[:f.Fix.Edits[0].Start] + f.Fix.Edits[0].Text + got[f.Fix.Edits[0].End:]
			}
		}
		if got != test.after || len(findings) == 0 {
			t.Errorf("%s: %d findings turn %q into %q; want %q", test.fix, len(findings), test.before, got, test.after)
		}
	}
}

func TestExpressionMistakes(t *testing.T) {
	for rule, want := range map[string]string{
		`{each: line, forbid: 'true', fix: 'len(line.text)'}`: "not a new line",
		`{each: file, forbid: 'true', fix: '"a"'}`:            `needs "each: line"`,
		`{each: line, forbid: 'true', at: '1'}`:               `needs "each: file"`,
		`{each: line, forbid: 'true', only_new: true}`:        "sees only new ones",
		`{each: file, forbid: 'file.mode == "777"'}`:          `want one of "644", "755", "link"`,
		`{forbid: 'read("../x") == ""'}`:                      "from the repository's root",
		`{forbid: 'capture(title, "(") == ""'}`:               "missing closing )",
		`{pattern: 'f($read)', where: 'read("a") == ""'}`:     "give the hole another name",
		`{pattern: f(), unsafe_fix: true}`:                    "the rule has none",
		`{pattern: f(), language: cobol}`:                     `unknown language "cobol"`,
		`{forbid: 'true', inside: f()}`:                       "does not belong",
		`{pattern: f(), lacks: [g(), 'g(']}`:                  "c.yaml:3:",
	} {
		c, err := rules.Parse("c.yaml", []byte("id: c\nsummary: Do not.\nrule: "+rule))
		if err == nil {
			_, err = Compile([]rules.Convention{c})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", rule, err, want)
		}
	}
}
