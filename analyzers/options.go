package analyzers

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/lore/lore/internal/lang/options"
)

// noOptions is the options struct of an analyzer that has none.
type noOptions struct{}

type regex = options.Regex

func newRegex(source string) regex { return options.NewRegex(source) }

func oneOf(values []string) string { return options.OneOf(values) }

// decode fills an options struct. Its errors are of type [*Error].
func decode(raw map[string]json.RawMessage, into reflect.Value) error {
	err := options.Decode(raw, into)
	if failure, ok := errors.AsType[*options.Error](err); ok {
		return (*Error)(failure)
	}
	return err
}

func describe(defaults reflect.Value) []Option {
	var all []Option
	for _, option := range options.Describe(defaults) {
		all = append(all, Option(option))
	}
	return all
}

func optionError(option, format string, args ...any) error {
	return &Error{Option: option, Message: fmt.Sprintf(format, args...)}
}
