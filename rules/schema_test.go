package rules

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var update = flag.Bool("update", false, "rewrite the JSON Schemas in docs/schema")

type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Required    []string           `json:"required,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	OneOf       []*schema          `json:"oneOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Additional  json.RawMessage    `json:"additionalProperties,omitempty"`
}

func eachRequired(keys ...string) (options []*schema) {
	for _, key := range keys {
		options = append(options, &schema{Required: []string{key}})
	}
	return options
}

func schemaOf(t reflect.Type) *schema {
	text := &schema{Type: "string", Enum: choices[t]}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem())
	case reflect.String:
		return text
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.Int:
		return &schema{Type: "integer"}
	case reflect.Float64:
		return &schema{Type: "number"}
	case reflect.Map:
		values, _ := json.Marshal(schemaOf(t.Elem()))
		return &schema{Type: "object", Additional: values}
	case reflect.Slice:
		if t == optionType {
			return &schema{}
		}
		list := &schema{Type: "array", Items: schemaOf(t.Elem())}
		if t == stringsType {
			return &schema{AnyOf: []*schema{text, list}}
		}
		return list
	}
	object := &schema{Type: "object", Properties: map[string]*schema{}, Additional: []byte("false")}
	for _, f := range fieldsOf(t) {
		object.Properties[f.key] = schemaOf(f.Type)
		object.Properties[f.key].Description = f.Tag.Get("doc")
	}
	switch t {
	case sampleType:
		return &schema{AnyOf: []*schema{text, object}}
	case reflect.TypeFor[Convention]():
		object.Required, object.AnyOf = []string{"id", "summary"}, eachRequired("rule", "judge")
		object.Properties["id"].Pattern = validID().String()
	case reflect.TypeFor[Rule]():
		object.OneOf = eachRequired("require", "forbid", "pattern", "analyzer")
	case reflect.TypeFor[Judge]():
		object.Required = []string{"question"}
	}
	return object
}

func TestSchemasAreCurrent(t *testing.T) {
	for name, format := range map[string]reflect.Type{"convention": reflect.TypeFor[Convention](), "config": reflect.TypeFor[Config]()} {
		s := schemaOf(format)
		s.Dialect, s.Title = "http://json-schema.org/draft-07/schema#", "lore "+name
		want, err := json.MarshalIndent(s, "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		path := "../docs/schema/" + name + ".json"
		if want = append(want, '\n'); *update {
			if err := os.WriteFile(path, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is stale; run go test ./rules -update", path)
		}
	}
}

func TestSchemaAgreesWithParse(t *testing.T) {
	compiled, err := jsonschema.NewCompiler().Compile("../docs/schema/convention.json")
	if err != nil {
		t.Fatal(err)
	}
	whole, _ := json.Marshal(mustParse(t, typed))
	for file, valid := range map[string]bool{
		string(whole): true,
		`{"id": "a", "summary": "A.", "judge": {"question": "Is it?"}}`:                    true,
		`{"id": "a", "summary": "A."}`:                                                     false,
		`{"id": "A b", "summary": "A.", "rule": {"require": "true"}}`:                      false,
		`{"id": "a", "summary": "A.", "rule": {"require": "true", "forbid": "true"}}`:      false,
		`{"id": "a", "summary": "A.", "severity": "warn", "rule": {"require": "true"}}`:    false,
		`{"id": "a", "summary": "A.", "rule": {"pattern": ["f($x)"], "fixes": ["g($x)"]}}`: false,
	} {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader([]byte(file)))
		if err != nil {
			t.Fatal(err)
		}
		_, parseErr := Parse("a.yaml", []byte(file))
		if schemaErr := compiled.Validate(value); (schemaErr == nil) != valid || (parseErr == nil) != valid {
			t.Errorf("%s: schema says %v and Parse says %v; want valid = %v", file, schemaErr, parseErr, valid)
		}
	}
}
