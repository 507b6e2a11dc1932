package english

import (
	"strings"

	"github.com/lore/lore/internal/platform/lazy"
)

// A quotation is in double marks, or in single ones that are not apostrophes. Code is matched only to be passed over.
var quotation = lazy.Regexp("`[^`]*`" + `|["“]([^"“”]+)["”]|(?:^|[\s(:])['‘](\S.*?)['’](?:$|[\s.,;:)])`)

// Fewer words in quotation marks are a term or a string in code, not what someone said.
const fewestWords = 3

// QuotesFrom reports whether every quotation in a text is in source, whatever its white space, case and last stop.
func QuotesFrom(text, source string) bool {
	plain := func(s string) string {
		return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(s, "’", "'")), " "))
	}
	source = plain(source)
	for _, m := range quotation().FindAllStringSubmatch(plain(text), -1) {
		quoted := strings.TrimRight(m[1]+m[2], ".,;")
		if len(Words(quoted)) >= fewestWords && !strings.Contains(source, quoted) {
			return false
		}
	}
	return true
}
