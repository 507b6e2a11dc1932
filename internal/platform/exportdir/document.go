package exportdir

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// A document is YAML that a person wrote, and that is being added to. The additions are put
// into its lines, since the YAML library drops blank lines and moves comments in whatever it writes.
type document struct {
	lines     []string
	root      *yaml.Node
	mark, eol string // its byte order mark, if any, and its line end
	err       error
}

func openDocument(text string) (*document, error) {
	d := &document{eol: "\n"}
	if strings.HasPrefix(text, "\ufeff") {
		d.mark = "\ufeff"
	}
	if strings.Contains(text, "\r\n") {
		d.eol = "\r\n"
	}
	text = strings.ReplaceAll(strings.TrimPrefix(text, d.mark), "\r\n", "\n")
	d.lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	return d, d.parse()
}

func (d *document) parse() error {
	var file yaml.Node
	if err := yaml.Unmarshal([]byte(strings.Join(d.lines, "\n")+"\n"), &file); err != nil {
		return err
	}
	if len(file.Content) == 0 || !isBlock(file.Content[0], yaml.MappingNode) {
		return errors.New("it does not have one key a line")
	}
	d.root = file.Content[0]
	return nil
}

func (d *document) result() (string, error) {
	return d.mark + strings.Join(d.lines, d.eol) + d.eol, d.err
}

// ensure makes the value at a path hold all that want has.
func (d *document) ensure(path []string, want *yaml.Node) {
	have := find(d.root, path...)
	switch {
	case d.err != nil:
	case have == nil || have.Tag == "!!null":
		d.add(path, want)
	case have.Kind != want.Kind || want.Kind == yaml.ScalarNode && have.Value != want.Value:
		d.err = fmt.Errorf("line %d sets %s otherwise than the conventions need; change or remove it", have.Line, strings.Join(path, "."))
	case want.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(want.Content, 2) {
			d.ensure(append(slices.Clip(path), pair[0].Value), pair[1])
		}
	case want.Kind == yaml.SequenceNode:
		for _, item := range want.Content {
			if itemOf(find(d.root, path...), item) == nil {
				d.add(path, listOf(item))
			}
		}
	}
}

// add writes a value at a path that has none, or more items in a list.
func (d *document) add(path []string, value *yaml.Node) {
	// Go down as far as the file has one key a line.
	mapping, depth := d.root, 0
	for depth < len(path)-1 && isBlock(find(mapping, path[depth]), yaml.MappingNode) {
		mapping, depth = find(mapping, path[depth]), depth+1
	}
	for _, key := range slices.Backward(path[depth+1:]) {
		value = mappingOf(key, value)
	}
	i := indexOf(mapping, path[depth])
	switch {
	case isShared(mapping) || i >= 0 && isShared(mapping.Content[i+1]):
		d.err = fmt.Errorf("%s is shared through a YAML anchor; write it out, or use --out-dir and merge by hand", strings.Join(path[:depth+1], "."))
		return
	case i < 0:
		end := d.endOf(mapping)
		d.replace(end, end, mapping.Column, mappingOf(path[depth], value))
	case isBlock(mapping.Content[i+1], yaml.SequenceNode) && value.Kind == yaml.SequenceNode:
		end := d.endOf(mapping.Content[i+1])
		d.replace(end, end, mapping.Content[i+1].Column, value)
	default: // It is empty, or in brackets, and is written again with the addition.
		key, old := *mapping.Content[i], mapping.Content[i+1]
		key.HeadComment, key.FootComment, old.FootComment = "", "", "" // Those are outside the lines.
		if old.Tag == "!!null" {
			key.LineComment += old.LineComment
		}
		end := d.endOf(&yaml.Node{Line: key.Line, Column: key.Column + 1})
		d.replace(key.Line-1, end, key.Column, &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{&key, joined(old, value)}})
	}
	if d.err == nil {
		d.err = d.parse()
	}
}

// joined returns a value with an addition in it.
func joined(old, more *yaml.Node) *yaml.Node {
	if old.Kind != more.Kind || old.Kind == yaml.ScalarNode {
		return more
	}
	if i := indexOf(old, more.Content[0].Value); i >= 0 {
		old.Content[i+1] = joined(old.Content[i+1], more.Content[1])
	} else {
		old.Content = append(old.Content, more.Content...)
	}
	return old
}

// endOf returns how many lines there are up to the last one of a collection, which is the last that is indented as far as its first.
func (d *document) endOf(n *yaml.Node) int {
	end := n.Line
	for i := n.Line; i < len(d.lines); i++ {
		text := strings.TrimLeft(d.lines[i], " ")
		indent := len(d.lines[i]) - len(text)
		switch {
		case strings.TrimSpace(text) == "", text[0] == '#' && indent < n.Column-1:
			continue
		case text[0] == '#', text[0] == ']', text[0] == '}':
		case indent < n.Column-1, indent == 0 && (text == "---" || text == "..."):
			return end
		case indent == n.Column-1 && n.Kind == yaml.SequenceNode && text[0] != '-': // A list may be as far in as its key.
			return end
		}
		end = i + 1
	}
	return end
}

// replace puts a value, starting at a column, in place of some lines.
func (d *document) replace(from, to, column int, value *yaml.Node) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	d.err = encoder.Encode(value)
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSuffix(out.String(), "\n"), "\n") {
		lines = append(lines, strings.Repeat(" ", column-1)+line)
	}
	d.lines = slices.Replace(d.lines, from, to, lines...)
}

// find returns the value at a path of keys, or nil.
func find(n *yaml.Node, path ...string) *yaml.Node {
	for _, key := range path {
		i := indexOf(n, key)
		if i < 0 {
			return nil
		}
		n = n.Content[i+1]
	}
	return n
}

func indexOf(mapping *yaml.Node, key string) int {
	if mapping != nil && mapping.Kind == yaml.MappingNode {
		for i := 0; i < len(mapping.Content); i += 2 {
			if mapping.Content[i].Value == key {
				return i
			}
		}
	}
	return -1
}

// itemOf returns the item of a list that says the same as another, whatever their messages, or nil.
func itemOf(list, item *yaml.Node) *yaml.Node {
	meaning := func(n *yaml.Node) any {
		var value any
		_ = n.Decode(&value) // What does not decode equals nothing that lore writes.
		if fields, ok := value.(map[string]any); ok {
			maps.DeleteFunc(fields, func(key string, _ any) bool { return key == "msg" || key == "desc" })
		}
		return value
	}
	for _, other := range itemsOf(list) {
		if reflect.DeepEqual(meaning(other), meaning(item)) {
			return other
		}
	}
	return nil
}

func itemsOf(n *yaml.Node) []*yaml.Node {
	if n == nil {
		return nil
	}
	return n.Content
}

func isBlock(n *yaml.Node, kind yaml.Kind) bool {
	return n != nil && n.Kind == kind && n.Style&yaml.FlowStyle == 0
}

// isShared reports whether adding to a value would change another, or hide keys that it takes from one.
func isShared(n *yaml.Node) bool {
	return n.Anchor != "" || n.Kind == yaml.AliasNode || indexOf(n, "<<") >= 0
}

func scalarOf(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func listOf(item *yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{item}}
}

func mappingOf(key string, value *yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{scalarOf(key), value}}
}
