package rules

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

func nodeOf[T any](value T) *yaml.Node { return encode(reflect.ValueOf(value)) }

// encode builds the YAML for a value. The library's own choice of styles writes
// text that opens with a tab or a blank line, as code often does, in a form
// that it cannot read back.
func encode(v reflect.Value) *yaml.Node {
	switch t := v.Type(); {
	case t == optionType:
		return optionNode(v.Bytes())
	case t == sampleType && v.FieldByName("Snippet").String() != "":
		return encode(v.FieldByName("Snippet"))
	case t == stringsType && v.Len() == 1:
		return encode(v.Index(0))
	case t == dateType:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: v.String()}
	}
	node := &yaml.Node{Kind: yaml.MappingNode}
	switch v.Kind() {
	case reflect.Pointer:
		return encode(v.Elem())
	case reflect.String:
		return textNode(v.String())
	case reflect.Slice:
		node.Kind = yaml.SequenceNode
		for _, item := range v.Seq2() {
			node.Content = append(node.Content, encode(item))
		}
	case reflect.Map:
		byName := func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) }
		for _, key := range slices.SortedFunc(v.Seq(), byName) {
			node.Content = append(node.Content, encode(key), encode(v.MapIndex(key)))
		}
	case reflect.Struct:
		for _, f := range fieldsOf(v.Type()) {
			value := v.FieldByIndex(f.Index)
			isEmpty := value.IsZero() || (value.Kind() == reflect.Slice || value.Kind() == reflect.Map) && value.Len() == 0
			if isEmpty && f.optional {
				continue
			}
			item := encode(value)
			if f.flow {
				flow(item)
			}
			node.Content = append(node.Content, textNode(f.key), item)
		}
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(v)}
	}
	return node
}

func flow(node *yaml.Node) *yaml.Node {
	node.Style = yaml.FlowStyle
	return node
}

func textNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(text, "\ufffd")}
	switch {
	case strings.ContainsAny(text, "\r\u0085\u2028\u2029"):
		node.Style = yaml.DoubleQuotedStyle
	case !strings.Contains(text, "\n"):
	case strings.TrimLeft(text, " \t\n") != text || strings.HasSuffix(text, "\n\n"):
		node.Style = yaml.DoubleQuotedStyle
	default:
		node.Style = yaml.LiteralStyle
	}
	return node
}

func render(node *yaml.Node) ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(node); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return out.Bytes(), err
}
