package analyzers_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"golang.org/x/tools/go/analysis"

	"github.com/lore/lore/analyzers"
)

func TestNewRefuses(t *testing.T) {
	tests := []struct{ name, options, option, message string }{
		{"gofumpt", `{}`, "", `unknown analyzer "gofumpt"; want "alwaysnil", `},
		{"gofmt", `{"simplify": true}`, "simplify", "this analyzer has no options"},
		{"printf", `{"funcs": "Warn"}`, "funcs", "this analyzer has no options"},
		{"earlyreturn", `{"lines": 3}`, "lines", `unknown option "lines"; want "min_lines"`},
		{"earlyreturn", `{"min_lines": "3"}`, "min_lines", `got "3"; want a whole number`},
		{"earlyreturn", `{"min_lines": -1}`, "min_lines", `got -1; want a whole number`},
		{"earlyreturn", `{"min_lines": null}`, "min_lines", `got null`},
		{"doccomment", `{"kinds": ["func", "struct"]}`, "kinds", `unknown value "struct"; want "package", "func", `},
		{"doccomment", `{"kinds": []}`, "kinds", `the list is empty`},
		{"naming", `{"require": "("}`, "require", `"(" is not a regular expression`},
		{"naming", `{"require": 1}`, "require", `want a regular expression`},
		{"naming", `{}`, "require", "every name would pass"},
		{"stringshape", `{"call": "x", "style": "Kebab"}`, "style", `unknown value "Kebab"; want "kebab", `},
		{"forbiddencall", `{}`, "calls", "nothing is forbidden"},
		{"forbiddencall", `{"calls": ["Sleep"]}`, "calls", `"Sleep" is not a symbol`},
		{"forbiddencall", `{"calls": ["ioutil.ReadAll"]}`, "calls", `such as "io/ioutil.ReadAll"`},
		{"forbiddencall", `{"calls": ["base64.Encoding.Enc*"]}`, "calls", `such as "encoding/base64.Encoding.Enc*"`},
		{"forbiddencall", `{"replace": {"time.Now": "use the clock"}}`, "replace", `"use the clock" is not a symbol`},
		{"forbiddencall", `{"replace": {"fmt.Print*": "log.Print"}}`, "replace", "list it under calls"},
		{"importboundary", `{"deny": ["internal/**"]}`, "deny", `"internal/**" is not a package pattern`},
	}
	for _, test := range tests {
		var options map[string]json.RawMessage
		must(t, json.Unmarshal([]byte(test.options), &options))
		a, err := analyzers.New(test.name, options)
		got, ok := errors.AsType[*analyzers.Error](err)
		if a != nil || !ok || got.Option != test.option || !strings.Contains(got.Message, test.message) {
			t.Errorf("New(%s, %s) = %v, %#v; want an error on option %q with %q", test.name, test.options, a, err, test.option, test.message)
		}
	}
}

// The defaults that the reference shows must be values that a user could write.
func TestListedDefaultsAreAccepted(t *testing.T) {
	seen := map[string]bool{}
	for _, info := range analyzers.List() {
		if seen[info.Name] || info.Doc == "" {
			t.Errorf("%s is listed twice, or has no description", info.Name)
		}
		seen[info.Name] = true
		options := map[string]json.RawMessage{}
		for _, option := range info.Options {
			if option.Default != "" {
				options[option.Name] = json.RawMessage(option.Default)
			}
		}
		_, bare := analyzers.New(info.Name, nil)
		a, err := analyzers.New(info.Name, options)
		if bare == nil && err == nil {
			err = analysis.Validate([]*analysis.Analyzer{a})
		}
		if err != nil && (bare == nil || err.Error() != bare.Error()) {
			t.Errorf("%s with its defaults: %v", info.Name, err)
		}
	}
}

func FuzzNew(f *testing.F) {
	f.Add("forbiddencall", "calls", `["(*net/http.Client).Do"]`)
	f.Add("forbiddencall", "replace", `{"io/ioutil.ReadAll": "io.ReadAll"}`)
	f.Add("naming", "require", `"^[a-z]+$"`)
	f.Fuzz(func(t *testing.T, name, option, value string) {
		a, err := analyzers.New(name, map[string]json.RawMessage{option: json.RawMessage(value)})
		if _, ours := errors.AsType[*analyzers.Error](err); (a != nil) == ours {
			t.Errorf("New(%q, %q: %q) = %v, %v; want an analyzer or an *Error", name, option, value, a, err)
		}
	})
}
