package llm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Schema is the shape of an answer, in the part of JSON Schema that every server supports.
type Schema struct {
	kind   string
	about  string
	values []string
	limit  int
	item   *Schema
	fields []Field
}

// A Field is a member of an [Object]. The model writes fields in order, so put evidence before verdicts.
type Field struct {
	Name   string
	Schema Schema
}

// Object has all of the fields and no others.
func Object(fields ...Field) Schema { return Schema{kind: "object", fields: fields} }

// List is any number of items.
func List(item Schema) Schema { return Schema{kind: "array", item: &item} }

// String is text; about says what to write. A null or absent one reads as empty.
func String(about string) Schema { return Schema{kind: "string", about: about} }

// Enum is one of the values.
func Enum(values ...string) Schema { return Schema{kind: "string", values: values} }

// Bool is true or false.
func Bool(about string) Schema { return Schema{kind: "boolean", about: about} }

// Int is a whole number.
func Int(about string) Schema { return Schema{kind: "integer", about: about} }

// Max asks for at most n characters of a string or n items of a list. Not every server obeys.
func (s Schema) Max(n int) Schema {
	s.limit = n
	return s
}

// Named makes a field of the schema.
func (s Schema) Named(name string) Field { return Field{name, s} }

// sketch shows the shape to a model in few tokens.
func (s Schema) sketch() string {
	var parts []string
	switch {
	case s.kind == "object":
		for _, f := range s.fields {
			parts = append(parts, strconv.Quote(f.Name)+": "+f.Schema.sketch())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case s.kind == "array":
		return "[" + s.item.sketch() + ", ...]"
	case s.values != nil:
		for _, value := range s.values {
			parts = append(parts, strconv.Quote(value))
		}
		return strings.Join(parts, " or ")
	}
	return "<" + s.kind + ": " + s.about + ">"
}

type wireSchema struct {
	Type                 string      `json:"type"`
	Description          string      `json:"description,omitempty"`
	Enum                 []string    `json:"enum,omitempty"`
	MaxLength            int         `json:"maxLength,omitempty"`
	MaxItems             int         `json:"maxItems,omitempty"`
	Items                *wireSchema `json:"items,omitempty"`
	Properties           properties  `json:"properties,omitempty"`
	Required             []string    `json:"required,omitempty"`
	PropertyOrdering     []string    `json:"propertyOrdering,omitempty"`
	AdditionalProperties *bool       `json:"additionalProperties,omitempty"`
}

type property struct {
	name   string
	schema *wireSchema
}

type properties []property

// MarshalJSON keeps the order, which a map would lose.
func (ps properties) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(ps))
	for i, p := range ps {
		data, err := json.Marshal(p.schema)
		if err != nil {
			return nil, err
		}
		members[i] = fmt.Appendf(nil, "%q:%s", p.name, data)
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

func (s Schema) wire(protocol Protocol) *wireSchema {
	w := &wireSchema{Type: s.kind, Enum: s.values}
	switch {
	case s.kind == "array" && protocol == Gemini && s.limit > 0:
		// Gemini answers a bare 400 once a schema's maxItems pass a budget that it does not document.
		w.Items, w.Description = s.item.wire(protocol), fmt.Sprintf("at most %d items", s.limit)
	case s.kind == "array":
		w.Items, w.MaxItems = s.item.wire(protocol), s.limit
	case s.kind == "object":
		w.AdditionalProperties = new(false)
		for _, f := range s.fields {
			w.Properties = append(w.Properties, property{f.Name, f.Schema.wire(protocol)})
			w.Required = append(w.Required, f.Name)
		}
		if protocol == Gemini {
			w.PropertyOrdering = w.Required // Its SDK sorts the keys.
		}
	case protocol == OpenAI:
		w.MaxLength = s.limit
	}
	return w
}

// read finds the one JSON object in a model's text, mends what has a plain meaning, and refuses the rest.
func (s Schema) read(text string) (json.RawMessage, error) {
	if _, answer, thought := strings.Cut(text, "</think>"); thought && strings.HasPrefix(strings.TrimSpace(text), "<think>") {
		text = answer
	}
	start, end := strings.IndexByte(text, '{'), strings.LastIndexByte(text, '}')
	if start < 0 {
		return nil, errors.New("it is not JSON")
	}
	if end < start || !json.Valid([]byte(text[start:end+1])) {
		return nil, errors.New("its JSON is cut off or malformed")
	}
	return s.mend(json.RawMessage(text[start:end+1]), "it")
}

// mend is given nil for an absent value. It never makes up a decision: only text and null lists default to empty.
func (s Schema) mend(value json.RawMessage, name string) (json.RawMessage, error) {
	var text string
	isText := value == nil || json.Unmarshal(value, &text) == nil
	word := strings.ToLower(strings.TrimSpace(text))
	if !isText {
		word = string(value)
	}
	switch s.kind {
	case "object":
		return s.mendObject(value, name)
	case "array":
		var items []json.RawMessage
		if json.Unmarshal(value, &items) != nil {
			break
		}
		mended := make([]json.RawMessage, len(items))
		for i, item := range items {
			var err error
			if mended[i], err = s.item.mend(item, "an item of "+name); err != nil {
				return nil, err
			}
		}
		return json.Marshal(mended)
	case "boolean":
		if i := slices.Index([]string{"false", "no", "true", "yes"}, word); i >= 0 {
			return json.Marshal(i >= 2)
		}
	case "integer":
		if n, err := strconv.Atoi(word); err == nil {
			return json.Marshal(n)
		}
	case "string":
		if s.values == nil && isText {
			return json.Marshal(text)
		}
		if i := slices.IndexFunc(s.values, func(v string) bool { return strings.EqualFold(v, word) }); i >= 0 {
			return json.Marshal(s.values[i])
		}
	}
	if value == nil {
		return nil, fmt.Errorf("%s is missing", name)
	}
	return nil, fmt.Errorf("%s is not of the form that was asked for", name)
}

func (s Schema) mendObject(value json.RawMessage, name string) (json.RawMessage, error) {
	var members map[string]json.RawMessage
	err := json.Unmarshal(value, &members)
	if err != nil || !slices.ContainsFunc(s.fields, func(f Field) bool { return members[f.Name] != nil }) {
		return nil, fmt.Errorf("%s has none of the fields that were asked for", name)
	}
	mended := map[string]json.RawMessage{}
	for _, f := range s.fields {
		if mended[f.Name], err = f.Schema.mend(members[f.Name], strconv.Quote(f.Name)); err != nil {
			return nil, err
		}
	}
	return json.Marshal(mended)
}
