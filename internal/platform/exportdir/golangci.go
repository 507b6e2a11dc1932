package exportdir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// MergeGolangci adds what an export to golangci turns on to the text of a project's own
// configuration, which is empty if it has none.
//
// It only adds. Every comment stays, and so does every check that the project runs: where
// a setting would have to change, the error names its line.
func MergeGolangci(own string, exported []byte) (string, error) {
	var want yaml.Node
	if err := yaml.Unmarshal(exported, &want); err != nil {
		return "", err
	}
	d, err := openDocument(cmp.Or(own, "version: \"2\"\n"))
	if err != nil {
		return "", err
	}
	if version := find(d.root, "version"); version == nil || version.Value != "2" {
		return "", errors.New("it is not of version 2; run `golangci-lint migrate` first")
	}
	linters := find(want.Content[0], "linters")
	var running []string // before the merge
	for _, linter := range find(linters, "enable").Content {
		if disabled := itemOf(find(d.root, "linters", "disable"), linter); disabled != nil {
			return "", fmt.Errorf("line %d turns %s off; remove that to run it", disabled.Line, linter.Value)
		}
		if runs(d.root, linter) {
			running = append(running, linter.Value)
		} else {
			d.ensure([]string{"linters", "enable"}, listOf(linter))
		}
		d.mergeSettings(linter.Value, find(linters, "settings", linter.Value), slices.Contains(running, linter.Value))
	}
	for _, rule := range itemsOf(find(linters, "exclusions", "rules")) {
		// One that does not pick out a convention by its id would also hide what the project reports today.
		text := find(rule, "text")
		if !slices.Contains(running, find(rule, "linters").Content[0].Value) || text != nil && strings.HasPrefix(text.Value, `\[`) {
			d.ensure([]string{"linters", "exclusions", "rules"}, listOf(rule))
		}
	}
	return d.result()
}

func runs(root, linter *yaml.Node) bool {
	preset := "standard"
	if chosen := find(root, "linters", "default"); chosen != nil {
		preset = chosen.Value
	}
	return preset == "all" || preset == "standard" && linter.Value == "govet" || itemOf(find(root, "linters", "enable"), linter) != nil
}

// forbidigoDefault is what forbidigo forbids until it is given a list.
const forbidigoDefault = `^(fmt\.Print(|f|ln)|print|println)$`

func (d *document) mergeSettings(linter string, settings *yaml.Node, running bool) {
	path := []string{"linters", "settings", linter}
	own := func(key string) *yaml.Node { return find(find(d.root, path...), key) }
	if linter == "forbidigo" && running && own("forbid") == nil {
		d.ensure(append(path, "forbid"), listOf(mappingOf("pattern", scalarOf(forbidigoDefault))))
	}
	if all := own("enable-all"); linter == "govet" && all != nil && all.Value == "true" {
		return
	}
	for pair := range slices.Chunk(itemsOf(settings), 2) {
		key, value := pair[0].Value, pair[1]
		switch {
		case key == "exclude-godoc-examples":
		case (key == "disable-all" || value.Value == "false") && (running || own(key) != nil): // It would turn a check off.
		case linter == "errorlint" && running && own(key) == nil: // Its checks are on unless they are turned off.
		default:
			d.ensure(append(slices.Clip(path), key), value)
		}
	}
}

// LineOfLinter returns the line on which the text of a configuration turns a linter on, or 0.
func LineOfLinter(text, linter string) int {
	d, err := openDocument(text)
	if err != nil {
		return 0
	}
	for _, section := range []string{"linters", "formatters"} {
		if item := itemOf(find(d.root, section, "enable"), scalarOf(linter)); item != nil {
			return item.Line
		}
	}
	return 0
}
