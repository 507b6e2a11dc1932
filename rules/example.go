package rules

import (
	"bytes"
	"encoding/json"
)

// An Example shows a convention broken, kept, or both as a before and after pair.
type Example struct {
	Bad  *Sample `json:"bad,omitempty" yaml:"bad,omitempty" doc:"The rule must fire on this."`
	Good *Sample `json:"good,omitempty" yaml:"good,omitempty" doc:"The rule must be silent on this."`
	Path string  `json:"path,omitempty" yaml:"path,omitempty" doc:"The file that a snippet stands in."`

	Dismissed string `json:"dismissed,omitempty" yaml:"dismissed,omitempty" doc:"Where a maintainer dismissed the good side. If the rule still fires on it, lore test says so and does not fail."`
}

// A Sample is one side of an example: a Snippet, or a change given by the other fields.
type Sample struct {
	// Snippet is Go code, a line or a file's text, a commit message or a
	// title, according to what the convention looks at.
	Snippet string `json:"-" yaml:"-"`

	Title        string            `json:"title,omitempty" yaml:"title,omitempty" doc:"The title of the merge request."`
	Description  string            `json:"description,omitempty" yaml:"description,omitempty" doc:"Its description."`
	Labels       []string          `json:"labels,omitempty" yaml:"labels,omitempty,flow" doc:"Its labels."`
	Author       string            `json:"author,omitempty" yaml:"author,omitempty" doc:"Its author."`
	SourceBranch string            `json:"source_branch,omitempty" yaml:"source_branch,omitempty" doc:"The branch that it comes from."`
	TargetBranch string            `json:"target_branch,omitempty" yaml:"target_branch,omitempty" doc:"The branch that it goes to."`
	Year         int               `json:"year,omitempty" yaml:"year,omitempty" doc:"The year of the change."`
	Commits      []string          `json:"commits,omitempty" yaml:"commits,omitempty" doc:"Whole commit messages."`
	Base         map[string]string `json:"base,omitempty" yaml:"base,omitempty" doc:"The files before the change, by path."`
	Files        map[string]string `json:"files,omitempty" yaml:"files,omitempty" doc:"The files that the change adds or rewrites, by path."`
	Deleted      []string          `json:"deleted,omitempty" yaml:"deleted,omitempty,flow" doc:"The paths in base that the change deletes."`
	Modes        map[string]string `json:"modes,omitempty" yaml:"modes,omitempty" doc:"The mode after the change, 755 or link, of the files that do not have 644."`
}

// plainSample has Sample's fields without its methods.
type plainSample Sample

// MarshalJSON writes a snippet as a string and anything else as an object.
func (s Sample) MarshalJSON() ([]byte, error) {
	if s.Snippet != "" {
		return marshalJSON(s.Snippet)
	}
	return marshalJSON(plainSample(s))
}

// UnmarshalJSON reads a string or an object.
func (s *Sample) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &s.Snippet) == nil {
		return nil
	}
	return json.Unmarshal(data, (*plainSample)(s))
}

// marshalJSON keeps < and & as they are, since rules are full of them.
func marshalJSON[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}
