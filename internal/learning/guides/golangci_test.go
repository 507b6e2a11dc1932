package guides

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/lore/lore/rules/catalog"
)

func TestEnforcing(t *testing.T) {
	for _, c := range []struct{ config, id, want string }{
		{"", "handle-errors", ""},
		{"version: '2'", "handle-errors", "errcheck"},
		{"linters: {default: none}", "handle-errors", ""},
		{"linters: {disable-all: true, enable: [lll]}", "line-length", "lll"},
		{"linters: {default: all, disable: [errorlint]}", "errors-is", ""},
		{"formatters: {enable: [gofumpt]}", "gofmt", "gofumpt"},
		{"version: '2'\nlinters: {enable: [revive]}", "doc-comment", "revive"},
		{"linters: {enable: [revive]}", "doc-comment", ""},
		{"version: '2'\nlinters: {enable: [revive], exclusions: {rules: [{linters: [revive], text: should have comment}]}}", "doc-comment", ""},
		{"linters: {enable: [misspell]}", "us-spelling", ""},
		{"linters: {enable: [revive]}", "early-return", ""},
		{"linters: {enable: [revive], settings: {revive: {rules: [{name: early-return}]}}}", "early-return", "revive"},
		{"linters: {enable: [revive], settings: {revive: {rules: [{name: early-return}]}}}", "doc-comment", ""},
		{"linters: {enable: [revive], settings: {revive: {rules: [{name: exported, disabled: true}]}}}", "doc-comment", ""},
		{"linters: {enable: [gocritic]}", "no-commented-out-code", ""},
		{"linters: {enable: [depguard]}", "no-superseded-modules", ""},
		{"linters: {enable: [forbidigo]}\nlinters-settings: {forbidigo: {forbid: ['^context\\.TODO$']}}", "no-context-todo", "forbidigo"},
	} {
		linters, err := ReadLinters(fstest.MapFS{".golangci.yml": {Data: []byte(c.config)}})
		convention, _ := catalog.Get(c.id)
		if got := strings.Join(linters.Enforcing(convention, Ban{}), " "); err != nil || got != c.want {
			t.Errorf("%s under %q: got %q and error %v, want %q", c.id, c.config, got, err, c.want)
		}
	}
}

func TestTOMLIsRead(t *testing.T) {
	const config = `version = "2"
[linters]
enable = ["revive"]
disable = ["errcheck", "staticcheck"]
[[linters.settings.revive.rules]]
name = "exported"
disabled = true
[[linters.settings.revive.rules]]
name = "errorf"
`
	linters, err := ReadLinters(fstest.MapFS{".golangci.toml": {Data: []byte(config)}})
	for id, want := range map[string]string{"use-errorf": "revive", "doc-comment": "", "handle-errors": ""} {
		convention, _ := catalog.Get(id)
		if got := strings.Join(linters.Enforcing(convention, Ban{}), " "); err != nil || got != want {
			t.Errorf("%s: got %q and error %v, want %q", id, got, err, want)
		}
	}
}

func TestUnreadableConfigurationIsNamed(t *testing.T) {
	for _, name := range []string{".golangci.yml", ".golangci.toml"} {
		if _, err := ReadLinters(fstest.MapFS{name: {Data: []byte("[linters")}}); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}
