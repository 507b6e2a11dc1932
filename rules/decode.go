package rules

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/analyzers/cond"
)

// Aliases can make a small file stand for a huge one.
const (
	maxValues   = 100_000
	maxExpanded = 4 * maxFileSize
)

// A decoder fills a struct from YAML. Unlike the library's, it goes on after a
// mistake, gives each a column, and records where every value stood.
type decoder struct {
	origin   Origin
	lines    []string
	problems Problems
	broken   map[string]bool // the keys that already have a problem

	values, bytes int
}

func newDecoder(name string) *decoder {
	return &decoder{origin: Origin{File: name, places: map[string]place{}}, broken: map[string]bool{}}
}

func (d *decoder) value(key string, node *yaml.Node, into reflect.Value) {
	d.origin.places[key] = d.placeOf(node)
	if node = d.resolve(key, node); node == nil || node.Tag == "!!null" {
		return
	}
	isScalar := node.Kind == yaml.ScalarNode
	switch t := into.Type(); {
	case isScalar && !strings.HasPrefix(node.Tag, "!!"):
		d.fail(key, "YAML reads %s as a tag and drops it; put the value between single quotes", node.Tag)
	case d.origin.places[key].negated:
		d.fail(key, "YAML reads ! as a tag and drops it; put the value between single quotes")
	case t == optionType:
		into.SetBytes(d.option(key, node, 0))
	case t == sampleType && isScalar:
		into.Set(reflect.ValueOf(Sample{Snippet: node.Value}))
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		d.value(key, node, into.Elem())
	case t.Kind() == reflect.Slice:
		d.list(key, node, into)
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map:
		d.mapping(key, node, into)
	case !isScalar:
		d.fail(key, "%s must be a single value; if it is text, put it between single quotes", lastKey(key))
	case t.Kind() == reflect.String:
		d.text(key, node.Value, into)
	default:
		d.number(key, node, into)
	}
}

// resolve follows an alias, and returns nil once the file has grown past the limits.
func (d *decoder) resolve(key string, node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	d.values++
	d.bytes += len(node.Value)
	if d.values <= maxValues && d.bytes <= maxExpanded {
		return node
	}
	if !d.broken[""] {
		d.fail(key, "the file holds more than 100,000 values or 4 MiB with its aliases expanded; use fewer")
		d.broken[""] = true
	}
	return nil
}

func (d *decoder) list(key string, node *yaml.Node, into reflect.Value) {
	items := node.Content
	switch {
	case node.Kind == yaml.ScalarNode && into.Type().Elem().Kind() == reflect.String:
		items = []*yaml.Node{node}
	case node.Kind != yaml.SequenceNode:
		d.fail(key, "%s must be a list; start each item with a dash, or quote the value if it is text", lastKey(key))
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		d.value(key+"."+strconv.Itoa(i), item, into.Index(i))
	}
}

func (d *decoder) mapping(key string, node *yaml.Node, into reflect.Value) {
	var fields []field
	if into.Kind() == reflect.Struct {
		fields = fieldsOf(into.Type())
	} else {
		into.Set(reflect.MakeMap(into.Type()))
	}
	if node.Kind != yaml.MappingNode {
		hint := "name: value"
		if len(fields) > 0 {
			hint = oneOf(keysOf(fields))
		}
		d.fail(key, "%s must be a mapping, with keys such as %s", lastKey(key), hint)
		return
	}
	seen := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		name, child := pair[0], strings.TrimPrefix(key+"."+pair[0].Value, ".")
		if first, twice := seen[name.Value]; twice {
			d.failAt(name.Line, name.Column, fmt.Sprintf("key %q is also on line %d; keep one", name.Value, first))
			continue
		}
		seen[name.Value] = name.Line
		if into.Kind() == reflect.Map {
			item := reflect.New(into.Type().Elem()).Elem()
			d.value(child, pair[1], item)
			into.SetMapIndex(reflect.ValueOf(name.Value), item)
		} else if i := slices.IndexFunc(fields, func(f field) bool { return f.key == name.Value }); i >= 0 {
			d.value(child, pair[1], into.FieldByIndex(fields[i].Index))
		} else {
			d.unknownKey(key, name, keysOf(fields))
		}
	}
}

func (d *decoder) unknownKey(parent string, name *yaml.Node, known []string) {
	hint := "want " + oneOf(known)
	near := cond.Nearest(name.Value, known)
	switch {
	case strings.EqualFold(near, name.Value):
		hint = fmt.Sprintf("keys are lower case: write %q", near)
	case parent == "" && slices.Contains(known, "rule") && slices.Contains(keysOf(fieldsOf(reflect.TypeFor[Rule]())), name.Value):
		hint, near = `indent it under "rule"`, "rule"
	case near != "":
		hint = fmt.Sprintf("did you mean %q?", near)
	}
	if near != "" { // One message is enough for a mistyped key: it is not also missing.
		d.broken[strings.TrimPrefix(parent+"."+near, ".")] = true
	}
	d.failAt(name.Line, name.Column, fmt.Sprintf("unknown key %q; %s", name.Value, hint))
}

func (d *decoder) text(key, value string, into reflect.Value) {
	if allowed := choices[into.Type()]; allowed != nil && !slices.Contains(allowed, value) {
		d.fail(key, "unknown %s %q; want %s", strings.Replace(lastKey(key), "each", "scope", 1), value, oneOf(allowed))
		return
	}
	if into.Type() == dateType {
		day, _, _ := strings.Cut(value, "T")
		if _, err := time.Parse(time.DateOnly, day); err != nil {
			d.fail(key, "bad date %q; write it as YYYY-MM-DD", value)
		}
	}
	into.SetString(value)
}

func (d *decoder) number(key string, node *yaml.Node, into reflect.Value) {
	plain := yaml.Node{Kind: yaml.ScalarNode, Value: node.Value} // so that "1" is 1
	err := plain.Decode(into.Addr().Interface())
	switch kind := into.Kind(); {
	case kind == reflect.Bool && err != nil:
		d.fail(key, "%s is %q; want true or false", lastKey(key), node.Value)
	case kind == reflect.Int && (err != nil || plain.ShortTag() != "!!int"):
		d.fail(key, "%s is %q; want a whole number", lastKey(key), node.Value)
	case kind == reflect.Float64 && (err != nil || math.IsNaN(into.Float()) || math.IsInf(into.Float(), 0)):
		d.fail(key, "%s is %q; want a number such as 0.5", lastKey(key), node.Value)
	}
}

// placeOf finds where the text of a value begins, so that a mistake inside an
// expression can be pointed at.
func (d *decoder) placeOf(node *yaml.Node) place {
	at := place{line: node.Line, column: node.Column, cut: node.Style == 0 && node.LineComment != ""}
	if node.Kind != yaml.ScalarNode || node.Value == "" {
		return at
	}
	first, _, _ := strings.Cut(node.Value, "\n")
	line, from := node.Line, node.Column-1
	if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		line, from = line+1, 0
	}
	// Very long lines are JSON on one line, where a search for each value would be quadratic.
	if line > len(d.lines) || len(d.lines[line-1]) > 2000 {
		return at
	}
	text := []rune(d.lines[line-1])
	at.negated = node.Style == 0 && from < len(text) && text[from] == '!'
	if before, _, found := strings.Cut(string(text[min(from, len(text)):]), first); found {
		at.line, at.column, at.verbatim = line, from+1+len([]rune(before)), true
	}
	return at
}

func (d *decoder) fail(key, format string, args ...any) {
	if !d.broken[key] {
		d.broken[key] = true
		d.problems = append(d.problems, d.origin.problem(d.origin.File, key, "", fmt.Sprintf(format, args...)))
	}
}

func (d *decoder) failAt(line, column int, message string) {
	d.problems = append(d.problems, Problem{File: d.origin.File, Line: line, Column: column, Message: message})
}

func keysOf(fields []field) []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return keys
}

// lastKey names a value for a message: "paths" for "paths.2".
func lastKey(key string) string {
	for _, part := range slices.Backward(strings.Split(key, ".")) {
		if _, err := strconv.Atoi(part); err != nil && part != "" {
			return part
		}
	}
	return "the file"
}
