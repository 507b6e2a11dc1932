package analyzers

import (
	"go/ast"
	"reflect"
	"slices"
	"strings"
)

type tagShapeOptions struct {
	Keys     []string `json:"keys" doc:"The keys of the tags to check."`
	Style    string   `json:"style" of:"kebab snake upper-snake camel pascal" doc:"How the name in a tag joins its words."`
	Require  regex    `json:"require" doc:"What the whole value of a tag must match."`
	Forbid   regex    `json:"forbid" doc:"What the whole value of a tag must not match."`
	Complete bool     `json:"complete" doc:"Where one field of a struct has such a tag, every exported field must."`
}

func tagShape() kind {
	const doc = `Reports struct tags of the wrong shape, and fields that lack the tag that their neighbours have.`
	return define("tagshape", doc, tagShapeOptions{Keys: []string{"json"}}, tagShapeOptions.check)
}

func (o tagShapeOptions) validate() error {
	switch {
	case len(o.Keys) == 0:
		return optionError("keys", `no tag would be checked; give keys, such as ["json"]`)
	case o.Style == "" && !o.Require.Given() && !o.Forbid.Given() && !o.Complete:
		return optionError("style", "every tag would pass; give style, require, forbid or complete")
	}
	return nil
}

func (o tagShapeOptions) check(f *file) {
	for structure := range nodes[*ast.StructType](f.Syntax) {
		fields := structure.Fields.List
		for _, key := range o.Keys {
			if !slices.ContainsFunc(fields, func(field *ast.Field) bool { value, ok := tagOf(field, key); return ok && value != "-" }) {
				continue
			}
			for _, field := range fields {
				o.checkField(f, field, key)
			}
		}
	}
}

func (o tagShapeOptions) checkField(f *file, field *ast.Field, key string) {
	value, tagged := tagOf(field, key)
	if !tagged {
		if o.Complete && len(field.Names) > 0 && field.Names[0].IsExported() {
			f.report(field.Names[0], "field %s has no %s tag, unlike others in its struct", field.Names[0].Name, key)
		}
		return
	}
	if value == "-" {
		return
	}
	// A name that starts with a sign, such as $ref or @type, is set by some standard.
	name, _, _ := strings.Cut(value, ",")
	if problem := (shape{style: o.Style}).problem(name); problem != "" && isWordByte(name[0]) && name[0] != '_' {
		f.report(field.Tag, "%s name %q %s", key, name, problem)
	} else if problem := (shape{require: o.Require, forbid: o.Forbid}).problem(value); problem != "" {
		f.report(field.Tag, "%s tag %q %s", key, value, problem)
	}
}

func tagOf(field *ast.Field, key string) (string, bool) {
	if field.Tag == nil {
		return "", false
	}
	tag, _ := stringValue(field.Tag)
	return reflect.StructTag(tag).Lookup(key)
}
