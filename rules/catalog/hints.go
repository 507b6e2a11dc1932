package catalog

import (
	_ "embed"
	"encoding/json"
	"sync"

	"gopkg.in/yaml.v3"
)

// A Hint is what helps to fit a convention to a project.
type Hint struct {
	// Options lists the values that each option is likely to take, strictest first.
	Options map[string][]json.RawMessage `json:"options"`

	// Linters names the linters of golangci-lint that can enforce the same thing.
	Linters []string `json:"linters"`

	// Unwanted is the id of the convention that asks for the opposite, if there is one.
	Unwanted string `json:"unwanted"`
}

//go:embed hints.yaml
var hintsFile []byte

// Hints returns the hint for a convention, which is empty if there is nothing to say.
func Hints(id string) Hint {
	var hint Hint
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
