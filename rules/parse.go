package rules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/lore/lore/internal/platform/lazy"
)

const maxFileSize = 1 << 20

// Parse reads one convention. name is the file's name in messages. Its error is [Problems].
func Parse(name string, data []byte) (Convention, error) {
	c, problems := parse(name, data)
	return c, problems.Err()
}

func parse(name string, data []byte) (Convention, Problems) {
	var c Convention
	d := newDecoder(name)
	if d.file(data, reflect.ValueOf(&c).Elem()) {
		d.validateConvention(c)
	}
	c.Origin = d.origin
	return c, d.problems
}

func parseConfig(name string, data []byte) (Config, Origin, Problems) {
	config := DefaultConfig()
	d := newDecoder(name)
	if d.file(data, reflect.ValueOf(&config).Elem()) {
		d.validateConfig(config)
	}
	return config, d.origin, d.problems
}

// file decodes a whole file, and reports whether enough was read to validate it.
func (d *decoder) file(data []byte, into reflect.Value) bool {
	if len(data) > maxFileSize {
		d.failAt(0, 0, "the file is larger than 1 MiB; keep fewer examples and less evidence")
		return false
	}
	data, err := Text(data)
	if err != nil {
		d.failAt(0, 0, err.Error())
		return false
	}
	d.lines = strings.Split(string(data), "\n")
	d.origin.places[""] = place{line: 1, column: 1}

	var document, second yaml.Node
	stream := yaml.NewDecoder(bytes.NewReader(data))
	if err := stream.Decode(&document); errors.Is(err, io.EOF) {
		return true
	} else if err != nil {
		d.syntaxError(err)
		return false
	}
	if err := stream.Decode(&second); err == nil && second.Content[0].Tag != "!!null" {
		d.failAt(second.Line, 1, "a second YAML document is not read; give it a file of its own")
	} else if err != nil && !errors.Is(err, io.EOF) {
		d.syntaxError(err)
	}
	root := document.Content[0]
	if d.tooNew(root) {
		return false
	}
	d.value("", root, into)
	return !d.broken[""]
}

// tooNew refuses a later format outright, as its keys would only confuse.
func (d *decoder) tooNew(root *yaml.Node) bool {
	node := lookup(root, "version")
	if node == nil {
		return false
	}
	version, _ := strconv.Atoi(node.Value)
	if version > Version {
		d.failAt(node.Line, node.Column, fmt.Sprintf("version %d is newer than this lore, which reads version %d; upgrade lore", version, Version))
	}
	return version > Version
}

// lookup returns the value of a key in a mapping, or nil.
func lookup(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return nil
}

var (
	yamlError = lazy.Regexp(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	// A value that YAML reads as syntax: it holds ": ", or opens with a special character.
	needsQuotes = lazy.Regexp("^\\s*(?:- )?\\w+: +([*&!%@`].*|[^'\"{\\[|>\\s].*: .*|\"[^\"]*\" *[^ #].*)$")
)

// syntaxError adds a column and a likely fix to the parser's message, which has neither.
func (d *decoder) syntaxError(err error) {
	line, message := 1, err.Error()
	if m := yamlError().FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[1])
		message = m[2]
	}
	// The parser names the line where the enclosing mapping began, or none.
	for i := max(line-1, 0); i < len(d.lines); i++ {
		if strings.HasPrefix(strings.TrimLeft(d.lines[i], " "), "\t") && i <= line && !strings.Contains(message, "escape") {
			d.failAt(i+1, 1, "not YAML: "+message+"; indent with spaces, not tabs")
			return
		}
		if m := needsQuotes().FindStringSubmatchIndex(d.lines[i]); m != nil {
			d.failAt(i+1, m[2]+1, "not YAML: "+message+"; put the value between single quotes")
			return
		}
	}
	hint := "check the indentation, quotes and brackets from here"
	if strings.Contains(message, "escape") {
		hint = "use single quotes around a value with backslashes"
	} else if strings.Contains(message, "expected ',' or '}'") {
		hint = "from here, close each brace, and between braces put a value that has ? or # in single quotes"
	}
	d.failAt(max(line, 1), 1, "not YAML: "+message+"; "+hint)
}
