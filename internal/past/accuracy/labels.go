package accuracy

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/lore/lore/rules"
)

// Version is the newest format of labels that this package reads, and that of its reports.
const Version = 1

const (
	maxFileSize = 64 << 20
	maxProblems = 20
)

// A Label is one line of a truth file: a change, and which conventions it violates.
type Label struct {
	Line     int
	Number   int          // of a change in the history, or zero
	Inline   rules.Sample // if there is no number
	Violates map[string]bool
}

// Load reads a truth file. What is wrong with its content comes as [rules.Problems].
func Load(path string) ([]Label, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read labels: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("read labels: %w", err)
	}
	return parse(path, data)
}

func parse(name string, data []byte) ([]Label, error) {
	if len(data) > maxFileSize {
		return nil, rules.Problems{{File: name, Message: fmt.Sprintf("the file is over the limit of %d MiB; split it", maxFileSize>>20)}}
	}
	text, err := rules.Text(data)
	if err != nil {
		return nil, rules.Problems{{File: name, Message: err.Error()}}
	}
	var labels []Label
	var problems rules.Problems
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if line = bytes.TrimSpace(line); len(line) == 0 || len(problems) == maxProblems {
			continue
		}
		label, err := parseLine(line)
		if err != nil {
			problems = append(problems, rules.Problem{File: name, Line: number, Column: 1, Message: err.Error()})
		}
		label.Line = number
		labels = append(labels, label)
	}
	if len(labels) == 0 {
		problems = append(problems, rules.Problem{File: name, Message: "there are no labels; want lines such as " + sampleLine})
	}
	return labels, problems.Err()
}

const sampleLine = `{"change": {"title": "Fix bug"}, "violates": {"changelog-title": true}}`

func parseLine(line []byte) (Label, error) {
	var raw struct {
		Version  int
		Change   json.RawMessage
		Violates map[string]*bool
	}
	err := json.Unmarshal(line, &raw)
	switch {
	case raw.Version > Version:
		return Label{}, fmt.Errorf("the label is of version %d, and this lore reads up to %d; upgrade lore", raw.Version, Version)
	case err != nil, raw.Change == nil, len(raw.Violates) == 0:
		return Label{}, errors.New("not a label; want one JSON object a line, such as " + sampleLine)
	}
	label := Label{Violates: map[string]bool{}}
	for id, violates := range raw.Violates {
		if violates != nil { // Null is not known, which is not the same as false.
			label.Violates[id] = *violates
		}
	}
	if json.Unmarshal(raw.Change, &label.Number) == nil && label.Number > 0 {
		return label, nil
	}
	// Without Sample's own decoder, so that a misspelt key is not taken for an empty change.
	type inline rules.Sample
	decoder := json.NewDecoder(bytes.NewReader(raw.Change))
	decoder.DisallowUnknownFields()
	if raw.Change[0] != '{' {
		return label, errors.New(`"change" is neither a number from 1 nor an object`)
	}
	if err := decoder.Decode((*inline)(&label.Inline)); err != nil {
		return label, fmt.Errorf(`bad "change" (%w); it takes the keys of an example, such as title, commits, base and files`, err)
	}
	return label, nil
}
