package catalog

import (
	_ "embed"
	"encoding/json"
	"strings"
	"sync"
	"text/template"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/rules"
)

// A Hint is what helps to fit a convention to a project.
type Hint struct {
	// Options lists the values that each option is likely to take, strictest first.
	Options map[string][]json.RawMessage `json:"options"`

	// Linters names the linters of golangci-lint that can enforce the same thing.
	Linters []string `json:"linters"`

	// The rules of other tools that do the same job. A line that silences one of them is not flagged.
	Ruff       []string `json:"ruff,omitempty"`
	Pylint     []string `json:"pylint,omitempty"`
	ESLint     []string `json:"eslint,omitempty"`
	Checkstyle []string `json:"checkstyle,omitempty"`
	ClangTidy  []string `json:"clang_tidy,omitempty"`

	// PreCommit names the hooks of pre-commit that do the same job.
	PreCommit []string `json:"pre_commit,omitempty"`
}

//go:embed hints.yaml
var hintsFile []byte

// Hints returns the hint for a convention, which is empty if there is nothing to say.
func Hints(id string) Hint {
	return hintOf(id).Hint
}

// Summary words one of the catalogue's conventions as its options now have it, as in "Keep the title to 60 characters."
func Summary(c rules.Convention) string {
	source := hintOf(c.ID).Summary
	if source == "" || c.Rule == nil {
		return c.Summary
	}
	options := map[string]string{}
	for name, value := range c.Rule.Options {
		text := string(value)
		_ = json.Unmarshal(value, &text) // A string reads better unquoted; the rest stays JSON.
		options[name] = text
	}
	var summary strings.Builder
	words := template.Must(template.New(c.ID).Option("missingkey=error").Funcs(template.FuncMap{"has": strings.Contains}).Parse(source))
	if words.Execute(&summary, options) != nil {
		return c.Summary // The rule is no longer the catalogue's.
	}
	return summary.String()
}

type storedHint struct {
	Hint
	Summary string `json:"summary"`
}

func hintOf(id string) storedHint {
	var hint storedHint
	if data, ok := hintsByID()[id]; ok {
		if err := json.Unmarshal(data, &hint); err != nil {
			panic(err) // The tests read every hint.
		}
	}
	return hint
}

// hintsByID keeps each hint as JSON, so that every caller gets a copy of its own.
var hintsByID = sync.OnceValue(func() map[string][]byte {
	var values map[string]any
	if err := yaml.Unmarshal(hintsFile, &values); err != nil {
		panic(err)
	}
	hints := map[string][]byte{}
	for id, value := range values {
		hints[id], _ = json.Marshal(value) // What YAML decodes under string keys is JSON too.
	}
	return hints
})
