package escape

import "bytes"

// HasMoreValues reports whether JSON has more than about n values. A limit on its
// bytes does not bound what decoding takes: "{}," can become a struct of 600.
func HasMoreValues(data []byte, n int) bool {
	if bytes.Count(data, []byte(",")) <= n {
		return false
	}
	inString := false
	for i := 0; i < len(data) && n >= 0; i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case c == ',' && !inString:
			n--
		}
	}
	return n < 0
}
