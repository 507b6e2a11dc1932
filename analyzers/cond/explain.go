package cond

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/file"
)

var (
	unknownName  = regexp.MustCompile(`^unknown name (\w+)$`)
	unknownField = regexp.MustCompile(`^type cond\.(\w+) has no (?:field|method) (\w+)`)
	typeNames    = strings.NewReplacer("cond.fileShape", "file", "cond.holeShape", "hole", "cond.Commit", "commit",
		"cond.Line", "line", "cond.Func", "fn", "interface {}", "value")
)

// needs says how to bring a name into scope.
var needs = map[string]string{
	"commit":     "it needs `each: commit`; otherwise use commits",
	"file":       "it needs `each: file` or `each: line`; otherwise use files",
	"line":       "it needs `each: line`",
	"fn":         "it exists only in a pattern's where",
	"implements": "it exists only in a pattern's where",
}

// explain turns one of expr's errors into one that names the way out.
func explain(spec Spec, err error) *Error {
	failure, ok := errors.AsType[*file.Error](err)
	if !ok {
		return &Error{Message: err.Error()}
	}
	message := failure.Message
	if m := unknownName.FindStringSubmatch(message); m != nil {
		message += "; " + nameHint(spec, m[1])
	} else if m := unknownField.FindStringSubmatch(message); m != nil {
		message = fieldHint(m[1], m[2])
	} else if strings.Contains(message, "invalid char escape") {
		message += "; write a regular expression between backticks"
	} else if strings.Contains(message, `Operator("=")`) {
		message += "; compare with =="
	}
	runes := []rune(spec.Source)
	before := runes[:min(max(failure.From, 0), len(runes))]
	return &Error{Offset: min(len(string(before)), len(spec.Source)), Message: typeNames.Replace(message)}
}

func nameHint(spec Spec, name string) string {
	if hint, found := needs[name]; found {
		return hint
	}
	if unreserved[name] != nil {
		return "it is a function; call it, as in " + name + "(…)"
	}
	names := slices.Sorted(maps.Keys(variables(spec)))
	if hint := suggestion(name, slices.Concat(names, []string{"glob", "exists", "implements"}, slices.Sorted(maps.Keys(unreserved)), builtin.Names)); hint != "" {
		return hint[len("; "):]
	}
	return "want one of " + strings.Join(names, ", ")
}

func fieldHint(typeName, name string) string {
	for t, subject := range subjects {
		if t.Name() != typeName {
			continue
		}
		var fields []string
		for f := range t.Fields() {
			fields = append(fields, f.Tag.Get("expr"))
		}
		return fmt.Sprintf("a %s has no field %q; want one of %s", subject, name, strings.Join(fields, ", "))
	}
	return "unknown field " + name
}

// Nearest returns the name that a mistyped one most likely stands for, or "".
func Nearest(typed string, names []string) string {
	best, least := "", len(typed)/3+2
	for _, name := range names {
		if d := levenshtein.ComputeDistance(strings.ToLower(typed), strings.ToLower(name)); d < least {
			best, least = name, d
		}
	}
	return best
}

// suggestion returns a clause that names the nearest of names, or "".
func suggestion(typed string, names []string) string {
	if near := Nearest(typed, names); near != "" {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	return ""
}

func errorAt(node ast.Node, format string, args ...any) error {
	return &file.Error{Location: node.Location(), Message: fmt.Sprintf(format, args...)}
}
