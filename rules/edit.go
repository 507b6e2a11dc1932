package rules

import (
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// In this file, "typed" is the YAML that a person wrote, "have" is its meaning
// as lore would write it, and "want" is the meaning that it should get.

// editKeys rewrites only the top-level keys whose values change, since the YAML
// library drops blank lines and realigns comments in whatever it writes.
func editKeys(text string, have, want *yaml.Node) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	typed := document.Content[0]
	if typed.Style == yaml.FlowStyle || typed.Column != 1 {
		return "", errors.New("the keys do not start their lines")
	}
	lines := strings.SplitAfter(strings.TrimSuffix(text, "\n")+"\n", "\n")
	keys := mappingKeys(typed)

	var out strings.Builder
	out.WriteString(strings.Join(lines[:typed.Content[0].Line-1], ""))
	for i, key := range keys {
		start, next := typed.Content[2*i].Line-1, len(lines)
		if i+1 < len(keys) {
			next = typed.Content[2*i+2].Line - 1
		}
		end := next
		for strings.TrimSpace(lines[end-1]) == "" || lines[end-1][0] == '#' {
			end--
		}
		block := strings.Join(lines[start:end], "")
		added := addedAfter(key, keys, want)
		if !equal(lookup(have, key), lookup(want, key)) {
			edited, err := editWhole(block, subset(have, key), subset(want, key))
			if err != nil {
				return "", err
			}
			block = edited
		}
		out.WriteString(block)
		if len(added) > 0 {
			data, err := render(subset(want, added...))
			if err != nil {
				return "", err
			}
			out.Write(data)
		}
		out.WriteString(strings.Join(lines[end:next], ""))
	}
	return out.String(), nil
}

// editWhole parses text, merges the change in and writes it out again.
// Comments whose values are gone move to the top.
func editWhole(text string, have, want *yaml.Node) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return "", err
	}
	lost := comments(&document)
	document.Content[0] = merge(document.Content[0], have, want)
	var data []byte
	if len(document.Content[0].Content) > 0 {
		var err error
		if data, err = render(&document); err != nil {
			return "", err
		}
	}
	lost = slices.DeleteFunc(lost, func(comment string) bool { return strings.Contains(string(data), comment) })
	return strings.Join(append(lost, string(data)), "\n"), nil
}

func merge(typed, have, want *yaml.Node) *yaml.Node {
	switch {
	case equal(have, want):
		return typed
	case have == nil || len(typed.Content) == 0 || typed.Kind != want.Kind || have.Kind != want.Kind:
		replaced := *want
		replaced.HeadComment, replaced.FootComment = typed.HeadComment, typed.FootComment
		if want.Kind == yaml.ScalarNode {
			replaced.LineComment = typed.LineComment
		}
		return &replaced
	}
	merged := *typed
	merged.Content = nil
	if want.Kind == yaml.SequenceNode {
		for _, item := range want.Content {
			if i := slices.IndexFunc(have.Content, func(n *yaml.Node) bool { return equal(n, item) }); i >= 0 {
				item = typed.Content[i]
			}
			merged.Content = append(merged.Content, item)
		}
		return &merged
	}
	keys := mappingKeys(typed)
	for i, key := range keys {
		old, next := lookup(have, key), lookup(want, key)
		if next != nil || old == nil {
			merged.Content = append(merged.Content, typed.Content[2*i], merge(typed.Content[2*i+1], old, next))
		}
		merged.Content = append(merged.Content, subset(want, addedAfter(key, keys, want)...).Content...)
	}
	return &merged
}

// addedAfter returns the new keys of want that belong after a typed key: each
// follows the typed key that precedes it in want, or else the first one.
func addedAfter(key string, typed []string, want *yaml.Node) []string {
	var added []string
	previous := typed[0]
	for _, name := range mappingKeys(want) {
		if slices.Contains(typed, name) {
			previous = name
		} else if previous == key {
			added = append(added, name)
		}
	}
	return added
}

func mappingKeys(mapping *yaml.Node) []string {
	var keys []string
	for pair := range slices.Chunk(mapping.Content, 2) {
		keys = append(keys, pair[0].Value)
	}
	return keys
}

func subset(mapping *yaml.Node, keys ...string) *yaml.Node {
	part := &yaml.Node{Kind: yaml.MappingNode}
	for pair := range slices.Chunk(mapping.Content, 2) {
		if slices.Contains(keys, pair[0].Value) {
			part.Content = append(part.Content, pair...)
		}
	}
	return part
}

func equal(a, b *yaml.Node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Kind == b.Kind && a.Tag == b.Tag && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, equal)
}

// comments returns every comment line under a node.
func comments(node *yaml.Node) []string {
	lines := strings.FieldsFunc(node.HeadComment+"\n"+node.LineComment+"\n"+node.FootComment, func(r rune) bool { return r == '\n' })
	for _, child := range node.Content {
		lines = append(lines, comments(child)...)
	}
	return lines
}
