package rules

import (
	"encoding/json"
	"reflect"
	"strings"
)

// The types that files spell in a way of their own.
var (
	sampleType  = reflect.TypeFor[Sample]()
	stringsType = reflect.TypeFor[Strings]()
	optionType  = reflect.TypeFor[json.RawMessage]()
	dateType    = reflect.TypeFor[Date]()
)

// choices lists the values of each enumerated type.
var choices = map[reflect.Type][]string{
	reflect.TypeFor[Status]():   {"proposed", "trial", "active", "retired"},
	reflect.TypeFor[Severity](): {"error", "warning", "note"},
	reflect.TypeFor[Scope]():    {"change", "commit", "file", "line"},
	reflect.TypeFor[Sight]():    {"title", "description", "commits", "diff", "tree"},
	reflect.TypeFor[Exempt]():   {"generated", "vendored"},
	reflect.TypeFor[Role]():     {"write", "maintain", "admin"},
}

// A field is a key of a file, as a struct tag declares it. The tags are the one
// description of the format that reading, writing and the JSON Schema share.
type field struct {
	reflect.StructField
	key            string
	optional, flow bool
}

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for f := range t.Fields() {
		key, flags, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		if key != "" && key != "-" {
			fields = append(fields, field{f, key, strings.Contains(flags, "omitempty"), strings.Contains(flags, "flow")})
		}
	}
	return fields
}

// oneOf words a list of names as `"a", "b" or "c"`.
func oneOf(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return `"` + names[0] + `"`
	}
	return `"` + strings.Join(names[:last], `", "`) + `" or "` + names[last] + `"`
}
