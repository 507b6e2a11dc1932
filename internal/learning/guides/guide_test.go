package guides

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/lore/lore/rules"
)

func treeOf(files map[string]string) fstest.MapFS {
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return tree
}

func TestRulesAreCitedByLine(t *testing.T) {
	files := map[string]string{
		"AGENTS.md":                               "# Guide\n\nWelcome here.\nNever call `exit`, e.g. In a test. See [it](docs/style.md).\n\n## Setup\n\nYou must install `go`.\n",
		"web/CLAUDE.md":                           "- Keep functions short.\n",
		"docs/style.md":                           "Avoid `any`.\n",
		"vendor/AGENTS.md":                        "Never call `theirs`.\n",
		".cursor/rules/py.mdc":                    "---\nglobs: *.py,tools/**\n---\nDo not use `print`.\n",
		".github/pull_request_template.md":        "<!--\nThanks!\n\n- Add tests.\n-->\n",
		".gitlab/duo/mr-review-instructions.yaml": "instructions:\n  - fileFilters: ['**/*.go', '!*_test.go']\n    instructions: |\n      1. Wrap errors.\n",
	}
	want := []string{
		".cursor/rules/py.mdc:4 Do not use `print`. { [**/*.py tools/**] []}",
		".github/pull_request_template.md:4 Add tests. { [] []}",
		".gitlab/duo/mr-review-instructions.yaml:4 Wrap errors. { [**/*.go] [**/*_test.go]}",
		"AGENTS.md:4 Never call `exit`, e.g. In a test. { [] []}",
		"web/CLAUDE.md:1 Keep functions short. {web [] []}",
		"docs/style.md:1 Avoid `any`. { [] []}",
	}
	for _, saved := range []func(string) string{strings.Clone, func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }} {
		tree := treeOf(files)
		for _, file := range tree {
			file.Data = []byte(saved(string(file.Data)))
		}
		var got []string
		for _, s := range Statements(tree) {
			if s.IsRule() {
				got = append(got, fmt.Sprintf("%s:%d %s %v", s.File, s.Line, s.Text, s.Context.Reach))
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestCodeBlocksAreExamples(t *testing.T) {
	const guide = "Use `is` for None.\n\n```python\n# Bad\nx == None\n# Good\nx is None\n```\n\nBad:\n\n```python\ny == None\n```\n\n```python\nunlabelled\n```\n"
	got := Statements(treeOf(map[string]string{"AGENTS.md": guide}))[0].Context
	want := []rules.Example{
		{Bad: &rules.Sample{Snippet: "x == None"}, Good: &rules.Sample{Snippet: "x is None"}},
		{Bad: &rules.Sample{Snippet: "y == None"}},
	}
	if diff := cmp.Diff(want, got.Examples); diff != "" || got.Language != "python" {
		t.Errorf("in %q:\n%s", got.Language, diff)
	}
}

func TestBansThatToolsEnforce(t *testing.T) {
	const depguard = "linters: {enable: [depguard], settings: {depguard: {rules: {main: {deny: [{pkg: sync/atomic, desc: Use go.uber.org/atomic}]}}}}}"
	for _, test := range []struct {
		file, settings string
		ban            Ban
		want           string
	}{
		{".golangci.yml", depguard, Ban{Modules: []string{"sync/atomic"}}, "depguard"},
		{".golangci.yml", depguard, Ban{Modules: []string{"go.uber.org/atomic"}}, ""},
		{"pyproject.toml", "[tool.ruff.lint]\nselect = ['UP']", Ban{Names: []string{"typing.Optional"}}, "ruff UP045"},
		{"ruff.toml", "select = ['ALL']\nignore = ['UP04']", Ban{Names: []string{"typing.Optional"}}, ""},
		{"ruff.toml", "[lint]\nselect = ['TID']\n[lint.flake8-tidy-imports.banned-api]\ncgi = {msg = 'old'}", Ban{Modules: []string{"cgi"}}, "ruff TID251"},
		{"eslint.config.js", "export default [{rules: {'no-console': 'error'}}]", Ban{Names: []string{"console.log"}}, "ESLint no-console"},
		{"eslint.config.js", "export default [{files: ['src/**'], rules: {'no-console': 'error'}}]", Ban{Names: []string{"console.log"}}, ""},
		{".eslintrc.json", `{"rules": {"no-restricted-imports": [2, "moment"], "no-console": 0}}`, Ban{Modules: []string{"moment"}}, "ESLint no-restricted-imports"},
	} {
		linters, err := ReadLinters(treeOf(map[string]string{test.file: test.settings}))
		if got := strings.Join(linters.Enforcing(rules.Convention{}, test.ban), ", "); err != nil || got != test.want {
			t.Errorf("%v under %q: got %q and error %v, want %q", test.ban, test.settings, got, err, test.want)
		}
	}
}
