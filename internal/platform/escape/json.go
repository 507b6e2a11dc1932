package escape

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode/utf16"
	"unicode/utf8"
)

// MarshalJSON returns a value as indented JSON that is safe for a terminal or a CI log.
func MarshalJSON[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return JSON(out.Bytes()), nil
}

// JSON makes encoded JSON safe for a terminal or a CI log. It decodes to the same value.
func JSON(data []byte) []byte {
	// None of these can stand outside a string, or be part of an escape.
	data = bytes.ReplaceAll(data, []byte("##["), []byte(`##\u005b`))
	out := make([]byte, 0, len(data))
	for _, r := range string(data) {
		if r < 0x7f || !hidden(r) {
			out = utf8.AppendRune(out, r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			out = fmt.Appendf(out, `\u%04x`, unit)
		}
	}
	return out
}
