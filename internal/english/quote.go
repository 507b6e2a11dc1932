package english

import (
	"regexp"
	"strings"
)

// A quotation is in double marks, or in single ones that are not apostrophes. Code is matched only to be passed over.
var quotation = regexp.MustCompile("`[^`]*`" + `|["“]([^"“”]+)["”]|(?:^|[\s(:])['‘](\S.*?)['’](?:$|[\s.,;:)])`)

// QuotesFrom reports whether every quotation in a text is in source, whatever its white space, case and last stop.
func QuotesFrom(text, source string) bool {
	plain := func(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), " ")) }
	source = plain(source)
	for _, m := range quotation.FindAllStringSubmatch(plain(text), -1) {
		if !strings.Contains(source, strings.TrimRight(m[1]+m[2], ".,;")) {
			return false
		}
	}
	return true
}
