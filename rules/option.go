package rules

import (
	"encoding/json"
	"slices"

	"gopkg.in/yaml.v3"
)

const maxOptionDepth = 6

// option converts the value of an option to JSON.
func (d *decoder) option(key string, node *yaml.Node, depth int) json.RawMessage {
	if depth > maxOptionDepth {
		d.fail(key, "the option nests more than %d levels deep; flatten it", maxOptionDepth)
		return json.RawMessage("null")
	}
	if node = d.resolve(key, node); node == nil {
		return json.RawMessage("null")
	}
	var (
		data   []byte
		err    error
		number float64
		truth  bool
	)
	switch tag := node.ShortTag(); {
	case node.Kind == yaml.SequenceNode:
		items := []json.RawMessage{}
		for _, item := range node.Content {
			items = append(items, d.option(key, item, depth+1))
		}
		data, err = marshalJSON(items)
	case node.Kind == yaml.MappingNode:
		items := Options{}
		for pair := range slices.Chunk(node.Content, 2) {
			items[pair[0].Value] = d.option(key, pair[1], depth+1)
		}
		data, err = marshalJSON(items)
	case tag == "!!null":
		data = []byte("null")
	case tag == "!!bool" && node.Decode(&truth) == nil:
		data, err = marshalJSON(truth)
	case (tag == "!!int" || tag == "!!float") && node.Decode(&number) == nil:
		data, err = marshalJSON(number)
	default:
		data, err = marshalJSON(node.Value)
	}
	if err != nil {
		d.fail(key, "%s is %q; want a finite number", lastKey(key), node.Value)
		return json.RawMessage("null")
	}
	return data
}

// optionNode converts the value of an option from JSON, keeping it on one line.
func optionNode(data json.RawMessage) *yaml.Node {
	var (
		text   string
		items  []json.RawMessage
		fields Options
	)
	switch {
	case len(data) == 0 || string(data) == "null":
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case json.Unmarshal(data, &text) == nil:
		return textNode(text)
	case json.Unmarshal(data, &items) == nil:
		return flow(nodeOf(items))
	case json.Unmarshal(data, &fields) == nil:
		return flow(nodeOf(fields))
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Value: string(data)}
}
