package rules

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// Text returns the content of a file that a person saved as UTF-8 with plain
// line ends. It understands byte order marks, UTF-16 and CRLF, and refuses
// any other encoding rather than guess.
func Text(data []byte) ([]byte, error) {
	if order, isUTF16 := byteOrder(data); isUTF16 {
		decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
		if err != nil {
			return nil, fmt.Errorf("read UTF-16: %w; save the file as UTF-8", err)
		}
		data = decoded
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return nil, errors.New("the file holds NUL bytes; save it as UTF-8 text")
	}
	if !utf8.Valid(data) {
		for i, line := range bytes.Split(data, []byte("\n")) {
			if !utf8.Valid(line) {
				return nil, fmt.Errorf("line %d is not UTF-8; save the file as UTF-8", i+1)
			}
		}
	}
	return data, nil
}

// byteOrder recognises UTF-16 by its mark, or by the zero half of an ASCII first character.
func byteOrder(data []byte) (unicode.Endianness, bool) {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, false
}
