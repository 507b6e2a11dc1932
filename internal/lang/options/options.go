// Package options fills the options struct of an analyzer from the JSON values
// that a convention gives, and describes it for reference pages.
package options

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// An Error is a mistake in one option.
type Error struct {
	Option  string
	Message string
}

func (e *Error) Error() string { return e.Message }

// An Option describes one setting.
type Option struct {
	Name    string
	Type    string
	Default string // as JSON; empty if there is none
	Doc     string
}

// A Named is a type of option that words its own name, such as "regular expression".
type Named interface{ TypeName() string }

// Decode fills an options struct. A field's tags are its name (json), its
// description (doc) and, for a choice, the values that it allows (of).
func Decode(raw map[string]json.RawMessage, options reflect.Value) error {
	var names []string
	for field := range options.Type().Fields() {
		names = append(names, field.Tag.Get("json"))
	}
	for _, name := range slices.Sorted(maps.Keys(raw)) {
		i := slices.Index(names, name)
		switch {
		case len(names) == 0:
			return optionError(name, "unknown option %q; this analyzer has no options", name)
		case i < 0:
			return optionError(name, "unknown option %q; want %s", name, OneOf(names))
		}
		value, err := decodeField(raw[name], options.Type().Field(i))
		if err != nil {
			return optionError(name, "option %s: %v", name, err)
		}
		options.Field(i).Set(value)
	}
	return nil
}

func decodeField(data json.RawMessage, field reflect.StructField) (reflect.Value, error) {
	text := strings.TrimSpace(string(data))
	if field.Type.Kind() == reflect.Slice && strings.HasPrefix(text, `"`) {
		data = []byte("[" + text + "]") // One item needs no brackets.
	}
	pointer := reflect.New(field.Type)
	value := pointer.Elem()
	err := json.Unmarshal(data, pointer.Interface())
	if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType || text == "null" || value.CanInt() && value.Int() < 0 {
		return value, fmt.Errorf("got %s; want a %s", text, typeName(field.Type))
	}
	allowed := strings.Fields(field.Tag.Get("of"))
	if err != nil || len(allowed) == 0 {
		return value, err
	}
	chosen, isList := reflect.TypeAssert[[]string](value)
	if !isList {
		chosen = []string{value.String()}
	}
	if len(chosen) == 0 {
		return value, fmt.Errorf("the list is empty; want %s", OneOf(allowed))
	}
	for _, choice := range chosen {
		if !slices.Contains(allowed, choice) {
			return value, fmt.Errorf("unknown value %q; want %s", choice, OneOf(allowed))
		}
	}
	return value, nil
}

// Describe lists the options of a struct that holds their defaults.
func Describe(defaults reflect.Value) []Option {
	var options []Option
	for field, value := range defaults.Fields() {
		option := Option{Name: field.Tag.Get("json"), Type: typeName(field.Type), Doc: field.Tag.Get("doc")}
		if allowed := strings.Fields(field.Tag.Get("of")); len(allowed) > 0 {
			option.Doc += " Values: " + OneOf(allowed) + "."
		}
		if !value.IsZero() {
			var text strings.Builder
			encoder := json.NewEncoder(&text)
			encoder.SetEscapeHTML(false)
			_ = encoder.Encode(value.Interface()) // Defaults are strings, numbers and lists of them.
			option.Default = strings.TrimSpace(text.String())
		}
		options = append(options, option)
	}
	return options
}

func typeName(t reflect.Type) string {
	if named, ok := reflect.TypeAssert[Named](reflect.Zero(t)); ok {
		return named.TypeName()
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Int:
		return "whole number"
	case reflect.Slice:
		return "list of strings"
	case reflect.Map:
		return "mapping of strings"
	}
	return "string"
}

func optionError(option, format string, args ...any) error {
	return &Error{Option: option, Message: fmt.Sprintf(format, args...)}
}

// OneOf words a choice: "a", "b" or "c".
func OneOf(values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = strconv.Quote(value)
	}
	last := len(quoted) - 1
	if last == 0 {
		return quoted[0]
	}
	return strings.Join(quoted[:last], ", ") + " or " + quoted[last]
}
